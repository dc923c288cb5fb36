#pragma once

#include <string>

#include "mined/records/statistics.h"

// What the charts show, for a screen reader. There must be at least one value; they are in the order played.
namespace mined {

std::string progress_words(const std::vector<Thousandths>& values, Measure measure);
std::string histogram_words(std::vector<Thousandths> values, Measure measure);

}  // namespace mined
