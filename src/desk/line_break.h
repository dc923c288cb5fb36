#pragma once

#include <functional>
#include <string_view>

// A line may break at a space and, in Chinese, wherever Unicode's rules allow. Those rules would also part
// "--level" and "O-O", so they are not used between other letters.
namespace desk {

// Takes off the front what must stay on one line, with the spaces around it. It is "" at the end.
std::string_view take_unbroken(std::string_view& text);

// The longest start of the text that ends at a break and fits. It is "" if none does.
std::string_view first_line_of(std::string_view text, const std::function<bool(std::string_view)>& fits);

}  // namespace desk
