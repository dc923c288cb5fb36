#pragma once

#include <dlfcn.h>

#include <string>

#include "base/error.h"

namespace desk {

// A library that is loaded when first needed, so that the games start on a system without it.
class SoundLibrary {
public:
    // Becomes a pointer to whichever function it is assigned to.
    struct Symbol {
        template <typename Function>
        operator Function*() const {
            return reinterpret_cast<Function*>(address);
        }
        void* address;
    };

    // Throws if the system lacks it.
    explicit SoundLibrary(const std::string& name) : handle_(::dlopen(name.c_str(), RTLD_LAZY)) {
        if (handle_ == nullptr)
            throw base::Error("sounds need the library " + name + ", which is not installed");
    }
    Symbol operator[](const char* name) const { return {::dlsym(handle_, name)}; }

private:
    void* handle_;
};

}  // namespace desk
