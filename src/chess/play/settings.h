#pragma once

#include "base/settings.h"
#include "chess/engine/engine.h"
#include "chess/rules/clocks.h"

namespace chess {

// The values of players_setting and engine_setting.
enum class Players { player_is_white, player_is_black, two };
enum class EngineChoice { own, stockfish, other };

// The players, the level and the clocks are the choices for the next game. Each game keeps its own.
constexpr base::NumberSetting players_setting{"players", 0, 0, 2};
constexpr base::NumberSetting level_setting{"level", 2, 1, top_level};
constexpr base::NumberSetting engine_setting{"engine", 0, 0, 2};
constexpr base::TextSetting engine_program_setting{"engine-program"};
constexpr base::FlagSetting clocks_setting{"clocks"};
constexpr base::NumberSetting minutes_setting{"clock-minutes", 10, 1, 180};
constexpr base::NumberSetting increment_setting{"clock-increment", 0, 0, 60};
constexpr base::FlagSetting analysis_setting{"analysis"};
// Of PGN files. "" is UTF-8 or Windows-1252.
constexpr base::TextSetting encoding_setting{"encoding"};

// The number of a View.
constexpr base::NumberSetting view_setting{"view", 1, 0, 1};
constexpr base::FlagSetting flipped_setting{"flipped"};
// The board is flipped only because the player had Black, and is to be turned back for the next game.
constexpr base::FlagSetting faces_black_setting{"faces-black"};
constexpr base::FlagSetting record_setting{"game-record", true};
constexpr base::NumberSetting record_width_setting{"record-width", 220, 190, 900};
constexpr base::FlagSetting legal_moves_setting{"mark-legal-moves", true};
constexpr base::FlagSetting last_move_setting{"mark-last-move", true};
// From slow to fast; the top is no animation at all.
constexpr base::NumberSetting speed_setting{"animation-speed", 6, 0, 10};

constexpr base::TextSetting piece_set_setting{"piece-set"};
constexpr base::NumberSetting white_pieces_setting{"white-pieces", 0xEADFC4, 0, 0xFFFFFF};
constexpr base::NumberSetting black_pieces_setting{"black-pieces", 0x47424A, 0, 0xFFFFFF};
constexpr base::NumberSetting light_squares_setting{"light-squares", 0xDCC094, 0, 0xFFFFFF};
constexpr base::NumberSetting dark_squares_setting{"dark-squares", 0x9C6A44, 0, 0xFFFFFF};
constexpr int table_colour = 0x1E5E62;

inline std::optional<Clocks> chosen_clocks(const base::Settings& settings) {
    if (!settings.get(clocks_setting)) return std::nullopt;
    const Milliseconds time = settings.get(minutes_setting) * 60'000;
    return Clocks(time, time, settings.get(increment_setting) * 1000);
}

// "" for our own engine.
inline std::string chosen_program(const base::Settings& settings) {
    const auto choice = static_cast<EngineChoice>(settings.get(engine_setting));
    if (choice != EngineChoice::stockfish)
        return choice == EngineChoice::own ? "" : settings.get(engine_program_setting);
    // If it has been removed, starting it fails and the player is told.
    const std::string found = find_stockfish();
    return found.empty() ? "stockfish" : found;
}

}  // namespace chess
