#include "mined/rules/number_words.h"

#include <fmt/core.h>

#include "base/text.h"

namespace mined {

std::string number_words(const Position& position, Square square, const char* who_has) {
    const int number = position.at(square);
    if (number == 0 || position.is_covered(square)) return "";
    int covered = 0;
    int marked = 0;
    for (const Square neighbour : position.size().around(square)) {
        covered += position.is_covered(neighbour) ? 1 : 0;
        marked += position.at(neighbour) == Position::flagged ? 1 : 0;
    }
    const std::string marks =
        marked == 0         ? fmt::format("not marked {}.", covered == 1 ? "it" : "any of them")
        : marked < number   ? fmt::format("marked {}, which leaves {} to find.", marked, number - marked)
        : marked > number   ? fmt::format("marked {}, which is {} too many.", marked, marked - number)
        : marked == covered ? fmt::format("marked {}.", covered == 1 ? "it" : "them all")
                            : fmt::format("marked {}, which is as many as it counts.", marked);
    const std::string place =
        covered == 1 ? "in the one covered square" : fmt::format("among the {} covered squares", covered);
    return fmt::format("This {}\nIt counts {} {} that it touches. {} {}", number,
                       base::counted(number, "mine"), place, who_has, marks);
}

}  // namespace mined
