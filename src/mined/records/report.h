#pragma once

#include <string>
#include <variant>
#include <vector>

#include "mined/records/history.h"

// A game's figures under the names that the commands print and the CSV export has.
namespace mined {

struct ReportField {
    // A rate that would divide by 0 has no value.
    using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

    const char* name;
    Value value;
};
using Report = std::vector<ReportField>;

Report report_of(const Figures& figures, const std::string& player);
Report report_of(const PastGame& game);

// "width=8 height=8 ...". Text with a space or a quote in it is quoted.
std::string report_line(const Report& report);

// With a header row. A name that a spreadsheet would take for a formula gets an apostrophe in front.
std::string history_csv(const std::vector<PastGame>& games);

}  // namespace mined
