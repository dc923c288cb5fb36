#pragma once

#include <string>
#include <vector>

namespace soak {

// Random clicks can walk a file dialog anywhere, so the kernel (Landlock) fences the program in.
class Fence {
public:
    // It may write only in `home`, read only there, in `readable` and in the system's folders, and run
    // only `program` and the sanitizers' symbolizer.
    Fence(const std::string& home, const std::string& program, const std::vector<std::string>& readable);
    Fence(const Fence&) = delete;
    Fence& operator=(const Fence&) = delete;
    ~Fence();

    static bool is_possible();
    // For a child, between fork and exec. It ends the process if it fails.
    void enter() const;

private:
    void allow(const std::string& path, unsigned long rights) const;

    std::string home_;
    int rules_;
};

constexpr const char* symbolizer = "/usr/bin/llvm-symbolizer";

}  // namespace soak
