#pragma once

#include <cstddef>

namespace base {

// The number of elements as an int, which is what boards and screens count in.
template <typename Container>
constexpr int count(const Container& container) {
    return static_cast<int>(container.size());
}

// container[index] for an int. Like [], it does not check the index.
template <typename Container>
constexpr decltype(auto) nth(Container& container, int index) {
    return container[static_cast<std::size_t>(index)];
}

}  // namespace base
