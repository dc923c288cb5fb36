#include "chess/play/play.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

constexpr Milliseconds hint_time = 500;
// Fewer go whenever a move or two are taken back and bettered.
constexpr int plies_worth_restoring = 5;

std::optional<Side> computer_of(Players players) {
    if (players == Players::two) return std::nullopt;
    return players == Players::player_is_white ? black : white;
}

}  // namespace

Play::Play(const desk::Host& host)
    : desk::Play(host, "chess", saved_game_version), saved_(fresh_game(Position(), chosen_players())) {
    resume_saved_game();
    settings().on_change(host.scope, [this](const std::string& key) { follow_setting(key); });
}

void Play::resume(const base::XmlElement& root) {
    saved_ = read_saved_game(root);
    left_game_.reset();
    has_result_ = game().outcome().over();
    ++version_;
}

base::StoredFile::Writer Play::saved_form() const {
    if (version_ == 0) return nullptr;  // Nothing has happened yet.
    return [saved = saved_, time = now()](tinyxml2::XMLPrinter& xml) { write_saved_game(xml, saved, time); };
}

void Play::follow_setting(const std::string& key) {
    if (key == players_setting.key && players() != chosen_players()) {
        choose_players(chosen_players());
    } else if (key == level_setting.key || key == engine_setting.key || key == engine_program_setting.key) {
        change([] {});
    } else if (key == clocks_setting.key || key == minutes_setting.key || key == increment_setting.key) {
        // Clocks that are running keep their times.
        if (game().length() == 0 || key == clocks_setting.key)
            change([this] { saved_.clocks = chosen_clocks(settings()); });
    }
}

std::string Play::player_name(Side side) const {
    if (saved_.computer == side) {
        const std::string program = chosen_program(settings());
        return fmt::format("{} ({})", program.empty() ? "Computer" : base::file_name(program),
                           level_of(settings().get(level_setting)).name);
    }
    const std::string name = game().tag(name_of(side));
    return !name.empty() && name != "?" ? name : saved_.computer ? "Player" : name_of(side);
}

Game Play::named_game() const {
    Game named = game();
    for (const Side side : {white, black}) {
        const std::string name = named.tag(name_of(side));
        if (saved_.computer && (name.empty() || name == "?")) named.set_tag(name_of(side), player_name(side));
    }
    return named;
}

bool Play::computer_will_move() const {
    return computer_.is_thinking() || repeats_answer_ || (game().at_end() && !engine_failed_);
}

void Play::refuse(std::string reason) {
    remark_ = {std::move(reason), true};
    host().play_sound("illegal");
}

SavedGame Play::fresh_game(const Position& position, Players players) const {
    SavedGame fresh{Game(position), computer_of(players), chosen_clocks(settings()), std::nullopt, false};
    std::string date = base::local_date(host().unix_time());
    std::replace(date.begin(), date.end(), '-', '.');
    fresh.game.tags = {{"Event", "Casual game"}, {"Date", date}};
    return fresh;
}

void Play::start(SavedGame saved) {
    set_aside();
    const bool would_be_missed = saved_.unsaved || game().start().setup() != Setup::standard();
    if (!can_go_back() && would_be_missed) left_game_ = saved_;
    saved_ = std::move(saved);
    follow_resume();
}

void Play::follow_resume() {
    ++game_number_;
    old_line_.reset();
    change([] {}, false);
    if (saved_.computer) settings().set(flipped_setting, saved_.computer == white);
}

std::string Play::summary() const {
    const std::string file = saved_.source ? ", in " + base::file_name(saved_.source->path) : "";
    return fmt::format("{} - {}, {}{}", player_name(white), player_name(black),
                       base::counted((game().length() + 1) / 2, "move"), file);
}

void Play::start_from(const Position& position) {
    const Players mover = position.turn() == white ? Players::player_is_white : Players::player_is_black;
    start_fresh(position, chosen_players() == Players::two ? Players::two : mover);
}

void Play::open(Game game, std::optional<GameSource> source) {
    start({std::move(game), std::nullopt, std::nullopt, std::move(source), false});
}

void Play::saved_to(const GameSource& source, const Game& written) {
    saved_.source = source;
    saved_.unsaved = written.line_text(0) != game().line_text(0) || written.outcome() != game().outcome();
    ++version_;
    save();
}

Players Play::players() const {
    if (!saved_.computer) return Players::two;
    return saved_.computer == black ? Players::player_is_white : Players::player_is_black;
}

void Play::choose_players(Players players) {
    change([&] { saved_.computer = computer_of(players); });
    if (chosen_players() != players) settings().set(players_setting, static_cast<int>(players));
    if (saved_.computer) settings().set(flipped_setting, saved_.computer == white);
}

void Play::move(Move move, bool dragged) {
    keep_time();
    if (is_over()) return;  // The flag has just fallen.
    // Making a game's next move is only looking through it.
    if (game().at_end() || game().plies()[game().shown()].move != move) {
        note_move();
        left_game_.reset();
        old_line_.reset();
        if (game().length() - game().shown() >= plies_worth_restoring) old_line_ = game();
    }
    make_move(move, !dragged);
}

void Play::make_move(Move move, bool animated) {
    const auto play = [&] {
        saved_.play(move);
        sound_.prepare(game());
        repeats_answer_ = !game().at_end() && !saved_.is_players_turn();
    };
    change(play, animated);
}

void Play::show(int plies) {
    if (std::clamp(plies, 0, game().length()) != game().shown()) change([&] { saved_.game.show(plies); });
}

void Play::take_back() {
    if (can_bring_back()) return bring_back();
    if (left_game_) {
        saved_ = *std::exchange(left_game_, std::nullopt);
        return follow_resume();
    }
    change([this] {
        saved_.take_back();
        if (!old_line_ || old_line_->shown() != game().shown()) return;
        saved_.game = *std::exchange(old_line_, std::nullopt);
        saved_.unsaved = true;
    });
}

void Play::redo() {
    change([this] { saved_.redo(); });
}

void Play::end(Outcome outcome) {
    const auto finish = [&] {
        saved_.end(outcome);
        sound_.prepare(game());
    };
    if (!has_result()) change(finish, false);
}

void Play::ask_for_hint() {
    remark("Looking for a good move...");
    adviser_.ask("", {game(), top_level, hint_time, host().fresh_seed()},
                 [this](const Assistant::Answer& answer) {
                     hint_ = answer.move;
                     const Position& position = game().position();
                     remark(fmt::format("Hint: {}, the {} from {} to {}.", algebraic(position, hint_),
                                        name_of(position.kind_at(hint_.from())), square_name(hint_.from()),
                                        square_name(hint_.to())));
                 });
}

void Play::move_now() {
    if (animation_.running()) go_on();
    if (is_players_turn() || animation_.running() || is_over()) return;  // It has just repeated its answer.
    if (computer_.is_thinking()) return computer_.hurry();
    remark_ = {};
    engine_failed_ = false;
    ask_computer();
    keep_time();
}

void Play::stop_engine() {
    computer_.cancel();
    engine_failed_ = true;
    keep_time();
}

void Play::change(const std::function<void()>& edit, bool animated) {
    sound_.play(host());
    animation_.stop();
    computer_.cancel();
    adviser_.cancel();
    repeats_answer_ = false;
    const int shown_before = game().shown();
    edit();

    ++version_;
    has_result_ = game().outcome().over();
    remark_ = {};
    hint_ = {};
    engine_failed_ = false;
    if (animated && game().shown() == shown_before + 1)
        animation_.start(game().last_move(), speed_setting.most - settings().get(speed_setting));
    save();
    animation_.running() ? keep_time() : go_on();
}

// Once the last move has arrived.
void Play::go_on() {
    animation_.stop();
    sound_.play(host());
    if (repeats_answer_) return make_move(game().plies()[game().shown()].move, true);
    if (saved_.is_computers_turn() && !computer_.is_thinking()) ask_computer();
    keep_time();
}

void Play::keep_time() {
    if (timekeeper_.keep(saved_, now(),
                         paused() || engine_failed_ || engine_is_starting() || animation_.running()))
        save();
    if (game().declared_outcome().cause == Cause::time) end(game().declared_outcome());
}

void Play::ask_computer() {
    const int level = settings().get(level_setting);
    Question question{game(), level, level_of(level).time, host().fresh_seed()};
    if (const auto& clocks = saved_.clocks) {
        const TimeLeft left{clocks->left(game().position().turn(), now()), clocks->increment()};
        question.time = std::clamp<Milliseconds>(left.share(), 1, question.time);
    }
    computer_.ask(chosen_program(settings()), std::move(question), [this](const Assistant::Answer& answer) {
        keep_time();
        if (is_over()) return;  // Its flag has just fallen.
        if (answer.move) return make_move(answer.move, true);
        stop_engine();
        on_engine_failure(answer.failure);
    });
}

}  // namespace chess
