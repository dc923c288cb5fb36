#pragma once

#include <cstdlib>
#include <string>

namespace soak {

// From the environment. docs/stress.md lists the variables.
inline int number_from(const char* variable, int otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr ? std::stoi(value) : otherwise;
}

}  // namespace soak
