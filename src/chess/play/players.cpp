#include "chess/play/players.h"

#include <fmt/core.h>

#include "base/text.h"
#include "base/words.h"
#include "chess/rules/names.h"

namespace chess {
namespace {

// For PGN, so in English.
std::string stored_name(const SavedGame& saved, Side side, const base::Settings& settings) {
    if (std::string name = saved.game.known_tag(name_tags[side]); !name.empty()) return name;
    if (saved.computer != side) return saved.computer ? "Player" : "";
    const std::string program = chosen_program(settings);
    return fmt::format("{} ({})", program.empty() ? "Computer" : base::file_name(program),
                       level_of(saved.level != 0 ? saved.level : settings.get(level_setting)).name);
}

}  // namespace

std::optional<Side> computer_of(Players players) {
    if (players == Players::two) return std::nullopt;
    return players == Players::player_is_white ? black : white;
}

Players players_of(const SavedGame& saved) {
    if (!saved.computer) return Players::two;
    return saved.computer == black ? Players::player_is_white : Players::player_is_black;
}

void face_player(const SavedGame& saved, base::Settings& settings) {
    if (!saved.computer && !settings.get(faces_black_setting)) return;
    settings.set(flipped_setting, saved.computer == white);
    settings.set(faces_black_setting, saved.computer == white);
}

std::string shown_tag(std::string_view name, const std::string& value) {
    if (name == "Event" && value == "Casual game") return tr("Casual game");
    if (name != name_tags[white] && name != name_tags[black]) return value;
    if (value == "Player") return tr("Player");
    for (int level = 1; level <= top_level && value.ends_with(')'); ++level) {
        const std::string ending = fmt::format(" ({})", level_of(level).name);
        if (!value.ends_with(ending)) continue;
        const std::string program = value.substr(0, value.size() - ending.size());
        return tr("{engine} ({level})", {{"engine", program == "Computer" ? tr("Computer") : program},
                                         {"level", tr(level_of(level).name)}});
    }
    return value;
}

std::string player_name(const SavedGame& saved, Side side, const base::Settings& settings) {
    const std::string name = stored_name(saved, side, settings);
    return name.empty() || name == "-" ? side_name(side) : shown_tag(name_tags[side], name);
}

std::string players_text(const SavedGame& saved, const base::Settings& settings) {
    return tr("{white} - {black}", {{"white", player_name(saved, white, settings)},
                                    {"black", player_name(saved, black, settings)}});
}

Game named_game(const SavedGame& saved, const base::Settings& settings) {
    Game named = saved.game;
    if (!saved.computer || !saved.is_playing()) return named;
    for (const Side side : {white, black}) named.set_tag(name_tags[side], stored_name(saved, side, settings));
    return named;
}

// An unfinished game, or one that release 1.2.0 has archived, has only the names that we gave its players.
std::optional<Side> computer_in(const Game& game) {
    const auto is_program = [&](Side side) {
        const std::string name = game.tag(name_tags[side]);
        return game.tag(type_tags[side]) == "program" || name.starts_with("Computer (") ||
               (name.ends_with(')') && game.tag(name_tags[other(side)]) == "Player");
    };
    if (is_program(white) == is_program(black)) return std::nullopt;
    return is_program(white) ? white : black;
}

}  // namespace chess
