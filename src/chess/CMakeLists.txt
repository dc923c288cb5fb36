add_layer(chess_core FOLDERS rules engine formats records play view cli USES desk_media nlohmann_json::nlohmann_json)
add_game(chess os2chess pm_media)

if(BUILD_TESTING)
    add_subdirectory("${PROJECT_SOURCE_DIR}/bitmaps/sources/chess" art)
endif()
