// A help page as a screen reader meets it: a document of headings, paragraphs and tables, with their links.
#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "desk/announce.h"
#include "pm/help/help.h"
#include "pm/help/page.h"
#include "pm/platform/accessible.h"

namespace pm {
namespace {

using Passage = TopicLayout::Passage;

std::string span_in_words(const desk::Span& span) {
    using Kind = desk::Span::Kind;
    if (span.kind == Kind::exercise) return tr("An exercise. Press Tab to go to its board.");
    if (span.kind == Kind::progress) {
        const auto ids = base::split(span.source, '\n');
        const auto is_solved = [](std::string_view id) { return ExercisePanel::is_solved(std::string(id)); };
        return tr("{solved} of {all} solved",
                  {{"solved", std::ranges::count_if(ids, is_solved)}, {"all", ids.size()}});
    }
    // A diagram without an `alt` has its rows for its text.
    const bool is_bare = span.kind == Kind::diagram && span.text == span.source;
    return is_bare && help_diagrams().words ? help_diagrams().words(span.source) : span.text;
}

int links_in(const desk::RichText& text) {
    int count = 0;
    const desk::Span* previous = nullptr;
    for (const desk::Span& span : text) count += int{starts_link(span, std::exchange(previous, &span))};
    return count;
}

}  // namespace

// That of the chosen link, if there is one.
std::optional<int> HelpPage::passage_in_use() const {
    const std::vector<Passage>& passages = layout_.passages();
    if (passages.empty()) return std::nullopt;
    if (!chosen_) return std::min(passage_, base::count(passages) - 1);
    const auto after = std::ranges::upper_bound(passages, *chosen_, {}, &Passage::first_link);
    return static_cast<int>(after - passages.begin()) - 1;
}

void HelpPage::go_to_passage(int passage) {
    passage_ = std::clamp(passage, 0, base::count(layout_.passages()) - 1);
    track(chosen_, {});
    take_focus();
    const Rect area = base::nth(layout_.passages(), passage_).area;
    bar_.reveal(area.y, area.bottom() + px(2 * margin_));
}

// A passage's only link is followed. Of several, the first is chosen, and Tab goes on to the others.
bool HelpPage::use_link_in(int passage) {
    const std::vector<Passage>& passages = layout_.passages();
    const int first = base::nth(passages, passage).first_link;
    const bool is_last = passage + 1 == base::count(passages);
    const int end = is_last ? layout_.link_count() : base::nth(passages, passage + 1).first_link;
    if (end == first) return false;
    if (ExercisePanel* panel = panel_at(first)) {
        panel->enter();
    } else {
        track(chosen_, {first});
        if (end == first + 1) follow_(layout_.link(first));
    }
    return true;
}

// Orca moves through a document by itself only in a web browser, so here the keys do it.
bool HelpPage::step_passage(const Key& key) {
    const std::vector<Passage>& passages = layout_.passages();
    const std::optional<int> from = passage_in_use();
    if (!from) return false;
    if (key == keys::enter) return !chosen_ && use_link_in(*from);
    const int step = key == keys::up || key == keys::page_up ? -1 : 1;
    int to = *from + step;
    if (key == keys::home || key == keys::end) {
        to = key == keys::home ? 0 : base::count(passages);
    } else if (key == keys::page_up || key == keys::page_down) {
        while (to > 0 && to < base::count(passages) &&
               base::nth(passages, to).block->kind != desk::Block::Kind::heading)
            to += step;
    } else if (key != keys::up && key != keys::down) {
        return false;
    }
    go_to_passage(to);
    if (passage_ == from && to > passage_) desk::announce(tr("This is the end of the page."));
    return true;
}

Accessible HelpPage::accessible_text(const desk::RichText& text, const Rect& area, int first_link) {
    Accessible::Text words;
    const auto length = [&words] { return base::count(base::characters_of(words.letters)); };
    std::vector<std::string> link_names;
    const desk::Span* previous = nullptr;
    for (const desk::Span& span : text) {
        const std::string said = span_in_words(span);
        if (starts_link(span, std::exchange(previous, &span))) {
            words.spans.push_back({length()});
            link_names.emplace_back();
        }
        words.letters += said;
        if (!span.is_link()) continue;
        words.spans.back().end = length();
        link_names.back() += said;
    }
    const auto link = [this, link_names, first_link](int index) {
        const int number = first_link + index;
        const auto choose = [this, number] {
            track(chosen_, {number});
            reveal(number);
        };
        const auto follow = [this, choose, number] {
            choose();
            follow_(layout_.link(number));
        };
        return Accessible{.role = Accessible::Role::link,
                          .name = base::nth(link_names, index),
                          .area = layout_.link_area(number).moved(origin()),
                          .actions = {{"jump", follow}},
                          .focus = choose};
    };
    Accessible told{.area = area.moved(origin()),
                    .parts = base::count(link_names),
                    .part = link,
                    .text = std::move(words)};
    if (chosen_ >= first_link && chosen_ < first_link + told.parts)
        told.focused_part = chosen_.value_or(0) - first_link;
    return told;
}

Accessible HelpPage::accessible_table(int first_passage) {
    const Passage& first = base::nth(layout_.passages(), first_passage);
    const auto& rows = first.block->rows;
    const int columns = base::count(std::ranges::max(rows, {}, [](const auto& row) { return row.size(); }));
    const auto cell = [this, &rows, columns, first_passage](int index) {
        const int passage = first_passage + index / columns;
        const auto& row = base::nth(rows, index / columns);
        const Passage& line = base::nth(layout_.passages(), passage);
        const int column = index % columns;
        int first_link = line.first_link;
        for (int before = 0; before < std::min(column, base::count(row)); ++before)
            first_link += links_in(base::nth(row, before));
        const Rect area{line.area.w * column / columns, line.area.y, line.area.w / columns, line.area.h};
        Accessible told = accessible_text(
            column < base::count(row) ? base::nth(row, column) : desk::RichText(), area, first_link);
        told.role = Accessible::Role::cell;
        told.focus = [this, passage] { go_to_passage(passage); };
        return told;
    };
    const Passage& last = base::nth(layout_.passages(), first_passage + base::count(rows) - 1);
    Accessible told{.role = Accessible::Role::table,
                    .area = first.area.joined(last.area).moved(origin()),
                    .parts = base::count(rows) * columns,
                    .part = cell,
                    .columns = columns};
    const int row = passage_in_use().value_or(0) - first_passage;
    if (row < 0 || row >= base::count(rows)) return told;
    told.focused_part = row * columns;
    for (int index = row * columns; index < (row + 1) * columns; ++index) {
        if (cell(index).focused_part) told.focused_part = index;
    }
    return told;
}

Accessible HelpPage::accessible_block(int passage) {
    const Passage& laid_out = base::nth(layout_.passages(), passage);
    const desk::Block& block = *laid_out.block;
    if (block.kind == desk::Block::Kind::table) return accessible_table(passage);
    Accessible told = accessible_text(block.text, laid_out.area, laid_out.first_link);
    told.role =
        block.kind == desk::Block::Kind::heading ? Accessible::Role::heading : Accessible::Role::paragraph;
    told.focus = [this, passage] { go_to_passage(passage); };
    if (block.text.size() == 1 && told.text && told.parts == 0) {
        const desk::Span::Kind kind = block.text.front().kind;
        if (kind != desk::Span::Kind::picture && kind != desk::Span::Kind::diagram) return told;
        told.role = Accessible::Role::image;
        told.name = told.text->letters.empty() ? tr("Decoration") : told.text->letters;
        const desk::Span& figure = block.text.front();
        if (kind == desk::Span::Kind::diagram && figure.text != figure.source && help_diagrams().words)
            told.description = help_diagrams().words(figure.source);
    }
    return told;
}

Accessible HelpPage::accessible() {
    Accessible told{.role = Accessible::Role::document,
                    .name = topic_ != nullptr ? topic_->title : tr("Help page"),
                    .identity = pages_shown_};
    std::vector<int> blocks;  // the first passage of each
    const std::optional<int> in_use = passage_in_use();
    for (int passage = 0; passage < base::count(layout_.passages()); ++passage) {
        if (base::nth(layout_.passages(), passage).row == 0) blocks.push_back(passage);
        if (passage == in_use) told.focused_part = base::count(blocks) - 1;
    }
    told.parts = base::count(blocks);
    told.part = [this, blocks](int index) { return accessible_block(base::nth(blocks, index)); };
    return told;
}

}  // namespace pm
