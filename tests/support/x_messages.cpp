#include "support/x_messages.h"

#include <algorithm>
#include <stdexcept>

#include "support/process.h"

namespace test {

Window new_window(Display* display) {
    return XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
}

std::string x_property(Display* display, Window window, const char* name) {
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    if (XGetWindowProperty(display, window, XInternAtom(display, name, False), 0, 1 << 20, False,
                           AnyPropertyType, &type, &format, &count, &left, &data) != Success ||
        data == nullptr) {
        return "";
    }
    std::string bytes(reinterpret_cast<char*>(data), count * (format == 32 ? sizeof(long) : 1));
    XFree(data);
    return bytes;
}

void send_message(Display* display, Window to, Window about, const char* name,
                  const std::array<unsigned long, 5>& values) {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = about;
    event.xclient.message_type = XInternAtom(display, name, False);
    event.xclient.format = 32;
    std::copy(values.begin(), values.end(), event.xclient.data.l);
    XSendEvent(display, to, False,
               to == about ? NoEventMask : SubstructureNotifyMask | SubstructureRedirectMask, &event);
    XSync(display, False);
}

XEvent next_event(Display* display, Window window, int type) {
    XEvent event{};
    if (!eventually([&] { return XCheckTypedWindowEvent(display, window, type, &event) != 0; }))
        throw std::runtime_error("waited in vain for an X event of type " + std::to_string(type));
    return event;
}

void answer_request(const XSelectionRequestEvent& request) {
    XEvent event{};
    event.xselection = {SelectionNotify,
                        0,
                        True,
                        request.display,
                        request.requestor,
                        request.selection,
                        request.target,
                        request.property,
                        request.time};
    XSendEvent(request.display, request.requestor, False, NoEventMask, &event);
    XSync(request.display, False);
}

}  // namespace test
