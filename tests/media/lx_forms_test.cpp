// A library as a linker leaves it: behind a DOS stub, with pictures that run across pages, in each kind of
// packing.
#include "desk/media/picture_set.h"
#include "media/helpers.h"

namespace media_test {
namespace {

constexpr int plain_pages = 0;
constexpr int iterated_pages = 1;
constexpr int packed_pages = 5;
constexpr std::array striped_ids{4201, 4401, 4452};

// Each row has a grey of its own.
int grey_of(int id, int row) {
    return (id + 9 * row) % 255 + 1;
}

Image striped_picture(int id) {
    Image image(8, 12);
    for (int y = 0; y < 12; ++y) image.draw(Image(8, 1, opaque(grey_of(id, y) * 0x010101)), 0, y);
    return image;
}

std::string striped_bmp(int id) {
    std::string pixels;
    for (int y = 11; y >= 0; --y) pixels.append(std::size_t{8} * 3, static_cast<char>(grey_of(id, y)));
    return bmp_file(64, 8, 12, 24, 0, "", pixels);
}

std::string stored_page(int kind, const std::string& page) {
    if (kind == plain_pages) return page;
    std::string stored;
    for (std::size_t at = 0; at < page.size();) {
        const std::size_t end = std::min(page.find_first_not_of(page[at], at), page.size());
        const int length = static_cast<int>(end - at);
        if (kind == iterated_pages) {
            stored += little(length, 2) + little(1, 2) + page[at];
        } else if (length < 16) {
            stored += little(length << 2, 1) + page.substr(at, end - at);
        } else {
            // One literal byte, and the rest as a copy from one byte back.
            stored += little(3 | 1 << 2 | (length - 1) << 6 | 1 << 12, 3) + page[at];
        }
        at = end;
    }
    return stored;
}

std::string striped_library(int kind) {
    std::string resources;
    std::string object;
    const auto add = [&](int type, int id, const std::string& bytes) {
        resources += lx_resource(type, id, std::ssize(bytes), static_cast<int>(object.size()));
        object += bytes;
    };
    add(5, 1,
        little(850, 2) + little(8, 1) +
            "Ray\x82"
            "es." +
            '\0');
    for (const int id : striped_ids) add(2, id, striped_bmp(id));
    std::vector<LxPage> pages;
    for (std::size_t at = 0; at < object.size(); at += 128)
        pages.push_back({kind, stored_page(kind, object.substr(at, 128))});

    // Of the header's offsets, only that of the pages counts from the start of the file.
    constexpr std::size_t pages_field = 0x80;
    const std::string stub = "MZ" + std::string(58, '\0') + little(64, 4);
    std::string library = lx_file(resources, pages);
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(library[at]); };
    const int pages_start = byte(pages_field) | byte(pages_field + 1) << 8;
    return stub + library.replace(pages_field, 4, little(pages_start + std::ssize(stub), 4));
}

bool is_striped_set(const desk::PictureSet& set) {
    return set.name == "Rayées." && set.pictures.size() == striped_ids.size() &&
           std::ranges::all_of(striped_ids,
                               [&](int id) { return set.pictures.at(id) == striped_picture(id); });
}

TEST(LxForms, EachPackingGivesTheSameSet) {
    const test::TempFolder folder;
    for (const int kind : {plain_pages, iterated_pages, packed_pages}) {
        EXPECT_TRUE(is_striped_set(desk::read_set(folder.write("a.dll", striped_library(kind)), cards)))
            << kind;
    }
}

TEST(LxForms, ACutOrDamagedLibraryIsRefusedByName) {
    const test::TempFolder folder;
    const auto refusal = [&](const std::string& bytes) {
        return error_of([&] { desk::read_set(folder.write("a.dll", bytes), cards); });
    };
    for (const int kind : {plain_pages, iterated_pages, packed_pages}) {
        const std::string whole = striped_library(kind);
        constexpr std::size_t padding = 3;
        for (std::size_t size = 2; size < whole.size() - padding; size += 7) {
            ASSERT_THAT(refusal(whole.substr(0, size)),
                        AllOf(StartsWith(folder / "a.dll"), HasSubstr("cut off")))
                << "kind " << kind << ", cut to " << size;
        }
    }
    test::check_property([&] {
        const int kind = *rc::gen::element(plain_pages, iterated_pages, packed_pages);
        const std::string error = refusal(with_random_damage(striped_library(kind)));
        RC_ASSERT(error == "no error" || error.starts_with(folder / "a.dll"));
    });
}

}  // namespace
}  // namespace media_test
