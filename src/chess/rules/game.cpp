#include "chess/rules/game.h"

#include <algorithm>

#include "base/text.h"
#include "base/words.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

bool is_named(const Tag& tag, std::string_view name) {
    return tag.name == name || (tag.name.size() == name.size() && base::lower(tag.name) == base::lower(name));
}

}  // namespace

const char* result_text(Result result) {
    constexpr const char* texts[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return texts[static_cast<int>(result)];
}

std::string describe(Outcome outcome) {
    const bool white_wins = outcome.result == Result::white_wins;
    const bool is_draw = outcome.result == Result::draw;
    switch (outcome.cause) {
        case Cause::none: return "";
        case Cause::checkmate:
            return white_wins ? tr("Checkmate. White wins.") : tr("Checkmate. Black wins.");
        case Cause::stalemate: return tr("Stalemate. The game is a draw.");
        case Cause::repetition: return tr("The same position has come up three times. The game is a draw.");
        case Cause::fifty_moves:
            return tr("Fifty moves have passed without a capture or a pawn move. The game is a draw.");
        case Cause::insufficient_material:
            return tr("Neither side has enough pieces to checkmate. The game is a draw.");
        case Cause::resignation:
            return white_wins ? tr("Black resigns. White wins.") : tr("White resigns. Black wins.");
        case Cause::agreement: return tr("The players have agreed to a draw.");
        case Cause::time:
            if (is_draw) return tr("Time is up, but the other side cannot checkmate. The game is a draw.");
            return white_wins ? tr("Black has run out of time. White wins.")
                              : tr("White has run out of time. Black wins.");
        case Cause::recorded: break;
    }
    if (is_draw) return tr("The game is a draw.");
    return white_wins ? tr("White wins.") : tr("Black wins.");
}

Game::Game(const Position& start) : start_(start) {
    constexpr std::size_t usual_plies = 128;
    nodes_.reserve(usual_plies);
    plies_.reserve(usual_plies);
}

void Game::show(int plies) {
    shown_ = std::clamp(plies, 0, length());
}

int Game::shown_of_main_line() const {
    int plies = shown_;
    while (plies > 0 && plies_[plies - 1].off_main_line) --plies;
    return plies;
}

void Game::follow(int node) {
    const Move move = nodes_[node].move;
    const bool is_off = !follows_main_line() || successor(nodes_[node].parent) != node;
    plies_.push_back({move, node, is_off, after(position_after(length()), move)});
}

void Game::follow_to_end() {
    while (const int node = successor(node_after(length()))) follow(node);
}

void Game::go_to(int node) {
    std::vector<int> way;
    for (; node != 0; node = nodes_[node].parent) way.push_back(node);
    plies_.clear();
    for (; !way.empty(); way.pop_back()) follow(way.back());
    shown_ = length();
    follow_to_end();
}

void Game::play(Move move) {
    if (at_end() || plies_[shown_].move != move) {
        if (at_end() && follows_main_line()) declared_ = {};
        const int known = find(shown_node(), move);
        plies_.erase(plies_.begin() + shown_, plies_.end());
        follow(known != 0 ? known : add(shown_node(), move));
        follow_to_end();
    }
    ++shown_;
}

void Game::end(Outcome outcome) {
    declared_ = outcome;
    ++revision_;
    if (!follows_main_line()) go_to(0);
    shown_ = length();
}

Game Game::main_line() const {
    Game line(start_);
    for (int node = successor(0); node != 0; node = successor(node)) line.play(nodes_[node].move);
    line.declared_ = declared_;
    return line;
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
    if (!follows_main_line()) return seen;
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

std::string Game::tag(std::string_view name) const {
    for (const Tag& each : tags) {
        if (is_named(each, name)) return each.value;
    }
    return "";
}

std::string Game::known_tag(std::string_view name) const {
    const std::string value = tag(name);
    return value.find_first_not_of("?.") == std::string::npos ? "" : value;
}

void Game::replace_tags(std::vector<Tag> others) {
    ++revision_;
    tags = std::move(others);
}

void Game::set_tag(const std::string& name, const std::string& value) {
    ++revision_;
    for (Tag& each : tags) {
        if (!is_named(each, name)) continue;
        each.value = value;
        return;
    }
    tags.push_back({name, value});
}

}  // namespace chess
