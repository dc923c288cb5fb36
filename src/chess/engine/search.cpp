#include "chess/engine/search.h"

#include <bit>
#include <cstdlib>
#include <memory>
#include <utility>

#include "base/files.h"
#include "base/rng.h"
#include "chess/engine/evaluate.h"
#include "chess/rules/moves.h"

namespace chess {
namespace {

using Bound = SearchTable::Bound;

constexpr int max_ply = 120;
constexpr int mate_score = 30'000;
constexpr int least_mate = mate_score - max_ply;
constexpr int beyond_mate = mate_score + 1;

// The table counts a mate from its own position, and the search from the root.
int shift_mate(int score, int plies) {
    return score >= least_mate ? score + plies : score <= -least_mate ? score - plies : score;
}

bool is_quiet(const Position& position, Move move) {
    return position.captured_by(move) == no_kind && !move.promotes();
}

// Hands out moves by falling promise, sorting no further than it is asked to.
class MoveQueue {
public:
    template <typename Promise>
    MoveQueue(const MoveList& moves, const Promise& promise) : size_(moves.size()) {
        for (int index = 0; index < size_; ++index) entries_[index] = {promise(moves[index]), moves[index]};
    }

    Move next() {
        if (taken_ == size_) return {};
        int best = taken_;
        for (int index = taken_ + 1; index < size_; ++index) {
            if (entries_[index].promise > entries_[best].promise) best = index;
        }
        std::swap(entries_[taken_], entries_[best]);
        return entries_[taken_++].move;
    }
    int taken() const { return taken_; }
    Move earlier(int index) const { return entries_[index].move; }

private:
    struct Entry {
        int promise;
        Move move;
    };
    Entry entries_[MoveList::capacity];
    int size_;
    int taken_ = 0;
};

// Principal variation search with iterative deepening.
class Search {
public:
    Search(const Game& game, const Limits& limits, SearchTable& table, const std::atomic<bool>& stop)
        : root_(game.position()), limits_(limits), table_(table), stop_(stop), root_index_(game.shown()) {
        for (int ply = 0; ply <= game.shown(); ++ply) keys_.push_back(game.position_after(ply).key());
        keys_.resize(keys_.size() + max_ply);
        for (const Move move : legal_moves(root_)) {
            const auto& wanted = limits.only_moves;
            if (wanted.empty() || std::ranges::find(wanted, move) != wanted.end()) root_moves_.add(move);
        }
    }

    SearchResult run(const std::function<void(const SearchResult&)>& after_each_pass) {
        if (root_moves_.empty()) return found_;
        found_.line = {root_moves_[0]};
        for (int depth = 1; depth <= std::min(limits_.depth, max_search_depth); ++depth) {
            const int score = pass(depth);
            found_.nodes = nodes_;
            found_.time = elapsed();
            if (stopped_) break;
            found_.score = score;
            found_.depth = depth;
            if (after_each_pass) after_each_pass(found_);
            const bool settled = root_moves_.size() == 1 || mate_score - std::abs(score) < depth / 2;
            if (found_.time >= limits_.last_start || (settled && limits_.time != no_time_limit)) break;
        }
        return found_;
    }

private:
    struct Window {
        int alpha;
        int beta;

        bool wide() const { return beta - alpha > 1; }
        Window flipped() const { return {-beta, -alpha}; }
    };
    struct Frame {
        Move killers[2]{};
        int standing = 0;
        Move line[max_ply]{};
        int line_length = 0;
    };

    Milliseconds elapsed() const { return base::steady_ms() - started_; }

    // Expects a score near the last one, and widens the window when it is wrong.
    int pass(int depth) {
        int margin = depth < 5 ? 2 * beyond_mate : 30;
        for (int guess = found_.score;; margin *= 3) {
            const Window window{std::max(guess - margin, -beyond_mate),
                                std::min(guess + margin, beyond_mate)};
            guess = explore(root_, window, depth, 0);
            if (stopped_ || (guess > window.alpha && guess < window.beta)) return guess;
            // If time runs out now, this is nearer the truth than the score that the pass has just refuted.
            if (limits_.judges) found_.score = guess;
        }
    }

    // The first pass may ignore the limits for a while, so that even a hurried move has been looked at.
    bool must_stop() {
        ++nodes_;
        if (found_.depth == 0 && nodes_ < 20'000) return false;
        if (nodes_ >= limits_.nodes || (nodes_ % 512 == 0 && (stop_ || elapsed() >= limits_.time)))
            stopped_ = true;
        return stopped_;
    }

    int judge(const Position& position) const {
        const int score = evaluate(position);
        if (limits_.noise == 0) return score;
        return score + base::Rng(position.key() ^ limits_.seed).below(2 * limits_.noise + 1) - limits_.noise;
    }

    bool is_draw(const Position& position, int ply) const {
        if (position.quiet_plies() >= 100) return !position.in_check() || !legal_moves(position).empty();
        const int here = root_index_ + ply;
        for (int back = 4, seen = 0; back <= std::min(position.quiet_plies(), here); back += 2) {
            if (keys_[here - back] == position.key() && (!limits_.judges || back < ply || ++seen == 2))
                return true;
        }
        return (position.of(pawn) | position.straight_sliders()) == 0 && !can_ever_mate(position, white) &&
               !can_ever_mate(position, black);
    }

    int& history(const Position& position, Move move) {
        return history_[position.turn()][move.from()][move.to()];
    }

    int promise(const Position& position, Move move, Move remembered, int ply) {
        if (move == remembered) return 1'000'000;
        if (move.promotes() && move.promotion() != queen) return -200'000;
        if (!is_quiet(position, move)) {
            const int victim = piece_values[position.captured_by(move)] + (move.promotes() ? 900 : 0);
            const int attacker = piece_values[position.kind_at(move.from())];
            const bool sound = victim >= attacker || exchange_value(position, move) >= 0;
            return (sound ? 100'000 : -100'000) + 16 * victim - attacker;
        }
        if (move == frames_[ply].killers[0]) return 90'000;
        return move == frames_[ply].killers[1] ? 80'000 : history(position, move);
    }

    // The last move of the queue has refuted the position, and the quiet ones before it have not.
    void learn(const Position& position, const MoveQueue& queue, int depth, int ply) {
        const Move refutation = queue.earlier(queue.taken() - 1);
        if (!is_quiet(position, refutation)) return;
        Move* killers = frames_[ply].killers;
        if (killers[0] != refutation) killers[1] = std::exchange(killers[0], refutation);
        const int weight = std::min(24 * depth * depth, 1600);
        for (int index = 0; index < queue.taken(); ++index) {
            const Move move = queue.earlier(index);
            if (!is_quiet(position, move)) continue;
            int& value = history(position, move);
            value += (move == refutation ? weight : -weight) - value * weight / 16384;
        }
    }

    void extend_line(Move move, int score, int ply) {
        Frame& frame = frames_[ply];
        const Frame& next = frames_[ply + 1];
        frame.line[0] = move;
        std::copy_n(next.line, next.line_length, frame.line + 1);
        frame.line_length = next.line_length + 1;
        if (ply > 0) return;
        // A score above the window comes with no reply, so the last pass's line for that move is the better
        // one.
        if (frame.line_length > 1 || found_.best() != move)
            found_.line.assign(frame.line, frame.line + frame.line_length);
        if (limits_.judges) found_.score = score;
    }

    // Follows captures until the position is calm enough to be judged.
    int settle(const Position& position, Window window, int ply) {
        if (must_stop()) return 0;
        if (ply >= max_ply) return judge(position);
        const bool in_check = position.in_check();
        const int standing = in_check ? ply - mate_score : judge(position);
        if (standing >= window.beta) return standing;
        int best = standing;
        MoveQueue queue(in_check ? legal_moves(position) : forcing_moves(position),
                        [&](Move move) { return promise(position, move, {}, ply); });
        while (const Move move = queue.next()) {
            window.alpha = std::max(window.alpha, best);
            if (!in_check && !move.promotes()) {
                if (standing + piece_values[position.captured_by(move)] + 180 < window.alpha) continue;
                if (exchange_value(position, move) < 0) break;
            }
            best = std::max(best, -settle(position.after(move), window.flipped(), ply + 1));
            if (best >= window.beta) break;
        }
        return best;
    }

    // Whether the side to move stands so well that it could even pass.
    bool is_clearly_enough(const Position& position, int beta, int depth, int ply) {
        const int standing = frames_[ply].standing;
        if (standing < beta || std::abs(beta) >= least_mate) return false;
        const Squares officers = position.of(position.turn()) & ~position.of(pawn) & ~position.of(king);
        if (officers == 0) return false;
        if (depth <= 6 && standing - 80 * depth >= beta) return true;
        if (depth < 3) return false;
        const int reduction = 3 + depth / 4 + std::min(2, (standing - beta) / 200);
        return -explore(position.after_pass(), {-beta, 1 - beta}, depth - 1 - reduction, ply + 1) >= beta;
    }

    // For a quiet move, `number`th in order, near the end of the search.
    bool is_futile(const Position& position, Move move, int number, int alpha, int depth, int ply) const {
        if (depth > 6) return false;
        return number > 4 + 2 * depth * depth || frames_[ply].standing + 70 + 90 * depth <= alpha ||
               exchange_value(position, move) < -60 * depth;
    }

    int reduction_of(const Position& position, Move move, int number, int depth, bool wide) {
        if (depth < 3 || number < 3) return 0;
        const auto bits = [](int value) {
            return static_cast<int>(std::bit_width(static_cast<unsigned>(value)));
        };
        const int plies =
            (bits(depth) * bits(number) + 1) / 5 - (wide ? 1 : 0) - history(position, move) / 6000;
        return std::clamp(plies, 0, depth - 2);
    }

    // A later move is first only asked whether it beats alpha, and at less depth.
    int explore_later_move(const Position& next, Window window, int depth, int reduction, int ply) {
        const Window narrow{-window.alpha - 1, -window.alpha};
        int score = -explore(next, narrow, depth - reduction, ply);
        if (score > window.alpha && reduction > 0) score = -explore(next, narrow, depth, ply);
        if (score > window.alpha && score < window.beta) score = -explore(next, window.flipped(), depth, ply);
        return score;
    }

    int explore(const Position& position, Window window, int depth, int ply) {
        frames_[ply].line_length = 0;
        keys_[root_index_ + ply] = position.key();
        if (ply > 0) {
            if (is_draw(position, ply)) return 0;
            if (limits_.careless) return judge_carelessly(position, ply);
            if (position.in_check()) depth = std::max(depth, 0) + 1;
            if (depth <= 0 || ply >= max_ply - 1) return settle(position, window, ply);
        }
        if (must_stop()) return 0;

        Move remembered = ply == 0 ? found_.best() : Move{};
        if (const SearchTable::Entry& entry = table_.slot(position.key());
            ply > 0 && entry.key == position.key()) {
            remembered = entry.move;
            const int score = shift_mate(entry.score, -ply);
            const Bound misleading = score >= window.beta ? Bound::upper : Bound::lower;
            if (!window.wide() && entry.depth >= depth && entry.bound != misleading) return score;
        }
        frames_[ply].standing = position.in_check() ? -beyond_mate : judge(position);
        if (!window.wide() && is_clearly_enough(position, window.beta, depth, ply)) return window.beta;
        if (!remembered && depth >= 4) --depth;
        return explore_moves(position, window, depth, ply, remembered);
    }

    int explore_moves(const Position& position, Window window, int depth, int ply, Move remembered) {
        const bool wide = window.wide();
        MoveQueue queue(ply == 0 ? root_moves_ : legal_moves(position),
                        [&](Move move) { return promise(position, move, remembered, ply); });
        int best = -beyond_mate;
        Bound bound = Bound::upper;
        while (const Move move = queue.next()) {
            const Position next = position.after(move);
            const int number = queue.taken();
            const bool dull = is_quiet(position, move) && !position.in_check() && !next.in_check();
            if (dull && ply > 0 && best > -least_mate &&
                is_futile(position, move, number, window.alpha, depth, ply))
                continue;
            const int reduction = dull ? reduction_of(position, move, number, depth, wide) : 0;
            const int score = number == 1 ? -explore(next, window.flipped(), depth - 1, ply + 1)
                                          : explore_later_move(next, window, depth - 1, reduction, ply + 1);
            if (stopped_) return 0;
            best = std::max(best, score);
            if (score <= window.alpha) continue;
            window.alpha = score;
            remembered = move;
            if (wide) extend_line(move, score, ply);
            bound = score >= window.beta ? Bound::lower : Bound::exact;
            if (bound == Bound::lower) break;
        }
        if (queue.taken() == 0) return position.in_check() ? ply - mate_score : 0;
        if (bound == Bound::lower) learn(position, queue, depth, ply);
        table_.slot(position.key()) = {position.key(), remembered,
                                       static_cast<std::int16_t>(shift_mate(best, ply)),
                                       static_cast<std::int8_t>(depth), bound};
        return best;
    }

    int judge_carelessly(const Position& position, int ply) const {
        if (!legal_moves(position).empty()) return judge(position);
        return position.in_check() ? ply - mate_score : 0;
    }

    const Position root_;
    const Limits& limits_;
    SearchTable& table_;
    const std::atomic<bool>& stop_;
    const Milliseconds started_ = base::steady_ms();
    MoveList root_moves_;
    // Of the game's positions, and then of the line being searched.
    std::vector<std::uint64_t> keys_;
    const int root_index_;
    Frame frames_[max_ply + 1];
    int history_[2][64][64] = {};
    SearchResult found_;
    std::uint64_t nodes_ = 0;
    bool stopped_ = false;
};

}  // namespace

std::optional<int> SearchResult::mate_in() const {
    if (std::abs(score) < least_mate) return std::nullopt;
    return score > 0 ? (mate_score - score + 1) / 2 : -(mate_score + score) / 2;
}

int score_of_mate(int moves) {
    moves = std::clamp(moves, -max_ply / 2, max_ply / 2);
    return moves > 0 ? mate_score - (2 * moves - 1) : -mate_score - 2 * moves;
}

SearchTable::SearchTable(int mebibytes) : entries_(mebibytes * base::mebibyte / sizeof(Entry)) {}

SearchResult search(const Game& game, const Limits& limits, SearchTable& table, const std::atomic<bool>& stop,
                    const std::function<void(const SearchResult&)>& after_each_pass) {
    return std::make_unique<Search>(game, limits, table, stop)->run(after_each_pass);
}

}  // namespace chess
