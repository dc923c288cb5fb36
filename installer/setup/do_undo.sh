# shellcheck shell=bash
# --restore and --uninstall

# Takes the lock, unless this is a dry run or there is nothing here to change.
open_existing_store() {
    read_store
    if $DRY_RUN || [ ! -d "$STORE" ]; then return; fi
    require_writable lib/mined-game/current "${LINKS[@]}"
    begin_changes
}

# Lists the files kept by install N and later ones.
show_kept_since() {
    local number path
    while read -r number path; do
        ((number < $1)) || field Returning "$PREFIX/$path, which was there before the install"
    done < <(kept_files)
}

do_restore() {
    local previous copy paths
    open_existing_store
    is_installed || fail "there is nothing to restore: the Mined games are not installed in $PREFIX."
    previous=$(previous_number)
    copy=$STORE/versions/$previous
    if [ "$previous" = 0 ]; then
        [ -n "$(kept_files)" ] || fail "there is nothing to restore: the last install replaced nothing."
        # Before that install there was no copy of ours, only the other files.
        remove_games "Undoing the install of"
        return
    fi
    [ -d "$copy" ] || fail "there is nothing more to restore: only one earlier copy is kept."
    require_intact "$copy" "the previous copy is damaged, so it cannot be restored."

    heading "Restoring the Mined games in $PREFIX"
    field Found "$(describe "$STORE/current")"
    field Restoring "$(version_of "$STORE/current") -> $(describe "$copy")"
    show_kept_since $((previous + 1))
    if $DRY_RUN; then
        end_dry_run
        return
    fi
    mapfile -t paths < <(public_files_of "$copy")
    carry_edits "$copy"
    link_free_paths "${paths[@]}"
    commit "$previous"
    mark_committed
    end_changes
    say ""
    heading "Restored the Mined games $(version_of "$copy")."
    link_faults | sed -n 's/^not ours: \(.*\)/\1 is not ours, and stays as it is./p'
    [ -z "$(stale_entries)" ] || say "The games have moved since that install. Install again to repair the desktop's menu."
    report_running
}

do_uninstall() {
    read_store
    if [ ! -d "$STORE" ]; then
        say_not_installed
        return
    fi
    open_existing_store
    remove_games Uninstalling
}

remove_games() {
    local game
    heading "$1 the Mined games in $PREFIX"
    if is_installed; then field Removing "$(describe "$STORE/current")"; else field Removing "files left by an earlier install"; fi
    show_kept_since 0
    if $DRY_RUN; then
        end_dry_run
        return
    fi
    # mined-setup goes last, so that it can finish an uninstall that was cut short.
    if [ -d "$STORE/current/setup" ]; then
        touch "$STORE/current/setup/leaving"
    else
        rm -f "$STORE/current"
    fi
    mark_committed
    read_store
    end_changes
    say ""
    heading "Removed the Mined games. Your settings, scores and saved games are untouched."
    [ ${#RUNNING[@]} -gt 0 ] || return 0
    for game in "${RUNNING[@]}"; do say "$game is still running, so its files stay in $STORE."; done
    say "After you close it, remove them with: $(command_for mined-setup) --uninstall"
}
