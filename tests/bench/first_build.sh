#!/usr/bin/env bash
# Usage: tests/bench/first_build.sh [COMMIT]
# The CPU time of a first install of HEAD. To see what a change costs, name a commit to compare with. Both then build
# at once, so they meet the same load.
set -euo pipefail
cd "$(dirname "$0")/../.."
earlier=${1:-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

time_install() {
    local place=$work/$1 TIMEFORMAT='%0U + %0S'
    mkdir -p "$place/checkout"
    git archive "$2" | tar -x -C "$place/checkout"
    { time HOME=$place CMAKE_BUILD_PARALLEL_LEVEL=1 CMAKE_CXX_COMPILER_LAUNCHER='' \
        "$place/checkout/installer/install.sh" --prefix "$place/prefix" </dev/null >"$place/log" 2>&1; } 2>"$place/time" ||
        { cat "$place/log" >&2 && return 1; }
}

if [ -z "$earlier" ]; then
    time_install head HEAD
    echo "HEAD: $(($(<"$work/head/time"))) CPU seconds."
    exit
fi

# Each has a shell of its own, because `time` counts every child that ends meanwhile.
time_install earlier "$earlier" &
first=$!
time_install head HEAD &
wait $!
wait $first
before=$(($(<"$work/earlier/time")))
now=$(($(<"$work/head/time")))
echo "$earlier: $before CPU seconds. HEAD: $now, which is $((100 * now / before))% of that."
