# shellcheck shell=bash
# Makes the packages that the tests install, without compiling the games again:
#
#   real       the games of BUILD_FOLDER
#   checkout   our installer and CMake files around two toy games, "mined" and "noughts" (program oxo)
#   old, new   that checkout at 1.0.0 and at 1.1.0, each with a help page that the other lacks

load helpers

write_toy_games() {
    mkdir -p src/{mined,noughts} help/{mined,noughts} bitmaps/{mined,noughts,common}
    cat >src/mined/main.cpp <<'END'
// Prints its help, found as the real games find theirs. With --wait it first waits for a line.
#include <stdio.h>
#include <string.h>
#include <unistd.h>
int main(int argc, char** argv) {
    char path[8192] = "", line[100];
    if (readlink("/proc/self/exe", path, 4096) < 0) return 1;
    strcpy(strrchr(path, '/'), "/../share/mined-game/help/common.xml");
    if (argc == 2 && strcmp(argv[1], "--wait") == 0) {
        puts("waiting");
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) return 1;
    }
    FILE* help = fopen(path, "r");
    if (!help || !fgets(line, sizeof line, help)) return 1;
    fputs(line, stdout);
    if (argc > 1 && argv[argc - 1][0] != '-') puts(argv[argc - 1]);
}
END
    cp src/mined/main.cpp src/noughts/
    echo 'add_game(mined mined)' >src/mined/CMakeLists.txt
    echo 'add_game(noughts oxo m)' >src/noughts/CMakeLists.txt
    cat >src/CMakeLists.txt <<'END'
add_library(pm INTERFACE)
add_library(a11y-switch INTERFACE)
add_library(atk-bridge INTERFACE)
add_custom_target(reader_modules)
foreach(game IN LISTS CHOSEN_GAMES)
    add_library(${game}_core INTERFACE)
    add_subdirectory(${game})
endforeach()
END
    touch help/{mined,noughts}.xml help/noughts/rules.xml bitmaps/{mined,noughts}/icon-32.png bitmaps/common/logo.png
}

# release_toys NAME VERSION
release_toys() {
    sed -i "s/^\(project(.* VERSION\) [0-9.]*/\1 $2/" CMakeLists.txt
    echo "help $2" >help/common.xml
    rm -f help/mined/*
    touch "help/mined/only-$1.xml"
    hand_over "$SUITE"
    as_player installer/install.sh --prefix "$SUITE/first use" </dev/null
    cp -a build-install/package "$SUITE/$1"
}

setup_suite() {
    # Bats' own folders are closed to other users.
    SUITE=$(realpath "$(mktemp -d -t mined-installer-test.XXXXXX)")
    SOURCE=$(realpath "${BASH_SOURCE[0]%/*}/../..")
    export SUITE SOURCE BUILD_FOLDER=${BUILD_FOLDER:-$SOURCE/build}
    unset XDG_DATA_HOME XDG_DATA_DIRS XDG_CONFIG_HOME XDG_STATE_HOME DISPLAY CMAKE_CXX_COMPILER_LAUNCHER
    umask 022
    chmod 755 "$SUITE"

    # No test may reach the system's packages, or meet games that are installed on this machine.
    mkdir "$SUITE/guards"
    script_at "$SUITE/guards/sudo" 'echo "a test ran the real sudo or apt-get" >&2; exit 99'
    cp "$SUITE/guards/sudo" "$SUITE/guards/apt-get"
    export PATH=$SUITE/guards:$BATS_LIBEXEC:/usr/bin:/bin HOME=$SUITE

    cmake --install "$BUILD_FOLDER" --prefix "$SUITE/real" --component games --strip
    cmake --install "$BUILD_FOLDER" --prefix "$SUITE/real" --component setup

    mkdir "$SUITE/checkout"
    cp -r "$SOURCE"/{CMakeLists.txt,installer} "$SUITE/checkout"
    install -D -m 644 -t "$SUITE/checkout/src" "$SOURCE/src/games.cmake"
    (
        cd "$SUITE/checkout" || exit
        write_toy_games
        release_toys old 1.0.0
        release_toys new 1.1.0
    )
}

teardown_suite() {
    chmod -R u+w "$SUITE"
    rm -rf "$SUITE"
}
