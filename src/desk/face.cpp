#include "desk/face.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/files.h"
#include "base/index.h"
#include "base/text.h"
#include "base/words.h"

namespace desk {
namespace {

constexpr int largest_glyph = 64;

int top_of(const Glyph& glyph) {
    return glyph.ink.empty() ? 0 : std::ranges::min(glyph.ink, {}, &Ink::y).y;
}

// Joins each run of the row to an equal run above it, so that a stem is one rectangle.
void add_glyph_row(Glyph& glyph, std::string_view row, int y) {
    for (std::size_t start = row.find('#'); start != std::string_view::npos;) {
        const std::size_t end = std::min(row.find('.', start), row.size());
        const Ink run{static_cast<int>(start), y, static_cast<int>(end - start), 1};
        const auto above = std::ranges::find_if(glyph.ink, [&](const Ink& ink) {
            return ink.x == run.x && ink.w == run.w && ink.y + ink.h == y;
        });
        if (above != glyph.ink.end()) {
            ++above->h;
        } else {
            glyph.ink.push_back(run);
        }
        start = row.find('#', end);
    }
}

Glyph with_mark(const Glyph& letter, const Glyph& mark) {
    Glyph marked{std::max(letter.width, mark.width), {}};
    const int lift = top_of(mark) < 0 ? top_of(letter) - 1 : 0;
    for (const Ink& ink : letter.ink)
        marked.ink.push_back({ink.x + (marked.width - letter.width) / 2, ink.y, ink.w, ink.h});
    for (const Ink& ink : mark.ink)
        marked.ink.push_back({ink.x + (marked.width - mark.width + 1) / 2, ink.y + lift, ink.w, ink.h});
    return marked;
}

// Nothing for the name of a mark.
std::optional<char32_t> character_named(std::string_view name) {
    std::string_view rest = name;
    const char32_t first = base::take_character(rest);
    if (rest.empty()) return first;
    if (!name.starts_with("U+")) return std::nullopt;
    unsigned code = 0;
    const char* end = name.data() + name.size();
    const auto [stop, error] = std::from_chars(name.data() + 2, end, code, 16);
    if (error != std::errc() || stop != end || code > 0x10FFFF)
        throw base::Error(tr("{name} is not the number of a character", {{"name", base::quoted(name)}}));
    return code;
}

class FaceReader {
public:
    explicit FaceReader(std::string_view text) : rest_(text) {}

    std::unordered_map<char32_t, Glyph> read() {
        try {
            Words words;
            while (!rest_.empty() && (words.empty() || words[0].starts_with(';'))) words = next_line();
            if (words != Words{"face", "1"}) throw base::Error(tr("a font must begin with \"face 1\""));
            while (!rest_.empty()) read_statement(next_line());
            if (glyphs_.empty()) throw base::Error(tr("the font has no letters"));
        } catch (const base::Error& error) {
            throw base::error_on_line(std::max(1, line_), error.what());
        }
        return std::move(glyphs_);
    }

private:
    using Words = std::vector<std::string_view>;

    Words next_line() {
        if (!rest_.empty()) ++line_;
        Words words;
        for (std::string_view line = base::take_line(rest_); !line.empty();)
            words.push_back(base::take_word(line));
        return words;
    }

    void read_statement(const Words& words) {
        if (words.empty() || words[0].starts_with(';')) return;
        if (words[0] == "draw" && words.size() == 2) return read_strip(words[1]);
        if (words[0] == "same" && words.size() == 3) return define(words[1], glyph_named(words[2]));
        if (words[0] != "mark" || words.size() < 3)
            throw base::Error(tr(R"(expected "draw HEIGHT", "mark NAME PAIRS" or "same NEW OLD")"));
        for (std::size_t index = 2; index < words.size(); ++index) read_pair(words[index], words[1]);
    }

    void read_pair(std::string_view pair, std::string_view mark) {
        std::string_view plain = pair;
        base::take_character(plain);
        if (plain.empty())
            throw base::Error(tr("{name} needs its plain letter after it", {{"name", base::quoted(pair)}}));
        define(pair.substr(0, pair.size() - plain.size()), with_mark(glyph_named(plain), glyph_named(mark)));
    }

    void read_strip(std::string_view height) {
        const auto top = base::parse_number<int>(height);
        if (!top || *top < 0 || *top > largest_glyph)
            throw base::Error(tr("the height must be a number from 0 to {most}", {{"most", largest_glyph}}));
        const Words names = next_line();
        std::vector<Glyph*> glyphs;
        for (const std::string_view name : names) glyphs.push_back(&new_glyph(name));
        int rows = 0;
        for (Words row = next_line(); !row.empty(); row = next_line(), ++rows) {
            if (rows == largest_glyph)
                throw base::Error(tr("more rows than the limit of {limit}", {{"limit", largest_glyph}}));
            if (row.size() != names.size()) {
                throw base::Error(tr("this row needs one drawing for each name above it"));
            }
            for (std::size_t index = 0; index < row.size(); ++index)
                read_row(*glyphs[index], names[index], row[index], rows - *top);
        }
        if (rows == 0) throw base::Error(tr("\"draw\" needs a line of names, and rows of pixels under it"));
    }

    static void read_row(Glyph& glyph, std::string_view name, std::string_view row, int y) {
        const auto refuse = [&](const char* cause) {
            throw base::Error(tr(cause, {{"name", base::quoted(name)}, {"limit", largest_glyph}}));
        };
        if (!std::ranges::all_of(row, [](char dot) { return dot == '#' || dot == '.'; }))
            refuse(tr_later("this row of {name} may hold only # and ."));
        if (base::count(row) > largest_glyph) refuse(tr_later("this row of {name} is wider than {limit}"));
        if (glyph.width != 0 && glyph.width != base::count(row))
            refuse(tr_later("this row of {name} is not as wide as its first"));
        glyph.width = base::count(row);
        add_glyph_row(glyph, row, y);
    }

    Glyph& new_glyph(std::string_view name) {
        const auto character = character_named(name);
        if (character ? glyphs_.contains(*character) : marks_.contains(name))
            throw base::Error(tr("{name} is there twice", {{"name", base::quoted(name)}}));
        return character ? glyphs_[*character] : marks_[name];
    }

    void define(std::string_view name, const Glyph& glyph) {
        if (base::count(glyph.ink) > largest_glyph * largest_glyph)
            throw base::Error(tr("{name} has too many marks", {{"name", base::quoted(name)}}));
        new_glyph(name) = glyph;
    }

    const Glyph& glyph_named(std::string_view name) const {
        const auto character = character_named(name);
        if (character ? !glyphs_.contains(*character) : !marks_.contains(name))
            throw base::Error(tr("{name} is not drawn above this line", {{"name", base::quoted(name)}}));
        return character ? glyphs_.at(*character) : marks_.at(name);
    }

    std::string_view rest_;
    int line_ = 0;
    std::unordered_map<char32_t, Glyph> glyphs_;
    std::map<std::string_view, Glyph> marks_;
};

// A pixel for every three rows, about the middle of a small letter.
int slant_at(int y) {
    return (3 * largest_glyph + 1 - y) / 3 - largest_glyph - 1;
}

}  // namespace

Face Face::parse(std::string_view bytes) {
    const std::string text = base::decode_text(bytes);
    Face face;
    face.glyphs_ = FaceReader(text).read();
    return face;
}

Face Face::read(const std::string& path) {
    return base::naming_file(path, [&] { return parse(base::read_file(path, base::mebibyte / 4)); });
}

const Glyph* Face::take_glyph(std::string_view& text) const {
    const auto found = glyphs_.find(base::take_character(text));
    return found != glyphs_.end() ? &found->second : nullptr;
}

bool Face::has_all(std::string_view text) const {
    while (!text.empty()) {
        if (take_glyph(text) == nullptr) return false;
    }
    return true;
}

int Face::width_of(std::string_view text, bool bold) const {
    int width = 0;
    while (!text.empty()) {
        if (const Glyph* glyph = take_glyph(text)) width += glyph->width + (bold ? 2 : 1);
    }
    return width;
}

std::vector<Ink> Face::ink_of(std::string_view text, bool bold, bool italic) const {
    const int smear = bold ? 1 : 0;
    std::vector<Ink> all;
    for (int pen = 0; !text.empty();) {
        const Glyph* glyph = take_glyph(text);
        if (glyph == nullptr) continue;
        for (const Ink& ink : glyph->ink) {
            const int rows = italic ? 1 : ink.h;
            for (int y = ink.y; y < ink.y + ink.h; y += rows)
                all.push_back({pen + ink.x + (italic ? slant_at(y) : 0), y, ink.w + smear, rows});
        }
        pen += glyph->width + smear + 1;
    }
    return all;
}

}  // namespace desk
