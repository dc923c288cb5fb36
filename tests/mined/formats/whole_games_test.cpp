// Whole games on the standard boards, written as each other program would, and read by the real one.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "mined/formats/made_files.h"
#include "support/process.h"

namespace mined {
namespace {

std::string big_endian(int value, int length) {
    std::string bytes;
    while (length-- > 0) bytes += static_cast<char>(value >> 8 * length);
    return bytes;
}

// Three safe squares come first, shut in by the mines, which follow in one run. The rest is one opening.
struct MadeGame {
    static constexpr int shut_in = 3;

    struct Step {
        bool press;
        int time_ms;
        int x;
        int y;
    };

    MadeGame(int columns, int rows, int count, int level, bool wins)
        : width(columns), height(rows), mines(count), avf_level(level), won(wins) {
        click(width * height - 1);
        for (const int index : {0, 2, won ? 1 : shut_in}) click(index);
    }

    bool is_mine(int index) const { return index >= shut_in && index < shut_in + mines; }

    void click(int index) {
        const int time_ms = steps.empty() ? 0 : steps.back().time_ms + 730;
        for (const bool press : {true, false}) {
            steps.push_back({press, time_ms, index % width * 16 + 5, index / width * 16 + 11});
        }
    }

    std::string rows(char safe) const {
        std::string text;
        for (int index = 0; index < width * height; ++index) {
            text += is_mine(index) ? '*' : safe;
            if (index % width == width - 1) text += '\n';
        }
        return text;
    }

    std::string avf() const {
        std::string file = bytes_of({52, 1, 2, 3, 4, avf_level});
        if (avf_level == 6) file += bytes_of({width - 1, height - 1}) + big_endian(mines, 2);
        for (int index = shut_in; is_mine(index); ++index)
            file += bytes_of({index / width + 1, index % width + 1});
        file += bytes_of({9, 127, 30}) + "[0|1.1.2020|B1T1,00]" + bytes_of({4, 3, 9, 3});
        for (const Step& step : steps)
            file += avf_event(step.press ? 3 : 5, step.time_ms / 10, step.x, step.y);
        return file + std::string(8, '\0') + "cs=\rSkin: 1\rAnn\rMinesweeper Arbiter 0.52.3";
    }

    std::string rmv(int version) const {
        std::string board = big_endian(0, 4) + bytes_of({width, height}) + big_endian(mines, 2);
        for (int index = shut_in; is_mine(index); ++index) board += bytes_of({index % width, index / width});
        const std::string properties = bytes_of({0, 0, 0, 3}) + (version == 1 ? "" : bytes_of({0, 0, 16}));
        std::vector<std::string> parts{"program", bytes_of({0, 1, 3}) + "Ann", board, "", properties};
        parts.insert(version == 1 ? parts.begin() : parts.end(), "other");
        std::string file = "*rmv" + big_endian(version, 2) + std::string(version == 1 ? 4 : 6, '\0');
        for (const std::string& part : parts) file += big_endian(static_cast<int>(part.size()), 2);
        file += std::string(6, '\0');
        for (const std::string& part : parts) file += part;
        for (const Step& step : steps) {
            file += bytes_of({step.press ? 2 : 3}) + big_endian(step.time_ms, 3) + '\0' +
                    big_endian(step.x + (version == 1 ? 12 : 0), 2) +
                    big_endian(step.y + (version == 1 ? 56 : 0), 2);
        }
        return file + bytes_of({16});
    }

    std::string evf(int version) const {
        std::string layout;
        for (int start = 0; start < width * height; start += 8) {
            int bits = 0;
            for (int index = start; index < start + 8; ++index) bits = bits << 1 | int{is_mine(index)};
            layout += static_cast<char>(bits);
        }
        std::string file =
            bytes_of({version, 0, 0, height, width}) + big_endian(mines, 2) + bytes_of({16, 0, 0});
        file += std::string(version == 3 ? 5 : 24, '\0') + "program\0Ann\0"s;
        file +=
            version == 3 ? std::string(6, '\0') + layout : std::string(4, '\0') + layout + big_endian(0, 2);
        Step before{};
        for (const Step& step : steps) {
            const int kind = step.press ? 2 : 3;
            if (version == 3) {
                file += bytes_of({kind}) + big_endian(step.time_ms, 3) + big_endian(step.x, 2) +
                        big_endian(step.y, 2);
            } else {
                file += bytes_of({255}) + big_endian(step.time_ms - before.time_ms, 2) + bytes_of({kind, 0}) +
                        big_endian(step.x - before.x, 2) + big_endian(step.y - before.y, 2);
            }
            before = step;
        }
        return file + '\0';
    }

    std::string rawvf() const {
        std::string file = fmt::format(
            "RawVF_Version: Rev5\nPlayer: Ann\nWidth: {}\nHeight: {}\nMines: {}\nBoard:\n{}Events:\n", width,
            height, mines, rows('0'));
        for (const Step& step : steps) {
            file += fmt::format("{:.2f} {} {} {} ({} {})\n", step.time_ms / 1000.0, step.press ? "lc" : "lr",
                                step.x / 16 + 1, step.y / 16 + 1, step.x, step.y);
        }
        return file;
    }

    std::map<std::string, std::string> binary_files() const {
        return {{"a.avf", avf()}, {"1.rmv", rmv(1)}, {"2.rmv", rmv(2)}, {"3.evf", evf(3)}, {"4.evf", evf(4)}};
    }

    int width;
    int height;
    int mines;
    int avf_level;
    bool won;
    std::vector<Step> steps;
};

// A line of figures for each file that loads, without the file's name.
std::vector<nlohmann::json> figures_in(const std::string& output) {
    std::vector<nlohmann::json> lines;
    std::istringstream stream(output);
    for (std::string line; std::getline(stream, line);)
        lines.emplace_back(nlohmann::json::parse(line)).erase("file");
    return lines;
}

TEST(WholeGames, EveryFormGivesTheGameBeforeAndAfterConversion) {
    const test::TempFolder folder;
    for (const MadeGame& game : {MadeGame(8, 8, 10, 3, true), MadeGame(16, 16, 40, 4, false),
                                 MadeGame(30, 16, 99, 5, true), MadeGame(41, 20, 300, 6, false)}) {
        auto files = game.binary_files();
        files["a.rawvf"] = game.rawvf();
        for (const auto& [name, bytes] : files) {
            SCOPED_TRACE(fmt::format("{} with {} mines", name, game.mines));
            const std::string path = folder.write(name, bytes);
            for (const char* converted : {"out.rawvf", "out.txt"}) {
                ASSERT_EQ(test::run_program("mined", {"convert", path, folder / converted}).errors, "");
            }
            EXPECT_EQ(test::read(folder / "out.txt"), game.rows('.'));
            const auto figures = figures_in(
                test::run_program("mined", {"replay", path, folder / "out.rawvf", "--json"}).output);
            ASSERT_EQ(figures.size(), 2U);
            EXPECT_EQ(figures[1], figures[0]);
            EXPECT_EQ(figures[0]["result"], game.won ? "won" : "lost");
            EXPECT_EQ(figures[0]["bbbv"], MadeGame::shut_in + 1);
            EXPECT_EQ(figures[0]["player"], "Ann");
            EXPECT_EQ(figures[0]["time_ms"], game.steps.back().time_ms);
            EXPECT_EQ(figures[0]["clicks"], game.steps.size() / 2);
        }
    }
}

TEST(WholeGames, ACutOffBinaryFileSaysSoOrHoldsTheWholeGame) {
    const test::TempFolder folder;
    for (const auto& [name, bytes] : MadeGame(8, 8, 10, 3, true).binary_files()) {
        SCOPED_TRACE(name);
        std::vector<std::string> arguments{"replay", "--json"};
        for (std::size_t size = bytes.size(); size >= 10; --size) {
            arguments.push_back(folder.write(std::to_string(size), bytes.substr(0, size)));
        }
        const test::Finished run = test::run_program("mined", arguments);
        auto loaded = figures_in(run.output);
        ASSERT_FALSE(loaded.empty());
        for (auto& figures : loaded) figures.erase("player");  // An AVF file has it after the last event.
        for (const auto& figures : loaded) EXPECT_EQ(figures, loaded.front());
        std::istringstream errors(run.errors);
        std::size_t refused = 0;
        for (std::string line; std::getline(errors, line); ++refused)
            EXPECT_THAT(line, testing::EndsWith("the file is cut off"));
        EXPECT_EQ(refused + loaded.size(), arguments.size() - 2);
    }
}

}  // namespace
}  // namespace mined
