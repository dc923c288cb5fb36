#include <map>

#include "desk/help/book.h"
#include "mined/solver/helpers.h"
#include "support/files.h"

namespace mined {
namespace {

struct LessonDiagram {
    Position position;
    std::vector<std::pair<Square, double>> risks;  // as the colours claim them
    std::vector<Square> reasons;
};

LessonDiagram diagram_from(const std::string& text) {
    const std::map<char, double> risk_of_colour{{'=', 0}, {'^', 1}, {'!', 0.5}};
    LessonDiagram diagram;
    std::string rows;
    Square last{-1, -1};
    for (const std::string_view line : base::split(text, '\n')) {
        last = {-1, last.y + 1};
        rows += ' ';
        for (const char sign : line) {
            if (sign == '+') {
                diagram.reasons.push_back(last);
            } else if (risk_of_colour.contains(sign)) {
                diagram.risks.emplace_back(last, risk_of_colour.at(sign));
            } else if (sign != ' ') {
                rows += sign >= 'a' ? 'H' : sign == '.' ? '0' : sign;
                ++last.x;
            }
        }
    }
    diagram.position = position_from(to_text({last.x + 1, last.y + 1, 1}) + rows);
    if (diagram.reasons.empty()) {
        diagram.reasons = squares_where(diagram.position.size(),
                                        [&](Square each) { return !diagram.position.is_covered(each); });
    }
    return diagram;
}

TEST(Lessons, GreenIsSafeRedIsAMineAndYellowCouldBeEither) {
    const auto book = desk::HelpBook::read(test::source_file("help/mined.xml"));
    int checked = 0;
    for (const desk::Topic& topic : book.topics()) {
        for (const desk::Span* span : desk::spans_of(topic)) {
            if (!topic.id.starts_with("course-") || span->kind != desk::Span::Kind::diagram) continue;
            const LessonDiagram diagram = diagram_from(span->source);
            const AllLayouts by_reasons(diagram.position, diagram.reasons, false);
            EXPECT_FALSE(diagram.risks.empty()) << topic.id;
            for (const auto& [square, risk] : diagram.risks)
                EXPECT_EQ(by_reasons.risk(square), risk) << topic.id;
            ++checked;
        }
    }
    EXPECT_GE(checked, 6);
}

}  // namespace
}  // namespace mined
