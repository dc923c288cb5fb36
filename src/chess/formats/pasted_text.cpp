#include "chess/formats/pasted_text.h"

#include <algorithm>
#include <cctype>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/rules/fen.h"

namespace chess {
namespace {

bool is_web_address(std::string_view text) {
    const std::string word = base::lower(base::take_word(text).substr(0, 200));
    if (word.starts_with("http://") || word.starts_with("https://") || word.starts_with("www.")) return true;
    const std::string host = word.substr(0, word.find('/'));
    return text.empty() && (host.ends_with(".com") || host.ends_with(".org") || host.ends_with(".net"));
}

// From its ranks on, without the label and the quotes that people put around it. It is "" if the line has
// none.
std::string_view fen_in(std::string_view line) {
    for (const std::string_view label : {"position", "[fen]", "fen", "epd", ":", "=", "\"", "'", "`"}) {
        if (base::lower(line.substr(0, label.size())) == label) line = base::trim(line.substr(label.size()));
    }
    const std::string_view ranks = line.substr(0, line.find_first_of(" \t\n"));
    if (std::count(ranks.begin(), ranks.end(), '/') < 3 ||
        ranks.find_first_of("[{.") != std::string_view::npos)
        return "";
    if (line.size() > 6 && base::lower(line.substr(line.size() - 6)) == "[/fen]") line.remove_suffix(6);
    return line.substr(0, line.find_last_not_of("\"'`") + 1);
}

// What follows the code in EPD's operations, as in `bm Nf3; id "one";`.
std::string operand(std::string_view operations, std::string_view code, std::string_view otherwise) {
    for (std::string_view operation : base::split(operations, ';')) {
        operation = base::trim(operation);
        if (base::take_word(operation) == code) return std::string(operation);
    }
    return std::string(otherwise);
}

// Moves may follow the position, or EPD's operations, which become a comment.
std::string pgn_of_position(std::string_view line, bool check) {
    std::string fen;
    int fields = 0;
    for (std::string_view rest = line; !rest.empty() && fields < 6; line = rest, ++fields) {
        const std::string_view field = base::take_word(rest);
        if (fields >= 4 && field.find_first_not_of("-0123456789;") != std::string_view::npos) break;
        fen += std::string(field.substr(0, field.find(';'))) + ' ';
    }
    const bool has_moves =
        line.starts_with("moves ") || (!line.empty() && std::isdigit(line.front() & 0x7F) != 0);
    if (fields == 4) fen += operand(line, "hmvc", "0") + ' ' + operand(line, "fmvn", "1");
    if (Warnings later; check) parse_fen(fen, &later);

    std::string pgn = "[Event " + operand(line, "id", "\"?\"") + "]\n[FEN \"" + fen + "\"]\n";
    if (line.starts_with("moves ")) base::take_word(line);
    return pgn + (has_moves || line.empty() ? "" : ";") + std::string(line) + '\n';
}

}  // namespace

PgnFile pasted_games(const std::string& name, const std::string& text) {
    std::string clean(base::trim(base::decode_text(text)));
    if (is_web_address(clean))
        throw base::FileError(name, tr("it holds a web address, and Chess does not go online. Copy the "
                                       "game's PGN or FEN from that page"));
    if (std::string_view rest = fen_in(clean); !rest.empty()) {
        std::string pgn;
        while (!rest.empty()) {
            const std::string_view line = base::take_line(rest);
            const std::string_view fen = fen_in(line);
            pgn += fen.empty() ? std::string(line) + '\n'
                               : base::naming_file(name, [&] { return pgn_of_position(fen, pgn.empty()); });
        }
        clean = std::move(pgn);
    }
    PgnFile games(name, std::move(clean));
    games.require_games();
    return games;
}

}  // namespace chess
