
#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <tuple>

#include "base/byte_reader.h"
#include "base/words.h"
#include "desk/media/picture_file.h"

namespace desk {
namespace {

constexpr std::uint64_t file_header_size = 14;
constexpr std::uint32_t os2_v1_header_size = 12;
constexpr std::uint32_t windows_header_size = 40;

// One "BM" picture. Offsets count from the start of the file, in an array too.
struct BmpHeader {
    std::uint64_t info_at = 0;
    std::uint32_t info_size = 0;
    std::uint64_t pixels_at = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;  // negative if the rows run top-down
    std::uint32_t bits = 0;
    std::uint32_t compression = 0;

    bool is_windows() const {
        return info_size == 40 || info_size == 52 || info_size == 56 || info_size == 108 || info_size == 124;
    }
    PictureSize size() const { return checked_size(width, std::abs(height)); }
};

BmpHeader read_bmp_header(const base::ByteReader& file, std::uint64_t at) {
    BmpHeader header;
    header.pixels_at = file.little_endian(at + 10, 4);
    header.info_at = at + file_header_size;
    header.info_size = file.little_endian(header.info_at, 4);
    const bool os2_v1 = header.info_size == os2_v1_header_size;
    if (!os2_v1 && !header.is_windows() && (header.info_size < 16 || header.info_size > 64)) {
        throw base::Error(
            tr("this kind of BMP is not supported (header size {size})", {{"size", header.info_size}}));
    }
    std::string padded(file.part(header.info_at, header.info_size));
    padded.resize(windows_header_size);  // Fields that OS/2 2.x leaves out are 0.
    const base::ByteReader info(padded);
    if (os2_v1) {
        header.width = info.little_endian(4, 2);
        header.height = info.little_endian(6, 2);
        header.bits = info.little_endian(10, 2);
    } else {
        header.width = static_cast<std::int32_t>(info.little_endian(4, 4));
        header.height = static_cast<std::int32_t>(info.little_endian(8, 4));
        header.bits = info.little_endian(14, 2);
        header.compression = info.little_endian(16, 4);
    }
    return header;
}

// In an array, the member with the most colours, then the largest.
BmpHeader best_bmp_header(const base::ByteReader& file) {
    if (file.part(0, 2) == "BM") return read_bmp_header(file, 0);
    constexpr int max_members = 1000;
    const auto merit = [](const BmpHeader& header) {
        return std::tuple(header.bits, header.width * std::abs(header.height));
    };
    std::optional<BmpHeader> best;
    std::uint64_t at = 0;
    int members = 0;
    do {
        if (file.part(at, 2) != "BA" || ++members > max_members) {
            throw base::Error(tr("the list of pictures in the bitmap array is damaged"));
        }
        if (file.part(at + file_header_size, 2) == "BM") {
            const BmpHeader member = read_bmp_header(file, at + file_header_size);
            if (!best || merit(member) > merit(*best)) best = member;
        }
        at = file.little_endian(at + 6, 4);
    } while (at != 0);
    if (!best) throw base::Error(tr("it holds OS/2 icons or pointers, and no bitmap"));
    return *best;
}

enum class Packing { plain, runs, bit_fields };

Packing packing_of(const BmpHeader& header) {
    const std::uint32_t bits = header.bits;
    const std::uint32_t code = header.compression;
    if (bits == 0 || (bits != 24 && (!std::has_single_bit(bits) || bits > 32))) {
        if (code != 4 && code != 5)
            throw base::Error(tr("a BMP cannot have a color depth of {bits}", {{"bits", bits}}));
    } else if (code == 0) {
        return Packing::plain;
    }
    // OS/2 wrote 40-byte headers too, so the depth tells its codes 3 and 4 from those of Windows.
    if ((code == 1 && bits == 8) || (code == 2 && bits == 4) || (code == 4 && bits == 24))
        return Packing::runs;
    if (code == 3 && (bits == 1 || !header.is_windows())) {
        throw base::Error(tr("OS/2 Huffman compression is not supported"));
    }
    if ((code == 3 || code == 6) && (bits == 16 || bits == 32)) return Packing::bit_fields;
    if (header.is_windows() && (code == 4 || code == 5)) {
        throw base::Error(tr("a JPEG or PNG picture inside a BMP file is not supported"));
    }
    throw base::Error(tr("compression {code} cannot be used with a color depth of {bits}",
                         {{"code", code}, {"bits", bits}}));
}

// One colour's bits in a pixel.
class BitField {
public:
    explicit BitField(std::uint32_t mask = 0)
        : mask_(mask), shift_(mask == 0 ? 0 : std::countr_zero(mask)), most_(mask >> shift_) {}

    std::uint8_t of(std::uint32_t pixel, std::uint8_t if_absent = 0) const {
        if (mask_ == 0) return if_absent;
        const std::uint64_t value = (pixel & mask_) >> shift_;
        return static_cast<std::uint8_t>(most_ == 255 ? value : (value * 255 + most_ / 2) / most_);
    }

private:
    std::uint32_t mask_;
    int shift_;
    std::uint64_t most_;
};

// Turns a stored pixel into a colour, through the palette or the masks.
class BmpColours {
public:
    BmpColours(const base::ByteReader& file, const BmpHeader& header, Packing packing)
        : indexed_(header.bits <= 8) {
        if (indexed_) {
            read_palette(file, header);
        } else if (packing == Packing::bit_fields) {
            const auto mask = [&](std::uint64_t which) {
                return BitField(file.little_endian(header.info_at + windows_header_size + 4 * which, 4));
            };
            const bool has_alpha = header.info_size >= 56 || header.compression == 6;
            fields_ = {mask(0), mask(1), mask(2), has_alpha ? mask(3) : BitField()};
        } else if (header.bits == 16) {
            fields_ = {BitField(0x7C00), BitField(0x3E0), BitField(0x1F), BitField()};
        }
    }

    Rgba of(std::uint32_t pixel) const {
        if (indexed_) return palette_[pixel];
        return {fields_[0].of(pixel), fields_[1].of(pixel), fields_[2].of(pixel), fields_[3].of(pixel, 255)};
    }

private:
    void read_palette(const base::ByteReader& file, const BmpHeader& header) {
        const std::uint64_t start = header.info_at + header.info_size;
        const std::uint64_t entry_size = header.info_size == os2_v1_header_size ? 3 : 4;
        // Members of an array may share pixels that lie before their own header.
        const std::uint64_t end = header.pixels_at >= start ? header.pixels_at : file.size();
        const std::uint64_t entries = std::min(std::uint64_t{1} << header.bits, (end - start) / entry_size);
        if (entries == 0) throw base::Error(tr("the palette is missing"));
        palette_.fill(opaque(0));
        for (std::uint64_t entry = 0; entry < entries; ++entry) {
            palette_[entry] = opaque(static_cast<int>(file.little_endian(start + entry * entry_size, 3)));
        }
    }

    bool indexed_;
    std::array<Rgba, 256> palette_;
    std::array<BitField, 4> fields_{BitField(0xFF0000), BitField(0xFF00), BitField(0xFF), BitField()};
};

std::uint64_t bytes_for(std::uint64_t pixels, std::uint32_t bits) {
    return (pixels * bits + 7) / 8;
}

std::uint32_t stored_pixel(const base::ByteReader& row, std::uint64_t x, std::uint32_t bits) {
    if (bits >= 8) return row.little_endian(x * (bits / 8), bits / 8);
    return row.little_endian(x * bits / 8, 1) >> (8 - bits - x * bits % 8) & ((1U << bits) - 1);
}

int image_row(const BmpHeader& header, int stored_row) {
    return header.height < 0 ? stored_row : static_cast<int>(header.height) - 1 - stored_row;
}

Image decode_rows(const base::ByteReader& data, const BmpHeader& header, const BmpColours& colours) {
    const PictureSize size = header.size();
    const std::uint64_t used = bytes_for(static_cast<std::uint64_t>(size.width), header.bits);
    const std::uint64_t stride = (used + 3) / 4 * 4;
    if (data.size() < stride * static_cast<std::uint64_t>(size.height - 1) + used)
        throw base::cut_off_error();
    Image image(size.width, size.height);
    for (int y = 0; y < size.height; ++y) {
        const base::ByteReader row(data.part(stride * static_cast<std::uint64_t>(y), used));
        for (int x = 0; x < size.width; ++x) {
            image.at(x, image_row(header, y)) =
                colours.of(stored_pixel(row, static_cast<std::uint64_t>(x), header.bits));
        }
    }
    // Some programs declare an alpha mask and leave its bits at 0.
    if (std::ranges::all_of(image.pixels(), [](Rgba pixel) { return pixel.alpha == 0; })) {
        for (Rgba& pixel : image.pixels()) pixel.alpha = 255;
    }
    return image;
}

// RLE4, RLE8 and RLE24. Pixels that the runs skip have colour 0.
Image decode_runs(base::ByteReader data, const BmpHeader& header, const BmpColours& colours) {
    enum Escape : std::uint32_t { end_of_row, end_of_picture, jump };
    const PictureSize size = header.size();
    Image image(size.width, size.height, colours.of(0));
    int x = 0;
    int y = 0;
    const auto put = [&](std::uint32_t count, const base::ByteReader& source, std::uint32_t period) {
        // A run may cover the padding of its row, but no more.
        if (x + static_cast<int>(count) > size.width + 8)
            throw base::Error(tr("the picture is damaged (a row of pixels is too long)"));
        for (std::uint32_t index = 0; index < count; ++index, ++x) {
            if (x >= size.width) continue;
            image.at(x, image_row(header, y)) = colours.of(stored_pixel(source, index % period, header.bits));
        }
    };
    while (y < size.height - 1 || (y < size.height && x < size.width)) {
        if (const std::uint32_t count = data.take_little_endian(1); count != 0) {
            put(count, base::ByteReader(data.take(bytes_for(1, header.bits))), header.bits == 4 ? 2 : 1);
        } else if (const std::uint32_t code = data.take_little_endian(1); code == end_of_picture) {
            break;
        } else if (code == end_of_row) {
            x = 0;
            ++y;
        } else if (code == jump) {
            x = std::min(size.width, x + static_cast<int>(data.take_little_endian(1)));
            y += static_cast<int>(data.take_little_endian(1));
        } else {
            put(code, base::ByteReader(data.take((bytes_for(code, header.bits) + 1) / 2 * 2)), code);
        }
    }
    return image;
}

}  // namespace

PictureSize measure_bmp(std::string_view bytes) {
    return best_bmp_header(base::ByteReader(bytes)).size();
}

Image decode_bmp(std::string_view bytes) {
    const base::ByteReader file(bytes);
    const BmpHeader header = best_bmp_header(file);
    header.size();  // A size past the limit is the cause to tell, whatever else is wrong.
    const Packing packing = packing_of(header);
    if (header.pixels_at < file_header_size + os2_v1_header_size) {
        throw base::Error(tr("the picture is damaged (its pixels begin inside the header)"));
    }
    const base::ByteReader data(file.from(header.pixels_at));
    const BmpColours colours(file, header, packing);
    return packing == Packing::runs ? decode_runs(data, header, colours) : decode_rows(data, header, colours);
}

}  // namespace desk
