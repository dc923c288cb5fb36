cmake_minimum_required(VERSION 3.25)
project(mined-game VERSION 1.3.0 LANGUAGES CXX)

set(GAMES "" CACHE STRING "The games to build, as mined,klondike,chess; empty means all")
option(BUILD_TESTING "Build the tests and benchmarks" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one unit: the headers cost more than the code" ON)
option(WERROR "Stop at a warning. A newer compiler has new ones, so only the presets ask for this" OFF)
set(SANITIZE "" CACHE STRING "Sanitizers, as address,undefined,fuzzer-no-link or thread; see docs/stress.md")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${WERROR}>:-Werror> -ffunction-sections -fdata-sections)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports false overlaps inside std::string at -O2 (GCC bug 105329), and takes the sources of a
    # unit for headers. From 13 on, it suspects every reference that comes back from a call with a temporary (109642).
    add_compile_options(-Wno-restrict -Wno-subobject-linkage)
    add_compile_options($<$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,13>:-Wno-dangling-reference>)
    # The windows' code is large and seldom hot. Small, it loads sooner, takes less memory and compiles faster.
    # At -Os g++ takes the value of an empty std::optional for one that is used (80635).
    set(WINDOW_OPTIONS "$<$<CONFIG:Release>:-Os;-Wno-maybe-uninitialized>")
else()
    # Only clang counts these under -Wconversion.
    add_compile_options(-Wno-sign-conversion)
endif()
if(SANITIZE)
    add_compile_options(-fsanitize=${SANITIZE} -fno-sanitize-recover=all -O1 -g1 -D_GLIBCXX_ASSERTIONS)
    # No fuzzer reaches the windows, and so they compile several times faster.
    set(WINDOW_OPTIONS -O0 $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=fuzzer-no-link>)
    add_link_options(-fsanitize=${SANITIZE})
endif()
add_link_options(LINKER:--as-needed LINKER:--gc-sections)

# Libraries from source may be anywhere in CMAKE_PREFIX_PATH, and some come with no CMake file.
string(REPLACE ":" ";" prefixes "$ENV{CMAKE_PREFIX_PATH}")
foreach(prefix IN LISTS CMAKE_PREFIX_PATH prefixes)
    include_directories(SYSTEM "${prefix}/include")
endforeach()
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
# The tarball carries libraries there. Only the older kind of run path also serves what they need in turn.
list(APPEND CMAKE_INSTALL_RPATH "$ORIGIN/../lib/mined-game")
add_link_options(LINKER:--disable-new-dtags)

include(src/games.cmake)
add_subdirectory(src)
include(installer/packaging/translations.cmake)
include(installer/packaging/install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
