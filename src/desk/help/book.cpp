#include "desk/help/book.h"

#include <set>

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"

namespace desk {
namespace {

Block key_table(const Commands& commands) {
    Block table{.kind = Block::Kind::table};
    table.rows.push_back(
        {{{.text = tr_in("on the keyboard", "Key"), .bold = true}}, {{.text = tr("Command"), .bold = true}}});
    for (const Command* command : commands.all()) {
        if (command->keys.empty()) continue;
        std::vector<std::string> keys;
        for (const Shortcut& key : command->keys) keys.push_back(key.name());
        const Span name{.text = Caption(command->label).name(), .link = command->topic.id};
        table.rows.push_back({{{.text = base::listed_or(keys)}}, {name}});
    }
    return table;
}

}  // namespace

const Topic* HelpBook::find(std::string_view id) const {
    const auto found = places_.find(id);
    return found == places_.end() ? nullptr : &topics_[found->second];
}

const Topic* HelpBook::find_footnote(std::string_view id) const {
    const auto found = footnotes_.find(id);
    return found == footnotes_.end() ? nullptr : &found->second;
}

Topic HelpBook::with_footnotes(const Topic& topic) const {
    // One footnote may lead to another, so the list grows as it is read.
    std::vector<const Topic*> read{&topic};
    std::set<const Topic*> met{&topic};
    for (std::size_t place = 0; place < read.size(); ++place) {
        for (const Span* span : spans_of(*read[place])) {
            const Topic* note = find_footnote(span->footnote);
            if (note != nullptr && met.insert(note).second) read.push_back(note);
        }
    }
    Topic whole = topic;
    if (read.size() > 1)
        whole.blocks.push_back({Block::Kind::heading, {{.text = tr_in("footnotes", "Notes"), .bold = true}}});
    for (std::size_t place = 1; place < read.size(); ++place) {
        RichText& text = whole.blocks.emplace_back(read[place]->blocks.front()).text;
        text.insert(text.begin(), {.text = read[place]->title + ": ", .bold = true});
    }
    return whole;
}

const Topic* HelpBook::neighbour(const Topic& topic, int step) const {
    for (int place = static_cast<int>(&topic - topics_.data()) + step;
         place >= 0 && place < base::count(topics_); place += step) {
        if (!base::nth(topics_, place).hidden) return &base::nth(topics_, place);
    }
    return nullptr;
}

std::vector<IndexEntry> HelpBook::index() const {
    std::map<std::string, std::multimap<std::string, IndexEntry>> terms;
    for (const Topic& topic : topics_) {
        for (IndexEntry entry : topic.index) {
            auto& entries = terms[sort_key(entry.term)];
            // A second topic under the same bare term is told apart by its title.
            if (entry.subterm.empty() && entries.contains("")) entry.subterm = topic.title;
            entries.emplace(sort_key(entry.subterm), entry);
        }
    }
    std::vector<IndexEntry> sorted;
    for (const auto& [term, entries] : terms) {
        const IndexEntry& first = entries.begin()->second;
        if (!first.subterm.empty()) sorted.push_back({first.term, "", first.topic});
        for (const auto& [subterm, entry] : entries) sorted.push_back(entry);
    }
    return sorted;
}

void HelpBook::list_keys(const Commands& commands) {
    for (Topic& topic : topics_) {
        for (Block& block : topic.blocks) {
            if (block.kind == Block::Kind::keys) block = key_table(commands);
        }
    }
}

std::vector<const Span*> spans_of(const Topic& topic) {
    std::vector<const Span*> spans;
    const auto add = [&](const RichText& text) {
        for (const Span& span : text) spans.push_back(&span);
    };
    for (const Block& block : topic.blocks) {
        add(block.text);
        for (const auto& row : block.rows) {
            for (const RichText& cell : row) add(cell);
        }
    }
    return spans;
}

std::string plain_text(const RichText& text) {
    std::string plain;
    for (const Span& span : text) plain += span.text;
    return plain;
}

std::string plain_text(const Topic& topic) {
    std::string plain;
    for (const Block& block : topic.blocks) {
        if (!plain.empty()) plain += '\n';
        if (block.kind == Block::Kind::item) {
            plain += std::string(static_cast<std::size_t>(2 * (block.depth - 1)), ' ') + block.bullet + " ";
        }
        if (block.rows.empty()) plain += plain_text(block.text) + '\n';
        for (const auto& row : block.rows) {
            for (const RichText& cell : row) plain += plain_text(cell) + (&cell == &row.back() ? '\n' : '\t');
        }
    }
    return plain;
}

}  // namespace desk
