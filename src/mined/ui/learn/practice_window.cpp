#include "mined/ui/learn/practice_window.h"

#include <fmt/core.h>

#include <ctime>

#include "base/index.h"
#include "base/language.h"
#include "base/words.h"
#include "mined/ui/fitted_heading.h"
#include "mined/ui/learn/exercise_view.h"
#include "pm/controls/buttons.h"
#include "pm/help/answer_field.h"

namespace mined {
namespace {

// In the order of Practice::Kind.
// Translators: kinds of exercise, by what it takes to find a safe square. "Count" is the number of mines
// left.
constexpr std::array kind_labels{tr_later("~One number"), tr_later("~Two numbers"), tr_later("Cha~in"),
                                 tr_later("Co~unt"),      tr_later("~My mistakes"), tr_later("Mi~xed")};

std::string kind_in_row(int row) {
    return static_cast<Practice::Kind>(row) == Practice::Kind::mixed
               ? tr("All kinds")
               : desk::Caption(tr(base::nth(kind_labels, row))).name();
}

std::vector<pm::ListBox::Heading> tally_headings(const std::string& first) {
    std::vector<std::string> kinds;
    kinds.reserve(kind_labels.size());
    for (int row = 0; row < base::count(kind_labels); ++row) kinds.push_back(kind_in_row(row));
    return {fitted({first, 108}, kinds),
            fitted({tr_in("column: number of positions", "Tried"), 50, pm::Align::right}),
            fitted({tr_in("column: share of answers", "Correct"), 52, pm::Align::right}),
            fitted({tr("Time"), 56, pm::Align::right})};
}

std::string tally_cell(const Tally& tally, int column) {
    if (column == 1) return std::to_string(tally.tried);
    if (tally.tried == 0) return "";
    const auto each = [&](std::int64_t sum) {
        return static_cast<double>(sum) / static_cast<double>(tally.tried);
    };
    return column == 2 ? fmt::format("{}%", risk_percent(each(tally.right)))
                       : tr("{seconds} s", {{"seconds", base::shown_decimal(each(tally.time_ms) / 1000, 1)}});
}

// The record stores a day as "2026-12-25".
std::string shown_day(const std::string& stored) {
    std::tm day{};
    day.tm_hour = 12;
    return ::strptime(stored.c_str(), "%F", &day) != nullptr ? base::shown_date(std::mktime(&day)) : stored;
}

desk::Host within(desk::Host host, const base::Scope& scope) {
    host.scope = scope;
    return host;
}

}  // namespace

PracticeWindow::PracticeWindow(desk::Host host)
    : Window(tr("Practice"), "practice"_topic), practice_(within(std::move(host), scope())) {
    auto& sides = body().margin(8).add<pm::Row>().gap(10);
    add_results(sides.add<pm::Column>());
    add_position(sides.add<pm::Column>());
    practice_.on_record_change = [this] { show_results(); };
    set_commands(
        {{}, {{"close", tr("Close"), {keys::esc, keys::function(3)}, topic(), [this] { close(); }}}});
    show_results();
    board_->take_focus();
}

void PracticeWindow::add_results(pm::Column& side) {
    const pm::Binding<int> kind{[this] { return static_cast<int>(practice_.chosen()); },
                                [this](int chosen) { choose(static_cast<Practice::Kind>(chosen)); }};
    std::vector<std::string> labels;
    std::ranges::transform(kind_labels, std::back_inserter(labels),
                           [](const char* label) { return tr(label); });
    side.gap(4)
        .add<pm::GroupBox>(tr("Kind"))
        .add<pm::RadioGroup>(labels, "practice-kinds"_topic, kind)
        .columns(2);
    kinds_ = &side.add<pm::ListBox>("practice-results"_topic, tally_headings(tr("Kind")),
                                    base::count(kind_labels));
    kinds_->stretch(pm::Stretch::none).set_accessible_name(tr("Results by kind"));
    kinds_->on_select = [this](int) { show_results(); };
    side.add<pm::Label>([this] {
        return tr("{kind}, day by day:", {{"kind", kind_in_row(kinds_->current())}});
    });
    days_ = &side.add<pm::ListBox>("practice-results"_topic, tally_headings(tr("Day")), 5);
    days_->stretch(pm::Stretch::down).set_accessible_name(tr("Results by day"));
}

void PracticeWindow::add_position(pm::Column& side) {
    ExercisePlay& play = practice_.play();
    auto& top = side.gap(6).add<pm::Row>();
    top.add<pm::Label>([this, &play]() -> std::string {
        if (!play.exercise()) return "";
        return practice_.dealt() == Practice::Kind::mistakes ? play.exercise()->task()
                                                             : tr("Uncover one square that must be safe.");
    });
    top.add<pm::Spacer>();
    top.add<pm::Label>([&play] { return mines_left_text(play); });
    board_ = &side.add<ExerciseBoard>(play, "practice"_topic, pm::Extent{486, 294}, 32);
    side.add<pm::AnswerField>([this] { return answer_text(); }, 8);
    auto& buttons = side.add<pm::Row>().gap(6);
    const auto add = [&](const std::string& label, const std::function<void()>& action) -> pm::Button& {
        return buttons.add<pm::Button>(label, topic(), action).keep_focus_away();
    };
    const auto is_open = [&play] { return play.exercise() && !play.exercise()->is_done(); };
    add(tr("~Next"), [this] { practice_.next(); }).make_default();
    add(tr("S~how me"), [&play] { play.show(); }).enable_if(is_open);
    add(tr("Try ~again"), [&play] { play.try_again(); }).enable_if([&play] {
        return play.exercise().has_value();
    });
    add(tr("~Close"), [this] { close(); });
    add(tr("He~lp"), [this] { show_help(topic()); });
}

void PracticeWindow::start_with(Position lost) {
    practice_.start_with(std::move(lost));
    show_results();
    board_->take_focus();
}

void PracticeWindow::choose(Practice::Kind kind) {
    if (kind != practice_.chosen()) practice_.choose(kind);
    show_results();
    // The arrows go on choosing; after a click or a letter the board gets the keyboard focus.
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
                        return column == 0 ? shown_day(date) : tally_cell(tally, column);
                    });
}

std::string PracticeWindow::answer_text() const {
    const std::optional<Exercise>& exercise = practice_.exercise();
    if (!exercise && practice_.chosen() != Practice::Kind::mistakes) return "";
    if (!exercise) {
        return practice_.is_dealing() ? tr("Looking through your games...")
                                      : tr("No mistakes yet. If you guess in a game when there was a safe "
                                           "square to find, you can practice that position here.");
    }
    const Answer& answer = exercise->answer();
    if (exercise->is_done())
        return answer.hint.text + "\n" + tr("Press Enter, or choose Next, for another position.");
    if (!answer.hint.text.empty()) return answer.hint.text;
    const std::array advice{
        tr("Look for a number that touches only as many covered squares as it needs mines. Flag those mines, "
           "and see whether another number now has all it needs."),
        tr("One number is not enough here. Compare two numbers that share covered squares."),
        tr("Two numbers are not enough here. Suppose that a square is a mine, and follow the numbers from "
           "there."),
        tr("The numbers are not enough here. Use the number of mines left too."),
        tr("This position is from one of your own games. Take your time over it now."),
        tr("You may need one number, two numbers, a chain or the number of mines left. You can flag mines "
           "first if that helps.")};
    return base::nth(advice, static_cast<int>(practice_.chosen()));
}

bool PracticeWindow::before_key(const pm::Key& key) {
    const bool is_done = practice_.exercise() && practice_.exercise()->is_done();
    if (key != keys::enter || !is_done || dynamic_cast<pm::Button*>(focus()) != nullptr) return false;
    practice_.next();
    return true;
}

}  // namespace mined
