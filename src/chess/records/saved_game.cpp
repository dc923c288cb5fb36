#include "chess/records/saved_game.h"

#include <algorithm>
#include <climits>

#include "base/text.h"
#include "base/words.h"
#include "chess/engine/levels.h"
#include "chess/formats/pgn.h"
#include "chess/rules/moves.h"

namespace chess {
namespace {

// The endings that neither the board nor the PGN result tells apart.
constexpr std::pair<Cause, const char*> declared_causes[] = {
    {Cause::resignation, "resignation"}, {Cause::agreement, "agreement"}, {Cause::time, "time"}};

constexpr const char* phase_names[] = {"playing", "finished", "studying"};
constexpr const char* work_names[] = {"none", "set-up", "unsaved", "saved", "reviewed"};
constexpr const char* side_names[] = {"white", "black"};

constexpr Milliseconds longest_clock = 1'000'000'000;

std::optional<Side> read_computer(const base::XmlElement& element) {
    const std::string name = base::lower(base::required_attribute(element, "computer"));
    if (name == "none") return std::nullopt;
    if (name != "white" && name != "black")
        throw base::error_at(element, tr("{text} is not a side", {{"text", base::quoted(name)}}));
    return name == "white" ? white : black;
}

void write_source(tinyxml2::XMLPrinter& xml, const GameSource& source) {
    const std::string text = base::one_line(source.path, INT_MAX);
    // A file's name may be any bytes, and XML holds only text.
    const std::string bytes = text == source.path ? "" : base::to_hex(source.path);
    base::write_element(xml, "source",
                        {{"path", text},
                         {"path-bytes", bytes},
                         {"game", source.index + 1},
                         {"fingerprint", source.fingerprint},
                         {"encoding", source.encoding}});
}

GameSource read_source(const base::XmlElement& element) {
    const auto fingerprint =
        base::parse_number<std::uint64_t>(base::required_attribute(element, "fingerprint"));
    if (!fingerprint) throw base::error_at(element, tr("the fingerprint is not a number"));
    const auto bytes = base::from_hex(base::attribute(element, "path-bytes"));
    if (!bytes) throw base::error_at(element, tr("the path's bytes are not hexadecimal"));
    return {bytes->empty() ? base::required_attribute(element, "path") : *bytes,
            static_cast<int>(base::number_attribute(element, "game", 1, INT_MAX)) - 1, *fingerprint,
            base::attribute(element, "encoding")};
}

// Each ply of the followed line, as its place among the moves from the same position.
void write_side_line(tinyxml2::XMLPrinter& xml, const Game& game) {
    std::string choices;
    for (const Ply& ply : game.plies()) {
        const std::vector<int> rivals = game.node(game.node(ply.node).parent).choices();
        append_word(choices, std::to_string(std::ranges::find(rivals, ply.node) - rivals.begin()));
    }
    base::write_element(xml, "side-line", {{"shown", game.shown()}, {"choices", choices}});
}

// A place in a game is not worth refusing the game for, so a choice that leads nowhere only ends the way.
void read_side_line(const base::XmlElement& element, Game& game) {
    const std::string choices = base::attribute(element, "choices");
    int node = 0;
    for (std::string_view rest = choices; !rest.empty();) {
        const std::vector<int> next = game.node(node).choices();
        const auto choice = base::parse_number<std::size_t>(base::take_word(rest));
        if (!choice || *choice >= next.size() || game.node(next[*choice]).is_words) break;
        node = next[*choice];
    }
    game.go_to(node);
    game.show(base::parse_number<int>(base::attribute(element, "shown")).value_or(0));
}

template <typename Value, std::size_t count>
Value read_named(const base::XmlElement& element, const char* attribute, const char* const (&names)[count]) {
    const std::string name = base::lower(base::required_attribute(element, attribute));
    const auto found = std::ranges::find(names, name);
    if (found == std::end(names))
        throw base::error_at(element, tr("{text} is not a known state", {{"text", base::quoted(name)}}));
    return static_cast<Value>(found - std::begin(names));
}

// Version 1 had flags in place of the phase and the work, and release 1.1.0 wrote only `unsaved`.
void read_version_one(const base::XmlElement& play, SavedGame& saved) {
    const bool unsaved = base::flag_attribute(play, "unsaved");
    const bool has_moves = saved.game.length() > 0;
    const bool was_opened =
        base::flag_attribute(play, "studied") || (saved.archive_id.empty() && !unsaved && has_moves);
    if (saved.game.outcome().over()) {
        saved.phase = was_opened || !has_moves ? Phase::studying : Phase::finished;
    } else if (was_opened && !saved.computer && !saved.clocks) {
        saved.phase = Phase::studying;
    }
    if (saved.phase != Phase::finished) saved.archive_id.clear();
    if (unsaved || has_moves) {
        saved.work = unsaved || !saved.source ? Work::unsaved : Work::saved;
    } else if (saved.game.start() != Position()) {
        saved.work = Work::set_up;
    }
    saved.played = base::flag_attribute(play, "taken-back") ? saved.game.shown() : saved.game.length();
}

}  // namespace

int SavedGame::present_node() const {
    int node = 0;
    for (int ply = 0; ply < played; ++ply) node = game.successor(node);
    return node;
}

bool SavedGame::has_just_ended() const {
    return is_playing() && game.successor(present_node()) == 0 && game.main_outcome().over();
}

bool SavedGame::player_may_move() const {
    return !shows_ending() && !is_computer_at(game.shown());
}

void SavedGame::play(Move move) {
    if (is_playing() && clocks && game.at_end()) clocks->add_increment(game.position().turn());
    game.play(move);
    if (is_playing()) promote();
}

void SavedGame::go_to(int node) {
    game.go_to(node);
    // Stepping forward over moves that were taken back plays them again.
    if (!game.shows_side_line()) played = std::max(played, game.shown());
}

void SavedGame::promote() {
    game.promote();
    played = game.shown();
}

void SavedGame::take_back() {
    const bool takes_back_moves = !game.shows_side_line();
    game.show(game.shown() - 1);
    if (is_computer_at(game.shown())) game.show(game.shown() - 1);
    if (takes_back_moves) played = game.shown();
}

void SavedGame::redo() {
    game.show(game.shown() + 1);
    if (is_computer_at(game.shown())) game.show(game.shown() + 1);
    go_to(game.shown_node());
}

void SavedGame::run_clock(Milliseconds now) {
    stop_clock(now);
    if (clocks && is_playing() && game.successor(0) != 0) clocks->run(side_to_move(), now);
}

void SavedGame::stop_clock(Milliseconds now) {
    if (!clocks) return;
    const auto running = clocks->running();
    clocks->run(std::nullopt, now);
    if (!running || clocks->left(*running, now) > 0 || !is_playing() || has_just_ended()) return;
    const bool can_win = can_still_mate(game.main_line().position_after(played), other(*running));
    game.end({can_win ? win_for(other(*running)) : Result::draw, Cause::time});
    played = game.length();
}

void write_saved_game(tinyxml2::XMLPrinter& xml, const SavedGame& saved, Milliseconds now) {
    base::open_element(xml, "play",
                       {{"phase", phase_names[static_cast<int>(saved.phase)]},
                        {"work", work_names[static_cast<int>(saved.work)]},
                        {"computer", saved.computer ? side_names[*saved.computer] : "none"},
                        {"level", saved.level},
                        {"played", saved.played},
                        {"shown", saved.game.shown_of_main_line()},
                        {"archive-id", saved.archive_id}});
    for (const auto& [cause, name] : declared_causes) {
        if (saved.game.declared_outcome().cause == cause) xml.PushAttribute("ending", name);
    }
    xml.CloseElement();
    if (!saved.game.follows_main_line()) write_side_line(xml, saved.game);
    if (saved.clocks) {
        base::write_element(xml, "clocks",
                            {{"white", saved.clocks->left(white, now)},
                             {"black", saved.clocks->left(black, now)},
                             {"increment", saved.clocks->increment()}});
    }
    if (saved.source) write_source(xml, *saved.source);
    base::write_element(xml, "pgn", {}, pgn_text(saved.game));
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
    saved.archive_id = base::one_line(base::attribute(play, "archive-id"), 40);
    for (const base::XmlElement* clocks : base::children_of(root, "clocks")) {
        const auto time = [&](const char* name) {
            return base::number_attribute(*clocks, name, 0, longest_clock);
        };
        saved.clocks.emplace(time("white"), time("black"), time("increment"));
    }
    for (const base::XmlElement* source : base::children_of(root, "source"))
        saved.source = read_source(*source);
    if (root.IntAttribute("version", 1) == 1) {
        read_version_one(play, saved);
    } else {
        saved.phase = read_named<Phase>(play, "phase", phase_names);
        saved.work = read_named<Work>(play, "work", work_names);
        saved.level = static_cast<int>(base::number_attribute(play, "level", 1, top_level));
        saved.played = static_cast<int>(base::number_attribute(play, "played", 0, saved.game.length()));
    }
    for (const base::XmlElement* line : base::children_of(root, "side-line"))
        read_side_line(*line, saved.game);
    return saved;
}

}  // namespace chess
