#!/usr/bin/env bash
# Usage: tests/soak/limits.sh FOLDER_OF_PROGRAMS
# Tries the stated limits, just under and just over, in 1 GiB of memory and 60 CPU seconds.
set -u
programs=$(realpath "$1")
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
cd "$HOME" || exit
mebibyte=$((1 << 20))
failed=0

# repeat COUNT TEXT: the text that many times, each with a line end.
repeat() { yes "$2" | head -n $(($1 * $(wc -l <<<"$2"))); }
filler() { head -c "$1" /dev/zero | tr '\0' "$2"; }

# try WHAT taken|refused PROGRAM SUBCOMMAND [ARGUMENT]: on a file made of standard input.
# A refusal must name the file, and running out of memory is no refusal.
try() {
    cat >input
    local TIMEFORMAT='%1U+%1S s' outcome=wrong
    { time (ulimit -v $((1 << 20)) -t 60 && "$programs/$3" "$4" input "${@:5}" >/dev/null 2>errors); } 2>seconds
    case $? in
    0) outcome=taken ;;
    1) ! grep -q '^[^ ]* input' errors || outcome=refused ;;
    esac
    [ "$outcome" = "$2" ] || failed=1 outcome="FAILED, not $2"
    echo "$1: $outcome, $(tail -n 1 seconds) $(head -n 1 errors | cut -c1-110)"
}

board() { repeat "$2" "$(filler "$1" .)"; }
try "board of 255x255" taken mined replay < <(board 255 255)
try "board of 256x255" refused mined replay < <(board 256 255)
try "board of 255x256" refused mined replay < <(board 255 256)
try "board file of 64 MiB" taken mined replay < <(echo . && filler $((64 * mebibyte - 2)) '\n')
try "and a byte" refused mined replay < <(echo . && filler $((64 * mebibyte - 1)) '\n')
try "1,000,000 boards" taken mined replay < <(repeat 1000000 $'.\n')
try "and one" refused mined replay < <(repeat 1000001 $'.\n')
try "64 MiB of the smallest boards" refused mined replay < <(repeat 22000000 $'.\n')

position() { echo "$1x255x9000" && repeat 255 "$(filler "$1" H)"; }
try "position of 255x255" taken mined solve < <(position 255)
try "position of 256x255" refused mined solve < <(position 256)
try "64 MiB of the smallest positions" refused mined solve < <(repeat 7000000 $'2x1x1\n1H')

replay() {
    printf 'RawVF_Version: Rev5\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n'
    repeat "$1" '0 mv (1 1)'
}
try "5,000,000 events" taken mined replay < <(replay 5000000)
try "and one" refused mined replay < <(replay 5000001)

knights="Nf3 Nf6 Ng1 Ng8"
nested() { echo e4 && repeat "$1" '(d4' && repeat "$1" ')'; }
try "20,000 plies" taken os2chess fen < <(repeat 5000 "$knights")
try "and one" refused os2chess fen < <(repeat 5000 "$knights" && echo e4)
try "variations 100 deep" taken os2chess pgn < <(nested 100)
try "and one" refused os2chess pgn < <(nested 101)
try "PGN file of 256 MiB" taken os2chess fen < <(filler $((256 * mebibyte - 5)) '\n' && echo 'e4 *')
try "and a byte" refused os2chess fen < <(filler $((256 * mebibyte - 4)) '\n' && echo 'e4 *')
try "10,000,001 games" refused os2chess fen < <(repeat 10000001 'e4 *')
try "a game of 16 MiB in the smallest variations" taken os2chess pgn < <(echo e4 && repeat 3355000 '(d4)')
try "a game of 250 MiB in those" refused os2chess fen < <(echo e4 && repeat 50000000 '(d4)')
try "a game of 250 MiB in tags" refused os2chess fen < <(echo '[b ""]' && repeat 35000000 '[a ""]')

# Run-length coded, and ended at once.
bitmap() {
    printf 'BM\0\0\0\0\0\0\0\0\x3a\0\0\0\x28\0\0\0%b\0\0\0\x20\0\0\1\0\x08\0\1\0\0\0' "$1"
    printf '\2\0\0\0\0\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\0\1'
}
try "picture of 8192x8192" taken klondike unpack out < <(bitmap '\0\x20')
try "picture of 8193x8192" refused klondike unpack out < <(bitmap '\1\x20')
try "picture file of 64 MiB and a byte" refused klondike unpack out < <(filler $((64 * mebibyte + 1)) B)
exit $failed
