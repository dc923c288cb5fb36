#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chess {

enum Side : std::uint8_t { white, black };
enum Kind : std::uint8_t { pawn, knight, bishop, rook, queen, king, no_kind };

constexpr Side other(Side side) {
    return static_cast<Side>(side ^ 1);
}

constexpr char letter_of(Kind kind) {
    return "PNBRQK?"[kind];
}
// Takes either letter case.
constexpr Kind kind_of(char letter) {
    const std::size_t found = std::string_view("PNBRQKpnbrqk").find(letter);
    return found == std::string_view::npos ? no_kind : static_cast<Kind>(found % 6);
}

struct Piece {
    Side side = white;
    Kind kind = no_kind;

    constexpr explicit operator bool() const { return kind != no_kind; }
    constexpr bool operator==(const Piece&) const = default;
};

// As in FEN: a capital for White.
constexpr char letter_of(Piece piece) {
    return piece.side == white ? letter_of(piece.kind) : "pnbrqk?"[piece.kind];
}
constexpr Piece piece_of(char letter) {
    return kind_of(letter) == no_kind ? Piece{} : Piece{letter < 'a' ? white : black, kind_of(letter)};
}

// 0 is a1, 1 is b1 and 63 is h8. Files and ranks count from 0.
using Square = int;

constexpr Square square_at(int file, int rank) {
    return rank * 8 + file;
}
constexpr int file_of(Square square) {
    return square & 7;
}
constexpr int rank_of(Square square) {
    return square >> 3;
}
constexpr bool is_light(Square square) {
    return (file_of(square) + rank_of(square)) % 2 == 1;
}
// The square that is to `side` what `square` is to White.
constexpr Square seen_by(Side side, Square square) {
    return side == white ? square : square ^ 56;
}
// The step of one rank ahead.
constexpr int forward(Side side) {
    return side == white ? 8 : -8;
}

inline std::string square_name(Square square) {
    return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}
constexpr std::optional<Square> parse_square(std::string_view name) {
    if (name.size() != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8') return {};
    return square_at(name[0] - 'a', name[1] - '1');
}

// Castling is the king's move. `Move{}` is no move; `Move move;` is left unset, to keep lists cheap.
class Move {
public:
    Move() = default;
    constexpr Move(Square from, Square to, Kind promotion = pawn)
        : bits_(static_cast<std::uint16_t>(from | to << 6 | promotion << 12)) {}

    constexpr Square from() const { return bits_ & 63; }
    constexpr Square to() const { return bits_ >> 6 & 63; }
    constexpr bool promotes() const { return promotion() != pawn; }
    constexpr Kind promotion() const { return static_cast<Kind>(bits_ >> 12); }

    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_;
};

}  // namespace chess
