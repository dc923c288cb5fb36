
#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>  // jpeglib.h needs FILE
#include <utility>

#include <jpeglib.h>

#include <jerror.h>

#include "base/byte_reader.h"
#include "base/words.h"
#include "desk/media/picture_file.h"

namespace desk {
namespace {

// Each is a pass over the whole picture; encoders write about ten.
constexpr int max_jpeg_scans = 100;

// How a camera says that its picture must be turned: 1 (not at all) to 8. A damaged note is ignored.
int exif_orientation(std::string_view note) {
    constexpr std::uint64_t orientation_tag = 0x112;
    if (note.empty()) return 1;
    try {
        const base::ByteReader tiff(base::ByteReader(note).from(6));
        const bool high_first = tiff.part(0, 2) == "MM";
        const auto number = [&](std::uint64_t at, std::uint64_t length) -> std::uint64_t {
            return high_first ? tiff.big_endian(at, length) : tiff.little_endian(at, length);
        };
        const std::uint64_t table = number(4, 4);
        for (std::uint64_t index = 0; index < number(table, 2); ++index) {
            const std::uint64_t entry = table + 2 + 12 * index;
            if (number(entry, 2) == orientation_tag) return static_cast<int>(number(entry + 8, 2));
        }
    } catch (const base::Error&) {
        return 1;
    }
    return 1;
}

Image set_upright(Image stored, int orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const bool sideways = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image upright =
        sideways ? Image(stored.height(), stored.width()) : Image(stored.width(), stored.height());
    for (int y = 0; y < stored.height(); ++y) {
        for (int x = 0; x < stored.width(); ++x) {
            (sideways ? upright.at(y, x) : upright.at(x, y)) =
                stored.at(from_right ? stored.width() - 1 - x : x, from_bottom ? stored.height() - 1 - y : y);
        }
    }
    return upright;
}

class JpegReader {
public:
    explicit JpegReader(std::string_view bytes) : bytes_(bytes) {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = [](j_common_ptr jpeg, int level) {
            // Lost pixels are only a warning to libjpeg. These others leave the picture whole.
            const int code = jpeg->err->msg_code;
            const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                                  code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
            if (level < 0 && !harmless) fail(jpeg);
        };
        progress_.progress_monitor = [](j_common_ptr jpeg) {
            if (static_cast<JpegReader*>(jpeg->client_data)->has_too_many_scans()) fail(jpeg);
        };
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    // As it is stored, before any turn.
    PictureSize read_size() {
        guarded([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.progress = &progress_;
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes_.data()), bytes_.size());
            jpeg_set_marker_processor(&jpeg_, JPEG_APP0 + 1, take_note);
            jpeg_read_header(&jpeg_, TRUE);
        });
        orientation_ = exif_orientation(exif_note_);
        return checked_size(jpeg_.image_width, jpeg_.image_height);
    }

    int orientation() const { return orientation_; }

    void read_pixels(Image& image) {
        const bool inks = jpeg_.out_color_space == JCS_CMYK;
        if (!inks) jpeg_.out_color_space = JCS_EXT_RGBA;
        guarded([&] {
            jpeg_start_decompress(&jpeg_);
            for (int y = 0; y < image.height(); ++y) {
                JSAMPROW row = &image.at(0, y).red;
                jpeg_read_scanlines(&jpeg_, &row, 1);
            }
            // A progressive picture's coefficients take twice its own memory, and it may yet be turned.
            jpeg_abort_decompress(&jpeg_);
        });
        if (!inks) return;
        for (Rgba& pixel : image.pixels()) {  // Inks are stored inverted, with black in the fourth byte.
            const auto light = [&](int ink) {
                return static_cast<std::uint8_t>((ink * pixel.alpha + 127) / 255);
            };
            pixel = {light(pixel.red), light(pixel.green), light(pixel.blue), 255};
        }
    }

private:
    // libjpeg leaves by longjmp, so `calls` may hold nothing that has a destructor.
    template <typename Calls>
    void guarded(const Calls& calls) {
        if (setjmp(way_out_) != 0) {
            if (errors_.msg_code == JWRN_JPEG_EOF) throw base::cut_off_error();
            if (has_too_many_scans())
                throw base::Error(
                    tr("the picture has more scans than the limit of {limit}", {{"limit", max_jpeg_scans}}));
            std::array<char, JMSG_LENGTH_MAX> cause{};
            errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), cause.data());
            throw base::Error(tr("the JPEG picture cannot be read ({cause})", {{"cause", cause.data()}}));
        }
        calls();
    }

    bool has_too_many_scans() const { return jpeg_.input_scan_number > max_jpeg_scans; }

    // Keeps the first Exif note. libjpeg would keep all notes, in a list that it walks to add each.
    static boolean take_note(j_decompress_ptr jpeg) {
        const std::string_view rest(reinterpret_cast<const char*>(jpeg->src->next_input_byte),
                                    jpeg->src->bytes_in_buffer);
        const int length =
            rest.size() < 2 ? 2
                            : std::max(2, jpeg->src->next_input_byte[0] << 8 | jpeg->src->next_input_byte[1]);
        std::string_view& kept = static_cast<JpegReader*>(jpeg->client_data)->exif_note_;
        if (kept.empty() && length > 2 && rest.substr(2).starts_with("Exif"))
            kept = rest.substr(2, length - 2);
        jpeg->src->skip_input_data(jpeg, length);
        return TRUE;
    }

    static void fail(j_common_ptr jpeg) {
        std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->way_out_, 1);
    }

    std::string_view bytes_;
    std::string_view exif_note_;
    int orientation_ = 1;
    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf way_out_{};
};

}  // namespace

PictureSize measure_jpeg(std::string_view bytes) {
    JpegReader reader(bytes);
    PictureSize size = reader.read_size();
    if (reader.orientation() >= 5 && reader.orientation() <= 8) std::swap(size.width, size.height);
    return size;
}

Image decode_jpeg(std::string_view bytes) {
    JpegReader reader(bytes);
    const PictureSize size = reader.read_size();
    Image image(size.width, size.height);
    reader.read_pixels(image);
    return set_upright(std::move(image), reader.orientation());
}

}  // namespace desk
