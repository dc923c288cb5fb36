#include "chess/play/adviser.h"

#include "base/language.h"
#include "base/sentences.h"
#include "base/words.h"
#include "chess/formats/review_notes.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"
#include "chess/rules/piece_words.h"

namespace chess {
namespace {

constexpr Milliseconds hint_time = 500;
// So that a window that is left open does not keep the processor busy.
constexpr Milliseconds analysis_time = 60'000;

std::string hint_text(const Position& position, const SearchResult& found) {
    const Move move = found.best();
    const int mate = found.mate_in().value_or(0);
    std::string ending = mate == 1 ? tr("It is checkmate.") : "";
    if (mate > 1)
        ending = tr_count("It leads to checkmate in {count} move.", "It leads to checkmate in {count} moves.",
                          mate);
    // Translators: As in "Hint: Nf3. White knight from g1 to f3."
    const std::string hint = tr("Hint: {move}.", {{"move", algebraic(position, move)}});
    return base::sentences({hint, move_words(position, move), ending});
}

// The score is for White.
std::string verdict_text(int score, const SearchResult& found) {
    if (const auto mate = found.mate_in()) {
        return score > 0
                   ? tr_count("White mates in {count} move", "White mates in {count} moves", std::abs(*mate))
                   : tr_count("Black mates in {count} move", "Black mates in {count} moves", std::abs(*mate));
    }
    const std::string pawns = base::shown_decimal(evaluation_text(score));
    return tr("{score}, depth {depth}", {{"score", score > 0 ? '+' + pawns : pawns}, {"depth", found.depth}});
}

Adviser::Finding finding_of(const Position& position, const SearchResult& found) {
    Game line(position);
    for (const Move move : found.line) line.play(move);
    const int score = position.turn() == white ? found.score : -found.score;
    return {verdict_text(score, found), line.movetext(), found.best()};
}

}  // namespace

Adviser::Adviser(Play& play, Reviewer& reviewer) : play_(play), reviewer_(reviewer) {
    play.host().settings.on_change(play.host().scope, [this](const std::string&) { follow(); });
    reviewer.on_progress = [this] { follow(); };
}

void Adviser::ask_for_hint() {
    play_.voice.remark(tr("Looking for a good move..."));
    hint_ = {};
    hint_version_ = play_.version();
    const auto tell = [this](const Assistant::Answer& answer) {
        if (hint_version_ != play_.version()) return;
        hint_ = answer.found.best();
        if (!hint_) return play_.voice.remark(answer.failure, Remark::Tone::notice);
        play_.voice.remark(hint_text(play_.game().position(), answer.found));
    };
    assistant_.ask({play_.game(), top_level, hint_time, play_.host().fresh_seed()}, tell);
}

// Nothing while no analysis is to run. A review has a fixed time for each move, and needs the processor.
std::optional<Adviser::Place> Adviser::shown_place() const {
    if (!shows_analysis() || play_.paused() || reviewer_.is_reviewing()) return std::nullopt;
    return Place{play_.game_number(), play_.game().shown_node(), play_.host().settings.get(engine_setting)};
}

void Adviser::follow() {
    if (hint_version_ != play_.version()) assistant_.cancel();
    const auto place = shown_place();
    if (std::exchange(analysed_, place) == place) return;
    analyst_.cancel();
    finding_ = {};
    if (!place) return;
    const Position position = play_.game().position();
    if (legal_moves(position).empty()) {
        finding_.verdict = position.in_check() ? tr("Checkmate") : tr("Stalemate");
        return;
    }
    finding_.verdict = tr("Thinking...");
    Question question{.game = play_.game(), .time = analysis_time, .wants_score = true};
    question.on_progress = [this, scope = play_.host().scope, place, position](const SearchResult& found) {
        scope.post([this, place, finding = finding_of(position, found)] {
            if (analysed_ == place) finding_ = finding;
        });
    };
    analyst_.ask(std::move(question), [this, position](const Assistant::Answer& answer) {
        finding_ = answer.found.best() ? finding_of(position, answer.found)
                                       : Finding{tr("The engine failed"), answer.failure};
    });
}

}  // namespace chess
