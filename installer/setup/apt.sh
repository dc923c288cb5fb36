# shellcheck shell=bash
# The system's packages. This is the only part that uses sudo.

packages_in() {
    local last='$'
    [ "${CHOSEN[*]}" != mined ] || last='/^# Mined alone/'
    sed -n "1,${last}{/^#/!p}" "$1" | xargs | tr ' ' '\n'
}

missing_packages() {
    local wanted present package
    mapfile -t wanted < <(packages_in "$1")
    present=$(dpkg-query -W -f ' ${Package}=${db:Status-Status} ' "${wanted[@]}" 2>/dev/null) || true
    for package in "${wanted[@]}"; do
        [[ $present == *" $package=installed "* ]] || echo "$package"
    done
}

# need_packages LIST_FILE PURPOSE: names those that are missing, asks, and installs them.
need_packages() {
    local missing as_root=()
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        say "" "This system has no apt. $2 needs what Debian calls:"
        packages_in "$1" | xargs | fold -s -w 72 | sed 's/^/    /'
        return
    fi
    mapfile -t missing < <(missing_packages "$1")
    [ ${#missing[@]} -gt 0 ] || return 0

    say "" "$2 needs these packages, which are missing:"
    echo "${missing[*]}" | fold -s -w 72 | sed 's/^/    /'
    if $DRY_RUN; then return; fi
    if [ "$EUID" != 0 ]; then
        command -v sudo >/dev/null || fail "there is no sudo here. Run this as root, then try again:" \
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
