# Built on request: cmake --build build --target chess_art
add_executable(chess_art EXCLUDE_FROM_ALL main.cpp shapes.cpp flat_pieces.cpp solid_pieces.cpp)
set_target_properties(chess_art PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/art")
target_include_directories(chess_art PRIVATE .)
target_link_libraries(chess_art PRIVATE desk_media)
