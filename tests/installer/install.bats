#!/usr/bin/env bats
# Installing, replacing and --status.
# shellcheck disable=SC2030,SC2031 # Each test has its own $P.

load helpers
setup() { new_home; }

@test "with no options it installs under ~/.local, and says how to start" {
    run -0 from old
    says "no earlier copy"
    says "$P/bin is not on your PATH"
    says "    $P/bin/mined"
    plays "help 1.0.0"
    for file in bin/{oxo,mined-setup} share/{applications/mined.desktop,man/man6/mined.6,man/man1/mined-setup.1} \
        share/icons/hicolor/32x32/apps/{mined,oxo}.png share/metainfo/games.mined.mined.metainfo.xml; do
        [ -f "$P/$file" ]
    done
    [ ! -e "$P/share/mined-game" ]
}

@test "it asks for no edit to a ~/.profile that adds the folder already" {
    echo '# PATH=~/.local/bin:/usr/bin' >"$HOME/.profile"
    run -0 from old
    says "put this in ~/.profile"
    sed -i 's/^#//' "$HOME/.profile"
    run -0 from old
    says "until you next log in"
    run -0 from old --prefix "$HOME/games"
    says "put this in ~/.profile"
}

@test "root's prefix is /usr/local" {
    [ "$EUID" = 0 ] || skip "this needs root"
    run -0 "$SUITE/old/install.sh" --dry-run
    says "To         /usr/local"
}

@test "a strict umask does not shut other users out" {
    (umask 077 && from old)
    [ -z "$(find "$P" ! -perm -o=r)" ]
}

@test "it reports a copy that hides the new one on the PATH, and no other" {
    script_at "$WORK/other/mined" true
    PATH=$WORK/other:$P/bin:$PATH run -0 from old
    says "$WORK/other/mined comes first on your PATH"
    PATH=$P/bin/:$WORK/other:$PATH run -0 from old
    says "$P/bin is on your PATH"
    never_says "comes first"
}

@test "a prior copy is replaced whole, and two copies are kept" {
    from old
    run -0 from new
    says "1.0.0 -> 1.1.0"
    plays "help 1.1.0"
    [ "$(ls "$P/lib/mined-game/current/share/mined-game/help/mined")" = only-new.xml ]

    as_player touch "$P/lib/mined-game/current/share/mined-game/stale"
    run -0 from new
    says "1.1.0 -> 1.1.0"
    [ ! -e "$P/lib/mined-game/current/share/mined-game/stale" ]
    [ "$(copies)" = 2 ]
}

@test "--games installs those alone, and takes the others away" {
    from old
    run -0 from new --games mined
    says "Removing   oxo"
    [ -z "$(find "$P"/{bin,share} "$P/lib/mined-game/current/" -name 'oxo*' -o -name 'noughts*')" ]
    [ -f "$P/lib/mined-game/current/share/mined-game/bitmaps/common/logo.png" ]
    mined_setup --status

    run -0 from new --games=OXO --run
    says "Starting oxo"
    [ ! -L "$P/bin/mined" ]
}

@test "--run starts Mined, and holds no lock while it plays" {
    run -0 from old --run
    [ "${lines[-1]}" = "help 1.0.0" ]
    cp -a "$SUITE/old" package
    script_at package/bin/mined "[ \$# = 1 ] || flock --nonblock '$P' echo unlocked"
    cmake -DCMAKE_INSTALL_PREFIX=package -P "$SOURCE/installer/packaging/sum_files.cmake"
    run -0 as_player package/install.sh --run
    says unlocked
}

@test "--dry-run changes nothing" {
    run -0 from old --dry-run --run
    [ ! -e "$P" ]
    from old --games noughts
    another_mined
    from old --games noughts
    before=$(snapshot)
    run -0 from new --dry-run
    says "1.0.0 -> 1.1.0"
    says "$P/bin/mined"
    run -0 mined_setup --restore --dry-run
    run -0 mined_setup --uninstall --dry-run
    unchanged_since "$before"
}

@test "a file that is not ours is named, and replaced only with consent" {
    another_mined
    before=$(snapshot)
    run -1 from old
    says "$P/bin/mined"
    says "--yes"
    run -1 from old <<<y
    run -1 on_terminal "" "$SUITE/old/install.sh"
    unchanged_since "$before"

    run -0 on_terminal y "$SUITE/old/install.sh"
    plays "help 1.0.0"
    run -0 mined_setup --status
    says "the other $P/bin/mined"
}

@test "a running game keeps its help through any number of installs" {
    from old
    start_game
    from new
    run -0 from new
    says "is still running"
    end_game
    says "help 1.0.0"
    from new
    [ "$(copies)" = 2 ]
}

@test "--status names each file that is damaged or missing, and installing repairs them" {
    run -0 from old --status
    says "not installed"
    [ ! -e "$P" ]
    from old
    from new
    run -0 mined_setup
    says "Installed  1.1.0 (mined, oxo)"
    says "Previous   1.0.0"
    says intact

    data=$P/lib/mined-game/current/share/mined-game
    echo scribble >>"$data/help/common.xml"
    rm "$data/bitmaps/common/logo.png" "$P/share/applications/mined.desktop"
    chmod -x "$P/bin/oxo"
    run -1 mined_setup --status
    says "damaged: $data/help/common.xml"
    says "missing: $data/bitmaps/common/logo.png"
    says "missing: $P/share/applications/mined.desktop"
    says "not executable: $P/bin/oxo"
    from new
    mined_setup --status
}

@test "odd prefixes work, from the desktop entry too" {
    # shellcheck disable=SC2016 # The dollar is part of the name.
    for name in "my games é" '100%f a=b '\''c'\'' "d" $HOME `e` \n [*]&;#'; do
        P=$HOME/$name
        from old --prefix "home/$name"
        plays "help 1.0.0"
        desktop-file-validate "$P/share/applications/mined.desktop"
        run -0 gio launch "$P/share/applications/mined.desktop" "$WORK/a board"
        says "help 1.0.0"$'\n'"$WORK/a board"
        mined_setup --status
        mined_setup --uninstall
        [ ! -e "$P" ]
    done
}

@test "a prefix may be moved, or have folders that are links" {
    from old --prefix=~/first
    as_player mv "$HOME/first" "$P"
    plays "help 1.0.0"
    mined_setup --uninstall

    as_player mkdir -p "$P" "$HOME"/dotfiles/{bin,deep/lib}
    as_player ln -s "$HOME"/dotfiles/{bin,deep/lib} "$P"
    before=$(snapshot)
    from old
    plays "help 1.0.0"
    mined_setup --uninstall
    unchanged_since "$before"
}

@test "after the home has moved, --status names the entries, and installing mends them" {
    from old
    as_player mv "$HOME" "$WORK/moved"
    old=$P HOME=$WORK/moved P=$WORK/moved/.local
    run -1 mined_setup --status
    says "from $old: $P/share/applications/mined.desktop"
    from old
    mined_setup --status
    run -0 gio launch "$P/share/applications/mined.desktop"
    says "help 1.0.0"
    run -0 mined_setup --restore
    says "Install again"
}

@test "sh install.sh works" {
    as_player sh "$SUITE/old/install.sh" --games mined
    plays "help 1.0.0"
    as_player bash --posix "$SUITE/new/install.sh"
    plays "help 1.1.0"
}

@test "piped or pasted into a shell, it says that it needs its folder" {
    for shell in sh bash; do
        run -1 as_player "$shell" <"$SUITE/old/install.sh"
        says "needs the files that came with it"
        run -1 as_player "$shell" -c "$(<"$SUITE/old/install.sh")"
        says "needs the files that came with it"
    done
    [ ! -e "$P" ]
}

@test "the icon folder gets a new date, which running desktops look for" {
    from old
    touch -d 2001-01-01 "$P/share/icons/hicolor"
    touch -d 2002-01-01 later
    from new
    [ "$P/share/icons/hicolor" -nt later ]
}

@test "a wrong option exits 2 and changes nothing" {
    run -2 from old --prefix ""
    says "cannot be empty"
    run -2 from old --prefix $'two\nlines'
    run -2 from old --games poker
    says "mined, noughts"
    run -2 from old --games mined noughts
    says "--games mined,noughts"
    run -2 from old --uninstall --games noughts
    says "To add or remove a game"
    run -2 from old uninstall
    says "Did you mean --uninstall?"
    run -2 from old "$HOME/games"
    says "Did you mean --prefix $HOME/games?"
    run -0 from old -yn
    says "dry run"
    for options in --prefix= --prefix "--prefix --yes" "--prefix -y" --games= "--games=," --frob stray "--restore --uninstall" "--status --run"; do
        read -r -a words <<<"$options"
        run -2 from old "${words[@]}"
    done
    [ "$(find . -mindepth 1)" = ./home ]
}

@test "--help names every option" {
    run -0 from old --help
    for option in prefix games yes dry-run run status restore uninstall help; do says "--$option"; done
    from old
    run -0 mined_setup --help
    never_says "missing packages"
}
