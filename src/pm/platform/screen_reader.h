#pragma once

#include <optional>

#include "base/clock.h"
#include "pm/platform/atspi/modules.h"

// The program's side of the bridge to a screen reader. docs/screen-readers.md explains the whole.
namespace pm {

// Starts the bridge when the desktop's accessibility is on, now or later.
void watch_for_screen_reader(atspi::Toolkit toolkit);
// In place of wait_for_events(), when the controls are up to date. It tells the reader what has changed, and
// answers its questions while it waits.
void wait_and_serve_screen_reader(std::optional<base::Milliseconds> at_most);
bool screen_reader_listens();

}  // namespace pm
