# shellcheck shell=bash
# Given to the installer as BASH_ENV: kills it after its Nth command that can change a file.
# The file $COUNTDOWN holds N, because some of those commands run in subshells.

count_step() {
    local left
    read -r left <"$COUNTDOWN"
    echo $((left - 1)) >"$COUNTDOWN"
    [ "$left" != 1 ] || kill -KILL $$ "$BASHPID"
    return "$1"
}

for changer in mkdir rmdir cp mv ln rm chmod touch update-desktop-database update-mime-database; do
    eval "$changer() { local status=0; command $changer \"\$@\" || status=\$?; count_step \$status; }"
done
