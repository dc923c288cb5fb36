#pragma once

#include <functional>
#include <string>

#include "base/error.h"

namespace test {

// The text of the base::Error that `work` throws, or "no error".
inline std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const base::Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace test
