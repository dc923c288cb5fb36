#include "mined/records/replay_bytes.h"

#include "mined/formats/games.h"
#include "support/errors.h"

namespace mined {
namespace {

TEST(ReplayBytes, DecodingGivesTheReplayBack) {
    test::check_property([] {
        Replay replay = pick_replay(true);
        replay.mode = {static_cast<FirstSquare>(test::pick(0, 2)), test::pick(0, 1) == 1,
                       static_cast<Grade>(test::pick(0, 3))};
        replay.player = *rc::gen::arbitrary<std::string>();
        replay.events.push_back({Event::Kind::move, INT32_MAX, INT32_MIN, INT32_MAX});
        replay.events.push_back({Event::Kind::move, INT32_MIN, INT32_MAX, INT32_MIN});
        RC_ASSERT(decode_replay(encode_replay(replay)) == replay);
    });
}

TEST(ReplayBytes, Version1StaysReadable) {
    const std::string frozen =
        bytes_of({1, 3, 1, 1, 2, 32, 4, 'A', 'l', 0x40, 4, 1, 0xE8, 7, 16, 16, 0x8A, 0x79});
    const Replay replay{board_from(".*."),
                        {FirstSquare::opens_area, false},
                        true,
                        16,
                        {{Event::Kind::left_press, 500, 8, 8}, {Event::Kind::move, 510, 7, 9}},
                        "Al"};
    EXPECT_TRUE(decode_replay(frozen) == replay);
    EXPECT_EQ(encode_replay(replay), frozen);
}

TEST(ReplayBytes, OtherBytesAreRefused) {
    const std::string bytes = encode_replay(short_game(1000));
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        EXPECT_THROW(decode_replay(bytes.substr(0, length)), base::Error) << length;
    }
    EXPECT_THROW(decode_replay(bytes + "x"), base::Error);
    EXPECT_EQ(test::error_of([&] { decode_replay("\2" + bytes.substr(1)); }),
              "the recorded game has the unknown version 2");
}

}  // namespace
}  // namespace mined
