#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pm/window.h"

namespace pm {

// Pages to draw on with the usual functions, at scale 1 and 96 pixels to the inch.
class Pages {
public:
    virtual ~Pages() = default;

    // Of the part inside the margins, whose top left is (0, 0).
    virtual Extent size() const = 0;
    // Call it before each page, the first too. The title and the page's number are printed at its foot.
    virtual void next() = 0;
};

struct PrintJob {
    std::string title;
    std::string file_name;  // offered for a PostScript file
    // If there are several, the dialog offers them as radio buttons, as in "This ~topic".
    std::vector<std::string> parts;
    std::function<void(Pages& pages, int part)> draw;
};

// Asks for a printer or a PostScript file, and prints.
Window& show_print_dialog(Window& owner, PrintJob job, Window::Kind kind = Window::Kind::blocking);

}  // namespace pm
