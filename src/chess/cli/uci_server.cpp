#include "chess/cli/uci_server.h"

#include <fmt/core.h>

#include <cstdio>
#include <thread>

#include "base/error.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/version.h"
#include "chess/engine/levels.h"
#include "chess/rules/fen.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

constexpr int usual_hash = 16;
constexpr int most_hash = 1024;

void say(const std::string& line) {
    std::fputs((line + '\n').c_str(), stdout);
    std::fflush(stdout);
}

std::optional<std::string> read_input_line() {
    std::string line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() < 1'000'000) line += static_cast<char>(byte);
    }
    return line;
}

class Words {
public:
    explicit Words(std::string_view line) : rest_(base::trim(line)) {}

    bool empty() const { return rest_.empty(); }
    std::string_view take() {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t"));
        rest_ = base::trim(rest_.substr(word.size()));
        return word;
    }
    // The keyword is taken too, but not returned.
    std::string take_until(std::string_view keyword) {
        std::string text;
        for (std::string_view word = take(); !word.empty() && word != keyword; word = take())
            text += (text.empty() ? "" : " ") + std::string(word);
        return text;
    }
    std::int64_t take_number(std::int64_t least, std::int64_t most) {
        return std::clamp(base::parse_number<std::int64_t>(take()).value_or(least), least, most);
    }

private:
    std::string_view rest_;
};

void report_pass(const Finding& found) {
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
            // The protocol asks that unknown words be skipped.
            for (Words words(text); !words.empty();) {
                const std::string_view command = words.take();
                if (command == "quit") return stop();
                if (obey(command, words)) break;
            }
        }
        finish();
    }

private:
    bool obey(std::string_view command, Words& words) {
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
            table_ = SearchTable(hash_);
        } else if (command == "setoption") {
            finish();
            set_option(words);
        } else if (command == "position") {
            finish();
            set_position(words);
        } else if (command == "go") {
            finish();
            go(words);
        } else {
            return false;
        }
        return true;
    }

    void set_option(Words& words) {
        words.take_until("name");
        const std::string name = base::lower(words.take_until("value"));
        if (name == "hash") {
            hash_ = static_cast<int>(words.take_number(1, most_hash));
        } else if (name == "level") {
            level_ = static_cast<int>(words.take_number(1, top_level));
        } else {
            return say("info string there is no option " + base::quoted(name));
        }
        table_ = SearchTable(hash_);
    }

    // After a bad position there is none, so that no move is given for the wrong one.
    void set_position(Words& words) {
        try {
            const bool has_fen = words.take() == "fen";
            const std::string fen = words.take_until("moves");
            game_ = Game(has_fen ? parse_fen(fen) : Position());
            while (!words.empty()) game_->play(parse_move(game_->position(), words.take()));
        } catch (const base::Error& error) {
            game_.reset();
            say(std::string("info string ") + error.what());
        }
    }

    Limits read_limits(Words& words, const Position& position) {
        constexpr std::int64_t huge = 1'000'000'000'000;
        const bool white_moves = position.turn() == white;
        Limits limits = limits_of(level_, base::fresh_seed());
        TimeLeft left{-1};
        bool limited = false;
        endless_ = false;
        while (!words.empty()) {
            const std::string_view word = words.take();
            limited = limited || word == "depth" || word == "mate" || word == "nodes" || word == "movetime";
            if (word == "depth" || word == "mate") {
                const int plies = static_cast<int>(words.take_number(1, max_search_depth));
                limits.depth = std::min(limits.depth, word == "mate" ? 2 * plies + 4 : plies);
            } else if (word == "nodes") {
                limits.nodes = std::min<std::uint64_t>(limits.nodes, words.take_number(1, huge));
            } else if (word == "movetime") {
                limits.time = words.take_number(1, huge);
            } else if (word == (white_moves ? "wtime" : "btime")) {
                left.time = words.take_number(0, huge);
            } else if (word == (white_moves ? "winc" : "binc")) {
                left.increment = words.take_number(0, huge);
            } else if (word == "movestogo") {
                left.moves = static_cast<int>(words.take_number(0, 1000));
            } else if (word == "infinite" || word == "ponder") {
                endless_ = true;
            } else {  // The moves after "searchmoves".
                for (const Move move : legal_moves(position)) {
                    if (coordinates(move) == word) limits.only_moves.push_back(move);
                }
            }
        }
        if (left.time >= 0) keep_within(limits, left);
        if (left.time < 0 && !limited && !endless_) limits.time = level_of(level_).time;
        return limits;
    }

    void go(Words& words) {
        if (!game_) return say("bestmove 0000");
        stop_ = false;
        searcher_ = std::thread([this, limits = read_limits(words, game_->position())] {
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
    int hash_ = usual_hash;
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
