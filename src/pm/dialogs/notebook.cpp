#include "pm/dialogs/notebook.h"

#include <map>

#include "base/index.h"
#include "base/words.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace pm {
namespace {

constexpr int binding_width = 18;
constexpr int page_edges = 3;
constexpr int edge_step = 2;
constexpr int foot_height = 22;
constexpr int tab_height = 26;

class NotebookPage : public Column {
public:
    explicit NotebookPage(desk::TopicId topic) : Column(topic), fields(add<Column>()) {
        margin(8).gap(4);
        fields.gap(6);
        add<Spacer>(Stretch::down);
        Row& buttons = add<Row>();
        buttons.gap(6);
        buttons.add<Button>(tr_in("settings page", "~Undo"), "notebook-undo"_topic, [this] {
            for (const auto& [key, value] : at_opening_) settings().store(key, value);
        });
        buttons.add<Button>(tr_in("settings page", "~Default"), "notebook-default"_topic, [this] {
            for (const auto& [key, value] : at_opening_) settings().store(key, std::nullopt);
        });
        buttons.add<Button>(tr("Close"), "notebook-close"_topic, [this] { window_of(*this).close(); });
        buttons
            .add<Button>(tr("~Help"), desk::TopicId{}, [this, topic] { window_of(*this).show_help(topic); })
            .keep_focus_away();
    }

    void remember_settings() {
        visit([this](const Control& control) {
            for (const std::string& key : control.setting_keys) at_opening_[key] = settings().stored(key);
        });
    }

    Colour backdrop() const override { return scheme().sheet; }

    Column& fields;

private:
    std::map<std::string, base::Settings::Stored> at_opening_;
};

}  // namespace

// The book itself. With the focus on it, the chosen tab is marked and arrows turn the pages.
class NotebookPages : public Control {
public:
    Column& add_page(const std::string& tab, desk::TopicId topic) {
        auto& page = add<NotebookPage>(topic);
        page.show_if([this, index = count()] { return index == open_; });
        tabs_.emplace_back(tab);
        pages_.push_back(&page);
        return page.fields;
    }

    void remember_settings() {
        for (NotebookPage* page : pages_) page->remember_settings();
    }

    void turn_to(int page) {
        if (track(open_, std::clamp(page, 0, count() - 1))) take_focus();
    }
    void turn_round(int step) { turn_to((open_ + step + count()) % count()); }

    Extent natural_size() const override {
        Extent page{0, px(tab_height) * count()};
        for (const NotebookPage* each : pages_) {
            page = {std::max(page.w, each->natural_size().w), std::max(page.h, each->natural_size().h)};
        }
        return {page.w + px(binding_width + page_edges * edge_step + 1) + tab_width(),
                page.h + px(foot_height + page_edges * edge_step + 1)};
    }

    bool takes_focus() const override { return true; }
    bool focuses_on_click() const override { return false; }
    desk::TopicId topic_at_focus() override { return base::nth(pages_, open_)->topic_at_focus(); }

    bool on_pointer(const Pointer& pointer) override {
        if (!pointer.pressed()) return false;
        for (int index = 0; index < count(); ++index) {
            if (tab(index).contains(pointer.at)) turn_to(index);
        }
        for (const int step : {-1, 1}) {
            if (arrow(step).contains(pointer.at)) turn_to(open_ + step);
        }
        return true;
    }

    bool on_key(const Key& key) override {
        const int step = key.step_across() + key.step_down() + key.step(keys::page_up, keys::page_down);
        if (step == 0 || !has_focus()) return false;
        turn_to(open_ + step);
        return true;
    }

    Accessible accessible() override {
        const auto one_tab = [this](int index) {
            const auto turn = [this, index] { turn_to(index); };
            return Accessible{.role = Accessible::Role::tab,
                              .name = base::nth(tabs_, index).text,
                              .area = tab(index),
                              .actions = {{"click", turn}},
                              .focus = turn,
                              .selected = index == open_};
        };
        const auto all_tabs = [this, one_tab](int) {
            return Accessible{
                .role = Accessible::Role::tab_list, .parts = count(), .part = one_tab, .focused_part = open_};
        };
        return {.parts = 1, .part = all_tabs, .focused_part = 0};
    }

    // The open page's own mnemonics come first.
    bool turn_by_mnemonic(const Key& key) {
        for (int index = 0; index < count(); ++index) {
            if (key.mnemonics().find(base::nth(tabs_, index).key()) == std::u32string::npos) continue;
            turn_to(index);
            return true;
        }
        return false;
    }

private:
    int count() const { return base::count(tabs_); }

    int tab_width() const {
        int widest = 0;
        for (const auto& caption : tabs_) widest = std::max(widest, text_width(caption.text, control_font()));
        return widest + px(20);
    }

    Rect sheet() const {
        const int edges = px(page_edges * edge_step);
        return {area().x + px(7), area().y, area().w - px(7) - edges - tab_width(), area().h - edges};
    }

    Rect tab(int index) const {
        const int left = sheet().right() + (index == open_ ? -px(1) : px(page_edges * edge_step - 1));
        return {left, area().y + px(8 + index * tab_height),
                area().right() - left - px(index == open_ ? 0 : 3), px(tab_height - 2)};
    }

    Rect arrow(int step) const {
        return {sheet().right() - px(step < 0 ? 42 : 22), sheet().bottom() - px(foot_height - 2), px(20),
                px(18)};
    }

    void arrange() override {
        const int left = area().x + px(binding_width);
        for (NotebookPage* page : pages_) {
            page->place(
                {left, area().y + px(1), sheet().right() - px(1) - left, sheet().h - px(foot_height + 1)});
        }
    }

    void paint() override {
        for (int layer = page_edges; layer >= 0; --layer) {
            const Rect paper = sheet().moved(px(layer * edge_step), px(layer * edge_step));
            fill(paper, scheme().sheet);
            outline(paper, layer == 0 || layer == page_edges ? scheme().text : scheme().shadow);
        }
        paint_binding();
        paint_foot();
        for (int index = 0; index < count(); ++index) {
            const Rect box = tab(index);
            fill(box, index == open_ ? scheme().sheet : scheme().face);
            if (index != open_ && scheme().tone != desk::Tone::black) raised(box.inset(px(1)));
            outline(box, scheme().text);
            if (index == open_) fill({box.x, box.y + px(1), px(1), box.h - px(2)}, scheme().sheet);
            const Rect words{area().right() - tab_width(), box.y, tab_width() - px(3), box.h};
            draw_caption(base::nth(tabs_, index), words, control_font(), scheme().text, Align::centre);
            if (index == open_ && has_focus()) draw_focus(words.inset(px(3)));
        }
    }

    void paint_binding() const {
        for (int y = area().y + px(8); y + px(12) < sheet().bottom(); y += px(12)) {
            draw_disc({area().x + px(11), y}, 6, scheme().text, scheme().aside);
            // A loop of wire, from behind the page round into the hole.
            fill({area().x + px(2), y + px(6), px(5), px(2)}, scheme().aside);
            fill({area().x, y + px(2), px(2), px(5)}, scheme().text);
            fill({area().x + px(1), y + px(1), px(13), px(3)}, scheme().text);
            fill({area().x + px(2), y + px(2), px(12), px(1)}, scheme().light);
        }
    }

    void paint_foot() const {
        const Rect foot{area().x + px(binding_width + 8), sheet().bottom() - px(foot_height),
                        arrow(-1).x - area().x - px(binding_width + 14), px(foot_height - 1)};
        fill({foot.x, foot.y, sheet().right() - px(1) - foot.x, px(1)}, scheme().shadow);
        draw_text(tr("Page {page} of {pages}", {{"page", open_ + 1}, {"pages", count()}}), foot, plain_font(),
                  scheme().aside, Align::right);
        for (const int step : {-1, 1}) {
            outline(arrow(step), scheme().shadow);
            draw_key(arrow(step).inset(px(1)), false);
            const bool possible = open_ + step >= 0 && open_ + step < count();
            draw_arrow(arrow(step), step < 0 ? Direction::left : Direction::right,
                       possible ? scheme().text : scheme().faint, 5);
        }
    }

    std::vector<desk::Caption> tabs_;
    std::vector<NotebookPage*> pages_;
    int open_ = 0;
};

Notebook::Notebook(Window& owner, const std::string& title, desk::TopicId topic)
    : Dialog(owner, title, topic, Kind::modeless), pages_(content().add<NotebookPages>()) {
    body().margin(6).gap(0);
}

Column& Notebook::add_page(const std::string& tab, desk::TopicId topic) {
    return pages_.add_page(tab, topic);
}

void Notebook::turn_to(int page) {
    pages_.turn_to(page);
}

void Notebook::before_opening() {
    pages_.remember_settings();
}

bool Notebook::on_key(const Key& key) {
    const int step = key.step(keys::alt(keys::page_up), keys::alt(keys::page_down)) +
                     key.step(keys::ctrl(keys::page_up), keys::ctrl(keys::page_down)) +
                     key.step(keys::ctrl(keys::shift(keys::tab)), keys::ctrl(keys::tab));
    if (step != 0) pages_.turn_round(step);
    return step != 0 || Dialog::on_key(key);
}

bool Notebook::use_mnemonic(const Key& key) {
    return Dialog::use_mnemonic(key) || pages_.turn_by_mnemonic(key);
}

}  // namespace pm
