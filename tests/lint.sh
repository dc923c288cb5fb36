#!/usr/bin/env bash
# Lints every file that has not yet passed in its present form. With paths, only files under those.
# It needs the build/ of `cmake --preset ci`. Passes are remembered by content, under the user's cache folder.
set -euo pipefail
cd "$(dirname "$0")/.."

passes=${XDG_CACHE_HOME:-$HOME/.cache}/mined-game-lint
mkdir -p "$passes"
[ $# -gt 0 ] || set -- .

files() {
    local pattern=$1
    shift
    find "$@" \( -name .git -o -name build -o -name 'build-*' \) -prune -o -type f -print |
        sed 's|^\./||' | { grep -E "$pattern" || true; } | sort
}

# The units that the build compiles those sources in. Checking a folder at once is many times faster.
units() {
    local source unit
    while read -r source; do
        unit=$(grep -lF "\"$PWD/$source\"" /dev/null "${unity_units[@]}" | head -n 1 || true)
        echo "${unit:-$source}"
    done | sort -u
}
mapfile -t unity_units < <(sed -n 's|^ *"file": "\(.*/Unity/.*\)",\?$|\1|p' build/compile_commands.json)

# A unit's present form takes in every file of ours that it includes.
tidy() {
    local stamp output
    stamp=$passes/$({
        clang-tidy --version | grep version
        cat .clang-tidy
        rule=$(g++ -std=c++20 -MM -MG -nostdinc -nostdinc++ -Isrc -Itests "$1")
        tr -s '\\ ' '\n' <<<"${rule//"${PWD// /\\ }/"/}" | grep -E '^(src|tests|bitmaps)/' | xargs sha256sum
    } | sha256sum | cut -c1-64)
    [ ! -e "$stamp" ] || return 0
    if output=$(clang-tidy --quiet -p build --extra-arg=-Wno-everything "$1" 2>&1); then
        touch "$stamp"
    else
        grep -v 'warnings\? generated' <<<"$output"
        return 1
    fi
}
export -f tidy
export passes

files '\.(sh|bash|bats)$|^\.ci/run$' "$@" | xargs -r shellcheck --external-sources
# Debian 12 has no ruff, so it comes from conda-forge where micromamba is at hand.
PATH=$PATH:$passes/ruff/bin
if ! command -v ruff >/dev/null && command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$passes/ruff" --channel conda-forge ruff
fi
if command -v ruff >/dev/null; then
    files '\.py$' "$@" | xargs -r ruff check --quiet --no-cache
else
    echo "Skipped: ruff, which is not installed."
fi
# Each release of LLVM lays code out a little differently, and has other checks.
if [[ $(clang-format --version) != *"version 14."* ]]; then
    echo "Skipped: clang-format and clang-tidy. The C++ is held to their version 14, as in Debian 12."
    exit
fi
files '\.(cpp|h)$' "$@" | xargs -r clang-format --dry-run --Werror
# shellcheck disable=SC2016 # The inner shell expands $1.
files '\.cpp$' "$@" | units | xargs -r -d '\n' -n 1 -P "${JOBS:-$(nproc)}" bash -c 'tidy "$1"' tidy
echo "Lint passed."
