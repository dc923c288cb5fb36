#pragma once

#include "chess/play/play.h"

namespace chess {

// Reads and writes the player's PGN files, off the interface thread.
class GameFiles {
public:
    using Games = std::shared_ptr<const PgnFile>;
    // Where a game goes in a file that has games. `own_place` takes only that of its own earlier copy. So
    // does `back`, which also needs the file to be there still. `replace_all` keeps the old file beside the
    // new.
    enum class Placing { own_place, back, add, replace_all };
    // Nothing was saved, because the file has these games and none of them is ours.
    struct OtherGames {
        std::string path;
        int count = 0;
        bool was_ours = false;
    };

    explicit GameFiles(Play& play) : play_(play) {}

    void read(const std::string& path, std::function<PgnFile()> reader, std::function<void(Games)> done);
    // Puts that game on the board, and says what reading it has dropped.
    void open(const Games& games, int index);
    // Once all finished games are in it. It may have none.
    void read_archive(std::function<void(Games)> done);
    // To the next (1) or previous (-1) game of those that the game on the board came with.
    bool can_walk(int step) const;
    void walk(int step);
    std::string encoding() const { return play_.host().settings.get(encoding_setting); }
    // Saves the game as it is now. It waits for as long as another program locks the folder.
    void save(const std::string& path, Placing placing = Placing::own_place);
    // The same for a file dialog, which stays open if the writing fails.
    base::FileWork saving();
    // For the status line; "" if there is none.
    std::string work_in_hand() const;
    void cancel();
    // Leaves a save that is under way to the storage thread, for which the exit waits.
    void finish_at_exit();

    std::function<void(const OtherGames&)> on_other_games;

private:
    struct Order;
    struct Save;

    bool is_saving() const { return saving_.running() || retry_.running(); }
    bool has_games_at_hand() const { return games_ && games_number_ == play_.game_number(); }
    Order order_for(const std::string& path, Placing placing) const;
    void try_saving();
    void report(const Save& save);

    Play& play_;
    // Where the game of that number came from.
    Games games_;
    int index_ = 0;
    int games_number_ = 0;
    std::string path_being_read_;
    std::shared_ptr<Save> save_;
    bool waits_for_lock_ = false;
    base::Task reading_{play_.host().scope};
    base::Task saving_{play_.host().scope};
    base::Timer retry_{play_.host().scope, [this] { try_saving(); }};
};

std::string shown_name(const std::string& path);

}  // namespace chess
