#include "mined/ui/history/high_scores_dialog.h"

#include "base/index.h"
#include "mined/rules/levels.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/messages.h"

namespace mined {
namespace {

std::string rules_text(const Mode& mode) {
    const char* first = mode.first_square == FirstSquare::safe         ? "Safe first square"
                        : mode.first_square == FirstSquare::opens_area ? "First square opens an area"
                                                                       : "No-guess boards";
    return std::string(first) + (mode.win_needs_marks ? ", all mines marked" : "");
}

}  // namespace

HighScoresDialog::HighScoresDialog(pm::Window& owner, HistoryLink link, ScoreTable table)
    : Dialog(owner, "High Scores", "high-scores"_topic, Kind::modeless),
      link_(std::move(link)),
      table_(table) {
    using Headings = std::vector<pm::ListBox::Heading>;
    constexpr auto right = pm::Align::right;
    content().add<pm::Label>([this] { return level_title(table_.size); }).size(16).stretch(true, false);
    score_list_ = &content().add<pm::ListBox>(
        "high-scores"_topic,
        Headings{
            {"", 26, right}, {"Name", 200}, {"Time", 70, right}, {"3BV/s", 60, right}, {"Date", 94, right}},
        high_score_places);
    score_list_->set_rows(high_score_places, [this](int row, int column) { return cell(row, column); });
    score_list_->on_open = [this](int) { watch(); };
    table_list_ =
        &content().add<pm::ListBox>("high-score-tables"_topic, Headings{{"Level", 170}, {"Rules", 280}}, 4);
    table_list_->on_select = [this](int row) {
        show_table(base::nth(tables_, row));
        score_list_->select(0);
    };
    add_button("~Watch", [this] { watch(); }).enable_if([this] { return has_score(); });
    add_button(
        "~Reset...", [this] { ask_to_reset(); }, "high-scores-reset"_topic)
        .enable_if([this] { return !scores_.empty() || tables_.size() > 1; });
    add_button("~Close", [this] { close(); });
    reload();
}

void HighScoresDialog::reload() {
    tables_ = link_.history.score_tables();
    if (std::find(tables_.begin(), tables_.end(), table_) == tables_.end())
        tables_.insert(tables_.begin(), table_);
    table_list_->set_rows(base::count(tables_), [this](int row, int column) {
        const ScoreTable& table = base::nth(tables_, row);
        return column == 0 ? level_title(table.size) : rules_text(table.mode);
    });
    table_list_->select(
        static_cast<int>(std::find(tables_.begin(), tables_.end(), table_) - tables_.begin()));
    show_table(table_);
}

void HighScoresDialog::show_table(const ScoreTable& table) {
    table_ = table;
    scores_ = link_.history.high_scores(table);
    score_list_->repaint();
}

std::string HighScoresDialog::cell(int row, int column) const {
    if (column == 0) return std::to_string(row + 1) + ".";
    if (row >= base::count(scores_)) return "";
    const PastGame& score = base::nth(scores_, row);
    switch (column) {
        case 1: return score.player.empty() ? "Anonymous" : score.player;
        case 2: return base::seconds_text(score.figures.time_ms);
        case 3: return speed_text(score.figures);
        default: return base::local_date(score.date);
    }
}

bool HighScoresDialog::has_score() const {
    return score_list_->current() < base::count(scores_);
}

void HighScoresDialog::watch() const {
    if (has_score()) link_.watch(base::nth(scores_, score_list_->current()));
}

void HighScoresDialog::ask_to_reset() {
    auto& dialog = pm::create<pm::Dialog>(*this, "Reset High Scores", "high-scores-reset"_topic);
    int& all = dialog.keep(0);
    pm::Column& words = pm::beside_icon(dialog, pm::icon_of(pm::Severity::warning));
    words.add<pm::Label>("Forget these high scores? This cannot be undone.\nThe games stay in the history.");
    words.add<pm::RadioGroup>(
        std::vector<std::string>{"~This table: " + level_title(table_.size), "~All tables"}, desk::TopicId(),
        pm::bind_variable(all));
    dialog.add_accept("~Reset", [this, &all] {
        link_.history.reset_high_scores(all != 0 ? std::nullopt : std::optional(table_));
        link_.changed();
    });
    dialog.add_cancel().take_focus();
    dialog.open();
}

}  // namespace mined
