# shellcheck shell=bash
# The four things that a user can ask for: install, status, restore and uninstall.

declare -A AGREED=()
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
            say "The $ACTION was cut short. Run it again to finish." >&2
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

end_changes() {
    settle
    unlock_prefix
}

end_dry_run() { say "" "This was a dry run. Nothing was changed."; }

# --- Install

do_install() {
    local expected
    read_origin
    choose_games
    read_store
    show_plan
    mapfile -t expected < <(expected_public_files)
    require_writable lib/mined-game/versions/new "${expected[@]}"
    ask_to_replace "${expected[@]}"
    get_system_packages
    if $DRY_RUN; then
        report_hiding "$(chosen_programs)"
        end_dry_run
        return
    fi

    say ""
    get_package
    begin_changes
    local number previous=0
    number=$(next_number)
    ! is_installed || previous=$CURRENT
    stage "$STORE/versions/$number" "$previous"
    switch_to_new "$number"
    step "Updating the desktop's menus and file types"
    end_changes
    show_how_to_start
}

show_plan() {
    local program
    heading "Installing the Mined games $NEW_VERSION"
    field From "${CHECKOUT:-$HERE}"
    field To "$PREFIX"
    field Programs "$(listed "$(chosen_programs)")"
    if ! is_installed; then
        field Found "no earlier copy"
        return
    fi
    field Found "$(describe "$STORE/current")"
    field Replacing "$(version_of "$STORE/current") -> $NEW_VERSION"
    for program in $(programs_of "$STORE/current"); do
        [[ " $(chosen_programs) " == *" $program "* ]] || field Removing "$program, which is not in this install"
    done
}

# Names the files at these paths that are not ours, and asks once for each.
ask_to_replace() {
    local path found=()
    find_ours "$@"
    for path in "$@"; do
        if is_foreign "$path" && [ -z "${AGREED[$path]:-}" ]; then
            AGREED[$path]=1
            found+=("$PREFIX/$path")
        fi
    done
    [ ${#found[@]} -gt 0 ] || return 0
    say "" "In the way, and not ours:"
    indented "${found[@]}"
    say "What is replaced is kept, and --restore or --uninstall puts it back."
    consent "Replace?" n
}

# stage FOLDER PREVIOUS: copies the chosen games from the package, and proves that they work.
stage() {
    local copy=$1 files program output
    step "Copying the files"
    make_folders_for "${copy#"$PREFIX"/}"
    mkdir -p "$copy/setup"
    without_other_games "$PACKAGE" <"$PACKAGE/setup/SHA256SUMS" >"$copy/setup/SHA256SUMS"
    mapfile -t files < <(files_of "$copy")
    if ! output=$(cd "$PACKAGE" && cp --parents --no-preserve=mode -t "$copy" -- "${files[@]}" 2>&1); then
        fail "cannot copy the files: ${output%%$'\n'*}"
    fi
    chmod 755 "$copy/install.sh" "$copy"/bin/*

    step "Checking the copy"
    require_sound "$copy" "the copy differs from the package."
    for program in $(chosen_programs); do
        output=$("$copy/bin/$program" --version 2>&1 </dev/null) || fail "$program does not start here:" "    $output"
    done
    adapt_copy "$copy" "$2"
    # A power cut must not leave `current` pointing at empty files.
    find "$copy" ! -type l -exec sync {} +
}

# Makes a checked copy of the package into an installed one, and sums it anew.
adapt_copy() (
    local game
    cd "$1" || exit
    for game in "${CHOSEN[@]}"; do echo "$game ${PROGRAM_OF[$game]}"; done >setup/games
    echo "$2" >setup/previous
    say "$PREFIX" >setup/prefix
    ln -s ../install.sh bin/mined-setup
    point_entries_at_prefix .
    find . ! -type d ! -name SHA256SUMS -printf '%P\0' | LC_ALL=C sort -z | xargs -0 sha256sum >setup/SHA256SUMS
    echo '# end' >>setup/SHA256SUMS
)

switch_to_new() {
    local paths path foreign=()
    mapfile -t paths < <(public_files_of "$STORE/versions/$1")
    # Something may have come in the way during the build.
    ask_to_replace "${paths[@]}"
    for path in "${paths[@]}"; do ! is_foreign "$path" || foreign+=("$path"); done

    step "Switching to the new copy"
    link_free_paths "${paths[@]}"
    for path in "${foreign[@]}"; do keep "$1" "$path"; done
    commit "$1"
    COMMITTED=true
    for path in "${foreign[@]}"; do replace_kept "$1" "$path"; done
}

is_on_path() {
    local folders folder
    IFS=: read -r -a folders <<<"$PATH"
    for folder in "${folders[@]}"; do [ ! "$folder" -ef "$PREFIX/bin" ] || return 0; done
    return 1
}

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
            say "Warning: $folder/$program comes first on your PATH, and hides $PREFIX/bin/$program."
            break
        done
    done
}

report_running() {
    local number
    for number in "${!RUNNING[@]}"; do
        [ "$number" = "$CURRENT" ] || say "${RUNNING[$number]} is still running the copy that it started with."
    done
}

show_how_to_start() {
    local program kept
    say ""
    heading "Installed the Mined games $NEW_VERSION."
    report_running
    report_hiding "$(chosen_programs)"
    if is_on_path; then
        say "$PREFIX/bin is on your PATH."
    else
        say "$PREFIX/bin is not on your PATH. To add it, put this in ~/.profile:"
        indented "export PATH=$(typed "$PREFIX/bin"):\"\$PATH\""
    fi
    kept=$STORE/kept/$CURRENT
    [[ $(previous_number) == 0 && ! -d $kept ]] || say "To bring back what was replaced: $(command_for mined-setup) --restore"
    say "To remove the games: $(command_for mined-setup) --uninstall" ""
    if is_in_menus; then say "To play, look under Games in your desktop's menu, or type:"; else say "To play, type:"; fi
    for program in $(chosen_programs); do indented "$BOLD$(command_for "$program")$PLAIN"; done
}

# --- Status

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
        say "The Mined games are not installed in $PREFIX."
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

    mapfile -t faults < <(damage_in "$STORE/current" && link_faults)
    if [ ${#faults[@]} = 0 ]; then
        field Files "all $(files_of "$STORE/current" | wc -l) are intact"
    else
        field Files "${#faults[@]} at fault; installing again repairs them"
        indented "${faults[@]}"
    fi
    find_running
    report_running
    report_hiding "$(programs_of "$STORE/current")"
    [ ${#faults[@]} = 0 ] || exit 1
}

# --- Restore and uninstall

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
        ((number < $1)) || field Returning "$PREFIX/$path, which is not ours"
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
    require_sound "$copy" "the previous copy is damaged, so it cannot be restored."

    heading "Restoring the Mined games in $PREFIX"
    field Found "$(describe "$STORE/current")"
    field Restoring "$(version_of "$STORE/current") -> $(describe "$copy")"
    show_kept_since "$CURRENT"
    if $DRY_RUN; then
        end_dry_run
        return
    fi
    mapfile -t paths < <(public_files_of "$copy")
    link_free_paths "${paths[@]}"
    commit "$previous"
    COMMITTED=true
    end_changes
    say ""
    heading "Restored the Mined games $(version_of "$copy")."
    link_faults | sed -n 's/^not ours: \(.*\)/\1 is not ours, and stays as it is./p'
    report_running
}

do_uninstall() {
    read_store
    if [ ! -d "$STORE" ]; then
        say "The Mined games are not installed in $PREFIX."
        return
    fi
    open_existing_store
    remove_games Uninstalling
}

remove_games() {
    local game
    heading "$1 the Mined games in $PREFIX"
    if is_installed; then field Removing "$(describe "$STORE/current")"; else field Removing "what an earlier run left"; fi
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
    COMMITTED=true
    read_store
    end_changes
    say ""
    heading "Removed the Mined games. Your settings, scores and saved games are untouched."
    [ ${#RUNNING[@]} -gt 0 ] || return 0
    for game in "${RUNNING[@]}"; do say "$game is still running, so its files stay in $STORE."; done
    say "When it has ended, remove them with: $(command_for mined-setup) --uninstall"
}
