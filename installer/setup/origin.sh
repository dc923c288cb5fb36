# shellcheck shell=bash
# Where the new copy comes from. A checkout is built into a package; a tarball is one already.
#
# A package holds bin/, share/, install.sh and setup/. In setup/ are these scripts and:
#   version      the release
#   games        a line for each game: its name, its program, and the paths that are its alone
#   SHA256SUMS   every other file, then the line "# end"

declare -A PROGRAM_OF=()
CHOSEN=()
SCRATCH=''

find_origin() {
    if [[ -e $HERE/setup/prefix || $HERE =~ /mined-game/versions/[0-9]+$ ]]; then
        ORIGIN=installed
    elif [[ -f $HERE/../CMakeLists.txt && -d $HERE/packaging ]]; then
        ORIGIN=checkout CHECKOUT=${HERE%/*}
    else
        ORIGIN=tarball
    fi
}

version_of() { cat "$1/setup/version" 2>/dev/null || echo unknown; }
files_of() { sed -n 's/^[0-9a-f]\{64\}  //p' "$1/setup/SHA256SUMS"; }

programs_of() {
    [ ! -r "$1/setup/games" ] || cut -d ' ' -f 2 "$1/setup/games" | xargs
}

# The files that get a link in the prefix: all that the shell and the desktop must find.
public_files_of() { files_of "$1" | sed -nE '/^share\/mined-game\//d; /^(bin|share)\//p'; }

# Prints a line for each file of a package or an installed copy that is not as it was made.
damage_in() (
    if ! cd "$1" 2>/dev/null || [ "$(tail -n 1 setup/SHA256SUMS 2>/dev/null)" != '# end' ]; then
        echo "damaged: $1/setup/SHA256SUMS"
        return
    fi
    local report line
    if ! report=$(LC_ALL=C sha256sum --check --quiet --strict setup/SHA256SUMS 2>/dev/null); then
        while IFS= read -r line; do
            case $line in
            *': FAILED') echo "damaged: $1/${line%: *}" ;;
            *': FAILED open or read') echo "missing: $1/${line%: *}" ;;
            *) echo "damaged: $1/setup/SHA256SUMS" ;;
            esac
        done <<<"$report"
    fi
)

# require_sound FOLDER COMPLAINT
require_sound() {
    local damage
    damage=$(damage_in "$1")
    [ -z "$damage" ] || fail "$2" "    ${damage//$'\n'/$'\n'    }"
}

# Sets NEW_VERSION and PROGRAM_OF without building, so that every question comes before the wait.
read_origin() {
    local game program _
    if [ "$ORIGIN" = tarball ]; then
        require_sound "$HERE" "the package is damaged. Unpack it again."
        NEW_VERSION=$(version_of "$HERE")
        while read -r game program _; do PROGRAM_OF[$game]=$program; done <"$HERE/setup/games"
    else
        # shellcheck disable=SC2034 # Read in actions.sh.
        NEW_VERSION=$(sed -n 's/^project(.* VERSION \([0-9.]*\).*/\1/p' "$CHECKOUT/CMakeLists.txt")
        while read -r game program _; do
            [ ! -f "$CHECKOUT/src/$game/main.cpp" ] || PROGRAM_OF[$game]=$program
        done < <(sed -n 's/^ *add_game(\(.*\))/\1/p' "$CHECKOUT"/src/*/CMakeLists.txt </dev/null)
    fi
    [ ${#PROGRAM_OF[@]} -gt 0 ] || fail "there are no games in ${CHECKOUT:-$HERE}."
}

# Sets CHOSEN from --games, with Mined first. A game may be named by its program too.
choose_games() {
    local known names name game
    local -A asked=()
    mapfile -t known < <(printf '%s\n' "${!PROGRAM_OF[@]}" | sed 's/^mined$/ &/' | LC_ALL=C sort | tr -d ' ')
    IFS=', ' read -r -a names <<<"${GAME_LIST,,}"
    for name in "${names[@]}"; do
        [ -n "$name" ] || continue
        for game in "${known[@]}"; do
            [[ $name != "$game" && $name != "${PROGRAM_OF[$game]}" ]] || { asked[$game]=1 && continue 2; }
        done
        wrong_option "there is no game called '$name'. The games are: $(listed "${known[@]}")"
    done
    for game in "${known[@]}"; do
        [[ -n $GAME_LIST && ! -v asked[$game] ]] || CHOSEN+=("$game")
    done
}

is_chosen() { [[ " ${CHOSEN[*]} " == *" $1 "* ]]; }
first_program() { echo "${PROGRAM_OF[${CHOSEN[0]}]}"; }

chosen_programs() {
    local game programs=()
    for game in "${CHOSEN[@]}"; do programs+=("${PROGRAM_OF[$game]}"); done
    echo "${programs[*]}"
}

# Passes on the lines that name no file of a game left out. They are paths, or lines of SHA256SUMS.
without_other_games() {
    local game paths path script=''
    while read -r game _ paths; do
        is_chosen "$game" || for path in $paths; do script+="\\#(^| )${path//./\\.}(/|\$)#d;"; done
    done <"$1/setup/games"
    sed -E "$script"
}

# The public files that the new copy will have. For a checkout this foretells cmake/Install.cmake.
expected_public_files() {
    local game file
    echo bin/mined-setup
    if [ "$ORIGIN" = tarball ]; then
        public_files_of "$HERE" | without_other_games "$HERE"
        return
    fi
    echo share/man/man1/mined-setup.1
    for game in "${CHOSEN[@]}"; do
        echo "bin/${PROGRAM_OF[$game]}"
        [ ! -d "$HERE/games/$game" ] || find "$HERE/games/$game" -type f -printf 'share/%P\n'
        for file in "$CHECKOUT/bitmaps/$game"/icon-*.png; do
            [[ $file =~ icon-([0-9]+)\.png$ ]] || continue
            echo "share/icons/hicolor/${BASH_REMATCH[1]}x${BASH_REMATCH[1]}/apps/${PROGRAM_OF[$game]}.png"
        done
    done
}

get_system_packages() {
    local game
    if [ "$ORIGIN" = checkout ]; then
        need_packages "$HERE/build-packages.txt" Building
        return
    fi
    # The list has Debian 12's names, so ask for it only when a library is really absent.
    for game in "${CHOSEN[@]}"; do
        if [[ $(LC_ALL=C ldd "$HERE/bin/${PROGRAM_OF[$game]}" 2>/dev/null) == *'not found'* ]]; then
            need_packages "$HERE/setup/run-packages.txt" Playing
            return
        fi
    done
}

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

    step "Building $(listed "$(chosen_programs)")"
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
    # A newer compiler's warnings are no reason to deny a player the game, hence -w.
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
