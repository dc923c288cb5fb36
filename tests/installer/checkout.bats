#!/usr/bin/env bats
# Installing from source: the build, and the packages that it needs.

load helpers

setup() {
    new_home
    cp -a "$SUITE/checkout" "a checkout"
    INSTALL="$WORK/a checkout/installer/install.sh"
}

# A system that lacks these packages, and notes what is asked of sudo and apt-get.
pretend_missing() {
    sed -i -E "s/^([^ ]+ +($1))\$/absent-\1/" "a checkout/installer/build-needs.txt"
    script_at mocks/sudo "echo -n 'sudo ' >>'$WORK/asked'; exec \"\$@\""
    script_at mocks/apt-get "echo \"apt-get \$*\" >>'$WORK/asked'; exit \${APT_STATUS:-0}"
    PATH=$WORK/mocks:$PATH
}

@test "a moved checkout names the missing packages, asks, builds outside build/ and starts the game" {
    pretend_missing 'cmake|libfltk1.3-dev|libcanberra-dev'
    run -1 as_player "$INSTALL" --run
    says "    cmake libfltk1.3-dev libcanberra-dev"
    run -1 on_terminal n "$INSTALL" --run
    [ ! -e asked ]
    [ ! -e "$P" ]

    run -0 on_terminal "" "$INSTALL" --run --games mined
    says "help 1.1.0"
    grep -qx 'sudo apt-get install .*-remove cmake libfltk1.3-dev' asked
    [ "$(wc -l <asked)" = 2 ]
    [ ! -e "a checkout/build" ]
    [ ! -e "$P/bin/oxo" ]

    rm -r "a checkout"
    plays "help 1.1.0"
    mined_setup --status
}

@test "when apt-get fails, nothing is installed" {
    pretend_missing cmake
    APT_STATUS=100 run -1 as_player "$INSTALL" --yes
    says "could not install"
    [ ! -e "$P" ]
}

@test "a library from source will do, wherever the compiler or CMake would find it" {
    pretend_missing 'libfltk1.3-dev|libsqlite3-dev'
    script_at own/bin/absent-fltk-config 'echo 1.4.3'
    run -0 as_player "$INSTALL" --dry-run
    says "    libfltk1.3-dev libsqlite3-dev"

    install -D -m 644 /dev/null own/include/absent-sqlite3.h
    CMAKE_PREFIX_PATH=/nowhere:$WORK/own run -0 as_player "$INSTALL" --dry-run
    never_says missing
    CXXFLAGS=-I$WORK/own/include PATH=$PATH:$WORK/own/bin run -0 as_player "$INSTALL" --dry-run
    never_says missing
}

@test "with no apt it names just what is missing" {
    pretend_missing libsqlite3-dev
    mkdir no-apt
    ln -s -t no-apt /usr/bin/*
    rm no-apt/apt* no-apt/dpkg*
    run -1 as_player env PATH="$WORK/no-apt" "$INSTALL" --yes
    says "absent-sqlite3.h"
    never_says tinyxml2
    [ ! -e "$P" ]
}

@test "the tarball asks for libraries only when one is absent, and never for a compiler" {
    pretend_missing cmake
    from old
    [ ! -e asked ]
    script_at mocks/ldd 'echo "libXinerama.so.1 => not found"'
    run -0 from old --yes
    grep -qx 'sudo apt-get install .*-remove libxinerama1' asked
}

@test "a dry run builds nothing, yet foretells every file that would be in the way" {
    from new
    mapfile -t links < <(find "$P"/{bin,share} -type l)
    rm -r "${P:?}/lib" "${links[@]}" "a checkout/build-install"
    touch "${links[@]}"
    pretend_missing cmake
    before=$(snapshot "$WORK")
    run -0 as_player "$INSTALL" --dry-run
    for link in "${links[@]}"; do says "    $link"; done
    says "games 1.1.0"
    says "    cmake"
    unchanged_since "$before" "$WORK"
}

@test "a failed build shows the error and changes nothing" {
    from old
    before=$(snapshot)
    echo '#error a typo' >>"a checkout/src/mined/main.cpp"
    run -1 as_player "$INSTALL"
    says "a typo"
    says "the build failed"
    unchanged_since "$before"
}

@test "a read-only checkout is built in a temporary folder, which is removed" {
    rm -r "a checkout/build-install"
    chmod -R a-w "a checkout"
    as_player mkdir temporary
    TMPDIR=$WORK/temporary as_player "$INSTALL" --games mined
    plays "help 1.1.0"
    [ -z "$(ls -A temporary)" ]
}
