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
    script_at mocks/dpkg-query "/usr/bin/dpkg-query \"\$@\" | sed -E 's/ ($1)=installed//g'"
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

@test "the tarball asks for libraries only when one is absent, and never for a compiler" {
    pretend_missing 'g\+\+|cmake|libfltk1.3'
    from old
    script_at mocks/ldd 'echo "libfltk.so.1.3 => not found"'
    run -0 from old --yes
    grep -qx 'sudo apt-get install .*-remove libfltk1.3' asked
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
