#include "mined/ui/game_window.h"

#include "mined/play/settings.h"
#include "mined/ui/diagram.h"
#include "mined/ui/figures_window.h"
#include "mined/ui/learn/help_exercise.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/dialogs/messages.h"

namespace mined {
namespace {

using pm::px;

constexpr int window_gap = 6;

// Spare room, in which one word stands while it is true of the game.
class StateWord : public pm::Spacer {
public:
    StateWord(const char* word, desk::TopicId topic, pm::Align align, Condition holds)
        : word_(word), topic_(topic), align_(align), holds_(std::move(holds)) {}

    // That of the longer word, so that the field between the two stays in the middle.
    pm::Extent natural_size() const override {
        return {pm::text_width("No-guess", pm::plain_font()) + px(6), px(16)};
    }
    desk::TopicId topic_at(pm::Point) override { return shown_ ? topic_ : desk::TopicId(); }

private:
    void refresh() override { track(shown_, holds_()); }
    void paint() override {
        if (shown_) pm::draw_text(word_, area(), pm::plain_font(), pm::scheme().text, align_);
    }

    const char* word_;
    desk::TopicId topic_;
    pm::Align align_;
    Condition holds_;
    bool shown_ = false;
};

}  // namespace

GameWindow::GameWindow(Opening opening) : MainWindow("main-window"_topic) {
    pm::help_diagrams() = diagram_painter();
    pm::ExercisePanel::add_to = add_help_exercise;
    add_controls();
    set_commands(command_table());
    frame().refresh_all();

    const Size last_level = setting::remembered(pm::settings(), setting::level);
    if (opening.board) {
        require_fit(opening.board->size());
    } else if (opening.size) {
        require_fit(*opening.size);
        pm::settings().set(setting::level, to_text(*opening.size));
    } else if (opening.seed || !play_.paused()) {
        opening.size = largest_square(last_level) >= BoardView::least_square ? last_level : default_size;
    }
    play_.open(opening);
    fitted_size_ = play_.field().size();
    connect_parts();
    board_->take_focus();
    open_remembered(fitted_size_ == last_level);
    follow_figures_setting();
}

void GameWindow::add_controls() {
    body().margin(window_gap).gap(window_gap);
    const auto add_field = [this](pm::Row& row, const std::string& label, desk::TopicId topic,
                                  int (Field::*count)() const) {
        row.gap(0).add<pm::Readout>(
            label, topic, [this, count] { return std::to_string((play_.field().*count)()); }, "00000");
    };
    pm::Row& top = body().add<pm::Row>();
    top.add<pm::Spacer>();
    add_field(top, "Squares to uncover", "squares-field"_topic, &Field::safe_covered);
    top.add<pm::Spacer>();
    panel_ = &body().add<CounterPanel>([this] { return counters(); }, [this] { play_.new_game(); });
    panel_->show_if([this] { return setting::shows_counters(pm::settings(), play_.field().size()); });
    board_ = &body().add<PlayBoard>(play_);
    board_->wanted_square = [this, asked = board_->wanted_square] {
        // Below the usual least only for a game that began on a larger screen, or at a smaller scale.
        return std::max(1, std::min(asked(), largest_square(play_.field().size())));
    };
    pm::Row& bottom = body().add<pm::Row>();
    bottom.add<StateWord>("No-guess", "no-guess"_topic, pm::Align::left, [this] {
        return play_.recording().replay().mode.first_square == FirstSquare::no_guess;
    });
    add_field(bottom, "Score", "score-field"_topic, &Field::safe_uncovered);
    bottom.add<StateWord>("Assisted", "assisted"_topic, pm::Align::right,
                          [this] { return play_.assisted(); });
}

void GameWindow::connect_parts() {
    attach(play_);
    boxes_.emplace(*this, play_, *board_);
    boxes_->on_practise = [this](Position lost) { show_practice(std::move(lost)); };
    play_.on_start = [this] { game_started(); };
    play_.on_change = [this] {
        boxes_->close_ending();
        board_->field_changed();
    };
    play_.on_end = [this](const Places& places) { boxes_->show_ending(places); };
    play_.on_too_dense = [this](Square first) { offer_ordinary_board(first); };
    play_.assistant().on_hint = [this] {
        boxes_->follow_hint();
        board_->follow_hint();
    };
    play_.scorekeeper().on_change([this] {
        if (statistics_) statistics_->reload();
        if (high_scores_) high_scores_->reload();
    });
    pm::settings().on_change(scope(), [this](const std::string& key) {
        if (key == setting::square_size.key || key == setting::classic_counters.key) fit();
        if (key == setting::figures_window.key) follow_figures_setting();
    });
}

Counters GameWindow::counters() {
    const base::Milliseconds time = play_.elapsed();
    if (play_.clock_runs() && panel_->is_shown() && !next_second_.running())
        next_second_.start(1001 - time % 1000);
    return Counters::of(play_.game(), time, play_.is_hidden());
}

pm::Extent GameWindow::room_for_board(bool with_counters) {
    const int panel =
        (int{with_counters} - int{panel_->takes_room()}) * (panel_->natural_size().h + px(window_gap));
    const pm::Extent whole = frame().least_size();
    const pm::Extent edges = BoardView::size_for({}, 0);
    const pm::Rect room = desktop();
    return {room.w - (whole.w - body().least_size().w) - px(2 * window_gap) - edges.w,
            room.h - (whole.h - board_->least_size().h) - panel - edges.h};
}

int GameWindow::largest_square(Size size) {
    const pm::Extent room = room_for_board(setting::shows_counters(pm::settings(), size));
    return std::min(room.w / size.width, room.h / size.height);
}

void GameWindow::require_fit(Size size) {
    if (largest_square(size) >= BoardView::least_square) return;
    const pm::Extent room = room_for_board(true);
    throw base::Error("the board " + to_text(size) + " is too large for this screen, which holds " +
                      std::to_string(room.w / BoardView::least_square) + "x" +
                      std::to_string(room.h / BoardView::least_square) + " squares");
}

void GameWindow::choose_level(Size size) {
    fitted_size_ = {};
    play_.choose_level(size);
}

void GameWindow::game_started() {
    boxes_->close_ending();
    board_->game_started();
    if (std::exchange(fitted_size_, play_.field().size()) != play_.field().size()) fit();
}

void GameWindow::show_statistics() {
    if (statistics_) {
        statistics_->reload();
        return statistics_->activate();
    }
    statistics_ = pm::create<StatisticsWindow>(files_, play_.score_table());
    statistics_->open_at(on_screen().centred(statistics_->natural_size()));
}

void GameWindow::follow_figures_setting() {
    if (!pm::settings().get(setting::figures_window)) return figures_.close();
    if (figures_) return;
    figures_ = pm::create<FiguresWindow>(*this, play_);
    const pm::Extent size = figures_->natural_size();
    const pm::Rect own = on_screen();
    // The Win and Lose boxes prefer the right.
    figures_->open_at({own.x - size.w - px(4) >= desktop().x ? own.x - size.w - px(4) : own.right() + px(4),
                       own.y, size.w, size.h});
}

void GameWindow::show_practice(std::optional<Position> lost) {
    if (practice_) {
        practice_->activate();
    } else {
        practice_ = pm::create<PracticeWindow>(host());
        practice_->open_beside(on_screen());
    }
    if (lost) practice_->start_with(std::move(*lost));
    if (play_.clock_runs()) play_.set_paused(true);
}

void GameWindow::show_high_scores() {
    high_scores_.close();
    high_scores_ = pm::create<HighScoresDialog>(*this, files_, play_.score_table());
    high_scores_->open();
}

void GameWindow::offer_ordinary_board(Square first) {
    const std::string size = to_text(play_.field().size());
    const Grade grade = play_.recording().replay().mode.grade;
    const std::string cause =
        grade == Grade::any ? "No board without a guess turned up: " + size + " is too dense."
                            : "The size " + size + " gave no board of the grade " + grade_name(grade) + ".";
    pm::confirm(
        front(), grade == Grade::any ? "Too Many Mines" : "No Such Board", "dense-dialog"_topic,
        cause + " Play an ordinary board instead?", "~Play",
        [this, first] { play_.start_ordinary_board(first); }, false);
}

bool GameWindow::before_key(const pm::Key& key) {
    // A Space that is held down must neither leave a finished board nor start on the next.
    if (key == keys::space && key.repeats && (play_.is_over() || !play_.game().started())) return true;
    // One click too many takes the keys from the box.
    if (key == keys::esc && !boxes_->close_hint()) boxes_->close_ending();
    if (!play_.assistant().is_playing()) return false;
    play_.assistant().set_playing(false);
    // The key that takes over makes no move.
    return key == keys::enter || (!key.text.empty() && key != 'P');
}

}  // namespace mined
