# shellcheck shell=bash
# What limits.sh and growth.sh share: their arguments, BUILD_FOLDER [PATTERN], an empty folder and a measured run.

[ $# -ge 1 ] || { echo "Usage: $0 BUILD_FOLDER [PATTERN]" >&2 && exit 2; }
build=$(realpath "$1")
wanted=${2:-.}
cmake --build "$build" --target mined klondike os2chess read_as >/dev/null || exit
PATH=$build/bin:$build/tests:$PATH
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
cd "$HOME" || exit

is_wanted() { [[ $1 =~ $wanted ]]; }

# make_input COMMAND: `input` is what it prints, unless it makes a folder of that name.
make_input() {
    rm -rf input*
    eval "$1" >printed
    [ -d input ] || { mv printed input && chmod +x input; }
}

# measure COMMAND: runs it on ./input in 1 GiB of memory and 60 CPU seconds, and exits as it does.
# It leaves the file `errors`, and the file `cost` with CPU milliseconds and the peak of memory in KiB.
measure() {
    local TIMEFORMAT='%3U %3S' command=("$@" ./input) status user system
    [ "$*" != "os2chess uci" ] || command=("$@")
    { time (ulimit -v $((1 << 20)) -t 60 && env time -o peak -f %M "${command[@]}" <input >/dev/null 2>errors); } 2>seconds
    status=$?
    read -r user system < <(tr -d ., <seconds)
    echo "$((10#$user + 10#$system)) $(tail -n 1 peak)" >cost
    return $status
}
