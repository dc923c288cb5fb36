# shellcheck shell=bash
# --status

# Prints a line for each link or program of the current copy that is not as it should be.
link_faults() {
    local paths path
    mapfile -t paths < <(wanted_links)
    find_ours "${paths[@]}"
    for path in "${paths[@]}"; do
        if is_foreign "$path"; then
            echo "not ours: $PREFIX/$path"
        elif ! is_ours "$path"; then
            echo "missing: $PREFIX/$path"
        elif [[ $path == bin/* && -e $PREFIX/$path && ! -x $PREFIX/$path ]]; then
            echo "not executable: $PREFIX/$path"
        fi
    done
}

do_status() {
    local previous number path faults
    read_store
    if ! is_installed; then
        say_not_installed
        [ ! -e "$STORE/versions" ] || say "Some of their files are left in $STORE; --uninstall removes them."
        return
    fi
    heading "The Mined games in $PREFIX"
    field Installed "$(describe "$STORE/current")"
    previous=$STORE/versions/$(previous_number)
    if [ ! -d "$previous" ]; then
        field Previous none
    elif [ -n "$(damage_in "$previous")" ]; then
        field Previous "$(describe "$previous"), which is damaged and cannot be restored"
    else
        field Previous "$(describe "$previous"), which --restore brings back"
    fi
    while read -r number path; do
        field Kept "the other $PREFIX/$path, as $STORE/kept/$number/$path"
    done < <(kept_files)
    while read -r path; do field Edited "$PREFIX/$path"; done < <(edits_in "$STORE/current")

    mapfile -t faults < <(damage_in "$STORE/current" && link_faults && stale_entries)
    if [ ${#faults[@]} = 0 ]; then
        field Files "all $(files_of "$STORE/current" | wc -l) are intact"
    else
        field Files "${#faults[@]} damaged or missing; install again to repair them"
        indented "${faults[@]}"
    fi
    find_running
    report_running
    report_hiding "$(programs_of "$STORE/current")"
    [ ${#faults[@]} = 0 ] || exit 1
}
