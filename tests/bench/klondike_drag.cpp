// What one step of a drag costs on a plain table, and on one with a picture of 8,192 pixels a side.
#include <fmt/core.h>
#include <sys/socket.h>

#include <ctime>

#include "desk/media/picture_file.h"
#include "gui/klondike/player.h"
#include "support/damage.h"

extern "C" int XConnectionNumber(_XDisplay* display);

namespace {

using namespace klondike;

double cpu_microseconds(int process) {
    clockid_t clock{};
    timespec time{};
    ::clock_getcpuclockid(process, &clock);
    ::clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
}

int server_of(const test::Desktop& desktop) {
    ucred peer{};
    socklen_t size = sizeof peer;
    ::getsockopt(XConnectionNumber(desktop.display()), SOL_SOCKET, SO_PEERCRED, &peer, &size);
    return peer.pid;
}

// Returns the program's and the X server's CPU time together.
double drag_around(Player& player, const char* table) {
    constexpr int steps = 1000;
    const test::Desktop& desktop = player.desktop;
    const pm::Point start = Player::grip(player.card("QH"));
    test::Damage damage(desktop, "Klondike");
    const auto move_and_wait = [&](int step) {
        desktop.move({start.x + 20 + std::abs(step % 100 - 50) * 10, start.y + 60});
        long pixels = 0;
        for (const timespec pause{0, 2'000'000}; pixels == 0; pixels = damage.take_pixels())
            ::nanosleep(&pause, nullptr);
        return pixels;
    };
    desktop.move(start);
    desktop.press();
    for (int step = 0; step < 100; ++step) move_and_wait(step);

    const double program_before = cpu_microseconds(player.process().id());
    const double server_before = cpu_microseconds(server_of(desktop));
    long pixels = 0;
    for (int step = 0; step < steps; ++step) pixels += move_and_wait(step);
    const double program = (cpu_microseconds(player.process().id()) - program_before) / steps;
    const double server = (cpu_microseconds(server_of(desktop)) - server_before) / steps;
    desktop.release();
    fmt::print(
        "{:7}: {:.0f} us in the program, {:.0f} us in the X server, {:.1f}% of the table redrawn a step\n",
        table, program, server,
        100.0 * static_cast<double>(pixels) / steps / (player.table.w * player.table.h));
    return program + server;
}

}  // namespace

int main() {
    Player player;
    const double without = drag_around(player, "plain");

    desk::Image picture(desk::max_picture_side, desk::max_picture_side, desk::opaque(0x336699));
    picture.draw({4000, 4000, desk::opaque(0x996633)}, 0, 0);
    const test::TempFolder folder;
    player.desktop.drop_file(folder.write("large.png", desk::encode_png(picture)), "Klondike",
                             player.bare_spot());
    player.wait_for_colour(player.bare_spot(), 0x336699);
    fmt::print("ratio: {:.2f}\n", drag_around(player, "picture") / without);
}
