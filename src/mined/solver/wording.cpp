#include "mined/solver/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/index.h"
#include "base/text.h"
#include "mined/solver/odds.h"

namespace mined::solver {
namespace {

using base::counted;

std::string conclusion(bool mine) {
    return std::string("this square is ") + nature(mine);
}

std::string number_name(const Rule& rule) {
    return rule.need == 0 ? "blank" : std::to_string(rule.need);
}

// "the 2", or "the left 1" beside another 1.
std::string name_in_pair(const Grid& grid, const Rule& rule, const Rule& other) {
    if (rule.need != other.need) return "the " + number_name(rule);
    const Square own = grid.square(rule.number);
    const Square theirs = grid.square(other.number);
    const bool side_by_side = std::abs(own.x - theirs.x) > std::abs(own.y - theirs.y);
    const char* place =
        side_by_side ? (own.x < theirs.x ? "left" : "right") : (own.y < theirs.y ? "upper" : "lower");
    return fmt::format("the {} {}", place, number_name(rule));
}

std::string one_number_text(const Rule& rule) {
    if (rule.need == 0) return "The lit blank has no mine around it, so this square is safe.";
    if (rule.need == 1) return "The lit 1 touches only one covered square, so this square is its mine.";
    return fmt::format(
        "The lit {0} touches only {0} covered squares, so {1} are mines. This square is one of them.",
        rule.need, rule.need == 2 ? "both" : "all of them");
}

std::string pair_text(const Proof& proof, const Grid& grid) {
    const Rule& near = proof.numbers[0];
    const Rule& far = proof.numbers[1];
    const std::string near_name = name_in_pair(grid, near, far);
    const std::string far_name = name_in_pair(grid, far, near);
    if (proof.mine) {
        const int rest = near.need - far.need;
        return fmt::format(
            "{} allows {} in the squares that it shares with {}. {} needs {} more and has only {}, so {}.",
            capitalised(far_name), far.need == 0 ? "no mine" : "at most " + counted(far.need, "mine"),
            near_name, capitalised(near_name), rest, counted(rest, "other covered square"), conclusion(true));
    }
    std::string premise;
    if (far.need == far.size) {
        premise = fmt::format("{} touches only {}, so {}.", far_name,
                              far.size == 1 ? "one covered square" : counted(far.size, "covered square"),
                              far.size == 1 ? "that is a mine" : "they are mines");
    } else if (far.need == near.need) {
        premise = fmt::format("wherever {} has its {}, {} touches {} too.", far_name,
                              far.need == 1 ? "mine" : "mines", near_name, far.need == 1 ? "it" : "them");
    } else {
        premise = fmt::format("{0} has only {1} that {2} does not touch, so it must share {3} with {2}.",
                              far_name, counted(far.need - near.need, "covered square"), near_name,
                              counted(near.need, "mine"));
    }
    return fmt::format("{} That gives {} {}, so {}.", capitalised(premise), near_name, its_mines(near.need),
                       conclusion(false));
}

// Whether the other numbers fill the key's other cells with all its mines or, for a mine, leave it short.
bool is_last_link(const Rule& key, const Proof& proof, Prover& prover, base::Budget& budget) {
    std::vector<Rule> rules = proof.numbers;
    std::erase_if(rules, [&](const Rule& rule) { return rule.number == key.number; });
    Rule rest;
    for (const Cell cell : key) {
        if (cell != proof.cell) rest.add(cell);
    }
    if (rest.size == 0) return false;
    for (rest.need = proof.mine ? key.need : 0; rest.need <= (proof.mine ? rest.size : key.need - 1);
         ++rest.need) {
        std::vector<Rule> supposed = rules;
        supposed.push_back(rest);
        if (!prover.contradict(std::move(supposed), budget)) return false;
    }
    return true;
}

std::string chain_text(const Proof& proof, Prover& prover, base::Budget& budget) {
    for (const Rule& key : proof.numbers) {
        if (!key.has(proof.cell) || !is_last_link(key, proof, prover, budget)) continue;
        const std::string name =
            fmt::format("The {} {} this square", number_name(key),
                        place_beside(prover.grid().square(key.number), prover.grid().square(proof.cell)));
        const std::size_t others = proof.numbers.size() - 1;
        if (proof.mine) {
            return fmt::format(
                "{} needs {}, and the other {} lit numbers leave room for {} elsewhere around it. So {}.",
                name, counted(key.need, "mine"), others,
                key.need == 1 ? "none" : fmt::format("only {}", key.need - 1), conclusion(true));
        }
        return fmt::format("{} needs {}, and the other {} lit numbers force {} elsewhere around it. So {}.",
                           name, counted(key.need, "mine"), others, key.need == 1 ? "one" : "that many",
                           conclusion(false));
    }
    return fmt::format(
        "Suppose that this square were {}, and follow the {} lit numbers from here: one of them ends up with "
        "too many mines or too few. So {}.",
        nature(!proof.mine), proof.numbers.size(), conclusion(proof.mine));
}

}  // namespace

std::string proof_text(const Proof& proof, Prover& prover, base::Budget& budget) {
    if (proof.numbers.size() == 1) return one_number_text(proof.numbers.front());
    return proof.numbers.size() == 2 ? pair_text(proof, prover.grid()) : chain_text(proof, prover, budget);
}

std::string count_text(const CountProof& proof, Cell cell, bool mine, int all_mines) {
    const int found = all_mines - proof.mines_left;
    if (proof.mines_left == 0) {
        return all_mines == 0
                   ? "This board has no mines, so this square is safe."
                   : "The numbers prove where every mine is. None is left over, so this square is safe.";
    }
    const std::string left = found == 0
                                 ? fmt::format("The board has {}.", counted(all_mines, "mine"))
                                 : fmt::format("The numbers pin down {} of the {} mines, which leaves {}.",
                                               found, all_mines, proof.mines_left);
    return left + " " + count_argument(proof, cell, mine);
}

std::string count_argument(const CountProof& proof, Cell cell, bool mine) {
    if (proof.mines_left == proof.cells_left)
        return fmt::format("Just as many squares are in doubt, so {}.", conclusion(true));
    const bool apart = std::ranges::none_of(proof.numbers, [&](const Rule& rule) { return rule.has(cell); });
    const bool several = proof.numbers.size() > 1;
    const char* lit = several ? "lit numbers" : "lit number";
    if (apart && !mine && proof.fewest == proof.mines_left) {
        return fmt::format("The {} {} {}, so none is left for this square: it is safe.", lit,
                           several ? "need" : "needs",
                           proof.mines_left == 1   ? "that one"
                           : proof.mines_left == 2 ? "both"
                                                   : "all of those");
    }
    if (apart && mine && proof.most + proof.free_cells == proof.mines_left) {
        return fmt::format("The {} can take only {}, and the rest fill every other square in doubt, so {}.",
                           lit, proof.most, conclusion(true));
    }
    const std::string trouble = proof.fewest_otherwise > proof.mines_left
                                    ? fmt::format("it would take {} in all to meet the {}",
                                                  counted(proof.fewest_otherwise, "mine"), lit)
                                : proof.most_otherwise < proof.mines_left
                                    ? fmt::format("the {} would leave room for only {} in all", lit,
                                                  counted(proof.most_otherwise, "mine"))
                                    : fmt::format("the {} could not be met with exactly that many", lit);
    return fmt::format("If this square were {}, {}, so it is {}.", nature(!mine), trouble, nature(mine));
}

const char* nature(bool mine) {
    return mine ? "a mine" : "safe";
}

std::string its_mines(int mines) {
    return mines == 1 ? "its mine" : mines == 2 ? "both its mines" : fmt::format("all its {} mines", mines);
}

const char* place_beside(Square square, Square centre) {
    constexpr std::array places{"above and left of", "above", "above and right of", "left of", "", "right of",
                                "below and left of", "below", "below and right of"};
    return base::nth(places, 3 * (square.y - centre.y + 1) + square.x - centre.x + 1);
}

std::string capitalised(std::string text) {
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text;
}

std::string risk_text(double risk, bool exact) {
    if (risk > 0 && risk < 0.005) return "under 1%";
    if (risk < 1 && risk >= 0.995) return "over 99%";
    return fmt::format("{}{}%", exact ? "" : "about ", risk_percent(risk));
}

}  // namespace mined::solver
