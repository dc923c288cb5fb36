#include "chess/rules/fen.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"
#include "base/words.h"

namespace chess {
namespace {

constexpr std::string_view castling_letters = "KQkq";
constexpr Square castling_corners[] = {7, 0, 63, 56};

// Web pages and word processors put in dashes and no-break spaces.
std::string without_typography(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t character = base::take_character(text);
        const bool is_dash = std::u32string_view(U"‑–—−").find(character) != std::u32string_view::npos;
        base::append_character(plain, is_dash ? U'-' : character == U'\u00A0' ? U' ' : character);
    }
    return plain;
}

std::vector<std::string_view> fen_fields(std::string_view text) {
    std::vector<std::string_view> fields;
    for (text = base::trim(text); !text.empty();) fields.push_back(base::take_word(text));
    return fields;
}

void read_placement(Setup& setup, std::string_view text) {
    const auto ranks = base::split(text, '/');
    if (ranks.size() != 8)
        throw base::Error(
            tr_count("it has {count} rank, not 8", "it has {count} ranks, not 8", base::count(ranks)));
    for (int rank = 7; rank >= 0; --rank) {
        int file = 0;
        for (std::string_view rest = ranks[7 - rank]; !rest.empty(); rest.remove_prefix(1)) {
            const char letter = rest.front();
            if (letter >= '1' && letter <= '9') {
                file += letter - '0';
                continue;
            }
            if (kind_of(letter) == no_kind) {
                std::string shown;
                base::append_character(shown, base::take_character(rest));
                throw base::Error(tr("{text} on rank {rank} is not a piece",
                                     {{"text", base::quoted(shown)}, {"rank", rank + 1}}));
            }
            if (file < 8) setup.pieces[square_at(file, rank)] = piece_of(letter);
            ++file;
        }
        if (file != 8)
            throw base::Error(tr_count("rank {rank} has {count} square, not 8",
                                       "rank {rank} has {count} squares, not 8", file, {{"rank", rank + 1}}));
    }
}

Squares read_castling(std::string_view text) {
    Squares rooks = 0;
    if (text == "-") return rooks;
    for (const char letter : text) {
        // Some programs name the rook's file.
        const std::size_t found =
            std::min(castling_letters.find(letter), std::string_view("HAha").find(letter));
        if (std::string_view("BCDEFGbcdefg").find(letter) != std::string_view::npos)
            throw base::Error(tr("the castling rights are {text}, which only Chess960 has",
                                 {{"text", base::quoted(text)}}));
        if (found == std::string_view::npos || contains(rooks, castling_corners[found]))
            throw base::Error(tr("the castling rights are {text}, not '-' or some of KQkq",
                                 {{"text", base::quoted(text)}}));
        rooks |= only(castling_corners[found]);
    }
    return rooks;
}

int read_counter(std::string_view text, const char* complaint) {
    const int value = base::parse_number<int>(text).value_or(-1);
    if (value < 0 || value > 99'999) throw base::Error(tr(complaint, {{"text", base::quoted(text)}}));
    return value;
}

std::string placement_text(const Setup& setup) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            if (const Piece piece = setup.pieces[square_at(file, rank)]) {
                text += letter_of(piece);
            } else if (file > 0 && std::isdigit(text.back()) != 0) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        if (rank > 0) text += '/';
    }
    return text;
}

void drop_contradicted_rights(Setup& setup, std::vector<std::string>& dropped) {
    if ((setup.castling_rooks & ~setup.rooks_at_home()) != 0)
        dropped.push_back(tr("castling rights were dropped, because their king or rook has moved"));
    setup.castling_rooks &= setup.rooks_at_home();
    if (setup.explains_passed_square()) return;
    dropped.push_back(tr("the en passant square was dropped, because no pawn has just crossed it"));
    setup.passed_square.reset();
}

}  // namespace

Setup parse_setup(std::string_view text) {
    if (text.size() > 1000) throw base::Error(tr("it is far too long"));
    const std::string plain = without_typography(text);
    const auto fields = fen_fields(plain);
    if (fields.empty()) throw base::Error(tr("it is empty"));
    Setup setup;
    read_placement(setup, fields[0]);
    if (fields.size() < 2) throw base::Error(tr("it does not say whose move it is"));
    if (fields.size() > 6)
        throw base::Error(
            tr_count("it has {count} field, not 6", "it has {count} fields, not 6", base::count(fields)));

    const std::string turn = base::lower(fields[1]);
    if (turn != "w" && turn != "b")
        throw base::Error(
            tr("the side to move is {text}, not 'w' or 'b'", {{"text", base::quoted(fields[1])}}));
    setup.turn = turn == "w" ? white : black;
    if (fields.size() > 2) setup.castling_rooks = read_castling(fields[2]);
    if (fields.size() > 3 && fields[3] != "-") {
        setup.passed_square = parse_square(base::lower(fields[3]));
        if (!setup.passed_square)
            throw base::Error(tr("the en passant field is {text}, not '-' or a square",
                                 {{"text", base::quoted(fields[3])}}));
    }
    if (fields.size() > 4)
        setup.quiet_plies =
            read_counter(fields[4], tr_later("the halfmove clock is {text}, not a number from 0 to 99999"));
    if (fields.size() > 5)
        setup.move_number = std::max(
            1, read_counter(fields[5], tr_later("the move number is {text}, not a number from 0 to 99999")));
    return setup;
}

Position parse_fen(std::string_view text, std::vector<std::string>* dropped) {
    try {
        Setup setup = parse_setup(text);
        if (dropped != nullptr) drop_contradicted_rights(setup, *dropped);
        return Position(setup);
    } catch (const base::Error& error) {
        throw base::Error(tr("impossible FEN: {cause}", {{"cause", error.what()}}));
    }
}

std::string fen_text(const Setup& setup) {
    std::string rights;
    for (std::size_t index = 0; index < castling_letters.size(); ++index) {
        if (contains(setup.castling_rooks, castling_corners[index])) rights += castling_letters[index];
    }
    return fmt::format("{} {} {} {} {} {}", placement_text(setup), setup.turn == white ? 'w' : 'b',
                       rights.empty() ? "-" : rights,
                       setup.passed_square ? square_name(*setup.passed_square) : "-", setup.quiet_plies,
                       setup.move_number);
}

}  // namespace chess
