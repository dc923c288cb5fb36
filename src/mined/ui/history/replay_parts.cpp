#include "mined/ui/history/replay_parts.h"

#include "base/words.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"
#include "pm/windows/window.h"

namespace mined {
namespace {

using pm::px;

constexpr base::Milliseconds trail_length = 700;
constexpr std::size_t most_trail_events = 1000;
constexpr pm::Colour trail_colour = 0xE000C0;

// '#' is black and '.' is white.
constexpr std::array<std::string_view, 17> pointer_rows{
    "#",        "##",       "#.#",       "#..#",       "#...#",       "#....#",
    "#.....#",  "#......#", "#.......#", "#........#", "#.....#####", "#..#..#",
    "#.# #..#", "##  #..#", "#    #..#", "     #..#",  "      ##"};

void draw_pointer(pm::Point tip) {
    pm::Rect dot{tip.x, tip.y, px(1), px(1)};
    for (const std::string_view row : pointer_rows) {
        dot.x = tip.x;
        for (const char sign : row) {
            if (sign != ' ') pm::fill(dot, sign == '#' ? pm::colour::black : pm::colour::white);
            dot.x += dot.w;
        }
        dot.y += dot.h;
    }
}

}  // namespace

ReplayBoard::ReplayBoard(const Playback& playback, std::function<Scene()> scene)
    : BoardView("replay-viewer"_topic, std::move(scene)), playback_(playback) {}

pm::Extent ReplayBoard::least_size() const {
    return size_for(playback_.replay().board.size(), least_watched_square);
}

std::vector<ReplayBoard::Spot> ReplayBoard::spots() const {
    const auto events = playback_.trail(trail_length);
    const pm::Rect board = board_area();
    const auto scaled = [&](std::int64_t pixel, int least, int most) {
        // The middle of the recorded pixel. A pointer that is far outside waits at the edge.
        const std::int64_t along =
            (2 * pixel + 1) * square_size() / (std::int64_t{2} * playback_.replay().square_size);
        return static_cast<int>(std::max<std::int64_t>(least, std::min<std::int64_t>(along, most)));
    };
    std::vector<Spot> spots;
    for (const Event& event : events.last(std::min(events.size(), most_trail_events))) {
        if (event.kind >= Event::Kind::toggle_marks) continue;  // These have no place.
        spots.push_back({{board.x + scaled(event.x, area().x - board.x, area().right() - board.x - px(3)),
                          board.y + scaled(event.y, area().y - board.y, area().bottom() - board.y - px(3))},
                         event.is_press()});
    }
    return spots;
}

void ReplayBoard::repaint_trail() {
    if (trail_.empty()) return;
    pm::Point least = trail_.front().at;
    pm::Point most = least;
    for (const Spot& spot : trail_) {
        least = {std::min(least.x, spot.at.x), std::min(least.y, spot.at.y)};
        most = {std::max(most.x, spot.at.x), std::max(most.y, spot.at.y)};
    }
    repaint(
        pm::Rect{least.x, least.y, most.x - least.x, most.y - least.y}.inset(-px(std::size(pointer_rows))));
}

void ReplayBoard::refresh() {
    BoardView::refresh();
    std::vector<Spot> now = spots();
    if (now == trail_) return;
    repaint_trail();
    trail_ = std::move(now);
    repaint_trail();
}

void ReplayBoard::paint() {
    BoardView::paint();
    trail_ = spots();  // The window may have been sized since the refresh.
    if (trail_.empty()) return;
    std::vector<pm::Point> points(trail_.size());
    std::ranges::transform(trail_, points.begin(), &Spot::at);
    pm::draw_line(points, px(2), trail_colour);
    for (const Spot& spot : trail_) {
        if (spot.press) pm::draw_disc({spot.at.x - px(3), spot.at.y - px(3)}, 7, trail_colour, trail_colour);
    }
    draw_pointer(trail_.back().at);
}

pm::Slider::Mark guess_mark(bool forced, int value) {
    return {value, forced ? pm::scheme().plot : pm::scheme().alert, !forced};
}

std::string GuessKey::count_text(bool forced) const {
    const auto count = guesses_ ? std::ranges::count(*guesses_, forced, &Guess::forced) : 0;
    return forced ? tr_count("{count} forced guess", "{count} forced guesses", count)
                  : tr_count("{count} avoidable guess", "{count} avoidable guesses", count);
}

pm::Accessible GuessKey::accessible() {
    return {.role = pm::Accessible::Role::label,
            .name = guesses_ ? count_text(false) + ", " + count_text(true) : tr("Looking for guesses...")};
}

// With room for two digits, because the guesses are not known yet when the window opens.
pm::Extent GuessKey::natural_size() const {
    int width = px(side_width);
    for (const std::string& text : {count_text(false), count_text(true), tr("Looking for guesses...")})
        width = std::max(width, px(26) + pm::text_width(text, pm::plain_font()));
    return {width, px(36)};
}

void GuessKey::paint() {
    pm::Rect line{area().x + px(18), area().y, area().w - px(18), area().h / 2};
    if (!guesses_)
        return pm::draw_text(tr("Looking for guesses..."), line, pm::plain_font(), pm::scheme().text);
    for (const bool forced : {false, true}) {
        const pm::Slider::Mark mark = guess_mark(forced, 0);
        pm::fill(pm::Rect{area().x, line.y, px(18), line.h}.centred({px(3), px(mark.tall ? 9 : 4)}),
                 mark.colour);
        pm::draw_text(count_text(forced), line, pm::plain_font(), pm::scheme().text);
        line.y += line.h;
    }
}

}  // namespace mined
