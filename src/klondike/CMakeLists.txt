add_layer(klondike_core FOLDERS rules solver records cli USES desk nlohmann_json::nlohmann_json)
add_game(klondike klondike)
