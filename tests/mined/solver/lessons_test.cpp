#include "base/index.h"
#include "base/xml.h"
#include "mined/solver/helpers.h"
#include "mined/solver/hint.h"
#include "support/files.h"

namespace mined {
namespace {

struct LessonDiagram {
    Position position;
    std::vector<Square> subjects;
    std::vector<Square> reasons;
};

LessonDiagram diagram_from(const std::string& text, int mines) {
    LessonDiagram diagram;
    std::string rows;
    Square last{-1, -1};
    for (const std::string_view line : base::split(base::trim(text), '\n')) {
        last = {-1, last.y + 1};
        rows += ' ';
        for (const char sign : line) {
            if (sign == '!' || sign == '+') {
                (sign == '!' ? diagram.subjects : diagram.reasons).push_back(last);
            } else if (sign != ' ') {
                rows += sign >= 'a' ? 'H' : sign;
                ++last.x;
            }
        }
    }
    diagram.position = position_from(to_text({last.x + 1, last.y + 1, mines}) + rows);
    return diagram;
}

// What the text says of a diagram's yellow squares, on a board with that many mines.
struct LessonClaim {
    std::string topic;
    int diagram;
    int mines;
    std::vector<int> percents;
};

TEST(Lessons, EveryDiagramShowsWhatItsTextSays) {
    const std::vector<LessonClaim> claims{
        {"lesson-one-number", 0, 1, {100}},
        {"lesson-one-number", 1, 5, {100, 100, 100}},
        {"lesson-two-numbers", 0, 1, {0}},
        {"lesson-two-numbers", 1, 3, {0}},
        {"lesson-two-numbers", 2, 3, {0, 100}},
        {"lesson-chain", 0, 3, {0}},
        {"lesson-chain", 1, 2, {0}},
        {"lesson-count", 0, 2, {0, 0}},
        {"lesson-count", 0, 3, {50, 50}},
        {"lesson-count", 0, 4, {100, 100}},
        {"lesson-wrong-flag", 0, 1, {0}},
        {"lesson-guess", 0, 3, {33, 18}},
        {"lesson-guess", 0, 7, {33, 55}},
        {"lesson-guess", 1, 4, {50, 50}},
    };
    tinyxml2::XMLDocument document;
    const auto& book =
        base::parse_xml(document, test::read(test::source_file("help/mined/lessons.xml")), "book");
    int checked = 0;
    for (const base::XmlElement* topic : base::children_of(book, "topic")) {
        const std::string id = base::attribute(*topic, "id");
        const auto diagrams = base::children_of(*topic, "figure");
        for (int index = 0; index < base::count(diagrams); ++index) {
            SCOPED_TRACE(id + ", diagram " + std::to_string(index));
            const int before = checked;
            for (const LessonClaim& claim : claims) {
                if (claim.topic != id || claim.diagram != index) continue;
                ++checked;
                const LessonDiagram diagram =
                    diagram_from(base::text_of(*base::nth(diagrams, index)), claim.mines);
                const AllLayouts by_reasons(diagram.position, diagram.reasons, id == "lesson-count");
                std::vector<int> percents;
                for (const Square square : diagram.subjects) {
                    const Hint hint = explain_square(diagram.position, square);
                    percents.push_back(risk_percent(hint.risk));
                    if (hint.kind == Hint::Kind::guess) continue;
                    EXPECT_EQ(by_reasons.risk(square), hint.risk);
                    EXPECT_EQ(hint.lesson, id);
                }
                EXPECT_EQ(percents, claim.percents);
            }
            EXPECT_GT(checked, before);
        }
    }
    EXPECT_EQ(checked, base::count(claims));
}

}  // namespace
}  // namespace mined
