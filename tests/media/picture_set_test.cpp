#include <filesystem>

#include "desk/media/unpack.h"
#include "media/helpers.h"

namespace media_test {
namespace {

std::string named_library(int code_page, const std::string& name) {
    const std::string strings = little(code_page, 2) + little(std::ssize(name) + 1, 1) + name + '\0';
    return lx_file(lx_resource(2, 4410, 58, 0) + lx_resource(5, 1, std::ssize(strings), 128),
                   {{0, one_pixel_bmp(red)}, {0, strings}});
}

std::string set_error(const std::string& path) {
    return error_of([&] { desk::read_set(path, cards); });
}

std::vector<int> ids_of(const desk::PictureSet& set) {
    std::vector<int> ids;
    for (const auto& entry : set.pictures) ids.push_back(entry.first);
    return ids;
}

bool is_grey_in_a_magenta_margin(const Image& image) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Rgba pixel = image.at(x, y);
            const bool margin = std::min({x, y, image.width() - 1 - x, image.height() - 1 - y}) < 3;
            if (pixel != opaque(margin ? 0xFF00FF : pixel.red * 0x010101)) return false;
        }
    }
    return true;
}

TEST(SetDescription, MaySayThatItsFacesAreWholeCardsAndACopyKeepsThat) {
    const test::TempFolder folder;
    const desk::SetKind any{[](int) { return true; }};
    folder.write("set/1.png", encode_png(Image(2, 3)));
    EXPECT_EQ(read_set(folder / "set", any).whole_faces, std::nullopt);
    for (const bool whole : {true, false}) {
        folder.write("set/set.xml",
                     std::string("<set><faces> ") + (whole ? "Whole" : "middle") + "\n</faces></set>");
        write_set(folder / "copy", read_packed_set(folder / "set", any));
        EXPECT_EQ(read_set(folder / "copy", any).whole_faces, whole);
    }
    folder.write("set/set.xml", "<set><faces>yes</faces></set>");
    EXPECT_THAT(test::error_of([&] { read_set(folder / "set", any); }),
                testing::HasSubstr("must be 'whole' or 'middle'"));
}

TEST(Set, TheSampleLibrariesDecodeToTheirExpectedPixels) {
    SKIP_WITHOUT_SHARED();
    const auto sample = [](const std::string& name) {
        return desk::read_set(test::shared_file("samples/sets/" + name), {[](int) { return true; }});
    };
    const desk::PictureSet plain = sample("CARDPLAN.DLL");
    for (const char* name : {"CARDPLAN.DLL", "CARDITER.DLL", "CARDPACK.DLL"}) {
        EXPECT_EQ(sample(name).name, "Bandes grisées");
        EXPECT_TRUE(sample(name).pictures == plain.pictures) << name;
    }
    const desk::PictureSet pieces = sample("CHESBAND.DLL");
    EXPECT_EQ(pieces.name, "Banded pieces");
    EXPECT_EQ(ids_of(plain), (std::vector{4201, 4221, 4401, 4413, 4426, 4452}));
    EXPECT_EQ(ids_of(pieces), (std::vector{1, 2, 3, 4, 5, 6, 13, 14, 15, 16, 17, 18}));
    EXPECT_EQ(plain.pictures.at(4201).height(), 108);
    for (const desk::PictureSet* set : {&plain, &pieces}) {
        for (const auto& [id, image] : set->pictures) EXPECT_TRUE(is_grey_in_a_magenta_margin(image)) << id;
    }
}

TEST(Set, ACutOrDamagedSampleIsRefusedByName) {
    SKIP_WITHOUT_SHARED();
    const test::TempFolder folder;
    for (const char* name : {"CARDPLAN.DLL", "CARDITER.DLL", "CARDPACK.DLL"}) {
        const std::string whole = test::read(test::shared_file("samples/sets/") + name);
        for (std::size_t size = 2; size < whole.size(); size += size / 8 + 1) {
            EXPECT_THAT(set_error(folder.write(name, whole.substr(0, size))),
                        AllOf(StartsWith(folder / name), HasSubstr("cut off")));
        }
        test::check_property([&] {
            const std::string error = set_error(folder.write(name, with_random_damage(whole)));
            RC_ASSERT(error == "no error" || error.starts_with(folder / name));
        });
    }
}

TEST(Set, ReadsEveryKindOfPage) {
    const std::string packed = bytes_of({2 << 2, 'a', 'b', 0, 3, 'c', 0, 0}) +   // literals, a fill, nothing
                               little(1 | 1 << 2 | 0 << 4 | 6 << 7, 2) + "d" +   // "d", then "abc"
                               little(2 | 1 << 2 | 1 << 4, 2) +                  // "cccc"
                               little(3 | 2 << 2 | 5 << 6 | 2 << 12, 3) + "ef";  // "ef", then "efefe"
    const std::string iterated =
        little(3, 2) + little(2, 2) + "xy" + little(2, 2) + little(1, 2) + bytes_of({0, 0, 0});
    const test::TempFolder folder;
    const std::string library =
        lx_file(lx_resource(2, 4401, 700, 0), {{0, one_pixel_bmp(red)}, {5, packed}, {3, ""}, {1, iterated}});
    std::string expected = one_pixel_bmp(red);
    expected.resize(700);
    expected.replace(128, 20, "abcccdabcccccefefefe").replace(384, 6, "xyxyxy");
    EXPECT_EQ(desk::read_packed_set(folder.write("a.dll", library), cards).files.at(4401), expected);
}

TEST(Set, TellsWhatIsWrongWithALibrary) {
    const test::TempFolder folder;
    const auto error = [&](const std::string& bytes) { return set_error(folder.write("a.dll", bytes)); };
    const auto with_page = [&](const LxPage& page) {
        return error(lx_file(lx_resource(2, 4401, 58, 0), {page}));
    };
    EXPECT_THAT(error("MZ" + std::string(58, '\0') + little(64, 4) + "NE"), HasSubstr("16-bit (NE)"));
    EXPECT_THAT(error("MZ" + std::string(58, '\0') + little(64, 4) + "PE"), HasSubstr("Windows"));
    EXPECT_THAT(error("hello"), HasSubstr("not an OS/2"));
    EXPECT_THAT(error(lx_file("", {})), HasSubstr("holds no pictures for this game"));
    EXPECT_THAT(with_page({5, little(2 | 9 << 4, 2)}), HasSubstr("picture 4401: page 1 is damaged"));
    EXPECT_THAT(with_page({1, little(65535, 2) + little(1, 2) + "x"}), HasSubstr("page 1 is damaged"));
    EXPECT_THAT(with_page({4, "x"}), HasSubstr("unknown kind 4"));
    EXPECT_THAT(with_page({0, "text"}), HasSubstr("picture 4401: not a BMP"));
}

TEST(Set, IsRefusedPastTheLimitBeforeItIsUnpacked) {
    const test::TempFolder folder;
    const std::string tall = bmp_file(40, 8192, 4097, 8, 1, little(0, 4), bytes_of({0, 1}));
    folder.write("set/4401.bmp", tall);
    folder.write("set/4402.bmp", tall);
    folder.write("pixels.dll",
                 lx_file(lx_resource(2, 4401, 60, 0) + lx_resource(2, 4402, 60, 0), {{0, tall}}));
    folder.write("bytes.dll", lx_file(lx_resource(2, 4401, 0xFFFFFFFF, 0), {{0, tall}}));
    for (const char* name : {"set", "pixels.dll", "bytes.dll"})
        EXPECT_THAT(set_error(folder / name), HasSubstr("256 MiB"));
}

TEST(Set, TakesItsNameFromStringZeroOrTheFile) {
    const test::TempFolder folder;
    const auto name = [&](const std::string& bytes) {
        return desk::read_set(folder.write("MY.DLL", bytes), cards).name;
    };
    EXPECT_EQ(name(named_library(850, "\x9B")), "ø");
    EXPECT_EQ(name(named_library(437, "\x9B")), "¢");
    EXPECT_EQ(name(named_library(500, "a\x9B")), "aø");
    EXPECT_EQ(name(named_library(0, "two\nlines")), "two lines");
    EXPECT_EQ(name(named_library(850, "")), "MY.DLL");
}

TEST(Set, ReadsAFolderOfVersionOne) {
    const test::TempFolder folder;
    folder.write("deck/4410.PNG", desk::encode_png(Image(2, 3, red)));
    folder.write("deck/04311.bmp", one_pixel_bmp(blue));
    folder.write("deck/notes.txt", "not a picture");
    folder.write("deck/7.png", "not a card");
    EXPECT_EQ(desk::read_set(folder / "deck/", cards).name, "deck");
    folder.write("deck/set.xml",
                 "<?xml version=\"1.0\"?>\n<set version=\"1\">\n    <name>Café &amp; co</name>\n</set>\n");
    const desk::PictureSet set = desk::read_set(folder / "deck/set.xml", cards);
    EXPECT_EQ(set.name, "Café & co");
    EXPECT_EQ(ids_of(set), (std::vector{4311, 4410}));
    EXPECT_EQ(*set.find({4411, 4311}), Image(1, 1, blue));
    folder.write("deck/set.xml",
                 "\xEF\xBB\xBF\r\n<SET Version='1'> \r\n\r\n<Name> Caf\xE9 </Name></SET>\r\n");
    EXPECT_EQ(desk::read_set(folder / "deck", cards).name, "Café");
}

TEST(Set, TellsWhatIsWrongWithAFolder) {
    const test::TempFolder folder;
    folder.write("queen.bmp", one_pixel_bmp(red));
    EXPECT_THAT(set_error(folder.path()),
                StartsWith(folder.path() + ": it holds no pictures for this game. Each must be named"));
    folder.write("4410.png", "text");
    EXPECT_THAT(set_error(folder.path()), StartsWith(folder / "4410.png: not a BMP"));
    folder.write("set.xml", "<set version='2'/>");
    EXPECT_THAT(set_error(folder.path()), HasSubstr("set.xml: the set is for a newer version"));
    folder.write("4410.bmp", one_pixel_bmp(red));
    EXPECT_THAT(set_error(folder.path()), HasSubstr("4410.bmp and 4410.png are both picture 4410"));
}

TEST(Set, IsToldFromAPictureByItsNameOrContent) {
    const test::TempFolder folder;
    const auto is_set = [](const std::string& path) {
        const auto work = [](const base::Loop::Action& left) {
            return [left](const std::string&) { return left; };
        };
        return desk::set_or_picture(work([] {}), work(nullptr))(path) != nullptr;
    };
    EXPECT_TRUE(is_set(folder.path()));
    EXPECT_TRUE(is_set(folder.write("BROKEN.DLL", "text")));
    EXPECT_TRUE(is_set(folder.write("set.xml", "<set/>")));
    EXPECT_TRUE(is_set(folder.write("library.bmp", named_library(850, "A"))));
    EXPECT_FALSE(is_set(folder.write("picture", one_pixel_bmp(red))));
}

TEST(Unpack, WritesAFolderThatReadsAsTheSameSet) {
    const test::TempFolder folder;
    const std::string library = folder.write("A.EXE", named_library(850, "<a & b>"));
    EXPECT_EQ(desk::unpack(library, folder / "new/deck"), "<a & b>");
    EXPECT_EQ(base::list_folder(folder / "new/deck"), (std::vector<std::string>{"4410.png", "set.xml"}));
    EXPECT_EQ(desk::read_set(folder / "new/deck", cards).name, "<a & b>");
    EXPECT_EQ(desk::read_picture(folder / "new/deck/4410.png"), Image(1, 1, red));
}

TEST(Unpack, TheCommandTakesOnePictureAndWritesNothingForABadFile) {
    const test::TempFolder folder;
    const auto status = [&](const std::string& file, const std::string& target) {
        desk::CommandLine line("game", "");
        desk::add_unpack_command(line);
        const std::array<const char*, 4> arguments{"game", "unpack", file.c_str(), target.c_str()};
        return line.run(4, arguments.data(), [] { return 99; });
    };
    EXPECT_EQ(status(folder.write("my.sky.BMP", one_pixel_bmp(blue)), folder / "good"), 0);
    EXPECT_EQ(desk::read_picture(folder / "good/my.sky.png"), Image(1, 1, blue));
    const std::string half_bad =
        lx_file(lx_resource(2, 1, 58, 0) + lx_resource(2, 2, 55, 0), {{0, one_pixel_bmp(red)}});
    EXPECT_EQ(status(folder.write("bad.dll", half_bad), folder / "bad"), 1);
    EXPECT_FALSE(base::exists(folder / "bad"));
}

constexpr base::TextSetting back_setting{"back"};

TEST(OwnFiles, ACopyOutlivesItsOriginalAndABadChoice) {
    Player player;
    constexpr base::TextSetting deck{"deck"};
    player.files.choosing_picture(back_setting)(player.home.write("in/my cat.bmp", one_pixel_bmp(red)))();
    player.files.choosing_set(deck, cards)(player.home.write("in/A.DLL", named_library(850, "Old deck")))();
    std::filesystem::remove_all(player.home / "in");
    const std::string bad = player.home.write("bad", one_pixel_bmp(blue).substr(0, 55));
    EXPECT_EQ(error_of([&] { player.files.choosing_picture(back_setting)(bad)(); }),
              bad + ": the file is cut off");
    EXPECT_THAT(error_of([&] { player.files.choosing_set(deck, cards)(bad)(); }), StartsWith(bad));
    EXPECT_EQ(player.files.picture(back_setting), Image(1, 1, red));
    EXPECT_EQ(player.files.name(back_setting), "my cat.bmp");
    EXPECT_EQ(player.files.name(deck), "Old deck");
    EXPECT_EQ(picture_or_default(player.files.set(deck, cards), {4410}, "klondike"), Image(1, 1, red));
}

TEST(OwnFiles, ADamagedCopyIsToldOnceAndTheDefaultUsed) {
    Player player;
    EXPECT_FALSE(player.files.picture(back_setting));
    player.files.choosing_picture(back_setting)(player.home.write("a.bmp", one_pixel_bmp(red)))();
    base::write_atomically(player.files.path(back_setting), "BM");
    EXPECT_FALSE(player.files.picture(back_setting));
    EXPECT_FALSE(player.files.picture(back_setting));
    EXPECT_THAT(player.messages(), testing::ElementsAre(StartsWith(player.files.path(back_setting))));
}

TEST(OwnFiles, OnlyOldUnusedCopiesAreRemoved) {
    Player player;
    const std::string picture = player.home.write("a.bmp", one_pixel_bmp(red));
    const auto choose = [&](desk::OwnFiles& files, int hours_ago) {
        files.choosing_picture(back_setting)(picture)();
        player.storage.flush();
        std::string copy = files.path(back_setting);
        std::filesystem::last_write_time(
            copy, std::filesystem::last_write_time(copy) - std::chrono::hours(hours_ago));
        return copy;
    };
    const std::string old = choose(player.files, 48);
    const std::string recent = choose(player.files, 1);
    const std::string in_use = choose(player.files, 48);
    player.storage.flush();
    EXPECT_TRUE(base::exists(old));
    desk::OwnFiles next_run(player.storage, player.settings, "klondike");
    choose(next_run, 0);
    choose(next_run, 0);
    player.storage.flush();
    EXPECT_FALSE(base::exists(old));
    EXPECT_TRUE(base::exists(recent));
    EXPECT_TRUE(base::exists(in_use));
}

}  // namespace
}  // namespace media_test
