#include <algorithm>
#include <cmath>

#include "base/index.h"
#include "desk/image/image.h"

namespace desk {
namespace {

// Red, green and blue multiplied by alpha, and alpha. GCC and Clang do all four in one instruction.
using Light = float __attribute__((vector_size(16)));

Light light_of(Rgba pixel) {
    const Light colour{static_cast<float>(pixel.red), static_cast<float>(pixel.green),
                       static_cast<float>(pixel.blue), 1};
    return colour * static_cast<float>(pixel.alpha);
}

Rgba pixel_of(Light light) {
    if (light[3] < 0.5F) return {};
    const Light colour = light / light[3] + 0.5F;
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::clamp(static_cast<int>(value), 0, 255));
    };
    return {byte(colour[0]), byte(colour[1]), byte(colour[2]), byte(light[3] + 0.5F)};
}

double catmull_rom(double distance) {
    const double x = std::abs(distance);
    if (x < 1) return (1.5 * x - 2.5) * x * x + 1;
    return x < 2 ? ((-0.5 * x + 2.5) * x - 4) * x + 2 : 0;
}

// The run of source pixels that makes one new pixel.
struct Taps {
    int first = 0;
    std::vector<float> weights;
};

// A stretch of one side of the source, in pixels.
struct Span {
    double start;
    double length;
};

std::vector<Taps> taps_for(int source_size, Span span, int size, Scaling scaling) {
    const double step = span.length / size;
    // In a strong reduction a plain average looks as good as the cubic, for a quarter of the work.
    const bool by_area = scaling == Scaling::crisp || step > 3;
    const double spread = std::max(step, 1.0);
    const double reach = by_area ? step / 2 : 2 * spread;
    std::vector<Taps> all(static_cast<std::size_t>(size));
    for (int index = 0; index < size; ++index) {
        Taps& taps = base::nth(all, index);
        const double centre = span.start + (index + 0.5) * step;
        taps.first = std::clamp(static_cast<int>(centre - reach), 0, source_size - 1);
        const int end = std::clamp(static_cast<int>(std::ceil(centre + reach)), taps.first + 1, source_size);
        float total = 0;
        for (int source = taps.first; source < end; ++source) {
            const double weight =
                by_area ? std::min(source + 1.0, centre + reach) - std::max<double>(source, centre - reach)
                        : catmull_rom((source + 0.5 - centre) / spread);
            total += taps.weights.emplace_back(static_cast<float>(weight));
        }
        for (float& weight : taps.weights) weight /= total;
    }
    return all;
}

// Source rows, scaled across. Only those that the current new row needs are held.
class ScaledRows {
public:
    ScaledRows(const Image& image, std::vector<Taps> across, std::size_t held)
        : image_(image),
          across_(std::move(across)),
          source_(static_cast<std::size_t>(image.width())),
          rows_(held, std::vector<Light>(across_.size())),
          numbers_(held, -1) {}

    const std::vector<Light>& row(int y) {
        const int slot = y % base::count(rows_);
        std::vector<Light>& row = base::nth(rows_, slot);
        if (base::nth(numbers_, slot) == y) return row;
        base::nth(numbers_, slot) = y;
        for (int x = 0; x < image_.width(); ++x) base::nth(source_, x) = light_of(image_.at(x, y));
        for (std::size_t x = 0; x < row.size(); ++x) {
            const Light* source = &base::nth(source_, across_[x].first);
            Light sum{};
            for (const float weight : across_[x].weights) sum += *source++ * weight;
            row[x] = sum;
        }
        return row;
    }

private:
    const Image& image_;
    std::vector<Taps> across_;
    std::vector<Light> source_;
    std::vector<std::vector<Light>> rows_;
    std::vector<int> numbers_;
};

Image resampled(const Image& image, Span columns, Span rows, int width, int height, Scaling scaling) {
    if (image.width() == width && image.height() == height) return image;
    Image result(width, height);
    if (image.empty() || result.empty()) return result;
    constexpr std::size_t widest_cubic = 14;
    ScaledRows source(image, taps_for(image.width(), columns, width, scaling), widest_cubic);
    std::vector<Light> sums(static_cast<std::size_t>(width));
    int y = 0;
    for (const Taps& taps : taps_for(image.height(), rows, height, scaling)) {
        std::ranges::fill(sums, Light{});
        int source_y = taps.first;
        for (const float weight : taps.weights) {
            const std::vector<Light>& row = source.row(source_y++);
            for (std::size_t x = 0; x < sums.size(); ++x) sums[x] += row[x] * weight;
        }
        std::ranges::transform(sums, &result.at(0, y++), pixel_of);
    }
    return result;
}

Span middle(int whole, double length) {
    return {(whole - length) / 2, length};
}

}  // namespace

Image scaled(const Image& image, int width, int height, Scaling scaling) {
    return resampled(image, middle(image.width(), image.width()), middle(image.height(), image.height()),
                     width, height, scaling);
}

Image fitted(const Image& image, int width, int height, Scaling scaling) {
    if (image.empty()) return image;
    const double factor = std::min(1.0 * width / image.width(), 1.0 * height / image.height());
    const auto side = [&](int old) { return std::max(1, static_cast<int>(std::lround(old * factor))); };
    return scaled(image, side(image.width()), side(image.height()), scaling);
}

Image covering(const Image& image, int width, int height, Scaling scaling) {
    if (width <= 0 || height <= 0) return {};
    if (image.empty()) return {width, height};
    const double step = std::min(1.0 * image.width() / width, 1.0 * image.height() / height);
    return resampled(image, middle(image.width(), width * step), middle(image.height(), height * step), width,
                     height, scaling);
}

}  // namespace desk
