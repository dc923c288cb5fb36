# shellcheck shell=bash
# What the new copy will hold, known before any build: its origin, version, games and files.

declare -A PROGRAM_OF=()
CHOSEN=()

find_origin() {
    if [[ -e $HERE/setup/prefix || $HERE =~ /mined-game/versions/[0-9]+$ ]]; then
        ORIGIN=installed
    elif [[ -f $HERE/../CMakeLists.txt && -d $HERE/packaging ]]; then
        ORIGIN=checkout CHECKOUT=${HERE%/*}
    else
        ORIGIN=tarball
    fi
}

# Sets NEW_VERSION and PROGRAM_OF without building, so that every question comes before the wait.
read_origin() {
    local game program _
    if [ "$ORIGIN" = tarball ]; then
        require_intact "$HERE" "the package is damaged. Unpack it again."
        NEW_VERSION=$(version_of "$HERE")
        while read -r game program _; do PROGRAM_OF[$game]=$program; done <"$HERE/setup/games"
    else
        # shellcheck disable=SC2034 # Read in do_install.sh.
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

# The public files that the new copy will have. For a checkout this foretells packaging/install.cmake.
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
    local game programs=() needs
    if [ "$ORIGIN" = checkout ]; then
        mapfile -t needs < <(missing_to_build "$HERE/build-needs.txt" "${CHOSEN[*]}")
        need_packages Building "${needs[@]}"
    else
        for game in "${CHOSEN[@]}"; do programs+=("$HERE/bin/${PROGRAM_OF[$game]}"); done
        mapfile -t needs < <(missing_to_play "$HERE/setup/run-needs.txt" "${programs[@]}")
        need_packages Playing "${needs[@]}"
    fi
}
