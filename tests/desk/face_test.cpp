#include "desk/face.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <map>

#include "base/text.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/property.h"

namespace face_test {
namespace {

using desk::Face;

const std::string sample =
    "face 1\n; A comment.\ndraw 3\no ; U+0020\n### . ..\n#.# # ..\n### . ..\n... # ..\n\n"
    "draw 1\ndots\n#.#\n\ndraw 0\nhook\n#\n\nmark dots öo\nmark hook ǫo\nsame O o\n";

// The box around the ink, a line a row.
std::string picture_of(const std::vector<desk::Ink>& all) {
    int left = 1000;
    int top = 1000;
    for (const desk::Ink& ink : all) {
        left = std::min(left, ink.x);
        top = std::min(top, ink.y);
    }
    std::vector<std::string> rows;
    for (const desk::Ink& ink : all) {
        rows.resize(std::max(rows.size(), static_cast<std::size_t>(ink.y + ink.h - top)));
        for (int y = ink.y; y < ink.y + ink.h; ++y) {
            std::string& row = rows[static_cast<std::size_t>(y - top)];
            row.resize(std::max(row.size(), static_cast<std::size_t>(ink.x + ink.w - left)), ' ');
            std::fill_n(row.begin() + ink.x - left, ink.w, '#');
        }
    }
    std::string picture;
    for (const std::string& row : rows) picture += row + "\n";
    return picture;
}

const Face& shipped() {
    static const Face face = Face::read(test::source_file("bitmaps/common/system.face"));
    return face;
}

TEST(Face, SetsLettersAColumnApartWithTheirMarks) {
    const Face face = Face::parse(sample);
    EXPECT_EQ(picture_of(face.ink_of("ö ǫO;")),
              "# #\n\n###    ### ###\n# #    # # # # #\n###    ### ###\n        #      #\n");
    EXPECT_EQ(face.width_of("ö ǫO;"), 17);
    EXPECT_TRUE(face.has_all("oö"));
    EXPECT_FALSE(face.has_all("oж"));
}

TEST(Face, BoldIsSmearedAndItalicSheared) {
    const Face face = Face::parse("face 1\ndraw 5\nl\n#\n#\n#\n#\n#\n#\n");
    EXPECT_EQ(picture_of(face.ink_of("ll", true)), "## ##\n## ##\n## ##\n## ##\n## ##\n## ##\n");
    EXPECT_EQ(face.width_of("ll", true), 6);
    EXPECT_EQ(picture_of(face.ink_of("l", false, true)), "  #\n #\n #\n #\n#\n#\n");
}

TEST(Face, ReadsAsAnEditorMaySaveIt) {
    std::string saved = "\xEF\xBB\xBF\r\n";
    for (const char byte : sample)
        saved += byte == '\n' ? " \r\n" : byte == ' ' ? "\t " : std::string(1, byte);
    EXPECT_EQ(Face::parse(saved).ink_of("ö ǫO;"), Face::parse(sample).ink_of("ö ǫO;"));
}

TEST(Face, AMistakeIsNamedWithItsLine) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"", "line 1: a font must begin with \"face 1\""},
        {"face 2\n", "line 1: a font must begin with \"face 1\""},
        {"face 1\n", "line 1: the font has no letters"},
        {"face 1\ndraw tall\n", "line 2: the height must be a number from 0 to 64"},
        {"face 1\ndraw 1\na\n", "line 3: \"draw\" needs a line of names"},
        {"face 1\ndraw 1\na b\n# #\n#\n", "line 5: this row needs one drawing for each name above it"},
        {"face 1\ndraw 1\na\n##\n###\n", "is not as wide as its first"},
        {"face 1\ndraw 1\na\n#x\n", "may hold only # and ."},
        {"face 1\ndraw 1\na U+0061\n# #\n", "is there twice"},
        {"face 1\ndraw 1\nU+GG\n#\n", "is not the number of a character"},
        {"face 1\nsame a b\n", "is not drawn above this line"},
        {"face 1\nmark dots ä\n", "needs its plain letter after it"},
        {"face 1\n\n##.\n", "line 3: expected"}};
    for (const auto& mistake : mistakes)
        EXPECT_THAT(test::error_of([&] { Face::parse(mistake.first); }), testing::HasSubstr(mistake.second));
    const test::TempFolder folder;
    const std::string path = folder.write("my.face", "face 1\nwhat\n");
    EXPECT_THAT(test::error_of([&] { Face::read(path); }), testing::StartsWith(path + ": line 2: "));
}

TEST(Face, ADamagedFileIsReadOrRefusedWithItsLine) {
    test::check_property([] {
        std::string text = sample;
        for (int edits = test::pick(1, 4); edits > 0; --edits) {
            text[static_cast<std::size_t>(test::pick(0, static_cast<int>(text.size()) - 1))] =
                "#. \n;oU9\xC3"[test::pick(0, 8)];
        }
        const std::string error = test::error_of([&] { Face::parse(text).ink_of("ö ǫO;", true, true); });
        RC_ASSERT(error == "no error" || error.starts_with("line "));
    });
}

TEST(ShippedFace, HasTheMeasuresOf1993) {
    EXPECT_EQ(shipped().width_of("Cancel") - 1, 39);
    EXPECT_EQ(picture_of(shipped().ink_of("l")), "##\n##\n##\n##\n##\n##\n##\n##\n##\n##\n");
    EXPECT_EQ(std::ranges::count(picture_of(shipped().ink_of("HEX0123456789")), '\n'), 10);
    EXPECT_EQ(std::ranges::count(picture_of(shipped().ink_of("acemnorsuvwxz")), '\n'), 7);
    for (const char digit : std::string_view("123456789"))
        EXPECT_EQ(shipped().width_of({&digit, 1}), shipped().width_of("0")) << digit;
}

TEST(ShippedFace, HasEveryLatinLetterWithinItsLineAndNoTwoAlike) {
    std::map<std::string, std::string> letters;
    for (char32_t character = ' '; character < 0x180; ++character) {
        if (character >= 0x7F && character < 0xA0) continue;
        std::string letter;
        base::append_character(letter, character);
        EXPECT_TRUE(shipped().has_all(letter)) << letter;
        for (const desk::Ink& ink : shipped().ink_of(letter))
            EXPECT_TRUE(ink.y >= -13 && ink.y + ink.h <= 3) << letter;
        if (character < 0xC0 || character == U'Đ') continue;
        const auto [first, is_new] = letters.try_emplace(picture_of(shipped().ink_of(letter)), letter);
        EXPECT_TRUE(is_new) << letter << " looks like " << first->second;
    }
}

TEST(ShippedFace, HasEveryCyrillicLetterWithinItsLineAndNoTwoAlike) {
    std::u32string characters = U"Ґґ№«»„“”—¿¡\u202F";
    for (char32_t character = 0x400; character < 0x460; ++character) characters += character;
    std::map<std::string, std::string> letters;
    for (const char32_t character : characters) {
        std::string letter;
        base::append_character(letter, character);
        EXPECT_TRUE(shipped().has_all(letter)) << letter;
        for (const desk::Ink& ink : shipped().ink_of(letter))
            EXPECT_TRUE(ink.y >= -13 && ink.y + ink.h <= 3) << letter;
        // Beside an H, so that its height above the baseline counts.
        const auto [first, is_new] = letters.try_emplace(picture_of(shipped().ink_of("H" + letter)), letter);
        EXPECT_TRUE(is_new) << letter << " looks like " << first->second;
    }
    EXPECT_EQ(std::ranges::count(picture_of(shipped().ink_of("БГЖЗИЛПУФЧШЪЫЬЭЮЯ")), '\n'), 10);
    EXPECT_EQ(std::ranges::count(picture_of(shipped().ink_of("вгжзиклмнптчшъыьэюя")), '\n'), 7);
}

// Those from here on are left to a system font.
constexpr char32_t first_chinese_sign = 0x2E80;

TEST(ShippedFace, HasEverySignOfTheProgramsAndBooks) {
    int signs = 0;
    for (const char* folder : {"src", "help"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(test::source_file(folder))) {
            if (!file.is_regular_file()) continue;
            const std::string text = test::read(file.path());
            for (std::string_view rest = text; !rest.empty();) {
                const char* start = rest.data();
                const char32_t sign = base::take_character(rest);
                // The sources read figurines, and never show one.
                if (sign < 0x80 || (sign >= U'♔' && sign <= U'♟' && file.path().extension() != ".xml"))
                    continue;
                if (sign >= first_chinese_sign || file.path().string().find("/po/") != std::string::npos)
                    continue;
                ++signs;
                EXPECT_TRUE(shipped().has_all({start, rest.data()}))
                    << file.path() << " uses " << std::string(start, rest.data());
            }
        }
    }
    EXPECT_GT(signs, 10);
}

}  // namespace
}  // namespace face_test
