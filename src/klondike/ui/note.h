#pragma once

#include <string>
#include <vector>

#include "klondike/ui/table_layout.h"

namespace klondike {

// The yellow note at the foot of the table. With no text it takes no room.
class Note {
public:
    Note() = default;
    Note(const std::string& text, const TableLayout& layout);

    const pm::Rect& area() const { return area_; }
    void paint() const;
    bool operator==(const Note&) const = default;

private:
    std::vector<std::string> lines_;
    pm::Rect area_;
};

}  // namespace klondike
