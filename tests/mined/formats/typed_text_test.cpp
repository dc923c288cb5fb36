// Files as people have them.
#include <gmock/gmock.h>

#include "mined/formats/game_file.h"
#include "mined/formats/games.h"
#include "mined/formats/position_text.h"
#include "mined/formats/rawvf.h"
#include "support/errors.h"
#include "support/process.h"

namespace mined {
namespace {

using testing::HasSubstr;

const std::string gbk_name = "\xC0\xEE\xC3\xF7";
const std::string rawvf_after_name = "\nBoard:\n0*0\nEvents:\n0.0 lc (8 8)\n0.5 lr (8 8)\n";

TEST(TypedBoard, ReadsLikeACleanOne) {
    for (const char* text :
         {"* . . .\n. . * .\n", "  *\t.\t.\t.\n  .\t.\t*\t.", "*,.,.,.\n.,.,*,.\n",
          "| * | . | . | . |\n| . | . | * | . |\n", "*…\n..*.\n", "Board 1\n*...\n..*.\n",
          "Board:\n*...\n..*.\n", "Mines: 2\n\n*...\n..*.\nGood luck...\n", "4x2x2\n*...\n..*.\n",
          "**My board**\n-----\n*...\n..*.\n", "Try this.\n```\n*...\n..*.\n```\n",
          "[code]\n*...\n..*.\n[/code]\n", "Поле 1\n*...\n..*.\n"}) {
        const GameFile file = parse_game_file(text);
        EXPECT_EQ(file.replay.board, board_from("*...\n..*.\n")) << text;
        EXPECT_EQ(file.warning, "") << text;
    }
}

TEST(TypedBoard, ADamagedRowIsNeverTakenForATitle) {
    for (const auto& [text, line] : {std::pair{"x...\n..*.\n", "line 1"},
                                     {"*... ..*.\n", "line 1"},
                                     {"xxxx\n..*.\n", "line 1"},
                                     {"*...\n0000\n..*.\n", "line 2"},
                                     {"Board 1\n*...\n.ox.\n", "line 3"}})
        EXPECT_THAT(test::error_of([&, text = text] { parse_game_file(text); }), HasSubstr(line)) << text;
    EXPECT_THAT(test::error_of([] { parse_game_file("Dear Sir,\n...\n* * *\nYours\n"); }),
                HasSubstr("not a replay"));
}

TEST(TypedBoard, ANoteBesideARowIsNamed) {
    for (const auto& [text, line] : {std::pair{"*,.,.,.,a note\n.,.,*,.,\n", 1},
                                     {"*,.,.,.,a note\n.,.,*,.,another\n", 1},
                                     {"*;.;.;.;\n.;.;.;.;a note\n.;.;*;.;\n", 2},
                                     {"Board 1\n*...\n..*. a note\n", 3},
                                     {"*...\n..*.. a note\n", 2},
                                     {"*... a note\n", 1},
                                     {"*...\n..... a note\n", 2},
                                     {"... a note\n*...\n", 1},
                                     {"*...\n......... a note\n", 2},
                                     {"**** a note\n*........\n", 1},
                                     {"*...\n*** a note\n", 2},
                                     {"*...\n.* a note\n", 2},
                                     {"a note,*,.,.,.\n,.,.,*,.\n", 1},
                                     {"*…\n…. a note\n", 2}}) {
        EXPECT_THAT(
            test::error_of([&, text = text] { parse_game_file(text); }),
            HasSubstr("line " + std::to_string(line) + ": a board holds only '*' and '.', not 'a note"))
            << text;
    }
}

TEST(TypedBoard, DotsAndStarsMayDecorateATitle) {
    const std::string rows = "*.......\n..*.....\n";
    for (const std::string& text :
         {"*** My board ***\n" + rows, rows + "... and good luck\n", "Try this ...\n" + rows,
          "* First board\n" + rows, "***** My board *****\n" + rows, "******** My board ********\n\n" + rows})
        EXPECT_EQ(parse_game_file(text).replay.board, board_from(rows)) << text;
}

TEST(TypedBoard, SeveralBoardsAreTold) {
    EXPECT_THAT(parse_game_file("*..\n\n.*.\n\n...\n").warning,
                HasSubstr("it holds 3 boards of one row, and the first was opened"));
    EXPECT_EQ(parse_game_file("Board 1\n*.\n..\nBoard 2\n.*\n..\n").warning,
              "it holds 2 boards, and the first was opened");
}

TEST(TypedPosition, ReadsLikeACleanOne) {
    for (const char* text :
         {"3x2x1\nH 1 0\nH 1 0\n", "3 x 2 x 1\nh\t1\t0\nh\t1\t0\n", "What now?\n```\n3x2x1\nH10\nH10\n```\n",
          "3x2x1,,\nH,1,0\nH,1,0\n,,\n", "\"3x2x1\";;\n\"H\";1;0\n\"H\";1;0\n", "3×2×1\nH10\nH10\n",
          "Поле 1\n3x2x1\nH10\nH10\n"}) {
        EXPECT_EQ(position_text(parse_positions(text).at(0).position), "3x2x1\nH10\nH10\n") << text;
        EXPECT_EQ(parse_game_file(text).position, parse_positions(text).at(0).position) << text;
    }
}

TEST(TypedPosition, ASlipIsNamed) {
    for (const auto& [text, cause] : {std::pair{"H10\nH10\n", "line 1: 'H10' is not a size"},
                                      {"3x2\nH10\nH10\n", "line 1: '3x2' is not a size"},
                                      {"3x2x1\nH1.\nH1.\n", "line 2: row 1 of 2 may hold only"},
                                      {"3x2x1\nH,1,0,a note\nH,1,0\n", "H and F, not 'a note'"},
                                      {"3x2x1\nH10\nH10\n110\n", "line 4: this row is one too many"}})
        EXPECT_THAT(test::error_of([&, text = text] { parse_game_file(text); }), HasSubstr(cause)) << text;
}

TEST(ReplayWarning, NamesWhereTheTimeFirstGoesBack) {
    const std::string good = "Player: A" + rawvf_after_name;
    EXPECT_EQ(parse_game_file(good).warning, "");
    EXPECT_THAT(parse_game_file(good + "\n0.4 mv (9 9)\n0.3 mv (9 9)\n").warning,
                HasSubstr("line 8: the time goes back"));
    const std::string events = avf_event(3, 50, 8, 8) + avf_event(5, 40, 8, 8);
    EXPECT_THAT(parse_game_file(avf_file(3, events)).warning, HasSubstr("event 2: the time goes back"));
}

TEST(NameEncoding, HoldsForTextAndBinaryFilesButNotForOurOwn) {
    EXPECT_EQ(parse_game_file("Player: " + gbk_name + rawvf_after_name, "gbk").replay.player, "李明");
    EXPECT_EQ(parse_game_file(avf_file(3, avf_event(3, 0, 8, 8)), "cp1251").replay.player, "Josй");
    Replay ours = short_game(1);
    ours.player = "李明";
    EXPECT_EQ(parse_game_file(rawvf_text(ours), "gbk").replay.player, "李明");
}

TEST(NameEncoding, IsAnOptionOfTheCommands) {
    const test::TempFolder folder;
    const std::string path = folder.write("a", "Player: " + gbk_name + rawvf_after_name + "0.1 mv (9 9)\n");
    const auto [status, output, errors] = test::run_program("mined", {"replay", "--encoding", "GBK", path});
    EXPECT_EQ(status, 0);
    EXPECT_THAT(output, HasSubstr("player=李明"));
    EXPECT_THAT(errors, HasSubstr(path + ": line 7: the time goes back"));
    test::run_program("mined", {"convert", path, folder / "b.rawvf", "--encoding", "gbk"});
    EXPECT_THAT(test::read(folder / "b.rawvf"), HasSubstr("Player: 李明\n"));
    EXPECT_EQ(test::run_program("mined", {"replay", "--encoding", "martian", path}).status, 2);
}

}  // namespace
}  // namespace mined
