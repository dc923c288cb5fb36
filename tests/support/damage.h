#pragma once

#include "support/desktop.h"

namespace test {

// Counts the pixels that a program draws in one of its windows, as the X server reports them.
class Damage {
public:
    Damage(const Desktop& desktop, const std::string& title);
    Damage(const Damage&) = delete;
    Damage& operator=(const Damage&) = delete;
    ~Damage();

    // Since the last call, or the start.
    long take_pixels();

private:
    _XDisplay* display_;
    int first_event_ = 0;
    unsigned long damage_ = 0;
};

}  // namespace test
