#include "klondike/ui/session.h"

#include <utility>

#include "base/paths.h"
#include "klondike/solver/advice.h"
#include "klondike/ui/settings.h"
#include "pm/core/program.h"

namespace klondike {

using pm::settings;

Session::Session(desk::Sounds& sounds, std::optional<int> deal)
    : sounds_(sounds),
      statistics_(pm::program().storage, base::data_folder() + "/klondike-statistics.xml"),
      slot_(
          pm::program().storage, base::state_folder(), "klondike", saved_game_version,
          [this](const base::XmlElement& root) { left_over_ = read_saved_game(root); },
          [this](const base::Receipt& receipt) { return statistics_.has(receipt); }),
      keeps_deal_(deal || left_over_),
      saved_(first_game(deal)),
      clock_(saved_.time) {
    left_over_.reset();
    play_automatic_moves();
    save();
    settings().on_change(base::Scope(pm::program().loop),
                         [this](const std::string& key) { follow_setting(key); });
}

SavedGame Session::first_game(std::optional<int> deal) {
    if (left_over_ && !deal) return *left_over_;
    if (left_over_ && left_over_->at_stake()) statistics_.add_later(slot_, *left_over_);
    const Rules rules = chosen_rules(settings());
    if (!deal)
        deal = settings().get(winnable_only_setting) ? winnable_deal(rules.stock, rng_) : random_deal(rng_);
    return {Game(*deal, rules)};
}

void Session::new_game() {
    const auto start = [this](int deal) {
        start_deal(deal);
        keeps_deal_ = false;
    };
    if (!settings().get(winnable_only_setting)) return start(random_deal(rng_));
    dealer_.start([rules = chosen_rules(settings()).stock, rng = base::Rng(rng_.next())](
                      const std::stop_token&) mutable { return winnable_deal(rules, rng); },
                  start);
}

void Session::start_deal(int deal) {
    while (!finish_.empty()) step_finish(true);
    if (saved_.at_stake()) {
        if (deal == game().deal()) return restart();
        statistics_.add_later(slot_, saved_);
    }
    begin({Game(deal, chosen_rules(settings()))});
}

void Session::restart() {
    const bool seen = saved_.restarted || !game().moves().empty();
    begin({Game(game().deal(), game().pack(), chosen_rules(settings())), 0, saved_.assisted || seen,
           saved_.counted, seen});
}

void Session::begin(SavedGame fresh) {
    dealer_.cancel();
    finish_.clear();
    saved_ = std::move(fresh);
    keeps_deal_ = true;
    clock_ = base::Stopwatch();
    paused_ = false;
    ++deals_;
    sounds_.play("deal");
    changed();
}

void Session::follow_setting(const std::string& key) {
    if ((key == autoflip_setting.key || key == auto_finish_setting.key) && takes_moves()) {
        play_automatic_moves();
        changed();
    }
    // Later, because a page's Default changes several at once.
    for (const char* rule : {draw_setting.key, passes_setting.key, scoring_setting.key, clock_setting.key}) {
        if (key == rule) rules_timer_.start(0);
    }
}

void Session::follow_rules() {
    const Rules rules = chosen_rules(settings());
    if (rules == game().rules()) return;
    if (!game().moves().empty()) return on_rules_deferred();
    if (rules.stock != game().rules().stock && settings().get(winnable_only_setting) && !keeps_deal_) {
        return new_game();
    }
    saved_.game = Game(game().deal(), game().pack(), rules);
    changed();
}

bool Session::play(const Move& move) {
    if (!takes_moves()) return false;
    if (!saved_.game.play({move, time()})) {
        refuse();
        return false;
    }
    clock_.start(base::steady_ms());
    if (!position().won()) play_sound_of(move);
    play_automatic_moves();
    changed();
    return true;
}

void Session::play_sound_of(const Move& move) {
    sounds_.play(move.kind == Move::Kind::carry ? "drop" : "flip");
}

// They wait while they would wipe out what can be redone.
void Session::play_automatic_moves() {
    if (!takes_moves() || game().can_redo()) return;
    while (const auto flip = settings().get(autoflip_setting) ? position().next_flip() : std::nullopt) {
        saved_.game.play({*flip, time(), true});
        play_sound_of(*flip);
    }
    if (settings().get(auto_finish_setting) && finish_is_free(game())) start_finish(true);
}

void Session::undo() {
    finish_.clear();
    saved_.game.undo();
    clock_.start(base::steady_ms());
    changed();
}

void Session::redo() {
    saved_.game.redo();
    clock_.start(base::steady_ms());
    play_automatic_moves();
    changed();
}

void Session::go_back_to(int played) {
    finish_.clear();
    saved_.game.go_to(played);
    changed();
}

void Session::start_finish(bool automatic) {
    const std::vector<Move> moves = finishing_moves(position());
    finish_.assign(moves.begin(), moves.end());
    clock_.stop(base::steady_ms());
    if (automatic) {
        finish_timer_.start(150);
    } else {
        step_finish(false);
    }
}

void Session::step_finish(bool automatic) {
    if (finish_.empty()) return;
    const bool shown = settings().get(animation_setting);
    do {
        saved_.game.play({finish_.front(), time(), std::exchange(automatic, true)});
        if (shown && finish_.size() > 1) play_sound_of(finish_.front());
        finish_.pop_front();
    } while (!shown && !finish_.empty());
    finish_timer_.start(60);
    changed();
}

void Session::set_paused(bool paused) {
    if (std::exchange(paused_, paused) == paused) return;
    if (paused) {
        ran_before_pause_ = clock_.running();
        clock_.stop(base::steady_ms());
    } else if (ran_before_pause_) {
        clock_.start(base::steady_ms());
    }
    play_automatic_moves();
    changed();
}

void Session::mark_assisted() {
    if (!std::exchange(saved_.assisted, true)) save();
}

void Session::changed() {
    const bool won = position().won();
    if (won) {
        paused_ = false;
        clock_.stop(base::steady_ms());
        saved_.time = time();
        if (!std::exchange(saved_.counted, true)) statistics_.add_later(slot_, saved_);
        sounds_.play("win");
    }
    save();
    on_change();
    if (won) on_win();
}

void Session::save() {
    if (position().won()) return slot_.clear();
    saved_.time = time();
    slot_.save([saved = saved_](tinyxml2::XMLPrinter& xml) { write_saved_game(xml, saved); });
}

}  // namespace klondike
