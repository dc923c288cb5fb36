#include "mined/ui/game_window.h"

#include "base/words.h"
#include "mined/play/settings.h"
#include "mined/ui/diagram.h"
#include "mined/ui/figures_window.h"
#include "mined/ui/history/windows.h"
#include "mined/ui/learn/help_exercise.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/dialogs/messages.h"
#include "pm/help/help.h"
#include "pm/platform/accessible.h"

namespace mined {
namespace {

using pm::px;

constexpr int window_gap = 6;

// Translators: these three stand beside the Score, in a small window. Keep them short.
constexpr const char* no_guess_word = tr_later("No-guess");
constexpr const char* assisted_word = tr_later("Assisted");
constexpr const char* help_word = tr_later("F1: Help");

// The space on each side of the Score, which can show a word about the game.
class StateWord : public pm::Spacer {
public:
    struct Word {
        std::string text;
        desk::TopicId topic;
    };

    StateWord(pm::Align align, std::function<Word()> word) : align_(align), word_(std::move(word)) {}

    // That of the longest word, so that the field between the two stays in the middle.
    pm::Extent natural_size() const override {
        int width = 0;
        for (const char* word : {no_guess_word, assisted_word, help_word})
            width = std::max(width, pm::text_width(tr(word), pm::plain_font()));
        return {width + px(6), px(16)};
    }
    desk::TopicId topic_at(pm::Point) override { return word_().topic; }
    pm::Accessible accessible() override {
        return {.role = pm::Accessible::Role::label, .name = shown_, .shown = !shown_.empty()};
    }

private:
    void refresh() override { track(shown_, word_().text); }
    void paint() override { pm::draw_text(shown_, area(), pm::plain_font(), pm::scheme().text, align_); }

    pm::Align align_;
    std::function<Word()> word_;
    std::string shown_;
};

bool is_newcomer() {
    return !pm::settings().get(setting::has_finished_a_game) && !pm::settings().get(pm::help_opened_setting);
}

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
    add_field(top, tr("Squares to uncover"), "squares-field"_topic, &Field::safe_covered);
    top.add<pm::Spacer>();
    panel_ = &body().add<CounterPanel>([this] { return counters(); }, [this] { play_.new_game(); });
    panel_->show_if([this] { return setting::shows_counters(pm::settings(), play_.field().size()); });
    board_ = &body().add<PlayBoard>(play_);
    board_->wanted_square = [this, asked = board_->wanted_square] {
        // Below the usual least only for a game that began on a larger screen, or at a smaller scale.
        return std::max(1, std::min(asked(), largest_square(play_.field().size())));
    };
    pm::Row& bottom = body().add<pm::Row>();
    bottom.add<StateWord>(pm::Align::left, [this]() -> StateWord::Word {
        if (play_.recording().replay().mode.first_square != FirstSquare::no_guess) return {};
        return {tr(no_guess_word), "no-guess"_topic};
    });
    add_field(bottom, tr("Score"), "score-field"_topic, &Field::safe_uncovered);
    bottom.add<StateWord>(pm::Align::right, [this]() -> StateWord::Word {
        if (play_.assisted()) return {tr(assisted_word), "assisted"_topic};
        if (is_newcomer()) return {tr(help_word), "how-to-play"_topic};
        return {};
    });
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
    play_.on_end = [this](const Places& places) {
        boxes_->show_ending(places);
        pm::settings().set(setting::has_finished_a_game, true);
    };
    play_.on_too_dense = [this](Square first) { offer_ordinary_board(first); };
    play_.assistant().on_hint = [this] {
        boxes_->follow_hint();
        board_->follow_hint();
    };
    play_.scorekeeper().on_change([this] { files_.tell_of_history_change(); });
    pm::settings().on_change(scope(), [this](const std::string& key) {
        if (key == setting::square_size.key || key == setting::counters_at(play_.field().size()).key) fit();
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
    throw base::Error(
        tr("the board {size} is too large for this screen, which has room for {width}x{height} squares",
           {{"size", to_text(size)},
            {"width", room.w / BoardView::least_square},
            {"height", room.h / BoardView::least_square}}));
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
    files_.tell_of_history_change();  // Another copy of the game may have added to it.
    if (statistics_) return statistics_->activate();
    statistics_ = open_statistics(*this, files_, play_.score_table());
}

void GameWindow::follow_figures_setting() {
    if (!pm::settings().get(setting::figures_window)) return figures_.close();
    if (!figures_) figures_ = open_figures_window(*this, play_);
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
    high_scores_ = open_high_scores(*this, files_, play_.score_table());
}

void GameWindow::offer_ordinary_board(Square first) {
    const std::string size = to_text(play_.field().size());
    const Grade grade = play_.recording().replay().mode.grade;
    const std::string question = grade == Grade::any
                                     ? tr("There are too many mines in {size} to make a board that needs no "
                                          "guess. Do you want to play an ordinary board instead?",
                                          {{"size", size}})
                                     : tr("No board of this difficulty was found at the size {size}. Do you "
                                          "want to play an ordinary board instead?",
                                          {{"size", size}});
    pm::confirm(
        front(), grade == Grade::any ? tr("Too Many Mines") : tr("No Board Found"), "dense-dialog"_topic,
        question, tr("~Play"), [this, first] { play_.start_ordinary_board(first); }, pm::Severity::question);
}

bool GameWindow::before_key(const pm::Key& key) {
    // A stray click on the board takes the keyboard focus from the box, so Esc must close it from here too.
    if (key == keys::esc && !boxes_->close_hint()) boxes_->close_ending();
    if (!play_.assistant().is_playing()) return false;
    play_.assistant().set_playing(false);
    // The key that takes over makes no move.
    return key == keys::enter || (!key.text.empty() && key != 'P');
}

}  // namespace mined
