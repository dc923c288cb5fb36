find_package(SQLite3 REQUIRED)

add_layer(mined_core FOLDERS rules solver formats records play cli USES desk SQLite::SQLite3 nlohmann_json::nlohmann_json)
add_game(mined mined)
