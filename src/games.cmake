# Chooses the games, and gives the two functions that src/ is built with.

file(GLOB game_mains RELATIVE "${PROJECT_SOURCE_DIR}/src" CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*/main.cpp")
list(TRANSFORM game_mains REPLACE "/main.cpp" "" OUTPUT_VARIABLE KNOWN_GAMES)
string(REPLACE "," ";" CHOSEN_GAMES "${GAMES}")
if(NOT CHOSEN_GAMES)
    set(CHOSEN_GAMES ${KNOWN_GAMES})
endif()
foreach(game IN LISTS CHOSEN_GAMES)
    if(NOT game IN_LIST KNOWN_GAMES)
        message(FATAL_ERROR "There is no game called '${game}'. The games are: ${KNOWN_GAMES}")
    endif()
endforeach()

# A program finds its data at ../share/mined-game. In the build tree those are links to the
# sources, so an edit to the help needs no rebuild.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/mined-game")
foreach(folder help bitmaps sounds)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/mined-game/${folder}" SYMBOLIC)
endforeach()

# With CMAKE_UNITY_BUILD, each folder compiles as one unit.
function(group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
    endforeach()
endfunction()

# add_layer(NAME FOLDERS a b... [EXCEPT folder...] USES library...): a static library of every source in the folders.
function(add_layer name)
    cmake_parse_arguments(layer "" "" "FOLDERS;EXCEPT;USES" ${ARGN})
    list(TRANSFORM layer_FOLDERS APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer_FOLDERS})
    if(layer_EXCEPT)
        list(TRANSFORM layer_EXCEPT APPEND "/*.cpp")
        file(GLOB_RECURSE excepted ${layer_EXCEPT})
        list(REMOVE_ITEM sources ${excepted})
    endif()
    add_library(${name} STATIC ${sources})
    group_by_folder(${name} ${sources})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${name} PUBLIC ${layer_USES})
endfunction()

# add_game(GAME PROGRAM [library...]): the program of src/GAME, from its main.cpp, its ui/ and the layer GAME_core.
function(add_game game program)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS main.cpp ui/*.cpp)
    add_executable(${program} ${sources})
    group_by_folder(${program} ${sources})
    target_link_libraries(${program} PRIVATE ${game}_core pm ${ARGN})
    target_compile_options(${program} PRIVATE ${WINDOW_OPTIONS})
    add_dependencies(${program} reader_modules)
    set_property(GLOBAL PROPERTY PROGRAM_OF_${game} ${program})
endfunction()
