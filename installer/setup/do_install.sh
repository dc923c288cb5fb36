# shellcheck shell=bash
# Installing.

declare -A AGREED=()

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
    say "" "These files already exist, and this installer did not put them there:"
    indented "${found[@]}"
    say "If you replace them, copies are kept, and --restore or --uninstall puts them back."
    consent "Replace them?" n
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
    require_intact "$copy" "the copy differs from the package."
    for program in $(chosen_programs); do
        output=$("$copy/bin/$program" --version 2>&1 </dev/null) || fail "$program does not start on this computer:" "    $output"
    done
    adapt_copy "$copy" "$2"
    ! is_installed || carry_edits "$copy"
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
    write_sums
    # Installing the same files twice must not cost the player the version from before them.
    if is_installed && [ -d "$STORE/versions/$(previous_number)" ] && has_same_files . "$STORE/current"; then
        previous_number >setup/previous
        write_sums
    fi
)

write_sums() {
    find . ! -type d ! -name SHA256SUMS -printf '%P\0' | LC_ALL=C sort -z | xargs -0 sha256sum >setup/SHA256SUMS
    echo '# end' >>setup/SHA256SUMS
}

# Whether two installed copies differ only in which copy they replaced.
has_same_files() {
    [ "$(grep -sv ' setup/previous$' "$1/setup/SHA256SUMS")" = "$(grep -sv ' setup/previous$' "$2/setup/SHA256SUMS")" ]
}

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
    mark_committed
    for path in "${foreign[@]}"; do replace_kept "$1" "$path"; done
}

is_on_path() {
    local folders folder
    IFS=: read -r -a folders <<<"$PATH"
    for folder in "${folders[@]}"; do [ ! "$folder" -ef "$PREFIX/bin" ] || return 0; done
    return 1
}

# Debian's ~/.profile adds ~/.local/bin, but only if that was there at the login.
login_adds_to_path() {
    [[ $PREFIX -ef ${HOME:-}/.local && ! -e $HOME/.bash_profile ]] && grep -qs '^[^#]*PATH=.*/\.local/bin' "$HOME/.profile"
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
        if login_adds_to_path; then
            say "$PREFIX/bin is not on your PATH until you next log in. To add it in this terminal, type:"
        else
            say "$PREFIX/bin is not on your PATH. To add it, put this in ~/.profile:"
        fi
        indented "export PATH=$(typed "$PREFIX/bin"):\"\$PATH\""
    fi
    kept=$STORE/kept/$CURRENT
    [[ $(previous_number) == 0 && ! -d $kept ]] || say "To go back to what you had before: $(command_for mined-setup) --restore"
    say "To remove the games: $(command_for mined-setup) --uninstall" ""
    if is_in_menus; then say "To play, look under Games in your desktop's menu, or type:"; else say "To play, type:"; fi
    for program in $(chosen_programs); do indented "$BOLD$(command_for "$program")$PLAIN"; done
}
