#include "chess/play/game_files.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/error.h"
#include "base/file_lock.h"
#include "base/sentences.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/play/new_games.h"
#include "chess/records/archive.h"

namespace chess {
namespace {

// Copies it to an unused name such as "games (old).pgn".
std::string keep_old_file(const std::string& path) {
    const std::string stem = base::folder_of(path) + '/' + base::stem_of(path);
    std::string copy = stem + " (old)" + base::ending_of(path);
    for (int number = 2; base::exists(copy); ++number)
        copy = fmt::format("{} (old {}){}", stem, number, base::ending_of(path));
    std::error_code error;
    if (!std::filesystem::copy_file(path, copy, error)) throw base::FileError(copy, error.message());
    return copy;
}

}  // namespace

struct GameFiles::Order {
    std::string path;
    Placing placing;
    Game game;
    int game_number;
    std::optional<GameSource> source;
    std::string encoding;
    std::string archive;
    std::shared_ptr<Save> earlier;  // It was still under way, and goes first.
};

// Any thread may finish it, and only the first writes.
struct GameFiles::Save : Order {
    explicit Save(Order order) : Order(std::move(order)) {}

    std::atomic<bool> dropped = false;  // cancelled, or failed
    std::mutex turn;
    std::optional<GameSource> written;
    std::optional<OtherGames> others;
    std::string old_file;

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
        // Another copy may be saving there too.
        const bool is_archive = base::exists(archive) && regular_path(path) == regular_path(archive);
        const base::FileLock lock = is_archive ? lock_archive(archive) : base::lock_folder_of(path);
        const std::string full_path = regular_path(path);
        const bool is_source = source && (source->path == full_path || source->path == path);
        if (is_source) encoding = source->encoding;
        if (full_path.empty() && base::exists(path))
            throw base::FileError(path, tr("nothing was saved, because it is not an ordinary file"));
        if (full_path.empty() && placing == Placing::back)
            throw base::FileError(path,
                                  tr("nothing was saved, because the file no longer exists. Choose Save as"));

        const base::Replacement replacement(path);
        replacement.cancel_others();
        const bool reads = !full_path.empty() && placing != Placing::replace_all;
        const PgnFile file = reads ? PgnFile::read(path, encoding) : PgnFile(path, "", encoding);
        int index = file.size();
        if (placing != Placing::add && (file.size() > 0 || !file.stray_text().empty())) {
            index = is_source ? own_place_in(file) : -1;
            if (index < 0) others = {path, file.size(), is_source};
        }
        if (others || dropped) return;
        if (placing == Placing::replace_all && !full_path.empty()) old_file = keep_old_file(path);
        written = file.save(index, game, replacement);
    }

    int own_place_in(const PgnFile& file) const {
        if (const auto index = file.find(*source)) return *index;
        // A kill may have come between the last Save and the note of it.
        return file.find(game).value_or(-1);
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
    play_.voice.clear_remark();
    const auto work = [path, reader = std::move(reader)](const std::stop_token&) {
        return std::make_shared<const PgnFile>(base::naming_file(path, reader));
    };
    reading_.start(work, std::move(done));
}

void GameFiles::read_archive(std::function<void(Games)> done) {
    path_being_read_ = archive_path(play_.host().data_folder);
    const auto work = [path = path_being_read_](const std::stop_token&) {
        return std::make_shared<const PgnFile>(chess::read_archive(path));
    };
    reading_.start_after_writes(play_.host().storage, work, std::move(done));
}

bool GameFiles::can_walk(int step) const {
    if (has_games_at_hand()) return index_ + step >= 0 && index_ + step < games_->size();
    const auto& source = play_.saved_game().source;
    return source && source->index + step >= 0;
}

void GameFiles::walk(int step) {
    if (has_games_at_hand()) {
        if (!can_walk(step))
            return play_.voice.remark(
                tr("There are no more games in {file}.", {{"file", shown_name(games_->path())}}));
        index_ += step;  // First, so that the walk can go on past a bad game.
        return open(Games(games_), index_);
    }
    const auto& source = play_.saved_game().source;
    if (!source) return;
    read(
        source->path, [from = *source] { return PgnFile::read(from.path, from.encoding); },
        [this, step, from = *source, number = play_.game_number()](const Games& games) {
            games_ = games;
            index_ = games->find(from).value_or(std::min(from.index, games->size()));
            games_number_ = number;
            if (has_games_at_hand()) walk(step);
        });
}

void GameFiles::open(const Games& games, int index) {
    Warnings warnings;
    Game game = games->game(index, &warnings);
    if (!games->stray_text().empty()) warnings.push_back(games->stray_text());
    open_for_study(play_, std::move(game), games->source(index));
    games_ = games;
    index_ = index;
    games_number_ = play_.game_number();
    if (warnings.size() == 1) {
        play_.voice.remark(tr("Warning: {warning}", {{"warning", warnings.front()}}), Remark::Tone::notice);
    } else if (!warnings.empty()) {
        play_.voice.remark(tr("Warning 1 of {total}: {warning}",
                              {{"total", warnings.size()}, {"warning", warnings.front()}}),
                           Remark::Tone::notice);
    } else if (games->size() > 1) {
        std::string text =
            tr("Game {number} of {total} in {file}.",
               {{"number", index + 1}, {"total", games->size()}, {"file", shown_name(games->path())}});
        if (play_.can_bring_back()) text += "    " + tr(Play::bring_back_note);
        play_.voice.remark(text);
    }
}

GameFiles::Order GameFiles::order_for(const std::string& path, Placing placing) const {
    return {path,
            placing,
            named_game(play_.saved_game(), play_.host().settings),
            play_.game_number(),
            play_.saved_game().source,
            encoding(),
            archive_path(play_.host().data_folder),
            save_};
}

base::FileWork GameFiles::saving() {
    return [this, order = order_for("", Placing::own_place),
            revision = play_.game().revision()](const std::string& path) {
        const auto first = std::make_shared<Save>(order);
        first->path = path;
        first->finish();
        return [this, first, revision] {
            save_ = first;
            // The computer may have moved while the dialog was open.
            if (play_.game().revision() != revision) return save(first->path);
            try_saving();
        };
    };
}

void GameFiles::save(const std::string& path, Placing placing) {
    save_ = std::make_shared<Save>(order_for(path, placing));
    waits_for_lock_ = false;
    play_.voice.clear_remark();
    try_saving();
}

void GameFiles::try_saving() {
    retry_.stop();
    saving_.start([save = save_](const std::stop_token&) { return save->finish(); },
                  [this](bool finished) {
                      waits_for_lock_ = !finished;
                      if (!finished) return retry_.start(200);
                      report(*std::exchange(save_, nullptr));
                  });
}

void GameFiles::report(const Save& save) {
    const bool same_game = save.game_number == play_.game_number();
    if (save.others && !same_game)
        throw base::FileError(save.path, tr("nothing was saved, because it holds other games"));
    if (save.others) return on_other_games(*save.others);
    if (!save.written) return;
    if (same_game) games_.reset();
    if (same_game) play_.saved_to(*save.written, save.game);
    std::string text = tr("Saved as game {number} in {file}.",
                          {{"number", save.written->index + 1}, {"file", shown_name(save.written->path)}});
    if (!save.old_file.empty())
        text = base::sentences(
            {text, tr("The old file is kept as {file}.", {{"file", shown_name(save.old_file)}})});
    play_.voice.remark(text);
}

std::string GameFiles::work_in_hand() const {
    if (!is_saving())
        return reading_.running() ? tr("Reading {file}...", {{"file", shown_name(path_being_read_)}}) : "";
    if (!waits_for_lock_) return tr("Saving {file}...", {{"file", shown_name(save_->path)}});
    return tr("Waiting to save {file}, because another program has locked its folder.",
              {{"file", shown_name(save_->path)}});
}

void GameFiles::cancel() {
    reading_.cancel();
    saving_.cancel();
    retry_.stop();
    for (; save_; save_ = save_->earlier) save_->dropped = true;
    play_.voice.remark(tr("Canceled."));
}

std::string shown_name(const std::string& path) {
    return base::decode_text(base::file_name(path));
}

}  // namespace chess
