#!/usr/bin/env bash
# Installs the games, from a checkout or from the tarball. Once installed, this is mined-setup.
# docs/installer.md gives the method; the parts are in setup/.
# shellcheck source-path=SCRIPTDIR
case ${0##*/} in sh | bash | dash | zsh) # Piped or pasted into a shell, it cannot find its parts.
    echo "install.sh needs the files that came with it. Run it from the source folder, or from the unpacked .tar.gz." >&2
    exit 1
    ;;
esac
[ -n "${BASH_VERSION:-}" ] || exec bash -- "$0" "$@" # For `sh install.sh`.
set -euo pipefail +o posix
shopt -s nullglob inherit_errexit
unset CDPATH DESTDIR

HERE=$(readlink -f -- "${BASH_SOURCE[0]}")
HERE=${HERE%/*}
ME=${0##*/}

for part in talk needs apt package origin build store desktop actions do_install do_status do_undo; do
    if [ ! -s "$HERE/setup/$part.sh" ]; then
        echo "$ME: $HERE/setup/$part.sh is missing or empty. Nothing was changed." >&2
        exit 1
    fi
done
. "$HERE/setup/talk.sh" || exit 1
. "$HERE/setup/needs.sh" || exit 1
. "$HERE/setup/apt.sh" || exit 1
. "$HERE/setup/package.sh" || exit 1
. "$HERE/setup/origin.sh" || exit 1
. "$HERE/setup/build.sh" || exit 1
. "$HERE/setup/store.sh" || exit 1
. "$HERE/setup/desktop.sh" || exit 1
. "$HERE/setup/actions.sh" || exit 1
. "$HERE/setup/do_install.sh" || exit 1
. "$HERE/setup/do_status.sh" || exit 1
. "$HERE/setup/do_undo.sh" || exit 1

usage() {
    if [ "$ORIGIN" = installed ]; then
        cat <<END
Usage: $ME [--status | --restore | --uninstall] [--prefix DIR] [--dry-run]
Checks, restores or removes the installed games. To install, run the install.sh that you downloaded.

  --prefix DIR   Where the games are (default: where $ME is)
END
    else
        cat <<END
Usage: $ME [--prefix DIR] [--games LIST] [--run] [--yes] [--dry-run]
       $ME --status | --restore | --uninstall [--prefix DIR] [--dry-run]
Builds the games if needed and installs them. The previous version is kept, for --restore.

  --prefix DIR   Install in DIR/bin, DIR/lib and DIR/share (default: ~/.local; root: /usr/local)
  --games LIST   Install only these, as in mined,chess, and remove the others
  --run          Start Mined after installing (or another game, if Mined is left out)
  -y, --yes      Do not ask before installing packages or replacing other programs' files
END
    fi
    cat <<END
  --status       Show the versions, and any file that is damaged or missing
  --restore      Go back to what you had before the last install
  --uninstall    Remove the games, and put back any files that they replaced
  -n, --dry-run  Say what would happen, and change nothing
  -h, --help     Print this help

Settings, scores and saved games are never touched.
Exit status: 0 done, 1 failed or declined, 2 wrong option.
END
}

# What a player who typed this unknown option probably wanted.
advice_for() {
    local word=${1,,}
    word=${word#-}
    case ${word#-} in
    help | status | restore | uninstall | run | yes | games | prefix | dry-run) echo ". Did you mean --${word#-}?" ;;
    remove | delete) echo ". Did you mean --uninstall?" ;;
    dryrun) echo ". Did you mean --dry-run?" ;;
    version | v) echo ". --status shows the installed version." ;;
    install | update | upgrade) echo ". To install or update, run install.sh without it." ;;
    mined | klondike | chess | os2chess) echo ". Did you mean --games ${word#-}?" ;;
    */*) [[ $1 == -* ]] || echo ". Did you mean --prefix $(typed "$1")?" ;;
    esac
}

read_options() {
    ACTION=install PREFIX='' GAME_LIST='' YES=false DRY_RUN=false RUN=false
    local option
    while [ $# -gt 0 ]; do
        option=$1
        shift
        case $option in
        --prefix=* | --games=*) set -- "${option%%=*}" "${option#*=}" "$@" ;;
        --prefix)
            [[ -n ${1:-} && $1 != -* ]] || wrong_option "--prefix needs a folder, and it cannot be empty"
            PREFIX=$1
            shift
            ;;
        --games)
            [[ ${1:-} == *[[:alnum:]]* && $1 != --* ]] || wrong_option "--games needs a list, such as mined,chess"
            [[ ${2:--} == -* ]] || wrong_option "put commas and no spaces between the games: --games ${1%,},$2"
            GAME_LIST+=,$1
            shift
            ;;
        --status | --restore | --uninstall)
            [[ $ACTION == install || $option == "--$ACTION" ]] || wrong_option "give --$ACTION or $option, not both"
            ACTION=${option#--}
            ;;
        --run) RUN=true ;;
        -y | --yes) YES=true ;;
        -n | --dry-run) DRY_RUN=true ;;
        -[ynh][ynh]*) set -- "${option:0:2}" "-${option:2}" "$@" ;;
        -h | --help) usage && exit 0 ;;
        *) wrong_option "there is no option '$option'$(advice_for "$option")" ;;
        esac
    done
    [[ $ORIGIN != installed || $ACTION != install ]] || ACTION=status
    [ "$ACTION" != install ] || return 0
    ! $RUN || wrong_option "--run is only for installing"
    [ -z "$GAME_LIST" ] ||
        wrong_option "--games is only for installing. To add or remove a game, run install.sh with the list of games that you want to have."
}

default_prefix() {
    if [ "$ORIGIN" = installed ]; then
        prefix_of_copy "$HERE"
    elif [ "$EUID" = 0 ]; then
        echo /usr/local
    else
        [ -n "${HOME:-}" ] || fail "HOME is not set. Give a folder with --prefix."
        echo "$HOME/.local"
    fi
}

choose_prefix() {
    [ -n "$PREFIX" ] || PREFIX=$(default_prefix)
    # The shell leaves the tilde of --prefix=~/games alone.
    [[ $PREFIX != \~ && $PREFIX != \~/* ]] || PREFIX=${HOME:?}${PREFIX:1}
    [[ $PREFIX != *[[:cntrl:]]* ]] || wrong_option "the prefix cannot hold a line break or another control character"
    PREFIX=$(realpath -m -- "$PREFIX")
    STORE=$PREFIX/lib/mined-game
}

main() {
    find_origin
    read_options "$@"
    choose_prefix
    # `find` fails in a folder that it cannot come back to, as after `su` in another's home.
    [[ -r . && -x . ]] || cd /

    # Everyone who can reach the prefix must be able to play.
    local users_umask
    users_umask=$(umask)
    umask 022
    trap 'wind_up $?' EXIT
    trap 'echo >&2; exit 130' INT
    trap 'exit 143' TERM HUP
    "do_$ACTION"

    if $RUN && ! $DRY_RUN; then
        remove_scratch
        umask "$users_umask"
        say "" "Starting $(first_program)."
        exec "$PREFIX/bin/$(first_program)"
    fi
}

main "$@"
