#include "pm/app/application.h"

#include <cmath>
#include <cstdlib>

#include "base/index.h"
#include "base/paths.h"
#include "base/words.h"
#include "pm/app/language_choice.h"
#include "pm/core/sprite.h"
#include "pm/dialogs/messages.h"
#include "pm/help/help.h"
#include "pm/platform/clipboard.h"
#include "pm/platform/screen_reader.h"
#include "pm/windows/accessible_windows.h"

namespace pm {
namespace {

void show_trouble(const std::string& message) {
    if (!open_windows().empty()) show_message(main_window().front(), message, Severity::warning);
}

void show_error(const std::string& message) {
    desk::complain(message);
    const std::vector<Window*> windows = open_windows();
    if (windows.empty()) return;
    const auto active = std::find_if(windows.rbegin(), windows.rend(), std::mem_fn(&Window::is_active));
    show_message((active != windows.rend() ? **active : main_window()).front(), message, Severity::error);
}

Product on_display(Product product) {
    base::shipped_file("");  // Now, before an install can move it.
    open_display(product.program);
    return product;
}

}  // namespace

void add_scale_option(desk::Options& options, int& scale) {
    options.number("--scale", tr("Enlarge everything by this factor, from 1 to 4"), scale, 1, max_scale);
}

bool scale_fits(int factor) {
    // No dialog is larger than this.
    constexpr Extent largest{500, 360};
    const Extent screen = first_screen_size();
    return factor <= 1 || (largest.w * factor <= screen.w && largest.h * factor <= screen.h);
}

Application::Application(Product product, int scale_option)
    : scale_option_(scale_option),
      program_(on_display(std::move(product)), base::config_folder(), show_trouble) {
    use_chosen_language();
    for (std::string* text : {&program_.product.title, &program_.product.credits}) *text = tr(text->c_str());
    program_.loop.on_error = show_error;
    program_.loop.wake = wake_up;
    Window::help_viewer = show_help;
    choose_look();
    set_window_icons(program_icon(32).image(), program_icon(16).image());
    dispatch_events([this] { choose_look(); });
    settings().on_change(base::Scope(program_.loop), [this](const std::string& key) {
        if (key != scale_setting.key && key != scheme_setting.key && key != desktop_frame_setting.key) return;
        if (key == scale_setting.key) scale_option_ = 0;
        choose_look();
        for (Window* window : open_windows()) {
            if (key == scale_setting.key) window->fit();
            if (key == scheme_setting.key) window->arrange_later();
            if (key == desktop_frame_setting.key) window->frame_changed();
        }
    });
}

Application::~Application() {
    if (!open_windows().empty()) {  // An exception has cut the start short.
        main_window().close();
        finish();
    }
    records.reset();
    destroy_closed_windows();
}

int Application::finish() {
    paint_marked_windows();  // The windows vanish before the last writes.
    const bool tasks_ended = program_.loop.wait_for_threads(2000);
    const bool writes_ended = program_.storage.flush(std::chrono::seconds(10));
    const bool saved = !records || records->all_saved();
    if (!saved) {
        const std::string cause =
            records->failure().empty() ? tr("the disk is not responding") : records->failure();
        desk::complain(tr("your latest moves were not saved: {cause}", {{"cause", cause}}));
    }
    hand_over_clipboard();
    // A thread may be stuck, as in a read from a pipe that nobody writes to.
    if (!tasks_ended || !writes_ended) std::_Exit(saved ? 0 : 1);
    return saved ? 0 : 1;
}

void Application::choose_look() {
    set_scheme(base::nth(desk::schemes, settings().get(scheme_setting)));
    int factor = settings().get(scale_setting);
    // In steps of a quarter, so that 100 dots an inch changes nothing.
    const double density = std::clamp<double>(std::round(dots_per_inch() / 24) / 4, 1, max_scale);
    set_density(factor == 0 && scale_option_ == 0 ? density : 0);
    if (factor == 0) factor = static_cast<int>(std::lround(density));
    while (!scale_fits(factor)) --factor;
    set_scale(scale_option_ != 0 ? scale_option_ : factor);
}

int Application::run() {
    base::Loop& loop = program_.loop;
    watch_for_screen_reader(accessible_toolkit());
    for (loop.run_due(); !open_windows().empty(); loop.run_due()) {
        destroy_closed_windows();
        refresh_windows();
        loop.guarded(paint_marked_windows);
        loop.guarded([&] { wait_and_serve_screen_reader(loop.time_to_next_timer()); });
    }
    return finish();
}

}  // namespace pm
