#include "mined/records/saved_game.h"

#include <fmt/core.h>

#include <climits>

#include "base/text.h"
#include "mined/records/replay_bytes.h"

namespace mined {
namespace {

std::string from_hex(std::string_view hex) {
    std::string bytes;
    for (; !hex.empty(); hex.remove_prefix(2)) {
        std::uint8_t byte = 0;
        if (hex.size() < 2 || std::from_chars(hex.data(), hex.data() + 2, byte, 16).ptr != hex.data() + 2)
            throw base::Error("the moves are not in hexadecimal");
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

}  // namespace

void write_saved_game(tinyxml2::XMLPrinter& printer, const SavedGame& saved) {
    printer.OpenElement("game");
    printer.PushAttribute("size", to_text(saved.size).c_str());
    printer.PushAttribute("seed", saved.seed);
    printer.PushAttribute("time-ms", saved.time_ms);
    printer.PushAttribute("assisted", saved.assisted ? "yes" : "no");
    std::string hex;
    for (const char byte : encode_replay(saved.replay))
        hex += fmt::format("{:02x}", static_cast<std::uint8_t>(byte));
    printer.PushText(hex.c_str());
    printer.CloseElement();
}

SavedGame read_saved_game(const base::XmlElement& root) {
    const base::XmlElement& game = base::required_child(root, "game");
    const auto time = base::number_attribute(game, "time-ms", 0, LLONG_MAX / 2);
    const auto seed = base::parse_number<std::uint64_t>(base::required_attribute(game, "seed"));
    const std::string size_text = base::required_attribute(game, "size");
    try {
        if (!seed) throw base::Error("the seed is not a number");
        const Size size = parse_size(size_text);
        Replay replay = decode_replay(from_hex(base::trim(base::text_of(game))));
        const Size laid = replay.board.size();
        const bool awaits_mines = laid == Size{size.width, size.height, 0} && size.mines < size.squares();
        if (laid != size && !awaits_mines) throw base::Error("the board is not of the stated size");
        return {std::move(replay), size, *seed, time, base::flag_attribute(game, "assisted")};
    } catch (const base::Error& error) {
        throw base::error_at(game, error.what());
    }
}

}  // namespace mined
