#include "chess/rules/notation.h"

#include <cctype>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/rules/illegal_moves.h"
#include "chess/rules/moves.h"

namespace chess {
namespace {

// What a written move says about itself.
struct MovePattern {
    Kind kind = pawn;  // no_kind stands for any
    Squares origins = all_squares;
    Square to = 0;
    Kind promotion = pawn;
};

// Keeps what tells moves apart. Figurines become letters, and so do the Cyrillic ones that look like ours.
std::string bare_move(std::string_view text) {
    constexpr std::u32string_view cyrillic = U"\u0430\u0441\u0435\u041E";
    std::string bare;
    if (text.ends_with(',') || text.ends_with('.')) text.remove_suffix(1);  // It stood in a sentence.
    if (text.find('p') != std::string_view::npos) {
        for (const std::string_view ending : {"e.p", "ep"}) {
            if (const std::size_t found = text.find(ending); found != 0) text = text.substr(0, found);
        }
    }
    while (!text.empty()) {
        if (const char byte = text.front(); (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'z')) {
            if (byte != 'x' && byte != 'X') bare += byte;
            text.remove_prefix(1);
            continue;
        }
        const char32_t character = base::take_character(text);
        if (character >= U'♔' && character <= U'♟') {
            bare += "KQRBNP"[(character - U'♔') % 6];
        } else if (const std::size_t twin = cyrillic.find(character); twin != std::u32string_view::npos) {
            bare += "aceO"[twin];
        } else if (std::u32string_view(U"\u0445×:-‑–—=/()+#!?").find(character) ==
                   std::u32string_view::npos) {
            bare += character < 0x80 ? static_cast<char>(character) : '~';
        }
    }
    return bare;
}

std::optional<MovePattern> castling_pattern(Side side, std::string_view bare) {
    if (bare.size() < 2 || bare.size() > 3 || bare.find_first_not_of("Oo0") != std::string_view::npos)
        return {};
    const Castling way = castling(side, bare.size() == 2 ? Wing::kingside : Wing::queenside);
    return MovePattern{king, only(way.king_from), way.king_to, pawn};
}

// These two are -1 for any other character.
int file_named(char letter) {
    return letter >= 'a' && letter <= 'h' ? letter - 'a' : letter >= 'A' && letter <= 'H' ? letter - 'A' : -1;
}
int rank_named(char digit) {
    return digit >= '1' && digit <= '8' ? digit - '1' : -1;
}

std::optional<MovePattern> move_pattern(std::string_view bare, bool starts_with_piece) {
    MovePattern pattern;
    if (starts_with_piece && !bare.empty()) {
        pattern.kind = kind_of(bare.front());
        if (pattern.kind == no_kind) return {};
        bare.remove_prefix(1);
    }
    if (!bare.empty() && bare.back() > '9' && kind_of(bare.back()) != no_kind) {
        pattern.promotion = kind_of(bare.back());
        bare.remove_suffix(1);
    }
    if (bare.size() < 2 || bare.size() > 4) return {};
    std::string_view origin = bare.substr(0, bare.size() - 2);
    const int file = file_named(bare[origin.size()]);
    const int rank = rank_named(bare.back());
    if (file < 0 || rank < 0) return {};
    pattern.to = square_at(file, rank);

    if (!starts_with_piece && origin.size() == 2) pattern.kind = no_kind;
    if (pattern.kind == pawn && origin.empty()) pattern.origins = file_squares(file);
    if (!origin.empty() && file_named(origin.front()) >= 0) {
        pattern.origins &= file_squares(file_named(origin.front()));
        origin.remove_prefix(1);
    }
    if (!origin.empty() && rank_named(origin.front()) >= 0) {
        pattern.origins &= rank_squares(rank_named(origin.front()));
        origin.remove_prefix(1);
    }
    return origin.empty() ? std::optional(pattern) : std::nullopt;
}

Squares candidates(const Position& position, const MovePattern& pattern) {
    return pattern.origins & position.of(position.turn()) &
           (pattern.kind == no_kind ? all_squares : position.of(pattern.kind));
}

MoveList matching_moves(const Position& position, const MovePattern& pattern) {
    MoveList found;
    for (const Move move : legal_moves(position, candidates(position, pattern), only(pattern.to))) {
        if (pattern.promotion == pawn || pattern.promotion == move.promotion()) found.add(move);
    }
    return found;
}

// Letter case decides between the bishop and the b-file, unless the writer used one case throughout.
std::optional<MovePattern> likeliest_pattern(const Position& position, const std::string& bare) {
    if (const auto castles = castling_pattern(position.turn(), bare)) return castles;
    const bool capital = !bare.empty() && std::isupper(static_cast<unsigned char>(bare.front())) != 0;
    const auto usual = move_pattern(bare, capital);
    if (!usual) return move_pattern(bare, !capital);
    if (bare.empty() || (bare.front() != 'b' && bare.front() != 'B')) return usual;
    const bool mixed_case = capital && bare.find_first_of("abcdefgh") != std::string::npos;
    if (mixed_case || !matching_moves(position, *usual).empty()) return usual;
    const auto unusual = move_pattern(bare, !capital);
    return unusual && !matching_moves(position, *unusual).empty() ? unusual : usual;
}

std::string why_nothing_matches(const Position& position, const MovePattern& pattern) {
    Squares origins = candidates(position, pattern);
    if (several(origins) && pattern.kind != pawn) origins &= attacks(pattern.kind, pattern.to, 0);
    if (several(origins) && pattern.kind == pawn) {
        const Squares behind = ahead(other(position.turn()), rank_squares(rank_of(pattern.to)));
        origins &= behind | ahead(other(position.turn()), behind);
    }
    if (origins == 0 || several(origins)) {
        constexpr const char* by_kind[] = {
            tr_later("No pawn can go to {square}."),       tr_later("No knight can go to {square}."),
            tr_later("No bishop can go to {square}."),     tr_later("No rook can go to {square}."),
            tr_later("No queen can go to {square}."),      tr_later("The king cannot go to {square}."),
            tr_later("No piece there can go to {square}.")};
        return tr(by_kind[pattern.kind], {{"square", square_name(pattern.to)}});
    }
    const std::string why = why_illegal(position, first(origins), pattern.to);
    return why.empty() ? tr("That promotion is not possible.") : why;
}

// As much of the starting square as tells the move from its rivals.
std::string origin_text(const Position& position, Move move) {
    const Kind kind = position.kind_at(move.from());
    const Squares others = position.of(position.turn(), kind) & ~only(move.from()) &
                           attacks(kind, move.to(), position.occupied());
    if (others == 0) return "";
    Squares rivals = 0;
    for (const Move rival : legal_moves(position, others, only(move.to()))) rivals |= only(rival.from());
    std::string name = square_name(move.from());
    if (rivals == 0) return "";
    if ((rivals & file_squares(file_of(move.from()))) == 0) return name.substr(0, 1);
    if ((rivals & rank_squares(rank_of(move.from()))) == 0) return name.substr(1);
    return name;
}

}  // namespace

std::string algebraic(const Position& position, Move move, const Position& next) {
    if (!move) return "--";
    const Kind kind = position.kind_at(move.from());
    const bool captures = position.captured_by(move) != no_kind;
    std::string text;
    if (const auto wing = position.castles(move)) {
        text = *wing == Wing::kingside ? "O-O" : "O-O-O";
    } else {
        if (kind != pawn) {
            text += letter_of(kind);
            text += origin_text(position, move);
        } else if (captures) {
            text += square_name(move.from()).front();
        }
        if (captures) text += 'x';
        text += square_name(move.to());
        if (move.promotes()) text += {'=', letter_of(move.promotion())};
    }
    if (next.in_check()) text += legal_moves(next).empty() ? '#' : '+';
    return text;
}

std::string move_number_text(const Position& position) {
    return std::to_string(position.move_number()) + (position.turn() == white ? "." : "...");
}

std::string coordinates(Move move) {
    std::string text = square_name(move.from()) + square_name(move.to());
    if (move.promotes()) text += letter_of(move.promotion());
    return base::lower(text);
}

Move from_coordinates(const Position& position, std::string_view text) {
    for (const Move move : legal_moves(position)) {
        if (coordinates(move) == text) return move;
    }
    return {};
}

Move parse_move(const Position& position, std::string_view text) {
    const std::string bare = text.size() <= 24 ? bare_move(text) : "";
    auto pattern = likeliest_pattern(position, bare);
    if (!pattern) throw base::Error(tr("{text} is not a move", {{"text", base::quoted(text)}}));
    if (!several(pattern->origins)) pattern->to = position.landing(first(pattern->origins), pattern->to);

    const MoveList found = matching_moves(position, *pattern);
    if (found.size() == 1) return found[0];
    if (found.empty())
        throw base::Error(
            tr("{text} is illegal. {reason}",
               {{"text", base::quoted(text)}, {"reason", why_nothing_matches(position, *pattern)}}));
    throw base::Error(tr("{text} is ambiguous: it may be {move} or {other_move}",
                         {{"text", base::quoted(text)},
                          {"move", algebraic(position, found[0])},
                          {"other_move", algebraic(position, found[1])}}));
}

}  // namespace chess
