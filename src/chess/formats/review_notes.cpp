#include "chess/formats/review_notes.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/sentences.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/formats/faults.h"
#include "chess/formats/remarks.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

// By Verdict.
constexpr int verdict_signs[] = {0, 6, 2, 4};
// These English words are stored too, so they must not be reworded.
constexpr const char* verdict_sentences[] = {"", tr_later("Inaccuracy."), tr_later("Mistake."),
                                             tr_later("Blunder.")};
constexpr const char* stored_advice = " was better.";
constexpr const char* sign_not_ours = " unsigned";
constexpr std::size_t longest_better_line = 6;

std::string replaced(std::string text, const std::string& old, const std::string& other) {
    const std::size_t start = text.find(old);
    return old.empty() || start == std::string::npos ? text : text.replace(start, old.size(), other);
}

bool names_better_move(const Fault& fault) {
    using enum Fault::Type;
    return fault.type == misses_mate || fault.type == misses_long_mate || fault.type == misses_fork ||
           fault.type == misses_fork_of_pair;
}

void erase_review(std::string& remarks, const Position& before) {
    const std::string old = command_in(remarks, "review");
    if (old.starts_with(name_of(verdict_in(remarks))) && !old.ends_with(sign_not_ours)) set_sign(remarks, 0);
    erase_words(remarks, review_words(remarks, before).stored);
    for (const char* name : {"review", "cause", "eval"}) erase_command(remarks, name);
}

void write_review(std::string& remarks, const Position& before, const ReviewedMove& reviewed) {
    const std::string evaluation = evaluation_text(reviewed.score);
    std::string comment = evaluation == "#0" ? "" : "[%eval " + evaluation + ']';
    if (const auto verdict = static_cast<int>(reviewed.verdict); reviewed.verdict != Verdict::ok) {
        const Move better = reviewed.best_line.front();
        const bool has_sign = sign_in(remarks) != 0;
        if (!has_sign) set_sign(remarks, verdict_signs[verdict]);
        append_word(comment, fmt::format("[%review {} {}{}]", name_of(reviewed.verdict), coordinates(better),
                                         has_sign ? sign_not_ours : ""));
        if (reviewed.fault.type != Fault::Type::none)
            append_word(comment, "[%cause " + facts_of(reviewed.fault) + ']');
        append_word(comment, verdict_sentences[verdict]);
        append_word(comment, english_text(reviewed.fault));
        if (!names_better_move(reviewed.fault))
            append_word(comment, algebraic(before, better) + stored_advice);
    }
    if (!comment.empty()) append_word(remarks, '{' + comment + '}');
}

}  // namespace

std::string evaluation_text(int score) {
    const auto mate = SearchResult{{}, std::abs(score)}.mate_in();
    // Whoever is to move, the number is that of the winner's moves.
    return mate ? fmt::format("#{}", score < 0 ? -*mate : *mate) : fmt::format("{:.2f}", score / 100.0);
}

void annotate(Game& game, const std::vector<ReviewedMove>& moves) {
    Position before = game.start();
    int parent = 0;
    for (const ReviewedMove& reviewed : moves) {
        const int node = game.successor(parent);
        if (node == 0 || game.node(node).move != reviewed.move) return;
        erase_review(game.edit_remarks(node), before);
        write_review(game.edit_remarks(node), before, reviewed);
        if (reviewed.verdict != Verdict::ok && game.find(parent, reviewed.best_line.front()) == 0) {
            for (std::size_t ply = 0; ply < std::min(reviewed.best_line.size(), longest_better_line); ++ply)
                parent = game.add(parent, reviewed.best_line[ply]);
        }
        before = after(before, reviewed.move);
        parent = node;
    }
}

std::string ReviewWords::as_shown(std::string text) const {
    return replaced(std::move(text), stored, shown);
}

std::string ReviewWords::as_stored(std::string text) const {
    return replaced(std::move(text), shown, stored);
}

// The commands say what the review wrote. The player may have added words around that, or changed its end.
ReviewWords review_words(std::string_view remarks, const Position& before) {
    const std::string review = command_in(remarks, "review");
    for (const Verdict verdict : {Verdict::inaccuracy, Verdict::mistake, Verdict::blunder}) {
        if (!review.starts_with(name_of(verdict))) continue;
        const char* opening = verdict_sentences[static_cast<int>(verdict)];
        const std::string comment = comment_in(remarks);
        const std::size_t start = comment.find(opening);
        if (start == std::string::npos) break;
        const auto line = std::string_view(comment).substr(start, comment.find('\n', start) - start);
        std::string_view rest = base::trim(line.substr(std::string_view(opening).size()));
        std::string shown = tr(opening);
        const auto translate = [&](const std::string& english, const std::string& translation) {
            if (!rest.starts_with(english)) return;
            rest = base::trim(rest.substr(english.size()));
            shown = base::sentences({shown, translation});
        };
        const Fault fault = fault_from(command_in(remarks, "cause"), rest);
        translate(english_text(fault), shown_text(fault));
        if (const Move better = from_coordinates(before, better_move_in(remarks))) {
            const std::string move = algebraic(before, better);
            translate(move + stored_advice, tr("{move} was better.", {{"move", move}}));
        }
        return {std::string(base::trim(line.substr(0, line.size() - rest.size()))), shown};
    }
    return {};
}

std::optional<int> score_in(std::string_view remarks) {
    std::string text = command_in(remarks, "eval");
    text = text.substr(0, text.find(','));  // A depth may follow.
    std::erase(text, '+');
    if (text.starts_with('#')) {
        const auto moves = base::parse_number<int>(text.substr(1));
        return moves && *moves != 0 ? std::optional(score_of_mate(*moves)) : std::nullopt;
    }
    const auto pawns = base::parse_number<double>(text);
    return pawns && std::abs(*pawns) <= 200 ? std::optional(static_cast<int>(std::lround(*pawns * 100)))
                                            : std::nullopt;
}

Verdict verdict_in(std::string_view remarks) {
    const auto* found = std::ranges::find(verdict_signs, sign_in(remarks));
    return found == std::end(verdict_signs) ? Verdict::ok : static_cast<Verdict>(found - verdict_signs);
}

std::string better_move_in(std::string_view remarks) {
    const std::string review = command_in(remarks, "review");
    std::string_view rest = review;
    base::take_word(rest);
    return std::string(base::take_word(rest));
}

}  // namespace chess
