#include "pm/help/printing.h"

#include "pm/help/topic_layout.h"

namespace pm {
namespace {

// Starts at `y` on the page in hand, and returns where the next topic can start.
int print_topic(Pages& pages, const desk::Topic& topic, int y) {
    constexpr int title_height = 32;
    const Extent page = pages.size();
    const TopicLayout layout(topic, page.w, [](const std::string&) { return false; });
    if (y + title_height + std::min(layout.height(), 120) > page.h) {
        pages.next();
        y = 0;
    }
    draw_text(topic.title, Rect{0, y, page.w, 22}, Font{18, true}, colour::label);
    fill({0, y + 24, page.w, 1}, colour::label);
    y += title_height;
    for (int top = 0;; y = 0) {
        int end = layout.page_end(top, top + page.h - y);
        if (end == top && y == 0) end = top + page.h;  // Something is taller than a page.
        layout.draw({0, y - top}, top, end, {}, std::nullopt);
        if (end >= layout.height()) return y + end - top + 28;
        top = end;
        pages.next();
    }
}

}  // namespace

PrintJob help_print_job(const desk::HelpBook& book, const desk::Topic* topic) {
    PrintJob job{program().product.title + " Help", program().product.program + "-help.ps", {}, {}};
    if (topic != nullptr) job.parts = {"This ~topic", "The whole ~book"};
    job.draw = [&book, topic](Pages& pages, int part) {
        pages.next();
        int y = 0;
        for (const desk::Topic& each : book.topics()) {
            if (topic == nullptr || part == 1 || &each == topic) y = print_topic(pages, each, y);
        }
    };
    return job;
}

}  // namespace pm
