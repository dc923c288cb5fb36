#include "chess/rules/piece_words.h"

#include <algorithm>

#include "base/sentences.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/rules/moves.h"
#include "chess/rules/names.h"

namespace chess {
namespace {

void add_sentence(std::string& text, const std::string& sentence) {
    text = base::sentences({text, sentence});
}

// "the pawn on e5", or for an empty square "e3".
std::vector<std::string> names_on(const Position& position, Squares squares, Case form) {
    std::vector<std::string> names;
    while (squares != 0) {
        const Square square = take_first(squares);
        names.push_back(position.at(square) ? piece_on(position, square, form) : square_name(square));
    }
    return names;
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

// The pawn that can be captured en passant now, if there is one.
Squares en_passant_victim(const Position& position) {
    return position.en_passant_pawns() == 0 ? 0 : only(position.passed_square() - forward(position.turn()));
}

std::string pieces_on(Kind kind, const std::vector<std::string>& squares) {
    const base::Fillings list = {{"squares", base::listed(squares)}};
    const auto number = std::ssize(squares);
    switch (kind) {
        case pawn: return tr_count("Pawn on {squares}.", "Pawns on {squares}.", number, list);
        case knight: return tr_count("Knight on {squares}.", "Knights on {squares}.", number, list);
        case bishop: return tr_count("Bishop on {squares}.", "Bishops on {squares}.", number, list);
        case rook: return tr_count("Rook on {squares}.", "Rooks on {squares}.", number, list);
        case queen: return tr_count("Queen on {squares}.", "Queens on {squares}.", number, list);
        default: return tr("King on {squares}.", list);
    }
}

}  // namespace

std::string moves_in_words(const Position& now, Square square) {
    const bool waits = now.at(square).side != now.turn();
    if (legal_moves(now).empty())
        return now.in_check() ? tr("The game has ended in checkmate.")
                              : tr("The game has ended in stalemate.");
    if (waits && now.in_check())
        return now.turn() == white ? tr("White must first get out of check.")
                                   : tr("Black must first get out of check.");
    const Position position = waits ? now.after_pass() : now;
    Squares steps = 0;
    Squares captures = 0;
    std::string special;
    bool promotes = false;
    for (const Move move : legal_moves(position, only(square))) {
        promotes = move.promotes();
        if (const auto wing = position.castles(move)) {
            add_sentence(special, wing == Wing::kingside ? tr("It can castle kingside.")
                                                         : tr("It can castle queenside."));
        } else if (position.is_en_passant(move)) {
            add_sentence(special,
                         tr("It can capture en passant on {square}.", {{"square", square_name(move.to())}}));
        } else if (position.at(move.to())) {
            captures |= only(move.to());
        } else {
            steps |= only(move.to());
        }
    }
    if ((steps | captures) == 0 && special.empty())
        return position.in_check() ? tr("It has no move that ends the check.") : tr("It cannot move now.");
    const auto any_of = [&](Squares squares) {
        return base::listed_or(names_on(position, squares, Case::object));
    };
    std::string words;
    if (waits)
        words =
            position.turn() == white ? tr("Suppose it is White's move.") : tr("Suppose it is Black's move.");
    // Translators: Here and in the texts around it, "It" is a chess piece of any kind. If your pronoun would
    // depend on the kind, write "The piece".
    if (steps != 0) add_sentence(words, tr("It can move to {squares}.", {{"squares", any_of(steps)}}));
    if (captures != 0) add_sentence(words, tr("It can capture {object}.", {{"object", any_of(captures)}}));
    add_sentence(words, special);
    if (promotes) add_sentence(words, tr("It will then be promoted."));
    return words;
}

std::string move_words(const Position& position, Move move) {
    const bool is_white = position.turn() == white;
    if (!move) return is_white ? tr("White passes.") : tr("Black passes.");
    if (const auto wing = position.castles(move)) {
        if (wing == Wing::kingside)
            return is_white ? tr("White castles kingside.") : tr("Black castles kingside.");
        return is_white ? tr("White castles queenside.") : tr("Black castles queenside.");
    }
    const Kind taken = position.captured_by(move);
    const base::Fillings facts = {{"piece", piece_name(position.at(move.from()))},
                                  {"from", square_name(move.from())},
                                  {"to", square_name(move.to())},
                                  {"object", taken == no_kind ? "" : the_piece(taken, Case::object)}};
    // Translators: {piece} is a name such as "White knight".
    if (position.is_en_passant(move)) return tr("{piece} from {from} captures en passant on {to}.", facts);
    std::string words = taken == no_kind ? tr("{piece} from {from} to {to}.", facts)
                                         : tr("{piece} from {from} captures {object} on {to}.", facts);
    if (move.promotes())
        add_sentence(words,
                     tr("Promoted: {piece}.", {{"piece", piece_name({position.turn(), move.promotion()})}}));
    return words;
}

std::string army_words(const Position& position, Side side) {
    std::string words = side_name(side) + ':';
    for (const Kind kind : {king, queen, rook, bishop, knight, pawn}) {
        std::vector<std::string> names;
        for (Squares rest = position.of(side, kind); rest != 0;)
            names.push_back(square_name(take_first(rest)));
        std::ranges::sort(names);
        if (!names.empty()) add_sentence(words, pieces_on(kind, names));
    }
    return words;
}

std::string piece_heading(const Position& position, Square square) {
    // Translators: A heading, as in "White knight on f3".
    return tr_in("heading", "{piece} on {square}",
                 {{"piece", piece_name(position.at(square))}, {"square", square_name(square)}});
}

std::string piece_words(const Position& position, Square square) {
    const Piece piece = position.at(square);
    if (!piece) return "";
    const auto subject = [&](Squares squares) {
        return base::Filling("subject", base::listed(names_on(position, squares, Case::subject)));
    };
    const auto object = [&](Squares squares) {
        return base::Filling("object", base::listed(names_on(position, squares, Case::object)));
    };
    const Squares friends = position.of(piece.side);
    const Squares enemies = position.of(other(piece.side));
    Squares targets = position.attacked_from(square) & enemies;
    if (contains(position.en_passant_pawns(), square)) targets |= en_passant_victim(position);
    const Squares guarded = position.attacked_from(square) & friends & ~position.of(king);
    Squares attackers = position.attackers(square, position.occupied()) & enemies;
    if (contains(en_passant_victim(position), square)) attackers |= position.en_passant_pawns();
    const Squares guards = position.attackers(square, position.occupied()) & friends;

    std::string words = piece_heading(position, square) + '\n' + moves_in_words(position, square) + '\n';
    words += targets == 0 ? tr("It attacks no piece.") : tr("It attacks {object}.", {object(targets)});
    if (guarded != 0) add_sentence(words, tr("It protects {object}.", {object(guarded)}));
    words += '\n';
    // The plural forms are for languages whose verb agrees with the subject.
    if (piece.kind == king) {
        if (attackers == 0) return words + tr("It is not in check.");
        return words + tr_count("It is in check from {subject}.", "It is in check from {subject}.",
                                count(attackers), {subject(attackers)});
    }
    words += attackers == 0 ? tr("Nothing attacks it.")
                            : tr_count("It is attacked by {subject}.", "It is attacked by {subject}.",
                                       count(attackers), {subject(attackers)});
    add_sentence(words, guards == 0
                            ? tr("Nothing protects it.")
                            : tr_count("It is protected by {subject}.", "It is protected by {subject}.",
                                       count(guards), {subject(guards)}));
    for (Squares rest = attackers; rest != 0;) {
        const Square attacker = take_first(rest);
        const Squares behind = shielded(position, square, attacker);
        if (behind == 0) continue;
        words += '\n' + tr("It is pinned: if it moved out of the way, {subject} would attack {object}.",
                           {subject(only(attacker)), object(behind)});
        if ((behind & position.of(king)) != 0) add_sentence(words, tr("The rules do not allow that."));
    }
    return words;
}

}  // namespace chess
