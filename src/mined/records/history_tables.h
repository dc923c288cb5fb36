#pragma once

#include "mined/records/history.h"

// The history's tables and statements. History gives them their file and their transactions.
namespace mined::tables {

constexpr int history_version = 1;

// Makes sure that the statements below can run. Returns false if there is nothing to read yet. Throws a
// DamagedDatabase for any other database than a history.
bool prepare(Database& database, bool writing);

// `rest` follows the tables' names.
Statement select_games(Database& database, const std::string& rest);
std::vector<PastGame> read_games(Statement& rows);
std::vector<ScoreTable> score_tables(Database& database, const std::string& rest);

GameId insert_game(Database& database, const PreparedGame& game);
// Its ZiNi, its effective clicks and its fingerprint.
void store_details(Database& database, GameId id, const PreparedGame& game);

// Best first.
std::vector<PastGame> high_scores(Database& database, const ScoreTable& table, Ranking ranking);
void reset_high_scores(Database& database, const ScoreTable& table);

void keep_receipt(Database& database, const base::Receipt& receipt);
bool has_receipt(Database& database, const base::Receipt& receipt);

}  // namespace mined::tables
