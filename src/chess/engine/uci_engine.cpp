#include <fmt/core.h>
#include <unistd.h>

#include <utility>

#include "base/child_program.h"
#include "base/error.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/engine/engine.h"
#include "chess/rules/fen.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

std::string position_command(const Game& game) {
    // Not every engine takes a passed turn, so it is told only what follows the last.
    int first = game.shown();
    while (first > 0 && game.plies()[first - 1].move) --first;
    const Position& start = game.position_after(first);
    std::string command = "position ";
    command += start == Position() ? "startpos" : "fen " + fen_text(start);
    if (game.shown() > first) command += " moves";
    for (int ply = first; ply < game.shown(); ++ply) command += ' ' + coordinates(game.plies()[ply].move);
    return command;
}

// What an engine has said about its best line so far.
struct Report {
    SearchResult found;  // Its depth is 0 until there is a score.
    bool is_exact = false;

    // Reads what follows "info", and returns whether it gave a new score or line. A second-best line is
    // skipped. A score that is only a bound comes with a line that is cut short, so it never replaces an
    // exact one.
    bool read(std::string_view info, Position position) {
        constexpr int most_score = 20'000;
        SearchResult told = found;
        int depth = 1;
        bool has_score = false;
        bool is_bound = false;
        for (std::string_view word; !(word = base::take_word(info)).empty() && word != "string";) {
            if (word == "multipv" && base::take_word(info) != "1") return false;
            if (word == "lowerbound" || word == "upperbound") {
                is_bound = true;
            } else if (word == "depth") {
                depth = base::parse_number<int>(base::take_word(info)).value_or(1);
            } else if (word == "cp" || word == "mate") {
                const auto number = base::parse_number<int>(base::take_word(info));
                if (!number) return false;
                told.score =
                    word == "mate" ? score_of_mate(*number) : std::clamp(*number, -most_score, most_score);
                has_score = true;
            } else if (word == "pv") {
                told.line.clear();
                for (std::string_view rest = info;
                     const Move move = from_coordinates(position, base::take_word(rest));) {
                    told.line.push_back(move);
                    position = position.after(move);
                }
            }
        }
        if ((is_bound && is_exact) || (!has_score && told.line == found.line)) return false;
        if (has_score) {
            told.depth = std::max(1, depth);
            is_exact = !is_bound;
        }
        found = std::move(told);
        return true;
    }
};

class UciEngine : public Engine {
public:
    UciEngine(std::string program, Milliseconds patience)
        : program_(std::move(program)), patience_(patience) {}
    UciEngine(const UciEngine&) = delete;
    UciEngine& operator=(const UciEngine&) = delete;
    ~UciEngine() override {
        try {
            if (child_) child_->send("quit");
        } catch (const base::Error&) {
            child_.reset();
        }
    }

    SearchResult think(const Question& question, const Interruption& interruption) override {
        try {
            const bool starts = !child_;
            if (starts) start(interruption);
            if (has_skill_)
                child_->send(
                    fmt::format("setoption name Skill Level value {}", level_of(question.level).skill));
            child_->send("isready");
            await("readyok", starts ? time_to_start() : 0, interruption);
            if (starts) interruption.tell_starting(false);
            child_->send(position_command(question.game));
            child_->send(question.time == no_time_limit ? "go infinite"
                                                        : fmt::format("go movetime {}", question.time));
            const Position& position = question.game.position();
            Report report;
            SearchResult& found = report.found;
            const auto listen = [&](std::string_view info) {
                if (report.read(info, position) && report.is_exact && found.best() && question.on_progress)
                    question.on_progress(found);
            };
            const Move best = legal_answer(position, await("bestmove", question.time, interruption, listen));
            // A move that the engine chose at the last moment has no score or line of its own yet.
            const bool keeps_line = question.wants_score && report.is_exact && found.best();
            if (found.best() != best && !keeps_line) found.line = {best};
            if (question.wants_score && found.depth == 0)
                throw base::Error(tr("it gave no score for its move"));
            return found;
        } catch (const base::Error& error) {
            child_.reset();
            if (interruption.abandon) return {};
            throw base::Error(tr("The engine {program} failed: {cause}.",
                                 {{"program", program_}, {"cause", error.what()}}));
        }
    }

private:
    // Some engines load large networks or tables.
    Milliseconds time_to_start() const { return 9 * patience_; }

    void start(const Interruption& interruption) {
        interruption.tell_starting(true);
        child_.emplace(std::vector{program_});
        has_skill_ = false;
        child_->send("uci");
        await("uciok", time_to_start(), interruption);
        child_->send("ucinewgame");
    }

    // Returns the rest of the first line that starts with `word`.
    std::string await(std::string_view word, Milliseconds time, const Interruption& interruption,
                      const std::function<void(std::string_view)>& on_info = {}) {
        constexpr Milliseconds patience_when_abandoned = 300;
        Milliseconds left = time + patience_;
        bool may_be_hurried = word == "bestmove";
        for (Milliseconds then = base::steady_ms(); left > 0;) {
            // A long gap means that we were stopped, which is no fault of the engine's.
            const Milliseconds now = base::steady_ms();
            left -= std::min<Milliseconds>(now - std::exchange(then, now), 200);
            // Some engines ignore "movetime", but all must heed "stop".
            if (may_be_hurried && (interruption.hurry || left < patience_ * 7 / 8)) {
                child_->send("stop");
                may_be_hurried = false;
                left = std::min(left, patience_);
            }
            if (interruption.abandon) left = std::min(left, patience_when_abandoned);

            const std::string line = child_->receive(20).value_or("");
            if (line.starts_with("option name Skill Level ")) has_skill_ = true;
            std::string_view rest = line;
            const std::string_view first = base::take_word(rest);
            if (first == word) return std::string(rest);
            if (first == "info" && on_info) on_info(rest);
        }
        throw base::Error(word == "uciok" ? tr("it does not answer as a UCI engine")
                                          : tr("it has stopped answering"));
    }

    static Move legal_answer(const Position& position, std::string_view answer) {
        const std::string text = base::lower(base::take_word(answer));
        if (const Move move = from_coordinates(position, text)) return move;
        throw base::Error(tr("it played the illegal move {move}", {{"move", base::quoted(text)}}));
    }

    std::string program_;
    Milliseconds patience_;
    std::optional<base::ChildProgram> child_;
    bool has_skill_ = false;
};

}  // namespace

std::unique_ptr<Engine> uci_engine(const std::string& program, Milliseconds patience) {
    return std::make_unique<UciEngine>(program, patience);
}

std::string find_stockfish() {
    std::string found = base::find_program("stockfish");
    // Debian puts it where not every PATH looks.
    for (const char* path : {"/usr/games/stockfish", "/usr/local/games/stockfish"}) {
        if (found.empty() && ::access(path, X_OK) == 0) found = path;
    }
    return found;
}

}  // namespace chess
