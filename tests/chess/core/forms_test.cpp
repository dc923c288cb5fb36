// PGN and FEN in the forms that studies, databases and forums have.

#include <fmt/core.h>

#include "chess/core/helpers.h"
#include "support/process.h"

namespace chess {
namespace {

// Each game's moves and result, and a '!' for each warning.
std::string digest_of(const PgnFile& file) {
    std::string digest = file.stray_text().empty() ? "" : "!";
    for (int index = 0; index < file.size(); ++index) {
        Warnings warnings;
        const Game game = file.game(index, &warnings);
        EXPECT_EQ(pgn_text(PgnFile("again", pgn_text(game)).game(0)), pgn_text(game));
        digest += '<' + game.movetext() + ' ' + result_text(game.outcome().result) +
                  std::string(warnings.size(), '!') + '>';
    }
    return digest;
}

void expect_digests(std::initializer_list<std::pair<const char*, const char*>> cases) {
    for (const auto& [text, digest] : cases) EXPECT_EQ(digest_of(PgnFile("f", text)), digest) << text;
}

TEST(PgnForms, Results) {
    expect_digests(
        {{"1. e4 1 - 0", "<1. e4 1-0>"},
         {"1. e4 0 : 1.\n1. d4 1/2 - 1/2 1. c4 0.5-0.5", "<1. e4 0-1><1. d4 1/2-1/2><1. c4 1/2-1/2>"},
         {"1. e4 ½ – ½ 1. d4 1\x96"
          "0",
          "<1. e4 1/2-1/2><1. d4 1-0>"},
         {"1. e4 1-0 1-0\n*", "<1. e4 1-0>"},
         {"[Result \"0-1\"] 1. e4 1-0", "<1. e4 1-0!>"},
         {"[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 0-0", "<1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 {0-0} *!>"},
         {"[Result \"+/-\"] 1. e4 +/-", "<1. e4 {+/-} *!>"},
         {"e4 e5 Nf3 Nf6 Be2 Be7 0-0 0-0", "<1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O *>"},
         {"e4 e5 Nf3 Nf6 Be2 Be7 0:0 0:0 *", "<1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O *>"},
         {"[FEN \"3k4/8/8/8/8/8/8/R3K3 w Q\"] 1. 0:0:0", "<1. O-O-O+ *>"},
         {"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 *", "<1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *>"},
         {"[FEN \"k7/8/8/8/8/8/8/KR6 w - - 99 80\"] Rb2", "<80. Rb2 *>"}});
}

TEST(PgnForms, PassesAndVariations) {
    expect_digests(
        {{"1. e4 -- 2. d4 Z0 3. c4 0000 *", "<1. e4 -- 2. d4 -- 3. c4 -- *>"},
         {"1. e4 (1. d4 Qh4 2. c4 (2. a3) {x}) e5 *", "<1. e4 (1. d4 Qh4 2. c4 (2. a3) {x}) 1... e5 *!>"},
         {"1. e4 ({or} 1. d4 (1. c4) d5) ({no move}) *", "<1. e4 ({or} 1. d4 d5) (1. c4) ({no move}) *>"},
         {"1. e4 (the best move) e5 *", "<1. e4 (the best move) 1... e5 *!>"},
         {"1. e4 [1. d4 d5 (1... c5); 1. c4] e5 *", "<1. e4 (1. d4 d5 (1... c5)) (1. c4) 1... e5 *>"},
         {"1. e4\n[d4 d5]\ne5 [White is better] *", "<1. e4 (1. d4 d5) 1... e5 (White is better) *!>"},
         {"1. e4 (0:00.5) e5 [1:00] 2. d4 [%clk 0:01:00] *",
          "<1. e4 {0:00.5} 1... e5 {1:00} 2. d4 {[%clk 0:01:00]} *>"},
         {"1. e4 0:05 e5", "<1. e4 {0:05} 1... e5 *>"},
         {"1. e4 (1. d4 d5)) e5 *", "<1. e4 (1. d4 d5) 1... e5 *!>"},
         {"1. e4 ) e5 [1... c5]] 2. d4) 1-0", "<1. e4 e5 (1... c5) 2. d4 1-0!!!>"},
         {"1) e4 e5 2) d4", "<1. e4 e5 2. d4 *>"}});
}

TEST(PgnForms, TextAroundGames) {
    expect_digests(
        {{"1. e4\r\n% private {\r\ne5 *", "<1. e4 e5 *>"},
         {"[White \"a\"] 1. e4\n\n=====\n[White \"b\"] 1. d4 *\n* * *\n1. c4 *",
          "<1. e4 *><1. d4 *><1. c4 *>"},
         {"[PGN flip=true][White \"a\"] 1. e4 *[/PGN]\n[code][b]1. d4[/b][/code]", "<1. e4 *><1. d4 *>"},
         {"```pgn\n1. e4 e5\n```", "<1. e4 e5 *>"},
         {"Game 1, where I tried e4\n[White \"a\"] 1. d4 1-0\n[My best]\nLook: 1. c4 *\nThanks!",
          "!<1. d4 1-0><1. c4 *>"},
         {"Dear Anna, see you at 5.", "!"}});
}

TEST(PgnForms, RightsThatTheBoardContradictsAreDropped) {
    const auto read = [](const std::string& fen, std::size_t warned) {
        Warnings warnings;
        const Game game = parse_pgn("[FEN \"" + fen + "\"]", &warnings);
        EXPECT_EQ(warnings.size(), warned) << fen;
        return fen_text(game.position());
    };
    EXPECT_EQ(read("r3k3/8/8/8/8/8/8/R4K1R w KQkq e6", 2), "r3k3/8/8/8/8/8/8/R4K1R w q - 0 1");
    EXPECT_EQ(read("r3k2r/8/8/8/8/8/8/R3K2R w Hha", 0), "r3k2r/8/8/8/8/8/8/R3K2R w Kkq - 0 1");
    EXPECT_THAT(test::error_of([&] { read("1r2k3/8/8/8/8/8/8/1R2K3 w Bb", 0); }), HasSubstr("Chess960"));
}

TEST(PgnForms, MovesInASentenceOrWithCyrillicTwins) {
    expect_digests({{"1. e4, e5, 2. Nf3 Nc6.", "<1. e4 e5 2. Nf3 Nc6 *>"},
                    {"e4 a6 e5 d5 exd6e.p.", "<1. e4 a6 2. e5 d5 3. exd6 *>"},
                    {"1. е4 с5 2. Nf3 а6 3. Bb5 ахb5 4. О-О", "<1. e4 c5 2. Nf3 a6 3. Bb5 axb5 4. O-O *>"}});
}

TEST(PgnForms, TypesetByABlogOrAWordProcessor) {
    for (const char* text :
         {"[White “A”]\n[Result “1-0″]\n[FEN “4k3/8/8/8/8/8/8/4K2R w\u00A0K – 0 7”]\n7. 0–0",
          "[White \x93"
          "A\x94][Result \x84"
          "1-0\x93][FEN \"4k3/8/8/8/8/8/8/4K2R\xA0w K \x96 0 7\"] 7. O-O"}) {
        const PgnFile file("f", text);
        EXPECT_EQ(digest_of(file), "<7. O-O 1-0>") << text;
        EXPECT_EQ(file.header(0).tag("White"), "A") << text;
    }
    EXPECT_EQ(parse_pgn("[Event \"“Open”\"] *").tag("Event"), "“Open”");
    EXPECT_EQ(fen_text(pasted_games("c", "4k3/8/8/8/8/8/8/4K2R b – – 3 9").game(0).position()),
              "4k3/8/8/8/8/8/8/4K2R b - - 3 9");
}

TEST(PgnForms, MatchTheSamples) {
    SKIP_WITHOUT_SHARED();
    for (const auto& row : shared_table("samples/forms/expected.tsv")) {
        if (row.size() < 3 || row[1] != "os2chess fen" || row[2].find('/') == std::string::npos) continue;
        const test::Finished done =
            test::run_program("os2chess", {"fen", test::shared_file("samples/forms/" + row[0])});
        EXPECT_EQ(done.status, 0) << row[0];
        EXPECT_THAT(done.output, testing::StartsWith(row[2].substr(0, row[2].find(';')) + ' ')) << row[0];
        if (row[2].find("warning") != std::string::npos) {
            EXPECT_THAT(done.errors, HasSubstr("warning"));
        }
    }
}

TEST(PastedText, TakesFenAndEpdAsPeopleCopyThem) {
    const std::string board = "4k3/8/8/8/8/8/8/4K2R w K -";
    for (const std::string& text :
         {"FEN: " + board + " 0 1", "fen " + board, "\"" + board + " 0 1\"", "[fen]" + board + "[/fen]",
          "FEN:\n" + board, "position fen " + board + " 0 1", board + " bm Rh8+; id \"a/b\";", board + ";"})
        EXPECT_EQ(fen_text(pasted_games("c", text).game(0).position()), board + " 0 1") << text;
    const PgnFile suite = pasted_games(
        "c", board + " hmvc 3; fmvn 9; id \"one\";\r\n" + board + " 0 1 moves e1g1\n" + board + "\n1. Rh8+");
    EXPECT_EQ(digest_of(suite), "< *><1. O-O *><1. Rh8+ *>");
    EXPECT_EQ(fen_text(suite.game(0).position()), board + " 3 9");
    EXPECT_EQ(suite.header(0).tag("Event"), "one");
}

TEST(PastedText, NamesAWebAddress) {
    for (const char* text : {"https://example.org/analysis/8/8/8/8/8/8/k7/7K_w", "www.example.org/a",
                             "example.org/e4", " HTTP://EXAMPLE.ORG \n"})
        EXPECT_THAT(test::error_of([&] { pasted_games("c", text); }), HasSubstr("web address")) << text;
}

TEST(PgnEncodings, SavingKeepsEveryByteOfTheWords) {
    const test::TempFolder folder;
    // The third is Windows-1251 that happens to be good UTF-8, and the last has a '}' and a '\' as second
    // bytes.
    const std::pair<const char*, const char*> cases[] = {{"It\x92s \x8A\x81", ""},
                                                         {"It’s", ""},
                                                         {"\xC5\xB8 \xF5\xEE\xE4", ""},
                                                         {"\xF5\xEE\xE4", "cp1251"},
                                                         {"\x95\x5C\x83\x7D", "CP932"}};
    for (const auto& [words, encoding] : cases) {
        const std::string comment = std::string("{") + words + '}';
        const std::string path = folder.write("a.pgn", fmt::format("1. e4 {0} *\n1. d4 {0} *", comment));
        const PgnFile file = PgnFile::read(path, encoding);
        Game game = file.game(0);
        game.play(parse_move(game.position(), "e5"));
        file.save(0, game, base::Replacement(path));
        EXPECT_THAT(test::read(path),
                    testing::EndsWith(fmt::format("1. e4 {0} 1... e5 *\n1. d4 {0} *", comment)));
    }
}

TEST(PgnEncodings, Utf16StaysUtf16) {
    const test::TempFolder folder;
    const std::string old = base::encode_text("\uFEFF1. e4 {ход} *\r\n", "UTF-16BE");
    const std::string path = folder.write("a.pgn", old);
    PgnFile::read(path).save(1, parse_pgn("1. d4 {да}"), base::Replacement(path));
    EXPECT_TRUE(test::read(path).starts_with(old));
    EXPECT_EQ(digest_of(PgnFile::read(path)), "<1. e4 {ход} *><1. d4 {да} *>");
}

TEST(PgnEncodings, WhatTheFileCannotHoldIsRefused) {
    const test::TempFolder folder;
    const std::string old = "1. e4 {M\xFCller} *";
    const std::string path = folder.write("a.pgn", old);
    EXPECT_THAT(
        test::error_of([&] { PgnFile::read(path).save(1, parse_pgn("e4 {ход}"), base::Replacement(path)); }),
        HasSubstr("Windows-1252 has no character 'х'"));
    EXPECT_THAT(
        test::error_of([&] { PgnFile::read(path, "UTF-8").save(1, Game(), base::Replacement(path)); }),
        HasSubstr("not all of it is UTF-8"));
    EXPECT_EQ(test::read(path), old);
}

TEST(PgnEncodings, TheCommandsTakeAName) {
    const std::string game = "[White \"\xCF\xE5\xF2\xF0\"] *";
    EXPECT_THAT(test::run_program("os2chess", {"pgn", "--encoding", "cp1251", "-"}, game).output,
                HasSubstr("Петр"));
    EXPECT_EQ(test::run_program("os2chess", {"fen", "--encoding", "klingon", "-"}, game).status, 2);
}

}  // namespace
}  // namespace chess
