# shellcheck shell=bash
# Builds a checkout into a package. A tarball is one already.

SCRATCH=''

# Sets PACKAGE to the folder to install from.
get_package() {
    PACKAGE=$HERE
    [ "$ORIGIN" = checkout ] || return 0

    # A folder of our own leaves a developer's build/ alone.
    local build=$CHECKOUT/build-install
    if ! mkdir -p "$build" 2>/dev/null || [ ! -w "$build" ]; then
        SCRATCH=$(mktemp -d -t mined-build.XXXXXX)
        build=$SCRATCH
    fi
    exec 8<"$build"
    wait_for_lock 8 "$build"
    PACKAGE=$build/package

    step "Building $(listed "$(chosen_programs)"). The first time, this takes a few minutes"
    if ! compile "$build" 2>&1 8<&- | tee "$build/log" | show_progress; then
        { grep -m 1 -A 19 -E 'error[: ]|Error|not found' "$build/log" || tail -n 20 "$build/log"; } >&2
        [ -n "$SCRATCH" ] || say "The whole log is in $build/log" >&2
        fail "the build failed."
    fi
}

compile() {
    local fresh=(--fresh) games=${CHOSEN[*]}
    # CMake refuses a cache that was made before the checkout moved.
    ! grep -qsxF "CMAKE_CACHEFILE_DIR:INTERNAL=$1" "$1/CMakeCache.txt" || fresh=()
    # A compiler's warnings are of no use to a player, hence -w.
    cmake "${fresh[@]}" -S "$CHECKOUT" -B "$1" -G Ninja -DGAMES="${games// /,}" -DCMAKE_CXX_FLAGS="${CXXFLAGS:-} -w" &&
        NINJA_STATUS='[%f/%t] ' cmake --build "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" &&
        rm -rf "$PACKAGE" &&
        cmake --install "$1" --prefix "$PACKAGE" --component games --strip &&
        cmake --install "$1" --prefix "$PACKAGE" --component setup
}

# Lets go of the build folder.
remove_scratch() {
    exec 8<&-
    [ -z "$SCRATCH" ] || rm -rf "$SCRATCH"
}
