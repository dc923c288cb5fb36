# For freeze.sh: plays the three games from the keyboard, and so fills a home.
# shellcheck shell=bash disable=SC2154 # freeze.sh sets $work and $frozen.

wait_for() {
    local deadline=$((SECONDS + 30))
    until "$@" 2>/dev/null; do
        if [ "$SECONDS" -gt "$deadline" ]; then
            echo "Waited in vain for: $*. The active window is '$(xdotool getactivewindow getwindowname)'." >&2
            exit 1
        fi
        sleep 0.05
    done
}

start_desktop() {
    Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset >display 2>/dev/null &
    wait_for test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
    xset r off
    xdotool mousemove 0 0
    HOME=$work openbox --startup "touch $work/managed" >/dev/null 2>&1 &
    wait_for test -e managed
}

keys() { [ $# = 0 ] || xdotool key "$@"; }
is_active() { [[ $(xdotool getactivewindow getwindowname) =~ ^$1$ ]]; }
has_no_window() { ! xprop -root _NET_CLIENT_LIST | grep -q 0x; }

# in_window TITLE KEY...
in_window() {
    wait_for is_active "$1"
    keys "${@:2}"
}

# start TITLE COMMAND...
start() {
    "${@:2}" &
    game=$!
    in_window "$1"
}

finish() {
    in_window "$1" F3
    wait "$game"
    wait_for has_no_window
}

give_path() {
    in_window "$1"
    xdotool type "$2"
    keys Return
}

# What Ctrl+C copies, once the keys before it have had their effect.
copied() {
    sleep 0.5
    keys ctrl+c
    sleep 0.5
    xclip -o -selection clipboard
}

bookmark_two_topics() {
    in_window "$1" alt+h k
    in_window "$1 Help - Keys help" ctrl+b F1
    in_window "$1 Help - Using help" ctrl+b F3
    in_window "$1"
}

# go_to X Y
go_to() {
    local step path=(Home)
    for ((step = 0; step < $1; ++step)); do path+=(Right); done
    for ((step = 0; step < $2; ++step)); do path+=(Down); done
    keys "${path[@]}"
}

# A board that needs no guess is won by uncovering whatever `mined solve` proves safe.
win_by_proof() {
    local square
    while is_active 'Mined Game'; do
        for square in $(copied | mined solve - --json | grep -oP '"safe":\[\K(\[\d+,\d+\],?)*' | grep -oP '\d+,\d+'); do
            is_active 'Mined Game' || break
            go_to "${square%,*}" "${square#*,}"
            keys space
            sleep 0.2
        done
    done
}

play_mined() {
    local title='Mined Game' name
    start "$title" mined --size 2x2x3
    keys Home space
    in_window 'You Win' Return
    in_window "$title" alt+o n alt+g l c
    in_window 'Custom Level' 6 Tab 5 Tab 6 Return
    for name in '=Al, <"B&">' 'Zoë'; do
        in_window "$title" ctrl+n Home space
        win_by_proof
        in_window 'You Win'
        xdotool type "$name"
        keys Return
    done
    finish "$title"

    start "$title" mined board.txt
    keys Home Right Down space
    sleep 1
    keys Home space
    in_window 'You Lose' Escape
    bookmark_two_topics "$title"
    keys alt+o q alt+a s f alt+o s
    in_window "$title - Settings" alt+o alt+n alt+m alt+w ctrl+Tab alt+1 alt+c alt+o alt+s 3 2 Tab Escape
    finish "$title"

    # In progress: a flag, a question mark, two seconds on the clock, and one move to redo.
    start "$title" mined board.txt
    keys Home Right Down space Home f End f f
    sleep 2
    keys Home Down Down space
    copied >"$frozen/copied/mined-redone.txt"
    keys ctrl+z
    copied >"$frozen/copied/mined-resumed.txt"
    finish "$title"
}

# The keys of a win of that deal at draw one in three passes, a move a line.
winning_keys() {
    local columns move card target column source
    mapfile -t columns < <(klondike deal "$1" | tr -d '<>')
    columns[0]=''
    for move in $(klondike solve --deal "$1" --draw 1 --passes 3 | sed -n 's/^moves: //p'); do
        if [ "$move" = D ]; then
            echo d
            continue
        fi
        card=${move%>*} target=${move#*>} source=w
        for column in 1 2 3 4 5 6 7; do
            [[ ${columns[column]} == *$card* ]] || continue
            source=$column
            card=$card${columns[column]#*"$card"}
            columns[column]=${columns[column]%"$card"}
        done
        [ "$target" = F ] || columns[target]+=" $card"
        echo "$source ${target,}"
    done
}

# choose_sound TITLE TABS: on the Sound page, for the event whose File button is that many stops on.
choose_sound() {
    local stop
    for ((stop = 0; stop < $2; ++stop)); do keys Tab; done
    keys space
    give_path 'Sound for .*' "$work/beep.wav"
    in_window "$1"
}

# shellcheck disable=SC2046 # Each word is a key.
play_klondike() {
    local title=Klondike notebook='Klondike - Settings'
    winning_keys 2 >win
    start "$title" klondike --deal 7
    keys d alt+o s
    in_window "$notebook" alt+o alt+3 alt+m alt+k alt+n alt+c alt+o
    give_path 'Open a Library or a Folder' "$work/CARDKING.DLL"
    in_window "$notebook" alt+b 5 alt+o
    give_path 'Card Back' "$work/back.bmp"
    in_window "$notebook" alt+g alt+o
    give_path 'Background Bitmap' "$work/table.png"
    in_window "$notebook" alt+t alt+s
    choose_sound "$notebook" 4
    keys Tab Tab space Escape
    in_window "$title" ctrl+d
    in_window 'Choose Deal' 2 Return
    in_window "$title" $(cat win)
    in_window Win Escape
    bookmark_two_topics "$title"
    keys alt+o s
    in_window "$notebook" alt+p alt+v Escape

    # In progress: four moves from a win, of which three can be redone.
    in_window "$title" ctrl+d
    in_window 'Choose Deal' 2 Return
    in_window "$title" $(head -n -1 win) ctrl+z ctrl+z ctrl+z alt+o a alt+a w
    tail -n 1 win >"$frozen/copied/klondike-last-keys.txt"
    finish "$title"
}

type_moves() {
    local move
    for move in "$@"; do
        xdotool type "$move"
        keys Return
    done
}

play_chess() {
    local title=Chess notebook='Chess - Settings'
    cp games.pgn "$HOME"
    start "$title" os2chess
    keys ctrl+2 ctrl+f alt+o l 5 alt+o s
    in_window "$notebook" alt+t alt+k alt+m 9 0 alt+e 2 alt+v alt+l alt+n End alt+i alt+o
    give_path 'Open a Library or a Folder' "$work/pieces/set.xml"
    in_window "$notebook" alt+c alt+l space
    in_window Color alt+r End alt+g End alt+b Home Return
    in_window "$notebook" alt+b alt+o
    give_path 'Background Bitmap' "$work/table.png"
    in_window "$notebook" alt+s
    choose_sound "$notebook" 4
    keys Escape
    bookmark_two_topics "$title"

    # In progress: the third game of a file, with clocks, a move that the file lacks, and one to redo.
    keys ctrl+n
    type_moves e4 c5 Nf3
    keys ctrl+s
    give_path 'Save Game' "$HOME/games.pgn"
    in_window 'Add or Replace' alt+a
    in_window "$title"
    type_moves d6 d4
    keys ctrl+z
    copied >"$frozen/copied/chess-resumed.txt"
    finish "$title"
}
