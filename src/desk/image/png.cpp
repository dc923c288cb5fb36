#include "desk/image/png.h"

#include <png.h>

#include <cstring>

#include "base/byte_reader.h"
#include "base/words.h"

namespace desk {
namespace {

// libpng's simplified reader would apply the file's gamma, and we want its pixels unchanged.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : left_(bytes) {
        png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {});
        info_ = png_create_info_struct(png_);
        if (info_ == nullptr) throw std::bad_alloc();
        png_set_read_fn(png_, this, supply);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    PictureSize read_size() {
        guarded([&] {
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            // Compressed text and profiles could unpack to any size, and we use none.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_read_info(png_, info_);
        });
        return checked_size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
    }

    void read_pixels(Image& image) {
        guarded([&] {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
            const int passes = png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
            for (int row = 0; row < passes * image.height(); ++row) {
                png_read_row(png_, &image.at(0, row % image.height()).red, nullptr);
            }
            png_read_end(png_, nullptr);
        });
    }

private:
    // libpng leaves by longjmp, so `calls` may hold nothing that has a destructor.
    template <typename Calls>
    void guarded(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            if (ran_out_) throw base::cut_off_error();
            throw base::Error(tr("the PNG picture is damaged ({cause})", {{"cause", cause_}}));
        }
        calls();
    }

    static void fail(png_structp png, const char* cause) {
        static_cast<PngReader*>(png_get_error_ptr(png))->cause_ = cause;
        png_longjmp(png, 1);
    }

    static void supply(png_structp png, png_bytep target, std::size_t length) {
        auto& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
        reader.ran_out_ = length > reader.left_.size();
        if (reader.ran_out_) png_longjmp(png, 1);
        std::memcpy(target, reader.left_.data(), length);
        reader.left_.remove_prefix(length);
    }

    std::string_view left_;
    bool ran_out_ = false;
    std::string cause_;
    png_structp png_ = nullptr;
    png_infop info_ = nullptr;
};

}  // namespace

PictureSize measure_png(std::string_view bytes) {
    return PngReader(bytes).read_size();
}

Image decode_png(std::string_view bytes) {
    PngReader reader(bytes);
    const PictureSize size = reader.read_size();
    Image image(size.width, size.height);
    reader.read_pixels(image);
    return image;
}

std::string encode_png(const Image& image) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.width());
    png.height = static_cast<png_uint_32>(image.height());
    png.format = PNG_FORMAT_RGBA;
    std::string bytes(image.pixels().size() + 1024, '\0');
    // A call that finds too little room says how much it needs.
    for (int attempt = 0; attempt < 2; ++attempt) {
        png_alloc_size_t size = bytes.size();
        const int written =
            png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels().data(), 0, nullptr);
        bytes.resize(size);
        if (written == 0) continue;
        bytes.shrink_to_fit();
        return bytes;
    }
    throw base::Error(tr("cannot make a PNG picture: {cause}", {{"cause", png.message}}));
}

}  // namespace desk
