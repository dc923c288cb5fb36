#include "klondike/play/play.h"

#include <utility>

#include "klondike/play/settings.h"
#include "klondike/rules/choices.h"
#include "klondike/solver/advice.h"

namespace klondike {
namespace {

StatisticsFile statistics_of(const desk::Host& host) {
    return {host.storage, host.data_folder + "/klondike-statistics.xml"};
}

}  // namespace

Play::Play(const desk::Host& host, std::optional<int> deal)
    : desk::Play(host, record_format(statistics_of(host))) {
    if (!resume_last_game() || deal) {
        put_away();
        const Rules rules = chosen_rules(settings());
        const bool chosen = deal.has_value();
        if (!deal)
            deal =
                settings().get(winnable_only_setting) ? winnable_deal(rules.stock, rng_) : random_deal(rng_);
        lay_on_table({Game(*deal, rules)});
        keeps_deal_ = chosen;
    }
    play_automatic_moves();
    changed();
    settings().on_change(this->host().scope, [this](const std::string& key) { follow_setting(key); });
}

void Play::resume(const base::XmlElement& root) {
    lay_on_table(read_saved_game(root));
}

void Play::follow_resume() {
    set_paused(false);
    play_automatic_moves();
    if (saved_.counted && position().won()) return on_change();  // It is not won a second time.
    changed();
}

StatisticsFile Play::statistics() const {
    return statistics_of(host());
}

Play::Stage Play::stage() const {
    if (position().won()) return Stage::over;
    return game().is_begun() ? Stage::under_way : Stage::untouched;
}

base::StoredFile::Writer Play::saved_form() const {
    SavedGame saved = saved_;
    saved.time = time();
    return [saved](tinyxml2::XMLPrinter& xml) { write_saved_game(xml, saved); };
}

void Play::new_game() {
    const auto start = [this](int deal) {
        start_deal(deal);
        keeps_deal_ = false;
    };
    if (!settings().get(winnable_only_setting)) return start(random_deal(rng_));
    dealer_.start([rules = chosen_rules(settings()).stock, rng = base::Rng(rng_.next())](
                      const std::stop_token&) mutable { return winnable_deal(rules, rng); },
                  start);
}

void Play::start_deal(int deal) {
    complete_finish();
    if (saved_.at_stake() && deal == game().deal()) return restart();
    begin({Game(deal, chosen_rules(settings()))});
}

void Play::restart() {
    complete_finish();
    begin({Game(game().deal(), game().pack(), chosen_rules(settings())), 0,
           saved_.assisted || game().is_begun(), saved_.counted});
}

void Play::lay_on_table(SavedGame next) {
    dealer_.cancel();
    finish_.clear();
    saved_ = std::move(next);
    keeps_deal_ = true;
    clock_ = base::Stopwatch(saved_.time);
    ran_before_pause_ = false;
}

void Play::begin(SavedGame fresh) {
    put_away();
    lay_on_table(std::move(fresh));
    set_paused(false);
    ++deals_;
    host().play_sound("deal");
    play_automatic_moves();
    changed();
}

void Play::follow_setting(const std::string& key) {
    if ((key == autoflip_setting.key || key == auto_home_setting.key || key == auto_finish_setting.key) &&
        takes_moves()) {
        play_automatic_moves();
        changed();
    }
    if (key == winnable_only_setting.key && wants_winnable_deal()) new_game();
    if (key == draw_setting.key) follow_rules();
    // Later, because the page's Default changes several at once.
    if (key == passes_setting.key || key == scoring_setting.key || key == clock_setting.key)
        rules_timer_.start(0);
}

bool Play::wants_winnable_deal() const {
    return settings().get(winnable_only_setting) && !keeps_deal_ && !game().is_begun();
}

void Play::follow_rules() {
    const Rules rules = chosen_rules(settings());
    if (rules == game().rules()) return;
    if (game().is_begun()) return on_rules_deferred();
    if (rules.stock != game().rules().stock && wants_winnable_deal()) return new_game();
    saved_.game = Game(game().deal(), game().pack(), rules);
    play_automatic_moves();
    changed();
}

bool Play::play(const Move& move) {
    if (!takes_moves()) return false;
    if (!saved_.game.play({move, time()})) {
        refuse();
        return false;
    }
    clock_.start(now());
    if (!position().won()) play_sound_of(move);
    play_automatic_moves();
    changed();
    return true;
}

void Play::play_sound_of(const Move& move) {
    host().play_sound(move.kind == Move::Kind::carry ? "drop" : "flip");
}

// A card that the player has taken back from a foundation stays in its column.
std::optional<Move> Play::automatic_move_home() const {
    if (!settings().get(auto_home_setting)) return std::nullopt;
    for (const Move& move : safe_moves_home(position())) {
        if (!game().has_been_home(move.card)) return move;
    }
    return std::nullopt;
}

// No automatic move is made after Undo, because it would erase the moves that Redo can make again.
void Play::play_automatic_moves() {
    while (takes_moves() && !game().can_redo()) {
        const auto flip = settings().get(autoflip_setting) ? position().next_flip() : std::nullopt;
        if (!flip && settings().get(auto_finish_setting) && finish_is_free(game()))
            return start_finish(Mover::program);
        const auto move = flip ? flip : automatic_move_home();
        if (!move) return;
        saved_.game.play({*move, time(), true});
        play_sound_of(*move);
    }
}

void Play::undo() {
    if (can_bring_back()) {
        bring_back();
    } else {
        finish_.clear();
        saved_.game.undo();
    }
    if (position().won()) return;
    clock_.start(now());
    changed();
}

void Play::redo() {
    saved_.game.redo();
    clock_.start(now());
    play_automatic_moves();
    changed();
}

void Play::go_back_to(int played) {
    finish_.clear();
    saved_.game.go_to(played);
    changed();
}

void Play::start_finish(Mover mover) {
    const std::vector<Move> moves = finishing_moves(position());
    finish_.assign(moves.begin(), moves.end());
    clock_.stop(now());
    if (mover == Mover::program) {
        finish_timer_.start(150);
    } else {
        step_finish(Mover::player);
    }
}

void Play::step_finish(Mover mover) {
    if (finish_.empty()) return;
    const bool shown = settings().get(animation_setting);
    do {
        saved_.game.play({finish_.front(), time(), std::exchange(mover, Mover::program) == Mover::program});
        if (shown && finish_.size() > 1) play_sound_of(finish_.front());
        finish_.pop_front();
    } while (!shown && !finish_.empty());
    finish_timer_.start(60);
    changed();
}

// A game whose last cards are on their way to the foundations counts as won, even if a new game is started.
void Play::complete_finish() {
    while (!finish_.empty()) step_finish(Mover::program);
}

void Play::follow_pause() {
    if (position().won()) return;
    if (paused()) {
        ran_before_pause_ = clock_.running();
        clock_.stop(now());
    } else if (ran_before_pause_) {
        clock_.start(now());
    }
    play_automatic_moves();
    changed();
}

void Play::mark_assisted() {
    if (!std::exchange(saved_.assisted, true)) save();
}

void Play::changed() {
    const bool won = position().won();
    if (won) {
        clock_.stop(now());
        host().play_sound("win");
    }
    save();
    saved_.counted = saved_.counted || won;
    on_change();
    if (won) on_win();
}

}  // namespace klondike
