#include "chess/records/saved_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "base/text.h"
#include "chess/formats/pgn.h"

namespace chess {
namespace {

// The endings that neither the board nor the PGN result tells apart.
constexpr std::pair<Cause, const char*> declared_causes[] = {
    {Cause::resignation, "resignation"}, {Cause::agreement, "agreement"}, {Cause::time, "time"}};

constexpr Milliseconds longest_clock = 1'000'000'000;

std::optional<Side> read_computer(const base::XmlElement& element) {
    const std::string name = base::lower(base::required_attribute(element, "computer"));
    if (name == "none") return std::nullopt;
    if (name != "white" && name != "black")
        throw base::error_at(element, base::quoted(name) + " is not a side");
    return name == "white" ? white : black;
}

std::string from_hex(const base::XmlElement& element, std::string_view digits) {
    std::string bytes;
    for (unsigned char byte = 0; !digits.empty(); digits.remove_prefix(2)) {
        if (digits.size() < 2 ||
            std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr != digits.data() + 2)
            throw base::error_at(element, "the path's bytes are not hexadecimal");
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

void write_source(tinyxml2::XMLPrinter& xml, const GameSource& source) {
    xml.OpenElement("source");
    const std::string text = base::one_line(source.path, INT_MAX);
    xml.PushAttribute("path", text.c_str());
    // A file's name may be any bytes, and XML holds only text.
    if (text != source.path) {
        std::string digits;
        for (const char byte : source.path) digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
        xml.PushAttribute("path-bytes", digits.c_str());
    }
    xml.PushAttribute("game", source.index + 1);
    xml.PushAttribute("fingerprint", source.fingerprint);
    if (!source.encoding.empty()) xml.PushAttribute("encoding", source.encoding.c_str());
    xml.CloseElement();
}

GameSource read_source(const base::XmlElement& element) {
    const auto fingerprint =
        base::parse_number<std::uint64_t>(base::required_attribute(element, "fingerprint"));
    if (!fingerprint) throw base::error_at(element, "the fingerprint is not a number");
    const std::string bytes = base::attribute(element, "path-bytes");
    return {bytes.empty() ? base::required_attribute(element, "path") : from_hex(element, bytes),
            static_cast<int>(base::number_attribute(element, "game", 1, INT_MAX)) - 1, *fingerprint,
            base::attribute(element, "encoding")};
}

// Each ply of the followed line, as its place among the moves from the same position.
void write_side_line(tinyxml2::XMLPrinter& xml, const Game& game) {
    std::string choices;
    for (const Ply& ply : game.plies()) {
        const std::vector<int>& rivals = game.node(game.node(ply.node).parent).next;
        append_word(choices, std::to_string(std::ranges::find(rivals, ply.node) - rivals.begin()));
    }
    xml.OpenElement("side-line");
    xml.PushAttribute("shown", game.shown());
    xml.PushAttribute("choices", choices.c_str());
    xml.CloseElement();
}

// A place in a game is not worth refusing the game for, so a choice that leads nowhere only ends the way.
void read_side_line(const base::XmlElement& element, Game& game) {
    const std::string choices = base::attribute(element, "choices");
    int node = 0;
    for (std::string_view rest = choices; !rest.empty();) {
        const std::vector<int>& next = game.node(node).next;
        const auto choice = base::parse_number<std::size_t>(base::take_word(rest));
        if (!choice || *choice >= next.size() || game.node(next[*choice]).is_words) break;
        node = next[*choice];
    }
    game.go_to(node);
    game.show(base::parse_number<int>(base::attribute(element, "shown")).value_or(0));
}

// A move or two that were taken back and bettered would only clutter the record.
bool is_worth_keeping(const Game& game, int node) {
    constexpr int most_plies_dropped = 4;
    for (int plies = 1; node != 0; node = game.successor(node), ++plies) {
        if (plies > most_plies_dropped || !game.node(node).remarks.empty() || game.node(node).next.size() > 1)
            return true;
    }
    return false;
}

}  // namespace

bool SavedGame::is_players_turn() const {
    if (is_over()) return false;
    return computer != game.position().turn() || (!answers && (game.shows_side_line() || is_finished()));
}

bool SavedGame::is_computers_turn() const {
    return game.at_end() && !is_over() && !is_players_turn();
}

bool SavedGame::is_under_way() const {
    if (unsaved && (source || studied)) return true;
    return (unsaved || game.successor(0) != 0 || is_set_up()) && !is_finished();
}

void SavedGame::play(Move move) {
    const Side mover = game.position().turn();
    const int revision = game.revision();
    const int usual = game.successor(game.shown_node());
    const bool replaces = taken_back && usual != 0 && game.node(usual).move != move && !is_finished();
    if (usual == 0 && !game.shows_side_line()) {
        studied = false;
        if (clocks) clocks->add_increment(mover);
    }
    game.play(move);
    if (replaces) {
        game.promote();
        if (!source && !is_worth_keeping(game, usual)) game.remove_line(usual);
    }
    // Whoever takes the last move back and makes it again means to play on, and not to resign again.
    const Outcome ending = game.declared_outcome();
    if (taken_back && game.at_end() && game.follows_main_line() && ending.over() &&
        ending.cause != Cause::recorded) {
        if (ending.cause == Cause::time) clocks.reset();
        game.end({});
    }
    taken_back = taken_back && !game.at_end() && !game.shows_side_line();
    answers = true;
    unsaved = unsaved || game.revision() != revision;
}

void SavedGame::end(Outcome outcome) {
    game.end(outcome);
    unsaved = true;
    studied = taken_back = false;
}

void SavedGame::go_to(int node) {
    game.go_to(node);
    taken_back = answers = false;
}

void SavedGame::promote() {
    // Whoever plays on after losing on time plays without clocks.
    if (game.declared_outcome().cause == Cause::time) clocks.reset();
    game.promote();
}

bool SavedGame::can_take_back() const {
    return game.shown() > (computer == game.start().turn() ? 1 : 0);
}

void SavedGame::take_back() {
    taken_back = !studied && !game.shows_side_line();
    answers = false;
    game.show(game.shown() - 1);
    if (computer == game.position().turn()) game.show(game.shown() - 1);
}

void SavedGame::redo() {
    game.show(game.shown() + 1);
    if (computer == game.position().turn()) game.show(game.shown() + 1);
    taken_back = taken_back && !game.at_end() && !game.shows_side_line();
    answers = true;
}

void SavedGame::keep_time(Milliseconds now, bool paused) {
    if (!clocks) return;
    const auto running = clocks->running();
    if (running && clocks->left(*running, now) == 0 && !is_finished()) {
        const bool can_win = can_ever_mate(game.main_line().position(), other(*running));
        end({can_win ? win_for(other(*running)) : Result::draw, Cause::time});
    }
    const bool runs = !paused && game.length() > 0 && !game.shows_side_line() && !is_finished() &&
                      (is_players_turn() || is_computers_turn());
    clocks->run(runs ? std::optional(game.position().turn()) : std::nullopt, now);
}

void write_saved_game(tinyxml2::XMLPrinter& xml, const SavedGame& saved, Milliseconds now) {
    xml.OpenElement("play");
    xml.PushAttribute("computer", saved.computer ? base::lower(name_of(*saved.computer)).c_str() : "none");
    xml.PushAttribute("shown", saved.game.shown_of_main_line());
    xml.PushAttribute("unsaved", saved.unsaved ? "yes" : "no");
    if (saved.studied) xml.PushAttribute("studied", "yes");
    if (saved.taken_back) xml.PushAttribute("taken-back", "yes");
    if (!saved.archive_id.empty()) xml.PushAttribute("archive-id", saved.archive_id.c_str());
    for (const auto& [cause, name] : declared_causes) {
        if (saved.game.declared_outcome().cause == cause) xml.PushAttribute("ending", name);
    }
    xml.CloseElement();
    if (!saved.game.follows_main_line()) write_side_line(xml, saved.game);
    if (saved.clocks) {
        xml.OpenElement("clocks");
        xml.PushAttribute("white", saved.clocks->left(white, now));
        xml.PushAttribute("black", saved.clocks->left(black, now));
        xml.PushAttribute("increment", saved.clocks->increment());
        xml.CloseElement();
    }
    if (saved.source) write_source(xml, *saved.source);
    xml.OpenElement("pgn");
    xml.PushText(pgn_text(saved.game).c_str());
    xml.CloseElement();
}

SavedGame read_saved_game(const base::XmlElement& root) {
    SavedGame saved;
    saved.game = parse_pgn(base::text_of(base::required_child(root, "pgn")));
    const base::XmlElement& play = base::required_child(root, "play");
    for (const auto& [cause, name] : declared_causes) {
        if (base::lower(base::attribute(play, "ending")) == name && saved.game.declared_outcome().over())
            saved.game.end({saved.game.declared_outcome().result, cause});
    }
    saved.game.show(static_cast<int>(base::number_attribute(play, "shown", 0, saved.game.length())));
    saved.computer = read_computer(play);
    saved.unsaved = base::flag_attribute(play, "unsaved");
    saved.taken_back = base::flag_attribute(play, "taken-back");
    saved.archive_id = base::one_line(base::attribute(play, "archive-id"), 40);
    // Older files tell an opened game only by its having moves that are saved already.
    saved.studied = base::flag_attribute(play, "studied") ||
                    (saved.archive_id.empty() && !saved.unsaved && saved.game.length() > 0);
    for (const base::XmlElement* line : base::children_of(root, "side-line"))
        read_side_line(*line, saved.game);
    for (const base::XmlElement* clocks : base::children_of(root, "clocks")) {
        const auto time = [&](const char* name) {
            return base::number_attribute(*clocks, name, 0, longest_clock);
        };
        saved.clocks.emplace(time("white"), time("black"), time("increment"));
    }
    for (const base::XmlElement* source : base::children_of(root, "source"))
        saved.source = read_source(*source);
    return saved;
}

}  // namespace chess
