#!/usr/bin/env bash
# Makes a fresh Debian from this machine's apt source, and tries the games there as an ordinary user.
# It needs root and debootstrap, and takes far longer than CI may.
set -euo pipefail

usage() {
    cat >&2 <<END
Usage: $0 12|13 FOLDER [PACKAGE...]   both README commands, on a clone of HEAD; the packages go in first
       $0 12|13 FOLDER FILE           a tarball, with no compiler and no sudo, or a .deb
FOLDER must be new. It holds the system, and is left for you to look at.
END
    exit 2
}

# Starts the command, uncovers the board's corner, and waits for F1 to bring help.
play() {
    soon() { timeout 120 sh -c "until $1; do sleep 0.2; done" 2>/dev/null; }
    rm -f manager-ready
    openbox --startup 'touch manager-ready' 2>/dev/null &
    soon 'test -e manager-ready'
    "$@" &
    soon 'xdotool getactivewindow getwindowname | grep -x "Mined Game"'
    xdotool key Home space
    soon 'grep -q "<game " .local/state/mined-game/mined/*.xml'
    xdotool key F1
    soon 'xdotool getactivewindow getwindowname | grep "^Mined Game Help - "'
    kill $!
    wait $!
}

# Its mounts end with the command.
inside() {
    # shellcheck disable=SC2016 # The inner shell expands them.
    unshare --mount sh -ec 'mount --bind "$0" "$0"; mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"
        exec chroot "$0" env -i PATH=/usr/sbin:/usr/bin:/usr/games LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"' \
        "$root" "$@"
}
apt_install() { inside apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }
as_player() { inside runuser -u player -- bash -ec "cd; $1"; }

play_after() {
    apt_install xvfb xauth openbox xdotool
    echo "$(declare -f play); play $1" >"$root/tmp/play.sh"
    as_player 'xvfb-run -a bash -e /tmp/play.sh'
}

case ${1:-} in
12) suite=bookworm ;;
13) suite=trixie ;;
*) usage ;;
esac
[[ -n ${2:-} && ! -e $2 ]] || usage
root=$(realpath -m "$2")
shift 2
checkout=$(realpath "$(dirname "$0")/..")

# shellcheck disable=SC2016 # apt expands it.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
debootstrap --variant=minbase "$suite" "$root" "${mirror:?apt knows no Debian source; run apt-get update}" >/dev/null
inside apt-get update -qq
inside useradd --create-home player

case ${1:-} in
*.tar.gz)
    cp "$1" "$root/tmp/games.tar.gz"
    apt_install xvfb xauth openbox xdotool
    as_player 'tar -xf /tmp/games.tar.gz && sh mined-game-*/install.sh && rm -r mined-game-*'
    play_after .local/bin/mined
    ;;
*.deb)
    cp "$1" "$root/tmp/games.deb"
    apt_install /tmp/games.deb
    play_after mined
    ;;
*)
    apt_install git sudo "$@"
    echo 'player ALL=NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
    git -C "$checkout" bundle create --quiet "$root/tmp/mined.bundle" HEAD
    [ ! -d "$checkout/../shared" ] || cp -r "$checkout/../shared/." "$root/home/player/shared"
    # shellcheck disable=SC2016 # The player's shell expands it.
    as_player 'git clone -q /tmp/mined.bundle origin 2>/dev/null && git clone -q file://$PWD/origin mined 2>/dev/null'
    as_player 'cd mined && time installer/install.sh --yes'
    play_after 'mined/installer/install.sh --run'
    as_player 'cd mined && time tests/run.sh'
    ;;
esac
echo "Passed in a fresh Debian $suite."
