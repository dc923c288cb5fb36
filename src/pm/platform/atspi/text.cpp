// The text of a node: reading it by character, word and line, its caret, editing, and its links.
#include <algorithm>

#include "base/index.h"
#include "pm/platform/atspi/node.h"

namespace pm::atspi {
namespace {

using Text = Accessible::Text;

Text text_of(gpointer object) {
    return read(object).text.value_or(Text{});
}

std::u32string characters_of(const Text& text) {
    glong count = 0;
    g_autofree gunichar* characters = g_utf8_to_ucs4_fast(lend(text.letters), -1, &count);
    return {characters, characters + count};
}

// An `end` of -1 is the end of the text.
std::string stretch_of(const Text& text, int start, int end) {
    const int length = base::count(characters_of(text));
    if (end < 0 || end > length) end = length;
    g_autofree char* stretch = g_utf8_substring(lend(text.letters), std::clamp(start, 0, end), end);
    return stretch;
}

char* unit_at(AtkText* object, int offset, AtkTextGranularity unit, int* start, int* end) {
    const Text text = text_of(object);
    const std::u32string letters = characters_of(text);
    const int length = base::count(letters);
    const auto starts_unit = [&](int place) {
        const char32_t before = base::nth(letters, place - 1);
        if (unit == ATK_TEXT_GRANULARITY_CHAR || before == '\n') return true;
        if (unit == ATK_TEXT_GRANULARITY_LINE) return std::ranges::binary_search(text.line_starts, place);
        if (unit == ATK_TEXT_GRANULARITY_PARAGRAPH || place == length || before != ' ') return false;
        if (unit == ATK_TEXT_GRANULARITY_WORD) return base::nth(letters, place) != ' ';
        return place > 1 &&
               std::u32string_view(U".?!").find(base::nth(letters, place - 2)) != std::u32string::npos;
    };
    *start = std::clamp(offset, 0, length);
    *end = std::min(*start + 1, length);
    while (*start > 0 && !starts_unit(*start)) --*start;
    while (*end < length && !starts_unit(*end)) ++*end;
    return g_strdup(stretch_of(text, *start, *end).c_str());
}

// Orca 43 still asks in this older way.
char* unit_by_boundary(AtkText* object, int offset, AtkTextBoundary boundary, int* start, int* end) {
    AtkTextGranularity unit = ATK_TEXT_GRANULARITY_LINE;
    if (boundary <= ATK_TEXT_BOUNDARY_SENTENCE_END) unit = ATK_TEXT_GRANULARITY_SENTENCE;
    if (boundary <= ATK_TEXT_BOUNDARY_WORD_END) unit = ATK_TEXT_GRANULARITY_WORD;
    if (boundary == ATK_TEXT_BOUNDARY_CHAR) unit = ATK_TEXT_GRANULARITY_CHAR;
    return unit_at(object, offset, unit, start, end);
}

gboolean select_text(AtkText* object, int anchor, int caret) {
    const Text text = text_of(object);
    const int length = base::count(characters_of(text));
    return text.select &&
           act_on(object, [&] { text.select(std::clamp(anchor, 0, length), std::clamp(caret, 0, length)); });
}

void replace_stretch(AtkEditableText* object, int start, int end, const std::string& with) {
    const Text text = text_of(object);
    const std::string after = end < 0 ? "" : stretch_of(text, end, -1);
    if (text.replace)
        act_on(object, [&] { text.replace(stretch_of(text, 0, std::max(0, start)) + with + after); });
}

// An AtkHyperlink only says where a link stands in its paragraph. The link itself is a part of that.
struct LinkObject {
    AtkHyperlink base;
    AtkObject* paragraph;  // which owns it
    int index;
};

Text::Span span_of(AtkHyperlink* object) {
    const auto* link = reinterpret_cast<LinkObject*>(object);
    const Text text = text_of(link->paragraph);
    return link->index < base::count(text.spans) ? base::nth(text.spans, link->index) : Text::Span{};
}

void fill_link(gpointer type, gpointer /*unused*/) {
    auto* methods = static_cast<AtkHyperlinkClass*>(type);
    methods->get_start_index = [](AtkHyperlink* link) { return span_of(link).start; };
    methods->get_end_index = [](AtkHyperlink* link) { return span_of(link).end; };
    methods->get_n_anchors = [](AtkHyperlink*) { return 1; };
    methods->is_valid = [](AtkHyperlink*) -> gboolean { return TRUE; };
    methods->get_object = [](AtkHyperlink* object, int) {
        const auto* link = reinterpret_cast<LinkObject*>(object);
        return child_of(link->paragraph, link->index);
    };
}

AtkHyperlink* link_at(AtkHypertext* paragraph, int index) {
    static const GType type =
        g_type_register_static_simple(ATK_TYPE_HYPERLINK, "MinedLink", sizeof(AtkHyperlinkClass), fill_link,
                                      sizeof(LinkObject), nullptr, {});
    if (index < 0 || index >= base::count(text_of(paragraph).spans)) return nullptr;
    const std::string key = "link-" + std::to_string(index);
    if (gpointer made = g_object_get_data(G_OBJECT(paragraph), key.c_str())) return ATK_HYPERLINK(made);
    auto* link = static_cast<LinkObject*>(g_object_new(type, nullptr));
    link->paragraph = ATK_OBJECT(paragraph);
    link->index = index;
    g_object_set_data_full(G_OBJECT(paragraph), key.c_str(), link, g_object_unref);
    return &link->base;
}

}  // namespace

void fill_text(AtkTextIface* methods) {
    methods->get_text = [](AtkText* object, int start, int end) {
        return g_strdup(stretch_of(text_of(object), start, end).c_str());
    };
    methods->get_character_count = [](AtkText* object) {
        return base::count(characters_of(text_of(object)));
    };
    methods->get_character_at_offset = [](AtkText* object, int offset) {
        return offset < 0 ? 0 : g_utf8_get_char(stretch_of(text_of(object), offset, -1).c_str());
    };
    methods->get_string_at_offset = unit_at;
    methods->get_text_at_offset = unit_by_boundary;
    methods->get_caret_offset = [](AtkText* object) { return std::max(0, text_of(object).caret); };
    methods->set_caret_offset = [](AtkText* object, int offset) {
        return select_text(object, offset, offset);
    };
    methods->get_n_selections = [](AtkText* object) {
        return int{text_of(object).anchor != text_of(object).caret};
    };
    methods->get_selection = [](AtkText* object, int, int* start, int* end) {
        const Text text = text_of(object);
        *start = std::max(0, std::min(text.anchor, text.caret));
        *end = std::max({0, text.anchor, text.caret});
        return g_strdup(stretch_of(text, *start, *end).c_str());
    };
    methods->add_selection = select_text;
    methods->set_selection = [](AtkText* object, int, int start, int end) {
        return select_text(object, start, end);
    };
    // No styles are told. Orca says nothing of a text unless it has at least one run.
    methods->get_run_attributes = [](AtkText* object, int, int* start, int* end) -> AtkAttributeSet* {
        *start = 0;
        *end = atk_text_get_character_count(object);
        return nullptr;
    };
    // Single letters are not measured, so each is given the place of the whole text.
    methods->get_character_extents = [](AtkText* object, int, int* x, int* y, int* w, int* h,
                                        AtkCoordType origin) {
        atk_component_get_extents(ATK_COMPONENT(object), x, y, w, h, origin);
    };
}

void fill_editable_text(AtkEditableTextIface* methods) {
    methods->set_text_contents = [](AtkEditableText* object, const char* text) {
        replace_stretch(object, 0, -1, text);
    };
    methods->delete_text = [](AtkEditableText* object, int start, int end) {
        replace_stretch(object, start, end, "");
    };
    methods->insert_text = [](AtkEditableText* object, const char* text, int bytes, int* place) {
        const std::string added = std::string(text).substr(0, static_cast<std::size_t>(bytes));
        replace_stretch(object, *place, *place, added);
        *place += base::count(characters_of({added}));
    };
}

void fill_hypertext(AtkHypertextIface* methods) {
    methods->get_n_links = [](AtkHypertext* object) { return base::count(text_of(object).spans); };
    methods->get_link = link_at;
    methods->get_link_index = [](AtkHypertext* object, int offset) {
        const Text text = text_of(object);
        const auto holds = [offset](Text::Span span) { return span.start <= offset && offset < span.end; };
        const auto found = std::ranges::find_if(text.spans, holds);
        return found == text.spans.end() ? -1 : static_cast<int>(found - text.spans.begin());
    };
}

void report_edit(AtkObject* object, const Text& before, const Text& now) {
    if (before.letters == now.letters) return;
    const std::u32string old = characters_of(before);
    const std::u32string fresh = characters_of(now);
    const auto [old_rest, fresh_rest] = std::ranges::mismatch(old, fresh);
    const auto ends = std::mismatch(old.rbegin(), std::make_reverse_iterator(old_rest), fresh.rbegin(),
                                    std::make_reverse_iterator(fresh_rest));
    const int start = static_cast<int>(old_rest - old.begin());
    const auto report = [&](const char* signal, const Text& text, std::ptrdiff_t end) {
        const int length = static_cast<int>(end) - start;
        if (length > 0)
            g_signal_emit_by_name(object, signal, start, length,
                                  stretch_of(text, start, start + length).c_str());
    };
    report("text-remove", before, old.rend() - ends.first);
    report("text-insert", now, fresh.rend() - ends.second);
}

void report_caret(AtkObject* object, const Text& before, const Text& now) {
    if (before.caret != now.caret) g_signal_emit_by_name(object, "text-caret-moved", now.caret);
    const bool selects = before.anchor != before.caret || now.anchor != now.caret;
    if (selects && (before.anchor != now.anchor || before.caret != now.caret))
        g_signal_emit_by_name(object, "text-selection-changed");
}

}  // namespace pm::atspi
