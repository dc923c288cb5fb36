#include "chess/records/archive.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "base/encoding.h"
#include "base/error.h"
#include "chess/formats/pgn_tokens.h"
#include "chess/records/saved_game.h"

namespace chess {
namespace {

constexpr const char* id_tag = "ArchiveId";
// Only this much of the archive's end is looked at, so that a large archive takes no longer.
constexpr std::size_t examined_size = base::mebibyte;

// The archive, open for adding to its end.
class ArchiveEnd {
public:
    explicit ArchiveEnd(std::string path)
        : path_(std::move(path)),
          file_(::open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666)),
          size_(file_ < 0 ? -1 : ::lseek(file_, 0, SEEK_END)) {
        if (size_ < 0) fail(errno);
    }

    std::string first(std::size_t count) const { return read(0, count); }
    std::string last(std::size_t count) const {
        return read(std::max<off_t>(0, size_ - static_cast<off_t>(count)), count);
    }

    // If the disk fills up, the file is cut back to what it was.
    void append(std::string_view bytes) const {
        if (static_cast<std::size_t>(size_) + bytes.size() > max_pgn_size) fail(EFBIG);
        for (ssize_t put = 0; !bytes.empty(); bytes.remove_prefix(static_cast<std::size_t>(put))) {
            put = ::write(file_, bytes.data(), bytes.size());
            if (put < 0) cut_back(errno);
        }
        if (::fdatasync(file_) != 0) cut_back(errno);
    }

private:
    [[noreturn]] void fail(int error) const {
        throw base::FileError(path_, std::generic_category().message(error));
    }
    [[noreturn]] void cut_back(int error) const { fail(::ftruncate(file_, size_) == 0 ? error : errno); }
    std::string read(off_t start, std::size_t count) const {
        std::string bytes(count, '\0');
        const ssize_t got = ::pread(file_, bytes.data(), count, start);
        if (got < 0) fail(errno);
        bytes.resize(static_cast<std::size_t>(got));
        return bytes;
    }

    std::string path_;
    base::Descriptor file_;
    off_t size_;
};

// An editor may have left the last game unfinished, and it must not swallow the next.
std::string closing_for(std::string_view end) {
    using Type = PgnToken::Type;
    bool in_comment = false;
    bool in_game = false;
    // Scanning is slow, so begin at the last game, or on the line of an earlier brace that nothing closes.
    // Where rfind() finds nothing, adding 1 gives the start.
    const std::size_t open_brace = end.find('{', end.rfind('}') + 1);
    const std::size_t start = std::min(end.rfind("\n[Event ") + 1, end.rfind('\n', open_brace) + 1);
    PgnScanner scanner(end.substr(start));
    for (PgnToken token = scanner.next(); token.type != Type::end; token = scanner.next()) {
        in_comment = token.type == Type::unclosed && token.text.starts_with('{');
        if (!in_comment && token.type != Type::comment) in_game = token.type != Type::result;
    }
    std::string closing = in_comment ? "}" : "";
    if (in_game) closing += "\n*";
    if (!closing.empty() || !(end.empty() || end.ends_with("\n\n"))) closing += "\n\n";
    // A comment may have been left open before the part that we see. This line ends it. If there is none,
    // readers skip the line, as PGN has them do with any that starts with '%'.
    if (end.size() >= examined_size && !in_comment && end.find('}') == std::string_view::npos)
        closing += "%}\n\n";
    return closing;
}

// What to add to a file that ends with `end`. A crash may have left all of `game` there, or its beginning.
std::string missing_text(std::string_view end, const std::string& game) {
    if (end.find(game) != std::string_view::npos) return "";
    for (std::size_t count = std::min(end.size(), game.size()); count > 0; --count) {
        const std::size_t start = end.size() - count;
        if (game.starts_with(end.substr(start)) && closing_for(end.substr(0, start)).empty())
            return game.substr(count);
    }
    return closing_for(end) + game;
}

bool has_id(const PgnFile& archive, const std::string& id) {
    for (int index = archive.size() - 1; index >= 0; --index) {
        if (archive.header(index).tag(id_tag) == id) return true;
    }
    return false;
}

}  // namespace

std::string archive_path(const std::string& data_folder) {
    return data_folder + "/chess-archive.pgn";
}

PgnFile read_archive(const std::string& path) {
    return base::exists(path) ? PgnFile::read(path) : PgnFile(path, "");
}

base::FileLock lock_archive(const std::string& path) {
    return base::FileLock(path + ".lock");
}

void add_to_archive(const std::string& path, const desk::Record& record) {
    SavedGame saved = record.read(read_saved_game);
    if (record.shelf != desk::Shelf::ended || saved.phase != Phase::finished) return;
    const bool has_old_id = !saved.archive_id.empty();
    const std::string id = has_old_id ? saved.archive_id : desk::key_text(record.game);
    saved.game.set_tag(id_tag, id);

    base::make_folders(base::folder_of(path));
    const base::FileLock lock = lock_archive(path);
    std::optional<base::Replacement> whole;  // Without a reliable lock, two copies could both append.
    if (!lock.is_reliable()) whole.emplace(path).cancel_others();
    const ArchiveEnd file(path);
    // An editor may have saved the file as UTF-16, and then our UTF-8 cannot be appended.
    const std::string_view encoding = base::encoding_of_bom(file.first(4));
    const bool is_utf8 = encoding.empty() || encoding == "UTF-8";
    if (!is_utf8 && !whole) whole.emplace(path);
    if (has_old_id || !is_utf8) {
        const PgnFile archive = read_archive(path);
        if (has_id(archive, id)) return;
        if (!is_utf8) {
            archive.save(archive.size(), saved.game, *whole);
            return;
        }
    }
    // Ended games are added oldest first, so one that a crash has interrupted is near the end.
    const std::string text = pgn_text(saved.game) + '\n';
    const std::string missing = missing_text(file.last(examined_size + text.size()), text);
    if (!whole) return file.append(missing);
    whole->commit({base::read_file(path, max_pgn_size - missing.size()), missing});
}

}  // namespace chess
