#include <gmock/gmock.h>

#include "pm/controls/buttons.h"
#include "pm/controls/list_box.h"
#include "pm/controls/sliders.h"
#include "pm/test_window.h"
#include "pm/windows/placement.h"
#include "support/property.h"

namespace pm_test {
namespace {

using testing::ElementsAre;
using enum Pointer::Action;

TEST(Keys, HaveTheNamesThatMenusShow) {
    EXPECT_EQ(keys::ctrl(keys::shift('Z')).name(), "Ctrl+Shift+Z");
    EXPECT_EQ(keys::alt(keys::function(9)).name(), "Alt+F9");
    EXPECT_EQ(keys::alt(keys::space).name(), "Alt+Space");
    EXPECT_EQ(keys::pause.back().name(), "Pause");
    EXPECT_EQ(pm::Key{keys::alt('G')}.mnemonics(), U"G");
    EXPECT_EQ(pm::Key{keys::ctrl('G')}.mnemonics(), U"");
    EXPECT_EQ(pm::Key{keys::alt(keys::left)}.mnemonics(), U"");
}

TEST(Focus, TabGoesRoundAndSkipsWhatIsGreyOrHidden) {
    TestWindow window;
    Probe& first = window.body().add<Probe>();
    window.body().add<Probe>().enable_if([] { return false; });
    window.body().add<Column>().show_if([] { return false; }).add<Probe>();
    Probe& last = window.body().add<Probe>();
    window.lay_out({10, 40});
    for (const Probe* expected : {&first, &last, &first}) {
        window.move_focus(1);
        EXPECT_EQ(window.focus(), expected);
    }
    window.move_focus(-1);
    EXPECT_TRUE(last.has_focus());
}

TEST(Focus, F1FollowsTheKeysUntilThePointerMoves) {
    TestWindow window;
    Probe& own = window.body().add<Probe>(Extent{10, 10}, desk::TopicId{"own"});
    Probe& plain = window.body().add<Probe>();
    window.lay_out({10, 20});
    EXPECT_STREQ(window.topic_from(&own, std::nullopt).topic.id, "own");
    EXPECT_STREQ(window.topic_from(&plain, std::nullopt).topic.id, "window");
    window.follow_keys();
    EXPECT_TRUE(window.follows_keys());
    window.point(move, {3, 3}, false);
    window.point(move, {0, 0}, false);
    EXPECT_FALSE(window.follows_keys());
}

TEST(Focus, F1TakesItsLeadFromTheControlThatNamesTheTopic) {
    struct Board : pm::Control {
        using Control::Control;
        std::string lead_at(std::optional<pm::Point> point) override { return point ? "pointer" : "cursor"; }
    };
    TestWindow window;
    Board& board = window.body().add<Board>(desk::TopicId{"own"});
    EXPECT_EQ(window.topic_from(&board, std::nullopt).lead, "cursor");
    EXPECT_EQ(window.topic_from(&board.add<Probe>(), pm::Point{1, 1}).lead, "pointer");
    EXPECT_EQ(window.topic_from(&window.body().add<Board>(), std::nullopt).lead, "");
}

TEST(Pointer, ThePressedControlKeepsItUntilTheRelease) {
    TestWindow window;
    Probe& pressed = window.body().add<Probe>();
    Probe& other = window.body().add<Probe>();
    window.lay_out({10, 20});
    window.point(press, {5, 5}, true);
    window.point(move, {5, 15}, true);
    window.point(release, {5, 15}, false);
    EXPECT_THAT(pressed.actions, ElementsAre(press, move, release));
    EXPECT_THAT(other.actions, ElementsAre());

    window.point(press, {5, 15}, true);
    window.release_capture();
    window.point(release, {5, 15}, false);
    EXPECT_THAT(other.actions, ElementsAre(press, cancel));
}

TEST(Buttons, ActOnAReleaseInsideOnSpaceAndOnTheirMnemonic) {
    TestWindow window;
    int presses = 0;
    bool enabled = true;
    auto& button = window.body().add<Button>("~Go", desk::TopicId{}, [&] { ++presses; });
    button.enable_if([&] { return enabled; });
    window.body().refresh_all();
    EXPECT_TRUE(window.use_mnemonic({keys::alt('G')}));
    EXPECT_FALSE(window.use_mnemonic({keys::ctrl('G')}));
    button.take_focus();
    EXPECT_TRUE(window.offer_to_focus({keys::space}));
    EXPECT_EQ(presses, 2);
    button.place({0, 0, 10, 10});
    for (const int x : {50, 5}) {
        button.on_pointer({.action = press, .button = Pointer::Button::one, .at = {5, 5}, .held = true});
        button.on_pointer({.action = release, .button = Pointer::Button::one, .at = {x, 5}});
    }
    EXPECT_EQ(presses, 3);
    enabled = false;
    window.body().refresh_all();
    EXPECT_FALSE(window.use_mnemonic({'G'}));
}

TEST(Controls, RepaintOnlyWhenWhatTheyReadHasChanged) {
    TestWindow window;
    int value = 3;
    window.body().add<Probe>();
    const auto& slider = window.body().add<Slider>(desk::TopicId{}, bind_variable(value), Range{0, 9});
    window.lay_out({200, 60});
    window.repainted.clear();
    window.body().refresh_all();
    EXPECT_THAT(window.repainted, ElementsAre());
    value = 4;
    window.body().refresh_all();
    EXPECT_THAT(window.repainted, ElementsAre(slider.area()));
}

TEST(Controls, TheirTimersEndWithTheWindow) {
    TestWindow window;
    int ticks = 0;
    base::Timer timer(window.body().add<Probe>().scope(), [&] { ++ticks; });
    timer.start(0);
    program().loop.run_due();
    timer.start(0);
    window.end_scopes();
    program().loop.run_due();
    EXPECT_EQ(ticks, 1);
}

TEST(Layout, AColumnSharesItsHeightWithoutGapOrOverlap) {
    test::check_property([] {
        TestWindow window;
        std::vector<Probe*> probes;
        for (int left = test::pick(1, 8); left > 0; --left) {
            probes.push_back(&window.body().add<Probe>(Extent{10, test::pick(2, 60)}));
            probes.back()->stretch(left == 1 || *rc::gen::arbitrary<bool>() ? Stretch::down : Stretch::none);
        }
        const int height = window.body().least_size().h + test::pick(0, 500);
        window.lay_out({10, height});
        int next = 0;
        for (const Probe* probe : probes) {
            RC_ASSERT(probe->area().y == next);
            RC_ASSERT(probe->area().h >= probe->least_size().h);
            next = probe->area().bottom();
        }
        RC_ASSERT(next == height);
    });
}

TEST(ScrollBar, RevealsWithTheLeastMoveAndStaysInRange) {
    TestWindow window;
    auto& bar = window.body().add<ScrollBar>([] {});
    bar.set_extent(100, 10);
    bar.reveal(20, 22);
    EXPECT_EQ(bar.position(), 12);
    bar.reveal(15, 16);
    EXPECT_EQ(bar.position(), 12);
    bar.scroll_by(1000);
    EXPECT_EQ(bar.position(), 90);
    bar.set_extent(5, 10);
    EXPECT_EQ(bar.position(), 0);
}

TEST(Placement, ABoxStaysOnTheDesktopAndOffTheGameWhereThereIsRoom) {
    test::check_property([] {
        const Rect room{0, 20, 1280, 780};
        const Rect game{test::pick(0, 980), test::pick(20, 400), 300, 400};
        const Extent size{test::pick(50, 480), test::pick(50, 700)};
        const Rect place = place_beside(size, room, game, 4, {});
        RC_ASSERT(place.extent() == size);
        RC_ASSERT(place.overlap(room) == place);
        RC_ASSERT(place.overlap(game).empty());
    });
}

TEST(ListBox, BackspaceTakesAWholeLetterFromWhatWasTyped) {
    const std::vector<std::string> names{"ад", "да", "дом", "душ"};
    TestWindow window;
    auto& list = window.body().add<ListBox>(desk::TopicId{}, std::vector<ListBox::Heading>{}, 4);
    list.set_rows(names);
    list.jump_text = [&](int row) { return names.at(static_cast<std::size_t>(row)); };
    for (const Key& key : {Key{0, "д"}, Key{0, "о"}, Key{keys::backspace}, Key{0, "у"}}) list.on_key(key);
    EXPECT_EQ(list.current(), 3);
}

TEST(Placement, ABoxKeepsOffTheHelpWindowToo) {
    test::check_property([] {
        const Rect room{0, 0, 1280, 800};
        const Rect game{test::pick(0, 480), test::pick(0, 100), 300, 400};
        const Rect help = place_beside({490, 420}, room, game, 4, {});
        const Rect place = place_beside({test::pick(50, 480), test::pick(50, 260)}, room, game, 4, {}, help);
        RC_ASSERT(place.overlap(room) == place);
        RC_ASSERT(place.overlap(game).empty() && place.overlap(help).empty());
    });
}

TEST(Placement, ADialogSlidesOffTheHelpWindowOnlyWhereThereIsRoom) {
    const Rect help{500, 0, 300, 600};
    EXPECT_EQ(slid_off({200, 100, 320, 200}, {0, 0, 800, 600}, help, 4), (Rect{176, 100, 320, 200}));
    EXPECT_EQ(slid_off({100, 100, 520, 200}, {0, 0, 800, 600}, help, 4), (Rect{100, 100, 520, 200}));
}

}  // namespace
}  // namespace pm_test
