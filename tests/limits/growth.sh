#!/usr/bin/env bash
# Usage: tests/limits/growth.sh BUILD_FOLDER [PATTERN]
# Gives each reader an input and one ten times as large, and compares their CPU time and peak memory.
# shellcheck source-path=SCRIPTDIR
set -u
. "$(dirname "$0")/inputs.bash"
. "$(dirname "$0")/measure.bash"
passed=0 failed=0
# Linear work gives 10 and a little for the processor's caches; quadratic work gives 100.
most_growth=15

# least_cost INPUT COMMAND...: of three runs.
least_cost() {
    make_input "$1"
    for _ in 1 2 3; do
        if measure "${@:2}"; then cat cost; else head -n 1 errors >&2; fi
    done | sort -n | head -n 1
}

ratio() { echo "$(($1 / $2)).$(($1 * 10 / $2 % 10))"; }

# grow SIZE INPUT COMMAND...: N in the input is the size, at which reading should outweigh the program's start.
grow() {
    is_wanted "$2" || return 0
    local time memory large_time large_memory verdict=FAILED
    if read -r time memory < <(least_cost "${2/N/$1}" "${@:3}") &&
        read -r large_time large_memory < <(least_cost "${2/N/$(($1 * 10))}" "${@:3}"); then
        ((large_time > most_growth * time || large_memory > most_growth * memory)) || verdict=ok
        printf '%-6s time x%-5s of %4d ms, memory x%-4s of %3d MiB  %s\n' $verdict "$(ratio "$large_time" "$time")" \
            "$time" "$(ratio "$large_memory" "$memory")" $((memory / 1024)) "${2/N/$1}"
    else
        echo "$verdict $2"
    fi
    if [ $verdict = ok ]; then ((++passed)); else ((++failed)); fi
}

grow 100000 'boards N' mined replay
grow 10000 'positions N' mined solve
for kind in rawvf avf rmv evf; do grow 300000 "$kind N" mined replay; done
grow 300000 'mined_save N' read_as mined-save
grow 30000 'klondike_save N' read_as klondike-save
grow 10000 'klondike_statistics N' read_as klondike-statistics
grow 10000 'pgn_games N' os2chess pgn
grow 500 'four_plies N' os2chess pgn
grow 50000 'variations N' os2chess pgn
grow 30000 'pgn_tags N' os2chess pgn
grow 50000 'chess_save N' read_as chess-save
grow 20000 'uci_commands N' os2chess uci
grow 100000 'uci_engine N' read_as uci
grow 20000 'settings N' read_as settings
grow 5000 'book_of_topics N' read_as help
for kind in plain_bmp png; do grow 800 "$kind 4096 N" read_as picture; done
grow 800 'jpeg 4096 N 3 3' read_as picture
grow 1500000 'jpeg_of_notes N' read_as picture
grow 100 'bmp 250 250 | library N 60' read_as set
grow 100 'bmp 250 250 | folder_set N' read_as set
grow 2000000 'wav N' read_as sound

echo "$passed passed, $failed failed"
[ $failed = 0 ]
