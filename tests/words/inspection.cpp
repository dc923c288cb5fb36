// What the walker checks in each window.
#include <FL/fl_draw.H>
#include <cxxabi.h>
#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <regex>
#include <set>

#include "base/files.h"
#include "base/language.h"
#include "base/paths.h"
#include "base/text.h"
#include "desk/image/png.h"
#include "pm/core/text.h"
#include "pm/frame/tracker.h"
#include "walker.h"

#define DRAW_AT "_ZN2pm9draw_textESt17basic_string_viewIcSt11char_traitsIcEENS_5PointERKNS_4FontEj"
#define DRAW_IN "_ZN2pm9draw_textESt17basic_string_viewIcSt11char_traitsIcEERKNS_4RectERKNS_4FontEjNS_5AlignE"
#define DRAW_CAPTION "_ZN2pm12draw_captionERKN4desk7CaptionERKNS_4RectERKNS_4FontEjNS_5AlignE"
#define OPEN_POPUP \
    "_ZN2pm10open_popupERNS_12FramedWindowESt6vectorIN4desk7CommandESaIS4_EENS3_7TopicIdENS_5PointE"

namespace walker {

using namespace pm;
// X has types of the same names.
using pm::Font;
using pm::Window;

using DrawAt = void(std::string_view, Point, const Font&, Colour);
using DrawIn = void(std::string_view, const Rect&, const Font&, Colour, Align);
using DrawCaption = void(const desk::Caption&, const Rect&, const Font&, Colour, Align);
using OpenPopup = void(FramedWindow&, std::vector<desk::Command>, desk::TopicId, Point);

DrawAt real_draw_at asm("__real_" DRAW_AT);
DrawAt draw_at asm("__wrap_" DRAW_AT);
DrawIn real_draw_in asm("__real_" DRAW_IN);
DrawIn draw_in asm("__wrap_" DRAW_IN);
DrawCaption real_draw_label asm("__real_" DRAW_CAPTION);
DrawCaption draw_label asm("__wrap_" DRAW_CAPTION);
OpenPopup popup asm("__wrap_" OPEN_POPUP);

namespace {

Window* inspected = nullptr;
std::vector<desk::Caption> captions;  // drawn in it
volatile std::sig_atomic_t reader_has_finished = 0;

// Settings shows each in its own language.
std::set<std::string> names_of_languages() {
    std::set<std::string> names{"English"};
    for (const auto& folder : std::filesystem::directory_iterator(base::shipped_file("locale"))) {
        const std::string file = folder.path() / "name.txt";
        if (base::exists(file)) names.emplace(base::trim(base::read_file(file, base::mebibyte)));
    }
    return names;
}

// Every word of the test language that has a vowel has an accent.
void check_language(std::string_view text, const std::string& place) {
    static std::set<std::string> checked = names_of_languages();
    if (base::language() != "xx" || !checked.emplace(text).second) return;
    // Paths, options, moves, encodings, the names of people and products, and what the C library says.
    static const std::regex untranslated(
        R"(\S*[/_0-9]\S*|\S*\.\w\S*|--\S+|\b(root|MineHunt|Ann|Bo|ZiNi|Stockfish)\b|)"
        R"(No such file or|Not a|directory)");
    static const std::regex english(
        R"((^|[ -@])[A-Za-z]+[aeiouy][A-Za-z]*($|[ -@])|(^|[ -@])[AEIOUaeiou][a-z]+($|[ -@]))");
    if (std::regex_search(std::regex_replace(std::string(text), untranslated, ""), english))
        report("English", std::string(text), place);
}

void check_mnemonics(const std::vector<desk::Caption>& labels, const std::string& place) {
    std::map<char32_t, std::string> owners;
    for (const desk::Caption& label : labels) {
        const auto [owner, is_new] = owners.emplace(label.key(), label.text);
        // The exercises of a help page have the same buttons, and only the current one's answer.
        if (label.key() != 0 && !is_new && owner->second != label.text)
            report("Same mnemonic", owner->second + " / " + label.text, place);
    }
}

void check_menu(const std::vector<desk::Command>& items, const std::string& place) {
    std::vector<desk::Caption> labels;
    for (const desk::Command& item : items) {
        const desk::Caption& label = labels.emplace_back(item.label);
        check_language(label.text + " " + label.note, place);
        check_menu(item.items, " [menu " + item.id + "]");
    }
    check_mnemonics(labels, place);
}

std::string class_at(Point point) {
    const Control* control = inspected->frame().control_at(point);
    if (control == nullptr) return "";
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(typeid(*control).name(), nullptr, nullptr, nullptr), &std::free);
    return name.get();
}

// The help opens as narrow as the room beside the game, so its titles need only fit when it is maximized.
int room_to_grow(const std::string& painter) {
    const bool draws_titles =
        painter == "pm::Frame" || painter == "pm::ChildWindow" || painter == "pm::TopicList";
    if (!draws_titles || name_of(*inspected) != "using-help") return 0;
    return inspected->desktop().w - inspected->frame().area().w;
}

void check_text(std::string_view text, const Rect& area, const Font& font) {
    if (inspected == nullptr || base::trim(text).empty()) return;
    const Point middle{area.x + std::min(area.w / 2, 4), area.y + area.h / 2};
    const std::string painter = class_at(middle);
    const std::string place = " [" + name_of(*inspected) + ", " + painter + "]";
    // The archive lists PGN tags, which are stored in English.
    if (name_of(*inspected) != "archive" || painter != "pm::ListBox") check_language(text, place);
    // The walk plays far faster than anyone can, and its statistics are wider than any player's.
    if (text.find_first_not_of("0123456789.,%") == std::string_view::npos) return;
    if (painter == "pm::SearchPane::List") return;  // It shows excerpts.
    // A line that has scrolled out of sight is not clipped.
    const Rect row = exposed_part({0, middle.y, 0x4000, 1});
    if (row.empty()) return;
    const int room = std::min(area.right(), row.right()) - std::max(area.x, row.x) + room_to_grow(painter);
    if (text_width(text, font) > room && !text.starts_with('/')) report("Clipped", std::string(text), place);
}

// A window has another view when its title or its labels differ, as on each page of a notebook.
bool is_new_view(Window& window) {
    static std::set<std::string> views;
    std::string view = name_of(window) + window.title();
    for (const desk::Caption& caption : captions) view += caption.text;
    return views.insert(view).second;
}

// While it is being painted.
void save_picture(Window& window) {
    static std::map<std::string, int> counts;
    const Extent size = window.frame().area().extent();
    desk::Image picture(size.w, size.h);
    fl_read_image(&picture.pixels().front().red, 0, 0, size.w, size.h, 255);
    std::ofstream(fmt::format("{}/{}-{}-{}.png", options.pictures, program().product.game, name_of(window),
                              ++counts[name_of(window)]))
        << desk::encode_png(picture);
}

// Each question of the reader's is slow, so a window is shown to it again only when it has new kinds of
// control.
void wait_for_reader(Window& window) {
    static std::set<std::string> shown;
    const std::size_t shown_before = shown.size();
    const std::string kind = kind_of(window);
    window.body().visit([&](Control& control) { shown.insert(kind + typeid(control).name()); });
    if (shown.size() == shown_before) return;
    reader_has_finished = 0;
    std::signal(SIGUSR1, [](int) { reader_has_finished = 1; });
    const std::vector<Window*> windows = open_windows();
    fmt::print("Waiting at window {}\n", std::ranges::find(windows, &window) - windows.begin());
    std::fflush(stdout);
    while (reader_has_finished == 0) take_events(5);
}

}  // namespace

void report(const std::string& kind, const std::string& thing, const std::string& place) {
    static std::set<std::string> reported;
    if (reported.insert(kind + thing).second) fmt::print("{}: {}{}\n", kind, thing, place);
}

std::string name_of(const Window& window) {
    return window.topic().id;
}

std::string kind_of(const Window& window) {
    return name_of(window) + (window.owner() != nullptr ? window.title() : "");
}

void inspect(Window& window) {
    if (options.waits_for_reader) return wait_for_reader(window);
    const std::string place = " [" + name_of(window) + "]";
    report("Seen", name_of(window));
    check_language(window.title(), place);
    check_menu(window.commands().menus, place);
    check_menu(window.frame().system_commands().menus, place);
    for (const desk::Command& command : window.commands().elsewhere) check_menu({command}, place);

    const Extent size = window.is_sizable() ? window.frame().least_size() : window.natural_size();
    if (size.w > window.desktop().w || size.h > window.desktop().h)
        report("Too large", name_of(window), fmt::format(" is {} by {}", size.w, size.h));

    inspected = &window;
    captions.clear();
    Offscreen(window.frame().area().extent()).draw_on([&] {
        window.frame().paint_all();
        if (!options.pictures.empty() && is_new_view(window)) save_picture(window);
    });
    inspected = nullptr;
    check_mnemonics(captions, place);
}

void draw_at(std::string_view text, Point baseline, const Font& font, Colour colour) {
    check_text(text, {baseline.x, baseline.y - 8, text_width(text, font), 8}, font);
    real_draw_at(text, baseline, font, colour);
}

void draw_in(std::string_view text, const Rect& area, const Font& font, Colour colour, Align align) {
    check_text(text, area, font);
    Window* const window = std::exchange(inspected, nullptr);
    real_draw_in(text, area, font, colour, align);
    inspected = window;
}

void draw_label(const desk::Caption& caption, const Rect& area, const Font& font, Colour colour,
                Align align) {
    check_text(caption.text, area, font);
    if (inspected != nullptr) captions.push_back(caption);
    Window* const window = std::exchange(inspected, nullptr);
    real_draw_label(caption, area, font, colour, align);
    inspected = window;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): It stands in for pm::open_popup().
void popup(FramedWindow& /*window*/, std::vector<desk::Command> items, desk::TopicId /*topic*/,
           Point /*at*/) {
    check_menu(items, " [popup]");
}

}  // namespace walker
