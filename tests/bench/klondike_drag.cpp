// What one step of a drag costs on a plain table, and on one with a picture of 8,192 pixels a side.
#include <fmt/core.h>
#include <sys/socket.h>

#include "desk/media/picture_file.h"
#include "gui/klondike/player.h"
#include "support/damage.h"
#include "support/startup.h"

extern "C" int XConnectionNumber(_XDisplay* display);

namespace {

using namespace klondike;

int server_of(const test::Desktop& desktop) {
    ucred peer{};
    socklen_t size = sizeof peer;
    ::getsockopt(XConnectionNumber(desktop.display()), SOL_SOCKET, SO_PEERCRED, &peer, &size);
    return peer.pid;
}

// Holds a card on a desktop of its own, and adds up what its steps cost.
class Dragger {
public:
    void grab() {
        start_ = Player::grip(player.card("QH"));
        desktop.move(start_);
        desktop.press();
    }

    void drag_there_and_back() {
        const double program_before = test::cpu_microseconds(player.process().id());
        const double server_before = test::cpu_microseconds(server_of(desktop));
        for (int step = 0; step < 100; ++step, ++steps_) {
            desktop.move({start_.x + 20 + std::abs(step - 50) * 10, start_.y + 60});
            test::eventually([&] {
                const long drawn = damage_.take_pixels();
                pixels_ += drawn;
                return drawn > 0;
            });
        }
        program_.push_back((test::cpu_microseconds(player.process().id()) - program_before) / 100);
        server_.push_back((test::cpu_microseconds(server_of(desktop)) - server_before) / 100);
    }

    // Returns the program's and the X server's CPU time together.
    double report(const char* table) const {
        fmt::print(
            "{:7}: {:.0f} us in the program, {:.0f} us in the X server, {:.1f}% of the table redrawn a "
            "step\n",
            table, test::median(program_), test::median(server_),
            100.0 * static_cast<double>(pixels_) / steps_ / (player.table.w * player.table.h));
        return test::median(program_) + test::median(server_);
    }

    test::Desktop desktop;
    Player player{1, desktop};

private:
    test::Damage damage_{desktop, "Klondike"};
    pm::Point start_;
    int steps_ = 0;
    long pixels_ = 0;
    std::vector<double> program_;
    std::vector<double> server_;
};

}  // namespace

int main() try {
    Dragger plain;
    Dragger pictured;
    desk::Image picture(desk::max_picture_side, desk::max_picture_side, desk::opaque(0x336699));
    picture.draw({4000, 4000, desk::opaque(0x996633)}, 0, 0);
    const test::TempFolder folder;
    const pm::Point spot = pictured.player.bare_spot();
    pictured.desktop.drop_file(folder.write("large.png", desk::encode_png(picture)), "Klondike", spot);
    pictured.player.wait_for_colour(spot, 0x336699);

    plain.grab();
    pictured.grab();
    for (int round = 0; round < 31; ++round) {
        plain.drag_there_and_back();
        pictured.drag_there_and_back();
    }
    const double without = plain.report("plain");
    fmt::print("ratio: {:.2f}\n", pictured.report("picture") / without);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
