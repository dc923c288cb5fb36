add_layer(mined_core FOLDERS rules solver formats records play cli USES desk nlohmann_json::nlohmann_json)
add_game(mined mined)
