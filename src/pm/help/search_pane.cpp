#include "pm/help/search_pane.h"

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "desk/announce.h"
#include "desk/line_break.h"
#include "pm/controls/buttons.h"
#include "pm/controls/list_box.h"
#include "pm/frame/tracker.h"
#include "pm/platform/accessible.h"
#include "pm/windows/window.h"

namespace pm {
namespace {

void draw_with_hits(std::string_view text, const desk::Query& hits, const Rect& area, const Font& font,
                    Colour ink) {
    draw_text(text, area, font, ink);
    const int room = area.w - (text_width(text, font) > area.w ? text_width("...", font) : 0);
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view word = desk::take_unbroken(rest);
        const int end = text_width({text.data(), word.data() + word.size()}, font);
        if (end > room) break;
        if (!hits.hits(word)) continue;
        const Rect lit{area.x + end - text_width(word, font), area.y, text_width(word, font), area.h};
        fill(lit, scheme().hit);
        draw_text(word, lit, font, scheme().text);
    }
}

// Drops words from its start until the first hit is in sight.
std::string near_first_hit(std::string_view text, const desk::Query& hits, int width) {
    std::string_view rest = text;
    std::string_view hit;
    while (!rest.empty() && !hits.hits(hit)) hit = desk::take_unbroken(rest);
    const auto reach = [&](std::string_view from) {
        return text_width({from.data(), hit.data() + hit.size()}, plain_font()) +
               text_width("...", plain_font());
    };
    if (!hits.hits(hit) || reach(text) <= width) return std::string(text);
    while (text.data() < hit.data() && reach(text) > width * 2 / 3 &&
           text_width(text, plain_font()) > width * 9 / 10)
        desk::take_unbroken(text);
    return "..." + std::string(text);
}

}  // namespace

// Each answer has its title and its key, and under them a line of its text.
class SearchPane::List : public ListBox {
public:
    explicit List(const std::vector<Line>& lines) : ListBox({}, {{"", 200}}, 3), lines_(lines) {}

    Extent least_size() const override { return {}; }
    bool takes_focus() const override { return false; }

private:
    int row_height() const override { return px(37); }

    std::string spoken_cell(int row, int /*column*/) override { return base::nth(lines_, row).title; }

    void paint_cell(int row, int /*column*/, const Rect& cell, Colour ink) override {
        const Line& line = base::nth(lines_, row);
        const desk::Query& hits = line.answer.hits;
        const auto unless_chosen = [&](Colour colour) { return row == current() ? ink : colour; };
        Rect title{cell.x + px(4), cell.y + px(2), cell.w - px(8), px(16)};
        const Rect text = title.moved(0, title.h);
        draw_text(line.key, title, plain_font(), ink, Align::right);
        title.w -= line.key.empty() ? 0 : text_width(line.key, plain_font()) + px(8);
        draw_with_hits(line.title, hits, title, {px(13), true}, unless_chosen(scheme().page_text));
        draw_with_hits(near_first_hit(line.answer.snippet, hits, text.w), hits, text, plain_font(),
                       unless_chosen(scheme().aside));
        fill({cell.x, cell.bottom() - px(1), cell.w, px(1)}, scheme().grid);
    }

    const std::vector<Line>& lines_;
};

SearchPane::SearchPane(std::shared_ptr<const desk::HelpBook> book,
                       std::function<std::vector<desk::Command>()> menus)
    : book_(std::move(book)), menus_(std::move(menus)) {
    gap(3).margin(3);
    const auto typed = [this](const std::string& question) {
        ask(question);
        on_choice();
        tell_best_answer();
    };
    entry_ = &add<Form>().field<Entry>(tr("Search for:"), "search-words"_topic,
                                       Binding<std::string>{[this] { return question_; }, typed}, 60, 200);
    list_ = &add<List>(lines_);
    list_->set_accessible_name(tr("Answers"));
    list_->on_select = [this](int) {
        take_keys();
        on_choice();
        desk::announce(
            tr("{title}: {excerpt}", {{"title", line().title}, {"excerpt", line().answer.snippet}}));
    };
    list_->on_open = [this](int) {
        const auto action = line().action ? line().action : on_open;  // It may replace the lines.
        action();
    };
    run_button_ = &add<Row>()
                       .margin(2)
                       .add<Button>(tr_in("run the command that a topic describes", "R~un"),
                                    "search-run"_topic, [this] { run(); })
                       .keep_focus_away();
    run_button_->enable_if([this] { return can_run(); });
}

void SearchPane::ask(const std::string& question) {
    question_ = question;
    if (!search_) {
        const auto build = [book = book_](const std::stop_token&) { return desk::HelpSearch(*book); };
        if (!indexing_.running()) indexing_.start(build, std::bind_front(&SearchPane::take_index, this));
        return;
    }
    lines_.clear();
    for (desk::Answer& answer : search_->answers(question))
        lines_.push_back({answer.topic->title, std::move(answer)});
    found_ = base::count(lines_);
    const std::vector<desk::Command> menus = menus_();
    for (Line& each : lines_) find_commands(each, menus, "");
    if (found_ == 0) offer_other_ways();
    list_->set_rows(base::count(lines_), {});
    select(0);
}

void SearchPane::take_index(desk::HelpSearch search) {
    indexing_.cancel();
    search_.emplace(std::move(search));
    ask(question_);
    on_indexed();
    tell_best_answer();
}

// The focus stays in the field, so a screen reader would say nothing of the list. One letter is no question
// yet.
void SearchPane::tell_best_answer() {
    std::string best = found_ > 0 ? line().title : tr("Nothing found.");
    if (!search_ || question_.size() < 2) best.clear();
    if (std::exchange(told_, best) != best) desk::announce(best);
}

void SearchPane::offer_other_ways() {
    for (const std::string& word : search_->nearest_words(question_)) {
        const auto retry = [this, word] {
            ask(word);
            on_choice();
        };
        lines_.push_back({tr("Search for {word}", {{"word", base::quoted(word)}}),
                          {nullptr, tr("This word appears in the help.")},
                          retry});
    }
    for (desk::Answer& point : search_->starting_points())
        lines_.push_back({point.topic->title, std::move(point)});
    lines_.push_back({tr("Index"), {nullptr, tr("All the subjects in the help, from A to Z.")}, on_index});
}

// A topic may be that of a submenu, or of several items. Run then offers them all.
void SearchPane::find_commands(Line& line, const std::vector<desk::Command>& items,
                               const std::string& place) const {
    for (const desk::Command& item : items) {
        if (!item.is_item()) continue;
        const std::string label = desk::Caption(item.label).name();
        const std::string name = place + label.substr(0, label.rfind("..."));
        if (!item.topic || line.answer.topic->id != item.topic.id) {
            find_commands(line, item.items, name + ", ");
            continue;
        }
        const desk::Query asked(book_->word_rules(), question_);
        if (line.commands.empty() || (asked.hits(label) && !asked.hits(line.place))) {
            line.place = name;
            line.key = item.keys.empty() ? "" : item.keys.front().name();
        }
        if (item.items.empty()) line.commands.push_back(item);
        line.commands.insert(line.commands.end(), item.items.begin(), item.items.end());
    }
}

void SearchPane::select(int row) {
    list_->select(row);
}

int SearchPane::current() const {
    return list_->current();
}

const SearchPane::Line& SearchPane::line() const {
    return base::nth(lines_, std::max(0, current()));
}

const desk::Answer& SearchPane::chosen() const {
    const auto first = std::ranges::find_if(lines_, [](const Line& each) { return !each.action; });
    return (line().action && first != lines_.end() ? *first : line()).answer;
}

std::string SearchPane::heading() const {
    const std::string_view asked = base::trim(question_);
    if (asked.empty() || !search_) return tr_in("help window title", "Search");
    if (found_ == 0) return tr("Search: nothing for {words}", {{"words", base::quoted(asked)}});
    return tr_count("Search: {count} topic for {words}", "Search: {count} topics for {words}", found_,
                    {{"words", base::quoted(asked)}});
}

// A dialog that blocks the game blocks its menus too.
bool SearchPane::can_run() const {
    return !main_window().is_blocked() && std::ranges::any_of(line().commands, &desk::Command::is_enabled);
}

void SearchPane::run() {
    if (!can_run()) return;
    std::vector<desk::Command> commands = line().commands;
    if (commands.size() > 1) {
        const Rect button = run_button_->area();
        return open_popup(window_of(*this), std::move(commands), "search-run"_topic,
                          {button.right(), button.y});
    }
    main_window().activate();
    commands.front().action();
}

bool SearchPane::on_key(const Key& key) {
    const bool runs = key.is_one_of({keys::ctrl(keys::enter), keys::alt('U')});
    if (!runs && !key.is_one_of({keys::up, keys::down, keys::page_up, keys::page_down, keys::enter}))
        return false;
    // These keys need the answers. One that was typed ahead of the task must not be lost.
    if (!search_) take_index(desk::HelpSearch(*book_));
    if (runs) run();
    return runs || list_->on_key(key);
}

void SearchPane::refresh() {
    const Line& now = line();
    std::string remark = now.place + (now.key.empty() ? "" : " (" + now.key + ")");
    if (remark.empty()) {
        remark = base::trim(question_).empty() ? tr("Type a question, or choose a topic.")
                                               : tr("Choose with Up and Down, then press Enter.");
    }
    track(remark_, remark);
}

void SearchPane::paint() {
    fill(area(), scheme().face);
    const Rect button = run_button_->area();
    const int left = button.right() + px(6);
    const int width = std::max(px(40), area().right() - px(3) - left);
    std::vector<std::string> parts = wrap_text(remark_, plain_font(), width);
    for (; parts.size() > 2; parts.pop_back()) parts[parts.size() - 2] += " " + parts.back();
    draw_lines(parts, {left, button.y + button.h / 2 - px(8) * base::count(parts), width, 0}, plain_font(),
               line().place.empty() ? scheme().aside : scheme().label);
}

Accessible SearchPane::accessible() {
    const auto remark = [this](int) { return Accessible{.role = Accessible::Role::label, .name = remark_}; };
    return {.parts = 1, .part = remark};
}

}  // namespace pm
