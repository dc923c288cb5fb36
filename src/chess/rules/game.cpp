#include "chess/rules/game.h"

#include <algorithm>

#include "base/text.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"

namespace chess {

const char* result_text(Result result) {
    constexpr const char* texts[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return texts[static_cast<int>(result)];
}

std::string describe(Outcome outcome) {
    const Side side = outcome.result == Result::white_wins ? white : black;
    const std::string loser = name_of(other(side));
    std::string verdict =
        outcome.result == Result::draw ? "The game is drawn." : name_of(side) + std::string(" wins.");
    switch (outcome.cause) {
        case Cause::none: return "";
        case Cause::checkmate: return "Checkmate. " + verdict;
        case Cause::stalemate: return "Stalemate. " + verdict;
        case Cause::repetition: return "The same position has come up three times. " + verdict;
        case Cause::fifty_moves: return "Fifty moves without a capture or a pawn move. " + verdict;
        case Cause::insufficient_material: return "Neither side has the pieces to mate. " + verdict;
        case Cause::resignation: return loser + " resigns. " + verdict;
        case Cause::agreement: return "The game is drawn by agreement.";
        case Cause::time:
            if (outcome.result == Result::draw)
                return "Time is up, but the other side cannot mate. " + verdict;
            return loser + " has run out of time. " + verdict;
        case Cause::recorded: break;
    }
    return verdict;
}

void Game::show(int plies) {
    shown_ = std::clamp(plies, 0, length());
}

void Game::play(Move move) {
    if (at_end() || plies_[shown_].move != move) {
        const Position next = move ? position().after(move) : position().after_pass();
        plies_.erase(plies_.begin() + shown_, plies_.end());
        plies_.push_back({move, {}, next});
        declared_ = {};
    }
    ++shown_;
}

void Game::play_keeping_line(Move move) {
    if (at_end() || plies_[shown_].move == move) return play(move);
    // The old move's alternatives are alternatives to the new one too.
    std::vector<std::string> variations;
    variations.swap(plies_[shown_].notes.variations);
    variations.insert(variations.begin(), line_text(shown_));
    if (declared_.over()) variations.front() += std::string(" {") + result_text(declared_.result) + '}';
    play(move);
    plies_.back().notes.variations = std::move(variations);
}

void Game::end(Outcome outcome) {
    declared_ = outcome;
    shown_ = length();
}

int Game::repetitions() const {
    const Position& last = position_after(length());
    int times = 0;
    for (int ply = length(); ply >= std::max(0, length() - last.quiet_plies()); ply -= 2)
        times += position_after(ply).key() == last.key() ? 1 : 0;
    return times;
}

Outcome Game::outcome() const {
    const Position& last = position_after(length());
    Outcome seen;
    if (legal_moves(last).empty()) {
        return last.in_check() ? Outcome{win_for(other(last.turn())), Cause::checkmate}
                               : Outcome{Result::draw, Cause::stalemate};
    }
    if (!can_ever_mate(last, white) && !can_ever_mate(last, black)) {
        seen = {Result::draw, Cause::insufficient_material};
    } else if (repetitions() >= 3) {
        seen = {Result::draw, Cause::repetition};
    } else if (last.quiet_plies() >= 100) {
        seen = {Result::draw, Cause::fifty_moves};
    }
    // Over the board these draws must be claimed, so a file may give another result.
    if (declared_ == Outcome{Result::open, Cause::recorded}) return {};
    return declared_.over() && declared_.result != seen.result ? declared_ : seen;
}

Kind Game::captured_in(int ply) const {
    return plies_[ply].move ? position_after(ply).captured_by(plies_[ply].move) : no_kind;
}

std::vector<Kind> Game::losses(Side side) const {
    std::vector<Kind> lost;
    for (int ply = 0; ply < shown_; ++ply) {
        const Kind kind = captured_in(ply);
        if (position_after(ply).turn() != side && kind != no_kind) lost.push_back(kind);
    }
    std::sort(lost.rbegin(), lost.rend());
    return lost;
}

std::string Game::last_move_text() const {
    if (shown_ == 0) return "";
    const Position& before = position_after(shown_ - 1);
    return move_number_text(before) + ' ' + algebraic(before, last_move());
}

std::string Game::line_text(int from_ply) const {
    std::string text;
    for (int index = from_ply; index < length(); ++index) {
        const Position& before = position_after(index);
        const Ply& ply = plies_[index];
        if (index > from_ply) text += ' ';
        if (before.turn() == white || index == from_ply || !plies_[index - 1].notes.empty())
            text += move_number_text(before) + ' ';
        text += algebraic(before, ply.move);
        if (!ply.notes.remarks.empty()) text += ' ' + ply.notes.remarks;
        for (const std::string& variation : ply.notes.variations) text += " (" + variation + ')';
    }
    return text;
}

std::string Game::tag(std::string_view name) const {
    for (const Tag& each : tags) {
        if (base::lower(each.name) == base::lower(name)) return each.value;
    }
    return "";
}

void Game::set_tag(const std::string& name, const std::string& value) {
    for (Tag& each : tags) {
        if (base::lower(each.name) != base::lower(name)) continue;
        each.value = value;
        return;
    }
    tags.push_back({name, value});
}

}  // namespace chess
