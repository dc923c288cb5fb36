#include "chess/ui/table.h"

#include <cctype>
#include <cstdlib>

#include "chess/rules/illegal_moves.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"
#include "chess/ui/dialogs.h"
#include "pm/core/program.h"
#include "pm/windows/window.h"

namespace chess {
namespace {

Squares ends_of(Move move) {
    return move ? only(move.from()) | only(move.to()) : 0;
}

}  // namespace

desk::TopicId topic_of(Kind kind) {
    constexpr desk::TopicId topics[] = {"pawn"_topic,  "knight"_topic, "bishop"_topic, "rook"_topic,
                                        "queen"_topic, "king"_topic,   "board"_topic};
    return topics[kind];
}

Table::Table(Play& play, PiecePictures& pictures, pm::Background& background)
    : BoardControl(pictures, "board"_topic), play_(play), background_(background) {
    stretch(true, true);
}

View Table::view() const {
    return static_cast<View>(pm::settings().get(view_setting));
}

void Table::refresh() {
    track(background_version_, background_.version());
    if (std::exchange(play_version_, play_.version()) != play_.version()) {
        chosen_.reset();
        grip_.reset();
        // A move may be typed ahead while the computer thinks.
        if (!typed_.empty()) show_typed();
    }
    BoardControl::refresh();
}

void Table::paint() {
    background_.paint(area());
    BoardControl::paint();
}

Squares Table::destinations() const {
    Squares squares = 0;
    if (!chosen_) return squares;
    for (const Move move : legal_moves(play_.game().position())) {
        if (move.from() == *chosen_) squares |= only(move.to());
    }
    return squares;
}

// A flat piece hangs from its middle. A solid one stays in the hand as it was taken, so its foot leads.
Spot Table::carried_foot(Square from, const Grip& grip) const {
    if (view() == View::flat) return spot_of(grip.now);
    const Spot foot = foot_of(from);
    return {foot.x + grip.now.x - grip.start.x, foot.y + grip.now.y - grip.start.y};
}

void Table::add_marks(Scene& scene) const {
    const Position& position = play_.game().position();
    if (pm::settings().get(last_move_setting))
        scene.marked(Mark::last_move) = ends_of(play_.game().last_move());
    if (position.in_check() && !play_.animation().running())
        scene.marked(Mark::check) = position.of(position.turn(), king);
    scene.marked(Mark::hint) = ends_of(play_.hint());
    if (chosen_) scene.marked(Mark::chosen) = only(*chosen_);
    if (cursor_) scene.marked(Mark::cursor) = only(*cursor_);
    if (pm::settings().get(legal_moves_setting)) {
        scene.marked(Mark::step) = destinations() & ~position.occupied();
        scene.marked(Mark::capture) = destinations() & position.occupied();
    }
}

void Table::add_glide(Scene& scene) const {
    const Position& before = play_.game().position_after(play_.game().shown() - 1);
    const Move move = play_.game().last_move();
    const double way = play_.animation().progress();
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
    scene.pieces = play_.game().position().setup().pieces;
    add_marks(scene);
    if (play_.animation().running()) add_glide(scene);
    if (chosen_ && grip_ && grip_->dragging) {
        const Spot foot = carried_foot(*chosen_, *grip_);
        scene.lifted.push_back({std::exchange(scene.pieces[*chosen_], {}), foot});
        if (const auto under = projection().square_under(foot)) scene.marked(Mark::cursor) = only(*under);
    }
    return scene;
}

// A piece's outline comes first, unless it is an enemy that only hides where the chosen piece can go.
std::optional<Square> Table::square_meant(pm::Point point) {
    const auto piece = piece_under(point);
    const auto ground = projection().square_under(spot_of(point));
    if (!piece) return ground;
    const Position& position = play_.game().position();
    const bool useful = contains(position.of(position.turn()) | destinations(), *piece);
    return !useful && ground && contains(destinations(), *ground) ? ground : piece;
}

void Table::click(Square square) {
    const Position& position = play_.game().position();
    const Piece piece = position.at(square);
    typed_.clear();
    play_.remark("");
    if (!play_.is_players_turn()) {
        if (piece) play_.refuse(why_not_players_turn(play_));
    } else if (piece && piece.side == position.turn()) {
        chosen_ = square;
    } else if (chosen_) {
        try_move(*chosen_, square);
    } else if (piece) {
        play_.refuse(why_illegal(position, square, square));
    }
}

void Table::try_move(Square from, Square to, bool dragged) {
    chosen_.reset();
    if (!play_.is_players_turn()) return play_.refuse(why_not_players_turn(play_));
    const Position& position = play_.game().position();
    if (std::string why = why_illegal(position, from, to); !why.empty()) return play_.refuse(std::move(why));
    if (legal_moves(position).contains({from, to})) return play_.move({from, to}, dragged);
    ask_for_promotion(pm::window_of(*this), pictures(), position.turn(),
                      [this, from, to, dragged, version = play_.version()](Kind kind) {
                          if (play_.version() == version) play_.move({from, to, kind}, dragged);
                      });
}

void Table::Grip::move_to(pm::Point point) {
    now = point;
    dragging = dragging || std::abs(now.x - start.x) + std::abs(now.y - start.y) > pm::px(5);
}

void Table::release(const pm::Pointer& pointer) {
    std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
    if (!grip || !chosen_) return;
    grip->move_to(pointer.at);  // A quick drag may bring no motion event.
    const auto target = grip->dragging ? projection().square_under(carried_foot(*chosen_, *grip)) : chosen_;
    if (target && target != chosen_) return try_move(*chosen_, *target, true);
    if (!target || grip->was_chosen) chosen_.reset();
}

bool Table::on_pointer(const pm::Pointer& pointer) {
    using Action = pm::Pointer::Action;
    if (pointer.pressed()) {
        cursor_.reset();
        const auto square = square_meant(pointer.at);
        const bool was_chosen = square == chosen_;
        square ? click(*square) : put_back();
        if (chosen_) grip_ = Grip{pointer.at, pointer.at, was_chosen, false};
    } else if (pointer.dragged() && grip_) {
        grip_->move_to(pointer.at);
    } else if (pointer.released()) {
        release(pointer);
    } else if (pointer.pressed(pm::Pointer::Button::two)) {
        if (grip_) {
            put_back();
        } else {
            on_popup({pointer.at, is_over_board(pointer.at), piece_under(pointer.at)}, false);
        }
    } else if (pointer.action == Action::cancel) {
        grip_.reset();
    }
    return true;
}

void Table::move_cursor(int right, int away) {
    const Square home = square_at(4, pm::settings().get(flipped_setting) ? 6 : 1);
    cursor_ = cursor_ ? projection().neighbour(*cursor_, right, away) : chosen_.value_or(home);
    take_focus();
    surface()->follow_keys();
}

void Table::enter() {
    if (typed_.empty()) {
        if (!cursor_) return move_cursor(0, 0);
        return cursor_ == chosen_ ? put_back() : click(*cursor_);
    }
    const std::string typed = std::exchange(typed_, "");
    if (!play_.is_players_turn()) return play_.refuse(why_not_players_turn(play_));
    Move move{};
    try {
        move = parse_move(play_.game().position(), typed);
    } catch (const base::Error& error) {
        const std::string why = error.what();
        return play_.refuse(why.ends_with('.') ? why : why + '.');
    }
    play_.move(move);
}

bool Table::type(const pm::Key& key) {
    const char character = latin_character(key);
    const bool letter = std::isalnum(static_cast<unsigned char>(character)) != 0;
    const bool sign = std::string_view("-=+#").find(character) != std::string_view::npos;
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
    play_.remark(typed_.empty() ? "" : "Move: " + typed_ + "_    (Enter plays it, Esc clears it)");
}

void Table::put_back() {
    if (!has_begun_move()) cursor_.reset();
    chosen_.reset();
    grip_.reset();
    typed_.clear();
    play_.remark("");
}

void Table::popup_at_cursor() {
    if (!cursor_) return on_popup({point_of({16, 16}), false, std::nullopt}, true);
    on_popup(
        {point_of(foot_of(*cursor_)), true, play_.game().position().at(*cursor_) ? cursor_ : std::nullopt},
        true);
}

desk::TopicId Table::topic_at(pm::Point point) {
    if (const auto square = piece_under(point)) return topic_of(play_.game().position().kind_at(*square));
    return is_over_board(point) ? "board"_topic : "table"_topic;
}

desk::TopicId Table::topic_at_focus() {
    return topic_of(cursor_ ? play_.game().position().kind_at(*cursor_) : no_kind);
}

}  // namespace chess
