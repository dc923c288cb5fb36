#!/usr/bin/env bash
# Freezes what a release stores and prints, in a folder beside this script that is named for its version.
# Usage: freeze.sh BIN, where BIN holds that release's programs. A frozen folder is never made again.
set -euo pipefail
bin=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
frozen=$here/$("$bin/mined" --version | grep -oE '[0-9]+(\.[0-9]+)+')
mkdir "$frozen"

work=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null || true; rm -rf "$work"' EXIT
export PATH=$bin:$PATH TZ=UTC LC_ALL=C.UTF-8
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME WAYLAND_DISPLAY
cp -r "$here/inputs/." "$work"
cd "$work"

# shellcheck source=tests/released/play.bash
source "$here/play.bash"
# shellcheck source=tests/released/play_more.bash
source "$here/play_more.bash"

freeze_home() {
    export HOME=$work/home
    mkdir "$HOME" "$frozen/copied"
    leave_other_games
    play_mined
    play_klondike
    play_chess
    add_records
    sed -i "s|$HOME|@HOME@|" "$HOME"/.local/state/mined-game/chess-*.xml
    rm -rf "$HOME/.cache"
    cp -r "$HOME" "$frozen/home"
}

freeze_windows() {
    local level
    export HOME=$work/empty
    for level in learn beginner intermediate advanced hunt-{beginner,better,intermediate,good,expert}; do
        start 'Mined Game' mined --level "$level" --seed 1993
        keys Home Right Down space
        freeze_board "$level"
    done
    start 'Mined Game' mined --size 9x9x30 --seed 1993
    keys alt+o s
    in_window 'Mined Game - Settings' alt+o Escape
    in_window 'Mined Game' Home Right Down space
    freeze_board opens-area
    freeze_keys 'Mined Game' mined
    freeze_keys Klondike klondike
    freeze_keys Chess os2chess
}

# The board in play, through Save as.
freeze_board() {
    keys ctrl+s
    give_path 'Save .*' "$frozen/copied/board-$1.txt"
    finish 'Mined Game'
}

freeze_keys() {
    start "$1" "$2"
    keys alt+h k
    in_window "$1 Help - .*"
    copied | grep -P '\t' >"$frozen/copied/keys-$2.txt"
    keys F3
    finish "$1"
}

freeze_topics() {
    local game help=$bin/../share/mined-game/help
    mkdir "$frozen/topics"
    for game in mined klondike chess; do
        topics_in "$help/$game.xml" | sort >"$frozen/topics/$game.txt"
    done
}

topics_in() {
    local file
    grep -oP '<topic id="\K[^"]+' "$1" || true
    { grep -oP '<include file="\K[^"]+' "$1" || true; } | while read -r file; do topics_in "$(dirname "$1")/$file"; done
}

freeze_prints() {
    local way command status
    while read -r way command; do
        echo "\$ $way $command"
        status=0
        HOME=$work/home DISPLAY='' bash -o pipefail -c "$command" </dev/null 2>/dev/null || status=$?
        echo "? $status"
    done < <(grep '^[a-z]' "$here/commands.txt") >"$frozen/prints.txt"
}

start_desktop
freeze_home
freeze_windows
freeze_topics
freeze_prints
if grep -rlF -e "$work" -e "$bin" "$frozen"; then
    echo "Those files hold a path of this machine." >&2
    exit 1
fi
