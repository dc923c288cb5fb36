// What the help's search costs, on Mined's book and on one ten times its size: the index, and the answers
// to each third keystroke of the tuning questions. The books take turns, and all times are processor time.

#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>
#include <ctime>
#include <optional>

#include "base/text.h"
#include "desk/help/search.h"
#include "support/files.h"

namespace {

// Its topics so many times over, with its synonyms once.
desk::HelpBook repeated(const desk::HelpBook& book, int times) {
    tinyxml2::XMLPrinter xml;
    const auto element = [&](const char* name, const std::vector<std::string>& parts) {
        xml.OpenElement(name);
        for (const std::string& part : parts) xml.PushText((part + "\n").c_str());
        xml.CloseElement();
    };
    xml.OpenElement("book");
    element("fillers", book.fillers());
    for (const desk::Synonyms& synonyms : book.synonyms()) element("synonyms", synonyms.words);
    for (int copy = 0; copy < times; ++copy) {
        for (const desk::Topic& topic : book.topics()) {
            xml.OpenElement("topic");
            xml.PushAttribute("id", (topic.id + "-" + std::to_string(copy)).c_str());
            xml.PushAttribute("title", topic.title.c_str());
            element("p", {desk::plain_text(topic)});
            if (!topic.asks.empty()) element("ask", topic.asks);
            xml.CloseElement();
        }
    }
    xml.CloseElement();
    const test::TempFolder folder;
    return desk::HelpBook::read(folder.write("book.xml", xml.CStr()));
}

template <typename Work>
double milliseconds_for(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double at_share(std::vector<double> times, double share) {
    std::ranges::sort(times);
    return times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

struct SearchCase {
    const char* name;
    desk::HelpBook book;
    std::optional<desk::HelpSearch> search{};
    std::vector<double> index_ms{};
    std::vector<double> key_ms{};
};

}  // namespace

int main() {
    constexpr double frame_ms = 1000.0 / 60;
    const desk::HelpBook book = desk::HelpBook::read(test::source_file("help/mined.xml"));
    std::array<SearchCase, 3> cases{
        {{"shipped", book}, {"once", repeated(book, 1)}, {"ten times", repeated(book, 10)}}};
    for (int round = 0; round < 5; ++round) {
        for (SearchCase& each : cases) {
            each.search.reset();
            each.index_ms.push_back(milliseconds_for([&] { each.search.emplace(each.book); }));
        }
    }
    const std::string table = test::read(test::source_file("tests/desk/questions/tuning.tsv"));
    for (const std::string_view line : base::split(table, '\n')) {
        if (!line.starts_with("mined\t")) continue;
        const std::string_view question = base::split(line, '\t')[1];
        for (std::size_t typed = 1; typed <= question.size(); typed += 3) {
            for (SearchCase& each : cases)
                each.key_ms.push_back(
                    milliseconds_for([&] { each.search->answers(question.substr(0, typed)); }));
        }
    }
    for (const SearchCase& each : cases) {
        fmt::print("{:9}: index {:6.1f} ms; of a frame, over {} keystrokes: median {:.2f}, slowest {:.2f}\n",
                   each.name, at_share(each.index_ms, 0.5), each.key_ms.size(),
                   at_share(each.key_ms, 0.5) / frame_ms, at_share(each.key_ms, 1) / frame_ms);
    }
    fmt::print("ten times against once: index {:.1f}, keystroke {:.1f}\n",
               at_share(cases[2].index_ms, 0.5) / at_share(cases[1].index_ms, 0.5),
               at_share(cases[2].key_ms, 0.5) / at_share(cases[1].key_ms, 0.5));
}
