#include "chess/records/archive.h"

#include "base/file_lock.h"

namespace chess {

std::string archive_path(const std::string& data_folder) {
    return data_folder + "/chess-archive.pgn";
}

PgnFile read_archive(const std::string& path) {
    return base::exists(path) ? PgnFile::read(path) : PgnFile(path, "");
}

void put_in_archive(const std::string& path, const std::string& id, Game game, bool replaces) {
    constexpr const char* id_tag = "ArchiveId";
    base::make_folders(base::folder_of(path));
    const base::FileLock lock = base::lock_folder_of(path);
    base::remove_abandoned_parts(base::folder_of(path));
    const PgnFile archive = read_archive(path);
    int index = archive.size() - 1;
    while (index >= 0 && archive.header(index).tag(id_tag) != id) --index;
    game.set_tag(id_tag, id);
    if (index < 0 || replaces) archive.save(index < 0 ? archive.size() : index, game);
}

}  // namespace chess
