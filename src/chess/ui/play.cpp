#include "chess/ui/play.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/paths.h"
#include "base/rng.h"
#include "chess/records/saved_game.h"
#include "chess/rules/notation.h"
#include "pm/core/program.h"

namespace chess {
namespace {

constexpr Milliseconds frame_time = 14;
constexpr Milliseconds longest_tick = 1000;
constexpr Milliseconds hint_time = 500;
constexpr Milliseconds clock_saving_interval = 2000;

std::optional<Side> computer_of(Players players) {
    if (players == Players::two) return std::nullopt;
    return players == Players::player_is_white ? black : white;
}

Players chosen_players() {
    return static_cast<Players>(pm::settings().get(players_setting));
}

std::optional<Clocks> chosen_clocks() {
    if (!pm::settings().get(clocks_setting)) return std::nullopt;
    const Milliseconds time = pm::settings().get(minutes_setting) * 60'000;
    return Clocks(time, time, pm::settings().get(increment_setting) * 1000);
}

// "" for our own engine.
std::string chosen_program() {
    const auto choice = static_cast<EngineChoice>(pm::settings().get(engine_setting));
    if (choice != EngineChoice::stockfish)
        return choice == EngineChoice::own ? "" : pm::settings().get(engine_program_setting);
    // If it has been removed, starting it fails and the player is told.
    const std::string found = find_stockfish();
    return found.empty() ? "stockfish" : found;
}

Session fresh_session(const Position& position, std::optional<Side> computer) {
    Session session{Game(position), computer, chosen_clocks(), std::nullopt, false};
    std::string date = base::local_date(base::unix_time());
    std::replace(date.begin(), date.end(), '-', '.');
    session.game.tags = {{"Event", "Casual game"}, {"Date", date}};
    return session;
}

// A longer way takes longer, but not in proportion.
Milliseconds glide_length(Move move) {
    const int slowness = speed_setting.most - pm::settings().get(speed_setting);
    const double way =
        std::hypot(file_of(move.to()) - file_of(move.from()), rank_of(move.to()) - rank_of(move.from()));
    return static_cast<Milliseconds>((16 + 5 * slowness) * slowness * std::sqrt(way));
}

const char* sound_of(const Game& game) {
    if (game.at_end() && game.outcome().over()) return "end";
    if (game.position().in_check()) return "check";
    return game.position_after(game.shown() - 1).captured_by(game.last_move()) != no_kind ? "capture"
                                                                                          : "move";
}

}  // namespace

Play::Play(desk::Sounds& sounds)
    : sounds_(sounds),
      session_(fresh_session(Position(), computer_of(chosen_players()))),
      slot_(pm::program().storage, base::state_folder(), "chess", saved_game_version,
            [this](const base::XmlElement& root) { session_ = read_session(root); }),
      outcome_(session_.game.outcome()),
      players_turn_(session_.is_players_turn()) {
    pm::settings().on_change(base::Scope(pm::program().loop),
                             [this](const std::string& key) { follow_setting(key); });
}

void Play::follow_setting(const std::string& key) {
    if (key == players_setting.key && players() != chosen_players()) {
        choose_players(chosen_players());
    } else if (key == level_setting.key || key == engine_setting.key || key == engine_program_setting.key) {
        change([] {});
    } else if (key == clocks_setting.key || key == minutes_setting.key || key == increment_setting.key) {
        // Clocks that are running keep their times.
        if (game().length() == 0 || key == clocks_setting.key)
            change([this] { session_.clocks = chosen_clocks(); });
    }
}

std::string Play::player_name(Side side) const {
    if (session_.computer == side) {
        const std::string program = chosen_program();
        return fmt::format("{} ({})", program.empty() ? "Computer" : base::file_name(program),
                           level_of(pm::settings().get(level_setting)).name);
    }
    const std::string name = game().tag(name_of(side));
    return !name.empty() && name != "?" ? name : session_.computer ? "Player" : name_of(side);
}

Game Play::named_game() const {
    Game named = game();
    for (const Side side : {white, black}) {
        const std::string name = named.tag(name_of(side));
        if (session_.computer && (name.empty() || name == "?"))
            named.set_tag(name_of(side), player_name(side));
    }
    return named;
}

std::string Play::status() const {
    if (!remark_.empty()) return remark_;
    if (is_over()) return describe(outcome_);
    const Position& position = game().position();
    std::string text = game().shown() == 0 ? "" : game().last_move_text() + "    ";
    if (position.in_check()) text += "Check! ";
    if (players_turn_) return text + name_of(position.turn()) + " to move.";
    const bool answers = computer_.is_thinking() || repeats_answer_ || (game().at_end() && !engine_failed_);
    return text + (answers ? "The computer is thinking..." : "The computer waits. Move now makes it play.");
}

void Play::remark(std::string text) {
    remark_ = std::move(text);
    remark_is_notice_ = false;
}

void Play::refuse(std::string reason) {
    remark_ = std::move(reason);
    remark_is_notice_ = true;
    sounds_.play("illegal");
}

std::string Play::why_not_players_turn() const {
    if (players_turn_) return "";
    if (is_over()) return describe(outcome_) + " Take back a move, or start a new game.";
    return computer_.is_thinking() ? "It is the computer's move."
                                   : "It is the computer's move. Choose Move now.";
}

void Play::start(Session session) {
    change([&] { session_ = std::move(session); }, false);
    if (session_.computer) pm::settings().set(flipped_setting, session_.computer == white);
}

void Play::new_game() {
    start(fresh_session(Position(), computer_of(chosen_players())));
}

void Play::start_from(const Position& position) {
    const bool two = chosen_players() == Players::two;
    start(fresh_session(position, two ? std::nullopt : std::optional(other(position.turn()))));
}

void Play::open(Game game, std::optional<GameSource> source) {
    start({std::move(game), std::nullopt, std::nullopt, std::move(source), false});
}

void Play::saved_to(const GameSource& source) {
    session_.source = source;
    session_.unsaved = false;
    ++version_;
    save();
}

Players Play::players() const {
    if (!session_.computer) return Players::two;
    return session_.computer == black ? Players::player_is_white : Players::player_is_black;
}

void Play::choose_players(Players players) {
    change([&] { session_.computer = computer_of(players); });
    if (chosen_players() != players) pm::settings().set(players_setting, static_cast<int>(players));
    if (session_.computer) pm::settings().set(flipped_setting, session_.computer == white);
}

void Play::move(Move move, bool dragged) {
    keep_time();
    if (session_.is_over()) return;  // The flag has just fallen.
    change(
        [&] {
            session_.play(move);
            arrival_sound_ = sound_of(game());
            repeats_answer_ = !game().at_end() && !session_.is_players_turn();
        },
        !dragged);
}

void Play::show(int plies) {
    if (std::clamp(plies, 0, game().length()) != game().shown()) change([&] { session_.game.show(plies); });
}

void Play::take_back() {
    change([this] { session_.take_back(); });
}

void Play::redo() {
    change([this] { session_.redo(); });
}

void Play::end(Outcome outcome) {
    if (has_result()) return;
    change(
        [&] {
            session_.end(outcome);
            arrival_sound_ = "end";
        },
        false);
}

void Play::ask_for_hint() {
    remark("Looking for a good move...");
    adviser_.ask("", {game(), top_level, hint_time, base::fresh_seed()},
                 [this](const Thinker::Answer& answer) {
                     hint_ = answer.move;
                     const Position& position = game().position();
                     remark(fmt::format("Hint: {}, the {} from {} to {}.", algebraic(position, hint_),
                                        name_of(position.kind_at(hint_.from())), square_name(hint_.from()),
                                        square_name(hint_.to())));
                 });
}

void Play::move_now() {
    if (glide_) arrive();
    if (players_turn_ || glide_ || session_.is_over()) return;  // It has just repeated its answer.
    if (computer_.is_thinking()) return computer_.hurry();
    remark_.clear();
    engine_failed_ = false;
    ask_computer();
    keep_time();
}

void Play::pause_clocks(bool paused) {
    paused_ = paused;
    keep_time();
}

void Play::save() {
    saved_at_ = base::steady_ms();
    slot_.save([session = session_, now = saved_at_](tinyxml2::XMLPrinter& xml) {
        write_session(xml, session, now);
    });
}

void Play::change(const std::function<void()>& edit, bool animated) {
    if (const char* sound = std::exchange(arrival_sound_, nullptr)) sounds_.play(sound);
    computer_.cancel();
    adviser_.cancel();
    repeats_answer_ = false;
    const int shown_before = game().shown();
    edit();

    ++version_;
    outcome_ = game().outcome();
    players_turn_ = session_.is_players_turn();
    remark_.clear();
    hint_ = {};
    engine_failed_ = false;
    glide_.reset();
    if (animated && game().shown() == shown_before + 1) {
        glide_ = {game().position_after(shown_before), game().last_move(), base::steady_ms(),
                  glide_length(game().last_move())};
    }
    save();
    advance_glide();
}

void Play::advance_glide() {
    if (!glide_ || base::steady_ms() >= glide_->start + glide_->length) return arrive();
    frame_.start(frame_time);
    keep_time();
}

void Play::arrive() {
    glide_.reset();
    frame_.stop();
    if (const char* sound = std::exchange(arrival_sound_, nullptr)) sounds_.play(sound);
    go_on();
}

void Play::go_on() {
    if (repeats_answer_) return move(game().plies()[game().shown()].move);
    if (session_.is_computers_turn() && !computer_.is_thinking()) ask_computer();
    keep_time();
}

void Play::keep_time() {
    if (!session_.clocks) return;
    const Milliseconds now = base::steady_ms();
    const bool was_over = has_result();
    // Nobody could move while the program was stopped, as by Ctrl+Z in its terminal.
    if (now - ticked_at_ > longest_tick) session_.keep_time(ticked_at_, true);
    ticked_at_ = now;
    session_.keep_time(now, paused_ || engine_failed_ || glide_);
    if (!was_over && game().outcome().over()) return change([this] { arrival_sound_ = "end"; }, false);
    if (!session_.clocks->running()) return;
    tick_.start(100);
    if (now - saved_at_ >= clock_saving_interval) save();
}

void Play::ask_computer() {
    const int level = pm::settings().get(level_setting);
    Question question{game(), level, level_of(level).time, base::fresh_seed()};
    if (const auto& clocks = session_.clocks) {
        const TimeLeft left{clocks->left(game().position().turn(), base::steady_ms()), clocks->increment()};
        question.time = std::clamp<Milliseconds>(left.share(), 1, question.time);
    }
    computer_.ask(chosen_program(), std::move(question), [this](const Thinker::Answer& answer) {
        if (answer.move) return move(answer.move);
        engine_failed_ = true;
        keep_time();
        on_engine_failure(answer.failure);
    });
}

}  // namespace chess
