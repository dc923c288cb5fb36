#pragma once

#include <ctime>
#include <string>

#include "base/child_program.h"
#include "base/error.h"

namespace chess {

// The processor time that a program has used, so that other work on the machine counts for little.
inline double processor_seconds(const base::ChildProgram& program) {
    clockid_t clock{};
    timespec used{};
    if (::clock_getcpuclockid(program.id(), &clock) != 0 || ::clock_gettime(clock, &used) != 0)
        throw base::Error("cannot read a program's processor time");
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

// The rest of the first line that starts so.
inline std::string await_line(base::ChildProgram& program, const std::string& start) {
    while (const auto line = program.receive(120'000)) {
        if (line->starts_with(start)) return line->substr(start.size());
    }
    throw base::Error("no line starts with '" + start + "'");
}

}  // namespace chess
