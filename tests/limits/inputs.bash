# shellcheck shell=bash
# Inputs of any size. Each function prints a file, or else makes the folder `input`.

# repeat COUNT TEXT: the text that many times, each with a line end.
repeat() { yes -- "$2" | head -n $(($1 * $(wc -l <<<"$2"))); }
# numbered COUNT TEXT: the same, with each @ as the line's number.
numbered() { seq "$1" | sed "s|.*|${2//@/\&}|"; }
filler() { head -c "$1" /dev/zero | tr '\0' "$2"; }
# padded SIZE BYTE: standard input, and then that byte up to the size.
padded() { { cat && filler "$1" "$2"; } | head -c "$1"; }

# Binary files are written in hexadecimal, and passed through `bytes`.
bytes() { tr -d ' ' | basenc --base16 --decode; }
hex() { printf %s "$1" | basenc --base16; }
# little LENGTH NUMBER...: each number in that many bytes, the low byte first.
little() {
    local number place
    for number in "${@:2}"; do
        for ((place = 0; place < $1; ++place)); do printf %02X $((number >> 8 * place & 255)); done
    done
}

# --- Mined

board() { repeat "$2" "$(filler "$1" .)"; }
boards() { repeat "$1" $'.\n'; }
position() { echo "$1x$2x9000" && repeat "$2" "$(filler "$1" H)"; }
positions() { repeat "$1" $'2x1x1\n1H'; }

# Each has that many events, on a board of three squares.
rawvf() {
    printf 'RawVF_Version: Rev5\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n'
    repeat "$1" '0 mv (1 1)'
}
avf() {
    echo 34 01020304 06 0200 0001 0102 7F1E "$(hex '[3|]')" 04030903 | bytes
    { repeat "$1" 0100010100000001 && little 8 0; } | bytes
}
rmv() {
    echo "$(hex '*rmv')" 0001 00000000 0000 0000 0000 000A 0000 0004 000000000000 00000000 0301 0001 0100 01000003 | bytes
    { repeat "$1" 1C0088 && echo 10; } | bytes
}
evf() {
    echo 03 00 80 0103 0001 14 0000 0002 000000 "$(little 8 0)" 40 | bytes
    { repeat "$1" 0100000000010001 && echo FF; } | bytes
}
mined_save() {
    local zigzag=$((2 * $1))
    printf '<mined-save version="1"><game size="3x2x1" seed="1" time-ms="0">0103020000200040'
    for (( ; zigzag >= 128; zigzag >>= 7)); do little 1 $((zigzag | 128)); done
    little 1 "$zigzag"
    repeat "$1" 8088 | tr -d '\n'
    echo '</game></mined-save>'
}

# --- Klondike

klondike_save() {
    echo '<klondike-save version="1"><rules draw="3" passes="0" scoring="none"/>'
    echo '<pack deal="1">' {A,2,3,4,5,6,7,8,9,T,J,Q,K}{C,D,H,S} "</pack><moves played=\"$1\" ms=\"0\">"
    repeat "$1" '<move ms="0">D</move>'
    echo '</moves></klondike-save>'
}
klondike_statistics() {
    echo '<klondike-statistics version="1">'
    repeat "$1" "<tally draw='1' $(echo {played,won,won-with-help,streak,longest-streak,best-ms,fewest-moves,best-score,vegas-balance}"='1'")/>"
    echo '</klondike-statistics>'
}

# --- Chess

# four_plies COUNT: the knights go out and back that many times.
four_plies() { repeat "$1" 'Nf3 Nf6 Ng1 Ng8'; }
pgn_games() { repeat "$1" $'[White "A"]\n1. e4 e5 *'; }
variations() { echo e4 && repeat "$1" '(d4)'; }
nested_variations() { echo e4 && repeat "$1" '(d4' && repeat "$1" ')'; }
pgn_tags() { numbered "$1" '[T@ ""]' && echo e4; }
chess_save() {
    echo '<chess-save version="1"><play computer="none" shown="1"/><pgn>'
    variations "$1"
    echo '</pgn></chess-save>'
}
uci_commands() { repeat "$1" 'position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 moves e2e4 e8e7'; }
# An engine that prints that many lines before its move.
uci_engine() {
    printf '#!/bin/sh\necho uciok; echo readyok; yes "info depth 1" | head -n %s; echo bestmove e2e4\n' "$1"
}

# --- XML

settings() { echo '<settings version="1">' && numbered "$1" '<setting key="k@" value="v"/>' && echo '</settings>'; }
# Settings with that many tags and attributes in all, an end tag being a tag.
xml_parts() { echo '<settings version="1">' && repeat $(($1 - 3)) '<a/>' && echo '</settings>'; }
xml_attributes() { echo '<settings version="1"' && numbered $(($1 - 1)) 'a@=""' && echo '/>'; }

# A book whose one topic holds standard input.
book() { echo '<book><topic id="a" title="A">' && cat && echo '</topic></book>'; }
book_of_topics() {
    numbered "$1" '<topic id="t@" title="T"><index term="i@"/><p>See <link to="a">this</link>.</p></topic>' | book
}
book_of_depth() { { echo '<p>' && repeat $(($1 - 3)) '<b>' && repeat $(($1 - 3)) '</b>' && echo '</p>'; } | book; }
# book_of_files COUNT: the others stand beside it, and each holds standard input.
book_of_files() {
    local number content
    content=$(cat)
    for ((number = 1; number < $1; ++number)); do
        echo "<book><topic id=\"t$number\" title=\"T\">$content</topic></book>" >"input-$number"
    done
    numbered $(($1 - 1)) '<include file="input-@"/>' | book
}

# --- Pictures, sets and sounds

# bmp_header WIDTH HEIGHT COMPRESSION, at 8 bits a pixel and with one colour.
bmp_header() { echo "$(hex BM)" "$(little 4 0 0 58 40 "$1" "$2" $((8 << 16 | 1)) "$3" 0 0 0 1 0 0)"; }
# Run-length coded, and ended at once: 60 bytes at any size.
bmp() { echo "$(bmp_header "$1" "$2" 1)" 0001 | bytes; }
plain_bmp() { bmp_header "$1" "$2" 0 | bytes && filler $(($1 * $2)) '\0'; }
png() { bmp "$1" "$2" >picture.bmp && klondike unpack picture.bmp . >/dev/null && cat picture.png; }

# jpeg WIDTH HEIGHT SCANS [COMPONENTS]: progressive, of one tone, and to be turned by its Exif note.
jpeg() {
    local components=${4:-1} blocks=$(((($1 + 7) >> 3) * (($2 + 7) >> 3))) number
    {
        echo FFD8 FFE1 001C "$(hex Exif)" 0000 4D4D002A00000008 0001 0112 0003 00000001 0006
        echo FFDB 0043 00 "$(repeat 64 01)" FFC4 0014 00 01 "$(repeat 16 00)"
        printf 'FFC2 %04X 08 %04X %04X %02X\n' $((8 + 3 * components)) "$2" "$1" "$components"
        numbered "$components" 0@1100
        for ((number = 0; number < $3; ++number)); do
            echo FFDA 0008 01 "0$((number % components + 1))00" 000000
            repeat $(((blocks + 7) / 8)) 00
        done
        echo FFD9
    } | bytes
}
jpeg_of_notes() { { echo FFD8 && repeat "$1" FFE10002; } | bytes && jpeg 8 8 1 | tail -c +3; }

# library COUNT SIZE: that many bitmaps of that many bytes. Each is the BMP file of standard input, and then zeros.
library() {
    local page id
    page=$(basenc --base16 --wrap 0)
    {
        echo "$(hex LX)" "$(repeat 38 00)" "$(little 4 4096 0 0 0 0 0 132 1 156 0 164 "$1" 0 0 0 0 0 0 0 0 0 0 $((164 + 14 * $1)))"
        little 4 "$2" 0 0 1 1 0 0 $((${#page} / 2))
        for ((id = 1; id <= $1; ++id)); do little 2 2 "$id" && little 4 "$2" && little 2 1 0 0; done
        echo "$page"
    } | bytes
}
# folder_set COUNT: each picture is standard input.
folder_set() {
    local id
    mkdir input && cat >input/1.bmp
    for ((id = 2; id <= $1; ++id)); do ln input/1.bmp "input/$id.bmp"; done
}

# wav SAMPLES [RATE]: one channel, a byte a sample.
wav() {
    local rate=${2:-8000}
    echo "$(hex RIFF)" "$(little 4 $((36 + $1)))" "$(hex 'WAVEfmt ')" "$(little 4 16 $((1 << 16 | 1)) "$rate" "$rate")" \
        "$(little 2 1 8)" "$(hex data)" "$(little 4 "$1")" | bytes
    filler "$1" '\200'
}
