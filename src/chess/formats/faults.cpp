#include "chess/formats/faults.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "base/words.h"
#include "chess/rules/names.h"

namespace chess {
namespace {

constexpr std::string_view stored_kinds[] = {"pawn", "knight", "bishop", "rook", "queen", "king"};

// Both are stored, so neither may change. `facts` stands in the command "[%cause]".
struct FaultForms {
    std::string_view facts;
    std::string_view english;
};
// By Fault::Type.
constexpr FaultForms fault_forms[] = {
    {"", ""},
    {"misses-mate {move}", "It misses mate by {move}."},
    {"allows-mate {move}", "It allows mate by {move}."},
    {"misses-long-mate {move} {count}", "It misses mate in {count}, starting with {move}."},
    {"allows-long-mate {move} {count}", "It allows mate in {count}, starting with {move}."},
    {"misses-fork {move} {piece} {other}", "It misses {move}, a fork of the {piece} and the {other}."},
    {"allows-fork {move} {piece} {other}", "It allows {move}, a fork of the {piece} and the {other}."},
    {"misses-pair-fork {move} {piece}", "It misses {move}, a fork of two {piece}s."},
    {"allows-pair-fork {move} {piece}", "It allows {move}, a fork of two {piece}s."},
    {"misses-capture {piece} {square}", "It misses the chance to win the {piece} on {square}."},
    {"allows-capture {piece} {square} {move}", "It leaves the {piece} on {square} hanging to {move}."},
    {"bad-trade {piece} {other}", "It gives the {piece} for a {other}."},
    {"stalemate", "It gives stalemate."}};
using Form = std::string_view FaultForms::*;

// Whether a word fits one of a form, such as "stalemate" or "{move},". A place is read into `fault`.
bool read_word(std::string_view word, std::string_view pattern, Fault& fault) {
    if (!pattern.starts_with('{')) return word == pattern;
    const std::string_view ending = pattern.substr(pattern.find('}') + 1);
    if (!word.ends_with(ending)) return false;
    word.remove_suffix(ending.size());
    if (pattern.starts_with("{move}")) {
        fault.move = word;
    } else if (pattern.starts_with("{count}")) {
        fault.mate_in = base::parse_number<int>(word).value_or(0);
    } else if (pattern.starts_with("{square}")) {
        fault.square = parse_square(word).value_or(0);
    } else {
        const auto* found = std::ranges::find(stored_kinds, word);
        if (found == std::end(stored_kinds)) return false;
        Kind& kind = pattern.starts_with("{piece}") ? fault.piece : fault.other;
        kind = static_cast<Kind>(found - stored_kinds);
    }
    return true;
}

// The fault whose form the text starts with.
Fault read_fault(std::string_view text, Form form) {
    for (std::size_t type = 1; type < std::size(fault_forms); ++type) {
        Fault fault{static_cast<Fault::Type>(type)};
        std::string_view rest = text;
        bool fits = true;
        for (std::string_view pattern = fault_forms[type].*form; fits && !pattern.empty();)
            fits = read_word(base::take_word(rest), base::take_word(pattern), fault);
        if (fits) return fault;
    }
    return {};
}

std::string written(const Fault& fault, Form form) {
    return fmt::format(
        fmt::runtime(fault_forms[static_cast<int>(fault.type)].*form), fmt::arg("move", fault.move),
        fmt::arg("count", fault.mate_in), fmt::arg("piece", stored_kinds[fault.piece]),
        fmt::arg("other", stored_kinds[fault.other]), fmt::arg("square", square_name(fault.square)));
}

}  // namespace

std::string facts_of(const Fault& fault) {
    return written(fault, &FaultForms::facts);
}

std::string english_text(const Fault& fault) {
    return written(fault, &FaultForms::english);
}

Fault fault_from(std::string_view facts, std::string_view old_sentence) {
    return facts.empty() ? read_fault(old_sentence, &FaultForms::english)
                         : read_fault(facts, &FaultForms::facts);
}

std::string shown_text(const Fault& fault) {
    using enum Fault::Type;
    const base::Fillings facts = {{"move", fault.move},
                                  {"object", the_piece(fault.piece, Case::object)},
                                  {"second_object", the_piece(fault.other, Case::object)},
                                  {"square", square_name(fault.square)}};
    switch (fault.type) {
        // Translators: Here and below, "It" is the move that was played, and {move} is another, such as Qh4#.
        case misses_mate: return tr("It misses checkmate with {move}.", facts);
        case allows_mate: return tr("It allows checkmate with {move}.", facts);
        case misses_long_mate:
            return tr_count("It misses checkmate in {count} move, starting with {move}.",
                            "It misses checkmate in {count} moves, starting with {move}.", fault.mate_in,
                            facts);
        case allows_long_mate:
            return tr_count("It allows checkmate in {count} move, starting with {move}.",
                            "It allows checkmate in {count} moves, starting with {move}.", fault.mate_in,
                            facts);
        case misses_fork:
            return tr("It misses {move}, a fork that attacks {object} and {second_object}.", facts);
        case allows_fork:
            return tr("It allows {move}, a fork that attacks {object} and {second_object}.", facts);
        case misses_fork_of_pair: return tr("It misses {move}, a fork that attacks two pieces.", facts);
        case allows_fork_of_pair: return tr("It allows {move}, a fork that attacks two pieces.", facts);
        case misses_capture: return tr("It misses the chance to capture {object} on {square}.", facts);
        case allows_capture: return tr("It allows {move}, which captures {object} on {square}.", facts);
        case bad_trade: return tr("It gives up {object} and gets only {second_object}.", facts);
        case stalemate: return tr("It ends the game in stalemate.");
        case none: break;
    }
    return "";
}

}  // namespace chess
