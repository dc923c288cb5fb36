#include <fmt/core.h>

#include <cmath>
#include <cstdio>
#include <thread>

#include "base/error.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/version.h"
#include "chess/cli/subcommands.h"
#include "chess/engine/levels.h"
#include "chess/rules/fen.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

constexpr int usual_hash = 16;
constexpr int most_hash = 1024;
constexpr std::size_t longest_line = 1'000'000;

void say(const std::string& line) {
    std::fputs((line + '\n').c_str(), stdout);
    std::fflush(stdout);
}

std::optional<std::string> read_input_line() {
    std::string line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() < longest_line) line += static_cast<char>(byte);
    }
    return line;
}

void remark(const std::string& text) {
    say("info string " + text);
}

// The keyword is taken too, but not returned.
std::string take_until(std::string_view& words, std::string_view keyword) {
    std::string text;
    for (auto word = base::take_word(words); !word.empty() && word != keyword; word = base::take_word(words))
        text += (text.empty() ? "" : " ") + std::string(word);
    return text;
}

// A number out of range counts as the nearest within it.
template <typename Number>
Number take_number(std::string_view& words, Number least, Number most) {
    const std::string_view word = base::take_word(words);
    const auto number = base::parse_number<double>(word);
    if (!number || std::isnan(*number)) throw base::Error(base::quoted(word) + " is not a number");
    return static_cast<Number>(std::clamp(*number, static_cast<double>(least), static_cast<double>(most)));
}

Game read_position(std::string_view words) {
    const std::string_view kind = base::take_word(words);
    const std::string fen = take_until(words, "moves");
    if (kind != "fen" && (kind != "startpos" || !fen.empty()))
        throw base::Error("a position is 'startpos' or 'fen' and a FEN, and then 'moves' and the moves");
    std::vector<std::string> dropped;
    Game game(kind == "fen" ? parse_fen(fen, &dropped) : Position());
    for (const std::string& right : dropped) remark(right);
    while (!words.empty()) game.play(parse_move(game.position(), base::take_word(words)));
    return game;
}

// What follows "go".
struct SearchOrder {
    Limits limits;
    TimeLeft clock;
    bool has_limit = false;
    bool has_clock = false;
    bool endless = false;

    void take_item(std::string_view& words, const Position& position) {
        constexpr Milliseconds huge = 1'000'000'000'000;
        const bool white_moves = position.turn() == white;
        const std::string_view word = base::take_word(words);
        if (word == "depth" || word == "mate") {
            const int plies = take_number(words, 1, max_search_depth);
            limits.depth = std::min(limits.depth, word == "mate" ? 2 * plies + 4 : plies);
            has_limit = true;
        } else if (word == "nodes") {
            limits.nodes = std::min(limits.nodes, take_number<std::uint64_t>(words, 1, huge));
            has_limit = true;
        } else if (word == "movetime") {
            limits.time = take_number<Milliseconds>(words, 1, huge);
            has_limit = true;
        } else if (word == (white_moves ? "wtime" : "btime")) {
            clock.time = take_number<Milliseconds>(words, 0, huge);
            has_clock = true;
        } else if (word == (white_moves ? "winc" : "binc")) {
            clock.increment = take_number<Milliseconds>(words, 0, huge);
        } else if (word == "movestogo") {
            clock.moves = take_number(words, 0, 1000);
        } else if (word == "infinite" || word == "ponder") {
            endless = true;
        } else if (const Move move = from_coordinates(position, word)) {  // after "searchmoves"
            limits.only_moves.push_back(move);
        }
    }
};

// A bad item is left out, because "go" must be answered.
SearchOrder read_order(std::string_view words, const Position& position, int level) {
    SearchOrder order{limits_of(level, base::fresh_seed()), {}};
    while (!words.empty()) {
        try {
            order.take_item(words, position);
        } catch (const base::Error& error) {
            remark(error.what());
        }
    }
    if (order.has_clock) {
        keep_within(order.limits, order.clock);
    } else if (!order.has_limit && !order.endless) {
        order.limits.time = level_of(level).time;
    }
    return order;
}

void report_pass(const SearchResult& found) {
    const auto mate = found.mate_in();
    std::string line = fmt::format("info depth {} score {} {} nodes {} nps {} time {} pv", found.depth,
                                   mate ? "mate" : "cp", mate.value_or(found.score), found.nodes,
                                   found.nodes * 1000 / std::max<Milliseconds>(1, found.time), found.time);
    for (const Move move : found.line) line += ' ' + coordinates(move);
    say(line);
}

class UciServer {
public:
    void run() {
        while (const auto line = read_input_line()) {
            const std::string text = base::decode_text(*line);
            try {
                // The protocol asks that unknown words be skipped.
                for (std::string_view words = base::trim(text); !words.empty();) {
                    const std::string_view command = base::take_word(words);
                    if (command == "quit") return stop();
                    if (obey(command, words)) break;
                }
            } catch (const base::Error& error) {
                remark(error.what());
            }
        }
        finish();
    }

private:
    bool obey(std::string_view command, std::string_view words) {
        if (command == "uci") {
            say(fmt::format("id name os2chess {}\nid author The Mined Game project", base::version()));
            say(fmt::format("option name Hash type spin default {} min 1 max {}", usual_hash, most_hash));
            say(fmt::format("option name Level type spin default {0} min 1 max {0}\nuciok", top_level));
        } else if (command == "isready") {
            say("readyok");
        } else if (command == "stop" || command == "ponderhit") {
            stop();
        } else if (command == "ucinewgame") {
            finish();
            table_.clear();
        } else if (command == "setoption") {
            finish();
            set_option(words);
        } else if (command == "position") {
            finish();
            game_.reset();  // If the new one is bad, no move is given for the old.
            game_ = read_position(words);
        } else if (command == "go") {
            finish();
            go(words);
        } else {
            return false;
        }
        return true;
    }

    void set_option(std::string_view words) {
        take_until(words, "name");
        const std::string name = base::lower(take_until(words, "value"));
        if (name == "hash") {
            resize_table(take_number(words, 1, most_hash));
        } else if (name == "level") {
            level_ = take_number(words, 1, top_level);
            table_.clear();
        } else {
            throw base::Error("there is no option " + base::quoted(name));
        }
    }

    void resize_table(int mebibytes) {
        try {
            table_ = SearchTable(mebibytes);
        } catch (const std::bad_alloc&) {
            throw base::Error(fmt::format("there is not enough memory for a Hash of {} MiB", mebibytes));
        }
    }

    void go(std::string_view words) {
        if (!game_) return say("bestmove 0000");
        const SearchOrder order = read_order(words, game_->position(), level_);
        endless_ = order.endless;
        stop_ = false;
        searcher_ = std::thread([this, limits = order.limits] {
            const Move best = search(*game_, limits, table_, stop_, report_pass).best();
            if (endless_) stop_.wait(false);
            say("bestmove " + (best ? coordinates(best) : "0000"));
        });
    }

    void stop() {
        stop_ = true;
        stop_.notify_all();
        if (searcher_.joinable()) searcher_.join();
    }

    // Lets a search with a limit run to it, so that a piped script gets all its answers.
    void finish() {
        if (endless_) stop();
        if (searcher_.joinable()) searcher_.join();
    }

    std::optional<Game> game_ = Game();
    int level_ = top_level;
    SearchTable table_{usual_hash};
    std::thread searcher_;
    std::atomic<bool> stop_ = false;
    bool endless_ = false;
};

}  // namespace

void serve_uci() {
    UciServer().run();
}

}  // namespace chess
