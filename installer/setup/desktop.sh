# shellcheck shell=bash
# The desktop's side: the Exec lines of the entries, and the caches that list them.

# A program's path as the start of an Exec value. The Desktop Entry Specification quotes an argument,
# and then escapes the backslashes once more.
exec_value() {
    local path=$1 special
    if [[ $path != *[^[:alnum:]/._+-]* ]]; then
        echo "$path"
        return
    fi
    path=${path//\\/\\\\\\\\}
    for special in '"' '`' '$'; do path=${path//"$special"/\\\\$special}; done
    # A program's name may not hold "=", and GLib looks for it before it turns "%%" into "%".
    # shellcheck disable=SC2016 # That shell expands them.
    [[ $path != *[%=]* ]] || printf '%s' '/bin/sh -c "exec \\"\\$0\\" \\"\\$@\\"" '
    printf '"%s"\n' "${path//%/%%}"
}

# Gives the entries of a staged copy the programs' full paths, as PREFIX/bin may not be on the PATH.
point_entries_at_prefix() {
    local entry lines line
    for entry in "$1"/share/applications/*.desktop; do
        mapfile -t lines <"$entry"
        for line in "${lines[@]}"; do
            if [[ $line =~ ^Exec=([^ ]+)(.*) ]]; then
                line="Exec=$(exec_value "$PREFIX/bin/${BASH_REMATCH[1]}")${BASH_REMATCH[2]}"
            fi
            say "$line"
        done >"$entry"
    done
}

# carry_edits COPY: before that copy takes the current one's place, saves the player's edits to the entries.
# An edit stays in force where the copy has the same entry, unedited. Otherwise it goes beside the entry.
carry_edits() {
    local path edited theirs place count
    theirs=$(edits_in "$1")
    while read -r path; do
        edited=$STORE/current/$path
        if is_same "$edited" "$1/$path"; then
            continue
        elif [[ $(recorded_sum "$1" "$path") == "$(recorded_sum "$STORE/current" "$path")" && $theirs != *"$path"* ]]; then
            cp "$edited" "$1/$path"
            say "Your changes to $PREFIX/$path were kept."
        else
            count=1
            while place=$PREFIX/$path.kept-$count && exists "$place" && ! is_same "$edited" "$place"; do count=$((count + 1)); done
            cp "$edited" "$place"
            say "$PREFIX/$path was replaced. The file that you edited is now $place"
        fi
    done < <(edits_in "$STORE/current")
}

# Prints a line for each entry of the current copy that starts its game from where the prefix used to be.
stale_entries() {
    local recorded entry
    recorded=$(cat "$STORE/current/setup/prefix" 2>/dev/null) || return 0
    [ ! "$recorded/lib/mined-game" -ef "$STORE" ] || return 0
    for entry in "$STORE"/current/share/applications/*.desktop; do
        echo "still starts its game from $recorded: $PREFIX/share/applications/${entry##*/}"
    done
}

# On a full disk the tools leave an empty cache, which would cost other programs their entries.
has_room() { (($(stat --file-system --format '%a * %S' "$1" 2>/dev/null || echo 0) > 1024 * 1024)); }

refresh_caches() {
    find_ours "${LINKS[@]}"
    refresh_cache applications mimeinfo.cache '\.desktop$' '^\.?mimeinfo\.cache' update-desktop-database
    PKGSYSTEM_ENABLE_FSYNC=0 refresh_cache mime mime.cache '^packages/.' \
        '^(aliases|(generic-)?icons|globs2?|(tree)?magic|mime\.cache|subclasses|types|version|XMLnamespaces|[^/]+/[^/]+\.xml)(\.new)?$' \
        update-mime-database
    # A running desktop looks for new icons only when this folder's date has changed.
    [[ ${LINKS[*]} != *share/icons/* ]] || touch -c "$PREFIX/share/icons/hicolor" 2>/dev/null || true
    # Icons need no cache, but one that is there already would hide ours.
    if [[ -f $PREFIX/share/icons/hicolor/icon-theme.cache && ${LINKS[*]} == *share/icons/* ]] &&
        has_room "$PREFIX/share/icons"; then
        gtk-update-icon-cache --force --ignore-theme-index "$PREFIX/share/icons/hicolor" &>/dev/null || true
    fi
}

# refresh_cache NAME CACHE SOURCE_PATTERN OUTPUT_PATTERN TOOL, for the folder share/NAME.
# STORE/caches/NAME lists what the folder held before we first ran the tool. When our files leave, so
# does a cache that we caused, unless another program has come to need it since.
refresh_cache() {
    local folder=$PREFIX/share/$1 before=$STORE/caches/$1 entries entry
    if [[ " ${!OURS[*]}" == *" share/$1/"* ]]; then
        command -v "$5" >/dev/null || return 0
        if ! has_room "$folder"; then
            say "Note: the disk is nearly full, so the cache in $folder was left as it is."
            return
        fi
        if [ ! -f "$before" ]; then
            mkdir -p "$STORE/caches"
            find -H "$folder" -printf '%P\n' >"$STORE/listing$TEMPORARY"
            mv -T "$STORE/listing$TEMPORARY" "$before"
        fi
        "$5" "$folder" &>/dev/null || say "Note: $5 failed, so a file manager may not offer the games."
    elif [ -f "$before" ]; then
        ! has_room "$folder" || "$5" "$folder" &>/dev/null || true
        mapfile -t entries < <(find -H "$folder" -depth -printf '%P\n' 2>/dev/null | grep -vxFf "$before")
        local caused=true outputs=() folders=()
        ! grep -qxF "$2" "$before" || caused=false
        for entry in "${entries[@]}"; do
            if [[ $entry =~ $3 ]]; then
                caused=false
            elif [[ $entry =~ $4 ]]; then
                outputs+=("$folder/$entry")
            elif [[ $1 == mime && -d $folder/$entry ]]; then
                folders+=("$folder/$entry")
            fi
        done
        ! $caused || remove_existing "${outputs[@]}"
        rmdir "${folders[@]}" 2>/dev/null || true
        rm "$before"
    fi
}

# Whether desktops look for entries under this prefix.
is_in_menus() {
    local folders folder
    IFS=: read -r -a folders <<<"${XDG_DATA_HOME:-${HOME:-}/.local/share}:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}"
    for folder in "${folders[@]}"; do [ ! "$folder" -ef "$PREFIX/share" ] || return 0; done
    return 1
}
