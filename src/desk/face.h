#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace desk {

// A rectangle of inked pixels. Rows above the baseline are negative.
struct Ink {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    bool operator==(const Ink&) const = default;
};

struct Glyph {
    int width = 0;
    std::vector<Ink> ink;
};

// A bitmap typeface. docs/faces.md describes its file.
class Face {
public:
    // Both throw a base::Error that names the line.
    static Face parse(std::string_view bytes);
    static Face read(const std::string& path);

    bool has_all(std::string_view text) const;

    // These pass over a letter that the face lacks. Each letter is followed by a blank column.
    int width_of(std::string_view text, bool bold = false) const;
    // Bold is smeared by a pixel, and italic sheared.
    std::vector<Ink> ink_of(std::string_view text, bool bold = false, bool italic = false) const;

private:
    const Glyph* take_glyph(std::string_view& text) const;

    std::unordered_map<char32_t, Glyph> glyphs_;
};

}  // namespace desk
