# shellcheck shell=bash
# The system's packages. This is the only part that uses sudo.

# need_packages PURPOSE NEED...: names what is missing, asks, and installs it. A need is a line from needs.sh.
need_packages() {
    local need missing as_root=()
    [ $# -gt 1 ] || return 0
    if ! command -v apt-get >/dev/null; then
        say "" "$1 needs these, which are missing:"
        for need in "${@:2}"; do printf '    %-24s (in Debian, %s)\n' "${need% *}" "${need#* }"; done
        $DRY_RUN || fail "this system has no apt. Install them with its package manager, and try again."
        return
    fi
    mapfile -t missing < <(say "${@:2}" | awk '!seen[$2]++ { print $2 }')

    say "" "$1 needs these packages, which are missing:"
    echo "${missing[*]}" | fold -s -w 72 | sed 's/^/    /'
    if $DRY_RUN; then return; fi
    if [ "$EUID" != 0 ]; then
        command -v sudo >/dev/null || fail "sudo is not installed. Run this as root, then try again:" \
            "    apt-get update && apt-get install --no-install-recommends ${missing[*]}"
        as_root=(sudo)
    fi
    consent "Install them with ${as_root[*]/%/ }apt-get?" y

    say ""
    step "Installing the packages"
    # One unreachable source fails the update, though the others may have all that we need.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}" | show_apt_progress ||
        fail "apt-get could not install the packages."
}

show_apt_progress() {
    local line count=0
    while IFS= read -r line; do
        [[ $line == 'Setting up '* ]] || continue
        count=$((count + 1))
        [ -z "$BOLD" ] || printf '\r    %d set up' "$count"
    done
    [[ -z $BOLD || $count == 0 ]] || echo
}
