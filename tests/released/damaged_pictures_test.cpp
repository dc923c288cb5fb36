// A copy of the programs, beside pictures that have been cut short.
#include <csignal>

#include "released/frozen.h"
#include "support/desktop.h"

namespace released {
namespace {

struct Damage {
    const char* program;
    const char* title;
    const char* picture;
};

TEST(ShippedPictures, ADamagedOneIsReportedOnceAndTheGameGoesOn) {
    namespace fs = std::filesystem;
    const test::Desktop& desktop = test::shared_desktop();
    for (const Damage& damage : {Damage{"os2chess", "Chess", "chess/pieces/10.png"},
                                 {"klondike", "Klondike", "klondike/4411.png"},
                                 {"klondike", "Klondike", "klondike/4201.png"},
                                 {"mined", "Mined Game", "mined/icon-16.png"}}) {
        SCOPED_TRACE(damage.picture);
        const test::TempFolder copy;
        const std::string program = copy / (std::string("bin/") + damage.program);
        const std::string share = copy / "share/mined-game/";
        fs::create_directories(copy / "bin");
        fs::create_directories(share);
        fs::copy(test::built_program(damage.program), program);
        for (const std::string folder : {"bitmaps", "help", "sounds"})
            fs::copy(test::source_file(folder), share + folder, fs::copy_options::recursive);
        fs::resize_file(share + "bitmaps/" + damage.picture, 60);

        std::vector<std::string> command{program};
        if (command[0].ends_with("klondike")) command.insert(command.end(), {"--deal", "1"});
        desktop.forget_dead_windows();
        test::Process game(command, desktop.environment(copy / "home"));
        const std::string title = damage.title;
        desktop.wait_until_active(title + " Message");
        desktop.keys("Return");
        desktop.wait_until_active(title);
        // At a new size, every picture is made again.
        desktop.keys("alt+F10");
        EXPECT_TRUE(test::eventually([&] { return desktop.area(title).w > 1000; }));
        desktop.wait_until_handled(title);
        EXPECT_EQ(desktop.titles(), std::vector{title});
        game.signal(SIGTERM);
        EXPECT_EQ(game.wait(), 0);
        EXPECT_THAT(pieces_of(game.errors()), testing::ElementsAre(testing::HasSubstr(damage.picture)));
        desktop.wait_until_closed(title);
    }
}

}  // namespace
}  // namespace released
