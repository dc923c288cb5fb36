#include "mined/ui/learn/practice_window.h"

#include <fmt/core.h>

#include "base/index.h"
#include "mined/ui/learn/exercise_view.h"
#include "pm/controls/buttons.h"

namespace mined {
namespace {

// In the order of Practice::Kind.
constexpr std::array kind_labels{"~One number", "~Two numbers", "Cha~in", "Co~unt", "~My mistakes", "Mi~xed"};

std::string kind_in_row(int row) {
    return static_cast<Practice::Kind>(row) == Practice::Kind::mixed
               ? "All kinds"
               : desk::Caption(base::nth(kind_labels, row)).text;
}

std::vector<pm::ListBox::Heading> tally_headings(const char* first) {
    return {{first, 108},
            {"Tried", 50, pm::Align::right},
            {"Right", 52, pm::Align::right},
            {"Time", 56, pm::Align::right}};
}

std::string tally_cell(const Tally& tally, int column) {
    if (column == 1) return std::to_string(tally.tried);
    if (tally.tried == 0) return "";
    const auto each = [&](std::int64_t sum) {
        return static_cast<double>(sum) / static_cast<double>(tally.tried);
    };
    return column == 2 ? fmt::format("{}%", risk_percent(each(tally.right)))
                       : fmt::format("{:.1f} s", each(tally.time_ms) / 1000);
}

desk::Host within(desk::Host host, const base::Scope& scope) {
    host.scope = scope;
    return host;
}

}  // namespace

PracticeWindow::PracticeWindow(desk::Host host)
    : Window("Practice", "practice"_topic), practice_(within(std::move(host), scope())) {
    auto& sides = body().margin(8).add<pm::Row>().gap(10);
    add_results(sides.add<pm::Column>());
    add_position(sides.add<pm::Column>());
    practice_.on_record_change = [this] { show_results(); };
    set_commands({{}, {{"close", "Close", {keys::esc, keys::function(3)}, topic(), [this] { close(); }}}});
    show_results();
    board_->take_focus();
}

void PracticeWindow::add_results(pm::Column& side) {
    const pm::Binding<int> kind{[this] { return static_cast<int>(practice_.chosen()); },
                                [this](int chosen) { choose(static_cast<Practice::Kind>(chosen)); }};
    side.gap(4)
        .add<pm::GroupBox>("Kind")
        .add<pm::RadioGroup>(std::vector<std::string>(kind_labels.begin(), kind_labels.end()),
                             "practice-kinds"_topic, kind)
        .columns(2);
    kinds_ =
        &side.add<pm::ListBox>("practice-results"_topic, tally_headings("Kind"), base::count(kind_labels));
    kinds_->stretch(false, false);
    kinds_->on_select = [this](int) { show_results(); };
    side.add<pm::Label>([this] { return kind_in_row(kinds_->current()) + ", day by day:"; });
    days_ = &side.add<pm::ListBox>("practice-results"_topic, tally_headings("Day"), 5);
    days_->stretch(false, true);
}

void PracticeWindow::add_position(pm::Column& side) {
    ExercisePlay& play = practice_.play();
    auto& top = side.gap(6).add<pm::Row>();
    top.add<pm::Label>([this, &play]() -> std::string {
        if (!play.exercise()) return "";
        return practice_.dealt() == Practice::Kind::mistakes ? play.exercise()->task()
                                                             : "Uncover one square that must be safe.";
    });
    top.add<pm::Spacer>();
    top.add<pm::Label>([&play] { return mines_left_text(play); });
    board_ = &side.add<ExerciseBoard>(play, "practice"_topic, pm::Extent{484, 292}, 32);
    side.add<AnswerField>([this] { return answer_text(); }, 8).stretch(true, false);
    auto& buttons = side.add<pm::Row>().gap(6);
    const auto add = [&](const char* label, const std::function<void()>& action) -> pm::Button& {
        return buttons.add<pm::Button>(label, topic(), action).keep_focus_away();
    };
    const auto is_open = [&play] { return play.exercise() && !play.exercise()->is_done(); };
    add("~Next", [this] { practice_.next(); }).make_default();
    add("S~how me", [&play] { play.show(); }).enable_if(is_open);
    add("Try ~again", [&play] { play.try_again(); }).enable_if([&play] {
        return play.exercise().has_value();
    });
    add("~Close", [this] { close(); });
    add("He~lp", [this] { show_help(topic()); });
}

void PracticeWindow::start_with(Position lost) {
    practice_.start_with(std::move(lost));
    show_results();
    board_->take_focus();
}

void PracticeWindow::choose(Practice::Kind kind) {
    if (kind != practice_.chosen()) practice_.choose(kind);
    show_results();
    // The arrows go on choosing; after a click or a letter the keys are for the board.
    if (!pm::current_key().is_one_of({keys::left, keys::right, keys::up, keys::down})) board_->take_focus();
}

void PracticeWindow::show_results() {
    const auto id_in = [](int row) { return Practice::id_of(static_cast<Practice::Kind>(row)); };
    kinds_->set_rows(base::count(kind_labels), [this, id_in](int row, int column) {
        return column == 0 ? kind_in_row(row) : tally_cell(practice_.record().total(id_in(row)), column);
    });
    if (std::exchange(listed_, practice_.chosen()) != practice_.chosen())
        kinds_->select(static_cast<int>(practice_.chosen()));
    const auto days = practice_.record().days(id_in(kinds_->current()));
    days_->set_rows(base::count(days),
                    [latest_first = std::vector(days.rbegin(), days.rend())](int row, int column) {
                        const auto& [date, tally] = base::nth(latest_first, row);
                        return column == 0 ? date : tally_cell(tally, column);
                    });
}

std::string PracticeWindow::answer_text() const {
    const std::optional<Exercise>& exercise = practice_.exercise();
    if (!exercise && practice_.chosen() != Practice::Kind::mistakes) return "";
    if (!exercise) {
        return practice_.is_dealing() ? "Looking through your games..."
                                      : "No mistakes yet. Whenever you guess in a game though a safe square "
                                        "could be proved, that position comes here.";
    }
    const Answer& answer = exercise->answer();
    if (exercise->is_done())
        return answer.reason.text + "\nPress Enter, or choose Next, for another position.";
    if (!answer.reason.text.empty()) return answer.reason.text;
    constexpr std::array advice{
        "Find the numbers that touch only as many covered squares as they count. Their mines may complete "
        "another number. Mark them if that helps.",
        "No number decides a safe square by itself. Compare two that share covered squares.",
        "No two numbers decide a safe square. Suppose a mine somewhere, and follow the numbers from there.",
        "The numbers alone decide no safe square. Set them against the mines that are left.",
        "This position is from one of your own games. Take your time over it now.",
        "It may take one number, two, a chain or the count of mines. Mark mines if that helps."};
    return base::nth(advice, static_cast<int>(practice_.chosen()));
}

bool PracticeWindow::before_key(const pm::Key& key) {
    const bool is_done = practice_.exercise() && practice_.exercise()->is_done();
    if (key != keys::enter || !is_done || dynamic_cast<pm::Button*>(focus()) != nullptr) return false;
    if (!key.repeats) practice_.next();
    return true;
}

}  // namespace mined
