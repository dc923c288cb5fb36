#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/files.h"

struct sqlite3;
struct sqlite3_file;
struct sqlite3_stmt;

// The little of SQLite that the history and the help need. Every failure is an Error.
namespace base {

// The file is not a sound database, or lacks our tables.
class DamagedDatabase : public Error {
public:
    using Error::Error;
};

class Statement {
public:
    struct Blob {
        std::string_view bytes;
    };

    Statement(sqlite3* database, const std::string& sql);

    // Fills the placeholders in order, and stands before the first row.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int place = 0;
        (bind(++place, values), ...);
        return *this;
    }
    // False after the last row.
    bool next();

    std::int64_t number(int column) const;
    bool is_null(int column) const;
    double real(int column) const;
    std::string bytes(int column) const;

private:
    void reset();
    void bind(int place, std::int64_t value);
    void bind(int place, const std::string& text);
    void bind(int place, Blob blob);
    // Nothing is NULL.
    template <typename Value>
    void bind(int place, const std::optional<Value>& value) {
        if (value) bind(place, *value);
    }

    sqlite3* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

// One connection, for one thread. Closing it rolls back what is not committed.
//
// On a network, or a file system that refuses locks, the file is never changed in place. A write changes a
// copy in memory, and that replaces the file.
class Database {
public:
    // Makes the file if there is none. A lock that outlasts the patience is a FileInUse.
    Database(std::string path, int patience_ms);

    void execute(const std::string& sql);
    Statement prepare(const std::string& sql) { return {database_.get(), sql}; }
    // The first column of the first row, or 0.
    template <typename... Values>
    std::int64_t number(const std::string& sql, const Values&... values) {
        Statement statement = prepare(sql);
        return statement.with(values...).next() ? statement.number(0) : 0;
    }
    // For a statement that gives no rows.
    template <typename... Values>
    void change(const std::string& sql, const Values&... values) {
        prepare(sql).with(values...).next();
    }
    std::int64_t last_id() const;

    // A transaction that writes. Either may throw FileInUse.
    void begin_writing();
    void commit();

    // Keeps every other connection out until this one closes. Unlike BEGIN, it works on a damaged file.
    void lock();
    // After lock(): writes the file's bytes to `path`, and then empties it. The file is not renamed, because
    // a connection that still had it open would take the next file's journal for that of a crash.
    void move_content_to(const std::string& path);

private:
    void open(const std::string& path, const char* file_system = nullptr);
    sqlite3_file* file() const;
    std::string bytes() const;

    std::string path_;
    int patience_ms_;
    bool has_reliable_locks_ = true;
    std::unique_ptr<Replacement> replacement_;  // in place of a lock
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

}  // namespace base
