#include "mined/rules/number_words.h"

#include "base/sentences.h"
#include "base/words.h"

namespace mined {

namespace {

std::string mines_sentence(int number, int covered) {
    if (covered == 1) return tr("That square is a mine.");
    if (covered == number) return tr("They are all mines.");
    return tr_count("One of them is a mine.", "{count} of them are mines.", number);
}

std::string flags_sentence(int number, int flags) {
    if (flags == 0) return tr("This number has no flag yet.");
    if (flags == number) return tr("This number has all the flags that it needs.");
    if (flags < number)
        return tr_count("This number needs one more flag.", "This number needs {count} more flags.",
                        number - flags);
    return tr_count("This number has one flag too many.", "This number has {count} flags too many.",
                    flags - number);
}

}  // namespace

std::string number_words(const Position& position, Square square) {
    const int number = position.at(square);
    if (number == 0 || position.is_covered(square)) return "";
    int covered = 0;
    int flags = 0;
    for (const Square neighbour : position.size().around(square)) {
        covered += position.is_covered(neighbour) ? 1 : 0;
        flags += position.at(neighbour) == Position::flagged ? 1 : 0;
    }
    // Translators: a heading, such as "This 3", about a number on the board. "It" is that number.
    return tr("This {digit}", {{"digit", number}}) + "\n" +
           base::sentences(
               {tr_count("It touches one covered square.", "It touches {count} covered squares.", covered),
                mines_sentence(number, covered), flags_sentence(number, flags)});
}

}  // namespace mined
