#include "chess/ui/board_control.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <future>

#include "base/text.h"
#include "base/words.h"
#include "chess/play/settings.h"
#include "chess/rules/names.h"
#include "pm/core/program.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace chess {

pm::Point BoardControl::point_of(Spot spot) const {
    return {area().x + static_cast<int>(std::lround(spot.x)),
            area().y + static_cast<int>(std::lround(spot.y))};
}

Aim BoardControl::aim(const Position& position, pm::Point point) {
    return {projection_, position.setup().pieces, spot_of(point),
            [this](Piece piece, int width) -> const desk::Image& {
                return pictures_.picture(View::solid, piece, width).image();
            }};
}

bool BoardControl::is_over_board(pm::Point point) const {
    const Spot at = projection_.to_board(spot_of(point));
    return std::max(std::abs(at.x - 4), std::abs(at.y - 4)) <= 4 + Projection::rim;
}

char BoardControl::latin_character(const pm::Key& key) {
    if (key.text.empty()) return 0;
    const bool types_latin =
        key.text.size() == 1 && std::isalpha(static_cast<unsigned char>(key.text[0])) != 0;
    if (key.code >= 'A' && key.code <= 'Z' && !types_latin)
        return static_cast<char>(key.shift ? key.code : key.code - 'A' + 'a');
    return key.text.size() == 1 ? key.text[0] : '\0';
}

pm::Accessible BoardControl::squares(const std::array<Piece, 64>& pieces, std::optional<Square> cursor,
                                     const std::function<void(Square)>& move_cursor,
                                     const std::function<void()>& click_at_cursor) {
    using Role = pm::Accessible::Role;
    // Turns a square into its place in the table, and back.
    const int mirror = pm::settings().get(flipped_setting) ? 7 : 56;
    const auto part = [=, this](int index) {
        const Square square = index ^ mirror;
        std::string name = square_name(square);
        if (pieces[square])
            name = tr("{square}, {piece}", {{"square", name}, {"piece", piece_name(pieces[square])}});
        if (contains(shown_.marked(Mark::step) | shown_.marked(Mark::capture), square))
            name = tr("{square}, legal move", {{"square", name}});
        const auto click = [=] {
            move_cursor(square);
            click_at_cursor();
        };
        return pm::Accessible{.role = Role::square,
                              .name = name,
                              .area = rect_of(projection_.square_box(square)),
                              .actions = {{"click", click}},
                              .focus = [=] { move_cursor(square); },
                              .selected = contains(shown_.marked(Mark::chosen), square)};
    };
    return {.role = Role::table,
            .name = tr("Board"),
            .parts = 64,
            .part = part,
            .columns = 8,
            .focused_part = cursor ? std::optional(*cursor ^ mirror) : std::nullopt};
}

void BoardControl::follow_look() {
    const base::Settings& settings = pm::settings();
    if (track(projection_, Projection(view(), settings.get(flipped_setting), area().w, area().h))) {
        board_ = arrow_ = {};
        marks_.clear();
    }
    const auto shown = [&](const base::NumberSetting& colour) {
        return static_cast<int>(desk::blend(static_cast<desk::Colour>(settings.get(colour)),
                                            desk::colour::black, pm::scheme().game_brightness));
    };
    if (track(square_colours_, {shown(light_squares_setting), shown(dark_squares_setting)})) board_ = {};
    track(pictures_version_, pictures_.version());
}

void BoardControl::refresh() {
    follow_look();
    Scene now = scene();
    Squares remarked = 0;
    for (int mark = 0; mark < mark_count; ++mark) remarked |= now.marks[mark] ^ shown_.marks[mark];
    for (Square square = 0; square < 64; ++square) {
        if (contains(remarked, square)) repaint(rect_of(projection_.square_box(square)));
        if (now.pieces[square] != shown_.pieces[square])
            repaint(rect_of(projection_.piece_box(foot_of(square))));
    }
    if (now.lifted != shown_.lifted) {
        for (const Scene* each : {&shown_, &now}) {
            for (const Scene::Lifted& lifted : each->lifted)
                repaint(rect_of(projection_.piece_box(lifted.foot)));
        }
    }
    if (track(shown_.arrow, now.arrow)) arrow_ = {};
    shown_ = std::move(now);
}

void BoardControl::paint_names() const {
    const pm::Font font{static_cast<int>(std::max(8.0, projection_.unit() * 0.22)), pm::control_font().bold};
    if (projection_.unit() < 20) return;
    const auto paint_name = [&](char name, Spot on_board) {
        const pm::Point at = point_of(projection_.to_screen(on_board));
        const pm::Rect place{at.x - font.size, at.y - font.size, 2 * font.size, 2 * font.size};
        if (pm::is_exposed(place)) pm::draw_text({&name, 1}, place, font, 0xE8E0D0, pm::Align::centre);
    };
    for (int line = 0; line < 8; ++line) {
        const Spot middle = projection_.middle_of(square_at(line, line));
        paint_name("abcdefgh" [line], { middle.x, -Projection::rim / 2 });
        paint_name("12345678" [line], { -Projection::rim / 2, middle.y });
    }
}

void BoardControl::paint_piece(Piece piece, Spot foot) {
    const pm::Rect box = rect_of(projection_.piece_box(foot));
    if (piece && pm::is_exposed(box)) pictures_.picture(projection_.view(), piece, box.w).draw(box.x, box.y);
}

// The board takes about as long as its pieces, so another thread makes it meanwhile.
void BoardControl::make_board() {
    auto image = std::async(board_image, projection_, desk::opaque(square_colours_.first),
                            desk::opaque(square_colours_.second));
    for (Square square = 0; square < 64; ++square) {
        if (const Piece piece = shown_.pieces[square])
            pictures_.picture(projection_.view(), piece, projection_.piece_box(foot_of(square)).w);
    }
    board_ = pm::Picture(image.get());
}

void BoardControl::paint() {
    if (board_.empty()) make_board();
    const pm::Rect board = rect_of(projection_.board_box());
    board_.draw(board.x, board.y);
    paint_names();
    for (int mark = 0; mark < mark_count; ++mark) {
        for (Squares squares = shown_.marks[mark]; squares != 0;) {
            const Square square = take_first(squares);
            const pm::Rect box = rect_of(projection_.square_box(square));
            if (!pm::is_exposed(box)) continue;
            pm::Picture& picture = marks_[{square, mark}];
            if (picture.empty())
                picture = pm::Picture(mark_image(projection_, square, static_cast<Mark>(mark)));
            picture.draw(box.x, box.y);
        }
    }
    for (const Square square : projection_.far_to_near()) paint_piece(shown_.pieces[square], foot_of(square));
    for (const Scene::Lifted& lifted : shown_.lifted) paint_piece(lifted.piece, lifted.foot);
    if (shown_.arrow && arrow_.empty())
        arrow_ = pm::Picture(arrow_image(projection_, shown_.arrow.from(), shown_.arrow.to()));
    arrow_.draw(board.x, board.y);
}

}  // namespace chess
