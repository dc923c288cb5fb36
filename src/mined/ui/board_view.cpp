#include "mined/ui/board_view.h"

#include <array>

#include "base/words.h"
#include "desk/announce.h"
#include "mined/play/settings.h"
#include "mined/play/speech.h"
#include "mined/rules/number_words.h"
#include "pm/core/program.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace mined {
namespace {

using pm::px;
using pm::Rect;

constexpr int board_border = 3;
// Nothing else has this colour, so the tests find the board by it.
constexpr pm::Colour board_outline = 0x404040;

Tile tile_at(const Scene& scene, Square square) {
    if (scene.field == nullptr) {
        const int value = scene.position->at(square);
        if (value >= Position::covered)
            return {value == Position::flagged ? Picture::marked : Picture::covered};
        return {value == 0 ? Picture::blank : Picture::number, static_cast<std::uint8_t>(value)};
    }
    Tile tile{scene.field->picture(square)};
    if (tile.picture == Picture::number)
        tile.number = static_cast<std::uint8_t>(scene.field->board().number(square));
    tile.coloured =
        scene.coloured && (tile.picture == Picture::exploded || tile.picture == Picture::right_mark);
    return tile;
}

void highlight(std::vector<Tile>& tiles, const Size& size, const Hint& hint) {
    // A square that has just been uncovered looks covered for as long as the text needs its letter.
    char letter = 'A';
    for (const Square square : hint.lettered) tiles[size.index(square)] = {.letter = letter++};
    for (const Square square : hint.numbers) tiles[size.index(square)].light = Tile::Light::reason;
    const Tile::Light proved = hint.is_mine() ? Tile::Light::mine : Tile::Light::safe;
    tiles[size.index(hint.square)].light = hint.is_proof() ? proved : Tile::Light::subject;
}

std::vector<Tile> tiles_of(const Scene& scene) {
    const Size size = scene.size();
    std::vector<Tile> tiles(static_cast<std::size_t>(size.squares()));
    if (scene.hidden || (scene.field == nullptr && scene.position == nullptr)) return tiles;
    const bool odds = scene.odds != nullptr && scene.odds->size == size &&
                      (scene.field == nullptr || scene.field->result() == Result::unfinished);
    for (const Square square : size.all()) {
        Tile& tile = tiles[size.index(square)] = tile_at(scene, square);
        if (!odds || tile.picture == Picture::number || tile.picture == Picture::blank) continue;
        tile.percent = static_cast<std::int8_t>(risk_percent(scene.odds->risk(square)));
        tile.estimated = !scene.odds->exact && tile.percent % 100 != 0;
    }
    for (const auto& [square, picture] : scene.pictures) tiles[size.index(square)].picture = picture;
    if (scene.hint != nullptr && scene.hint->kind != Hint::Kind::nothing) highlight(tiles, size, *scene.hint);
    for (const Square square : scene.pressed) tiles[size.index(square)].pressed = true;
    if (scene.cursor && size.contains(*scene.cursor)) tiles[size.index(*scene.cursor)].cursor = true;
    return tiles;
}

}  // namespace

BoardView::BoardView(desk::TopicId topic, std::function<Scene()> scene)
    : Control(topic),
      wanted_square([] { return pm::dense(pm::settings().get(setting::square_size)); }),
      scene_(std::move(scene)) {
    stretch(pm::Stretch::both);
}

pm::Extent BoardView::size_for(Size size, int square) {
    return {size.width * square + px(2 * board_border), size.height * square + px(2 * board_border)};
}

int BoardView::square_size() const {
    const Rect room = area().inset(px(board_border));
    return std::max(1, std::min(room.w / size_.width, room.h / size_.height));
}

Rect BoardView::board_area() const {
    return area().centred({size_.width * square_size(), size_.height * square_size()});
}

Rect BoardView::square_area(Square square) const {
    const int side = square_size();
    return Rect{board_area().x, board_area().y, side, side}.moved(square.x * side, square.y * side);
}

std::optional<Square> BoardView::square_at(pm::Point point) const {
    if (!board_area().overlap(area()).contains(point)) return std::nullopt;
    return Square{(point.x - board_area().x) / square_size(), (point.y - board_area().y) / square_size()};
}

desk::TopicId BoardView::topic_at(pm::Point point) {
    if (const auto square = square_at(point)) return topic_of(*square);
    return board_area().inset(-px(board_border)).contains(point) ? Control::topic_at(point) : desk::TopicId{};
}

desk::TopicId BoardView::topic_of(Square square) const {
    // In the order of Picture.
    constexpr std::array topics{"square-covered"_topic, "square-blank"_topic,    "square-number"_topic,
                                "square-marked"_topic,  "square-question"_topic, "square-exploded"_topic,
                                "square-mine"_topic,    "square-wrong"_topic,    "square-marked"_topic};
    return hidden_ ? "pause"_topic : topics[static_cast<std::size_t>(tiles_[size_.index(square)].picture)];
}

std::string BoardView::lead_at(std::optional<pm::Point> point) {
    const Scene scene = scene_();
    const bool is_on_a_square = point ? square_at(*point).has_value() : cursor_shows();
    if (!is_on_a_square || scene.hidden || scene.field == nullptr) return "";
    const Square square = point ? square_at(*point).value_or(cursor_) : cursor_;
    if (scene.hint != nullptr && scene.hint->kind != Hint::Kind::nothing && scene.hint->square == square)
        return tr("The hint on this square") + "\n" + scene.hint->text;
    const Tile tile = tiles_of(scene)[scene.size().index(square)];
    if (scene.odds == nullptr || tile.percent < 0) return number_words(scene.field->position(), square);
    const Precision precision = tile.estimated ? Precision::estimated : Precision::exact;
    return tr("The odds on this square") + "\n" +
           tr("Its shade shows its chance of a mine, which is {risk}.",
              {{"risk", risk_text(scene.odds->risk(square), precision)}});
}

pm::Accessible BoardView::accessible() {
    if (hidden_) return {.role = pm::Accessible::Role::label, .name = tr("Paused. Press P to continue.")};
    return {.role = pm::Accessible::Role::table,
            .name = tr_in("of Mined", "Board"),
            .parts = size_.squares(),
            .part = [this](int index) { return accessible_square(size_.square(index)); },
            .columns = size_.width,
            .focused_part = static_cast<int>(size_.index(current_square()))};
}

pm::Accessible BoardView::accessible_square(Square square) {
    return {.role = pm::Accessible::Role::square,
            .name = tr("{what}, {place}", {{"what", words_for(square)}, {"place", place_words(square)}}),
            .area = square_area(square),
            .focus = [this, square] { put_cursor(square); }};
}

std::vector<desk::Command> BoardView::cursor_commands() {
    const desk::Shortcuts moving{keys::left, keys::right, keys::up, keys::down, keys::home, keys::end};
    const auto visible = [this] { return !scene_().hidden; };
    const auto move = [this] { move_cursor(pm::current_key().bare()); };
    const SquareWords words = std::bind_front(&BoardView::words_for, this);
    const auto reading = [&](const char* id, const std::string& label, desk::Shortcut key,
                             std::function<void()> action) {
        return desk::Command{id, label, key, "screen-reader-play"_topic, std::move(action), visible};
    };
    return {{"cursor", tr("Move the cursor"), moving, "keyboard-play"_topic, move, visible},
            reading("next-number", tr("Go to the next number that touches covered squares"), 'J',
                    [this] { go_to_next_number(); }),
            reading("read-neighbours", tr("Screen reader: describe the neighbours"), 'D',
                    [this, words] { desk::announce(neighbours_words(size_, current_square(), words)); }),
            reading("read-row", tr("Screen reader: describe the row"), keys::shift('D'),
                    [this, words] { desk::announce(row_words(current_square().y, size_.width, words)); })};
}

void BoardView::put_cursor(Square square) {
    cursor_ = square;
    cursor_state_ = Cursor::shown;
    take_focus();
    surface()->follow_keys();
}

Square BoardView::current_square() const {
    const Square square = cursor_state_ == Cursor::off ? pointed_at().value_or(cursor_) : cursor_;
    return size_.contains(square) ? square : Square{};
}

void BoardView::move_cursor(desk::Shortcut key) {
    const Square last{size_.width - 1, size_.height - 1};
    if (key == keys::home || key == keys::end) return put_cursor(key == keys::home ? Square{} : last);
    put_cursor({std::clamp(cursor_.x + key.step_across(), 0, last.x),
                std::clamp(cursor_.y + key.step_down(), 0, last.y)});
}

void BoardView::go_to_next_number() {
    const Scene scene = scene_();
    const Square from = current_square();
    const auto number =
        next_open_number(scene.field != nullptr ? scene.field->position() : *scene.position, from);
    if (!number) return desk::announce(tr("No number touches a covered square without a flag."));
    if (number == from) desk::announce(tr("This is the only number left."));
    put_cursor(*number);
}

void BoardView::refresh() {
    Scene scene = scene_();
    if (cursor_shows()) scene.cursor = cursor_;
    std::vector<Tile> now = tiles_of(scene);
    track(hidden_, scene.hidden);
    const bool rescaled = track(look_, pm::look_version());
    if (rescaled) drawn_.clear();
    if (track(size_, scene.size()) || rescaled) {
        least_side_ = std::min(least_square, wanted_square());
        size_changed();
    } else {
        for (int y = 0; y < size_.height; ++y) {
            const auto differs = [&](int x) {
                return now[size_.index({x, y})] != tiles_[size_.index({x, y})];
            };
            int first = 0;
            int end = size_.width;
            while (first < end && !differs(first)) ++first;
            while (first < end && !differs(end - 1)) --end;
            if (first == end) continue;
            const Rect start = square_area({first, y});
            repaint({start.x, start.y, (end - first) * start.w, start.h});
        }
    }
    tiles_ = std::move(now);
}

void BoardView::paint() {
    const Rect board = board_area();
    const Rect part = pm::exposed_part(area());
    if (board.overlap(part) != part) {
        pm::sunken(board.inset(-px(board_border)), px(board_border - 1));
        pm::outline(board.inset(-px(1)), board_outline);
    }
    if (hidden_) return paint_pause();

    const int side = square_size();
    if (!drawn_.empty() && drawn_.begin()->second.size().w != side) drawn_.clear();
    const Rect stale = board.overlap(part);
    if (stale.empty()) return;
    for (int y = (stale.y - board.y) / side; board.y + y * side < stale.bottom(); ++y) {
        for (int x = (stale.x - board.x) / side; board.x + x * side < stale.right(); ++x) {
            const Tile& tile = tiles_[size_.index({x, y})];
            const auto [found, is_new] = drawn_.try_emplace(tile, pm::Extent{side, side});
            if (is_new) found->second.draw_on([&] { draw_tile(tile, {0, 0, side, side}); });
            found->second.copy_to({board.x + x * side, board.y + y * side, side, side});
        }
    }
}

void BoardView::paint_pause() const {
    const Rect board = board_area();
    pm::fill(board, pm::scheme().title);
    std::string word = tr("Paused");
    const std::string advice = tr("Press P or click here");
    const bool roomy = board.w >= pm::text_width(advice, pm::control_font()) + px(8) && board.h >= px(60);
    pm::Font font{px(22), true};
    // Our type shrinks in steps, so each size must be tried.
    while (font.size > px(6) && pm::text_width(word, font) > board.w * 9 / 10) --font.size;
    if (pm::text_width(word, font) > board.w) word = "||";
    const Rect line = board.centred({board.w, px(24)});
    pm::draw_text(word, line.moved(0, roomy ? -px(10) : 0), font, pm::scheme().title_text, pm::Align::centre);
    if (!roomy) return;
    pm::draw_text(advice, line.moved(0, px(14)), pm::control_font(), pm::scheme().title_text,
                  pm::Align::centre);
}

}  // namespace mined
