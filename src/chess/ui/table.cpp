#include "chess/ui/table.h"

#include <cctype>

#include "base/words.h"
#include "chess/play/actions.h"
#include "chess/rules/illegal_moves.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"
#include "chess/rules/piece_words.h"
#include "chess/ui/dialogs.h"
#include "desk/announce.h"
#include "pm/core/program.h"
#include "pm/platform/accessible.h"
#include "pm/windows/window.h"

namespace chess {
namespace {

Squares ends_of(Move move) {
    return move ? only(move.from()) | only(move.to()) : 0;
}

// The move, if all that the text lacks is the piece that the pawn becomes.
Move unnamed_promotion(const Position& position, const std::string& text) {
    try {
        return parse_move(position, text + letter_of(queen));
    } catch (const base::Error&) {
        return {};
    }
}

}  // namespace

desk::TopicId topic_of(Kind kind) {
    constexpr desk::TopicId topics[] = {"pawn"_topic,  "knight"_topic, "bishop"_topic, "rook"_topic,
                                        "queen"_topic, "king"_topic,   "board"_topic};
    return topics[kind];
}

Table::Table(Play& play, const Adviser& adviser, PiecePictures& pictures, pm::Background& background)
    : BoardControl(pictures, "board"_topic), play_(play), adviser_(adviser), background_(background) {
    stretch(pm::Stretch::both);
}

View Table::view() const {
    return static_cast<View>(pm::settings().get(view_setting));
}

void Table::refresh() {
    track(background_version_, background_.version());
    if (std::exchange(play_version_, play_.version()) != play_.version()) {
        hand_.let_go();
        if (play_.saved_game().shows_ending()) cursor_.reset();  // The arrows now step.
        // A move may be typed ahead while the computer thinks.
        if (!typed_.empty()) show_typed();
    }
    BoardControl::refresh();
}

void Table::paint() {
    background_.paint(area());
    BoardControl::paint();
}

void Table::add_marks(Scene& scene) const {
    const Position& position = play_.game().position();
    if (pm::settings().get(last_move_setting))
        scene.marked(Mark::last_move) = ends_of(play_.game().last_move());
    if (position.in_check() && !play_.animation.running())
        scene.marked(Mark::check) = position.of(position.turn(), king);
    scene.arrow = adviser_.finding().best;
    scene.marked(Mark::hint) = ends_of(adviser_.hint());
    if (const auto chosen = hand_.chosen()) scene.marked(Mark::chosen) = only(*chosen);
    if (cursor_) scene.marked(Mark::cursor) = only(*cursor_);
    const Squares destinations = hand_.chosen() ? hand_.destinations(position) : 0;
    if (const auto carried = hand_.carried(); carried && carried->over) {
        scene.marked(contains(destinations, *carried->over) ? Mark::landing : Mark::cursor) =
            only(*carried->over);
    }
    if (pm::settings().get(legal_moves_setting)) {
        scene.marked(Mark::step) = destinations & ~position.occupied();
        scene.marked(Mark::capture) = destinations & position.occupied();
    }
}

void Table::add_glide(Scene& scene) const {
    const Position& before = play_.game().position_after(play_.game().shown() - 1);
    const Move move = play_.game().last_move();
    const double way = play_.animation.progress();
    scene.pieces = before.setup().pieces;
    const auto lift = [&](Square from, Square to) {
        const Spot start = foot_of(from);
        const Spot end = foot_of(to);
        scene.lifted.push_back({std::exchange(scene.pieces[from], {}),
                                {start.x + (end.x - start.x) * way, start.y + (end.y - start.y) * way}});
    };
    if (const auto wing = before.castles(move))
        lift(castling(before.turn(), *wing).rook_from, castling(before.turn(), *wing).rook_to);
    lift(move.from(), move.to());
}

Scene Table::scene() {
    Scene scene;
    if (play_.state() == PlayState::paused) return scene;
    scene.pieces = play_.game().position().setup().pieces;
    add_marks(scene);
    if (play_.animation.running()) add_glide(scene);
    if (const auto carried = hand_.carried())
        scene.lifted.push_back({std::exchange(scene.pieces[hand_.chosen().value_or(0)], {}), carried->at});
    return scene;
}

bool Table::may_touch(bool piece) {
    typed_.clear();
    play_.voice.clear_remark();
    if (play_.state() == PlayState::paused) {
        play_.set_paused(false);
        return false;
    }
    if (piece && !play_.player_may_move()) play_.voice.refuse(why_no_move(play_));
    return play_.player_may_move();
}

void Table::try_move(const std::optional<Hand::Wish>& wish) {
    if (!wish) return;
    const Square from = wish->from;
    const Square to = wish->to;
    const Motion motion = wish->dragged ? Motion::none : Motion::glide;
    if (!play_.player_may_move()) return play_.voice.refuse(why_no_move(play_));
    const Position& position = play_.game().position();
    if (std::string why = why_illegal(position, from, to); !why.empty())
        return play_.voice.refuse(std::move(why));
    if (legal_moves(position).contains({from, to})) return play_.move({from, to}, motion);
    ask_for_promotion(pm::window_of(*this), pictures(), position.turn(),
                      [this, from, to, motion, version = play_.version()](Kind kind) {
                          if (play_.version() == version) play_.move({from, to, kind}, motion);
                      });
}

bool Table::on_pointer(const pm::Pointer& pointer) {
    const Position& position = play_.game().position();
    if (pointer.pressed()) {
        cursor_.reset();
        const Aim pressed = aim(position, pointer.at);
        if (may_touch(pressed.piece.has_value())) try_move(hand_.press(position, pressed));
    } else if (pointer.dragged()) {
        hand_.drag(position, aim(position, pointer.at));
    } else if (pointer.released()) {
        try_move(hand_.release(position, aim(position, pointer.at)));
    } else if (pointer.pressed(pm::Pointer::Button::two)) {
        if (hand_.is_pressed()) {
            put_back();
        } else {
            on_popup({pointer.at, is_over_board(pointer.at), aim(position, pointer.at).piece});
        }
    } else if (pointer.action == pm::Pointer::Action::cancel) {
        hand_.end_press();
    } else if (pointer.wheel != 0 && play_.is_open_to_study()) {
        step(play_, pointer.wheel);
    }
    return true;
}

void Table::move_cursor(int right, int away) {
    // An opened game without a result may be meant for playing on, so Up and Down still bring the cursor.
    const bool steps = right != 0 || (away != 0 && play_.game().main_outcome().over());
    if (steps && play_.is_open_to_study() && !cursor_ && !has_begun_move())
        return step(play_, right - 2 * away);
    const Square home = square_at(4, pm::settings().get(flipped_setting) ? 6 : 1);
    cursor_ = cursor_ ? projection().neighbour(*cursor_, right, away) : hand_.chosen().value_or(home);
    take_focus();
    surface()->follow_keys();
}

void Table::click_at_cursor() {
    if (!cursor_) return move_cursor(0, 0);
    if (cursor_ == hand_.chosen()) return put_back();
    const Square square = *cursor_;
    const Position position = play_.game().position();

    if (!may_touch(position.kind_at(square) != no_kind)) return;
    const auto wish = hand_.click(position, square);
    if (wish) return try_move(wish);
    if (hand_.chosen() != square) return desk::announce(tr("You have no piece on this square."));
    desk::announce(tr("Picked up."));
    if (pm::settings().get(legal_moves_setting)) desk::announce(moves_in_words(position, square));
}

void Table::enter() {
    if (play_.state() == PlayState::paused) return play_.set_paused(false);
    if (typed_.empty()) return click_at_cursor();
    const std::string typed = std::exchange(typed_, "");
    show_typed();
    if (!play_.player_may_move()) return play_.voice.refuse(why_no_move(play_));
    Move move{};
    try {
        move = parse_move(play_.game().position(), typed);
    } catch (const base::Error& error) {
        const Move promotion = unnamed_promotion(play_.game().position(), typed);
        if (promotion) return try_move(Hand::Wish{promotion.from(), promotion.to()});
        return play_.voice.refuse(error.what());
    }
    play_.move(move);
}

bool Table::type(const pm::Key& key) {
    // No move starts with a P, so that key can pause.
    if (play_.state() == PlayState::paused || (typed_.empty() && key.is_one_of(keys::pause))) return false;
    char character = latin_character(key);
    const bool sign = std::string_view("-=+#").find(character) != std::string_view::npos;
    // A French or Czech digit needs no Shift. If its key types a sign of chess too, a rank follows a file.
    const bool follows_file = !typed_.empty() && typed_.back() >= 'a' && typed_.back() <= 'h';
    if (std::isdigit(key.plain_sign()) != 0 && (!sign || follows_file)) character = key.plain_sign();
    const bool letter = std::isalnum(static_cast<unsigned char>(character)) != 0;
    if (key == keys::backspace && !typed_.empty()) {
        typed_.pop_back();
    } else if (letter || (sign && !typed_.empty())) {
        if (typed_.size() < 10) typed_ += character;
    } else {
        return false;
    }
    take_focus();
    show_typed();
    return true;
}

void Table::show_typed() {
    play_.voice.remark(
        typed_.empty() ? "" : tr("Move: {typed}_    (Enter plays it, Esc clears it)", {{"typed", typed_}}),
        Remark::Tone::echo);
}

void Table::put_back() {
    if (hand_.chosen()) desk::announce(tr("Put back."));
    if (!has_begun_move()) cursor_.reset();
    hand_.let_go();
    typed_.clear();
    play_.voice.clear_remark();
}

void Table::popup_at_cursor() {
    if (!cursor_) return on_popup({point_of({16, 16})});
    on_popup({.at = point_of(foot_of(*cursor_)), .on_board = true, .piece = cursor_});
}

std::string Table::piece_at_cursor() const {
    if (play_.state() == PlayState::paused) return label_of(play_.state());
    const std::string words = cursor_ ? piece_words(play_.game().position(), *cursor_) : "";
    return words.empty() ? tr("Move the cursor to a piece first.") : words;
}

pm::Accessible Table::accessible() {
    const Setup seen = play_.state() == PlayState::paused ? Setup{} : play_.game().position().setup();
    pm::Accessible board = squares(
        seen.pieces, cursor_, [this](Square square) { cursor_ = square; }, [this] { click_at_cursor(); });
    if (play_.state() == PlayState::playing && play_.game().length() == 0)
        board.description = tr("Use the arrow keys, or type a move.");
    return board;
}

desk::TopicId Table::topic_at(pm::Point point) {
    const Position& position = play_.game().position();
    if (const auto square = aim(position, point).piece) return topic_of(position.kind_at(*square));
    return is_over_board(point) ? "board"_topic : "table"_topic;
}

desk::TopicId Table::topic_at_focus() {
    return topic_of(cursor_ ? play_.game().position().kind_at(*cursor_) : no_kind);
}

std::string Table::lead_at(std::optional<pm::Point> point) {
    const Position& position = play_.game().position();
    const auto square = point ? aim(position, *point).piece : cursor_;
    return square ? piece_words(position, *square) : "";
}

}  // namespace chess
