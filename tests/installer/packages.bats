#!/usr/bin/env bats
# The real games: the .deb, the tarball, `cmake --install`, and what they give the desktop.

load helpers

setup_file() {
    cpack --config "$BUILD_FOLDER/CPackConfig.cmake" -B "$SUITE/packages"
}

setup() {
    new_home
    mapfile -t PROGRAMS < <(cut -d ' ' -f 2 "$SUITE/real/setup/games")
    [ ${#PROGRAMS[@]} -gt 0 ]
}

# has_language DATA LANGUAGE PROGRAM GAME
has_language() {
    ls "$1/locale/$2"/{name.txt,LC_MESSAGES/mined-game.mo}
    [ ! -e "$SOURCE/help/po/$2.po" ] || ls "$1/locale/$2/help/$4.xml"
    grep -qF "Comment[$2]=" "$1/../applications/$3.desktop"
    # Debian 13's gettext writes zh_CN as zh-Hans-CN.
    grep -qE "<summary xml:lang=\"${2/_/(_|-Hans-)}\">" "$1/../metainfo/games.mined.$3.metainfo.xml"
}

# A program must start, and have its data where it looks: beside its real folder.
is_complete() {
    local data
    "$1" --version
    data=$(dirname "$(realpath "$1")")/../share/mined-game
    for file in "$SOURCE"/{help,bitmaps,sounds}/{common,"$2"}*; do
        [ ! -e "$file" ] || diff -r "$file" "$data/${file#"$SOURCE"/}"
    done
    [ -z "$(find "$data" -name sources)" ]
    # The build folder also has the test language, xx, which must not ship.
    diff <(ls "$data/locale") <(basename -s .po "$SOURCE"/po/*.po)
    for file in "$SOURCE"/po/*.po; do
        [ ! -e "$file" ] || has_language "$data" "$(basename "$file" .po)" "$(basename "$1")" "$2"
    done
}

all_complete_in() {
    local game program _
    while read -r game program _; do is_complete "$1/$program" "$game"; done <"$SUITE/real/setup/games"
}

@test "the tarball installs with no compiler" {
    tar -xf "$SUITE"/packages/mined-game-*.tar.gz
    cmp "$SOURCE/CHANGELOG.md" mined-game-*/CHANGELOG.md
    for tool in cmake ninja g++ c++; do script_at "mocks/$tool" 'exit 1'; done
    PATH=$WORK/mocks:$PATH as_player mined-game-*/install.sh
    rm -r mined-game-*
    all_complete_in "$P/bin"
    mined_setup --status
}

@test "the tarball carries each library that a desktop may lack, with its notice" {
    tar -xf "$SUITE"/packages/mined-game-*.tar.gz
    as_player mined-game-*/install.sh
    rm -r mined-game-*
    carried=$(realpath "$P/lib/mined-game/current/lib/mined-game")
    ls "$carried"/{a11y-switch,atk-bridge}-*.so
    grep -q "has no license" "$carried/licences/README"
    grep -q "Henry Schreiner" "$carried/licences/libcli11-dev.txt"
    grep -q "Niels Lohmann" "$carried/licences/nlohmann-json3-dev.txt"
    for program in "${PROGRAMS[@]}"; do
        program=$(realpath "$P/bin/$program")
        run -0 ldd "$program"
        never_says "not found"
        for library in $(objdump -p "$program" "$carried"/lib*.so* | awk '$1 == "NEEDED" && $2 !~ /^ld-/ { print $2 }'); do
            ! grep -q "^$library " "$SOURCE/installer/run-needs.txt" || continue
            never_says "$library => /lib"
            never_says "$library => /usr"
            notice=$(sed -n "s/^$library: .* in //p" "$carried/licences/README")
            grep -qi copyright "$carried/licences/$notice"
        done
    done
}

@test "the .deb has its programs in /usr/games, and depends on its libraries" {
    deb=$(echo "$SUITE"/packages/mined-game_*.deb)
    [ "$(dpkg-deb --field "$deb" Package)" = mined-game ]
    dpkg-deb --extract "$deb" root
    [ "$(cd root && echo * usr/*)" = "usr usr/games usr/lib usr/share" ]
    ls root/usr/lib/mined-game/{a11y-switch,atk-bridge}-*.so
    all_complete_in root/usr/games
    for program in "${PROGRAMS[@]}"; do
        grep -q "^Exec=/usr/games/$program" "root/usr/share/applications/$program.desktop"
        gzip --test "root/usr/share/man/man6/$program.6.gz"
    done

    run -0 dpkg-deb --field "$deb" Depends
    says "libc6 (>="
    says libsqlite3-0
}

@test "the .deb has a copyright file, a changelog and a contact, in Debian's formats" {
    deb=$(echo "$SUITE"/packages/mined-game_*.deb)
    dpkg-deb --fsys-tarfile "$deb" | tar -x --strip-components 4 ./usr/share/doc/mined-game
    grep -q "has no license" mined-game/copyright
    grep -q "Henry Schreiner" mined-game/copyright
    grep -q "Niels Lohmann" mined-game/copyright
    zcat mined-game/NEWS.gz | cmp - "$SOURCE/CHANGELOG.md"

    contact=$(dpkg-deb --field "$deb" Maintainer)
    [[ $contact == *" <"*@*">" ]]
    run -0 dpkg-parsechangelog --file mined-game/changelog.gz
    says "Version: $(dpkg-deb --field "$deb" Version)"
    says "Maintainer: $contact"
    never_says warning
}

@test "the installer reads the real games' names from the source" {
    run -0 "$SOURCE/installer/install.sh" --dry-run --prefix "$P" --games "${PROGRAMS[*]}"
    diff <(printf '%s\n' "${PROGRAMS[@]}" | sort) <(sed -n 's/^  Programs *//p' <<<"$output" | sed 's/, /\n/g' | sort)
}

@test "cmake --install honours DESTDIR" {
    DESTDIR=$WORK/staged cmake --install "$BUILD_FOLDER" --prefix "$WORK/prefix"
    [ ! -e prefix ]
    [ "$(cd "staged$WORK/prefix" && echo *)" = "bin lib share" ]
    all_complete_in "staged$WORK/prefix/bin"
}

@test "every game has a valid desktop entry, AppStream data and a man page" {
    from real
    for program in "${PROGRAMS[@]}"; do
        run -0 desktop-file-validate "$P/share/applications/$program.desktop"
        [ -z "$output" ]
        # The project has no home page, which is all that the validator may miss.
        run appstreamcli validate --no-net "$P/share/metainfo/games.mined.$program.metainfo.xml"
        says Validation
        run -1 grep -E '^[EW]: ' <(grep -v url-homepage-missing <<<"$output")
        run -0 groff -man -ww -z "$P/share/man/man6/$program.6"
        [ -z "$output" ]
    done
}

@test "the man pages name every command and option that --help does" {
    for program in "${PROGRAMS[@]}"; do
        help=$("$SUITE/real/bin/$program" --help)
        commands=$(sed -n '/^Subcommands:/,$s/^  \([a-z][a-z-]*\).*/\1/p' <<<"$help")
        for command in $commands; do help+=$("$SUITE/real/bin/$program" "$command" --help); done
        page=$(sed 's/\\-/-/g; s/\\f.//g' "$SUITE/real/share/man/man6/$program.6")
        for word in $commands $(grep -oE -- '--[a-z][a-z-]+' <<<"$help"); do
            grep -qw -- "$word" <<<"$page" || { echo "$program.6 lacks $word" && false; }
        done
    done
}

@test "a file manager opens replays and boards with Mined, and PGN with Chess" {
    from real
    for kind in avf:mined RMV:mined evf:mined rawvf:mined mbf:mined abf:mined mvf:mined mine:mined pgn:os2chess; do
        [ -e "$P/bin/${kind#*:}" ] || continue
        echo content >"game.${kind%:*}"
        type=$(gio info --attributes standard::content-type "game.${kind%:*}" | sed -n 's/.*content-type: //p')
        run -0 gio mime "$type"
        says "${kind#*:}.desktop"
    done
}
