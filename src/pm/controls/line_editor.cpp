#include "pm/controls/line_editor.h"

#include <cctype>
#include <utility>

#include "base/index.h"
#include "base/text.h"

namespace pm {
namespace {

constexpr int most_undo_steps = 200;

using base::characters_of;

std::string bytes_of(std::u32string_view letters) {
    std::string text;
    for (const char32_t letter : letters) base::append_character(text, letter);
    return text;
}

bool is_in_word(char32_t letter) {
    return letter >= 0xC0 || (letter < 0x80 && std::isalnum(static_cast<int>(letter)) != 0);
}

}  // namespace

std::string LineEditor::text() const {
    return bytes_of(now_.letters);
}

std::string LineEditor::selected_text() const {
    return bytes_of({now_.letters.data() + selection_start(), now_.letters.data() + selection_end()});
}

void LineEditor::set_text(std::string_view text) {
    now_.letters = characters_of(text);
    select(length(), length());
    done_.clear();
    undone_.clear();
}

void LineEditor::select(int anchor, int caret) {
    now_.anchor = std::clamp(anchor, 0, length());
    now_.caret = std::clamp(caret, 0, length());
    typing_ = false;
}

void LineEditor::select_word(int place) {
    int start = std::clamp(place, 0, length());
    int end = start;
    while (start > 0 && is_in_word(base::nth(now_.letters, start - 1))) --start;
    while (end < length() && is_in_word(base::nth(now_.letters, end))) ++end;
    select(start, std::max(end, start + 1));
}

void LineEditor::insert(std::string_view text) {
    // A copied line often brings its end along.
    const std::string clean = base::decode_text(text);
    std::u32string letters = characters_of({clean.data(), clean.find_last_not_of('\n') + 1});
    std::ranges::replace(letters, U'\t', U' ');
    if (lines_ == Lines::one) std::ranges::replace(letters, U'\n', U' ');
    std::erase_if(letters, [](char32_t letter) {
        return (letter < ' ' && letter != '\n') || (letter >= 0x7F && letter < 0xA0);
    });
    replace_selection(std::move(letters), Change::other);
}

void LineEditor::replace_selection(std::u32string letters, Change change) {
    const bool typed = change == Change::typing;
    const int start = selection_start();
    const int removed = selection_end() - start;
    const int added = std::clamp(most_characters_ - length() + removed, 0, base::count(letters));
    if (added == 0 && removed == 0) return;
    if (!typed || !typing_) done_.push_back(now_);
    if (base::count(done_) > most_undo_steps) done_.erase(done_.begin());
    undone_.clear();
    const auto place = now_.letters.begin() + start;
    now_.letters.replace(place, place + removed, letters.begin(), letters.begin() + added);
    select(start + added, start + added);
    typing_ = typed;
}

int LineEditor::step_from_caret(int direction, bool by_word) const {
    if (!by_word) return caret() + direction;
    int place = caret();
    for (const bool in_word : {false, true}) {
        while (place != (direction < 0 ? 0 : length()) &&
               is_in_word(base::nth(now_.letters, direction < 0 ? place - 1 : place)) == in_word)
            place += direction;
    }
    return place;
}

void LineEditor::erase(int direction, bool by_word) {
    if (anchor() == caret()) select(step_from_caret(direction, by_word), caret());
    replace_selection({}, Change::other);
}

void LineEditor::restore(std::vector<State>& from, std::vector<State>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, from.back()));
    from.pop_back();
    typing_ = false;
}

bool LineEditor::take(const Key& key) {
    const auto move_to = [&](int place) { select(key.shift ? anchor() : place, place); };
    const bool leaves_selection = anchor() != caret() && !key.shift && !key.ctrl;
    if (!key.text.empty()) {
        replace_selection(characters_of(key.text), Change::typing);
    } else if (lines_ == Lines::several && (key == keys::enter || key == keys::shift(keys::enter))) {
        replace_selection(U"\n", Change::other);
    } else if (key.is_one_of(keys::undo)) {
        restore(done_, undone_);
    } else if (key.is_one_of(keys::redo)) {
        restore(undone_, done_);
    } else if (key == keys::ctrl('A')) {
        select(0, length());
    } else {
        switch (key.alt ? 0 : key.code) {
            case keys::left:
                move_to(leaves_selection ? selection_start() : step_from_caret(-1, key.ctrl));
                break;
            case keys::right:
                move_to(leaves_selection ? selection_end() : step_from_caret(1, key.ctrl));
                break;
            case keys::home: move_to(0); break;
            case keys::end: move_to(length()); break;
            case keys::backspace: erase(-1, key.ctrl); break;
            case keys::del: erase(1, key.ctrl); break;
            default: return false;
        }
    }
    return true;
}

}  // namespace pm
