find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(X11 REQUIRED)
find_package(PkgConfig REQUIRED)

# Programs for tests and benchmarks stay out of bin/, which holds the games alone.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_layer(test_support FOLDERS support USES desk GTest::gmock GTest::gtest rapidcheck X11::X11 X11::Xtst X11::Xdamage)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(test_support PUBLIC -O0)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\"")

# add_suite(NAME FOLDERS a b... USES library...): one test program, if the folders hold any source.
# With CMAKE_UNITY_BUILD its files compile as one, because the test libraries' headers cost more than the tests do.
function(add_suite name)
    cmake_parse_arguments(suite "" "" "FOLDERS;USES" ${ARGN})
    list(TRANSFORM suite_FOLDERS APPEND "/*.cpp")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${suite_FOLDERS})
    if(sources)
        add_executable(${name} ${sources})
        set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
        target_link_libraries(${name} PRIVATE test_support GTest::gtest_main ${suite_USES})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900)
    endif()
endfunction()

add_library(slow_map MODULE preload/slow_map.cpp)
set_target_properties(slow_map PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(slow_map PRIVATE X11::X11)
add_dependencies(test_support slow_map)

add_suite(toolkit_test FOLDERS base desk project)
add_suite(pm_test FOLDERS pm USES pm)
pkg_check_modules(ATSPI REQUIRED IMPORTED_TARGET atspi-2 gobject-2.0)
add_suite(soak_test FOLDERS soak USES PkgConfig::ATSPI)
target_sources(soak_test PRIVATE reader/reader.cpp)
if(TARGET desk_media)
    add_suite(media_test FOLDERS media USES desk_media)
endif()
foreach(game IN LISTS CHOSEN_GAMES)
    # A suite for each folder of a game's tests, and one for its windows.
    file(GLOB parts RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/${game}" CONFIGURE_DEPENDS "${game}/*")
    foreach(part IN LISTS parts)
        add_suite(${game}_${part}_test FOLDERS ${game}/${part} USES ${game}_core)
    endforeach()
    add_suite(${game}_gui_test FOLDERS gui/${game} USES ${game}_core)

    # Benchmarks are built on request: cmake --build build --target NAME
    file(GLOB benchmarks CONFIGURE_DEPENDS "bench/${game}_*.cpp")
    foreach(source IN LISTS benchmarks)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${name} EXCLUDE_FROM_ALL "${source}")
        target_link_libraries(${name} PRIVATE ${game}_core $<LINK_ONLY:test_support> benchmark::benchmark)
        target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    endforeach()
endforeach()

if(CHOSEN_GAMES STREQUAL KNOWN_GAMES)
    add_suite(released_test FOLDERS released)
    add_suite(reader_test FOLDERS reader USES PkgConfig::ATSPI)
endif()

# Without libFuzzer the fuzzer is only an unbuilt library, so that it is still linted.
if(CHOSEN_GAMES STREQUAL KNOWN_GAMES)
    if(SANITIZE MATCHES "fuzzer")
        add_executable(fuzz EXCLUDE_FROM_ALL fuzz/readers.cpp support/files.cpp)
        target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz OBJECT EXCLUDE_FROM_ALL fuzz/readers.cpp)
    endif()
    target_include_directories(fuzz PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(fuzz PRIVATE mined_core klondike_core chess_core)
endif()

add_subdirectory(limits)
add_subdirectory(words)

add_test(NAME installer_test COMMAND bats --print-output-on-failure "${CMAKE_CURRENT_SOURCE_DIR}/installer")
# It is the longest, so it starts first.
set_tests_properties(installer_test PROPERTIES COST 1000 TIMEOUT 900 ENVIRONMENT "BUILD_FOLDER=${PROJECT_BINARY_DIR}")
