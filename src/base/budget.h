#pragma once

#include <cstdint>
#include <stop_token>

namespace base {

// How much a solver may work. Steps are counted, not timed, so an answer is the same on every machine.
struct Budget {
    // About a second of Mined's solver.
    static constexpr std::int64_t usual_steps = 300'000'000;

    std::stop_token stop{};
    std::int64_t steps = usual_steps;

    // Returns whether the work may go on.
    bool spend(std::int64_t cost) {
        steps -= cost;
        return !spent();
    }
    bool spent() const { return steps < 0 || stop.stop_requested(); }
};

}  // namespace base
