#include "pm/app/main_window.h"

#include <fmt/core.h>

#include "base/paths.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/words.h"
#include "pm/app/application.h"
#include "pm/app/setting_commands.h"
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
        if (play_ != nullptr) play_->leave();
    };
}

void MainWindow::attach(desk::Play& play) {
    play_ = &play;
    play.on_saving_changed = [this] { show_title(); };
    Application::records = play.records().shared_from_this();
}

void MainWindow::set_game_title(std::string title) {
    if (std::exchange(game_title_, std::move(title)) != game_title_) show_title();
}

void MainWindow::show_title() {
    const bool fails = play_ != nullptr && !play_->records().failure().empty();
    set_title(fails ? tr("{title} (not saved)", {{"title", game_title_}}) : game_title_);
}

void MainWindow::ask_to_close() {
    if (play_ == nullptr) return close();
    if (last_save_.running()) return;
    play_->save();
    save_overdue_.start(5000);
    last_save_.start_after_writes(
        program().storage, [](const std::stop_token&) { return true; }, [this](bool) { close_if_saved(); });
}

void MainWindow::close_if_saved() {
    // A move that came after the request to close may still be on its way. The exit waits for that.
    const bool disk_answered = !last_save_.running();
    last_save_.cancel();
    save_overdue_.stop();
    if (play_->records().all_saved() || (disk_answered && play_->records().failure().empty())) return close();
    unsaved_box_.close();
    unsaved_box_ = ask_about_unsaved_games(
        front(), *play_, [this] { ask_to_close(); }, [this] { close(); });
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
    const auto show = [this] {
        play_->list_unfinished(reading_, [this](std::vector<desk::Record> games) {
            show_unfinished_games(front(), *play_, std::move(games),
                                  std::bind_front(&MainWindow::preview_of, this));
        });
    };
    return {"unfinished-games", label, {}, "unfinished-games"_topic, show};
}

desk::Command MainWindow::exit_command() {
    return {"exit", tr("E~xit"), {keys::function(3)}, "exit"_topic, [] { main_window().ask_to_close(); }};
}

desk::Command MainWindow::menu_bar_command(desk::TopicId topic) {
    return flag_command(tr("~Menu bar"), {keys::ctrl('M')}, topic, menu_bar_setting);
}

desk::Command MainWindow::settings_command() {
    return {"settings", tr("~Settings..."), {}, "settings"_topic, [this] { show_notebook(); }};
}

void MainWindow::show_notebook(std::optional<int> page) {
    const bool was_open = static_cast<bool>(notebook_);
    if (!was_open) {
        notebook_ = create<Notebook>(*this, tr("{game} - Settings", {{"game", program().product.title}}),
                                     "settings"_topic);
        add_settings_pages(*notebook_.get());
    }
    if (page) notebook_->turn_to(*page);
    if (was_open) return notebook_->activate();
    notebook_->open_beside(on_screen());
}

desk::Command MainWindow::help_menu(const std::string& playing, desk::TopicId playing_topic) {
    const auto opens = [this](desk::TopicId topic) { return [this, topic] { show_help(topic); }; };
    return {.id = "help",
            .label = tr("~Help"),
            .topic = "help-menu"_topic,
            .items = {
                {"playing", playing, {}, "help-playing"_topic, opens(playing_topic)},
                {"help-search", tr("~Search help..."), keys::none, "viewer-search"_topic,
                 [this] { show_help_search(*this); }},
                {"help-index", tr("Help ~index"), {}, "help-index"_topic, [this] { show_help_index(*this); }},
                {"help-contents", tr("Help ~contents"), keys::none, "help-contents"_topic,
                 [this] { show_help_contents(*this); }},
                {"general-help", tr("~General help"), keys::none, "help-general"_topic,
                 [this] { show_general_help(*this); }},
                {"keys-help", tr("~Keys help"), {}, "help-keys"_topic, opens("keys"_topic)},
                {"using-help", tr("~Using help"), {}, "help-using"_topic, opens("using-help"_topic)},
                desk::separator(),
                {"product", tr("P~roduct Information..."), keys::none, "help-product"_topic,
                 [this] { show_product_information(*this); }},
            }};
}

}  // namespace pm
