#include "chess/ui/game_views.h"

#include <cmath>

#include "base/index.h"
#include "base/words.h"
#include "chess/formats/review_notes.h"
#include "chess/play/actions.h"
#include "pm/controls/buttons.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace chess {
namespace {

using pm::px;

// White's winning chances through the main line; or the progress of a review, while one runs.
class EvaluationChart : public pm::Control {
public:
    EvaluationChart(Play& play, const Reviewer& reviewer)
        : Control("evaluation-chart"_topic), play_(play), reviewer_(reviewer) {
        stretch(pm::Stretch::across);
        show_if([this] {
            read_game();
            return has_scores_ || reviewer_.is_reviewing();
        });
    }

    pm::Extent natural_size() const override { return {px(100), px(64)}; }
    pm::Extent least_size() const override { return {px(100), px(36)}; }
    bool takes_focus() const override { return true; }
    bool focuses_on_click() const override { return false; }
    bool on_key(const pm::Key& key) override { return step_by_key(play_, key); }
    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.wheel != 0) step(play_, pointer.wheel);
        if ((pointer.pressed() || pointer.dragged()) && !percent_)
            go_to(play_, points_[ply_near(pointer.at)].node);
        return true;
    }

    pm::Accessible accessible() override {
        read_game();
        const auto percent = [](const Point& point) { return std::lround(100 * point.chances); };
        const auto [low, high] = std::ranges::minmax(points_, {}, &Point::chances);
        return {.role = pm::Accessible::Role::image,
                .name = tr("Chart of the game"),
                .description = tr("White's chance of winning is {now}% here. Over the game it ranges from "
                                  "{lowest}% to {highest}%.",
                                  {{"now", percent(points_[play_.game().shown_of_main_line()])},
                                   {"lowest", percent(low)},
                                   {"highest", percent(high)}})};
    }

private:
    struct Point {
        int node = 0;
        double chances = 0.5;
        Verdict verdict = Verdict::ok;
    };

    void read_game() {
        const Game& game = play_.game();
        if (!track(edition_, {play_.game_number(), game.revision()})) return;
        points_.assign(1, {});
        has_scores_ = false;
        for (int node = game.successor(0); node != 0; node = game.successor(node)) {
            const auto score = score_in(game.node(node).remarks);
            has_scores_ = has_scores_ || score;
            points_.push_back({node, score ? winning_chances(*score) : points_.back().chances,
                               verdict_in(game.node(node).remarks)});
        }
    }

    void refresh() override {
        track(shown_, play_.game().shown_of_main_line());
        track(percent_, reviewer_.is_reviewing() ? std::optional(reviewer_.percent_done()) : std::nullopt);
    }

    pm::Rect plot() const { return area().inset(px(6)); }
    pm::Point place_of(int ply) const {
        return {plot().x + ply * plot().w / std::max(1, base::count(points_) - 1),
                plot().y + static_cast<int>(std::lround((1 - points_[ply].chances) * plot().h))};
    }

    // A click near a mark means that move.
    int ply_near(pm::Point point) const {
        const auto distance = [&](int ply) {
            const pm::Point at = place_of(ply);
            const bool on_mark = points_[ply].verdict != Verdict::ok &&
                                 std::max(std::abs(at.x - point.x), std::abs(at.y - point.y)) <= px(4);
            return std::abs(at.x - point.x) - (on_mark ? px(5) : 0);
        };
        int nearest = 0;
        for (int ply = 1; ply < base::count(points_); ++ply)
            nearest = distance(ply) < distance(nearest) ? ply : nearest;
        return nearest;
    }

    void paint_progress(int percent) const {
        const pm::Rect inside = area().inset(px(6), px(4));
        const pm::Rect caption{inside.x, inside.y, inside.w, inside.h / 2};
        pm::draw_text(tr("Reviewing: {percent}%", {{"percent", percent}}), caption, pm::plain_font(),
                      pm::scheme().text, pm::Align::centre);
        pm::Rect bar = caption.moved(0, caption.h).centred({inside.w, px(12)});
        pm::outline(bar, pm::scheme().text);
        bar = bar.inset(px(2));
        pm::fill({bar.x, bar.y, bar.w * percent / 100, bar.h}, pm::scheme().plot);
    }

    void paint_curve() const {
        const int middle = plot().y + plot().h / 2;
        std::vector<pm::Point> curve{place_of(0)};
        std::vector<pm::Rect> shade;
        for (int ply = 1; ply < base::count(points_); ++ply) {
            const pm::Point from = curve.back();
            const pm::Point to = curve.emplace_back(place_of(ply));
            for (int x = from.x; x < to.x; ++x) {
                const int y = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
                shade.push_back({x, std::min(y, middle), 1, std::abs(y - middle)});
            }
        }
        pm::fill_all(shade, pm::scheme().grid);
        pm::fill({plot().x, middle, plot().w, px(1)}, pm::scheme().faint);
        pm::fill({place_of(shown_).x, area().y + px(2), px(1), area().h - px(4)}, pm::scheme().text);
        pm::draw_line(curve, px(1), pm::scheme().plot);
    }

    void paint() override {
        pm::draw_field(area());
        if (has_focus()) pm::draw_focus(area().inset(px(2)));
        if (percent_) return paint_progress(*percent_);
        paint_curve();
        for (int ply = 1; ply < base::count(points_); ++ply) {
            const Verdict verdict = points_[ply].verdict;
            if (verdict == Verdict::ok) continue;
            const int size = px(verdict == Verdict::inaccuracy ? 3 : 7);
            const pm::Rect mark =
                pm::Rect{place_of(ply).x, place_of(ply).y, px(1), px(1)}.centred({size, size});
            pm::fill(mark, pm::scheme().alert);
            if (verdict == Verdict::mistake) pm::fill(mark.inset(px(2)), pm::scheme().field);
        }
    }

    Play& play_;
    const Reviewer& reviewer_;
    std::pair<int, int> edition_{-1, -1};
    std::vector<Point> points_;
    bool has_scores_ = false;
    int shown_ = 0;
    std::optional<int> percent_;
};

// The engine's score, and below it as much of the best line as fits.
class AnalysisField : public pm::Control {
public:
    explicit AnalysisField(const Adviser& adviser) : Control("analysis"_topic), adviser_(adviser) {
        stretch(pm::Stretch::across);
        show_if([this] { return adviser_.shows_analysis(); });
    }

    pm::Extent natural_size() const override { return {px(100), px(3 * line_height + 8)}; }
    bool takes_focus() const override { return true; }
    bool focuses_on_click() const override { return false; }
    pm::Accessible accessible() override {
        return {.role = pm::Accessible::Role::label,
                .name = tr("Analysis"),
                .description = shown_.verdict + '\n' + shown_.line};
    }

private:
    static constexpr int line_height = 16;

    void refresh() override { track(shown_, adviser_.finding()); }
    void paint() override {
        pm::draw_field(area());
        if (has_focus()) pm::draw_focus(area().inset(px(2)));
        pm::Rect place{area().x + px(5), area().y + px(4), area().w - px(10), px(line_height)};
        pm::draw_text(shown_.verdict, place, pm::Font{px(13), true}, pm::scheme().text);
        for (const std::string& line : pm::wrap_text(shown_.line, pm::plain_font(), place.w)) {
            place.y += place.h;
            if (place.bottom() <= area().bottom())
                pm::draw_text(line, place, pm::plain_font(), pm::scheme().text);
        }
    }

    const Adviser& adviser_;
    Adviser::Finding shown_;
};

}  // namespace

void add_review_views(pm::Column& column, Play& play, Reviewer& reviewer, const Adviser& adviser) {
    column.add<pm::CheckBox>(tr("Analysis"), "analysis"_topic, pm::bind_setting(analysis_setting))
        .show_if([&play] { return play.is_open_to_study(); });
    column.add<AnalysisField>(adviser);
    const pm::Control& chart = column.add<EvaluationChart>(play, reviewer);
    pm::Row& buttons = column.add<pm::Row>();
    buttons.gap(2).show_if([&] { return chart.takes_room() || !play.saved_game().is_playing(); });
    const auto review = [&] {
        if (reviewer.is_reviewing()) return reviewer.cancel_review();
        reviewer.start();
    };
    buttons.add<pm::Button>(tr("Review"), "review"_topic, review)
        .label_from([&] { return reviewer.is_reviewing() ? tr("Cancel") : tr("Review"); })
        .keep_focus_away()
        .stretch(pm::Stretch::across)
        .enable_if([&] { return reviewer.is_reviewing() || reviewer.can_start(); });
    buttons.add<pm::Button>(tr("Try again"), "try-again"_topic, [&] { reviewer.try_again(); })
        .keep_focus_away()
        .stretch(pm::Stretch::across)
        .enable_if([&, version = -1, can_try = false]() mutable {
            if (std::exchange(version, play.version()) != play.version())
                can_try = reviewer.move_to_try() != 0;
            return can_try;
        });
}

}  // namespace chess
