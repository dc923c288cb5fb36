// Linked into a copy of each game, this opens every window that its commands and buttons lead to, and prints
// what is wrong with their texts. The linker's --wrap hands it the event loop and each text that is drawn, so
// the games need no code for it. tests/gui/languages runs it.
#include <cxxabi.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <regex>
#include <set>

#include "base/files.h"
#include "base/language.h"
#include "base/paths.h"
#include "base/text.h"
#include "pm/core/text.h"
#include "pm/dialogs/notebook.h"
#include "pm/frame/tracker.h"
#include "pm/windows/dispatch.h"

#define DRAW_AT "_ZN2pm9draw_textESt17basic_string_viewIcSt11char_traitsIcEENS_5PointERKNS_4FontEj"
#define DRAW_IN "_ZN2pm9draw_textESt17basic_string_viewIcSt11char_traitsIcEERKNS_4RectERKNS_4FontEjNS_5AlignE"
#define DRAW_CAPTION "_ZN2pm12draw_captionERKN4desk7CaptionERKNS_4RectERKNS_4FontEjNS_5AlignE"
#define OPEN_POPUP \
    "_ZN2pm10open_popupERNS_12FramedWindowESt6vectorIN4desk7CommandESaIS4_EENS3_7TopicIdENS_5PointEb"
#define WAIT "_ZN2pm28wait_and_serve_screen_readerESt8optionalIlE"

namespace walker {

using namespace pm;

using DrawAt = void(std::string_view, Point, const Font&, Colour);
using DrawIn = void(std::string_view, const Rect&, const Font&, Colour, Align);
using DrawCaption = void(const desk::Caption&, const Rect&, const Font&, Colour, Align);
using OpenPopup = void(FramedWindow&, std::vector<desk::Command>, desk::TopicId, Point, bool);
using Wait = void(std::optional<base::Milliseconds>);

DrawAt real_draw_at asm("__real_" DRAW_AT);
DrawAt draw_at asm("__wrap_" DRAW_AT);
DrawIn real_draw_in asm("__real_" DRAW_IN);
DrawIn draw_in asm("__wrap_" DRAW_IN);
DrawCaption real_draw_label asm("__real_" DRAW_CAPTION);
DrawCaption draw_label asm("__wrap_" DRAW_CAPTION);
OpenPopup popup asm("__wrap_" OPEN_POPUP);
Wait real_wait asm("__real_" WAIT);
Wait walk asm("__wrap_" WAIT);

namespace {

using Action = std::function<void()>;

Window* inspected = nullptr;
std::vector<desk::Caption> captions;  // drawn in it
std::set<std::string> explored;

// Once for each thing, however many windows show it.
void report(const std::string& kind, const std::string& thing, const std::string& place = "") {
    static std::set<std::string> reported;
    if (reported.insert(kind + thing).second) fmt::print("{}: {}{}\n", kind, thing, place);
}

std::string name_of(const Window& window) {
    return window.topic().id;
}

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
    // Paths, options, moves, encodings and the names of people and products.
    static const std::regex untranslated(
        R"(\S*[/_0-9]\S*|\S*\.\w\S*|--\S+|\b(root|MineHunt|ZiNi|Stockfish)\b)");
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

void check_text(std::string_view text, const Rect& area, const Font& font) {
    if (inspected == nullptr || base::trim(text).empty()) return;
    const Point middle{area.x + std::min(area.w / 2, 4), area.y + area.h / 2};
    const std::string painter = class_at(middle);
    const std::string place = " [" + name_of(*inspected) + ", " + painter + "]";
    // What the player has typed or named scrolls, and the title bars and the lists of the help shorten a
    // topic's title or excerpt by design.
    for (const char* free :
         {"pm::Entry", "pm::ChildWindow", "pm::TopicList", "pm::SearchPane::List", "pm::Frame"}) {
        if (painter == free) return painter == "pm::Entry" ? void() : check_language(text, place);
    }
    // The archive lists PGN tags, which are stored in English.
    if (name_of(*inspected) != "archive" || painter != "pm::ListBox") check_language(text, place);
    // The walk plays far faster than anyone can, and its statistics are wider than any player's.
    if (text.find_first_not_of("0123456789.,%") == std::string_view::npos) return;
    // A line that has scrolled out of sight is not clipped.
    const Rect row = exposed_part({0, middle.y, 0x4000, 1});
    if (row.empty()) return;
    const int room = std::min(area.right(), row.right()) - std::max(area.x, row.x);
    if (text_width(text, font) > room && !text.starts_with('/')) report("Clipped", std::string(text), place);
}

void inspect(Window& window) {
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
    Offscreen(window.frame().area().extent()).draw_on([&] { window.frame().paint_all(); });
    inspected = nullptr;
    check_mnemonics(captions, place);
}

// After a change of frame, the window manager takes a moment to give a dialog its size.
bool a_dialog_awaits_its_size() {
    return std::ranges::any_of(open_windows(), [](Window* window) {
        return !window->is_sizable() && window->frame().area().extent() != window->natural_size();
    });
}

// The program's own loop, until its tasks have ended. Chess may think for ever, hence the limit.
void settle() {
    base::Loop& loop = program().loop;
    for (int turn = 0; turn < 3; ++turn) {
        if (turn == 1) {
            static bool was_idle = true;
            was_idle = loop.wait_for_threads(was_idle ? 300 : 0);
            program().storage.flush(std::chrono::seconds(10));
        }
        loop.run_due();
        destroy_closed_windows();
        refresh_windows();
        paint_marked_windows();
        real_wait(0);
    }
    refresh_windows();
    for (int turn = 0; turn < 200 && a_dialog_awaits_its_size(); ++turn) {
        real_wait(10);
        refresh_windows();
    }
}

// Returns the windows that it has opened.
std::vector<Ref<Window>> act(const Action& action) {
    std::vector<Ref<Window>> before;
    for (Window* window : open_windows()) before.emplace_back(*window);
    program().loop.guarded(action);
    settle();
    std::vector<Ref<Window>> opened;
    for (Window* window : open_windows()) {
        inspect(*window);
        if (std::ranges::none_of(before, [&](const Ref<Window>& old) { return old.get() == window; }))
            opened.emplace_back(*window);
    }
    return opened;
}

// What the player can do in it. Each may close it.
std::vector<Action> actions_in(Window& window) {
    static const std::set<std::string> leaving{"exit",        "close",    "escape",
                                               "child-close", "menu-bar", "open-services"};
    std::vector<Action> actions;
    for (const desk::Command* command : window.commands().all()) {
        if (!command->action || leaving.contains(command->id)) continue;
        actions.emplace_back([command = *command] {
            if (command.is_enabled()) command.action();
        });
    }
    window.frame().visit([&](Control& control) {
        if (auto* button = dynamic_cast<Pressable*>(&control))
            actions.emplace_back([button] { button->activate(); });
    });
    return actions;
}

// Does that, and then everything in each new window, which it opens afresh whenever an action has closed it.
void explore(const Action& open) {
    const std::vector<Ref<Window>> opened = act(open);
    Ref<Window> window = opened.empty() ? Ref<Window>() : opened.back();
    if (window && explored.insert(name_of(*window.get())).second) {
        for (int page = 0; page < 8 && dynamic_cast<Notebook*>(window.get()) != nullptr; ++page)
            act([&] { window->handle_key({keys::ctrl(keys::tab)}); });
        const std::size_t count = actions_in(*window.get()).size();
        for (std::size_t number = 0; number < count; ++number) {
            if (!window) {
                const std::vector<Ref<Window>> again = act(open);
                if (again.empty()) break;
                window = again.back();
            }
            explore([&] {
                if (!window) return;
                if (const auto actions = actions_in(*window.get()); number < actions.size())
                    actions[number]();
            });
        }
    }
    window.close();
    for (const Ref<Window>& each : opened) each.close();
}

// Clicks across the table of any game, until a box opens.
void click_about(int clicks) {
    Window& window = main_window();
    const Rect area = window.body().area();
    const std::size_t windows = open_windows().size();
    for (int click = 1; click <= clicks && open_windows().size() == windows; ++click) {
        const Point at{area.x + area.w * (click * 37 % 97) / 97,
                       area.y + area.h * (25 + click * 23 % 71) / 100};
        window.handle_pointer(
            {.action = Pointer::Action::press, .button = Pointer::Button::one, .at = at, .held = true});
        window.handle_pointer({.action = Pointer::Action::release, .button = Pointer::Button::one, .at = at});
        settle();
    }
}

void walk_main_window(const Action& prepare) {
    std::vector<std::string> ids;
    for (const desk::Command* command : main_window().commands().all()) {
        if (command->action && command->id != "exit" && command->id != "menu-bar") ids.push_back(command->id);
    }
    // One that is in no menu and has several keys asks which of them was pressed.
    for (const desk::Command& command : main_window().commands().elsewhere) {
        if (command.keys.size() > 1) std::erase(ids, command.id);
    }
    for (const std::string& id : ids) {
        const auto command = [&] { return main_window().commands().find(id); };
        if (command() != nullptr && !command()->is_enabled()) explore(prepare);
        explore([&] {
            if (command() != nullptr && command()->is_enabled()) Action(command()->action)();
        });
        // Or an analysis would run to the end of the walk.
        if (command() != nullptr && command()->is_checked() && command()->is_enabled())
            act(Action(command()->action));
    }
    explore([] { main_window().handle_key({keys::menu_key}); });
}

}  // namespace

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
void popup(FramedWindow& /*window*/, std::vector<desk::Command> items, desk::TopicId /*topic*/, Point /*at*/,
           bool /*from_keyboard*/) {
    check_menu(items, " [popup]");
}

void walk(std::optional<base::Milliseconds> /*at_most*/) {
    act([] {});
    // Chess takes a typed move, and the other games take clicks.
    const Action play = [] {
        if (program().product.game != "chess") return click_about(12);
        for (const Key& key : {Key{'E', "e"}, Key{'4', "4"}, Key{keys::enter}}) main_window().handle_key(key);
    };
    explore([] { click_about(100); });
    walk_main_window(play);
    std::fflush(stdout);
    std::_Exit(0);
}

}  // namespace walker
