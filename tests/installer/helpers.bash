# shellcheck shell=bash
# shellcheck disable=SC2154 # Bats' `run` sets $output.

# The tests act as an ordinary user, also when root runs them.
PLAYER=()
[ "$EUID" != 0 ] || PLAYER=(setpriv --reuid=65534 --regid=65534 --clear-groups)

as_player() { "${PLAYER[@]}" "$@"; }
hand_over() { [ "$EUID" != 0 ] || chown -hR 65534:65534 "$@"; }

# Gives the test an empty home, in which the default prefix is $P.
new_home() {
    bats_require_minimum_version 1.5.0
    WORK=$(mktemp -d "$SUITE/test.XXXXXX")
    export HOME=$WORK/home
    P=$HOME/.local
    mkdir "$HOME"
    hand_over "$WORK"
    cd "$WORK" || exit
    exec </dev/null
}

# from old|new|real [OPTION...]: runs that package's installer.
from() { as_player "$SUITE/$1/install.sh" "${@:2}"; }
mined_setup() { as_player "$P/bin/mined-setup" "$@"; }

script_at() {
    mkdir -p "${1%/*}"
    printf '#!/bin/bash\n%s\n' "$2" >"$1"
    chmod 755 "$1"
}

another_mined() {
    script_at "$P/bin/mined" 'echo an editor'
    hand_over "$HOME"
}

# on_terminal ANSWER COMMAND...
on_terminal() {
    local command=("${@:2}")
    SHELL=/bin/bash as_player script -qec "${command[*]@Q}" /dev/null <<<"$1"
}

# Every name, mode, link and content under a folder: the home, unless another is given.
snapshot() (
    cd "${1:-$HOME}" || exit
    { find . -printf '%p %M %l\n' && find . -type f -exec cksum {} +; } | sort
)

unchanged_since() { diff <(echo "$1") <(snapshot "${2:-}"); }

says() {
    [[ $output == *"$1"* ]] || { printf 'Expected "%s" in:\n%s\n' "$1" "$output" && return 1; }
}

never_says() {
    [[ $output != *"$1"* ]] || { printf 'Did not expect "%s" in:\n%s\n' "$1" "$output" && return 1; }
}

# The installed mined must start and print this.
plays() { diff <(echo "$1") <(as_player "$P/bin/mined"); }

copies() { find "$P/lib/mined-game/versions" -mindepth 1 -maxdepth 1 | wc -l; }

# Starts a toy game, which reads its help only at end_game.
start_game() {
    coproc GAME { exec "${PLAYER[@]}" "$P/bin/mined" --wait 3>&-; }
    exec 5<&"${GAME[0]}"
    read -r -t 30 -u 5
}

end_game() {
    local process=$GAME_PID
    echo >&"${GAME[1]}"
    output=$(cat <&5)
    wait "$process"
}

wait_until() {
    local tries=0
    until "$@"; do
        ((++tries < 600)) || return 1
        sleep 0.05
    done
}
