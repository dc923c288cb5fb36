#include "mined/play/play.h"

#include <utility>

#include "base/text.h"
#include "base/words.h"
#include "desk/announce.h"
#include "mined/play/settings.h"
#include "mined/play/speech.h"

namespace mined {
namespace {

base::StoredFile::Writer writer_of(SavedGame saved) {
    return [saved = std::move(saved)](tinyxml2::XMLPrinter& printer) { write_saved_game(printer, saved); };
}

}  // namespace

Play::Play(const desk::Host& host, Scorekeeper scorekeeper)
    : desk::Play(host, scorekeeper.record_format()), scorekeeper_(std::move(scorekeeper)) {
    scorekeeper_.adopt_old_finished_games();
    if (!resume_last_game())
        begin(fresh_game(setting::remembered(settings(), setting::level)), Origin::fresh);
    settings().on_change(host.scope, [this](const std::string&) { follow_settings(); });
}

void Play::resume(const base::XmlElement& root) {
    begin(read_saved_game(root), Origin::saved);
}

SavedGame Play::saved_game() const {
    SavedGame saved{recording_.replay(), field().size(), seed_, elapsed(), assisted_, counted_, set_up_};
    saved.replay.player = settings().get(setting::player);
    return saved;
}

base::StoredFile::Writer Play::saved_form() const {
    return writer_of(saved_game());
}

Play::Stage Play::stage() const {
    if (!game().can_undo() && !game().can_redo()) return Stage::untouched;
    if (set_up_) return Stage::set_up;
    return is_over() ? Stage::over : Stage::under_way;
}

SavedGame Play::fresh_game(Size size) const {
    SavedGame start = given_game({Board(size.width, size.height), setting::mode(settings())});
    return {start.replay, size, chosen_seed_.value_or(host().fresh_seed()), 0, chosen_seed_.has_value()};
}

SavedGame Play::given_game(Replay replay) const {
    if (replay.events.empty()) replay.question_marks = settings().get(setting::question_marks);
    const Size size = replay.board.size();
    return {.replay = std::move(replay), .size = size, .assisted = true, .set_up = true};
}

void Play::begin(SavedGame start, Origin origin) {
    recording_ = Recording(std::move(start.replay), start.size);
    seed_ = start.seed;
    clock_ = base::Stopwatch(std::max(start.time_ms, game().time_ms()));
    assisted_ = start.assisted;
    counted_ = start.counted;
    set_up_ = start.set_up;
    ++changes_;
    ranking_.cancel();
    stop_dealing();
    follow_settings();
    set_paused(origin == Origin::saved && !is_over());
    run_clock();
    assistant_.game_started();
    scorekeeper_.tell_of_change();  // The game before may now count as not won.
    on_start();
}

void Play::replace_with(SavedGame start) {
    put_away();
    begin(std::move(start), Origin::fresh);
    desk::announce(tr("New game."));
    desk::announce(left_words(field()));
    save();
}

void Play::open(const Opening& opening) {
    chosen_seed_ = opening.seed;
    if (!opening.board && !opening.size) return;
    replace_with(opening.board ? given_game({*opening.board}) : fresh_game(*opening.size));
}

void Play::new_game() {
    const Size size = field().size();
    // A board from a file may have no mine, or no safe square.
    const bool can_deal = size.mines > 0 && size.mines < size.squares();
    replace_with(fresh_game(can_deal ? size : setting::remembered(settings(), setting::level)));
}

void Play::choose_level(Size size) {
    settings().set(setting::level, to_text(size));
    replace_with(fresh_game(size));
}

void Play::play_from(Replay replay) {
    replace_with(given_game(std::move(replay)));
}

void Play::retry() {
    if (!field().is_laid()) bring_back();
    play_from({field().board(), recording_.replay().mode});
}

ScoreTable Play::score_table() const {
    return {field().size(), assisted_ ? setting::mode(settings()) : recording_.replay().mode};
}

void Play::follow_settings() {
    Mode mode = setting::mode(settings());
    const Mode& dealt = recording_.replay().mode;
    if (field().is_laid()) mode = {dealt.first_square, mode.win_needs_marks, dealt.grade};
    recording_.set_mode(mode);
    recording_.set_click_clears(setting::plain_click_clears(settings()));
    if (game().question_marks() != settings().get(setting::question_marks))
        recording_.handle({Event::Kind::toggle_marks}, elapsed());
}

void Play::follow_pause() {
    if (is_over()) return;
    assistant_.set_playing(false);
    assistant_.drop_hint();
    stop_dealing();
    run_clock();
    if (paused() && game().can_undo()) save();
}

void Play::run_clock() {
    if (game().started() && is_live()) return clock_.start(now());
    clock_.stop(now());
}

void Play::lay(Board board, FirstSquare promise) {
    chosen_seed_.reset();
    recording_.lay(std::move(board), promise);
}

void Play::input(const Event& event) {
    if (paused()) return;
    if (dealing_.running()) return waiting_.push_back(event);
    if (const auto first = recording_.first_square_of(event)) {
        const FirstSquare promise = recording_.replay().mode.first_square;
        if (promise == FirstSquare::no_guess) {
            waiting_.push_back(event);
            return deal_without_guesses(*first);
        }
        lay(deal_from(*first, promise).board().value(), promise);
    }
    const bool was_over = stage() == Stage::over;
    if (!recording_.handle(event, elapsed())) return;
    counted_ = counted_ || was_over;
    set_up_ = false;
    if (event.kind == Event::Kind::undo || event.kind == Event::Kind::redo) assisted_ = true;
    run_clock();
    ++changes_;
    changed_at_ = now();
    ranking_.cancel();
    assistant_.field_changed();
    const bool box_will_tell = is_over() && host().settings.get(setting::end_boxes);
    if (desk::on_announcement && !box_will_tell)
        desk::announce(event.kind == Event::Kind::undo ? tr("Move undone.") : last_move_words(game()));
    on_change();
    save();
    if (is_over()) end();
}

// Ignore Undo for 800 ms after it restores a game, so that key repeat does not also undo a move and make the
// game an assisted one.
void Play::undo() {
    const bool too_soon = !assisted_ && now() < undo_rests_until_;
    if (!can_bring_back() && !too_soon) return input({Event::Kind::undo});
    bring_back();
    undo_rests_until_ = now() + 800;
}

void Play::make(Move move) {
    if (game().mouse().any_button_down() && !dealing_.running()) return;
    const int before = changes_;
    for (const Event& event : Recording::click_for(move)) input(event);
    if (changes_ == before && is_live() && !dealing_.running() && field().size().contains(move.square))
        desk::announce(idle_move_words(field(), move));
}

void Play::uncover_by_key(Square square) {
    const Cover cover = field().cover(square);
    const Hint* hint = assistant_.hint();
    if (hint == nullptr || hint->square != square || hint->risk < 1)
        return make({cover == Cover::open ? Move::Kind::clear_around : Move::Kind::uncover, square});
    if (cover == Cover::question) make({Move::Kind::mark, square});
    if (cover != Cover::flag) make({Move::Kind::mark, square});
}

// One Learn board in eight would fall to the first click. A chosen seed must give its board all the same.
Deal Play::deal_from(Square first, FirstSquare promise) const {
    const bool leaves_work = !chosen_seed_ && field().size() == level_named("learn").size;
    return {field().size(), first, promise, recording_.replay().mode.grade, seed_, leaves_work};
}

void Play::deal_without_guesses(Square first) {
    dealing_.start([deal = deal_from(first, FirstSquare::no_guess)](
                       const std::stop_token& stop) { return deal.board(stop); },
                   [this, first](std::optional<Board> board) {
                       if (!board) {
                           stop_dealing();
                           assistant_.set_playing(false);
                           return on_too_dense(first);
                       }
                       lay(std::move(*board), FirstSquare::no_guess);
                       for (const Event& event : std::exchange(waiting_, {})) input(event);
                   });
}

void Play::stop_dealing() {
    dealing_.cancel();
    waiting_.clear();
    recording_.handle({Event::Kind::cancel, 0, -1, -1}, elapsed());
}

void Play::start_ordinary_board(Square first) {
    if (field().is_laid()) return;
    const auto promise = static_cast<FirstSquare>(settings().get(setting::first_square));
    lay(deal_from(first, promise).board().value(), promise);
    make({Move::Kind::uncover, first});
}

void Play::mark_assisted() {
    if (is_over() || std::exchange(assisted_, true)) return;
    desk::announce(tr("Assisted"));
    save();
}

void Play::end() {
    last_ending_ = saved_game();
    if (assisted_ || field().result() == Result::lost || game().won_by_one_click()) return on_end({});
    const auto places = [table = score_table(), figures = figures_of(game()), record = game_key()](
                            const History& history) { return history.places_for(table, figures, record); };
    ranking_.ask(places, on_end, [this] { on_end({}); });
}

void Play::name_player(const std::string& name) {
    const std::string player(base::trim(name));
    settings().set(setting::player, player);
    // The history takes the same game again, and only changes the name.
    if (last_ending_ && std::exchange(last_ending_->replay.player, player) != player)
        amend_last_ending(writer_of(*last_ending_));
}

}  // namespace mined
