#pragma once

#include <X11/Xlib.h>

#include <array>
#include <string>

// For this folder alone, because Xlib's macros would spoil GoogleTest.
namespace test {

// It is never shown.
Window new_window(Display* display);
// The bytes, or "" if there is no such property.
std::string x_property(Display* display, Window window, const char* name);
void send_message(Display* display, Window to, Window about, const char* name,
                  const std::array<unsigned long, 5>& values);
// Waits for it, and throws if it never comes.
XEvent next_event(Display* display, Window window, int type);
// Says that the property now holds what was asked for.
void answer_request(const XSelectionRequestEvent& request);

}  // namespace test
