#include "chess/play/new_games.h"

#include <algorithm>

#include "base/text.h"
#include "base/words.h"
#include "chess/rules/moves.h"

namespace chess {

std::string todays_date(const desk::Host& host) {
    std::string date = base::local_date(host.unix_time());
    std::ranges::replace(date, '-', '.');
    return date;
}

SavedGame fresh_game(const desk::Host& host, const Position& position) {
    SavedGame fresh{.game = Game(position),
                    .computer = computer_of(static_cast<Players>(host.settings.get(players_setting))),
                    .level = host.settings.get(level_setting),
                    .clocks = chosen_clocks(host.settings)};
    fresh.game.tags = {{"Event", "Casual game"}, {"Date", todays_date(host)}};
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
    if (fresh.game.outcome().over()) return play.voice.refuse(describe(fresh.game.outcome()));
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
        return play.voice.remark(tr("This game is over, so your choice applies to the next one."));
    play.change_terms([&](SavedGame& saved) {
        saved.computer = computer_of(players);
        if (std::exchange(saved.phase, Phase::playing) == Phase::playing) return;
        if (saved.work == Work::reviewed) saved.work = Work::unsaved;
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
    settings.set(clocks_setting, !terms_in_force(play).has_clocks);
    if (play.saved_game().is_playing())
        play.change_terms([&](SavedGame& saved) { saved.clocks = chosen_clocks(settings); });
}

Terms terms_in_force(const Play& play) {
    const SavedGame& saved = play.saved_game();
    if (saved.is_playing()) return {players_of(saved), saved.level, saved.clocks.has_value()};
    const base::Settings& settings = play.host().settings;
    return {static_cast<Players>(settings.get(players_setting)), settings.get(level_setting),
            settings.get(clocks_setting)};
}

}  // namespace chess
