add_layer(klondike_core FOLDERS rules solver records view play cli USES desk_media nlohmann_json::nlohmann_json)
add_game(klondike klondike pm_media)
