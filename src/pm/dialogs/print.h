#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pm/windows/window.h"

namespace pm {

// Pages to draw on with the usual functions, in real fonts on white, at scale 1 and 96 pixels to the inch.
class Pages {
public:
    Pages(std::string title, Extent size, std::function<void()> next_page);
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;
    ~Pages();

    // Of the part inside the margins, whose top left is (0, 0).
    Extent size() const { return size_; }
    // Call it before each page, the first too. The title and the page's number are printed at its foot.
    void next();

private:
    std::string title_;
    Extent size_;
    std::function<void()> next_page_;
    int screen_scale_ = scale();
    const desk::Scheme& screen_scheme_ = scheme();
    int count_ = 0;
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
