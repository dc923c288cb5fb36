#include "mined/ui/board_view.h"

#include <array>

#include "mined/play/settings.h"
#include "mined/rules/number_words.h"
#include "mined/solver/wording.h"
#include "pm/core/program.h"
#include "pm/core/text.h"

namespace mined {
namespace {

using pm::px;
using pm::Rect;

constexpr int board_border = 3;
// Nothing else has this colour, so the tests find the board by it.
constexpr pm::Colour board_outline = 0x404040;

std::vector<Tile> tiles_of(const Scene& scene) {
    const Field& field = *scene.field;
    const Size& size = field.size();
    std::vector<Tile> tiles(static_cast<std::size_t>(size.squares()));
    if (scene.hidden) return tiles;
    const bool odds =
        scene.odds != nullptr && scene.odds->size == size && field.result() == Result::unfinished;
    for (Square square; square.y < size.height; ++square.y) {
        for (square.x = 0; square.x < size.width; ++square.x) {
            Tile& tile = tiles[size.index(square)];
            tile.picture = field.picture(square);
            if (tile.picture == Picture::number)
                tile.number = static_cast<std::uint8_t>(field.board().number(square));
            tile.coloured =
                scene.coloured && (tile.picture == Picture::exploded || tile.picture == Picture::right_mark);
            if (!odds || field.cover(square) == Cover::open) continue;
            tile.percent = static_cast<std::int8_t>(risk_percent(scene.odds->risk(square)));
            tile.estimated = !scene.odds->exact && tile.percent % 100 != 0;
        }
    }
    for (const Square square : scene.pressed) tiles[size.index(square)].pressed = true;
    if (scene.cursor && size.contains(*scene.cursor)) tiles[size.index(*scene.cursor)].cursor = true;
    if (scene.hint != nullptr && scene.hint->kind != Hint::Kind::nothing) {
        for (const Square square : scene.hint->numbers) tiles[size.index(square)].light = Tile::Light::reason;
        const double risk = scene.hint->risk;
        const bool proved = scene.hint->kind != Hint::Kind::undecided && (risk == 0 || risk == 1);
        tiles[size.index(scene.hint->square)].light = !proved     ? Tile::Light::subject
                                                      : risk == 0 ? Tile::Light::safe
                                                                  : Tile::Light::mine;
    }
    return tiles;
}

}  // namespace

BoardView::BoardView(desk::TopicId topic, std::function<Scene()> scene)
    : Control(topic),
      wanted_square([] { return px(pm::settings().get(setting::square_size)); }),
      scene_(std::move(scene)) {
    stretch(true, true);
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
    if (!board_area().contains(point)) return std::nullopt;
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

std::string BoardView::lead_of(Square square, const char* who_has) const {
    const Scene scene = scene_();
    if (scene.hidden) return "";
    if (scene.hint != nullptr && scene.hint->kind != Hint::Kind::nothing && scene.hint->square == square)
        return "The hint on this square\n" + scene.hint->text;
    const Tile tile = tiles_of(scene)[scene.field->size().index(square)];
    if (scene.odds == nullptr || tile.percent < 0)
        return number_words(scene.field->position(), square, who_has);
    return "The odds on this square\nIts shade shows its chance of a mine, which is " +
           solver::risk_text(scene.odds->risk(square), !tile.estimated) + ".";
}

void BoardView::refresh() {
    const Scene scene = scene_();
    std::vector<Tile> now = tiles_of(scene);
    track(hidden_, scene.hidden);
    const bool rescaled = track(look_, pm::look_version());
    if (rescaled) drawn_.clear();
    if (track(size_, scene.field->size()) || rescaled) {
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
    const bool roomy = board.w >= px(150) && board.h >= px(60);
    const Rect line = board.centred({board.w, px(24)});
    pm::draw_text("Paused", line.moved(0, roomy ? -px(10) : 0), {std::min(px(22), board.w / 4), true},
                  pm::scheme().title_text, pm::Align::centre);
    if (!roomy) return;
    pm::draw_text("Press P or click here", line.moved(0, px(14)), pm::control_font(), pm::scheme().title_text,
                  pm::Align::centre);
}

}  // namespace mined
