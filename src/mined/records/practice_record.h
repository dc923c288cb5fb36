#pragma once

#include <map>
#include <string>

#include "base/clock.h"
#include "base/stored_file.h"
#include "mined/rules/position.h"

namespace mined {

struct Tally {
    std::int64_t tried = 0;
    std::int64_t right = 0;
    base::Milliseconds time_ms = 0;

    bool operator==(const Tally&) const = default;
    void add(const Tally& other) {
        *this = {tried + other.tried, right + other.right, time_ms + other.time_ms};
    }
};

// How the player's practice has gone.
class PracticeRecord {
public:
    struct Result {
        std::string date;  // "2026-12-25"
        std::string kind;
        bool right = false;
        base::Milliseconds time_ms = 0;
        std::string mistake{};  // its key, if the position was one of the player's own
    };

    static base::StoredFile file_in(const std::string& folder) {
        return {folder + "/mined-practice.xml", "mined-practice", 1};
    }
    static std::string key_of(const Position& mistake);

    // Throws a base::Error that names the line.
    void read(const base::XmlElement& root);
    void write(tinyxml2::XMLPrinter& printer) const;

    void add(const Result& result);
    // By date. An empty kind stands for all.
    std::map<std::string, Tally> days(const std::string& kind) const;
    Tally total(const std::string& kind) const;

    // How often each should come up beside the others: more, the more it has gone wrong of late.
    int weight_of_kind(const std::string& kind) const;
    int weight_of_mistake(const std::string& key) const;

private:
    std::map<std::pair<std::string, std::string>, Tally> tallies_;  // by date and kind
    std::map<std::string, int> mistake_weights_;
};

}  // namespace mined
