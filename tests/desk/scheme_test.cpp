#include "desk/scheme.h"

#include <gtest/gtest.h>

#include "support/contrast.h"

namespace desk {
namespace {

TEST(Schemes, TheRatioIsThatOfTheAccessibilityGuidelines) {
    EXPECT_NEAR(test::contrast(0x000000, 0xFFFFFF), 21, 0.001);
    EXPECT_NEAR(test::contrast(0xFFFFFF, 0x767676), 4.54, 0.01);
    EXPECT_LT(test::contrast(scheme_of_1993.faint, scheme_of_1993.face), 7);
}

void expect_readable(const Scheme& dark, double ratio) {
    const auto expect = [ratio](std::initializer_list<Colour> inks, std::initializer_list<Colour> papers) {
        for (const Colour ink : inks) {
            for (const Colour paper : papers)
                EXPECT_GE(test::contrast(ink, paper), ratio) << std::hex << ink << " on " << paper;
        }
    };
    expect({dark.text, dark.label, dark.faint, dark.aside, dark.plot, dark.alert},
           {dark.face, dark.sheet, dark.field});
    expect({dark.text, dark.label}, {dark.note, dark.hit, blend(dark.grid, dark.field, 0.4F)});
    expect({dark.page_text, dark.label, dark.link}, {dark.page, dark.hit});
    expect({dark.chosen_text}, {dark.chosen});
    expect({dark.title_text}, {dark.title});
}

TEST(Schemes, InHighContrastEveryTextIsAtSevenToOne) {
    expect_readable(high_contrast_scheme, 7);
}

TEST(Schemes, InDarkEveryTextIsAtFourAndAHalfToOne) {
    expect_readable(dark_scheme, 4.5);
}

}  // namespace
}  // namespace desk
