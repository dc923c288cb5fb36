#include "base/index.h"
#include "base/language.h"
#include "base/words.h"
#include "mined/records/statistics.h"
#include "mined/rules/levels.h"
#include "mined/ui/fitted_heading.h"
#include "mined/ui/history/windows.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/dialog.h"
#include "pm/dialogs/messages.h"

namespace mined {
namespace {

// The five best wins of one size and mode, beside a list of the other tables.
class HighScoresDialog : public pm::Dialog {
public:
    HighScoresDialog(pm::Window& owner, GameFiles& files, ScoreTable table)
        : Dialog(owner, tr("High Scores"), "high-scores"_topic, Kind::modeless),
          files_(files),
          table_(table) {
        using Headings = std::vector<pm::ListBox::Heading>;
        constexpr auto right = pm::Align::right;
        content()
            .add<pm::Label>([this] { return level_title(table_.size); })
            .size(16)
            .stretch(pm::Stretch::across);
        const auto rank_by = [this](int ranking) {
            ranking_ = static_cast<Ranking>(ranking);
            reload();
        };
        content()
            .add<pm::RadioGroup>(
                std::vector<std::string>{tr("~Time"), tr("3BV/~s"), tr("Time with ~no flags")},
                "high-score-rankings"_topic,
                pm::Binding<int>{[this] { return static_cast<int>(ranking_); }, rank_by})
            .columns(3);
        score_list_ = &content().add<pm::ListBox>("high-scores"_topic,
                                                  Headings{{"", 26, right},
                                                           {tr("Name"), 200},
                                                           {tr("Time"), 70, right},
                                                           {tr("3BV/s"), 60, right},
                                                           {tr("Date"), 94, right}},
                                                  high_score_places);
        score_list_->set_rows(high_score_places, [this](int row, int column) { return cell(row, column); });
        score_list_->on_open = [this](int) { watch_current(); };
        table_list_ = &content().add<pm::ListBox>("high-score-tables"_topic,
                                                  Headings{level_heading(), {tr("Rules"), 280}}, 4);
        score_list_->set_accessible_name(tr("High scores"));
        table_list_->set_accessible_name(tr("Levels"));
        table_list_->on_select = [this](int row) {
            table_ = base::nth(tables_, row);
            reload();
            score_list_->select(0);
        };
        content().add<pm::Label>(tr(locked_out_note)).show_if([this] { return reading_.is_locked_out(); });
        add_button(tr("~Watch"), [this] { watch_current(); }).enable_if([this] { return has_score(); });
        add_button(
            tr("~Reset..."), [this] { ask_to_reset(); }, "high-scores-reset"_topic)
            .enable_if([this] { return !scores_.empty() || tables_.size() > 1; });
        add_button(
            tr("~My names..."), [this] { ask_for_own_names(*this, files_.scorekeeper()); },
            "statistics-imported"_topic);
        add_closing(tr("~Close"));
        score_list_->take_focus();
        files.on_history_change(scope(), [this] { reload(); });
        reload();
    }

private:
    void reload() {
        reading_.ask(
            [table = table_, ranking = ranking_](const History& history) {
                return std::pair(history.score_tables(), history.high_scores(table, ranking));
            },
            [this](auto found) { show(std::move(found.first), std::move(found.second)); });
    }

    void show(std::vector<ScoreTable> tables, std::vector<PastGame> scores) {
        tables_ = std::move(tables);
        if (std::ranges::find(tables_, table_) == tables_.end()) tables_.insert(tables_.begin(), table_);
        table_list_->set_rows(base::count(tables_), [this](int row, int column) {
            const ScoreTable& table = base::nth(tables_, row);
            return column == 0 ? level_title(table.size) : rules_text(table.mode);
        });
        table_list_->select(static_cast<int>(std::ranges::find(tables_, table_) - tables_.begin()));
        scores_ = std::move(scores);
        score_list_->repaint();
    }

    std::string cell(int row, int column) const {
        if (column == 0) return std::to_string(row + 1) + ".";
        if (row >= base::count(scores_)) return "";
        const PastGame& score = base::nth(scores_, row);
        switch (column) {
            case 1: return shown_name(score.player);
            case 2: return shown_seconds(score.figures.time_ms);
            case 3: return speed_text(score.figures);
            default: return base::shown_date(score.date);
        }
    }

    bool has_score() const { return score_list_->current() < base::count(scores_); }

    // It asks anew, because Enter may come before the list has been read.
    void watch_current() {
        watching_.ask([table = table_, ranking = ranking_](
                          const History& history) { return history.high_scores(table, ranking); },
                      [this, row = score_list_->current()](const std::vector<PastGame>& scores) {
                          if (row < base::count(scores)) files_.watch_past_game(base::nth(scores, row));
                      });
    }

    void ask_to_reset() {
        auto& dialog = pm::create<pm::Dialog>(*this, tr("Reset High Scores"), "high-scores-reset"_topic);
        int& all = dialog.keep(0);
        pm::Column& words = pm::beside_icon(dialog, pm::icon_of(pm::Severity::warning));
        words
            .add<pm::Label>(tr("Do you want to reset the high scores for time, 3BV/s and time with no flags? "
                               "This cannot be undone. The games stay in the history."))
            .wrap(400);
        words.add<pm::RadioGroup>(
            std::vector<std::string>{tr("~This table: {level}", {{"level", level_title(table_.size)}}),
                                     tr("~All tables")},
            desk::TopicId(), pm::bind_variable(all));
        const std::string reset = tr("~Reset");
        pm::Button& button = dialog.add_accept(reset, [this, &all] {
            files_.scorekeeper().change([table = all != 0 ? std::nullopt : std::optional(table_)](
                                            const History& history) { history.reset_high_scores(table); });
        });
        dialog.add_cancel().take_focus();
        button.mnemonic_needs_alt = true;
        dialog.open();
    }

    GameFiles& files_;
    HistoryQuery reading_{files_.scorekeeper(), scope()};
    HistoryQuery watching_{files_.scorekeeper(), scope()};
    ScoreTable table_;
    Ranking ranking_ = Ranking::time;
    std::vector<ScoreTable> tables_;
    std::vector<PastGame> scores_;
    pm::ListBox* table_list_;
    pm::ListBox* score_list_;
};

}  // namespace

pm::Window& open_high_scores(pm::Window& owner, GameFiles& files, const ScoreTable& table) {
    auto& dialog = pm::create<HighScoresDialog>(owner, files, table);
    dialog.open();
    return dialog;
}

}  // namespace mined
