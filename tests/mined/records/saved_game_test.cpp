#include "mined/records/saved_game.h"

#include <gtest/gtest.h>

#include "mined/rules/helpers.h"
#include "support/errors.h"

namespace mined {
namespace {

Field sample_field() {
    Field field(board_from("*..*.\n...*.\n...*.\n"), false);
    field.apply({Move::Kind::uncover, {1, 1}});
    field.apply({Move::Kind::mark, {0, 0}});
    return field;
}

SavedGame read_save(const std::string& xml) {
    tinyxml2::XMLDocument document;
    return read_saved_game(base::parse_xml(document, xml, "mined-save"));
}

TEST(SavedGame, TheFrozenSampleOfVersion1Opens) {
    const SavedGame saved = read_save(R"(<?xml version="1.0"?>
<mined-save version="1">
    <game size="5x3x4" seed="7" time-ms="1234" assisted="yes">01050300002000908408010026260200000003001f1f04000000</game>
</mined-save>
)");
    EXPECT_EQ(play(saved.replay).field(), sample_field());
    EXPECT_EQ(saved.time_ms, 1234);
    EXPECT_TRUE(saved.assisted);
}

TEST(SavedGame, TheFrozenSampleOfVersion3Opens) {
    const SavedGame saved = read_save(R"(<?xml version="1.0"?>
<mined-save version="3" moved="1798903620961">
    <game size="5x3x4" seed="7" time-ms="1234" assisted="yes" counted="yes" set-up="yes" player="Ann">01050300002000908408010026260200000003001f1f04000000</game>
</mined-save>
)");
    EXPECT_EQ(play(saved.replay).field(), sample_field());
    EXPECT_EQ(saved.replay.player, "Ann");
    EXPECT_TRUE(saved.counted && saved.set_up);
}

TEST(SavedGame, ReadsAsPeopleSaveIt) {
    const SavedGame saved = read_save(
        "\xEF\xBB\xBF<MINED-SAVE version='1'> \r\n\r\n<Game Size='5X3X4' seed='7' time-ms='1234' "
        "assisted='Yes'> \r\n"
        "01050300002000908408010026260200000003001F1F04000000 \r\n</Game></MINED-SAVE>\r\n");
    EXPECT_EQ(play(saved.replay).field(), sample_field());
    EXPECT_TRUE(saved.assisted);
}

TEST(SavedGame, DamageIsAnErrorWithItsLine) {
    const auto error_in = [](const std::string& size, const std::string& moves) {
        return test::error_of([&] {
            read_save("<mined-save>\n<game size='" + size + "' seed='1' time-ms='0'>" + moves +
                      "</game></mined-save>");
        });
    };
    const std::string moves = "01050300002000908408010026260200000003001f1f04000000";
    EXPECT_EQ(error_in("5x3x4", moves), "no error");
    EXPECT_EQ(error_in("6x3x4", moves), "line 2: the board is not of the stated size");
    EXPECT_EQ(error_in("5x3x4", "xyz"), "line 2: the moves are not in hexadecimal");
    EXPECT_TRUE(error_in("5x3x4", moves.substr(0, 8)).starts_with("line 2: "));
}

}  // namespace
}  // namespace mined
