#include "pm/app/main_window.h"

#include <fmt/core.h>

#include "base/paths.h"
#include "base/rng.h"
#include "base/text.h"
#include "pm/app/setting_commands.h"
#include "pm/app/unfinished_games.h"
#include "pm/dialogs/messages.h"
#include "pm/help/help.h"

namespace pm {
namespace {

// "x y width height scale maximized"
constexpr base::TextSetting place_setting{"window"};

}  // namespace

MainWindow::MainWindow(desk::TopicId topic) : Window(program().product.title, topic) {
    frame().menu_bar().show_if([] { return settings().get(menu_bar_setting); });
    // After a logout the display is gone, so this touches no window.
    on_closed = [this] {
        remember_place();
        if (play_ != nullptr) play_->save();
    };
}

desk::Host MainWindow::host() const {
    return {scope(),         settings(), program().storage, base::state_folder(), base::data_folder(),
            base::fresh_seed};
}

void MainWindow::on_minimized(bool minimized) {
    if (play_ != nullptr) play_->set_in_view(!minimized);
}

void MainWindow::open_remembered(bool same_size) {
    std::vector<int> numbers;
    const std::string stored = settings().get(place_setting);
    for (const std::string_view word : base::split(stored, ' ')) {
        if (const auto number = base::parse_number<short>(word)) numbers.push_back(*number);
    }
    if (numbers.size() < 6) {
        open();
    } else {
        const Extent size =
            same_size && numbers[4] == scale() ? Extent{numbers[2], numbers[3]} : natural_size();
        open_at({numbers[0], numbers[1], size.w, size.h});
        if (numbers[5] != 0) set_maximized(true);
    }
    normal_place_ = on_screen();
    // A first start that moves nothing writes nothing.
    remembered_ = stored.empty() ? place_text() : stored;
}

void MainWindow::on_placed() {
    if (is_open()) settle_.start(400);
}

std::string MainWindow::place_text() const {
    return fmt::format("{} {} {} {} {} {:d}", normal_place_.x, normal_place_.y, normal_place_.w,
                       normal_place_.h, scale(), is_maximized());
}

void MainWindow::remember_place() {
    if (remembered_.empty()) return;
    if (!is_maximized()) normal_place_ = on_screen();
    if (std::exchange(remembered_, place_text()) != place_text()) settings().set(place_setting, remembered_);
}

desk::Command MainWindow::unfinished_games_command(const std::string& label) {
    const auto show = [this] { show_unfinished_games(*this, *play_); };
    return {"unfinished-games", label, {}, "unfinished-games"_topic, show};
}

desk::Command MainWindow::exit_command() {
    return {"exit", "E~xit", {keys::function(3)}, "exit"_topic, [] { main_window().close(); }};
}

desk::Command MainWindow::menu_bar_command(desk::TopicId topic) {
    return flag_command("~Menu bar", {keys::ctrl('M')}, topic, menu_bar_setting);
}

desk::Command MainWindow::settings_command() {
    return {"settings", "~Settings...", {}, "settings"_topic, [this] { show_notebook(); }};
}

void MainWindow::show_notebook(std::optional<int> page) {
    const bool was_open = static_cast<bool>(notebook_);
    if (!was_open) {
        notebook_ = create<Notebook>(*this, program().product.title + " - Settings", "settings"_topic);
        add_settings_pages(*notebook_.get());
    }
    if (page) notebook_->turn_to(*page);
    was_open ? notebook_->activate() : notebook_->open_beside(on_screen());
}

desk::Command MainWindow::help_menu(const std::string& playing, desk::TopicId playing_topic) {
    const auto opens = [this](desk::TopicId topic) { return [this, topic] { show_help(topic); }; };
    return {
        .id = "help",
        .label = "~Help",
        .topic = "help-menu"_topic,
        .items = {
            {"playing", playing, {}, "help-playing"_topic, opens(playing_topic)},
            {"help-search",
             "~Search help...",
             {},
             "viewer-search"_topic,
             [this] { show_help_search(*this); }},
            {"help-index", "Help ~index", {}, "help-index"_topic, [this] { show_help_index(*this); }},
            {"help-contents",
             "Help ~contents",
             {},
             "help-contents"_topic,
             [this] { show_help_contents(*this); }},
            {"general-help", "~General help", {}, "help-general"_topic, [this] { show_general_help(*this); }},
            {"keys-help", "~Keys help", {}, "help-keys"_topic, opens("keys"_topic)},
            {"using-help", "~Using help", {}, "help-using"_topic, opens("using-help"_topic)},
            desk::separator(),
            {"product",
             "P~roduct Information...",
             {},
             "help-product"_topic,
             [this] { show_product_information(*this); }},
        }};
}

}  // namespace pm
