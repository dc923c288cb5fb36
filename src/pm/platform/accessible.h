#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "pm/platform/geometry.h"

namespace pm {

// What a screen reader is told of a control, or of one of the parts that a control draws. It is made when the
// reader asks and dropped before the next event, so its functions may refer to the control. Every member has
// a default: name only those that apply.
struct Accessible {
    enum class Role {
        group,  // not spoken unless it has a name
        label,
        image,  // also a chart: the name says what it is, and the description what it shows
        button,
        check_box,
        radio_button,
        entry,
        text_box,
        spin_button,
        slider,
        progress_bar,
        status_bar,
        list,
        item,  // of a list, or a card in a pile
        table,
        column_header,
        cell,    // of a table of text, which is read a row at a time
        square,  // of a board, which is read alone
        tab_list,
        tab,
        menu_bar,
        menu,
        menu_item,
        check_menu_item,
        separator,
        document,
        heading,
        paragraph,
        link,
        application,
        window,
        dialog,
        notice,  // carries an announcement
    };

    struct Action {
        std::string name;  // a token that is not translated, such as "click" or "flag"
        std::function<void()> run;
        std::string label{};  // for the player, if the name will not do
    };

    struct Number {
        int now = 0;
        int least = 0;
        int most = 0;
        std::function<void(int)> set{};
    };

    // Places count characters.
    struct Text {
        // The characters from `start` up to `end` stand for the part of the same number, such as a link.
        struct Span {
            int start = 0;
            int end = 0;
        };

        std::string letters;
        int caret = -1;
        int anchor = -1;                 // the other end of the selection
        std::vector<int> line_starts{};  // where wrapped lines start, after the first
        std::vector<Span> spans{};
        std::function<void(int anchor, int caret)> select{};
        std::function<void(const std::string&)> replace{};  // set if it can be edited
    };

    Role role = Role::group;
    // It is said when the focus arrives, and again if it changes while the focus is here.
    std::string name{};
    // Said after the name.
    std::string description{};
    // In the window; a window's own is on the screen. Left empty, it is that of the parent.
    Rect area{};
    // The first is what a click or Space does.
    std::vector<Action> actions{};
    // Moves the control's own cursor to this part. The control is then given the keyboard focus.
    std::function<void()> focus{};

    // Parts are numbered from 0, and made only when they are asked for, so there may be very many. A part
    // may have parts of its own. In a table they go row by row, `columns` to a row.
    int parts = 0;
    std::function<Accessible(int index)> part{};
    int columns = 0;
    // The part that has the focus whenever this has it.
    std::optional<int> focused_part{};

    std::optional<Number> number{};
    std::optional<Text> text{};
    std::string shortcut{};

    bool checked = false;
    bool selected = false;
    std::optional<bool> expanded{};
    bool enabled = true;
    bool shown = true;
    // When it changes, the reader is told of a new object in this place, as when a page is turned.
    std::uintptr_t identity = 0;
    // The controls inside are not listed, and their focus counts as this one's.
    bool whole = false;
    // Of a window: a dialog takes its input.
    bool blocked = false;
};

}  // namespace pm
