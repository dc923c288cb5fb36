#include "mined/ui/game_boxes.h"

#include <fmt/core.h>

#include <array>

#include "base/index.h"
#include "mined/play/settings.h"
#include "pm/controls/entry.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/core/sprite.h"
#include "pm/dialogs/messages.h"

namespace mined {
namespace {

constexpr int box_text_width = 250;
constexpr int wide_text_width = 340;

// The last button of a box, which shows and hides the game's figures.
void add_figures(pm::Dialog& box, const Game& game, bool& shown) {
    auto& group = box.content().add<pm::GroupBox>("Figures", "figures"_topic);
    group.show_if([&shown] { return shown; });
    const Figures figures = figures_of(game);
    auto& sides = group.add<pm::Row>().gap(12);
    const auto add_side = [&sides](const std::vector<std::pair<std::string, std::string>>& lines) {
        auto& labels = sides.add<pm::Column>().gap(0);
        auto& values = sides.add<pm::Column>().gap(0);
        for (const auto& [label, value] : lines) {
            labels.add<pm::Label>(label);
            values.add<pm::Label>(value).plain();
        }
    };
    add_side(figure_lines(figures));
    sides.add<pm::Spacer>();
    std::vector<std::pair<std::string, std::string>> ranking;
    ranking.reserve(ranking_figures.size());
    for (const RankingFigure& figure : ranking_figures)
        ranking.emplace_back(figure.label, figure.text(figures));
    add_side(ranking);
    box.add_button(
        "~Figures", [&shown] { shown = !shown; }, "figures"_topic);
}

// The table, and a line for each ranking in it.
std::string places_text(const ScoreTable& table, const Figures& figures, const Places& places) {
    constexpr std::array ranks{"best", "second best", "third best", "fourth best", "fifth best"};
    constexpr std::array rankings{"time", "speed", "time with no flags"};
    std::string text;
    for (const auto& [ranking, place] : places) {
        text += fmt::format("{} is the {} {}.\n",
                            ranking == Ranking::speed ? speed_text(figures) + " 3BV/s"
                                                      : base::seconds_text(figures.time_ms) + " seconds",
                            base::nth(ranks, place - 1), base::nth(rankings, static_cast<int>(ranking)));
    }
    return text + "Table: " + level_title(table.size) + ", " + rules_text(table.mode) + ".";
}

// Space on its Ok button goes on to the next game, as it does on the finished board beside it.
class EndingBox : public pm::Dialog {
public:
    EndingBox(pm::Window& owner, const std::string& title, desk::TopicId topic, Action on_space)
        : Dialog(owner, title, topic, Kind::modeless), on_space_(std::move(on_space)) {}

private:
    bool before_key(const pm::Key& key) override {
        const auto* button = dynamic_cast<pm::Button*>(focus());
        if (key != keys::space || button == nullptr || !button->is_default()) return false;
        if (!key.repeats) on_space_();
        return true;
    }

    Action on_space_;
};

}  // namespace

void GameBoxes::follow_hint() {
    if (hint_) hint_->on_closed = nullptr;
    hint_.close();
    const Hint* hint = play_.assistant().hint();
    if (hint == nullptr) return;
    auto& box = pm::create<pm::Dialog>(window_, "Hint", "hint-dialog"_topic, pm::Window::Kind::modeless);
    pm::beside_icon(box, pm::icon_of(pm::Severity::information))
        .add<pm::Label>(hint->text)
        .wrap(box_text_width);
    box.add_ok();
    if (!hint->lesson.empty()) {
        box.add_button(
            "~Lesson", [&box, lesson = hint->lesson] { box.show_help(desk::TopicId{lesson.c_str()}); },
            "hint-lesson"_topic);
    }
    // The proof of a loss hides the explosion, so it lasts no longer than its box.
    if (play_.is_over())
        box.on_closed = [this] {
            hint_ = {};
            play_.assistant().drop_hint();
        };
    box.pass_letters_to_owner();
    if (!window_.is_active()) window_.activate();  // The help window may be over the square.
    open_beside_board(box, hint->square);
    hint_ = box;
}

bool GameBoxes::close_hint() {
    const bool was_open = static_cast<bool>(hint_);
    hint_.close();
    return was_open;
}

void GameBoxes::go_on_by_space() {
    if (play_.has_just_ended()) return;
    window_.activate();
    play_.new_game();
}

void GameBoxes::show_ending(const Places& places) {
    if (places.empty() && (ending_ || !pm::settings().get(setting::end_boxes))) return;
    close_ending();
    play_.field().result() == Result::won ? open_win_box(places) : open_lose_box();
}

void GameBoxes::open_win_box(const Places& places) {
    auto& box = pm::create<EndingBox>(window_, "You Win", "win-dialog"_topic, [this] { go_on_by_space(); });
    pm::Column& words = pm::beside_icon(box, pm::Sprite::named("mined/trophy.png"));
    words.add<pm::Label>("You have uncovered every safe square. Well done!")
        .wrap(places.empty() ? box_text_width : wide_text_width);
    if (!places.empty()) {
        words.add<pm::Label>(places_text(play_.score_table(), figures_of(play_.game()), places))
            .plain()
            .wrap(wide_text_width);
        std::string& name = box.keep(pm::settings().get(setting::player));
        words.add<pm::Form>().field<pm::Entry>("Your ~name:", "win-name"_topic, pm::bind_variable(name), 140,
                                               120);
        box.on_closed = [this, &name] { play_.name_player(name); };
    } else if (play_.assisted()) {
        words.add<pm::Label>("This game was assisted, so it does not rank.").plain().wrap(box_text_width);
    } else if (play_.game().won_by_one_click()) {
        words.add<pm::Label>("One click did it all, so this game does not rank.")
            .plain()
            .wrap(box_text_width);
    }
    box.add_ok();
    open_with_figures(box, box.keep(false));
}

void GameBoxes::open_lose_box() {
    Assistant& assistant = play_.assistant();
    assistant.judge_loss();
    auto& box = pm::create<EndingBox>(window_, "You Lose", "lose-dialog"_topic, [this] { go_on_by_space(); });
    pm::Column& words = pm::beside_icon(box, pm::Sprite::named("mined/blast.png"));
    words.add<pm::Label>("You have uncovered a mine.");
    const std::optional<Verdict>& verdict = assistant.verdict();
    words.add<pm::Label>([&] { return verdict ? verdict->text : "Looking at your last move...\n"; })
        .plain()
        .wrap(wide_text_width, true);
    bool& shows_figures = box.keep(false);
    point_to_course(box, shows_figures);
    box.add_ok().take_focus();
    const auto show_proof = [&] {
        box.close();
        assistant.show_proof();
    };
    box.add_button("~Show me", show_proof, "lose-show"_topic).enable_if([&] {
        return verdict && verdict->proof.kind != Hint::Kind::nothing;
    });
    const auto practise = [this, &box] {
        box.close();
        on_practise(play_.game().field_before_last_move().position());
    };
    box.add_button("~Practice", practise, "lose-practice"_topic).enable_if([this] {
        return play_.game().moves().size() > 1 && play_.field().safe_uncovered() > 0 &&
               play_.field().safe_covered() > 0;
    });
    open_with_figures(box, shows_figures);
}

// Only in the player's first Lose box, which has no room for this and the figures too.
void GameBoxes::point_to_course(pm::Dialog& box, const bool& shows_figures) {
    constexpr base::FlagSetting was_offered{"course-offered"};
    if (pm::settings().get(was_offered)) return;
    pm::settings().set(was_offered, true);
    auto& row = box.content().add<pm::Row>();
    row.show_if([&shows_figures] { return !shows_figures; });
    row.add<pm::Label>("New to the game? A short course shows how to tell where the mines are.")
        .plain()
        .wrap(box_text_width + 30);
    row.add<pm::Spacer>();
    row.add<pm::Button>("~Learn to play", "course"_topic, [this, &box] {
        box.close();
        window_.show_help("course"_topic);
    });
}

void GameBoxes::open_with_figures(pm::Dialog& box, bool& shown) {
    add_figures(box, play_.game(), shown);
    open_beside_board(box, play_.game().moves().back().square);
    ending_ = box;
}

// It leaves the board in view, or at least the part around that square.
void GameBoxes::open_beside_board(pm::Window& box, Square vital) const {
    const pm::Rect board = window_.to_screen(board_.board_area());
    const pm::Rect around = window_.to_screen(board_.square_area(vital)).inset(-2 * board_.square_size());
    box.open_beside(window_.on_screen(), {around.overlap(board), board});
}

}  // namespace mined
