#include "mined/records/saved_game.h"

#include <climits>

#include "base/text.h"
#include "mined/records/replay_bytes.h"

namespace mined {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

std::string to_hex(std::string_view bytes) {
    std::string hex;
    for (const char byte : bytes) {
        hex += hex_digits[static_cast<unsigned char>(byte) >> 4];
        hex += hex_digits[static_cast<unsigned char>(byte) & 15];
    }
    return hex;
}

std::string from_hex(std::string_view text) {
    const std::string hex = base::lower(base::trim(text));
    if (hex.size() % 2 != 0 || hex.find_first_not_of(hex_digits) != std::string::npos) {
        throw base::Error("the moves are not in hexadecimal");
    }
    std::string bytes;
    for (std::size_t place = 0; place < hex.size(); place += 2) {
        bytes += static_cast<char>(hex_digits.find(hex[place]) * 16 + hex_digits.find(hex[place + 1]));
    }
    return bytes;
}

}  // namespace

base::StoredFile::Writer saved_game_writer(const Session& session, base::Milliseconds now) {
    return [replay = session.replay(), size = session.size(), seed = session.seed(),
            time = session.elapsed(now), assisted = session.assisted()](tinyxml2::XMLPrinter& printer) {
        printer.OpenElement("game");
        printer.PushAttribute("size", to_text(size).c_str());
        printer.PushAttribute("seed", seed);
        printer.PushAttribute("time-ms", time);
        printer.PushAttribute("assisted", assisted ? "yes" : "no");
        printer.PushText(to_hex(encode_replay(replay)).c_str());
        printer.CloseElement();
    };
}

Session read_saved_game(const base::XmlElement& root) {
    const base::XmlElement& game = base::required_child(root, "game");
    const auto time = base::number_attribute(game, "time-ms", 0, LLONG_MAX / 2);
    const auto seed = base::parse_number<std::uint64_t>(base::required_attribute(game, "seed"));
    const std::string size_text = base::required_attribute(game, "size");
    try {
        if (!seed) throw base::Error("the seed is not a number");
        const Size size = parse_size(size_text);
        Replay replay = decode_replay(from_hex(base::text_of(game)));
        const Size laid = replay.board.size();
        const bool awaits_mines = laid == Size{size.width, size.height, 0} && size.mines < size.squares();
        if (laid != size && !awaits_mines) throw base::Error("the board is not of the stated size");
        Session session(std::move(replay), size, *seed, time);
        if (base::flag_attribute(game, "assisted")) session.mark_assisted();
        return session;
    } catch (const base::Error& error) {
        throw base::error_at(game, error.what());
    }
}

}  // namespace mined
