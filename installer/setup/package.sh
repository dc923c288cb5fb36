# shellcheck shell=bash
# Reading and checking a package, or a copy that was installed from one.
#
# A package holds bin/, share/, install.sh and setup/, and the tarball lib/ too. In setup/ are these scripts and:
#   version      the release
#   games        a line for each game: its name, its program, and the paths that are its alone
#   SHA256SUMS   every other file, then the line "# end"

version_of() { cat "$1/setup/version" 2>/dev/null || echo unknown; }
files_of() { sed -n 's/^[0-9a-f]\{64\}  //p' "$1/setup/SHA256SUMS"; }

programs_of() {
    [ ! -r "$1/setup/games" ] || cut -d ' ' -f 2 "$1/setup/games" | xargs
}

# The files that get a link in the prefix: all that the shell and the desktop must find.
public_files_of() { files_of "$1" | sed -nE '/^share\/mined-game\//d; /^(bin|share)\//p'; }

# A player may edit an installed desktop entry through its link. If it still starts something, that is no damage.
is_edited_entry() { [[ -e setup/prefix && $1 == share/applications/*.desktop ]] && grep -q '^Exec=.' "$1"; }

# Prints a line for each file of a package or an installed copy that is not as it was made.
changes_in() (
    if ! cd "$1" 2>/dev/null || [ "$(tail -n 1 setup/SHA256SUMS 2>/dev/null)" != '# end' ]; then
        echo "damaged: $1/setup/SHA256SUMS"
        return
    fi
    local report line
    if ! report=$(LC_ALL=C sha256sum --check --quiet --strict setup/SHA256SUMS 2>/dev/null); then
        while IFS= read -r line; do
            case $line in
            *': FAILED') if is_edited_entry "${line%: *}"; then echo "edited: ${line%: *}"; else echo "damaged: $1/${line%: *}"; fi ;;
            *': FAILED open or read') echo "missing: $1/${line%: *}" ;;
            *) echo "damaged: $1/setup/SHA256SUMS" ;;
            esac
        done <<<"$report"
    fi
)

damage_in() { changes_in "$1" | sed '/^edited: /d'; }
edits_in() { changes_in "$1" | sed -n 's/^edited: //p'; }
recorded_sum() { grep -F "  $2" "$1/setup/SHA256SUMS" || true; }

# require_intact FOLDER COMPLAINT
require_intact() {
    local damage
    damage=$(damage_in "$1")
    [ -z "$damage" ] || fail "$2" "    ${damage//$'\n'/$'\n'    }"
}
