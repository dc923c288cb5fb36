#include "pm/application.h"

#include <FL/Fl.H>
#include <unistd.h>

#include <FL/Fl_RGB_Image.H>
#include <clocale>
#include <cmath>
#include <thread>

#include "base/paths.h"
#include "pm/dialogs/messages.h"
#include "pm/dispatch.h"
#include "pm/sprite.h"
#include "pm/task.h"
#include "pm/text.h"
#include "pm/window.h"
#include "pm/x11/x11.h"

namespace pm {
namespace {

Application* running_application = nullptr;

void tell_player(const std::string& message) {
    desk::complain(message);
    post([message] {
        if (!app().windows().empty()) show_message(app().main_window().front(), message, Severity::warning);
    });
}

// The display is gone, as at logout, so nothing may touch it again.
void save_and_exit(const char* /*message*/, ...) {
    if (!app().windows().empty() && app().main_window().on_closed) {
        std::exchange(app().main_window().on_closed, nullptr)();
    }
    app().storage().flush();
    ::_exit(1);
}

Product on_display(Product product) {
    base::shipped_file("");  // Now, before an install can move it.
    std::setlocale(LC_CTYPE, "");
    // Each of the two reads many files, and neither needs the other.
    const std::jthread fonts(read_font_list);
    x11::open_display([](Fl_Window& changed) {
        if (auto* window = dynamic_cast<Window*>(&changed)) window->state_changed();
    });
    return product;
}

}  // namespace

void add_scale_option(desk::Options& options, int& scale) {
    options.number("--scale", "Enlarge everything by this factor, from 1 to 4", scale, 1, max_scale);
}

bool scale_fits(int factor) {
    // No dialog is larger than this.
    constexpr Extent largest{500, 360};
    return factor <= 1 || (largest.w * factor <= Fl::w() && largest.h * factor <= Fl::h());
}

Application& app() {
    return *running_application;
}

Application::Application(Product product, int scale_option)
    : product_(on_display(std::move(product))),
      scale_option_(scale_option),
      storage_(tell_player),
      settings_(storage_, base::config_folder() + "/" + product_.game + ".xml") {
    running_application = this;
    load_fonts();
    choose_scale();
    Fl_Window::default_xclass(product_.program.c_str());
    set_icons();
    start_dispatching();
    Fl::add_check([](void*) { app().refresh(); });
    Fl::fatal = save_and_exit;
    start_posting([this] { quit(); });
    settings_.on_change([this](const std::string& key) {
        if (key != scale_setting.key && key != desktop_frame_setting.key) return;
        if (key == scale_setting.key) scale_option_ = 0;
        choose_scale();
        for (Window* window : windows()) key == scale_setting.key ? window->fit() : window->frame_changed();
    });
}

Application::~Application() {
    finish_tasks();
    storage_.flush();
    while (!windows_.empty()) windows_.pop_back();
    for (auto& window : retired_) window.reset();
    storage_.flush();
}

void Application::choose_scale() {
    int factor = settings_.get(scale_setting);
    if (factor == 0)
        factor = std::clamp(static_cast<int>(std::lround(x11::dots_per_inch() / 96)), 1, max_scale);
    while (!scale_fits(factor)) --factor;
    set_scale(scale_option_ != 0 ? scale_option_ : factor);
}

const Sprite& Application::icon(int side) const {
    return Sprite::named(product_.game + "/icon-" + std::to_string(side) + ".png");
}

void Application::set_icons() const {
    const Sprite& small = icon(16);
    const Sprite& large = icon(32);
    if (small.rgba().empty() || large.rgba().empty()) return;
    const Fl_RGB_Image first(large.rgba().data(), large.size().w, large.size().h, 4);
    const Fl_RGB_Image second(small.rgba().data(), small.size().w, small.size().h, 4);
    const Fl_RGB_Image* icons[] = {&first, &second};
    Fl_Window::default_icons(icons, 2);
}

int Application::run() {
    while (!windows_.empty()) Fl::wait(1e20);
    return 0;
}

void Application::quit() {
    if (!windows_.empty()) main_window().close();
}

std::vector<Window*> Application::windows() const {
    std::vector<Window*> open;
    open.reserve(windows_.size());
    for (const auto& window : windows_) open.push_back(window.get());
    return open;
}

void Application::guarded(const std::function<void()>& action) const {
    try {
        action();
    } catch (const base::Error& error) {
        desk::complain(error.what());
        if (windows_.empty()) return;
        Window* owner = &main_window();
        for (Window* window : windows()) {
            if (window->is_active()) owner = window;
        }
        show_message(owner->front(), error.what(), Severity::error);
    }
}

void Application::adopt(std::unique_ptr<Window> window) {
    windows_.push_back(std::move(window));
}

void Application::retire(Window& window) {
    if (!windows_.empty() && &window == &main_window()) {
        while (windows_.size() > 1) windows_.back()->close();
        post([] {});  // Ends the wait, if a timer has closed it.
    }
    const auto place = std::find_if(windows_.begin(), windows_.end(),
                                    [&](const auto& each) { return each.get() == &window; });
    if (place == windows_.end()) return;
    retired_.push_back(std::move(*place));
    windows_.erase(place);
}

void Application::refresh() {
    if (windows_.empty()) return;
    for (auto& window : retired_) window.reset();
    retired_.clear();
    for (Window* window : windows()) window->refresh();
}

void adopt_window(std::unique_ptr<Window> window) {
    app().adopt(std::move(window));
}

}  // namespace pm
