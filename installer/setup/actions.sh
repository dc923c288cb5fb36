# shellcheck shell=bash
# What the actions in do_*.sh share: how a change begins and ends, and what all of them report.

COMMITTED=false

# "1.0.0 (mined, klondike)"
describe() { echo "$(version_of "$1") ($(listed "$(programs_of "$1")"))"; }

# Runs at every exit. A run that fails before its commit is undone here.
wind_up() {
    trap '' INT TERM HUP PIPE
    set +e
    if $LOCKED; then
        (
            set -e
            read_store
            settle
        )
    fi
    remove_scratch
    if [[ $1 != 0 && $1 != 2 && $ACTION != status ]]; then
        if $COMMITTED; then
            say "The $ACTION was interrupted. Run it again to finish." >&2
        else
            say "Nothing in $PREFIX was changed." >&2
        fi
    fi
    exit "$1"
}

begin_changes() {
    lock_prefix
    sweep
}

mark_committed() { COMMITTED=true; }

end_changes() {
    settle
    unlock_prefix
}

# The player may have installed with another --prefix, or with sudo.
say_not_installed() {
    local other
    say "The Mined games are not installed in $PREFIX."
    other=$(type -P mined-setup) || return 0
    [ "${other%/*}" -ef "$PREFIX/bin" ] || say "They are installed elsewhere. For that copy, type: $(typed "$other") --$ACTION"
}

end_dry_run() { say "" "This was a dry run. Nothing was changed."; }

# What to type to start one of our programs.
command_for() {
    if [ "$(type -P "$1")" -ef "$PREFIX/bin/$1" ]; then echo "$1"; else typed "$PREFIX/bin/$1"; fi
}

report_hiding() {
    local folders folder program
    IFS=: read -r -a folders <<<"$PATH"
    for program in $1; do
        for folder in "${folders[@]}"; do
            [[ ! $folder -ef $PREFIX/bin && ! $folder/$program -ef $PREFIX/bin/$program ]] || break
            [[ -f $folder/$program && -x $folder/$program ]] || continue
            say "Warning: $folder/$program comes first on your PATH, so it starts instead of $PREFIX/bin/$program."
            break
        done
    done
}

report_running() {
    local number
    for number in "${!RUNNING[@]}"; do
        [ "$number" = "$CURRENT" ] || say "${RUNNING[$number]} is still running the version from before. Restart it to use this one."
    done
}
