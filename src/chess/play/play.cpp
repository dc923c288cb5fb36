#include "chess/play/play.h"

#include "base/words.h"
#include "chess/play/new_games.h"
#include "chess/play/speech.h"
#include "chess/records/archive.h"
#include "desk/announce.h"

namespace chess {
namespace {

desk::RecordFormat record_format(const std::string& data_folder) {
    return {"chess", saved_game_version,
            [](const base::XmlElement& root) { return pgn_text(read_saved_game(root).game); },
            [path = archive_path(data_folder)](const desk::Record& record, desk::GameRecords&) {
                add_to_archive(path, record);
            }};
}

// Whatever is added to the game is work to be kept. A review's notes never outrank the player's own.
void add_work(SavedGame& saved, Work work, const Play::Change& action) {
    const int revision_before = saved.game.revision();
    action(saved);
    if (saved.game.revision() == revision_before) return;
    const bool has_own_work =
        saved.is_playing() || (saved.phase == Phase::studying && saved.work == Work::unsaved);
    saved.work = has_own_work ? Work::unsaved : work;
    if (saved.phase == Phase::finished) saved.phase = Phase::studying;
}

}  // namespace

Play::Play(const desk::Host& host)
    : desk::Play(host, record_format(host.data_folder)), saved_(fresh_game(host)) {
    // A resumed game is seen as it was left. So is a new one, unless Black is or was the player's side.
    if (!resume_last_game() && (saved_.computer == white || settings().get(faces_black_setting)))
        face_player(saved_, settings());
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
    if (saved_.is_playing() || saved_.work == Work::unsaved) return Stage::under_way;
    return saved_.work == Work::reviewed ? Stage::passing : Stage::over;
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
    opponent.reset();
    face_player(saved_, settings());
    desk::announce(situation_words(saved_));
    act([](SavedGame&) {}, Motion::none);
}

void Play::follow_pause() {
    if (paused() && !opponent.is_stopped()) opponent.reset();
    voice.clear_remark();
    if (saved_.is_playing())
        desk::announce(paused() ? tr("Paused. Press Enter to continue.") : tr("The game continues."));
    go_on();
}

void Play::change_terms(const Change& action) {
    const auto computer_before = saved_.computer;
    opponent.reset();
    change(action, Motion::none);
    if (saved_.computer && saved_.computer != computer_before) face_player(saved_, settings());
}

void Play::saved_to(const GameSource& source, const Game& written) {
    saved_.source = source;
    saved_.work = pgn_text(written) == pgn_text(named_game(saved_, settings())) ? Work::saved : Work::unsaved;
    save();
    on_change();
}

bool Play::has_room_for(Move move) {
    const bool branches =
        game().shows_side_line() ||
        (!game().at_end() && game().node(game().successor(game().shown_node())).move != move);
    const bool adds_depth = saved_.is_playing() || game().find(game().shown_node(), move) == 0;
    if (!branches || !adds_depth || !game().is_full()) return true;
    voice.refuse(tr(too_deep));
    return false;
}

void Play::move(Move move, Motion motion) {
    const int version_before = version_;
    keep_time();
    if (version_ != version_before) return;  // Time has just run out.
    if (const auto judge = judge_) return judge(move);
    const auto play = [&](SavedGame& saved) {
        saved.play(move);
        voice.tell_move(saved.game);
    };
    if (has_room_for(move)) act(play, motion);
}

// A player who is looking back stays there, unless the move ends the game.
void Play::make_computers_move(Move move) {
    keep_time();
    if (!saved_.is_playing()) return;  // Time has just run out.
    const auto play = [&](SavedGame& saved) {
        const auto viewed = saved.is_looking_back() ? std::optional(game().shown_node()) : std::nullopt;
        saved.go_to(saved.present_node());
        const int revision_before = game().revision();
        saved.play(move);
        voice.tell_move(saved.game);
        if (saved.work == Work::saved && game().revision() != revision_before) saved.work = Work::unsaved;
        if (viewed && !saved.has_just_ended()) saved.game.go_to(*viewed);
    };
    change(play, Motion::glide);
}

void Play::start_trial(std::function<void(Move)> judge) {
    judge_ = std::move(judge);
    on_change();
}

void Play::end_trial(Move move) {
    const auto play = [&](SavedGame& saved) {
        saved.game.play(move);
        voice.tell_place(saved.game);
    };
    if (has_room_for(move)) act(play, Motion::glide, Work::reviewed);
}

void Play::edit(const std::function<void(Game&)>& change_game, Work work) {
    const auto action = [&](SavedGame& saved) { change_game(saved.game); };
    change([&](SavedGame& saved) { add_work(saved, work, action); }, Motion::none);
}

void Play::act(const Change& action, Motion motion, Work work) {
    change([&](SavedGame& saved) { add_work(saved, work, action); }, motion);
    set_paused(false);
}

void Play::change(const Change& action, Motion motion) {
    voice.play_waiting_sound();
    animation.stop();
    judge_ = nullptr;
    const int shown_before = game().shown_node();
    const int present_before = saved_.present_node();
    action(saved_);
    if (saved_.has_just_ended()) finish();

    ++version_;
    voice.clear_remark();
    if (saved_.present_node() != present_before || !saved_.is_computers_turn()) opponent.reset();
    if (motion == Motion::glide && game().shown() > 0 &&
        game().node_after(game().shown() - 1) == shown_before)
        animation.start(game().last_move(), speed_setting.most - settings().get(speed_setting));
    save();
    if (!animation.running()) return go_on();
    keep_time();
}

void Play::finish() {
    saved_.game.tags = named_game(saved_, settings()).tags;
    if (saved_.computer) saved_.game.set_tag(type_tags[*saved_.computer], "program");
    if (game().known_tag("Date").empty()) saved_.game.set_tag("Date", todays_date(host()));
    if (saved_.work == Work::saved) saved_.work = Work::unsaved;
    // A position that was set up as a mate is no game for the archive.
    saved_.phase = saved_.played > 0 ? Phase::finished : Phase::studying;
}

// Once the last move has arrived.
void Play::go_on() {
    animation.stop();
    voice.play_waiting_sound();
    keep_time();
    if (saved_.is_computers_turn() && !paused()) {
        // After Undo, the same move gets the same answer.
        const int answer = game().successor(saved_.present_node());
        if (answer != 0) return make_computers_move(game().node(answer).move);
        opponent.think(saved_);
    }
    on_change();
}

void Play::keep_time() {
    const bool move_is_arriving = voice.has_waiting_sound();
    const bool is_due = timekeeper_.keep(saved_, now(), paused() || !opponent.is_ready() || move_is_arriving);
    if (saved_.has_just_ended())
        return change([this](SavedGame& saved) { voice.tell_ending(saved.game); }, Motion::none);
    if (is_due) save();
}

}  // namespace chess
