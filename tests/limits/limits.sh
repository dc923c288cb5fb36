#!/usr/bin/env bash
# Usage: tests/limits/limits.sh BUILD_FOLDER [PATTERN]
# Tries the stated limits, just under and just over. With a pattern, only the cases whose input matches it.
# shellcheck source-path=SCRIPTDIR disable=SC2016 # An input is a command, expanded when it is made.
set -u
. "$(dirname "$0")/inputs.bash"
. "$(dirname "$0")/measure.bash"
passed=0 failed=0
MiB=$((1 << 20))

# try EXPECTED INPUT COMMAND...: a refusal must exit 1, name the file and hold the expected words.
try() {
    is_wanted "$2" || return 0
    local expected=$1 status milliseconds kibibytes verdict=FAILED
    make_input "$2"
    measure "${@:3}"
    status=$?
    if [ -z "$expected" ]; then
        [ $status != 0 ] || verdict=taken
    elif [ $status = 1 ] && grep -q "^[^ ]* \./input.*$expected" errors; then
        verdict=refused
    fi
    if [ $verdict = FAILED ]; then ((++failed)); else ((++passed)); fi
    read -r milliseconds kibibytes <cost
    printf '%-7s %6d ms %4d MiB  %s\n' $verdict "$milliseconds" $((kibibytes / 1024)) "$2"
    [ $verdict != FAILED ] || head -n 2 errors | cut -c1-200
}
# takes INPUT, and refuses INPUT WORDS: with the command in `reader`.
takes() { try '' "$1" "${reader[@]}"; }
refuses() { try "$2" "$1" "${reader[@]}"; }
# limit MOST INPUT WORDS: N in the input is the limit, and then one more.
limit() {
    takes "${2/N/$1}"
    refuses "${2/N/$(($1 + 1))}" "$3"
}

reader=(mined replay)
limit 255 'board N 255' 255x255
refuses 'board 255 256' 255x255
limit $((64 * MiB)) 'echo . | padded N "\n"' '64 MiB'
limit 1000000 'boards N' 1000000
refuses 'boards 22000000' 1000000
for kind in rawvf avf rmv evf; do limit 5000000 "$kind N" '5 million'; done

reader=(mined solve)
limit 255 'position N 255' 255
refuses 'position 255 256' 255
limit $((64 * MiB)) 'positions 1 | padded N "\n"' '64 MiB'
limit 1000000 'positions N' 1000000
refuses 'positions 7000000' 1000000

reader=(os2chess fen)
takes 'four_plies 5000'
refuses 'four_plies 5000; echo e4' 20000
limit $((256 * MiB)) 'echo "e4 *" | padded N "\n"' '256 MiB'
limit 10000000 'repeat N "e4 *"' 10000000
refuses 'variations 50000000' '16 MiB'
refuses 'echo "[b \"\"]"; repeat 35000000 "[a \"\"]"' '16 MiB'
reader=(os2chess pgn)
limit 100 'nested_variations N' 100
takes 'variations 3355000'
refuses 'variations 3356000' '16 MiB'
takes 'pgn_tags 1200000'

for stored in settings mined-save klondike-save klondike-statistics chess-save; do
    reader=(read_as "$stored")
    limit $((64 * MiB)) "${stored/-/_} 1 | padded N ' '" '64 MiB'
done
reader=(read_as settings)
limit 2000000 'xml_parts N' 2000000
takes 'settings 666000'
limit 100 'xml_attributes N' 'limit of 100'
reader=(read_as mined-save)
limit 5000000 'mined_save N' '5 million'
reader=(read_as klondike-save)
takes 'klondike_save 666000'
reader=(read_as chess-save)
takes 'chess_save 3355000'

reader=(read_as help)
limit $((16 * MiB)) 'book_of_topics 1 | padded N " "' '16 MiB'
limit 64 'echo | book_of_files N' '65th file'
limit 64 'book_of_depth N' '64 deep'
takes 'book_of_topics 150000'
takes 'repeat 53000 "<p/>" | book_of_files 64'
refuses 'repeat 54000 "<p/>" | book_of_files 64' '16 MiB'

reader=(read_as picture)
limit $((64 * MiB)) 'bmp 1 1 | padded N "\0"' '64 MiB'
limit 8192 'bmp N 8192' 8192
refuses 'bmp 8192 8193' 8192
takes 'png 8192 8192'
limit 8192 'jpeg N 8192 4 4' 8192
limit 100 'jpeg 8192 8192 N' 'scans than the limit of 100'
takes 'jpeg_of_notes 16000000'
reader=(read_as set)
limit 64 'bmp 1024 1024 | folder_set N' '256 MiB'
limit 4 'plain_bmp 4096 4096 | padded $((64 * MiB)) "\0" | folder_set N' '256 MiB'
limit 64 'bmp 1024 1024 | library N 60' '256 MiB'
limit $((256 * MiB)) 'bmp 8192 8192 | library 1 N' '256 MiB'
limit $((64 * MiB)) 'bmp 1 1 | library 1 60 | padded N "\0"' '64 MiB'
reader=(read_as sound)
limit $((64 * MiB)) 'wav 100 | padded N "\0"' '64 MiB'
limit $((32 * MiB - 22)) 'wav N' '64 MiB'
limit 384000 'wav 100 N' 384000

echo "$passed passed, $failed failed"
[ $failed = 0 ]
