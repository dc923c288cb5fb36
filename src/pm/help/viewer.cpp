#include "pm/help/viewer.h"

#include "base/language.h"
#include "base/text.h"
#include "base/words.h"
#include "pm/help/help.h"
#include "pm/windows/dispatch.h"

namespace pm {
namespace {

std::vector<desk::Command> game_menus() {
    std::vector<desk::Command> menus = main_window().commands().menus;
    menus.push_back(main_window().frame().system_commands().menus.front());
    return menus;
}

desk::HelpBook read_book() {
    desk::HelpBook book = desk::HelpBook::read(base::book_file(program().product.game));
    desk::Commands commands = main_window().commands();
    commands.elsewhere.push_back(main_window().frame().system_commands().menus.front());
    book.list_keys(commands);
    return book;
}

bool is_offered(const std::string& id) {
    const desk::Command* command = main_window().commands().find(id);
    return command != nullptr && command->is_enabled();
}

// It has exercises, or lists them.
bool is_in_course(const desk::Topic* topic) {
    return topic != nullptr && std::ranges::any_of(desk::spans_of(*topic), [](const desk::Span* span) {
               return span->kind == desk::Span::Kind::exercise || span->kind == desk::Span::Kind::progress;
           });
}

desk::Topic with_lead(desk::Topic topic, const std::string& lead) {
    using Kind = desk::Block::Kind;
    if (lead.empty()) return topic;
    std::vector<desk::Block> blocks;
    for (const std::string_view line : base::split(lead, '\n'))
        blocks.push_back({blocks.empty() ? Kind::heading : Kind::paragraph,
                          {{.text = std::string(line), .bold = blocks.empty()}}});
    blocks.push_back({Kind::heading, {{.text = tr("In general"), .bold = true}}});
    topic.blocks.insert(topic.blocks.begin(), blocks.begin(), blocks.end());
    return topic;
}

HelpViewer& the_viewer() {
    settings().set(help_opened_setting, true);
    static Ref<HelpViewer> viewer;
    if (!viewer) viewer = create<HelpViewer>(read_book());
    return *viewer.get();
}

}  // namespace

HelpViewer::HelpViewer(desk::HelpBook book)
    : Window("", "using-help"_topic),
      book_(std::make_shared<desk::HelpBook>(std::move(book))),
      cover_(body().gap(0).add<CoverPage>()),
      list_(cover_.list().body().add<TopicList>(*book_, [this](const desk::Topic& topic) { read(topic); })),
      search_(cover_.list().body().add<SearchPane>(book_, game_menus)),
      page_(cover_.topic().body().add<HelpPage>(
          is_offered, [this](const desk::Span& link) { follow(link); }, 14)),
      answer_(cover_.topic().body().gap(0).add<AnswerField>(
          [this] { return page_.current_panel() != nullptr ? page_.current_panel()->answer() : ""; }, 6)),
      footnote_page_(cover_.footnote().body().add<HelpPage>(
          is_offered, [this](const desk::Span& link) { follow(link); }, 3)) {
    cover_.on_close_asked = [this] { close_front_child(); };
    cover_.on_front_changed = [this] {
        // display() names the window itself, once the list has its heading.
        if (std::exchange(now_.in_list, cover_.list_is_in_front()) != cover_.list_is_in_front())
            name_window();
    };
    answer_.show_if([this] { return page_.has_exercises() && !now_.in_list; });
    list_.show_if([this] { return now_.list != List::found; });
    search_.show_if([this] { return now_.list == List::found; });
    search_.on_choice = [this] { preview(); };
    search_.on_indexed = [this] {
        if (now_.list == List::found && now_.in_list && (now_.topic == nullptr || !now_.words.empty()))
            preview();
    };
    search_.on_open = [this] {
        const desk::Answer& answer = search_.chosen();
        if (is_in_course(answer.topic)) return read(*answer.topic);
        go({List::found, now_.words, answer.topic, answer.hits});
    };
    search_.on_index = [this] { show_list(List::index); };
    add_commands();
}

void HelpViewer::come_up_for(Window& asker) {
    if (&asker != this && asker.owner() != this) asker_ = asker;
    if (is_open()) return activate();
    Window* game = &asker;
    while (game->owner() != nullptr) game = game->owner();
    const Point pointer = pointer_on_screen();
    const Rect pointed_at = Rect{pointer.x, pointer.y, 0, 0}.inset(-px(40)).overlap(asker.on_screen());
    // A dialog may be wider than the game under it.
    Rect avoided = game->on_screen();
    if (!avoided.overlap(asker.on_screen()).empty()) avoided = avoided.joined(asker.on_screen());
    const Rect place = place_for(avoided, {pointed_at, asker.on_screen()});
    open_at(needs_room() ? with_more_room(place) : place);
}

bool HelpViewer::needs_room() const {
    return now_.list != List::none || is_in_course(now_.topic);
}

// The first list makes the window wider if that keeps it off the game, and else taller. The first exercise
// makes it taller. From then on its size is the player's.
Rect HelpViewer::with_more_room(Rect place) {
    has_grown_ = true;
    Rect room = desktop();
    const Rect game = main_window().on_screen();
    if (place.x >= game.right()) room = {place.x, room.y, room.right() - place.x, room.h};
    if (place.right() <= game.x) room.w = place.right() - room.x;
    const bool widens =
        now_.list != List::none && std::max(place.w, room.w) >= px(CoverPage::wide) + ChildWindow::trim().w;
    if (widens) place.w = std::max(place.w, std::min(room.w, px(760)));
    if (!widens || is_in_course(now_.topic)) place.h = std::max(place.h, std::min(room.h, px(590)));
    return place.kept_inside(room);
}

// This window has the keys while it is read, but F1 is still about what the player points at.
bool HelpViewer::explain_window_under_pointer() {
    const Point pointer = pointer_on_screen();
    if (follows_keys() || on_screen().contains(pointer)) return false;
    Window* under = nullptr;
    for (Window* window : open_windows()) {
        if (window->is_in_view() && window->on_screen().contains(pointer)) under = window;
    }
    if (under == nullptr) return false;
    under->show_help(under->follows_keys() ? under->topic_in_use() : under->topic_under_pointer());
    return true;
}

desk::Explanation HelpViewer::topic_in_use() {
    const bool in_exercise = focus() != nullptr && dynamic_cast<ExercisePanel*>(focus()->parent()) != nullptr;
    return in_exercise ? focus()->topic_at_focus() : topic();
}

bool HelpViewer::before_key(const Key& key) {
    if (key == keys::function(1)) return explain_window_under_pointer();
    follow_keys();
    return false;
}

bool HelpViewer::on_key(const Key& key) {
    const bool leaves = key == keys::enter || key == keys::tab || key == keys::shift(keys::tab);
    if (!leaves || !cover_.shows_footnote()) return Window::on_key(key);
    cover_.close_footnote();
    return true;
}

void HelpViewer::show_topic(const char* id, const std::string& lead) {
    if (const desk::Topic* topic = book_->find(id)) return read(*topic, lead);
    const desk::Span words{.text = tr("The help has no topic called {id}.", {{"id", base::quoted(id)}})};
    missing_.title = tr("No such topic");
    missing_.hidden = true;
    missing_.blocks = {{desk::Block::Kind::paragraph, {words}}};
    read(missing_);
}

void HelpViewer::show_list(List list) {
    const std::string words = list == List::found ? search_.question() : "";
    go({.list = list,
        .words = words,
        .topic = now_.topic,
        .hits = now_.hits,
        .in_list = true,
        .lead = now_.lead});
}

void HelpViewer::show_search() {
    show_list(List::found);
    search_.select_question();
    if (now_.topic == nullptr) preview();
}

// The chosen answer shows at once. It joins the trail only if it is opened.
void HelpViewer::preview() {
    const desk::Answer& answer = search_.chosen();
    const bool is_on_trail = !trail_.empty() && trail_.back().view.topic == now_.topic;
    if (now_.topic != nullptr && now_.topic != previewed_ && !is_on_trail)
        trail_.push_back({now_, page_.place_read()});
    now_.words = search_.question();
    now_.in_list = true;
    if (answer.topic != nullptr) {
        now_.topic = previewed_ = answer.topic;
        now_.hits = answer.hits;
        now_.lead.clear();
        cover_.show({.list = true, .topic = true, .list_in_front = true});
        refresh();
        turn_page(std::nullopt);
    }
    cover_.list().set_title(list_heading_ = search_.heading());
    name_window();
}

// Search results close once the reader goes on to another topic, and so does any list that would take half
// the height from an exercise. Previous brings them back.
void HelpViewer::read(const desk::Topic& topic, const std::string& lead) {
    const bool is_cramped = is_in_course(&topic) && cover_.area().w < px(CoverPage::wide);
    go({.list = now_.list == List::found || is_cramped ? List::none : now_.list,
        .topic = &topic,
        .lead = lead});
}

void HelpViewer::follow(const desk::Span& link) {
    if (!link.command.empty()) {
        // A dialog that blocks the game blocks its commands too, so it comes to the front instead.
        if (main_window().is_blocked()) return main_window().activate();
        if (is_offered(link.command)) main_window().commands().find(link.command)->action();
    } else if (const desk::Topic* note = book_->find_footnote(link.footnote)) {
        footnote_ = note;
        cover_.footnote().set_title(note->title);
        footnote_page_.show(*note, {}, std::nullopt);
        cover_.pop_up_footnote(page_.chosen_area(),
                               [this](int width) { return footnote_page_.height_for(width); });
    } else {
        show_topic(link.link.c_str());
    }
}

void HelpViewer::go(const View& view) {
    if (view != now_ && now_ != View{}) trail_.push_back({now_, page_.place_read(), chosen_row()});
    display({view});
}

void HelpViewer::go_back() {
    if (cover_.shows_footnote()) return cover_.close_footnote();
    if (trail_.empty()) return close();
    const Visit visit = trail_.back();
    trail_.pop_back();
    display(visit);
}

void HelpViewer::close_front_child() {
    if (now_.list == List::none || now_.topic == nullptr) return close();
    if (!now_.in_list) return go({.list = now_.list, .words = now_.words, .in_list = true});
    // The list leaves the trail too, or Previous would bring it straight back.
    trail_.push_back({now_, page_.place_read()});
    std::vector<Visit> topics;
    for (const Visit& visit : trail_) {
        if (!topics.empty() && topics.back().view.topic == visit.view.topic) topics.pop_back();
        if (visit.view.topic != nullptr)
            topics.push_back(
                {{.topic = visit.view.topic, .hits = visit.view.hits, .lead = visit.view.lead}, visit.place});
    }
    trail_ = std::move(topics);
    go_back();
}

void HelpViewer::display(const Visit& visit) {
    const View before = std::exchange(now_, visit.view);
    cover_.show({now_.list != List::none, now_.topic != nullptr, now_.in_list});
    cover_.favour_list(now_.list == List::found);
    if (now_.in_list && now_.list == List::found) search_.take_keys();
    if (now_.in_list && now_.list != List::found) list_.take_focus();
    if (needs_room() && is_open() && !has_grown_ && !is_maximized()) {
        move_to(with_more_room(on_screen()));
        arrange_later();
    }
    refresh();  // The page and the list get their room before they scroll.

    const bool turns_page = now_.topic != nullptr && (!now_.in_list || visit.place);
    if (turns_page) {
        turn_page(visit.place);
        std::erase(history_, now_.topic);
        history_.insert(history_.begin(), now_.topic);
    }
    const bool new_list = now_.list != before.list || now_.words != before.words;
    if (new_list || now_.list == List::history) {
        fill_list();
        if (now_.list == List::found) search_.select(visit.row.value_or(0));
        if (now_.list != List::found) list_.select(visit.row.value_or(0));
    }
    // The contents show where the reader is.
    const bool has_moved = now_.in_list ? !visit.row : now_.topic != nullptr && !now_.topic->hidden;
    const desk::Topic* place = now_.topic != nullptr || history_.empty() ? now_.topic : history_.front();
    if (now_.list == List::contents && has_moved && place != nullptr && place != &missing_)
        list_.reveal(*place);
    name_window();
}

void HelpViewer::turn_page(std::optional<HelpPage::Place> place) {
    cover_.topic().set_title(now_.topic->title);
    shown_ = with_lead(*now_.topic, now_.lead);
    answer_.shrink();
    page_.show(shown_, now_.hits, place);
}

void HelpViewer::fill_list() {
    switch (now_.list) {
        case List::none: return;
        case List::contents:
            list_.show_contents();
            list_heading_ = tr("Contents");
            break;
        case List::index:
            list_.show_index();
            list_heading_ = tr("Index");
            break;
        case List::history:
            list_.show_topics(history_);
            list_heading_ = tr_in("help window title", "History");
            break;
        case List::bookmarks:
            list_.show_topics(bookmarks());
            list_heading_ = list_.count() > 0 ? tr("Bookmarks") : tr("No bookmarks yet");
            break;
        case List::found:
            search_.ask(now_.words);
            list_heading_ = search_.heading();
            break;
    }
    cover_.list().set_title(now_.list == List::history ? tr("Viewed pages") : list_heading_);
}

// After the child in front.
void HelpViewer::name_window() {
    set_title(tr("{game} Help - {topic}", {{"game", program().product.title},
                                           {"topic", now_.in_list ? list_heading_ : now_.topic->title}}));
}

void show_help(const desk::Explanation& wanted, Window& asker) {
    the_viewer().show_topic((wanted.topic ? wanted.topic : asker.topic()).id, wanted.lead);
    the_viewer().come_up_for(asker);
}

void show_general_help(Window& asker) {
    the_viewer().show_first_topic();
    the_viewer().come_up_for(asker);
}

void show_help_index(Window& asker) {
    the_viewer().show_list(HelpViewer::List::index);
    the_viewer().come_up_for(asker);
}

void show_help_search(Window& asker) {
    the_viewer().show_search();
    the_viewer().come_up_for(asker);
    send_keys_ahead_to(the_viewer());
}

void show_help_contents(Window& asker) {
    the_viewer().show_list(HelpViewer::List::contents);
    the_viewer().come_up_for(asker);
}

}  // namespace pm
