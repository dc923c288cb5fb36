#include "mined/ui/play.h"

#include <utility>

#include "base/paths.h"
#include "mined/records/history.h"
#include "mined/records/saved_game.h"
#include "mined/solver/no_guess.h"
#include "mined/ui/settings.h"
#include "pm/core/program.h"

namespace mined {
namespace {

Session fresh_session(Size size, std::uint64_t seed) {
    return {size, setting::mode(), pm::settings().get(setting::question_marks), seed};
}

}  // namespace

Play::Play()
    : session_(fresh_session(setting::remembered(setting::level), base::fresh_seed())),
      slot_(
          pm::program().storage, base::state_folder(), "mined", saved_game_version,
          [this](const base::XmlElement& root) {
              session_ = read_saved_game(root);
              session_.set_paused(true, 0);
          },
          [](const base::Receipt& receipt) { return History(pm::program().storage).has(receipt); }) {
    settings_changed();
}

void Play::begin(Session session) {
    stop_dealing();
    session_ = std::move(session);
    ++changes_;
    settings_changed();
    if (on_start) on_start();
}

void Play::start(Size size) {
    Session session = fresh_session(size, chosen_seed_.value_or(base::fresh_seed()));
    if (chosen_seed_) session.mark_assisted();
    begin(std::move(session));
}

void Play::start(Replay replay) {
    if (replay.events.empty()) replay.question_marks = pm::settings().get(setting::question_marks);
    const Size size = replay.board.size();
    Session session(std::move(replay), size, 0, 0);
    session.mark_assisted();
    session.set_paused(false, base::steady_ms());
    begin(std::move(session));
}

void Play::settings_changed() {
    Mode mode = setting::mode();
    if (field().is_laid()) mode.first_square = session_.replay().mode.first_square;
    session_.set_mode(mode);
    session_.set_click_clears(setting::plain_click_clears(session_.size()));
    if (session_.game().question_marks() != pm::settings().get(setting::question_marks)) {
        session_.handle({Event::Kind::toggle_marks}, base::steady_ms());
    }
}

void Play::lay(Board board, FirstSquare promise) {
    chosen_seed_.reset();
    session_.lay(std::move(board), promise);
}

void Play::input(const Event& event) {
    if (dealing_.running()) return waiting_.push_back(event);
    if (const auto first = session_.first_square_of(event)) {
        const FirstSquare promise = session_.replay().mode.first_square;
        if (promise == FirstSquare::no_guess) {
            waiting_.push_back(event);
            return deal_without_guesses(*first);
        }
        base::Rng rng(session_.seed());
        lay(random_board(session_.size(), *first, promise, rng), promise);
    }
    if (!session_.handle(event, base::steady_ms())) return;
    ++changes_;
    on_change();
    if (session_.is_over()) on_end(event.kind != Event::Kind::redo);
    replace_saved_game();
}

void Play::make(Move move) {
    if (session_.game().mouse().any_button_down() && !dealing_.running()) return;
    for (const Event& event : Session::click_for(move)) input(event);
}

void Play::deal_without_guesses(Square first) {
    dealing_.start(
        [size = session_.size(), first, seed = session_.seed()](const std::stop_token& stop) {
            base::Rng rng(seed);
            return no_guess_board(size, first, rng, {stop});
        },
        [this, first](std::optional<Board> board) {
            if (!board) {
                stop_dealing();
                return on_too_dense(first);
            }
            lay(std::move(*board), FirstSquare::no_guess);
            for (const Event& event : std::exchange(waiting_, {})) input(event);
        });
}

void Play::stop_dealing() {
    dealing_.cancel();
    waiting_.clear();
    session_.handle({Event::Kind::cancel, 0, -1, -1}, base::steady_ms());
}

void Play::start_ordinary_board(Square first) {
    if (field().is_laid()) return;
    const auto promise = static_cast<FirstSquare>(pm::settings().get(setting::first_square));
    base::Rng rng(session_.seed());
    lay(random_board(session_.size(), first, promise, rng), promise);
    make({Move::Kind::uncover, first});
}

void Play::set_paused(bool paused) {
    stop_dealing();
    session_.set_paused(paused, base::steady_ms());
    if (paused) save();
}

void Play::mark_assisted() {
    if (session_.assisted() || session_.is_over()) return;
    session_.mark_assisted();
    save();
}

void Play::save() {
    if (session_.game().can_undo() || session_.game().can_redo()) replace_saved_game();
}

void Play::replace_saved_game() {
    const bool worth_keeping =
        !session_.is_over() && (field().is_laid() || !session_.replay().events.empty());
    worth_keeping ? slot_.save(saved_game_writer(session_, base::steady_ms())) : slot_.clear();
}

}  // namespace mined
