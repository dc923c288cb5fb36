#include "mined/formats/shared_board.h"

#include <fmt/core.h>
#include <nettle/sha1.h>

#include <span>

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "mined/formats/reading.h"
#include "mined/rules/field.h"

namespace mined {
namespace {

constexpr std::string_view bit_digits = "0123456789abcdefghijklmnopqrstuv";
constexpr std::string_view decimal_digits = bit_digits.substr(0, 10);
constexpr std::string_view letters_and_digits = "0123456789abcdefghijklmnopqrstuvwxyz";

// What a link's b=1, b=2 and b=3 stand for.
constexpr std::array<Size, 3> link_levels{{{9, 9}, {16, 16}, {30, 16}}};

std::string_view take_run(std::string_view& text, std::string_view signs) {
    const std::string_view run = text.substr(0, text.find_first_not_of(signs));
    text.remove_prefix(run.size());
    return run;
}

bool take_sign(std::string_view& text, char sign) {
    const bool found = text.starts_with(sign);
    if (found) text.remove_prefix(1);
    return found;
}

int decimal_in(std::string_view digits) {
    const auto number = base::parse_number<int>(digits);
    if (!number)
        throw base::Error(tr("{text} is not a size or a place on a board", {{"text", base::quoted(digits)}}));
    return *number;
}

// The bytes of a layout, from digits of so many bits. Bits that are missing are 0.
std::string layout_of_digits(std::string_view digits, int bits, int squares) {
    std::string bytes(static_cast<std::size_t>(squares + 7) / 8, '\0');
    for (int index = 0; index < base::count(digits) * bits; ++index) {
        const std::size_t value = bit_digits.find(base::nth(digits, index / bits));
        if (value >> bits != 0) {
            throw base::Error(
                tr("the mines are written with 0 to {last}, not {text}",
                   {{"last", std::string(1, base::nth(bit_digits, (1 << bits) - 1))},
                    {"text", base::quoted(digits.substr(static_cast<std::size_t>(index / bits)))}}));
        }
        if ((value >> (bits - 1 - index % bits) & 1) == 0) continue;
        if (index >= squares) throw base::Error(tr("it has a mine beyond the end of the board"));
        char& byte = base::nth(bytes, index / 8);
        byte = static_cast<char>(byte | 0x80 >> index % 8);
    }
    return bytes;
}

GameFile file_of_layout(const std::string& layout, Size size) {
    ByteReader bytes(layout);
    return {{read_layout(bytes, size.width, size.height)}};
}

// `name` ends in '='.
std::optional<std::string_view> link_parameter(std::string_view link, std::string_view name) {
    for (std::size_t at = link.find(name); at != std::string_view::npos; at = link.find(name, at + 1)) {
        std::string_view rest = link.substr(at + name.size());
        if (at == 0 || std::string_view("?#&;\"'(<").find(link[at - 1]) != std::string_view::npos)
            return take_run(rest, letters_and_digits);
    }
    return std::nullopt;
}

std::optional<GameFile> read_link(std::string_view link) {
    const auto level = link_parameter(link, "b=");
    const auto mines = link_parameter(link, "m=");
    if (!level || !mines) return std::nullopt;
    const std::size_t middle = level->size() / 2;
    if (middle == 0 && (*level < "1" || *level > "3"))
        throw base::Error(tr("the link's b is {text}, not 1, 2, 3 or a width and a height",
                             {{"text", base::quoted(*level)}}));
    const Size size =
        middle == 0
            ? base::nth(link_levels, decimal_in(*level) - 1)
            : checked_board(decimal_in(level->substr(0, middle)), decimal_in(level->substr(middle))).size();
    return file_of_layout(layout_of_digits(*mines, 5, size.squares()), size);
}

// Each half of a masked layout is hidden under digests of the other.
void unmask_half(std::span<char> half, std::string_view other) {
    std::array<std::uint8_t, SHA1_DIGEST_SIZE> digest{};
    for (std::size_t at = 0; at < half.size(); ++at) {
        if (at % digest.size() == 0) {
            const std::string seed = std::string(other) + std::to_string(at / digest.size());
            sha1_ctx context{};
            sha1_init(&context);
            sha1_update(&context, seed.size(), reinterpret_cast<const std::uint8_t*>(seed.data()));
            sha1_digest(&context, digest.size(), digest.data());
        }
        half[at] = static_cast<char>(half[at] ^ digest[at % digest.size()]);
    }
}

void unmask(std::string& layout, int squares) {
    const std::size_t middle = layout.size() / 2;
    unmask_half(std::span(layout).subspan(middle), layout.substr(0, middle));
    layout.back() = static_cast<char>(layout.back() & 0xFF << (8 - squares % 8) % 8);
    unmask_half(std::span(layout).first(middle), layout.substr(middle));
}

// `rest` follows the colon.
GameFile read_game_id(std::string_view rest, Size size) {
    std::optional<Square> start;
    if (std::string_view after = rest; !take_run(after, decimal_digits).empty() && after.starts_with(',')) {
        const int x = decimal_in(take_run(rest, decimal_digits));
        take_sign(rest, ',');
        start = {x, decimal_in(take_run(rest, decimal_digits))};
        take_sign(rest, ',');
    }
    const bool masked = take_sign(rest, 'm');
    if (!masked) take_sign(rest, 'u');
    const std::string_view digits = take_run(rest, letters_and_digits);
    if (const int due = (size.squares() + 3) / 4; base::count(digits) != due) {
        throw base::Error(tr_count(
            "a game ID of {width}x{height} has {count} digit for its mines, but this one has {digits}",
            "a game ID of {width}x{height} has {count} digits for its mines, but this one has {digits}", due,
            {{"width", size.width}, {"height", size.height}, {"digits", digits.size()}}));
    }
    std::string layout = layout_of_digits(digits, 4, base::count(digits) * 4);
    if (masked) unmask(layout, size.squares());
    GameFile file = file_of_layout(layout, size);
    if (!start) return file;
    Field field(file.replay.board);
    if (!field.apply({Move::Kind::uncover, *start}) || field.result() == Result::lost) {
        throw base::Error(
            tr(size.contains(*start)
                   ? tr_later("the game ID is damaged: its first square, [{x}, {y}], is a mine")
                   : tr_later("the game ID is damaged: its first square, [{x}, {y}], is off the board"),
               {{"x", start->x}, {"y", start->y}}));
    }
    file.position = field.position();
    return file;
}

// It may stand in brackets or quotes, or after the '#' of a link.
std::optional<GameFile> find_game_id(std::string_view word) {
    if (const std::size_t link_end = word.find(".html#"); link_end != std::string_view::npos)
        word.remove_prefix(link_end);
    word.remove_prefix(std::min(word.size(), word.find_first_of(decimal_digits)));
    const std::string_view width = take_run(word, decimal_digits);
    const std::string_view height = take_sign(word, 'x') ? take_run(word, decimal_digits) : "";
    take_run(word, letters_and_digits);
    if (height.empty() || word.size() < 2 || (word[0] != ':' && word[0] != '#')) return std::nullopt;
    if (word.starts_with(":r") || word.starts_with('#')) {
        throw base::Error(
            tr("this game ID is only a seed, which does not say where the mines are. Uncover a square in "
               "Mines, and then copy its ID from Game, Specific"));
    }
    return read_game_id(word.substr(1), checked_board(decimal_in(width), decimal_in(height)).size());
}

// In lower case, and with a link's %3a for ':' undone.
std::string plain_word(std::string_view word) {
    std::string plain;
    for (std::size_t at = 0; at < word.size(); ++at) {
        std::uint8_t sign = 0;
        const char* code = word.data() + at + 1;
        const bool coded = word[at] == '%' && at + 2 < word.size() &&
                           std::from_chars(code, code + 2, sign, 16).ptr == code + 2;
        plain += coded ? static_cast<char>(sign) : word[at];
        if (coded) at += 2;
    }
    return base::lower(plain);
}

}  // namespace

std::optional<GameFile> find_shared_board(std::string_view text) {
    for (text = text.substr(0, base::mebibyte); !text.empty();) {
        for (std::string_view line = base::take_line(text); !line.empty();) {
            const std::string word = plain_word(base::take_word(line));
            if (auto file = read_link(word)) return file;
            if (auto file = find_game_id(word)) return file;
        }
    }
    return std::nullopt;
}

std::string board_link(const Board& board) {
    const Size& size = board.size();
    const auto* level = std::ranges::find(link_levels, Size{size.width, size.height});
    const std::size_t digits = std::to_string(std::max(size.width, size.height)).size();
    std::string link = "https://llamasweeper.com/#/game/board-editor?b=";
    link += level != link_levels.end() ? std::to_string(level - link_levels.begin() + 1)
                                       : fmt::format("{0:0{2}}{1:0{2}}", size.width, size.height, digits);
    link += "&m=";
    for (int first = 0; first < size.squares(); first += 5) {
        int value = 0;
        for (int index = first; index < first + 5; ++index)
            value = 2 * value + int{index < size.squares() && board.is_mine(size.square(index))};
        link += base::nth(bit_digits, value);
    }
    return link;
}

}  // namespace mined
