#include <algorithm>

#include "base/error.h"
#include "base/paths.h"
#include "base/text.h"
#include "desk/help/book.h"
#include "desk/keys.h"
#include "pm/dialogs/dialog.h"
#include "pm/dialogs/print.h"
#include "pm/frame/frame.h"
#include "pm/help/help.h"
#include "pm/help/page.h"
#include "pm/help/strips.h"
#include "pm/help/topic_layout.h"
#include "pm/help/topic_list.h"
#include "pm/platform/clipboard.h"

namespace pm {
namespace {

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
        layout.draw({0, y - top}, top, end, {}, std::nullopt);
        if (end >= layout.height()) return y + end - top + 28;
        top = end;
        pages.next();
    }
}

// Offers the topic, if there is one, or the whole book. Both must outlive the job.
PrintJob help_print_job(const desk::HelpBook& book, const desk::Topic* topic) {
    PrintJob job{program().product.title + " Help", program().product.program + "-help.ps", {}, {}};
    if (topic != nullptr) job.parts = {"This ~topic", "The whole ~book"};
    job.draw = [&book, topic](Pages& pages, int part) {
        pages.next();
        int y = 0;
        for (const desk::Topic& each : book.topics()) {
            if (topic == nullptr || part == 1 || &each == topic) y = print_topic(pages, each, y);
        }
    };
    return job;
}

// Topic ids, each followed by '|'.
constexpr base::TextSetting bookmarks_setting{"help-bookmarks"};

desk::HelpBook read_book() {
    desk::HelpBook book = desk::HelpBook::read(base::shipped_file("help/" + program().product.game + ".xml"));
    desk::Commands commands = main_window().commands();
    commands.elsewhere.push_back(main_window().frame().system_commands().menus.front());
    book.list_keys(commands);
    return book;
}

const desk::Command* offered_command(const std::string& id) {
    const desk::Command* command = main_window().commands().find(id);
    return command != nullptr && command->is_enabled() ? command : nullptr;
}

class Viewer : public Window {
public:
    enum class Shows { topic, contents, index, found, history, bookmarks };
    struct View {
        Shows shows = Shows::topic;
        const desk::Topic* topic = nullptr;
        std::string words{};  // searched for
        std::optional<HelpPage::Place> place{};
    };

    explicit Viewer(desk::HelpBook book) : Window("", "using-help"_topic), book_(std::move(book)) {
        body().margin(4).gap(4).add<TitleStrip>(heading_);
        page_ = &body().add<HelpPage>([](const std::string& id) { return offered_command(id) != nullptr; },
                                      [this](const desk::Span& link) { follow(link); });
        page_->show_if([this] { return now_.shows == Shows::topic; });
        list_ = &body().add<TopicList>(book_, [this](const desk::Topic& topic) {
            go({Shows::topic, &topic, now_.words});
        });
        list_->show_if([this] { return now_.shows != Shows::topic; });
        set_commands(command_table());
        add_buttons();
    }

    void ask(Window& asker, Shows shows, const char* topic_id) {
        go(view_of(shows, topic_id));
        Window* game = &asker;
        while (game->owner() != nullptr) game = game->owner();
        const Point pointer = pointer_on_screen();
        const Rect pointed_at = Rect{pointer.x, pointer.y, 0, 0}.inset(-px(40)).overlap(asker.on_screen());
        // A dialog may be wider than the game under it.
        Rect avoided = game->on_screen();
        if (!avoided.overlap(asker.on_screen()).empty()) avoided = avoided.joined(asker.on_screen());
        is_open() ? activate() : open_beside(avoided, {pointed_at, asker.on_screen()});
        if (&asker != this && asker.owner() != this) asker_ = asker;
    }

    desk::TopicId topic_in_use() override { return topic(); }

private:
    Window* next_with_keys() override { return asker_ ? asker_.get() : &main_window(); }

    View view_of(Shows shows, const char* topic_id) {
        if (shows != Shows::topic) return {shows};
        if (const desk::Topic* topic = book_.find(topic_id)) return {shows, topic};
        missing_ = {"", "No such topic", 0, true, {}, {}};
        missing_.blocks.push_back({desk::Block::Kind::paragraph,
                                   {{.text = "The help book has no topic " + base::quoted(topic_id) + "."}}});
        return {shows, &missing_};
    }

    void follow(const desk::Span& link) {
        if (link.command.empty()) return go(view_of(Shows::topic, link.link.c_str()));
        if (const desk::Command* command = offered_command(link.command)) command->action();
    }

    void go(const View& view) {
        const bool same = view.shows == now_.shows && view.topic == now_.topic && view.words == now_.words;
        if (!same && !heading_.empty()) {
            trail_.push_back(now_);
            trail_.back().place =
                now_.shows == Shows::topic ? page_->place_read() : HelpPage::Place{list_->current()};
        }
        display(view);
    }

    void go_back() {
        if (trail_.empty()) return close();
        const View view = trail_.back();
        trail_.pop_back();
        display(view);
    }

    void display(const View& view) {
        now_ = view;
        refresh();  // The page or the list gets its room before it scrolls.
        if (view.shows == Shows::topic) {
            heading_ = view.topic->title;
            page_->show(*view.topic, desk::Query(view.words), view.place);
            page_->take_focus();
            std::erase(history_, view.topic);
            history_.insert(history_.begin(), view.topic);
        } else {
            heading_ = fill_list();
            list_->select(view.place ? view.place->scroll : 0);
            if (view.shows == Shows::contents && !view.place && !history_.empty())
                list_->reveal(*history_.front());
            list_->take_focus();
        }
        set_title(program().product.title + " Help - " + heading_);
    }

    // Returns its heading.
    std::string fill_list() {
        switch (now_.shows) {
            case Shows::contents: list_->show_contents(); return "Contents";
            case Shows::index: list_->show_index(); return "Index";
            case Shows::history: list_->show_topics(history_); return "History";
            case Shows::bookmarks:
                list_->show_topics(bookmarks());
                return list_->count() > 0 ? "Bookmarks" : "No bookmarks yet";
            default:
                list_->show_topics(desk::Query(now_.words).search(book_));
                return "Search: " + base::counted(list_->count(), "topic") + " with " +
                       base::quoted(now_.words);
        }
    }

    const desk::Topic* current_topic() const {
        return now_.shows == Shows::topic ? now_.topic : list_->current_topic();
    }

    std::vector<const desk::Topic*> bookmarks() const {
        std::vector<const desk::Topic*> topics;
        const std::string stored = settings().get(bookmarks_setting);
        for (const std::string_view id : base::split(stored, '|')) {
            if (const desk::Topic* topic = book_.find(id)) topics.push_back(topic);
        }
        return topics;
    }

    bool is_bookmarked() const { return std::ranges::count(bookmarks(), current_topic()) > 0; }

    void toggle_bookmark() {
        auto marked = bookmarks();
        if (std::erase(marked, current_topic()) == 0) marked.push_back(current_topic());
        std::string stored;
        for (const desk::Topic* topic : marked) stored += topic->id + "|";
        settings().set(bookmarks_setting, stored);
        if (now_.shows == Shows::bookmarks) display({Shows::bookmarks});
    }

    void ask_for_search() {
        dialog_.close();
        auto& dialog = create<Dialog>(*this, "Search", "search-dialog"_topic, Kind::modeless);
        dialog.content().add<Form>().field<Entry>("Search ~for:", "search-words"_topic,
                                                  bind_variable(wanted_), 240, 200);
        dialog.add_accept("~Search",
                          [this] {
                              go({Shows::found, nullptr, wanted_});
                          })
            .enable_if([this] { return !desk::Query(wanted_).empty(); });
        dialog.add_cancel();
        dialog.open();
        dialog_ = dialog;
    }

    void ask_to_print() {
        dialog_.close();
        dialog_ = show_print_dialog(*this, help_print_job(book_, current_topic()), Kind::modeless);
    }

    desk::Command walk_command(const std::string& id, const std::string& label, const desk::Shortcuts& keys,
                               desk::TopicId topic, int step) {
        const auto next = [this, step] {
            return now_.shows == Shows::topic && now_.topic != &missing_ ? book_.neighbour(*now_.topic, step)
                                                                         : nullptr;
        };
        return {id,
                label,
                keys,
                topic,
                [this, next] { go({Shows::topic, next()}); },
                [next] { return next() != nullptr; }};
    }

    desk::Commands command_table() {
        const auto shows = [this](Shows what) { return [this, what] { go({what}); }; };
        const auto opens = [this](desk::TopicId topic) {
            return [this, topic] { go(view_of(Shows::topic, topic.id)); };
        };
        const auto expands = [this](bool all) {
            return [this, all] {
                go({Shows::contents});
                list_->expand_all(all);
            };
        };
        const auto has_topic = [this] { return current_topic() != nullptr; };
        const auto copy = [this] {
            copy_text(current_topic()->title + "\n\n" + desk::plain_text(*current_topic()));
        };
        desk::Commands table;
        table.menus = {
            {.id = "services",
             .label = "~Services",
             .topic = "viewer-services"_topic,
             .items =
                 {
                     {"search",
                      "~Search...",
                      {keys::ctrl('S'), keys::ctrl('F')},
                      "viewer-search"_topic,
                      [this] { ask_for_search(); }},
                     {"print", "~Print...", keys::print, "viewer-print"_topic, [this] { ask_to_print(); }},
                     {"copy", "~Copy", keys::copy, "viewer-copy"_topic, copy, has_topic},
                     {"bookmark",
                      "~Bookmark",
                      {keys::ctrl('B')},
                      "viewer-bookmark"_topic,
                      [this] { toggle_bookmark(); },
                      has_topic,
                      [this] { return is_bookmarked(); }},
                 }},
            {.id = "options",
             .label = "~Options",
             .topic = "viewer-options"_topic,
             .items =
                 {
                     {"contents",
                      "~Contents",
                      {keys::ctrl('T')},
                      "viewer-contents"_topic,
                      shows(Shows::contents)},
                     {"index", "~Index", {keys::ctrl('I')}, "viewer-index"_topic, shows(Shows::index)},
                     {"previous",
                      "~Previous",
                      {keys::alt(keys::left)},
                      "viewer-previous"_topic,
                      [this] { go_back(); },
                      [this] { return !trail_.empty(); }},
                     desk::separator(),
                     {"history",
                      "~History",
                      {keys::ctrl('H')},
                      "viewer-history"_topic,
                      shows(Shows::history)},
                     {"bookmarks",
                      "Book~marks",
                      {keys::ctrl('M')},
                      "viewer-bookmarks"_topic,
                      shows(Shows::bookmarks)},
                     walk_command("back", "~Back", {keys::ctrl(keys::page_up)}, "viewer-back"_topic, -1),
                     walk_command("forward", "~Forward", {keys::ctrl(keys::page_down)},
                                  "viewer-forward"_topic, 1),
                     desk::separator(),
                     {"expand", "~Expand all", {}, "viewer-expand"_topic, expands(true)},
                     {"collapse", "Co~llapse all", {}, "viewer-collapse"_topic, expands(false)},
                 }},
            {.id = "help",
             .label = "~Help",
             .topic = "viewer-help"_topic,
             .items =
                 {
                     {"using-help", "~Using help", {}, "help-using"_topic, opens(topic())},
                     {"keys-help", "~Keys help", {}, "help-keys"_topic, opens("keys"_topic)},
                 }},
        };
        table.elsewhere = {
            {"escape", "Previous, or close", {keys::esc}, "viewer-previous"_topic, [this] { go_back(); }},
            {"close", "Close", {keys::function(3)}, "system-close"_topic, [this] { close(); }}};
        return table;
    }

    void add_buttons() {
        auto& row = body().add<ButtonStrip>();
        for (const auto& [id, label] : {std::pair{"previous", "~Previous"},
                                        {"search", "~Search..."},
                                        {"print", "P~rint..."},
                                        {"index", "~Index"},
                                        {"contents", "~Contents"},
                                        {"back", "~Back"},
                                        {"forward", "~Forward"}}) {
            const desk::Command& command = *commands().find(id);
            row.add<Button>(label, command.topic, command.action)
                .keep_focus_away()
                .enable_if(command.enabled);
        }
    }

    desk::HelpBook book_;
    desk::Topic missing_;
    HelpPage* page_ = nullptr;
    TopicList* list_ = nullptr;
    std::string heading_;
    View now_;
    std::vector<View> trail_;
    std::vector<const desk::Topic*> history_;  // the latest first
    std::string wanted_;
    Ref<Window> asker_;
    Ref<Window> dialog_;
};

void ask_viewer(Window& asker, Viewer::Shows shows, const char* topic_id = nullptr) {
    static Ref<Viewer> viewer;
    if (!viewer) viewer = create<Viewer>(read_book());
    viewer->ask(asker, shows, topic_id);
}

}  // namespace

void show_help(desk::TopicId topic, Window& asker) {
    ask_viewer(asker, Viewer::Shows::topic, (topic ? topic : asker.topic()).id);
}

void show_help_index(Window& asker) {
    ask_viewer(asker, Viewer::Shows::index);
}

void show_help_contents(Window& asker) {
    ask_viewer(asker, Viewer::Shows::contents);
}

}  // namespace pm
