#pragma once

#include <array>
#include <optional>

#include "chess/rules/squares.h"

namespace chess {

enum class Wing { kingside, queenside };

// Where the king and the rook stand before and after castling.
struct Castling {
    Square king_from, king_to, rook_from, rook_to;
};
constexpr Castling castling(Side side, Wing wing) {
    const Square a = seen_by(side, 0);
    return wing == Wing::kingside ? Castling{a + 4, a + 6, a + 7, a + 5} : Castling{a + 4, a + 2, a, a + 3};
}

// A position as somebody describes it, which may be impossible.
struct Setup {
    std::array<Piece, 64> pieces{};
    Side turn = white;
    Squares castling_rooks = 0;
    std::optional<Square> passed_square;  // what a pawn's double step has just crossed
    int quiet_plies = 0;                  // since the last capture or pawn move
    int move_number = 1;

    static Setup standard();
    // The rooks that stand where they could castle, with their kings.
    Squares rooks_at_home() const;
    // Whether a pawn can just have crossed `passed_square`, if there is one.
    bool explains_passed_square() const;
    bool operator==(const Setup&) const = default;
};

// A position that the rules can be applied to.
class Position {
public:
    Position();  // the start of a game
    // Throws an Error that says what is impossible.
    explicit Position(const Setup& setup);
    Setup setup() const;
    bool operator==(const Position&) const = default;

    Kind kind_at(Square square) const { return kinds_[square]; }
    Piece at(Square square) const { return {contains(of(black), square) ? black : white, kinds_[square]}; }
    Squares of(Side side) const { return by_side_[side]; }
    Squares of(Kind kind) const { return by_kind_[kind]; }
    Squares of(Side side, Kind kind) const { return of(side) & of(kind); }
    Squares occupied() const { return of(white) | of(black); }
    Squares diagonal_sliders() const { return of(bishop) | of(queen); }
    Squares straight_sliders() const { return of(rook) | of(queen); }
    Square king_of(Side side) const { return first(of(side, king)); }

    Side turn() const { return turn_; }
    int quiet_plies() const { return quiet_plies_; }
    int move_number() const { return move_number_; }
    bool has_right(Side side, Wing wing) const {
        return contains(castling_rooks_, castling(side, wing).rook_from);
    }
    // The pawns that may legally capture en passant, and where they would land.
    Squares en_passant_pawns() const { return en_passant_pawns_; }
    Square passed_square() const { return passed_square_; }
    // Equal for positions that count as the same for repetition.
    std::uint64_t key() const { return key_; }

    // The pieces of both sides that would attack a square if `blockers` were the occupied ones.
    Squares attackers(Square square, Squares blockers) const {
        return (pawn_attacks(black, only(square)) & of(white, pawn)) |
               (pawn_attacks(white, only(square)) & of(black, pawn)) | (knight_attacks(square) & of(knight)) |
               (king_attacks(square) & of(king)) | (bishop_attacks(square, blockers) & diagonal_sliders()) |
               (rook_attacks(square, blockers) & straight_sliders());
    }
    // The squares that the piece on that one attacks.
    Squares attacked_from(Square square) const {
        const Piece piece = at(square);
        return piece.kind == pawn ? pawn_attacks(piece.side, only(square))
                                  : attacks(piece.kind, square, occupied());
    }
    // What would attack the mover's king on that square.
    Squares threats_to_king(Square square) const {
        return attackers(square, occupied() ^ of(turn_, king)) & of(other(turn_));
    }
    Squares checkers() const { return checkers_; }
    bool in_check() const { return checkers_ != 0; }

    bool is_en_passant(Move move) const { return move.to() == passed_square_ && kinds_[move.from()] == pawn; }
    std::optional<Wing> castles(Move move) const {
        const int step = move.to() - move.from();
        if (kinds_[move.from()] != king || (step != 2 && step != -2)) return std::nullopt;
        return step > 0 ? Wing::kingside : Wing::queenside;
    }
    // Where a piece that is put on `to` goes: a king that is put on its own rook castles.
    Square landing(Square from, Square to) const;
    Kind captured_by(Move move) const { return is_en_passant(move) ? pawn : kinds_[move.to()]; }

    // The move must be legal.
    Position after(Move move) const;
    // With the turn handed over; the side to move must not be in check.
    Position after_pass() const;

private:
    static constexpr Square nowhere = 64;

    void put(Side side, Kind kind, Square square);
    void lift(Side side, Kind kind, Square square);
    void hand_over_turn();
    void offer_en_passant(Square passed);

    std::array<Squares, 6> by_kind_{};
    std::array<Squares, 2> by_side_{};
    std::array<Kind, 64> kinds_{};
    Squares castling_rooks_ = 0;
    Squares en_passant_pawns_ = 0;
    Squares checkers_ = 0;
    std::uint64_t key_ = 0;
    Square passed_square_ = nowhere;
    int quiet_plies_ = 0;
    int move_number_ = 1;
    Side turn_ = white;
};

// A pass too.
inline Position after(const Position& position, Move move) {
    return move ? position.after(move) : position.after_pass();
}

// Whether `side` has the material to mate by some series of legal moves.
bool can_ever_mate(const Position& position, Side side);

}  // namespace chess
