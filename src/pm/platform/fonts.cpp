#include "pm/platform/fonts.h"

#include <X11/Xresource.h>
#include <fontconfig/fontconfig.h>
#include <fribidi/fribidi.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>

#include "base/index.h"
#include "base/language.h"
#include "base/text.h"
#include "pm/platform/fltk.h"

namespace pm {
namespace {

// All the fonts, those nearest to ours first. The language tells Chinese forms of a character from Japanese.
std::span<FcPattern*> fonts_by_preference() {
    static const FcFontSet* fonts = [] {
        FcPattern* pattern = FcNameParse(reinterpret_cast<const FcChar8*>("Liberation Sans:color=false"));
        if (FcChar8* language = FcLangNormalize(reinterpret_cast<const FcChar8*>(base::language().c_str()))) {
            FcPatternAddString(pattern, FC_LANG, language);
            FcStrFree(language);
        }
        FcConfigSubstitute(nullptr, pattern, FcMatchPattern);
        FcDefaultSubstitute(pattern);
        FcResult result = FcResultMatch;
        FcFontSet* sorted = FcFontSort(nullptr, pattern, FcFalse, nullptr, &result);
        FcPatternDestroy(pattern);
        return sorted != nullptr ? sorted : FcFontSetCreate();
    }();
    return {fonts->fonts, static_cast<std::size_t>(fonts->nfont)};
}

struct Family {
    std::string name = "Liberation Sans";
    std::ptrdiff_t letters = 0;  // how many it has of those wanted
};

// The nearest that has all these letters, or else the most. Without Pango, FLTK has no fallback of its own.
Family family_with(const std::u32string& letters) {
    Family best;
    for (const FcPattern* font : fonts_by_preference()) {
        FcCharSet* has = nullptr;
        FcChar8* name = nullptr;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &has) != FcResultMatch ||
            FcPatternGetString(font, FC_FAMILY, 0, &name) != FcResultMatch)
            continue;
        const auto count = std::ranges::count_if(
            letters, [has](char32_t letter) { return FcCharSetHasChar(has, letter) != 0; });
        if (count > best.letters) best = {reinterpret_cast<const char*>(name), count};
        if (count == std::ssize(letters)) break;
    }
    return best;
}

// A text in the order in which it is seen, with its Arabic letters joined. FLTK 1.3 does neither.
struct SeenText {
    explicit SeenText(std::string_view text) {
        while (!text.empty()) letters.push_back(base::take_character(text));
        places.resize(letters.size());
        levels.resize(letters.size());
        const std::vector<FriBidiChar> typed = letters;
        FriBidiParType direction = FRIBIDI_PAR_LTR;
        if (fribidi_log2vis(typed.data(), base::count(typed), &direction, letters.data(), places.data(),
                            nullptr, levels.data()) == 0)
            throw std::bad_alloc();
    }

    std::vector<FriBidiChar> letters;
    // For each letter as typed: its place among those, and an odd level if it reads leftward.
    std::vector<FriBidiStrIndex> places;
    std::vector<FriBidiLevel> levels;
};

std::string as_seen(std::string_view text) {
    const auto starts_right_to_left_letter = [](char byte) { return byte >= '\xD6' && byte <= '\xDF'; };
    if (std::none_of(text.begin(), text.end(), starts_right_to_left_letter)) return std::string(text);
    std::string shown = uses_pango() ? "\xE2\x80\xAD" : "";  // U+202D tells Pango to keep this order.
    for (const FriBidiChar letter : SeenText(text).letters) {
        if (letter != FRIBIDI_CHAR_FILL) base::append_character(shown, letter);
    }
    return shown;
}

// Liberation Sans, or another if the text has letters that it lacks.
Fl_Font face_for(std::string_view text, const SystemFont& font) {
    const int style = (font.bold ? FL_BOLD : 0) + (font.italic ? FL_ITALIC : 0);
    if (uses_pango()) return FL_HELVETICA + style;
    std::u32string foreign = base::characters_of(text);
    std::erase_if(foreign,
                  [](char32_t letter) { return letter < 0x180 || (letter >= 0x2010 && letter <= 0x2026); });
    if (foreign.empty()) return FL_HELVETICA + style;

    static std::map<std::string, Fl_Font> faces;
    const auto [face, added] =
        faces.try_emplace(" BIP"[style] + family_with(foreign).name, FL_FREE_FONT + base::count(faces));
    if (added) Fl::set_font(face->second, face->first.c_str());
    return face->second;
}

}  // namespace

bool uses_pango() {
    // Only the form of its names tells: "Monospace Bold" against "Bmono".
    static const bool pango = std::string_view(Fl::get_font(FL_COURIER_BOLD)).ends_with(" Bold");
    return pango;
}

void prepare_fonts() {
    constexpr std::array for_xft{" Liberation Sans", "BLiberation Sans", "ILiberation Sans",
                                 "PLiberation Sans"};
    constexpr std::array for_pango{"Liberation Sans", "Liberation Sans Bold", "Liberation Sans Italic",
                                   "Liberation Sans Bold Italic"};
    // Under the Helvetica numbers, so that PostScript gets text rather than pictures of it.
    Fl_Font face = FL_HELVETICA;
    for (const char* name : uses_pango() ? for_pango : for_xft) Fl::set_font(face++, name);
    if (fl_visual->depth > 8) return;
    // With a palette, smoothed letters come out as black bars. XGetDefault loads the resources.
    XGetDefault(fl_display, "Xft", "render");
    XrmDatabase resources = XrmGetDatabase(fl_display);
    for (const char* name : {"Xft.render", "Xft.antialias"}) XrmPutStringResource(&resources, name, "false");
    XrmSetDatabase(fl_display, resources);
}

bool system_font_has(std::string_view text) {
    const std::u32string letters = base::characters_of(text);
    return family_with(letters).letters == std::ssize(letters);
}

int system_text_width(std::string_view typed, const SystemFont& font) {
    if (typed.empty()) return 0;
    const std::string seen = as_seen(typed);
    std::string_view text = seen;
    fl_font(face_for(text, font), font.size);
    // Xft counts a width in 16 bits, so a long text is measured in parts.
    double width = 0;
    while (!text.empty()) {
        const char* start = text.data();
        for (int taken = 0; taken < 200 && !text.empty(); ++taken) base::take_character(text);
        width += fl_width(start, static_cast<int>(text.data() - start));
    }
    return static_cast<int>(std::ceil(width));
}

std::vector<LetterPlace> system_letter_places(std::string_view text, const SystemFont& font) {
    if (text.empty()) return {};
    fl_font(face_for(as_seen(text), font), font.size);
    const SeenText seen(text);
    std::vector<int> edges{0};
    for (const FriBidiChar letter : seen.letters)
        edges.push_back(edges.back() +
                        (letter == FRIBIDI_CHAR_FILL ? 0 : static_cast<int>(fl_width(letter))));
    std::vector<LetterPlace> places;
    for (std::size_t index = 0; index < seen.places.size(); ++index) {
        const int left = base::nth(edges, seen.places[index]);
        const int right = base::nth(edges, seen.places[index] + 1);
        places.push_back(seen.levels[index] % 2 == 0 ? LetterPlace{left, right} : LetterPlace{right, left});
    }
    return places;
}

void draw_system_text(std::string_view typed, Point baseline, const SystemFont& font, Colour colour) {
    if (typed.empty()) return;
    const std::string text = as_seen(typed);
    fl_font(face_for(text, font), font.size);
    fl_color(fltk_colour(colour));
    fl_draw(text.data(), base::count(text), baseline.x, baseline.y);
}

}  // namespace pm
