// The help window's menus, buttons and dialogs. Labels and mnemonics are IPF's.
#include "base/text.h"
#include "base/words.h"
#include "pm/controls/buttons.h"
#include "pm/dialogs/print.h"
#include "pm/frame/tracker.h"
#include "pm/help/button_strip.h"
#include "pm/help/viewer.h"
#include "pm/platform/clipboard.h"

namespace pm {
namespace {

// Topic ids, each followed by '|'.
constexpr base::TextSetting bookmarks_setting{"help-bookmarks"};

// Starts at `y` on the page in hand, and returns where the next topic can start.
int print_topic(Pages& pages, const desk::Topic& topic, int y) {
    constexpr int title_height = 32;
    const Extent page = pages.size();
    const TopicLayout layout(topic, page.w, [](const std::string&) { return false; });
    if (y + title_height + std::min(layout.height(), 120) > page.h) {
        pages.next();
        y = 0;
    }
    draw_text(topic.title, Rect{0, y, page.w, 22}, Font{18, true}, scheme().label);
    fill({0, y + 24, page.w, 1}, scheme().label);
    y += title_height;
    for (int top = 0;; y = 0) {
        int end = layout.page_end(top, top + page.h - y);
        if (end == top && y == 0) end = top + page.h;  // Something is taller than a page.
        layout.draw({0, y - top}, top, end, {}, std::nullopt, {});
        if (end >= layout.height()) return y + end - top + 28;
        top = end;
        pages.next();
    }
}

// Offers the topic, if there is one, or the whole book. Both must outlive the job.
PrintJob help_print_job(const desk::HelpBook& book, const desk::Topic* topic) {
    PrintJob job{tr("{game} Help", {{"game", program().product.title}}),
                 program().product.program + "-help.ps",
                 {},
                 {}};
    if (topic != nullptr) job.parts = {tr("This ~topic"), tr("The whole ~book")};
    job.draw = [&book, topic](Pages& pages, int part) {
        pages.next();
        int y = 0;
        for (const desk::Topic& each : book.topics()) {
            if (topic == nullptr || part == 1 || &each == topic)
                y = print_topic(pages, book.with_footnotes(each), y);
        }
    };
    return job;
}

}  // namespace

const desk::Topic* HelpViewer::current_topic() const {
    if (!now_.in_list) return now_.topic;
    return now_.list == List::found ? search_.chosen().topic : list_.current_topic();
}

std::vector<const desk::Topic*> HelpViewer::bookmarks() const {
    std::vector<const desk::Topic*> topics;
    const std::string stored = settings().get(bookmarks_setting);
    for (const std::string_view id : base::split(stored, '|')) {
        // Topics that were merged share one bookmark.
        const desk::Topic* topic = book_->find(id);
        if (topic != nullptr && std::ranges::count(topics, topic) == 0) topics.push_back(topic);
    }
    return topics;
}

void HelpViewer::toggle_bookmark() {
    auto marked = bookmarks();
    if (std::erase(marked, current_topic()) == 0) marked.push_back(current_topic());
    std::string stored;
    for (const desk::Topic* topic : marked) stored += topic->id + "|";
    settings().set(bookmarks_setting, stored);
    if (now_.list == List::bookmarks) fill_list();
    name_window();
}

void HelpViewer::copy() const {
    const bool in_footnote = cover_.shows_footnote();
    const HelpPage& page = in_footnote ? footnote_page_ : page_;
    if (page.is_shown() && !page.selected_text().empty()) return copy_text(page.selected_text());
    const desk::Topic* topic = in_footnote ? footnote_ : now_.in_list ? current_topic() : &shown_;
    if (topic != nullptr) copy_text(topic->title + "\n\n" + desk::plain_text(book_->with_footnotes(*topic)));
}

void HelpViewer::select_all() {
    (cover_.shows_footnote() ? footnote_page_ : page_).select_all();
}

void HelpViewer::ask_to_print() {
    dialog_.close();
    // An empty list has no chosen line, but a topic may show beside it.
    const desk::Topic* topic = current_topic() != nullptr ? current_topic() : now_.topic;
    dialog_ = show_print_dialog(*this, help_print_job(*book_, topic), Kind::modeless);
}

desk::Command HelpViewer::walk_command(const std::string& id, const std::string& label,
                                       const desk::Shortcuts& keys, desk::TopicId topic, int step) {
    const auto next = [this, step] {
        return now_.topic != nullptr && now_.topic != &missing_ ? book_->neighbour(*now_.topic, step)
                                                                : nullptr;
    };
    return {id, label, keys, topic, [this, next] { read(*next()); }, [next] { return next() != nullptr; }};
}

desk::Command HelpViewer::services_menu() {
    const auto has_topic = [this] { return current_topic() != nullptr; };
    const auto has_text = [this] { return page_.is_shown(); };
    const auto is_marked = [this] { return std::ranges::count(bookmarks(), current_topic()) > 0; };
    const desk::Shortcuts search_keys{keys::ctrl('S'), keys::ctrl('F')};
    const std::vector<desk::Command> items{
        {"search", tr_in("help menu", "~Search..."), search_keys, "viewer-search"_topic,
         [this] { show_search(); }},
        {"print", tr_in("help menu", "~Print..."), keys::print, "viewer-print"_topic,
         [this] { ask_to_print(); }},
        {"copy", tr_in("help menu", "~Copy"), keys::copy, "viewer-copy"_topic, [this] { copy(); },
         [=] { return has_topic() || has_text(); }},
        {"select-all", tr_in("help menu", "Select ~all"), keys::ctrl('A'), "viewer-select"_topic,
         [this] { select_all(); }, has_text},
        {"bookmark", tr_in("help menu", "~Bookmark"), keys::ctrl('B'), "viewer-bookmark"_topic,
         [this] { toggle_bookmark(); }, has_topic, is_marked},
    };
    return desk::submenu("services", tr_in("help menu", "Ser~vices"), "viewer-services"_topic, items);
}

desk::Command HelpViewer::options_menu() {
    const auto shows = [this](List list) { return [this, list] { show_list(list); }; };
    const auto on_contents = [this](void (TopicList::*change)()) {
        return [this, change] {
            show_list(List::contents);
            (list_.*change)();
        };
    };
    const auto in_contents = [this] { return now_.in_list && now_.list == List::contents; };
    const desk::Shortcuts expand_keys{'*', keys::ctrl('*')};
    const desk::Shortcuts contents_keys{keys::ctrl('T'), keys::alt('C'), 'C'};
    const desk::Shortcuts previous_keys{keys::alt(keys::left), keys::alt('P'), 'P', keys::back};
    const std::vector<desk::Command> items{
        {"expand-level", tr_in("help menu", "E~xpand one level"), '+', "viewer-expand-level"_topic,
         [this] { list_.expand(); }, in_contents},
        {"expand-branch", tr_in("help menu", "Expand ~branch"), keys::none, "viewer-expand-branch"_topic,
         [this] { list_.expand_branch(); }, in_contents},
        {"expand", tr_in("help menu", "Expand ~all"), expand_keys, "viewer-expand"_topic,
         on_contents(&TopicList::expand_all)},
        {"collapse-branch", tr_in("help menu", "~Collapse branch"), '-', "viewer-collapse-branch"_topic,
         [this] { list_.collapse(); }, in_contents},
        {"collapse", tr_in("help menu", "C~ollapse all"), keys::ctrl('-'), "viewer-collapse"_topic,
         on_contents(&TopicList::collapse_all)},
        desk::separator(),
        {"contents", tr_in("help menu", "Con~tents"), contents_keys, "viewer-contents"_topic,
         shows(List::contents)},
        desk::separator(),
        {"index", tr_in("help menu", "~Index"), keys::ctrl('I'), "viewer-index"_topic, shows(List::index)},
        desk::separator(),
        {"history", tr_in("help menu", "~Viewed pages"), keys::ctrl('H'), "viewer-history"_topic,
         shows(List::history)},
        {"bookmarks", tr_in("help menu", "Book~marks"), keys::ctrl('M'), "viewer-bookmarks"_topic,
         shows(List::bookmarks)},
        desk::separator(),
        {"previous", tr_in("help menu", "~Previous"), previous_keys, "viewer-previous"_topic,
         [this] { go_back(); }, [this] { return !trail_.empty() || cover_.shows_footnote(); }},
        walk_command("back", tr_in("help menu", "Bac~k"), keys::ctrl(keys::page_up), "viewer-back"_topic, -1),
        walk_command("forward", tr_in("help menu", "~Forward"), keys::ctrl(keys::page_down),
                     "viewer-forward"_topic, 1),
    };
    return desk::submenu("options", tr_in("help menu", "~Options"), "viewer-options"_topic, items);
}

void HelpViewer::add_commands() {
    const auto opens = [this](desk::TopicId topic) { return [this, topic] { show_topic(topic.id); }; };
    const std::vector<desk::Command> help_items{
        {"using-help", tr_in("help menu", "~Using help"), keys::none, "help-using"_topic, opens(topic())},
        {"keys-help", tr_in("help menu", "~Keys help"), keys::none, "help-keys"_topic, opens("keys"_topic)},
    };
    const std::vector<desk::Command> elsewhere{
        {"escape", tr_in("help menu", "Previous, or close"), keys::esc, "viewer-previous"_topic,
         [this] { go_back(); }},
        {"close", tr_in("help menu", "Close"), keys::function(3), "system-close"_topic, [this] { close(); }},
        {"open-services", tr_in("help menu", "Services"), keys::alt('S'), "viewer-services"_topic,
         [this] { open_menu(*this, 0); }},
        cover_.child_menu(),
    };
    set_commands({{services_menu(), options_menu(),
                   desk::submenu("help", tr_in("help menu", "~Help"), "viewer-help"_topic, help_items)},
                  elsewhere});

    // IPF gives Print the P, but here Alt+P is a key of Previous.
    auto& row = body().add<ButtonStrip>();
    for (const auto& [id, label] :
         {// Translators: Alt+C, Alt+P, Alt+S and Alt+U are taken in the help window.
          std::pair{"previous", tr_in("help button", "Pr~evious")},
          {"search", tr_in("help button", "~Search...")},
          {"print", tr_in("help button", "P~rint...")},
          {"index", tr_in("help button", "~Index")},
          {"contents", tr_in("help button", "Con~tents")},
          {"back", tr_in("help button", "~Back")},
          {"forward", tr_in("help button", "~Forward")}}) {
        const desk::Command& command = *commands().find(id);
        row.add<Button>(label, command.topic, command.action).keep_focus_away().enable_if(command.enabled);
    }
}

}  // namespace pm
