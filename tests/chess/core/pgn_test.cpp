#include "chess/core/helpers.h"
#include "chess/formats/pgn_file.h"
#include "chess/formats/remarks.h"

namespace chess {
namespace {

std::string movetext_of(const std::string& bytes) {
    return PgnFile("f.pgn", bytes).game(0).movetext();
}

std::string nested_variations(int depth) {
    std::string text = "1. e4";
    for (int level = 0; level < depth; ++level) text += " (1. d4";
    return text + std::string(depth, ')');
}

TEST(Pgn, MatchesTheSamples) {
    SKIP_WITHOUT_SHARED();
    std::map<std::string, int> seen;
    for (const auto& row : shared_table("samples/pgn/expected.tsv")) {
        const Game game = PgnFile::read(test::shared_file("samples/pgn/" + row[0])).game(seen[row[0]]++);
        EXPECT_EQ(fen_text(game.position()), row[1]) << row[0];
    }
    for (const auto& [name, games] : seen)
        EXPECT_EQ(PgnFile::read(test::shared_file("samples/pgn/" + name)).size(), games) << name;
}

TEST(Pgn, ReadsWhatItWrites) {
    test::check_property([] {
        Game game = pick_game();
        game.set_tag("White", "A \"B\"] \\ C");
        const std::string text = pgn_text(game);
        const Game again = PgnFile("f.pgn", text).game(0);
        RC_ASSERT(fen_text(again.position()) == fen_text(game.position()));
        RC_ASSERT(again.tag("White") == game.tag("White"));
        RC_ASSERT(pgn_text(again) == text);
    });
}

TEST(Pgn, KeepsNotes) {
    const Game game =
        parse_pgn("{Intro} 1.e4!? {good\n[%clk 0:01]} (1.d4 d5 (1...Nf6 $1) 2.-- ) e5 ;a}b\n2.Nf3 +- *");
    EXPECT_EQ(game.node(0).remarks, "{Intro}");
    EXPECT_EQ(game.movetext(),
              "1. e4 $5 {good [%clk 0:01]} (1. d4 d5 (1... Nf6 $1) 2. --) 1... e5 {a)b} 2. Nf3 $18");
    EXPECT_EQ(plain_notes(game.node(game.node_after(1)).remarks), "good");
}

TEST(Pgn, ReadsFilesAsPeopleSaveThem) {
    for (const std::string& bytes : std::vector<std::string>{
             "\xEF\xBB\xBF[Event \"x\"]\r\n\r\n1. e4 e5\r\n2. Nf3 *\r\n\x1A",
             "[event \"x\"]\r1.e4 1...e5 2.Nf3",
             "% escape\n; remark\n[White \"a \"b\" c\"][Black \"d\"]\n1 e4 e5 2Nf3 ½-½",
             "1.\240e2-e4 1… e7-e5 2. ♘f3 1–0", std::string("\377\376e\0004\0 \0e\0005\0 \0N\0f\0003\0", 20)})
        EXPECT_EQ(movetext_of(bytes), "1. e4 e5 2. Nf3") << bytes;
    EXPECT_EQ(PgnFile("f", "[White \"M\xFCller\"]").header(0).tag("white"), "Müller");
    EXPECT_EQ(movetext_of("1. e4 † àà"), "1. e4 {†} {àà}");
    EXPECT_EQ(movetext_of("1. e4 a6 2. e5 d5 3. exd6 e.p. *"), "1. e4 a6 2. e5 d5 3. exd6");
}

TEST(Pgn, FindsGamesWithoutResultsOrTags) {
    EXPECT_EQ(
        PgnFile("f", "[Event \"a\"]\n1. e4\n[Event \"b\"]\n[Event \"c\"]\n1. d4 1-0 {end}\n1. c4 *").size(),
        4);
    EXPECT_EQ(PgnFile("f", "1. e4 {\n[Event \"b\"] 1-0} (1. d4 1-0) e5 *\n{afterword}").size(), 1);
    EXPECT_EQ(movetext_of("1. e4 1-0 {on time}\n[Event \"b\"]"), "1. e4 {on time}");
}

TEST(Pgn, WritesNoControlCharacterThatItHasRead) {
    for (char control = 0; control < ' '; ++control) {
        std::string text = "[Note# \"a#b\"]\n1. e4 {c#d} *";
        std::replace(text.begin(), text.end(), '#', control);
        if (control == '\n' || control == '\r') continue;  // They end the tag.
        const std::string written = pgn_text(parse_pgn(text));
        EXPECT_EQ(written.find(control), std::string::npos) << int{control};
        EXPECT_NE(written.find("{c d}"), std::string::npos) << int{control};
    }
}

TEST(Pgn, WritesATagOfAnyNameSoThatItIsReadAsATag) {
    for (const auto& [name, written] : {std::pair{"%", "_"}, {"%clk", "_clk"}, {"quote=me", "quote_me"}}) {
        Game game = parse_pgn("1. e4 *");
        game.tags.push_back({name, "a] b"});
        EXPECT_EQ(parse_pgn(pgn_text(game)).tag(written), "a] b") << name;
    }
}

TEST(Pgn, NamesTheFileTheGameAndTheMove) {
    const auto error_in = [](const std::string& second_game) {
        return test::error_of([&] { PgnFile("f.pgn", "1. e4 *\n" + second_game).game(1); });
    };
    EXPECT_EQ(error_in("1. e4 e5 2. Ke3"),
              "f.pgn: game 2, move 2 (White): 'Ke3' is illegal. A king moves one square at a time.");
    EXPECT_EQ(error_in("1. d4 d5 2. c4 Nf6 3. e3 Nd7"),
              "f.pgn: game 2, move 3 (Black): 'Nd7' is ambiguous: it may be Nfd7 or Nbd7");
    EXPECT_THAT(error_in("1. e4 [1. d4"), HasSubstr("a variation in square brackets is never closed"));
    EXPECT_THAT(error_in("1. e4 f6 2. Qh5 --"),
                HasSubstr("move 2 (Black): '--' passes the turn while in check"));
    EXPECT_THAT(error_in("1. e4 {oops"), HasSubstr("'{oops' is never closed"));
    EXPECT_THAT(error_in("1. e4 (1. d4"), HasSubstr("a variation is never closed"));
    EXPECT_THAT(error_in("[FEN \"8/8 w\"]"), HasSubstr("game 2: impossible FEN: it has 2 ranks"));
    EXPECT_THAT(error_in("[Variant \"Atomic\"]"), HasSubstr("'Atomic' is not ordinary chess"));
    EXPECT_EQ(error_in(nested_variations(100)), "no error");
    EXPECT_THAT(error_in(nested_variations(101)), HasSubstr("deeper than the limit of 100"));
}

TEST(Pgn, RefusesDamageWithAnErrorAndWritesWhatItAccepts) {
    test::check_property([] {
        std::string text =
            "[Event \"a\"]\n\n{x} 1. e4 $1 (1. d4 {y} d5 (1... c5)) e5 ; z\n2. Nf3 (0:01) [2. f4; 2. Ke5 a6] "
            "1-0\n";
        for (int changes = test::pick(1, 3); changes > 0; --changes)
            text[test::pick(0, static_cast<int>(text.size()) - 1)] =
                "{}()[]\"\\$;%.\n 1e\xE2"[test::pick(0, 16)];
        std::string written;
        if (test::error_of([&] { written = pgn_text(PgnFile("f", text + "*").game(0)); }) != "no error")
            return;
        RC_ASSERT(pgn_text(PgnFile("f", written).game(0)) == written);
    });
}

TEST(PgnFile, SavesOneGameAndLeavesTheOthersByteForByte) {
    const test::TempFolder folder;
    const std::string before = "; mine\r\n[White \"J\xF6rg\"]\r\n1.d4  {broken} Ke5 *\r\n\r\n";
    const std::string after = "\r\n\r\n{between}\r\n[Event \"3\"]\r\n1.c4 *";
    const std::string path = folder.write("a.pgn", before + "[White \"M\xFCller\"]\r\n1.e4 {kept} *" + after);
    Game game = PgnFile::read(path).game(1);
    game.play(parse_move(game.position(), "e5"));
    const GameSource source = PgnFile::read(path).save(1, game, base::Replacement(path));

    const std::string saved = test::read(path);
    EXPECT_TRUE(saved.starts_with(before) && saved.ends_with("1. e4 {kept} 1... e5 *" + after)) << saved;
    EXPECT_THAT(saved, HasSubstr("[White \"M\xFCller\"]\r\n"));
    EXPECT_EQ(PgnFile(path, "1. a3 *\n" + saved).find(source), 2);
    EXPECT_EQ(PgnFile(path, before).find(source), std::nullopt);
    EXPECT_EQ(PgnFile::read(path).save(3, game, base::Replacement(path)).index, 3);
    EXPECT_TRUE(test::read(path).starts_with(saved));
}

TEST(PgnFile, EndsAGameAtEveryFormOfResult) {
    for (const std::string result :
         {"1-0", "1 - 0", "0  :1", "1/2", "1/2-1/2", "0.5-0.5", "½–½", "*", "3.1-0", "\n====\n1-0"}) {
        const PgnFile file("f", "1. e4 e5 2. Nf3 Nc6 " + result + " 1. d4 d5 2. c4");
        ASSERT_EQ(file.size(), 2) << result;
        EXPECT_EQ(file.game(0).length(), 4) << result;
        EXPECT_EQ(file.game(1).length(), 3) << result;
    }
}

TEST(PgnFile, FindsTheBoundsOfGamesThatHaveOnlyTagsOrEndInAComment) {
    const PgnFile file("f",
                       "[Site \"a\"]\n[Round \"1\"]\n[Sites \"b\"]\n"
                       "[Site \"c\"]\r\n[Round \"2\"]\r\n1. e4 {1-0} e5 {[Site \"d\"]} 2. d4 {last}\n"
                       "[Site \"e\"]\n[Round \"3\"] 1. c4 {x} 1-0 1. b3 {y} b6");
    ASSERT_EQ(file.size(), 4);
    EXPECT_EQ(file.header(0).tags.size(), 3U);
    EXPECT_EQ(file.header(1).tag("Round"), "2");
    EXPECT_THAT(file.game(1).movetext(), testing::EndsWith("2. d4 {last}"));
    EXPECT_EQ(file.game(2).movetext(), "1. c4 {x}");
    EXPECT_EQ(file.game(3).length(), 2);
    EXPECT_EQ(PgnFile("f", "[Site \"a\"]\n[Round \"1\"]\n").header(0).tags.size(), 2U);
}

TEST(PgnFile, SavesAtAnyPlaceAmongManyGames) {
    const test::TempFolder folder;
    const std::vector<std::string> games{"1. a3 *", "[Event \"b\"]\n1. b3 1-0", "{c} 1. c3 *", "1. d3",
                                         "[Event \"e\"]\n1. e3 *"};
    const std::string ours(base::trim(pgn_text(parse_pgn("1. h4 *"))));
    for (std::size_t index = 0; index <= games.size(); ++index) {
        std::string before;
        std::string after;
        for (std::size_t each = 0; each < games.size(); ++each) {
            before += games[each] + "\n\n";
            after += (each == index ? ours : games[each]) + "\n\n";
        }
        const std::string path = folder.write("a.pgn", before);
        PgnFile::read(path).save(static_cast<int>(index), parse_pgn(ours), base::Replacement(path));
        EXPECT_EQ(test::read(path), index < games.size() ? after : before + ours + "\n\n") << index;
    }
}

TEST(PgnFile, AddsNothingBehindAnOpenComment) {
    const test::TempFolder folder;
    const std::string path = folder.write("a.pgn", "1. e4 {oops");
    EXPECT_THAT(test::error_of([&] { PgnFile::read(path).save(1, Game(), base::Replacement(path)); }),
                HasSubstr("an incomplete game"));
    EXPECT_EQ(test::read(path), "1. e4 {oops");
}

TEST(PastedText, IsAFenOrGames) {
    EXPECT_EQ(fen_text(pasted_games("clipboard", busy_fen + std::string("\r\n")).game(0).position()),
              busy_fen);
    EXPECT_EQ(pasted_games("clipboard", "1. e4 1/2-1/2 1. d4").size(), 2);
    EXPECT_THAT(test::error_of([] { pasted_games("clipboard", "8/8/8/8 w"); }),
                HasSubstr("clipboard: impossible FEN"));
}

TEST(Pgn, OneGameMayHave16MiB) {
    const std::string largest = "e4 {" + std::string((16 << 20) - 5, 'a') + "}";
    EXPECT_EQ(PgnFile("f.pgn", largest).game(0).length(), 1);
    EXPECT_EQ(test::error_of([&] { movetext_of(largest + "*"); }),
              "f.pgn: game 1: it is larger than the limit of 16 MiB for one game");
}

}  // namespace
}  // namespace chess
