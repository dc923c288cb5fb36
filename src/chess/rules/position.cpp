#include "chess/rules/position.h"

#include <algorithm>

#include "base/error.h"
#include "base/rng.h"
#include "base/words.h"

namespace chess {
namespace {

// Both ways along a line, up to and including the first blocker, and at most `steps` far.
constexpr Squares walk(Square from, int file_step, int rank_step, Squares blockers, int steps = 7) {
    Squares reached = 0;
    for (const int way : {1, -1}) {
        for (int step = 1; step <= steps; ++step) {
            const int file = file_of(from) + way * step * file_step;
            const int rank = rank_of(from) + way * step * rank_step;
            if (file < 0 || file > 7 || rank < 0 || rank > 7) break;
            reached |= only(square_at(file, rank));
            if (contains(blockers, square_at(file, rank))) break;
        }
    }
    return reached;
}

constexpr AttackTables make_attack_tables() {
    AttackTables tables{};
    for (Square square = 0; square < 64; ++square) {
        const auto leap = [square](int file, int rank) { return walk(square, file, rank, 0, 1); };
        tables.from[square] = {leap(1, 2) | leap(2, 1) | leap(2, -1) | leap(1, -2),
                               leap(0, 1) | leap(1, 1) | leap(1, 0) | leap(1, -1), walk(square, 1, 1, 0),
                               walk(square, 1, -1, 0)};
    }
    for (Squares inner = 0; inner < 64; ++inner) {
        Squares on_file_a = 0;
        for (int rank = 1; rank < 7; ++rank) on_file_a |= (inner >> (rank - 1) & 1) << square_at(0, rank);
        for (int place = 0; place < 8; ++place) {
            tables.along_rank[place][inner] = walk(place, 1, 0, inner << 1) * file_squares(0);
            tables.along_file_a[place][gather_file_a(on_file_a)] = walk(square_at(0, place), 0, 1, on_file_a);
        }
    }
    return tables;
}

struct PositionKeys {
    std::uint64_t piece[2][6][64];
    std::uint64_t castling_rook[64];
    std::uint64_t en_passant[8];
    std::uint64_t black_to_move;
};

constexpr PositionKeys position_keys = [] {
    PositionKeys keys{};
    base::Rng rng(1994);
    for (auto& side : keys.piece) {
        for (auto& kind : side) std::generate_n(kind, 64, [&] { return rng.next(); });
    }
    for (std::uint64_t& key : keys.castling_rook) key = rng.next();
    for (std::uint64_t& key : keys.en_passant) key = rng.next();
    keys.black_to_move = rng.next();
    return keys;
}();

void check_army(const Position& position, Side side) {
    const auto number = [&](Kind kind) { return count(position.of(side, kind)); };
    const auto extra = [&](Kind kind, int usual) { return std::max(0, number(kind) - usual); };
    const auto refuse = [&](const char* of_white, const char* of_black) {
        throw base::Error(tr(side == white ? of_white : of_black));
    };
    if (number(king) == 0) refuse(tr_later("White has no king"), tr_later("Black has no king"));
    if (number(king) > 1)
        refuse(tr_later("White has more than one king"), tr_later("Black has more than one king"));
    if (number(pawn) > 8)
        refuse(tr_later("White has more than 8 pawns"), tr_later("Black has more than 8 pawns"));
    if (const Squares stray = position.of(side, pawn) & (rank_squares(0) | rank_squares(7))) {
        throw base::Error(tr("there is a pawn on {square}, but no pawn can stand on the first or last rank",
                             {{"square", square_name(first(stray))}}));
    }
    if (number(pawn) + extra(knight, 2) + extra(bishop, 2) + extra(rook, 2) + extra(queen, 1) > 8) {
        refuse(tr_later("White has more pieces than promoting pawns could give"),
               tr_later("Black has more pieces than promoting pawns could give"));
    }
}

void check_castling_rights(const Setup& setup, Side side) {
    for (const Wing wing : {Wing::kingside, Wing::queenside}) {
        const Castling squares = castling(side, wing);
        if (!contains(setup.castling_rooks & ~setup.rooks_at_home(), squares.rook_from)) continue;
        throw base::Error(tr("a castling right needs the king on {king_square} and a rook on {rook_square}",
                             {{"king_square", square_name(squares.king_from)},
                              {"rook_square", square_name(squares.rook_from)}}));
    }
}

}  // namespace

constinit const AttackTables attack_tables = make_attack_tables();

Setup Setup::standard() {
    Setup setup;
    for (const Side side : {white, black}) {
        for (int file = 0; file < 8; ++file) {
            setup.pieces[seen_by(side, square_at(file, 0))] = {side, kind_of("RNBQKBNR"[file])};
            setup.pieces[seen_by(side, square_at(file, 1))] = {side, pawn};
        }
    }
    setup.castling_rooks = only(0) | only(7) | only(56) | only(63);
    return setup;
}

Squares Setup::rooks_at_home() const {
    Squares rooks = 0;
    for (const Side side : {white, black}) {
        for (const Castling way : {castling(side, Wing::kingside), castling(side, Wing::queenside)}) {
            if (pieces[way.king_from] == Piece{side, king} && pieces[way.rook_from] == Piece{side, rook})
                rooks |= only(way.rook_from);
        }
    }
    return rooks;
}

bool Setup::explains_passed_square() const {
    if (!passed_square) return true;
    const Side mover = other(turn);
    const Square passed = *passed_square;
    return rank_of(seen_by(mover, passed)) == 2 && pieces[passed + forward(mover)] == Piece{mover, pawn} &&
           !pieces[passed] && !pieces[passed - forward(mover)];
}

Position::Position() {
    static const Position start(Setup::standard());
    *this = start;
}

Position::Position(const Setup& setup)
    : castling_rooks_(setup.castling_rooks),
      quiet_plies_(setup.quiet_plies),
      move_number_(setup.move_number),
      turn_(setup.turn) {
    kinds_.fill(no_kind);
    for (Square square = 0; square < 64; ++square) {
        if (const Piece piece = setup.pieces[square]) put(piece.side, piece.kind, square);
        if (contains(castling_rooks_, square)) key_ ^= position_keys.castling_rook[square];
    }
    if (turn_ == black) key_ ^= position_keys.black_to_move;

    for (const Side side : {white, black}) check_army(*this, side);
    for (const Side side : {white, black}) check_castling_rights(setup, side);
    if (contains(king_attacks(king_of(white)), king_of(black)))
        throw base::Error(tr("the kings stand next to each other"));
    if ((attackers(king_of(other(turn_)), occupied()) & of(turn_)) != 0) {
        throw base::Error(turn_ == white ? tr("Black is in check, but it is White's move")
                                         : tr("White is in check, but it is Black's move"));
    }
    checkers_ = attackers(king_of(turn_), occupied()) & of(other(turn_));
    if (count(checkers_) > 2) throw base::Error(tr("a king is in check from more than two pieces"));
    if (!setup.passed_square) return;
    if (!setup.explains_passed_square())
        throw base::Error(tr("the en passant square is {square}, but no pawn has just crossed it",
                             {{"square", square_name(*setup.passed_square)}}));
    offer_en_passant(*setup.passed_square);
}

Setup Position::setup() const {
    Setup setup{{}, turn_, castling_rooks_, std::nullopt, quiet_plies_, move_number_};
    for (Square square = 0; square < 64; ++square) setup.pieces[square] = at(square);
    if (passed_square_ != nowhere) setup.passed_square = passed_square_;
    return setup;
}

inline void Position::put(Side side, Kind kind, Square square) {
    by_side_[side] |= only(square);
    by_kind_[kind] |= only(square);
    kinds_[square] = kind;
    key_ ^= position_keys.piece[side][kind][square];
}

inline void Position::lift(Side side, Kind kind, Square square) {
    by_side_[side] ^= only(square);
    by_kind_[kind] ^= only(square);
    kinds_[square] = no_kind;
    key_ ^= position_keys.piece[side][kind][square];
}

inline void Position::hand_over_turn() {
    if (en_passant_pawns_ != 0) key_ ^= position_keys.en_passant[file_of(passed_square_)];
    en_passant_pawns_ = 0;
    passed_square_ = nowhere;
    move_number_ += turn_ == black ? 1 : 0;
    turn_ = other(turn_);
    key_ ^= position_keys.black_to_move;
}

// The capture empties two squares at once, so each one is simply tried.
void Position::offer_en_passant(Square passed) {
    passed_square_ = passed;
    const Squares victim = only(passed - forward(turn_));
    for (Squares pawns = pawn_attacks(other(turn_), only(passed)) & of(turn_, pawn); pawns != 0;) {
        const Squares taker = only(take_first(pawns));
        const Squares blockers = (occupied() ^ taker ^ victim) | only(passed);
        if ((attackers(king_of(turn_), blockers) & of(other(turn_)) & ~victim) == 0)
            en_passant_pawns_ |= taker;
    }
    if (en_passant_pawns_ != 0) key_ ^= position_keys.en_passant[file_of(passed)];
}

Square Position::landing(Square from, Square to) const {
    if (kind_at(from) != king || at(to) != Piece{turn_, rook}) return to;
    for (const Castling way : {castling(turn_, Wing::kingside), castling(turn_, Wing::queenside)}) {
        if (from == way.king_from && to == way.rook_from) return way.king_to;
    }
    return to;
}

Position Position::after(Move move) const {
    Position next = *this;
    const Square from = move.from();
    const Square to = move.to();
    const Kind kind = kinds_[from];
    const Kind captured = kinds_[to];

    if (captured != no_kind) next.lift(other(turn_), captured, to);
    if (is_en_passant(move)) next.lift(other(turn_), pawn, to - forward(turn_));
    next.lift(turn_, kind, from);
    next.put(turn_, move.promotes() ? move.promotion() : kind, to);
    if (const auto wing = castles(move)) {
        next.lift(turn_, rook, castling(turn_, *wing).rook_from);
        next.put(turn_, rook, castling(turn_, *wing).rook_to);
    }

    const Squares disturbed = only(from) | only(to) | (kind == king ? of(turn_) : 0);
    next.castling_rooks_ &= ~disturbed;
    for (Squares lost = castling_rooks_ & disturbed; lost != 0;)
        next.key_ ^= position_keys.castling_rook[take_first(lost)];

    next.quiet_plies_ = kind == pawn || captured != no_kind ? 0 : quiet_plies_ + 1;
    next.hand_over_turn();
    next.checkers_ = next.attackers(next.king_of(next.turn_), next.occupied()) & next.of(turn_);
    if (kind == pawn && to - from == 2 * forward(turn_)) next.offer_en_passant(from + forward(turn_));
    return next;
}

Position Position::after_pass() const {
    Position next = *this;
    next.quiet_plies_ = 0;
    next.hand_over_turn();
    return next;
}

bool can_ever_mate(const Position& position, Side side) {
    const Squares army = position.of(side) & ~position.of(king);
    const Squares enemies = position.of(other(side)) & ~position.of(king);
    if (army == 0) return false;
    // A lone knight needs an enemy piece that hems its own king in, and a queen would always defend.
    if (army == position.of(side, knight) && !several(army)) return (enemies & ~position.of(queen)) != 0;
    if (army != position.of(side, bishop)) return true;
    const Squares bishops = position.of(bishop);
    const bool both_colours = (bishops & light_squares) != 0 && (bishops & ~light_squares) != 0;
    return both_colours || (position.of(pawn) | position.of(knight)) != 0;
}

}  // namespace chess
