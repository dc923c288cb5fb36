#include "mined/records/import.h"

#include <sys/stat.h>

#include <filesystem>
#include <utility>

#include "base/error.h"
#include "base/index.h"
#include "base/words.h"
#include "mined/formats/game_file.h"

namespace mined {
namespace {

// Each transaction waits for the disk, but holds up the game that is being played.
constexpr std::size_t most_bytes_at_once = base::mebibyte;
constexpr std::size_t most_games_at_once = 500;

using PathVisitor = std::function<void(const std::string&)>;

// No list of the files is kept. Hidden names, pipes and links to folders are passed over.
void for_each_file(const std::string& folder, const PathVisitor& visit, const PathVisitor& fail,
                   const std::stop_token& stop) {
    std::error_code error;
    std::filesystem::directory_iterator entry(folder, error);
    for (; !error && entry != end(entry) && !stop.stop_requested(); entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().native().starts_with('.')) continue;
        if (entry->is_directory(ignored) && !entry->is_symlink(ignored)) {
            for_each_file(entry->path(), visit, fail, stop);
        } else if (entry->is_regular_file(ignored) || !entry->exists(ignored)) {
            visit(entry->path());
        }
    }
    if (error) fail(folder + ": " + error.message());
}

std::int64_t date_of_last_change(const std::string& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 ? status.st_mtime : base::unix_time();
}

enum class Found : std::uint8_t { by_name, in_folder };

class Importer {
public:
    Importer(const Import& import, const History& history) : import_(import), history_(history) {}

    void count_file() {
        ++counts_.files;
        tell_progress();
    }

    void take(const std::string& path, Found found) {
        bool is_replay =
            found == Found::by_name || std::ranges::count(replay_endings, base::ending_of(path)) > 0;
        try {
            GameFile file = base::naming_file(path, [&] {
                return parse_game_file(base::read_file(path, max_file_bytes), import_.encoding);
            });
            if (file.is_board()) throw base::FileError(path, tr("it is a board or a position, not a replay"));
            is_replay = true;
            PreparedGame game({std::move(file.replay), file.assisted,
                               file.date != 0 ? file.date : date_of_last_change(path), true});
            if (game.past.figures.result == Result::unfinished)
                throw base::FileError(path, tr("the game is not finished"));
            if (!file.warning.empty()) import_.on_trouble(path + ": " + file.warning);
            waiting_bytes_ += game.bytes.size();
            waiting_.push_back(std::move(game));
        } catch (const base::Error& error) {
            if (is_replay) fail(error.what());
            if (!is_replay) ++counts_.other_files;
        }
        ++counts_.files_read;
        if (waiting_bytes_ >= most_bytes_at_once || waiting_.size() >= most_games_at_once) store();
        tell_progress();
    }

    void fail(const std::string& trouble) {
        ++counts_.failed;
        import_.on_trouble(trouble);
    }

    const ImportCounts& store() {
        // Choosing an encoding and importing again is how the player mends garbled names.
        const auto known =
            import_.encoding.empty() ? History::KnownGames::keep_names : History::KnownGames::take_new_names;
        const int added = waiting_.empty() ? 0 : history_.import(waiting_, known);
        counts_.imported += added;
        counts_.skipped += base::count(waiting_) - added;
        waiting_.clear();
        waiting_bytes_ = 0;
        return counts_;
    }

private:
    void tell_progress() {
        if (base::steady_ms() < told_at_ + 100) return;
        told_at_ = base::steady_ms();
        import_.on_progress(counts_);
    }

    const Import& import_;
    const History& history_;
    ImportCounts counts_;
    std::vector<PreparedGame> waiting_;
    std::size_t waiting_bytes_ = 0;
    base::Milliseconds told_at_ = base::steady_ms();
};

}  // namespace

ImportCounts Import::run(const History& history, const std::stop_token& stop) const {
    Importer importer(*this, history);
    const PathVisitor count = [&](const std::string&) { importer.count_file(); };
    const PathVisitor ignore = [](const std::string&) {};
    for (const std::string& path : paths) {
        if (base::is_folder(path)) {
            for_each_file(path, count, ignore, stop);
        } else {
            count(path);
        }
    }

    history.upgrade(stop);
    const PathVisitor take = [&](const std::string& path) { importer.take(path, Found::in_folder); };
    const PathVisitor fail = [&](const std::string& trouble) { importer.fail(trouble); };
    for (const std::string& path : paths) {
        if (stop.stop_requested()) break;
        if (base::is_folder(path)) {
            for_each_file(path, take, fail, stop);
        } else {
            importer.take(path, Found::by_name);
        }
    }
    return importer.store();
}

}  // namespace mined
