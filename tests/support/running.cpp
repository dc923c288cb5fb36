#include "support/running.h"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace test {
namespace {

// How often each thread of the process has slept; nothing if one is at work or waits for the disk.
std::optional<std::string> sleeps_of_threads(int process) {
    std::string counts;
    for (const auto& thread :
         std::filesystem::directory_iterator("/proc/" + std::to_string(process) + "/task")) {
        std::ifstream status(thread.path() / "status");
        bool sleeps = false;
        for (std::string line; std::getline(status, line);) {
            if (line.starts_with("State:\tS")) sleeps = true;
            if (line.starts_with("voluntary_ctxt_switches:")) counts += line;
        }
        if (!sleeps) return std::nullopt;
    }
    return counts;
}

}  // namespace

Running::Running(const std::string& program, const std::string& title,
                 const std::vector<std::string>& arguments, Desktop& screen)
    : desktop(screen),
      environment(screen.environment(home.path())),
      program_(built_program(program)),
      title_(title) {
    desktop.move({0, 0});
    restart(arguments);
}

Running::~Running() {
    kill();
}

void Running::kill() {
    if (process_) process_->signal(SIGKILL);
    process_.reset();
    if (desktop.display() != nullptr) eventually([this] { return !desktop.is_open(title_); }, 2);
}

void Running::restart(const std::vector<std::string>& arguments, const std::string& first_title) {
    if (process_) kill();
    desktop.forget_dead_windows();
    std::vector<std::string> command{program_};
    command.insert(command.end(), arguments.begin(), arguments.end());
    process_ = std::make_unique<Process>(command, environment);
    desktop.wait_until_active(first_title.empty() ? title_ : first_title);
}

// Threads hand work to each other, so one look at each is not enough: none may have woken between two looks.
// Meanwhile the X server answers a thread that was only waiting for it.
void Running::wait_until_idle() const {
    desktop.wait_until_handled(title_);
    const bool idle = eventually([this] {
        const auto before = sleeps_of_threads(process_->id());
        if (!before) return false;
        desktop.wait_for_manager();
        return sleeps_of_threads(process_->id()) == before;
    });
    if (!idle) throw std::runtime_error(title_ + " never finished its work");
}

void Running::open_when_idle(const std::string& keys, const std::string& title) const {
    wait_until_idle();
    desktop.keys(keys);
    desktop.wait_until_active(title);
}

std::string Running::f1() const {
    return f1_after("");
}

std::string Running::f1_text() const {
    return f1_after("", true);
}

std::string Running::f1_after(const std::string& keys, bool whole_text) const {
    const std::string asker = desktop.active_title();
    desktop.keys(keys + " F1");
    std::string topic = desktop.wait_for_title(title_ + " Help - ");
    std::string text;
    if (whole_text) {
        const auto old = desktop.offer_clipboard("-");
        desktop.keys("ctrl+c");
        if (!eventually([&] { return (text = desktop.clipboard()).starts_with(topic); }))
            throw std::runtime_error("the topic was never copied: " + topic);
    }
    desktop.keys("F3");
    desktop.wait_until_closed(title_ + " Help - " + topic);
    desktop.wait_until_active(asker);
    return whole_text ? text : topic;
}

std::vector<std::string> Running::f1_on_controls(int stops) const {
    std::vector<std::string> titles{f1()};
    while (static_cast<int>(titles.size()) < stops) titles.push_back(f1_after("Tab"));
    return titles;
}

// Right opens an item's submenu; on any other item it leads to `next_menu`'s first.
void Running::f1_on_items(const std::string& opening, const std::string& next_menu,
                          std::vector<std::string>& titles) const {
    constexpr int most_with_one_topic = 8;
    const std::string first = f1_after(opening);
    std::string keys = opening;
    std::string title = first;
    bool others_seen = false;
    for (int item = 0; title != first || (!others_seen && item < most_with_one_topic); ++item) {
        others_seen = others_seen || title != first;
        titles.push_back(title);
        if (f1_after(keys + " Right") != next_menu) f1_on_items(keys + " Right", next_menu, titles);
        title = f1_after(keys += " Down");
    }
}

std::vector<std::string> Running::f1_on_menus() const {
    std::vector<std::string> titles;
    std::vector<std::string> openings{"shift+Escape"};
    const std::string system_item = f1_after(openings.front());
    for (std::string keys = "F10";; keys += " Right") {
        const std::string title = f1_after(keys);
        if (title == system_item) break;
        titles.push_back(title);
        openings.push_back(keys + " Down");
    }
    for (std::size_t index = 0; index < openings.size(); ++index) {
        f1_on_items(openings[index], f1_after(openings[(index + 1) % openings.size()]), titles);
    }
    return titles;
}

}  // namespace test
