# shellcheck shell=bash
# What the installer prints and asks.

BOLD='' PLAIN=''
if [[ -t 1 && -z ${NO_COLOR:-} && ${TERM:-dumb} != dumb ]]; then BOLD=$'\e[1m' PLAIN=$'\e[0m'; fi

# Each argument is a line.
say() { printf '%s\n' "$@"; }
indented() { printf '    %s\n' "$@"; }
heading() { say "$BOLD$1$PLAIN"; }
field() { printf '  %-10s %s\n' "$1" "$2"; }
step() { say "$BOLD*$PLAIN $1"; }

fail() {
    say "$ME: $1" "${@:2}" >&2
    exit 1
}

wrong_option() {
    say "$ME: $1" "Try '$ME --help'." >&2
    exit 2
}

listed() {
    local words=$*
    echo "${words// /, }"
}

# A word as it must be typed into a shell.
typed() {
    if [[ $1 == *[^[:alnum:]/._+-]* ]]; then echo "${1@Q}"; else echo "$1"; fi
}

# consent QUESTION y|n: returns only if the user agrees. The letter is what Enter alone means.
consent() {
    if $YES || $DRY_RUN; then return; fi
    [ -t 0 ] || fail "this needs your consent, but there is no terminal to ask you in. Run it again with --yes to agree."
    local answer choices='[y/N]'
    [ "$2" = n ] || choices='[Y/n]'
    read -r -p "$1 $choices " answer || answer=n
    [[ ${answer:-$2} == [yY] || ${answer,,} == yes ]] || fail "stopped at your request."
}

# Turns Ninja's "[3/40] ..." lines into a bar on a terminal, and into a line each quarter elsewhere.
show_progress() {
    local line percent bar shown=0
    while IFS= read -r line; do
        [[ $line =~ ^\[([0-9]+)/([1-9][0-9]*)\]\ (Building|Linking) ]] || continue
        percent=$((100 * BASH_REMATCH[1] / BASH_REMATCH[2]))
        if [ -n "$BOLD" ]; then
            printf -v bar '%*s' $((percent * 40 / 100)) ''
            printf '\r    [%-40s] %3d%%' "${bar// /#}" "$percent"
            shown=1
        elif ((percent / 25 > shown)); then
            shown=$((percent / 25))
            indented "$percent%"
        fi
    done
    [[ -z $BOLD || $shown == 0 ]] || echo
}
