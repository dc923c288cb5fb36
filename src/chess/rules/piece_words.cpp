#include "chess/rules/piece_words.h"

#include <fmt/core.h>

#include "base/text.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

// "the pawn on e5 and the rook on h8", or for empty squares "e3 or e4".
std::string named(const Position& position, Squares squares, const char* last_joint = "and") {
    std::vector<std::string> names;
    while (squares != 0) {
        const Square square = take_first(squares);
        names.push_back(position.at(square) ? piece_on(position, square) : square_name(square));
    }
    return base::listed(names, last_joint);
}

// The piece that `square` shields from that attacker, if it is the king or worth more than either.
Squares shielded(const Position& position, Square square, Square attacker) {
    constexpr int worth[] = {1, 3, 3, 5, 9, 100};
    const Kind slider = position.kind_at(attacker);
    if (slider != bishop && slider != rook && slider != queen) return 0;
    const Squares behind = attacks(slider, attacker, position.occupied() ^ only(square)) &
                           ~position.attacked_from(attacker) & position.of(position.at(square).side);
    if (behind == 0) return 0;
    return worth[position.kind_at(first(behind))] > std::max(worth[slider], worth[position.kind_at(square)])
               ? behind
               : 0;
}

std::string moves_in_words(const Position& now, Square square) {
    const bool waits = now.at(square).side != now.turn();
    if (legal_moves(now).empty())
        return now.in_check() ? "The game has ended in checkmate." : "It is stalemate.";
    if (waits && now.in_check()) return fmt::format("{} must first answer the check.", name_of(now.turn()));
    const Position position = waits ? now.after_pass() : now;
    Squares steps = 0;
    Squares captures = 0;
    std::vector<std::string> ways;
    bool promotes = false;
    for (const Move move : legal_moves(position)) {
        if (move.from() != square) continue;
        promotes = move.promotes();
        if (const auto wing = position.castles(move)) {
            ways.push_back(fmt::format("castle {}", wing == Wing::kingside ? "kingside" : "queenside"));
        } else if (position.is_en_passant(move)) {
            ways.push_back("capture en passant on " + square_name(move.to()));
        } else {
            (position.at(move.to()) ? captures : steps) |= only(move.to());
        }
    }
    if (captures != 0) ways.insert(ways.begin(), "capture " + named(position, captures, "or"));
    if (steps != 0) ways.insert(ways.begin(), "move to " + named(position, steps, "or"));
    if (ways.empty())
        return position.in_check() ? "It has no move that ends the check." : "It has no move here.";
    std::string words =
        waits ? fmt::format("If it were {}'s move, it could ", name_of(position.turn())) : "It can ";
    for (const std::string& way : ways) words += (&way == ways.data() ? "" : ", or ") + way;
    return words + (promotes ? ", and be promoted." : ".");
}

}  // namespace

std::string piece_words(const Position& position, Square square) {
    const Piece piece = position.at(square);
    if (!piece) return "";
    std::string words =
        fmt::format("The {} {} on {}\n{}\n", base::lower(name_of(piece.side)), name_of(piece.kind),
                    square_name(square), moves_in_words(position, square));
    const auto tell = [&](const char* start, Squares squares, const char* otherwise) {
        words += squares == 0 ? otherwise : fmt::format("{} {}.", start, named(position, squares));
    };
    const Squares friends = position.of(piece.side);
    const Squares enemies = position.of(other(piece.side));
    const Squares reached = position.attacked_from(square);
    tell("It attacks", reached & enemies, "It attacks no piece.");
    tell(" It guards", reached & friends & ~position.of(king), "");

    const Squares attackers = position.attackers(square, position.occupied());
    words += '\n';
    if (piece.kind == king) {
        tell("It is in check from", attackers & enemies, "It is not in check.");
        return words;
    }
    tell("It is attacked by", attackers & enemies, "Nothing attacks it.");
    tell(" It is guarded by", attackers & friends, " Nothing guards it.");
    for (Squares rest = attackers & enemies; rest != 0;) {
        const Square attacker = take_first(rest);
        const Squares behind = shielded(position, square, attacker);
        if (behind == 0) continue;
        words += fmt::format("\nIt is pinned: if it left the line, {} would attack {}.{}",
                             piece_on(position, attacker), named(position, behind),
                             (behind & position.of(king)) != 0 ? " The rules forbid that." : "");
    }
    return words;
}

}  // namespace chess
