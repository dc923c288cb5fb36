#include "mined/rules/number_words.h"

#include <fmt/core.h>

#include "base/text.h"

namespace mined {

std::string number_words(const Position& position, Square square) {
    const int number = position.at(square);
    if (number == 0 || position.is_covered(square)) return "";
    int covered = 0;
    int marked = 0;
    for (const Square neighbour : position.size().around(square)) {
        covered += position.is_covered(neighbour) ? 1 : 0;
        marked += position.at(neighbour) == Position::flagged ? 1 : 0;
    }
    const std::string marks =
        marked == 0 ? fmt::format("You have not marked {}.", covered == 1 ? "it" : "any of them")
        : marked < number
            ? fmt::format("You have marked {}, which leaves {} to find.", marked, number - marked)
        : marked > number ? fmt::format("You have marked {}, which is {} too many.", marked, marked - number)
        : marked == covered ? fmt::format("You have marked {}.", covered == 1 ? "it" : "them all")
                            : fmt::format("You have marked {}, which is as many as it counts.", marked);
    const std::string place =
        covered == 1 ? "in the one covered square" : fmt::format("among the {} covered squares", covered);
    return fmt::format("This {}\nIt counts {} {} that it touches. {}", number, base::counted(number, "mine"),
                       place, marks);
}

}  // namespace mined
