# For freeze.sh: what a home holds besides one game in progress for each program.
# shellcheck shell=bash disable=SC2154 # freeze.sh sets $work and $frozen.

# A new game would take the place of the one in progress. So each of these is played with a state folder of its own,
# as a second running copy would have a file of its own, and that file is then put beside the first.
# beside NAME COMMAND...
beside() {
    local -x XDG_STATE_HOME=$work/state/$1
    "${@:2}"
}

gather_states() {
    local state=$HOME/.local/state/mined-game name
    for name in {mined,klondike,chess}-{2,3}; do
        cp "$work/state/$name/mined-game/${name%-*}-1.xml" "$state/$name.xml"
    done
    cp -r "$work/state/waiting/mined-game/mined-finished" "$state"
}

# leave_mined NAME KEY...: the keys choose the kind of board.
leave_mined() {
    start 'Mined Game' mined --level hunt-intermediate
    keys "${@:2}"
    keys Home Right Down space
    wait_for has_uncovered
    copied >"$frozen/copied/$1.txt"
    finish 'Mined Game'
}

has_uncovered() { copied | tail -n +2 | grep -q '[0-8]'; }

# leave_klondike NAME DEAL: one move from a win. That win must bring no card back from a foundation.
# shellcheck disable=SC2046 # Each word is a key.
leave_klondike() {
    winning_keys "$2" >win
    start Klondike klondike
    keys alt+o s
    in_window 'Klondike - Settings' alt+d alt+o alt+3 alt+m Escape
    in_window Klondike ctrl+d
    in_window 'Choose Deal' "$2" Return
    in_window Klondike $(head -n -1 win)
    tail -n 1 win >"$frozen/copied/$1.txt"
    finish Klondike
    grep -q '51 cards home' "$XDG_STATE_HOME/mined-game/klondike-1.xml"
}

comment() {
    keys ctrl+k
    give_path Comment "$1"
    in_window Chess
}

has_two_players() {
    keys alt+o t
    sleep 1
    grep -q 'key="players" value="2"' "$XDG_CONFIG_HOME/mined-game/chess.xml"
}

# leave_chess NAME COMMAND...: the command makes the moves.
leave_chess() {
    start Chess os2chess
    wait_for has_two_players
    "${@:2}"
    copied >"$frozen/copied/$1.txt"
    finish Chess
}

study_an_opening() {
    type_moves e4 e5 Nf3
    comment 'Attacks e5 <at once> & more'
    keys Page_Up
    sleep 0.5
    type_moves Bc4 Nf6
    comment 'A quiet line'
    copied | tr '\n' ' ' | grep -qF 'e5 2. Nf3 {Attacks e5 <at once> & more} (2. Bc4 Nf6 {A quiet line})'
}

# These come first, so that the game in progress is the one that was played last. They keep their settings apart too.
leave_other_games() {
    local -x XDG_CONFIG_HOME=$work/config
    beside mined-2 leave_mined mined-2 alt+o g m
    grep -q 'mined-save version="2"' "$work/state/mined-2/mined-game/mined-1.xml"
    beside mined-3 leave_mined mined-3 alt+o n
    beside klondike-2 leave_klondike klondike-2 1
    beside klondike-3 leave_klondike klondike-3 5
    beside chess-2 leave_chess chess-2 study_an_opening
    beside chess-3 leave_chess chess-3 type_moves d4 d5 c4
}

# A message about the history may take the first keys.
has_a_waiting_win() {
    keys Home space
    sleep 3
    [ -d "$XDG_STATE_HOME/mined-game/mined-finished" ]
}

# With no history to write to, a finished game waits in mined-finished.
win_without_a_history() {
    local -x XDG_CONFIG_HOME=$work/config-waiting XDG_DATA_HOME=/dev/null/data
    start '(Mined Game|Mined Game Message)' mined --size 4x2x7 2>/dev/null
    wait_for has_a_waiting_win
    kill "$game"
    wait "$game" || true
    wait_for has_no_window
}

bookmark() {
    keys ctrl+f
    sleep 0.5
    xdotool type "$1"
    sleep 1
    keys Return
    in_window "Mined Game Help - $1" ctrl+b
}

learn_mined() {
    local title='Mined Game'
    start "$title" mined
    keys alt+h l
    in_window "$title Help - Learn to play" ctrl+Page_Down
    in_window "$title Help - Step 1: Uncovering" Tab Right Down space
    wait_for grep -q 'key="solved-' "$HOME/.config/mined-game/mined.xml"
    bookmark 'A first lesson'
    bookmark 'Learning to deduce'
    keys F3
    in_window "$title" alt+a p
    in_window Practice alt+t
    sleep 1
    keys alt+h
    wait_for test -s "$HOME/.local/share/mined-game/mined-practice.xml"
    keys Escape
    in_window "$title" alt+o g h alt+o s
    in_window "$title - Settings" alt+l alt+i Escape
    finish "$title"
}

finish_chess() {
    start Chess os2chess
    keys alt+v w
    type_moves f3 e5 g4
    comment 'Too bold'
    type_moves Qh4
    wait_for grep -q 'Qh4#' "$HOME/.local/share/mined-game/chess-archive.pgn"
    finish Chess
}

add_records() {
    beside waiting win_without_a_history
    beside learn learn_mined
    beside archive finish_chess
    mined import game.avf game-1.rmv game-3.evf >/dev/null
    gather_states
}
