# shellcheck shell=bash
# The store, PREFIX/lib/mined-game, and the links into it.
#
#   current          a link to versions/N. Renaming a new link over it is the commit.
#   versions/N/      a whole copy. Its setup/previous names the copy that --restore goes back to.
#   kept/N/PATH      the file, not ours, that installing N found at PREFIX/PATH
#   links, folders   all that we may have made in the prefix, each noted before it is made
#   caches/          see desktop.sh
#
# Nothing here depends on how the last run ended: sweep makes the prefix agree with `current`.
# Paths are relative to the prefix.

TEMPORARY=.mined-new
LOCKED=false
CURRENT=0
LINKS=()
FOLDERS=()
declare -A OURS=() RUNNING=()

exists() { [[ -e $1 || -L $1 ]]; }
is_folder() { [[ -d $1 && ! -L $1 ]]; }

# An uninstall leaves the current copy, so marked, for as long as a game runs.
is_leaving() { [ -e "$STORE/current/setup/leaving" ]; }
is_installed() { [ "$CURRENT" != 0 ] && ! is_leaving; }

read_store() {
    CURRENT=0 LINKS=()
    [[ ! $(readlink "$STORE/current") =~ ^versions/([0-9]+)$ ]] || CURRENT=${BASH_REMATCH[1]}
    [ ! -f "$STORE/links" ] || mapfile -t LINKS <"$STORE/links"
    [ ! -f "$STORE/folders" ] || mapfile -t FOLDERS <"$STORE/folders"
}

# The number of the copy that --restore goes back to, or 0.
previous_number() {
    local number=0
    [ ! -f "$STORE/current/setup/previous" ] || read -r number <"$STORE/current/setup/previous" || true
    if [[ $number =~ ^[0-9]+$ ]]; then echo "$number"; else echo 0; fi
}

next_number() {
    local folder last=$CURRENT
    for folder in "$STORE"/{versions,kept}/*; do
        [[ ! $folder =~ /([1-9][0-9]*)$ ]] || ((BASH_REMATCH[1] < last)) || last=${BASH_REMATCH[1]}
    done
    echo $((last + 1))
}

# The prefix that a copy was installed under or, if that has moved, the one that it is in now.
prefix_of_copy() {
    local recorded
    recorded=$(cat "$1/setup/prefix" 2>/dev/null) || true
    if [ "$recorded/lib/mined-game/versions" -ef "${1%/*}" ]; then echo "$recorded"; else echo "${1%/*/*/*/*}/"; fi
}

# Sets RUNNING[N] to "program (process ID)" for each copy that a game runs from.
find_running() {
    local versions process program
    RUNNING=()
    versions=$(realpath -m "$STORE/versions")
    while read -r process program; do
        [[ $program =~ ^"$versions"/([0-9]+)/bin/([^ ]+) ]] || continue
        RUNNING[${BASH_REMATCH[1]}]="${BASH_REMATCH[2]} (process ${process#/proc/})"
    done < <(find /proc/[0-9]*/exe -maxdepth 0 -lname '*/versions/*' -printf '%h %l\n' 2>/dev/null)
}

# --- The lock. It is on the folder itself, so there is no lock file to leave behind.

wait_for_lock() {
    flock --nonblock "$1" && return
    say "Waiting for another installer to finish in $2 ..."
    flock "$1"
}

lock_prefix() {
    local folder name made=()
    # The installer that we waited for may have removed the prefix.
    until $LOCKED && [ "$PREFIX" -ef /dev/fd/9 ]; do
        folder=$PREFIX name=.
        while [ ! -d "${folder:-/}" ]; do
            made+=("$name")
            folder=${folder%/*} name+=/..
        done
        [ -d "$PREFIX" ] || mkdir -p "$PREFIX"
        exec 9<"$PREFIX"
        wait_for_lock 9 "$PREFIX"
        LOCKED=true
    done
    read_store
    FOLDERS+=("${made[@]}")
}

unlock_prefix() {
    exec 9<&-
    LOCKED=false
}

# --- Folders and links

# write_list FILE LINE...
write_list() {
    printf '%s\n' "${@:2}" | LC_ALL=C sort -u >"$1$TEMPORARY"
    mv -T "$1$TEMPORARY" "$1"
}

# Fails, before anything is changed, unless each of these files could be made.
require_writable() {
    local path
    for path in "$@"; do
        path=$PREFIX/$path
        path=${path%/*}
        until exists "${path:-/}"; do path=${path%/*}; done
        path=${path:-/}
        [ -d "$path" ] || fail "$path is in the way: it should be a folder."
        [[ -w $path && -x $path ]] || fail "you do not have permission to write in $path." \
            "Choose another folder with --prefix, or run this as a user who can write there."
    done
}

# Makes the folders that these files need, and notes those that are new.
make_folders_for() {
    local path new=()
    for path in "$@"; do
        while [[ $path == */* ]] && path=${path%/*} && [ ! -d "$PREFIX/$path" ]; do new+=("$path"); done
    done
    [ ${#new[@]} -gt 0 ] || return 0
    FOLDERS+=("${new[@]}")
    [ -d "$STORE" ] || mkdir -p "$STORE"
    write_list "$STORE/folders" "${FOLDERS[@]}"
    mkdir -p "${new[@]/#/"$PREFIX"/}"
}

# Sets RELATIVE_TARGET and ABSOLUTE_TARGET, the two forms that our link at a path can have.
targets_for() {
    local slashes=${1//[^\/]/}
    RELATIVE_TARGET=${slashes//\//../}lib/mined-game/current/$1
    ABSOLUTE_TARGET=$STORE/current/$1
}

# Sets OURS[PATH] for each of these paths that holds our link.
find_ours() {
    local path target
    OURS=()
    [ $# -gt 0 ] || return 0
    while IFS= read -r -d '' path && IFS= read -r -d '' target; do
        path=${path#"$PREFIX"/}
        targets_for "$path"
        [[ $target != "$RELATIVE_TARGET" && $target != "$ABSOLUTE_TARGET" ]] || OURS[$path]=1
    done < <(find "${@/#/"$PREFIX"/}" -maxdepth 0 -type l -printf '%p\0%l\0' 2>/dev/null)
}

is_ours() { [ -n "${OURS[$1]:-}" ]; }
is_foreign() { exists "$PREFIX/$1" && ! is_ours "$1"; }

# make_link PATH [SUFFIX]. A relative link lets the prefix move, but is wrong in a folder that is
# itself a link to somewhere else.
make_link() {
    targets_for "$1"
    if [ "$PREFIX/${1%/*}/${RELATIVE_TARGET%%/current/*}" -ef "$STORE" ]; then
        ln -sT "$RELATIVE_TARGET" "$PREFIX/$1${2:-}"
    else
        ln -sT "$ABSOLUTE_TARGET" "$PREFIX/$1${2:-}"
    fi
}

# Links each of these paths that is free. The links lead nowhere until the commit.
link_free_paths() {
    local path noted=${#LINKS[@]}
    make_folders_for "$@"
    for path in "$@"; do [[ " ${LINKS[*]} " == *" $path "* ]] || LINKS+=("$path"); done
    [ ${#LINKS[@]} = "$noted" ] || write_list "$STORE/links" "${LINKS[@]}"
    for path in "$@"; do exists "$PREFIX/$path" || make_link "$path"; done
}

commit() {
    ln -sT "versions/$1" "$STORE/current$TEMPORARY"
    mv -T "$STORE/current$TEMPORARY" "$STORE/current"
    CURRENT=$1
}

# --- Files that are not ours. At every moment their place holds either them or our link.

duplicate() { ln -PT "$1" "$2" 2>/dev/null || cp -aT "$1" "$2"; }

is_same() {
    if [[ -L $1 || -L $2 ]]; then
        [ "$(readlink "$1")" = "$(readlink "$2")" ]
    else
        [[ -f $1 && -f $2 ]] && cmp -s "$1" "$2"
    fi
}

# keep N PATH: all of replacing a file that needs disk space, done before the commit.
keep() {
    mkdir -p "$STORE/kept/$1/${2%/*}"
    if ! is_folder "$PREFIX/$2"; then
        duplicate "$PREFIX/$2" "$STORE/kept$TEMPORARY"
        mv -T "$STORE/kept$TEMPORARY" "$STORE/kept/$1/$2"
    fi
    make_link "$2" "$TEMPORARY"
}

replace_kept() {
    ! is_folder "$PREFIX/$2" || mv -T "$PREFIX/$2" "$STORE/kept/$1/$2"
    mv -T "$PREFIX/$2$TEMPORARY" "$PREFIX/$2"
}

# put_back KEPT_FILE PATH. If another's file has the place by now, it goes beside that.
put_back() {
    local place=$PREFIX/$2 count=0
    if is_foreign "$2"; then
        while exists "$place" && ! is_same "$1" "$place"; do place=$PREFIX/$2.kept-$((++count)); done
    fi
    mkdir -p "${place%/*}"
    if is_folder "$1"; then
        rm -f "$place"
        mv -T "$1" "$place"
    else
        duplicate "$1" "$PREFIX/$2$TEMPORARY"
        is_same "$1" "$place" || mv -T "$PREFIX/$2$TEMPORARY" "$place"
        rm -f "$1" "$PREFIX/$2$TEMPORARY"
    fi
    unset 'OURS[$2]'
    say "Put back $place"
}

# Prints "N PATH" for each kept file, the newest first.
kept_files() {
    local folder path
    for folder in "$STORE"/kept/*; do
        for path in "${LINKS[@]}"; do ! exists "$folder/$path" || echo "${folder##*/} $path"; done
    done | sort -u -k 1,1rn -k 2,2
}

# --- Cleaning up

remove_existing() {
    local path found=()
    for path in "$@"; do ! exists "$path" || found+=("$path"); done
    [ ${#found[@]} = 0 ] || rm -rf "${found[@]}"
}

# The paths that should hold our links now.
wanted_links() {
    if is_leaving; then
        echo bin/mined-setup
    elif [ "$(tail -n 1 "$STORE/current/setup/SHA256SUMS" 2>/dev/null)" = '# end' ]; then
        public_files_of "$STORE/current"
    elif [ "$CURRENT" != 0 ]; then
        say "${LINKS[@]}"
    fi
}

# Undoes all that the current copy does not need: a run that was cut short, or a copy that has gone.
sweep() {
    local wanted number path kept folder previous unwanted=()
    wanted=$'\n'$(wanted_links)$'\n'
    for path in "${LINKS[@]}"; do unwanted+=("$PREFIX/$path$TEMPORARY"); done
    remove_existing "${unwanted[@]}" "$STORE"/*"$TEMPORARY"

    find_ours "${LINKS[@]}"
    while read -r number path; do
        kept=$STORE/kept/$number/$path
        if is_foreign "$path" && is_same "$kept" "$PREFIX/$path"; then
            rm "$kept"
        elif ((number > CURRENT)) || [[ $wanted != *$'\n'"$path"$'\n'* ]]; then
            put_back "$kept" "$path"
        fi
    done < <(kept_files)

    unwanted=()
    for path in "${!OURS[@]}"; do [[ $wanted == *$'\n'"$path"$'\n'* ]] || unwanted+=("$PREFIX/$path"); done
    remove_existing "${unwanted[@]}"

    unwanted=()
    find_running
    previous=$(previous_number)
    for folder in "$STORE"/versions/*; do
        [[ $folder =~ /([0-9]+)$ ]] || continue
        number=${BASH_REMATCH[1]}
        [[ $number == "$CURRENT" || $number == "$previous" || -v RUNNING[$number] ]] || unwanted+=("$folder")
    done
    remove_existing "${unwanted[@]}"
}

# Removes those of the folders we made that are empty, from the inside out.
remove_empty_folders() {
    local folders
    [ ${#FOLDERS[@]} -gt 0 ] || return 0
    mapfile -t folders < <(realpath -ms "${FOLDERS[@]/#/"$PREFIX"/}" | LC_ALL=C sort -ru)
    rmdir "${folders[@]}" 2>/dev/null || true
}

# The end of every run that holds the lock, whether it went well or not.
settle() {
    sweep
    refresh_caches
    if is_leaving && [ ${#RUNNING[@]} = 0 ]; then
        rm "$STORE/current"
        CURRENT=0
        sweep
    fi
    # Never `rm -r` here: a kept file that could not go back must stay.
    [ ! -d "$STORE/kept" ] || find "$STORE/kept" -type d -empty -delete
    remove_empty_folders
    if [[ $CURRENT == 0 && ! -e $STORE/kept && ${#RUNNING[@]} == 0 ]]; then
        remove_existing "$STORE"/{caches,links,folders}
        rmdir "$STORE/versions" "$STORE" 2>/dev/null || true
        remove_empty_folders
    fi
}
