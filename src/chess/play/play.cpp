#include "chess/play/play.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "chess/records/archive.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

constexpr Milliseconds hint_time = 500;
constexpr const char* too_deep = "The side lines of this game are nested as deep as they can be.";

std::optional<Side> computer_of(Players players) {
    if (players == Players::two) return std::nullopt;
    return players == Players::player_is_white ? black : white;
}

}  // namespace

Play::Play(const desk::Host& host)
    : desk::Play(host, "chess", saved_game_version), saved_(fresh_game(Position(), chosen_players())) {
    resume_saved_game();
    take_stock();
    settings().on_change(host.scope, [this](const std::string& key) { follow_setting(key); });
}

void Play::begin() {
    // A kill may have come between the game's end and its writing.
    if (has_result() && !saved_.studied) {
        save();
        archive(false);
    }
    go_on();
}

void Play::keep_set_up_position() {
    if (saved_.is_set_up() && !has_result()) note_work();
}

void Play::resume(const base::XmlElement& root) {
    saved_ = read_saved_game(root);
    left_game_.reset();
    ++version_;
}

// As note_move(), but the game that was set aside stays among the unfinished ones. Only a move in a new game
// should cost it.
void Play::note_work() {
    if (can_bring_back()) {
        slot().leave();
        kept_for_ = game_number_;
    }
    note_move();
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
    if (std::string name = game().known_tag(name_of(side)); !name.empty()) return name;
    if (saved_.computer != side) return saved_.computer ? "Player" : name_of(side);
    const std::string program = chosen_program(settings());
    return fmt::format("{} ({})", program.empty() ? "Computer" : base::file_name(program),
                       level_of(settings().get(level_setting)).name);
}

Game Play::named_game() const {
    Game named = game();
    if (!saved_.computer) return named;
    for (const Side side : {white, black}) named.set_tag(name_of(side), player_name(side));
    return named;
}

bool Play::computer_will_move() const {
    return computer_.is_thinking() || repeats_answer_ ||
           (game().at_end() && !is_players_turn() && !engine_failed_);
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
    change([] {}, false);
    if (saved_.computer) settings().set(flipped_setting, saved_.computer == white);
}

std::string Play::summary() const {
    const std::string file = saved_.source ? ", in " + base::file_name(saved_.source->path) : "";
    return fmt::format("{} - {}, {}{}", player_name(white), player_name(black),
                       base::counted((game().main_line().length() + 1) / 2, "move"), file);
}

void Play::start_from(const Position& position) {
    const Players mover = position.turn() == white ? Players::player_is_white : Players::player_is_black;
    start_fresh(position, chosen_players() == Players::two ? Players::two : mover);
}

void Play::open(Game game, std::optional<GameSource> source) {
    start({std::move(game), std::nullopt, std::nullopt, std::move(source), false, true});
}

void Play::saved_to(const GameSource& source, const Game& written) {
    saved_.source = source;
    saved_.unsaved = pgn_text(written) != pgn_text(named_game());
    ++version_;
    save();
}

Players Play::players() const {
    if (!saved_.computer) return Players::two;
    return saved_.computer == black ? Players::player_is_white : Players::player_is_black;
}

void Play::choose_players(Players players) {
    change([&] {
        saved_.computer = computer_of(players);
        saved_.answers = true;
    });
    if (chosen_players() != players) settings().set(players_setting, static_cast<int>(players));
    if (saved_.computer) settings().set(flipped_setting, saved_.computer == white);
}

void Play::move(Move move, bool dragged) {
    keep_time();
    if (is_over()) return;  // The flag has just fallen.
    if (const auto judge = judge_) return judge(move);
    // Making a move that the game has already is only looking through it.
    if (game().find(game().shown_node(), move) == 0 || saved_.taken_back) {
        if (!game().at_end() && game().is_full()) return refuse(too_deep);
        saved_.studied ? note_work() : note_move();
        left_game_.reset();
    }
    make_move(move, !dragged);
}

void Play::make_move(Move move, bool animated) {
    const auto play = [&] {
        saved_.play(move);
        sound_.prepare(game());
        repeats_answer_ = !game().at_end() && saved_.computer == game().position().turn();
    };
    change(play, animated);
}

void Play::demonstrate(Move move) {
    change([&] {
        saved_.play(move);
        saved_.answers = false;
    });
}

void Play::go_to(int node) {
    if (node != game().shown_node() || is_trial()) change([&] { saved_.go_to(node); });
}

int Play::neighbour(int step) const {
    if (game().shown() == 0) return 0;
    std::vector<int> rivals = game().node(game().node_after(game().shown() - 1)).next;
    std::erase_if(rivals, [this](int node) { return game().node(node).is_words; });
    const auto place = std::ranges::find(rivals, game().shown_node()) - rivals.begin() + step;
    return place >= 0 && place < std::ssize(rivals) ? rivals[place] : 0;
}

void Play::edit(const std::function<void(Game&)>& change_game) {
    note_work();
    left_game_.reset();
    saved_.unsaved = true;
    change([&] { change_game(saved_.game); }, false);
}

void Play::promote() {
    if (game().is_full()) return refuse(too_deep);
    edit([this](Game&) { saved_.promote(); });
    remark("This is now the main line. The old one is kept as a side line.");
}

void Play::take_back() {
    if (can_bring_back()) return bring_back();
    if (left_game_) {
        saved_ = *std::exchange(left_game_, std::nullopt);
        return follow_resume();
    }
    change([this] { saved_.take_back(); });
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
    const auto tell = [this](const Assistant::Answer& answer) {
        hint_ = answer.found.best();
        if (!hint_) return remark(answer.failure, true);
        const Position& position = game().position();
        const int mate = answer.found.mate_in().value_or(0);
        remark(fmt::format("Hint: {}, the {} from {} to {}.{}", algebraic(position, hint_),
                           name_of(position.kind_at(hint_.from())), square_name(hint_.from()),
                           square_name(hint_.to()),
                           mate < 1    ? ""
                           : mate == 1 ? " It is mate."
                                       : fmt::format(" It leads to mate in {}.", mate)));
    };
    adviser_.ask(chosen_program(settings()), {game(), top_level, hint_time, host().fresh_seed()}, tell);
}

void Play::move_now() {
    if (animation_.running()) go_on();
    // It may just have repeated its answer.
    if (saved_.computer != game().position().turn() || animation_.running() || is_over()) return;
    if (computer_.is_thinking()) return computer_.hurry();
    if (game().is_full()) return refuse(too_deep);
    remark_ = {};
    judge_ = nullptr;
    engine_failed_ = false;
    saved_.answers = true;
    take_stock();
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
    judge_ = nullptr;
    const int node_before = game().shown_node();
    const int revision_before = game().revision();
    edit();

    ++version_;
    take_stock();
    remark_ = {};
    hint_ = {};
    engine_failed_ = false;
    if (animated && game().shown() > 0 && game().node_after(game().shown() - 1) == node_before)
        animation_.start(game().last_move(), speed_setting.most - settings().get(speed_setting));
    save();
    if (game().revision() != revision_before) archive(true);
    animation_.running() ? keep_time() : go_on();
}

// The window asks for these all the time.
void Play::take_stock() {
    has_result_ = saved_.is_finished();
    is_over_ = saved_.is_over();
    is_players_turn_ = saved_.is_players_turn();
    if (saved_.studied) return;
    if (saved_.archive_id.empty())
        saved_.archive_id = fmt::format("{}-{:04x}", host().unix_ms(), host().fresh_seed() & 0xFFFF);
    // Another level or side, chosen for the next game, must not rename this one's players.
    if (has_result_) saved_.game.tags = named_game().tags;
}

// The archive follows a finished game for as long as that stays on the board. One that was played out in a
// side line goes in too.
void Play::archive(bool replaces) {
    if ((!has_result() && !is_over()) || saved_.studied || game().successor(0) == 0) return;
    host().storage.later(replaces ? "archive " + saved_.archive_id : "",
                         [path = archive_path(host().data_folder), id = saved_.archive_id, game = game(),
                          replaces] { put_in_archive(path, id, game, replaces); });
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
    if (const auto& clocks = saved_.clocks; clocks && !game().shows_side_line()) {
        const TimeLeft left{clocks->left(game().position().turn(), now()), clocks->increment()};
        question.time = std::clamp<Milliseconds>(left.share(), 1, question.time);
    }
    computer_.ask(chosen_program(settings()), std::move(question), [this](const Assistant::Answer& answer) {
        keep_time();
        if (is_over()) return;  // Its flag has just fallen.
        if (const Move move = answer.found.best()) return make_move(move, true);
        stop_engine();
        on_engine_failure(answer.failure);
    });
}

}  // namespace chess
