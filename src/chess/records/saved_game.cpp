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

}  // namespace

void SavedGame::play(Move move) {
    const bool is_new = game.at_end() || game.plies()[game.shown()].move != move;
    const Side mover = game.position().turn();
    // Whoever makes the last move again means to play on, and not to resign again.
    const Outcome ending = game.declared_outcome();
    const bool reopens =
        game.shown() + 1 == game.length() && ending.over() && ending.cause != Cause::recorded;
    // Whoever plays on after losing on time plays without clocks.
    if ((is_new || reopens) && ending.cause == Cause::time) clocks.reset();
    if (is_new && clocks && game.at_end()) clocks->add_increment(mover);
    unsaved = unsaved || is_new || reopens;

    const bool has_notes = std::any_of(game.plies().begin() + game.shown(), game.plies().end(),
                                       [](const Ply& ply) { return !ply.notes.empty(); });
    if (source || has_notes) {
        game.play_keeping_line(move);
    } else {
        game.play(move);
    }
    if (reopens) game.end({});
}

void SavedGame::end(Outcome outcome) {
    game.end(outcome);
    unsaved = true;
}

bool SavedGame::can_take_back() const {
    return game.shown() > (computer == game.start().turn() ? 1 : 0);
}

void SavedGame::take_back() {
    game.show(game.shown() - 1);
    if (computer == game.position().turn()) game.show(game.shown() - 1);
}

void SavedGame::redo() {
    game.show(game.shown() + 1);
    if (computer == game.position().turn()) game.show(game.shown() + 1);
}

void SavedGame::keep_time(Milliseconds now, bool paused) {
    if (!clocks) return;
    const auto running = clocks->running();
    if (running && clocks->left(*running, now) == 0 && !game.outcome().over()) {
        const bool can_win = can_ever_mate(game.position_after(game.length()), other(*running));
        end({can_win ? win_for(other(*running)) : Result::draw, Cause::time});
    }
    const bool runs =
        !paused && game.length() > 0 && !game.outcome().over() && (is_players_turn() || is_computers_turn());
    clocks->run(runs ? std::optional(game.position().turn()) : std::nullopt, now);
}

void write_saved_game(tinyxml2::XMLPrinter& xml, const SavedGame& saved, Milliseconds now) {
    xml.OpenElement("play");
    xml.PushAttribute("computer", saved.computer ? base::lower(name_of(*saved.computer)).c_str() : "none");
    xml.PushAttribute("shown", saved.game.shown());
    xml.PushAttribute("unsaved", saved.unsaved ? "yes" : "no");
    for (const auto& [cause, name] : declared_causes) {
        if (saved.game.declared_outcome().cause == cause) xml.PushAttribute("ending", name);
    }
    xml.CloseElement();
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
