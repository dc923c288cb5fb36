#include "chess/play/new_games.h"

#include <algorithm>

#include "base/text.h"
#include "base/words.h"
#include "chess/rules/moves.h"

namespace chess {

SavedGame fresh_game(const desk::Host& host, const Position& position) {
    SavedGame fresh{.game = Game(position),
                    .computer = computer_of(static_cast<Players>(host.settings.get(players_setting))),
                    .level = host.settings.get(level_setting),
                    .clocks = chosen_clocks(host.settings)};
    std::string date = base::local_date(host.unix_time());
    std::replace(date.begin(), date.end(), '-', '.');
    fresh.game.tags = {{"Event", "Casual game"}, {"Date", date}};
    return fresh;
}

void start_from(Play& play, const Position& position) {
    SavedGame fresh = fresh_game(play.host(), position);
    fresh.work = Work::set_up;
    if (fresh.computer) fresh.computer = other(position.turn());
    play.start(std::move(fresh));
}

bool can_play_from_here(const Play& play) {
    return !play.saved_game().is_playing() && !legal_moves(play.game().position()).empty();
}

void play_from_here(Play& play) {
    const Game& studied = play.game();
    SavedGame fresh = fresh_game(play.host(), studied.start());
    for (; fresh.played < studied.shown(); ++fresh.played)
        fresh.game.play(studied.plies()[fresh.played].move);
    if (fresh.game.outcome().over()) return play.refuse(describe(fresh.game.outcome()));
    if (fresh.computer) fresh.computer = other(fresh.side_to_move());
    play.start(std::move(fresh));
}

void open_for_study(Play& play, Game game, std::optional<GameSource> source) {
    const auto computer = computer_in(game);
    play.start({.game = std::move(game),
                .phase = Phase::studying,
                .computer = computer,
                .level = play.host().settings.get(level_setting),
                .source = std::move(source)});
}

void choose_players(Play& play, Players players) {
    base::Settings& settings = play.host().settings;
    settings.set(players_setting, static_cast<int>(players));
    if (!play.saved_game().is_playing() && play.game().main_outcome().over())
        return play.remark(tr("This game is over, so your choice applies to the next one."));
    play.change_terms([&](SavedGame& saved) {
        saved.computer = computer_of(players);
        if (std::exchange(saved.phase, Phase::playing) == Phase::playing) return;
        saved.level = settings.get(level_setting);
        saved.clocks = chosen_clocks(settings);
        saved.played = saved.game.main_line().length();
        saved.go_to(saved.present_node());
    });
}

void choose_level(Play& play, int level) {
    play.host().settings.set(level_setting, level);
    if (play.saved_game().is_playing()) play.change_terms([level](SavedGame& saved) { saved.level = level; });
}

void switch_clocks(Play& play) {
    base::Settings& settings = play.host().settings;
    settings.set(clocks_setting, !has_clocks_in_force(play));
    if (play.saved_game().is_playing())
        play.change_terms([&](SavedGame& saved) { saved.clocks = chosen_clocks(settings); });
}

Players players_in_force(const Play& play) {
    if (play.saved_game().is_playing()) return players_of(play.saved_game());
    return static_cast<Players>(play.host().settings.get(players_setting));
}

int level_in_force(const Play& play) {
    return play.saved_game().is_playing() ? play.saved_game().level : play.host().settings.get(level_setting);
}

bool has_clocks_in_force(const Play& play) {
    if (play.saved_game().is_playing()) return play.saved_game().clocks.has_value();
    return play.host().settings.get(clocks_setting);
}

}  // namespace chess
