#!/usr/bin/env bats
# Kills, full disks, missing permissions, damaged packages and second installers.
# shellcheck disable=SC2030,SC2031,SC2317 # Each test has its own $P, and its check is called by name.

load helpers
setup() { new_home; }

# kill_at_each_step CHECK PACKAGE OPTION...: each run starts from the home as it is now.
kill_at_each_step() {
    local step status
    cp "$BATS_TEST_DIRNAME/kill_at_step.bash" .
    cp -a home start
    for ((step = 1; ; step++)); do
        echo "Killing it after step $step"
        rm -rf home && cp -a start home
        echo "$step" >countdown && chmod 666 countdown
        status=0
        as_player env BASH_ENV="$WORK/kill_at_step.bash" COUNTDOWN="$WORK/countdown" \
            "$SUITE/$2/install.sh" "${@:3}" >/dev/null || status=$?
        [ "$status" = 137 ] || break
        "$1"
    done
    [ "$status" = 0 ]
    [ "$step" -gt 5 ]
}

plays_one_of() {
    output=$("$P/bin/mined")
    [[ $output == "$1" || $output == "$2" ]]
}

# A kill between making the store and noting so can leave PREFIX/lib behind, empty.
uninstalls_cleanly() {
    from old --uninstall >/dev/null
    [ ! -d "$P/lib" ] || rmdir "$P/lib"
    unchanged_since "$before"
}

@test "killed at any step of a first install, the other mined or ours works" {
    another_mined
    before=$(snapshot)
    check() { plays_one_of "an editor" "help 1.0.0" && uninstalls_cleanly; }
    kill_at_each_step check old --yes --games mined
}

@test "killed at any step of an upgrade, one whole version works, and the next run cleans up" {
    from old
    from old
    check() {
        plays_one_of "help 1.0.0" "help 1.1.0"
        from new --games mined >/dev/null
        plays "help 1.1.0"
        [ "$(copies)" = 2 ]
        [ -z "$(find "$P" -name '*.mined-new' -o -xtype l)" ]
    }
    kill_at_each_step check new --games mined
}

@test "killed at any step of a restore or an uninstall, nothing is lost" {
    another_mined
    before=$(snapshot)
    from old --yes
    from new --games mined
    check() { plays_one_of "help 1.0.0" "help 1.1.0" && uninstalls_cleanly; }
    kill_at_each_step check old --restore
    rm -r start
    check() { plays_one_of "help 1.0.0" "an editor" && uninstalls_cleanly; }
    kill_at_each_step check old --uninstall
}

@test "killed at any step while replacing the real games, Mined starts" {
    from real --games mined
    check() { "$P/bin/mined" --version && "$P/bin/mined-setup" --status >/dev/null; }
    kill_at_each_step check real --games mined
}

@test "on a full disk the old copy stays, and can still be uninstalled" {
    unshare --map-root-user --mount true || skip "this needs a mount namespace"
    mkdir "$BATS_TEST_TMPDIR/disk"
    P=$BATS_TEST_TMPDIR/disk
    fill_up() {
        mount -t tmpfs -o size=2m small "$P"
        "$SUITE/old/install.sh" --prefix "$P"
        cat /dev/zero >"$P/filler" || true
        for room in 0 8K 48K; do
            truncate -s "-$room" "$P/filler"
            before=$(snapshot "$P")
            if "$SUITE/new/install.sh" --prefix "$P"; then exit 1; fi
            unchanged_since "$before" "$P"
            [ "$("$P/bin/mined")" = "help 1.0.0" ]
        done
        cat /dev/zero >>"$P/filler" || true
        "$P/bin/mined-setup" --uninstall
        [ "$(ls -A "$P")" = filler ]
    }
    export -f fill_up snapshot unchanged_since
    P=$P run -0 unshare --map-root-user --mount bash -ec fill_up
    says "No space left on device"
}

@test "without permission it names the folder, and changes nothing" {
    from old
    for folder in bin share/applications lib/mined-game lib/mined-game/versions; do
        chmod a-w "$P/$folder"
        before=$(snapshot)
        run -1 from new
        says "$P/$folder"
        unchanged_since "$before"
        chmod u+w "$P/$folder"
    done
    chmod a-w "$P/bin"
    run -1 mined_setup --uninstall
    plays "help 1.0.0"
}

@test "a file where a folder belongs is named" {
    as_player mkdir "$P"
    as_player touch "$P/share"
    run -1 from old --yes
    says "$P/share is in the way"
    [ "$(ls -A "$P")" = share ]
}

@test "a damaged package changes nothing" {
    from old
    before=$(snapshot)
    for damage in "truncate -s 100 bin/mined" "rm share/mined-game/help/mined.xml" "sed -i 5,\$d setup/SHA256SUMS" \
        "rm setup/SHA256SUMS" "rm setup/store.sh" "truncate -s 1000 setup/actions.sh" "rm setup/games"; do
        rm -rf package && cp -a "$SUITE/new" package
        (cd package && $damage)
        run -1 as_player package/install.sh --yes
        unchanged_since "$before"
    done
}

@test "a program that cannot start here is not installed" {
    cp -a "$SUITE/new" package
    script_at package/bin/oxo 'echo "GLIBC_9 not found"; exit 1'
    cmake -DCMAKE_INSTALL_PREFIX=package -P "$SOURCE/installer/packaging/sum_files.cmake"
    run -1 as_player package/install.sh
    says "oxo does not start on this computer"
    says GLIBC_9
    [ -z "$(ls -A "$HOME")" ]
}

@test "a second installer waits for the first" {
    from old
    exec 6<"$P"
    flock 6
    from new >log 3>&- 6<&- &
    second=$!
    wait_until grep -q "Waiting for another installer" log
    plays "help 1.0.0"
    exec 6<&-
    wait "$second"
    plays "help 1.1.0"
}

@test "installers that start together leave one intact copy" {
    local installers=()
    for package in old new old new; do
        from "$package" 3>&- &
        installers+=($!)
    done
    for installer in "${installers[@]}"; do wait "$installer"; done
    mined_setup --status
    [ "$(copies)" = 2 ]
}
