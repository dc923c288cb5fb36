#include "mined/formats/rawvf.h"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "base/index.h"
#include "base/text.h"
#include "base/version.h"
#include "base/words.h"
#include "mined/formats/board_text.h"
#include "mined/formats/plain_events.h"
#include "mined/formats/reading.h"
#include "mined/rules/figures.h"

namespace mined {
namespace {

// In the order of Event::Kind.
constexpr std::array<std::string_view, 9> rawvf_event_names{"mv", "lc", "lr", "rc", "rr",
                                                            "mc", "mr", "sc", "mt"};

constexpr std::string_view our_rawvf_start = "RawVF_Version: Rev6.1\nProgram: Mined\n";

struct KeyAndValue {
    std::string key;  // in lower case; empty if the line has none
    std::string_view value;
};

KeyAndValue split_key(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) return {};
    return {base::lower(base::trim(line.substr(0, colon))), base::trim(line.substr(colon + 1))};
}

std::string_view take_word(std::string_view& text) {
    text = base::trim(text);
    const std::string_view word = text.substr(0, text.find_first_of(" \t("));
    text.remove_prefix(word.size());
    return word;
}

// "-1.25" is -1250. A comma may be the point.
std::optional<std::int64_t> parse_seconds(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative) text.remove_prefix(1);
    const std::size_t point = std::min(text.size(), text.find_first_of(".,"));
    const auto whole = base::parse_number<std::uint32_t>(text.substr(0, point));
    if (!whole) return std::nullopt;
    std::int64_t time = std::int64_t{*whole} * 1000;
    int weight = 100;
    for (const char digit : text.substr(std::min(text.size(), point + 1))) {
        if (digit < '0' || digit > '9') return std::nullopt;
        time += (digit - '0') * weight;
        weight /= 10;
    }
    return negative ? -time : time;
}

// A fraction of a pixel is rounded down, so that -0.5 stays off the board.
std::optional<std::int64_t> parse_pixel(std::string_view text) {
    if (text.ends_with(',')) text.remove_suffix(1);
    const auto thousandths = parse_seconds(text);
    if (!thousandths) return std::nullopt;
    return (*thousandths - (*thousandths < 0 ? 999 : 0)) / 1000;
}

class RawvfReader {
public:
    void read(std::string_view line) {
        if (part_ == Part::board && line.find_first_not_of("0*") == std::string_view::npos)
            return add_row(line);
        if (part_ == Part::board) end_board(line);
        const bool timed = (line[0] >= '0' && line[0] <= '9') || line[0] == '-';
        if (part_ == Part::events && timed) return read_event(line);
        if (replay_.events.empty()) read_key(split_key(line));
    }

    // Whether the line just read has an event that is earlier than the one before it.
    bool time_went_back() {
        const std::vector<Event>& events = replay_.events;
        return std::exchange(events_seen_, events.size()) < events.size() && events.size() > 1 &&
               events.back().time_ms < events[events.size() - 2].time_ms;
    }

    GameFile finish() {
        if (part_ == Part::header) throw base::Error(tr("the file is cut off, or has no 'Board:' line"));
        if (part_ == Part::board && (rows_.empty() || base::count(rows_) < height_)) throw cut_off_error();
        if (part_ == Part::board) end_board("");
        return std::move(file_);
    }

private:
    enum class Part { header, board, events };

    void read_key(const KeyAndValue& line) {
        const auto& [key, value] = line;
        if (key == "board" && part_ == Part::header) part_ = Part::board;
        if (value.empty()) return;
        const auto number = [&] {
            const auto parsed = base::parse_number<int>(line.value);
            if (!parsed)
                throw base::Error(tr("{key} is {text}, not a number",
                                     {{"key", std::string(line.key)}, {"text", base::quoted(line.value)}}));
            return *parsed;
        };
        const std::string word = base::lower(value);
        const bool on = word == "on" || word == "1" || word == "true" || word == "yes";
        if (key == "player") replay_.player = clean_name(value);
        if (key == "timestamp" || (key == "date" && file_.date == 0)) file_.date = date_in(value);
        if (key == "mode") read_mode(word);
        if (key == "width") width_ = number();
        if (key == "height") height_ = number();
        if (width_ > max_side || height_ > max_side) throw too_large_error();
        if (key == "squaresize") replay_.square_size = checked_square_size(number());
        if (key == "marks" || key == "questionmarks") replay_.question_marks = on;
        if (key == "level" && word == "marathon") throw other_rules("Level: Marathon");
        if (key == "superclick" && on) throw other_rules("SuperClick: On");
    }

    // As in "Cheat (hinted)" and "Classic NG".
    void read_mode(std::string mode) {
        std::ranges::replace_if(
            mode, [](char sign) { return sign < 'a' || sign > 'z'; }, ' ');
        for (const std::string_view word : base::split(mode, ' ')) {
            if (word == "cheat" || word == "upk") file_.assisted = true;
            if (word == "ng") replay_.mode.first_square = FirstSquare::no_guess;
        }
    }

    static base::Error other_rules(const std::string& setting) {
        return base::Error(tr("'{setting}' has other rules, and cannot be played", {{"setting", setting}}));
    }

    void add_row(std::string_view row) {
        if (row.size() > max_side || rows_.size() == max_side) throw too_large_error();
        if (width_ == 0) width_ = base::count(row);
        if (base::count(row) != width_) {
            throw base::Error(row_length_text(base::count(row), width_));
        }
        rows_.push_back(row);
    }

    void end_board(std::string_view next_line) {
        if (rows_.empty() || next_line.find_first_of(": \t") == std::string_view::npos) {
            if (!next_line.empty())
                throw base::Error(
                    tr("{text} is not a row of '0' and '*'", {{"text", base::quoted(next_line)}}));
        }
        if (height_ != 0 && height_ != base::count(rows_)) {
            throw base::Error(tr_count("the board has {count} row, but its height is {height}",
                                       "the board has {count} rows, but its height is {height}",
                                       base::count(rows_), {{"height", height_}}));
        }
        replay_.board = board_of_rows(rows_);
        part_ = Part::events;
    }

    void read_event(std::string_view line) {
        const auto damaged = [&] {
            return base::Error(tr("the event {text} is cut off or damaged", {{"text", base::quoted(line)}}));
        };
        std::string_view rest = line;
        const auto time = parse_seconds(take_word(rest));
        const std::string name = base::lower(take_word(rest));
        if (time && name.size() < 2 && rest.empty()) throw damaged();
        const auto* known = std::find(rawvf_event_names.begin(), rawvf_event_names.end(), name);
        if (known == rawvf_event_names.end()) return;
        if (!time) throw damaged();
        const auto kind = static_cast<Event::Kind>(known - rawvf_event_names.begin());
        if (kind == Event::Kind::toggle_marks) return add_event(replay_, kind, *time, 0, 0);

        const std::size_t open = rest.find('(');
        const std::size_t close = rest.find(')', open);
        if (close == std::string_view::npos) throw damaged();
        rest = rest.substr(open + 1, close - open - 1);
        const auto x = parse_pixel(take_word(rest));
        const auto y = parse_pixel(take_word(rest));
        if (!x || !y) throw damaged();
        add_event(replay_, kind, *time, *x, *y);
    }

    Part part_ = Part::header;
    int width_ = 0;  // 0 until known
    int height_ = 0;
    std::vector<std::string_view> rows_;
    GameFile file_;
    Replay& replay_ = file_.replay;
    std::size_t events_seen_ = 0;
};

std::string rawvf_seconds(std::int64_t time) {
    return fmt::format("{}{}.{:03}", time < 0 ? "-" : "", std::abs(time) / 1000, std::abs(time) % 1000);
}

const char* rawvf_level(Size size) {
    constexpr std::array names{"Beginner", "Intermediate", "Expert", "Custom"};
    return names.at(
        static_cast<std::size_t>(std::ranges::find(standard_sizes, size) - standard_sizes.begin()));
}

std::string rawvf_header(const Replay& replay, const Figures& figures, bool assisted, std::int64_t date) {
    const Size& size = figures.size;
    const std::string player = clean_name(replay.player);
    std::string text = fmt::format("{}Version: {}\n", our_rawvf_start, base::version());
    if (!player.empty()) text += "Player: " + player + "\n";
    if (date != 0) text += fmt::format("Timestamp: {}\n", date);
    text += fmt::format("Level: {}\nWidth: {}\nHeight: {}\nMines: {}\nMarks: {}\nSquareSize: {}\n",
                        rawvf_level(size), size.width, size.height, size.mines,
                        replay.question_marks ? "On" : "Off", replay.square_size);
    const char* fair_mode = replay.mode.first_square == FirstSquare::no_guess ? "Classic NG" : "Classic";
    text += fmt::format("Time: {}\nBBBV: {}\nMode: {}\nBoard:\n", rawvf_seconds(figures.time_ms),
                        figures.bbbv, assisted ? "Cheat" : fair_mode);
    text += board_text(replay.board, '0');
    return text + "Events:\n";
}

}  // namespace

bool is_rawvf(std::string_view text) {
    constexpr int most_header_lines = 1000;
    for (int seen = 0; seen < most_header_lines && !text.empty(); ++seen) {
        const auto [key, value] = split_key(base::take_line(text));
        if ((key == "board" && value.empty()) || key == "rawvf_version" || key == "mines") return true;
    }
    return false;
}

bool is_our_rawvf(std::string_view bytes) {
    return bytes.starts_with(our_rawvf_start);
}

GameFile read_rawvf(std::string_view text) {
    RawvfReader reader;
    std::string warning;
    for (int number = 1; !text.empty(); ++number) {
        try {
            if (const std::string_view line = base::take_line(text); !line.empty()) reader.read(line);
            if (reader.time_went_back() && warning.empty())
                warning = base::error_on_line(number, time_back_warning()).what();
        } catch (const base::Error& error) {
            throw base::error_on_line(number, error.what());
        }
    }
    GameFile file = reader.finish();
    file.warning = warning;
    return file;
}

std::string rawvf_text(const Replay& replay, bool assisted, std::int64_t date) {
    const Replay plain = with_plain_events(replay);
    const Game game = play(plain);
    std::string text = rawvf_header(plain, figures_of(game), assisted, date);
    for (const Event& event : plain.events) {
        text += fmt::format("{} {}", rawvf_seconds(event.time_ms - game.start_ms().value_or(0)),
                            rawvf_event_names[static_cast<std::size_t>(event.kind)]);
        if (event.kind != Event::Kind::toggle_marks) {
            const auto from_one = [&](int pixel) {
                return pixel < 0 ? 0 : std::int64_t{pixel} / plain.square_size + 1;
            };
            text += fmt::format(" {} {} ({} {})", from_one(event.x), from_one(event.y), event.x, event.y);
        }
        text += '\n';
    }
    return text;
}

}  // namespace mined
