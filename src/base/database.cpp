#include "base/database.h"

#include <sqlite3.h>

namespace base {
namespace {

void check_status(sqlite3* database, int status) {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
    if (status == SQLITE_BUSY) throw FileInUse(sqlite3_db_filename(database, "main"));
    // Our statements are fixed, so a plain error means that a table or a column is missing.
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) {
        throw DamagedDatabase(sqlite3_errmsg(database));
    }
    throw Error(sqlite3_errmsg(database));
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

void Statement::bind(int place, Pointer pointer) {
    check_status(database_,
                 sqlite3_bind_pointer(statement_.get(), place, pointer.address, pointer.type, nullptr));
}

Database::Database(const std::string& path, int patience_ms) : database_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(
        path.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    database_.reset(opened);
    check_status(opened, status);
    sqlite3_busy_timeout(opened, patience_ms);
}

void Database::execute(const std::string& sql) {
    check_status(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::last_id() const {
    return sqlite3_last_insert_rowid(database_.get());
}

}  // namespace base
