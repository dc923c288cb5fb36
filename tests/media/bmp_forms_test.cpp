// One picture, written in every form of BMP that is read.
#include <fmt/core.h>

#include "media/helpers.h"

namespace media_test {
namespace {

struct BmpForm {
    int header_size;
    int bits;
    int compression = 0;
    bool top_down = false;
    bool in_array = false;

    bool has_runs() const { return compression != 0 && !has_masks(); }
    bool has_masks() const { return compression == 3; }
    std::string name() const {
        return fmt::format("header {}, {} bits, compression {}, top-down {}, array {}", header_size, bits,
                           compression, top_down, in_array);
    }
};

std::vector<BmpForm> every_bmp_form() {
    std::vector<BmpForm> forms;
    for (const int header_size : {12, 16, 40, 52, 56, 64, 108, 124}) {
        const bool os2 = header_size <= 16 || header_size == 64;
        for (const int bits : {1, 4, 8, 24}) {
            forms.push_back({header_size, bits});
            forms.push_back({header_size, bits, 0, !os2, os2});
        }
        if (header_size <= 16) continue;  // It has no field for the compression.
        forms.insert(forms.end(), {{header_size, 8, 1}, {header_size, 4, 2}});
        if (os2) {
            forms.push_back({header_size, 24, 4});
        } else {
            for (const int bits : {16, 32})
                forms.insert(forms.end(), {{header_size, bits}, {header_size, bits, 3}});
            forms.push_back({header_size, 2});
        }
    }
    return forms;
}

// Colours 0 to 7 have each primary full or absent, so that five bits hold them exactly.
int colour_number(int number) {
    if (number >= 8) return number * 0x010203 & 0xFFFFFF;
    return (number & 1) * 0xFF0000 | (number >> 1 & 1) * 0xFF00 | (number >> 2) * 0xFF;
}

class MadeBmp {
public:
    MadeBmp(const BmpForm& form, int width, int height, base::Rng rng) : picture(width, height), form_(form) {
        const int colours = form.bits == 16 ? 8 : 1 << std::min(form.bits, 8);
        std::string pixels;
        for (int stored_row = 0; stored_row < height; ++stored_row) {
            std::vector<int> row;
            for (int x = 0; x < width; ++x) {
                row.push_back(x > 0 && rng.below(2) == 0 ? row.back() : rng.below(colours));
                picture.at(x, form.top_down ? stored_row : height - 1 - stored_row) =
                    opaque(colour_number(row.back()));
            }
            pixels += form.has_runs() ? runs(row, stored_row % 2 == 0) : packed(row, 4);
        }
        if (form.has_runs()) pixels += bytes_of({0, 1});

        const std::string array = form.in_array ? "BA" + little(0, 12) : "";
        const std::string head = info(width, form.top_down ? -height : height);
        bytes = array + "BM" + little(0, 8) + little(std::ssize(array) + 14 + std::ssize(head), 4) + head +
                pixels;
    }

    Image picture;
    std::string bytes;

private:
    // The header with its masks or palette.
    std::string info(int width, int height) const {
        const bool oldest = form_.header_size == 12;
        std::string head = little(form_.header_size, 4) + little(width, oldest ? 2 : 4) +
                           little(height, oldest ? 2 : 4) + little(1, 2) + little(form_.bits, 2) +
                           little(form_.compression, 4);
        head.resize(static_cast<std::size_t>(form_.header_size));
        if (form_.has_masks()) {
            std::string masks;
            for (const int primary : {1, 2, 4}) masks += little(value_of(primary), 4);
            head.replace(40, masks.size(), masks);
        }
        for (int number = 0; form_.bits <= 8 && number < 1 << form_.bits; ++number) {
            head += little(colour_number(number), oldest ? 3 : 4);
        }
        return head;
    }

    std::int64_t value_of(int number) const {
        if (form_.bits <= 8) return number;
        const std::int64_t rgb = colour_number(number);
        if (form_.bits > 16) return form_.has_masks() ? rgb << 8 : rgb;
        const int green_bits = form_.has_masks() ? 6 : 5;
        return (rgb >> 19) << (5 + green_bits) | (rgb & 0xFF00) >> (16 - green_bits) << 5 | (rgb & 0xFF) >> 3;
    }

    std::string packed(const std::vector<int>& row, std::size_t boundary) const {
        std::string stored;
        int used = 0;
        for (const int number : row) {
            if (form_.bits >= 8) {
                stored += little(value_of(number), form_.bits / 8);
                continue;
            }
            if (used % 8 == 0) stored += '\0';
            stored.back() = static_cast<char>(stored.back() | number << (8 - form_.bits - used % 8));
            used += form_.bits;
        }
        stored.resize((stored.size() + boundary - 1) / boundary * boundary);
        return stored;
    }

    std::string runs(const std::vector<int>& row, bool literal) const {
        const std::string end_of_row = bytes_of({0, 0});
        if (literal && row.size() >= 3)
            return little(0, 1) + little(std::ssize(row), 1) + packed(row, 2) + end_of_row;
        std::string stored;
        for (auto start = row.begin(); start != row.end();) {
            const auto end = std::find_if(start, row.end(), [&](int number) { return number != *start; });
            stored += little(end - start, 1) + packed(std::vector(form_.bits == 4 ? 2U : 1U, *start), 1);
            start = end;
        }
        return stored + end_of_row;
    }

    BmpForm form_;
};

TEST(BmpForms, EachGivesItsPixelsAtEveryWidthOfPadding) {
    for (const BmpForm& form : every_bmp_form()) {
        for (const int width : {1, 2, 3, 4, 5, 7, 8, 9, 31, 32, 33}) {
            const MadeBmp made(form, width, 3, base::Rng(static_cast<std::uint64_t>(width)));
            ASSERT_TRUE(desk::decode_picture(made.bytes) == made.picture)
                << form.name() << ", width " << width;
        }
    }
}

TEST(BmpForms, ACutIsRefusedUnlessNoPixelIsLost) {
    for (const BmpForm& form : every_bmp_form()) {
        const MadeBmp made(form, 5, 3, base::Rng(1));
        for (std::size_t size = 4; size<made.bytes.size(); size += made.bytes.size() - size> 200 ? 37 : 1) {
            Image image;
            const std::string error =
                error_of([&] { image = desk::decode_picture(made.bytes.substr(0, size)); });
            ASSERT_TRUE(error == "the file is cut off" || image == made.picture)
                << form.name() << ", cut to " << size << ": " << error;
        }
    }
}

TEST(BmpForms, DamageGivesAnErrorOrAPictureOfItsStatedSize) {
    const std::vector<BmpForm> forms = every_bmp_form();
    test::check_property([&] {
        const std::string bytes =
            with_random_damage(MadeBmp(*rc::gen::elementOf(forms), 9, 4, test::pick_rng()).bytes);
        error_of([&] {
            const Image image = desk::decode_picture(bytes);
            RC_ASSERT(image.width() == desk::measure_picture(bytes).width);
        });
    });
}

}  // namespace
}  // namespace media_test
