#include "mined/records/report.h"

#include <fmt/core.h>

#include <cmath>

#include "mined/formats/reading.h"

namespace mined {
namespace {

ReportField::Value rate_value(std::optional<double> rate) {
    if (!rate) return {};
    return std::round(*rate * 1000) / 1000;
}

std::string value_text(const ReportField::Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "yes" : "no";
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    if (const auto* rate = std::get_if<double>(&value)) return fmt::format("{:.3f}", *rate);
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    return "";
}

std::string quoted_if_any(const std::string& text, const char* specials) {
    if (text.find_first_of(specials) == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

std::string csv_cell(const ReportField& field) {
    const auto* text = std::get_if<std::string>(&field.value);
    if (text == nullptr) return value_text(field.value);
    const bool is_formula = text->find_first_of("=+-@") == 0;
    return quoted_if_any(is_formula ? "'" + *text : *text, "\",;");
}

const char* first_square_name(FirstSquare first) {
    return first == FirstSquare::safe ? "safe" : first == FirstSquare::opens_area ? "opens-area" : "no-guess";
}

Report first_fields(const Figures& figures, const std::string& player) {
    const auto estimate = figures.estimated_ms();
    return {{"width", figures.size.width},
            {"height", figures.size.height},
            {"mines", figures.size.mines},
            {"result", to_text(figures.result)},
            {"bbbv", figures.bbbv},
            {"time_ms", figures.time_ms},
            {"bbbv_done", figures.bbbv_done},
            {"bbbv_per_second", rate_value(figures.bbbv_per_second())},
            {"estimated_ms", estimate ? ReportField::Value(*estimate) : ReportField::Value()},
            {"clicks", figures.clicks.total()},
            {"left_clicks", figures.clicks.left},
            {"right_clicks", figures.clicks.right},
            {"chord_clicks", figures.clicks.chord},
            {"efficiency", rate_value(figures.efficiency())},
            {"openings", figures.openings},
            {"flags_used", figures.flags_used},
            {"player", clean_name(player)}};
}

Report with_ranking_figures(Report report, const Figures& figures) {
    for (const RankingFigure& figure : ranking_figures) {
        const std::optional<double> value = figure.value(figures);
        report.push_back({figure.id, value && figure.decimals == 0 ? std::int64_t{std::lround(*value)}
                                                                   : rate_value(value)});
    }
    return report;
}

}  // namespace

Report report_of(const Figures& figures, const std::string& player) {
    return with_ranking_figures(first_fields(figures, player), figures);
}

// New fields go last, since a CSV column keeps its place.
Report report_of(const PastGame& game) {
    Report report = first_fields(game.figures, game.player);
    report.insert(report.begin(), {{"id", game.id}, {"date", base::local_date_and_time(game.date)}});
    report.insert(report.end(), {{"assisted", game.assisted},
                                 {"first_square", std::string(first_square_name(game.mode.first_square))},
                                 {"win_needs_marks", game.mode.win_needs_marks}});
    report = with_ranking_figures(std::move(report), game.figures);
    report.push_back({"imported", game.imported});
    const Grade grade = game.mode.grade;
    report.push_back({"grade", grade == Grade::any ? ReportField::Value() : std::string(grade_id(grade))});
    return report;
}

std::string report_line(const Report& report) {
    std::string line;
    for (const auto& [name, value] : report) {
        const auto* text = std::get_if<std::string>(&value);
        line.append(" ").append(name).append("=").append(text != nullptr ? quoted_if_any(*text, "\" ")
                                                                         : value_text(value));
    }
    return line.erase(0, 1);
}

std::string history_csv(const std::vector<PastGame>& games) {
    std::string csv;
    const auto add_row = [&](const Report& report, const auto& cell_of) {
        for (const ReportField& field : report)
            csv += cell_of(field) + (&field == &report.back() ? "\n" : ",");
    };
    add_row(report_of(PastGame()), [](const ReportField& field) { return std::string(field.name); });
    for (const PastGame& game : games) add_row(report_of(game), csv_cell);
    return csv;
}

}  // namespace mined
