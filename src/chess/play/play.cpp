#include "chess/play/play.h"

#include <algorithm>

#include "base/words.h"
#include "chess/play/new_games.h"
#include "chess/play/speech.h"
#include "chess/records/archive.h"
#include "desk/announce.h"

namespace chess {
namespace {

constexpr const char* too_deep = tr_later("Variations cannot be nested any deeper in this game.");

desk::RecordFormat record_format(const std::string& data_folder) {
    return {"chess", saved_game_version, read_saved_game,
            [path = archive_path(data_folder)](const desk::Record& record, desk::GameRecords&) {
                add_to_archive(path, record);
            }};
}

}  // namespace

Play::Play(const desk::Host& host)
    : desk::Play(host, record_format(host.data_folder)), saved_(fresh_game(host)) {
    resume_last_game();
    settings().on_change(host.scope, [this](const std::string& key) {
        if (key == engine_setting.key || key == engine_program_setting.key) change_terms([](SavedGame&) {});
    });
}

PlayState Play::state() const {
    if (judge_) return PlayState::trying_again;
    if (!saved_.is_playing())
        return saved_.phase == Phase::finished ? PlayState::finished : PlayState::studying;
    if (paused()) return PlayState::paused;
    return saved_.is_looking_back() ? PlayState::looking_back : PlayState::playing;
}

// A study that has been saved needs its record no longer, just like a game that the archive has taken.
Play::Stage Play::stage() const {
    if (saved_.phase == Phase::finished) return Stage::over;
    if (saved_.work == Work::none) return Stage::untouched;
    if (saved_.work == Work::set_up) return Stage::set_up;
    return saved_.work == Work::saved && !saved_.is_playing() ? Stage::over : Stage::under_way;
}

base::StoredFile::Writer Play::saved_form() const {
    return [saved = saved_, time = now()](tinyxml2::XMLPrinter& xml) { write_saved_game(xml, saved, time); };
}

void Play::resume(const base::XmlElement& root) {
    saved_ = read_saved_game(root);
    if (saved_.level == 0) saved_.level = settings().get(level_setting);
}

void Play::start(SavedGame saved) {
    put_away();
    saved_ = std::move(saved);
    follow_resume();
}

void Play::new_game() {
    start(fresh_game(host()));
}

void Play::follow_resume() {
    ++game_number_;
    opponent_.reset();
    face_player();
    desk::announce(situation_words(saved_));
    act([] {}, Motion::none);
}

void Play::face_player() {
    if (saved_.computer) settings().set(flipped_setting, saved_.computer == white);
}

void Play::follow_pause() {
    if (paused() && !opponent_.is_stopped()) opponent_.reset();
    remark_ = {};
    if (saved_.is_playing())
        desk::announce(paused() ? tr("Paused. Press Enter to continue.") : tr("The game continues."));
    go_on();
}

void Play::remark(std::string text, Remark::Tone tone) {
    if (tone != Remark::Tone::echo) desk::announce(text);
    remark_ = {std::move(text), tone};
}

void Play::refuse(std::string reason) {
    remark(std::move(reason), Remark::Tone::notice);
    host().play_sound("illegal");
}

void Play::change_terms(const std::function<void(SavedGame&)>& change_saved) {
    const auto computer_before = saved_.computer;
    opponent_.reset();
    change([&] { change_saved(saved_); }, Motion::none);
    if (saved_.computer != computer_before) face_player();
}

void Play::saved_to(const GameSource& source, const Game& written) {
    saved_.source = source;
    saved_.work = pgn_text(written) == pgn_text(named_game()) ? Work::saved : Work::unsaved;
    save();
    on_change();
}

bool Play::has_room_for(Move move) {
    const bool branches =
        game().shows_side_line() ||
        (!game().at_end() && game().node(game().successor(game().shown_node())).move != move);
    const bool adds_depth = saved_.is_playing() || game().find(game().shown_node(), move) == 0;
    if (!branches || !adds_depth || !game().is_full()) return true;
    refuse(tr(too_deep));
    return false;
}

void Play::move(Move move, Motion motion) {
    const int version_before = version_;
    keep_time();
    if (version_ != version_before) return;  // Time has just run out.
    if (const auto judge = judge_) return judge(move);
    if (!has_room_for(move)) return;
    const auto play = [&] {
        saved_.play(move);
        make_heard();
    };
    act(play, motion);
}

// A player who is looking back stays there, unless the move ends the game.
void Play::make_computers_move(Move move) {
    keep_time();
    if (!saved_.is_playing()) return;  // Time has just run out.
    const auto play = [&] {
        const auto viewed = saved_.is_looking_back() ? std::optional(game().shown_node()) : std::nullopt;
        saved_.go_to(saved_.present_node());
        const int revision_before = game().revision();
        saved_.play(move);
        make_heard();
        if (saved_.work == Work::saved && game().revision() != revision_before) saved_.work = Work::unsaved;
        if (viewed && !saved_.has_just_ended()) saved_.game.go_to(*viewed);
    };
    change(play, Motion::glide);
}

void Play::make_heard() {
    sound_.prepare(game());
    if (!record_has_focus) desk::announce(ply_words(game(), game().shown()));
}

void Play::make_ending_heard() {
    sound_.prepare(game());
    desk::announce(describe(game().outcome()));
}

void Play::demonstrate(Move move) {
    if (has_room_for(move)) look([&] { saved_.game.play(move); });
}

void Play::start_trial(std::function<void(Move)> judge) {
    judge_ = std::move(judge);
    on_change();
}

void Play::move_now() {
    const bool was_waiting = opponent_.is_stopped();
    if (was_waiting) opponent_.reset();
    act([this] { saved_.go_to(saved_.present_node()); }, Motion::none);
    if (!was_waiting) opponent_.hurry();
}

void Play::end(Outcome outcome) {
    const auto declare = [&] {
        saved_.game.end(outcome);
        saved_.played = game().length();
        make_ending_heard();
    };
    if (saved_.is_playing()) act(declare, Motion::none);
}

void Play::edit(const std::function<void(Game&)>& change_game) {
    change([&] { note_work([&] { change_game(saved_.game); }); }, Motion::none);
}

void Play::promote() {
    if (game().is_full()) return refuse(tr(too_deep));
    act([this] { saved_.promote(); }, Motion::none);
    remark(tr("This is now the main line. The old one is kept as a variation."));
}

bool Play::can_step(int plies) const {
    if (plies < 0) return game().shown() > 0;
    return !game().at_end() || (plies == Game::max_plies && saved_.is_looking_back());
}

void Play::step(int plies) {
    if (plies == Game::max_plies && saved_.is_looking_back()) return go_to(saved_.present_node());
    go_to(game().node_after(std::clamp(game().shown() + plies, 0, game().length())));
}

void Play::go_to(int node) {
    if (node != game().shown_node() || judge_) look([&] { saved_.go_to(node); });
}

void Play::take_back() {
    if (can_bring_back()) return bring_back();
    if (!saved_.can_take_back()) return;
    desk::announce(tr("Undone."));
    look([this] { saved_.take_back(); });
}

void Play::redo() {
    look([this] { saved_.redo(); });
}

// Whatever the player adds to the game is work to be kept.
void Play::note_work(const std::function<void()>& action) {
    const int revision_before = game().revision();
    action();
    if (game().revision() == revision_before) return;
    saved_.work = Work::unsaved;
    if (saved_.phase == Phase::finished) saved_.phase = Phase::studying;
}

// A change that the player makes on the board. It ends a pause.
void Play::act(const std::function<void()>& action, Motion motion) {
    change([&] { note_work(action); }, motion);
    set_paused(false);
}

// An act that shows another position. It is announced before the computer can answer.
void Play::look(const std::function<void()>& action) {
    act([&] {
        action();
        if (!record_has_focus) desk::announce(record_words(game(), game().shown()));
    });
}

void Play::change(const std::function<void()>& action, Motion motion) {
    sound_.play(host());
    animation_.stop();
    judge_ = nullptr;
    const int shown_before = game().shown_node();
    const int present_before = saved_.present_node();
    action();
    if (saved_.has_just_ended()) finish();

    ++version_;
    remark_ = {};
    if (saved_.present_node() != present_before || !saved_.is_computers_turn()) opponent_.reset();
    if (motion == Motion::glide && game().shown() > 0 &&
        game().node_after(game().shown() - 1) == shown_before)
        animation_.start(game().last_move(), speed_setting.most - settings().get(speed_setting));
    save();
    if (!animation_.running()) return go_on();
    keep_time();
}

void Play::finish() {
    saved_.game.tags = named_game().tags;
    if (saved_.computer) saved_.game.set_tag(type_tags[*saved_.computer], "program");
    if (saved_.work == Work::saved) saved_.work = Work::unsaved;
    // A position that was set up as a mate is no game for the archive.
    saved_.phase = saved_.played > 0 ? Phase::finished : Phase::studying;
}

// Once the last move has arrived.
void Play::go_on() {
    animation_.stop();
    sound_.play(host());
    keep_time();
    if (saved_.is_computers_turn() && !paused()) {
        // After Undo, the same move gets the same answer.
        const int answer = game().successor(saved_.present_node());
        if (answer != 0) return make_computers_move(game().node(answer).move);
        opponent_.think(saved_);
    }
    on_change();
}

void Play::keep_time() {
    const bool move_is_arriving = sound_.is_waiting();
    const bool is_due =
        timekeeper_.keep(saved_, now(), paused() || !opponent_.is_ready() || move_is_arriving);
    if (saved_.has_just_ended()) return change([this] { make_ending_heard(); }, Motion::none);
    if (is_due) save();
}

}  // namespace chess
