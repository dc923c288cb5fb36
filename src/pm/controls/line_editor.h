#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "pm/platform/input.h"

namespace pm {

// Text with its caret, selection and undo. It needs no display. Places count characters.
class LineEditor {
public:
    enum class Lines { one, several };

    explicit LineEditor(int most_characters, Lines lines = Lines::one)
        : most_characters_(most_characters), lines_(lines) {}

    std::string text() const;
    std::string selected_text() const;
    int length() const { return static_cast<int>(now_.letters.size()); }
    int caret() const { return now_.caret; }
    // The other end of the selection.
    int anchor() const { return now_.anchor; }
    int selection_start() const { return std::min(caret(), anchor()); }
    int selection_end() const { return std::max(caret(), anchor()); }

    // Puts the caret at the end, and forgets what could be undone.
    void set_text(std::string_view text);
    void select(int anchor, int caret);
    void select_word(int place);
    // In the place of the selection. Tabs become spaces, as do line ends if there is only one line. What
    // passes the limit is left off.
    void insert(std::string_view text);
    // Types, moves, deletes or undoes, and says whether the key does any of those.
    bool take(const Key& key);

private:
    enum class Change { typing, other };
    struct State {
        std::u32string letters;
        int anchor = 0;
        int caret = 0;
    };

    int step_from_caret(int direction, bool by_word) const;
    void replace_selection(std::u32string letters, Change change);
    void erase(int direction, bool by_word);
    void restore(std::vector<State>& from, std::vector<State>& to);

    int most_characters_;
    Lines lines_;
    State now_;
    std::vector<State> undone_;
    std::vector<State> done_;
    // A run of typing is undone at once.
    bool typing_ = false;
};

}  // namespace pm
