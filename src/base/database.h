#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/error.h"

struct sqlite3;
struct sqlite3_stmt;

// The little of SQLite that the history and the help need. Every failure is a Error.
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
    // For SQLite's own extensions.
    struct Pointer {
        void* address;
        const char* type;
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
    double real(int column) const;
    std::string bytes(int column) const;

private:
    void reset();
    void bind(int place, std::int64_t value);
    void bind(int place, const std::string& text);
    void bind(int place, Blob blob);
    void bind(int place, Pointer pointer);

    sqlite3* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

// One connection, for one thread. Closing it rolls back what is not committed.
class Database {
public:
    // Makes the file if there is none. A lock that outlasts the patience is a FileInUse.
    Database(const std::string& path, int patience_ms);

    void execute(const std::string& sql);
    Statement prepare(const std::string& sql) { return {database_.get(), sql}; }
    // The first column of the first row, or 0.
    template <typename... Values>
    std::int64_t number(const std::string& sql, const Values&... values) {
        Statement statement = prepare(sql);
        return statement.with(values...).next() ? statement.number(0) : 0;
    }
    std::int64_t last_id() const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

}  // namespace base
