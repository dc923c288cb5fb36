#!/usr/bin/env bats
# --restore and --uninstall.

load helpers
setup() { new_home; }

@test "--restore brings back the previous version with all its games, once" {
    from old
    from old
    from new --games mined
    run -0 mined_setup --restore
    says "1.1.0 -> 1.0.0"
    plays "help 1.0.0"
    "$P/bin/oxo"
    mined_setup --status
    run -1 mined_setup --restore
    says "nothing more to restore"
    plays "help 1.0.0"
}

@test "installing the same version again keeps the one before it for --restore" {
    from old
    from new
    from new
    [ "$(copies)" = 2 ]
    mined_setup --status
    mined_setup --restore
    plays "help 1.0.0"
}

@test "--uninstall in the wrong prefix names the copy that is on the PATH" {
    from old --prefix "$HOME/games"
    PATH=$HOME/games/bin:$PATH run -0 from old --uninstall
    says "$HOME/games/bin/mined-setup --uninstall"
}

@test "--restore steps back to the file that was in the way" {
    another_mined
    before=$(snapshot)
    from old --yes
    from new
    mined_setup --restore
    plays "help 1.0.0"
    mined_setup --restore
    unchanged_since "$before"
}

@test "--restore brings back a version and a file that one install replaced together" {
    from old
    rm "$P/bin/mined"
    another_mined
    from new --yes
    mined_setup --restore
    plays "an editor"
    [ "$("$P/bin/oxo")" = "help 1.0.0" ]
}

@test "--restore refuses when nothing was replaced, or the previous copy is damaged" {
    run -1 from old --restore
    from old
    run -1 mined_setup --restore
    says "replaced nothing"
    from new
    rm "$P/lib/mined-game/versions/1/bin/mined"
    run -1 mined_setup --restore
    says damaged
    plays "help 1.1.0"
}

@test "a player's edit to a desktop entry is no damage, and outlasts an install and a restore" {
    entry=$P/share/applications/mined.desktop
    from old
    echo NoDisplay=true >>"$entry"
    run -0 mined_setup --status
    says "Edited     $entry"
    from new
    grep -qx NoDisplay=true "$entry"
    mined_setup --restore
    plays "help 1.0.0"
    grep -qx NoDisplay=true "$entry"

    : >"$entry"
    run -1 mined_setup --status
    says damaged
}

@test "an edited entry that cannot stay in force is kept beside the new one" {
    entry=$P/share/applications/mined.desktop
    from old
    echo NoDisplay=true >>"$entry"
    cp -a "$SUITE/new" package
    echo X-New=true >>package/share/applications/mined.desktop
    cmake -DCMAKE_INSTALL_PREFIX=package -P "$SOURCE/installer/packaging/sum_files.cmake"
    run -0 as_player package/install.sh
    says "$entry.kept-1"
    grep -qx X-New=true "$entry"
    grep -qx NoDisplay=true "$entry.kept-1"
    mined_setup --restore
    grep -qx NoDisplay=true "$entry"
}

@test "--uninstall leaves an empty home empty, with the package gone" {
    cp -a "$SUITE/old" package
    as_player package/install.sh
    as_player package/install.sh
    rm -r package
    mined_setup --uninstall
    [ -z "$(ls -A "$HOME")" ]
    run -0 from old --uninstall
    says "not installed"
}

@test "--uninstall puts back files, links and folders, and touches nothing else" {
    another_mined
    mkdir -p "$P"/{bin/oxo,share/{applications,man/man6,metainfo,mined-game},state/mined-game} "$HOME/.config/mined-game"
    echo mine | tee "$P"/{bin/oxo/notes,share/mined-game/scores,state/mined-game/game} "$HOME/.config/mined-game/settings"
    ln -s ../nowhere "$P/share/man/man6/mined.6"
    printf '[Desktop Entry]\nType=Application\nName=Pad\nExec=pad\nMimeType=text/plain;\n' >"$P/share/applications/pad.desktop"
    hand_over "$HOME"
    before=$(snapshot)
    from old --yes
    from new
    from new
    mined_setup --restore
    mined_setup --uninstall
    unchanged_since "$before"
}

@test "a file that took our link's place stays, and the one that we kept is not lost" {
    another_mined
    from old --yes
    rm "$P/bin/mined"
    script_at "$P/bin/mined" 'echo a newer editor'
    run -0 mined_setup --uninstall
    plays "a newer editor"
    says "$P/bin/mined.kept-1"
    [ "$("$P/bin/mined.kept-1")" = "an editor" ]
}

@test "caches that another program needs stay, without our entries" {
    from old
    grep -q mined.desktop "$P/share/applications/mimeinfo.cache"
    printf '[Desktop Entry]\nType=Application\nName=Pad\nExec=pad\nMimeType=text/plain;\n' >"$P/share/applications/pad.desktop"
    sed 's/minesweeper/pad/' "$P/share/mime/packages/mined-game.xml" >"$P/share/mime/packages/pad.xml"
    mined_setup --uninstall
    grep -q pad.desktop "$P/share/applications/mimeinfo.cache"
    grep -q x-pad-avf "$P/share/mime/globs2"
    run -1 grep -r 'mined.desktop\|minesweeper' "$P"

    before=$(snapshot)
    from old
    mined_setup --uninstall
    unchanged_since "$before"
}

@test "--uninstall works on a ruined copy" {
    from old
    rm -r "$P/lib/mined-game/versions"
    run -1 from old --status
    from old --uninstall
    [ -z "$(ls -A "$HOME")" ]
}

@test "a running game outlasts --uninstall, and the next run finishes" {
    from old
    start_game
    run -0 mined_setup --uninstall
    says "is still running"
    [ "$(ls "$P/bin")" = mined-setup ]
    end_game
    says "help 1.0.0"
    mined_setup --uninstall
    [ -z "$(ls -A "$HOME")" ]
}
