#pragma once

#include <functional>
#include <string>

#include "base/settings.h"
#include "desk/topic_id.h"
#include "pm/platform/geometry.h"

// The help window. The book is read when it opens; a bad one throws a base::Error.
namespace pm {

class Window;

constexpr base::FlagSetting help_opened_setting{"help-opened"};

void show_help(const desk::Explanation& wanted, Window& asker);
// The first topic of the book, which sums the game up.
void show_general_help(Window& asker);
void show_help_index(Window& asker);
void show_help_search(Window& asker);
void show_help_contents(Window& asker);

// Draws the help's diagrams (<figure>) from their rows of text, on the screen and on paper: so at the
// present scale, and not from an Offscreen.
struct DiagramPainter {
    std::function<Extent(const std::string& rows)> size;
    std::function<void(const std::string& rows, Point corner)> draw;
    // For a screen reader. Without it a diagram has only its alt text.
    std::function<std::string(const std::string& rows)> words{};
};
DiagramPainter& help_diagrams();

}  // namespace pm
