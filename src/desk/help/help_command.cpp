#include "desk/help/help_command.h"

#include <utf8proc.h>

#include <cerrno>
#include <nlohmann/json.hpp>

#include "base/language.h"
#include "base/sentences.h"
#include "base/words.h"
#include "desk/help/search.h"
#include "desk/line_break.h"

namespace desk {
namespace {

struct HelpRequest {
    std::string question;
    std::string topic;
    bool json = false;
};

void print_json(const Topic& topic, const char* field, const std::string& text) {
    const nlohmann::ordered_json object{{"id", topic.id}, {"title", topic.title}, {field, text}};
    fmt::print("{}\n", object.dump());
}

// A Chinese character takes two.
std::size_t columns_of(std::string_view text) {
    int columns = 0;
    while (!text.empty())
        columns += utf8proc_charwidth(static_cast<utf8proc_int32_t>(base::take_character(text)));
    return static_cast<std::size_t>(columns);
}

// For a terminal 80 wide. A row of a table or a diagram stays whole, and an item's lines stand under its
// first.
void print_wrapped(std::string_view text, const std::string& margin = "") {
    for (std::string_view line : base::split(text, '\n')) {
        const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
        const bool is_item = line.substr(start).starts_with("• ") || line.find(". ") == start + 1;
        std::string indent = margin;
        const auto fits = [&](std::string_view part) { return indent.size() + columns_of(part) <= 79; };
        while (!fits(line) && line.find('\t') == std::string_view::npos) {
            const std::string_view first = first_line_of(line, fits);
            if (first.empty()) break;
            fmt::print("{}{}\n", indent, first);
            line = base::trim(line.substr(first.size()));
            indent = margin + std::string(is_item ? std::min<std::size_t>(start + 2, 20) : 0, ' ');
        }
        fmt::print("{}{}\n", indent, line);
    }
}

void print_answers(const std::vector<Answer>& answers, bool json) {
    for (const Answer& answer : answers) {
        if (json) {
            print_json(*answer.topic, "snippet", answer.snippet);
        } else {
            fmt::print("{} [{}]\n", answer.topic->title, answer.topic->id);
            print_wrapped(answer.snippet, "    ");
        }
    }
}

std::string task_or_fault(const Span& exercise, const TaskOf& task_of) {
    try {
        return tr("Exercise: {task}", {{"task", task_of(exercise)}});
    } catch (const base::Error& error) {
        return error.what();
    }
}

void print_whole_topic(const HelpBook& book, const HelpRequest& request, const TaskOf& task_of) {
    const Topic* topic = book.find(base::lower(request.topic));
    if (topic == nullptr) {
        throw base::Error(
            tr("no topic has the id {id}; '{program} help WORDS' finds topics and their ids",
               {{"id", base::quoted(request.topic)}, {"program", program_invocation_short_name}}));
    }
    Topic whole = book.with_footnotes(*topic);
    for (Block& block : whole.blocks) {
        // The text names a diagram's squares, so its caption is not enough.
        if (block.text.size() == 1 && block.text[0].kind == Span::Kind::diagram) {
            if (Span& diagram = block.text[0]; diagram.text != diagram.source)
                diagram.text += ":\n" + diagram.source;
        }
        if (task_of && block.text.size() == 1 && block.text[0].kind == Span::Kind::exercise)
            block.text[0].text = task_or_fault(block.text[0], task_of) + "\n" + block.text[0].source;
        // Only a window has the table of commands.
        if (block.kind == Block::Kind::keys)
            block.text = {
                {.text = tr("(To see the list of keys, choose Keys help from the game's Help menu.)")}};
    }
    if (request.json) return print_json(whole, "text", plain_text(whole));
    print_wrapped(whole.title + "\n\n" + std::string(base::trim(plain_text(whole))));
}

void print_search(const HelpBook& book, const HelpRequest& request) {
    HelpSearch search(book);
    std::vector<Answer> answers = search.answers(request.question);
    if (answers.empty() && !request.question.empty()) {
        const std::vector<std::string> nearest = search.nearest_words(request.question);
        complain(base::sentences(
            {tr("nothing was found for {question}.",
                {{"question", base::quoted(base::trim(request.question))}}),
             nearest.empty() ? "" : tr("Did you mean {words}?", {{"words", base::listed_or(nearest)}})}));
    }
    print_answers(answers.empty() ? search.starting_points() : answers, request.json);
    if (!request.json)
        fmt::print("\n{}\n", tr("To read a topic: {program} help --topic ID",
                                {{"program", program_invocation_short_name}}));
}

}  // namespace

void add_help_command(CommandLine& command_line, const std::string& game, const TaskOf& task_of) {
    const auto request = std::make_shared<HelpRequest>();
    Options options =
        command_line.subcommand("help", tr("Search the help, or print a topic"), [request, game, task_of] {
            const HelpBook book = HelpBook::read(base::book_file(game));
            if (request->topic.empty()) print_search(book, *request);
            if (!request->topic.empty()) print_whole_topic(book, *request, task_of);
            return 0;
        });
    const auto add_word = [request](const std::string& word) {
        request->question += (request->question.empty() ? "" : " ") + word;
    };
    options.value("WORDS", "", tr("A question, or a few words to look for"), add_word, Options::Count::any);
    options.text("--topic", tr("Print the topic with this id"), request->topic);
    options.flag("--json", tr("Print one JSON object for each topic"), request->json);
    options.exclusive("WORDS", "--topic");
}

}  // namespace desk
