#include "chess/play/game_files.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/file_lock.h"
#include "base/text.h"

namespace chess {

// Any thread may finish it, and only the first writes.
struct GameFiles::Save {
    std::string path;
    Placing placing;
    Game game;
    int game_number;
    std::optional<GameSource> source;
    std::shared_ptr<Save> earlier;  // It was still under way, and goes first.

    std::atomic<bool> dropped = false;  // cancelled, or failed
    std::mutex turn{};
    std::optional<GameSource> written{};
    std::optional<OtherGames> others{};

    // Returns false if the folder is locked.
    bool finish() {
        const std::lock_guard lock(turn);
        if (dropped || written || others) return true;
        try {
            if (earlier && !earlier->finish()) return false;
            if (earlier && earlier->written && earlier->game_number == game_number) source = earlier->written;
            write();
            return true;
        } catch (const base::FileInUse&) {
            return false;
        } catch (...) {
            dropped = true;
            throw;
        }
    }

    void write() {
        const base::FileLock lock = base::lock_folder_of(path);  // Another copy may be saving there too.
        const bool keeps_games = placing != Placing::replace_all && base::exists(path);
        const PgnFile file = keeps_games ? PgnFile::read(path) : PgnFile(path, "");
        int index = file.size();
        if (placing == Placing::own_place && file.size() > 0) {
            const bool is_source = source && source->path == file.source(0).path;
            // A kill may have come between the last Save and the note of it.
            index = is_source ? file.find(*source).value_or(file.find(game).value_or(-1)) : -1;
            if (index < 0) others = {path, file.size(), is_source};
        }
        if (!others && !dropped) written = file.save(index, game);
    }
};

void GameFiles::finish_at_exit() {
    if (!save_) return;
    play_.host().storage.later("", [save = save_] {
        if (!save->finish()) throw base::FileInUse(save->path);
    });
}

void GameFiles::read(const std::string& path, std::function<PgnFile()> reader,
                     std::function<void(Games)> done) {
    path_being_read_ = path;
    play_.remark("");
    const auto work = [path, reader = std::move(reader)](const std::stop_token&) {
        return std::make_shared<const PgnFile>(base::naming_file(path, reader));
    };
    reading_.start(work, std::move(done));
}

void GameFiles::save(const std::string& path, Placing placing) {
    save_.reset(
        new Save{path, placing, play_.named_game(), play_.game_number(), play_.saved_game().source, save_});
    waits_for_lock_ = false;
    play_.remark("");
    try_saving();
}

void GameFiles::try_saving() {
    retry_.stop();
    saving_.start([save = save_](const std::stop_token&) { return save->finish(); },
                  [this](bool finished) {
                      waits_for_lock_ = !finished;
                      if (!finished) return retry_.start(200);
                      const std::shared_ptr<Save> save = std::move(save_);
                      const bool same_game = save->game_number == play_.game_number();
                      if (!save->written && !same_game)
                          throw base::FileError(save->path, "it has other games, so the last was not saved");
                      if (!save->written) return on_other_games(*save->others);
                      if (same_game) play_.saved_to(*save->written, save->game);
                      play_.remark(fmt::format("Saved as game {} of {}.", save->written->index + 1,
                                               shown_name(save->written->path)));
                  });
}

std::string GameFiles::work_in_hand() const {
    if (!is_saving()) return reading_.running() ? "Reading " + shown_name(path_being_read_) + "..." : "";
    if (!waits_for_lock_) return "Saving " + shown_name(save_->path) + "...";
    return "Waiting to save " + shown_name(save_->path) + ": another program locks its folder.";
}

void GameFiles::cancel() {
    reading_.cancel();
    saving_.cancel();
    retry_.stop();
    for (; save_; save_ = save_->earlier) save_->dropped = true;
    play_.remark("Cancelled.");
}

std::string shown_name(const std::string& path) {
    return base::decode_text(base::file_name(path));
}

}  // namespace chess
