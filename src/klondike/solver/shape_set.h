#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace klondike {

// The keys of shapes. When it is full it forgets, which costs time and never truth.
class ShapeSet {
public:
    explicit ShapeSet(std::size_t most_bytes) : most_slots_(most_bytes / sizeof(std::uint64_t)) {}

    bool contains(std::uint64_t key) const { return slots_[slot_for(key)] == (key | used); }

    void add(std::uint64_t key) {
        if (count_ * 2 > slots_.size()) make_room();
        std::uint64_t& slot = slots_[slot_for(key)];
        if (slot == 0) ++count_;
        slot = key | used;
    }

private:
    static constexpr std::uint64_t used = std::uint64_t{1} << 63;

    std::size_t slot_for(std::uint64_t key) const {
        const std::size_t last = slots_.size() - 1;
        std::size_t slot = ((key ^ key >> 29) * 0x9E3779B97F4A7C15 >> 36) & last;
        while (slots_[slot] != 0 && slots_[slot] != (key | used)) slot = (slot + 1) & last;
        return slot;
    }

    void make_room() {
        count_ = 0;
        if (slots_.size() >= most_slots_) return std::fill(slots_.begin(), slots_.end(), 0);
        std::vector<std::uint64_t> old(slots_.size() * 2);
        old.swap(slots_);
        for (const std::uint64_t key : old) {
            if (key != 0) add(key & ~used);
        }
    }

    std::size_t most_slots_;
    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);
    std::size_t count_ = 0;
};

}  // namespace klondike
