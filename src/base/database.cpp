#include "base/database.h"

#include <sqlite3.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "base/file_lock.h"

namespace base {
namespace {

void check_status(sqlite3* database, int status) {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
    if (status == SQLITE_BUSY) throw FileInUse(sqlite3_db_filename(database, "main"));
    // Our statements are fixed, so a plain error means that a table or a column is missing.
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) {
        throw DamagedDatabase(sqlite3_errmsg(database));
    }
    // The system's words say what to mend, and are in the player's language.
    int cause = status == SQLITE_CANTOPEN || status == SQLITE_IOERR ? sqlite3_system_errno(database) : 0;
    if (status == SQLITE_FULL) cause = ENOSPC;
    if (status == SQLITE_READONLY) cause = EACCES;
    throw Error(cause != 0 ? std::generic_category().message(cause) : sqlite3_errstr(status));
}

}  // namespace

Statement::Statement(sqlite3* database, const std::string& sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    check_status(database_, sqlite3_prepare_v2(database_, sql.c_str(), -1, &prepared, nullptr));
    statement_.reset(prepared);
}

bool Statement::next() {
    const int status = sqlite3_step(statement_.get());
    check_status(database_, status);
    return status == SQLITE_ROW;
}

std::int64_t Statement::number(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

bool Statement::is_null(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

double Statement::real(int column) const {
    return sqlite3_column_double(statement_.get(), column);
}

std::string Statement::bytes(int column) const {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    if (start == nullptr) return "";
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Statement::reset() {
    sqlite3_reset(statement_.get());
    sqlite3_clear_bindings(statement_.get());
}

void Statement::bind(int place, std::int64_t value) {
    check_status(database_, sqlite3_bind_int64(statement_.get(), place, value));
}

void Statement::bind(int place, const std::string& text) {
    check_status(database_, sqlite3_bind_text64(statement_.get(), place, text.data(), text.size(),
                                                SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int place, Blob blob) {
    check_status(database_, sqlite3_bind_blob64(statement_.get(), place, blob.bytes.data(), blob.bytes.size(),
                                                SQLITE_TRANSIENT));
}

Database::Database(std::string path, int patience_ms)
    : path_(std::move(path)), patience_ms_(patience_ms), database_(nullptr, sqlite3_close_v2) {
    open(path_);
    const sqlite3_io_methods* methods = file()->pMethods;
    if (methods == nullptr) return;  // It is in memory.
    // SQLite reports a refused lock just as it does a taken one, so only errno can tell them apart.
    errno = 0;
    const bool has_locks = methods->xLock(file(), SQLITE_LOCK_SHARED) == SQLITE_OK ||
                           (errno != ENOLCK && errno != ENOSYS && errno != EOPNOTSUPP);
    methods->xUnlock(file(), SQLITE_LOCK_NONE);
    if (!has_locks) open(path_, "unix-none");
    has_reliable_locks_ = has_locks && !may_be_on_network(path_);
}

void Database::open(const std::string& path, const char* file_system) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(
        path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, file_system);
    database_.reset(opened);
    check_status(opened, status);
    sqlite3_busy_timeout(opened, patience_ms_);
}

void Database::execute(const std::string& sql) {
    check_status(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::last_id() const {
    return sqlite3_last_insert_rowid(database_.get());
}

sqlite3_file* Database::file() const {
    sqlite3_file* opened = nullptr;
    check_status(database_.get(),
                 sqlite3_file_control(database_.get(), "main", SQLITE_FCNTL_FILE_POINTER, &opened));
    return opened;
}

void Database::begin_writing() {
    if (!has_reliable_locks_) lock();
    execute("BEGIN IMMEDIATE");
}

void Database::commit() {
    execute("COMMIT");
    if (replacement_) replacement_->commit({bytes()});
}

void Database::lock() {
    constexpr int pause_ms = 5;
    if (replacement_) return;
    if (!has_reliable_locks_) {
        replacement_ = std::make_unique<Replacement>(path_);
        replacement_->cancel_others();
        try {
            // Any query makes SQLite undo a write that a crash left half done. We must not copy that.
            execute("SELECT count(*) FROM sqlite_master");
        } catch (const DamagedDatabase&) {
            // SQLite 3.46 will not load the copy into a connection whose file is damaged, so use a new one.
            // The caller's first query then finds the same damage in the copy.
            open(":memory:");
        }
        const std::string content = read_file(path_, 1024 * mebibyte);  // SQLite's limit for memory
        auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(content.size() + 1));
        if (copy == nullptr) throw std::bad_alloc();
        std::ranges::copy(content, copy);
        return check_status(
            database_.get(),
            sqlite3_deserialize(database_.get(), "main", copy, std::ssize(content), std::ssize(content),
                                SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    }
    execute("PRAGMA locking_mode = EXCLUSIVE");
    const sqlite3_io_methods& methods = *file()->pMethods;
    for (int waited_ms = 0;; waited_ms += sqlite3_sleep(pause_ms)) {
        int status = SQLITE_OK;
        for (const int level : {SQLITE_LOCK_SHARED, SQLITE_LOCK_RESERVED, SQLITE_LOCK_EXCLUSIVE}) {
            if (status == SQLITE_OK) status = methods.xLock(file(), level);
        }
        if (status != SQLITE_BUSY || waited_ms >= patience_ms_) return check_status(database_.get(), status);
        methods.xUnlock(file(), SQLITE_LOCK_NONE);  // Or two that both wait would block each other.
    }
}

// It reads through SQLite, because closing a second descriptor of the file would end the lock.
std::string Database::bytes() const {
    const sqlite3_io_methods& methods = *file()->pMethods;
    sqlite3_int64 size = 0;
    check_status(database_.get(), methods.xFileSize(file(), &size));
    std::string bytes(static_cast<std::size_t>(size), '\0');
    for (sqlite3_int64 start = 0, most = 65'536; start < size; start += most) {
        const auto length = static_cast<int>(std::min(most, size - start));
        check_status(database_.get(), methods.xRead(file(), bytes.data() + start, length, start));
    }
    return bytes;
}

void Database::move_content_to(const std::string& path) {
    if (sqlite3_get_autocommit(database_.get()) == 0) execute("ROLLBACK");
    write_atomically(path, bytes());
    if (replacement_) return replacement_->commit({});
    check_status(database_.get(), file()->pMethods->xTruncate(file(), 0));
}

}  // namespace base
