#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh BUILD_FOLDER SECONDS [READER...]
# Fuzzes each reader, or those named, for that much processor time, however busy the machine is. Corpora, logs and
# faults stay in BUILD_FOLDER/fuzz.
set -euo pipefail
fuzzer=$1/tests/fuzz
results=$1/fuzz
seconds=$2
shift 2
readers=("$@")
[ $# -gt 0 ] || mapfile -t readers < <("$fuzzer")

export UBSAN_OPTIONS=print_stacktrace=1 LC_ALL=C
# Some readers take a file, which must not wait for a disk.
export TMPDIR=${TMPDIR:-/dev/shm}
TIMEFORMAT='%0U+%0S'
status=0
for reader in "${readers[@]}"; do
    mkdir -p "$results/$reader"
    log=$results/$reader.log
    verdict=passed used=0 runs=0
    # libFuzzer counts the time on the wall. Each run is long enough to add a whole second.
    while [ "$used" -lt "$seconds" ] && [ "$verdict" = passed ]; do
        { time FUZZ_READER=$reader "$fuzzer" -max_total_time=$((seconds - used + 10)) -max_len=4096 -timeout=20 \
            -rss_limit_mb=1024 -print_final_stats=1 -artifact_prefix="$results/fault-$reader-" \
            "$results/$reader"; } >"$log" 2>&1 || { verdict="FAILED, see $log" && status=1; }
        used=$((used + $(tail -n 1 "$log")))
        runs=$((runs + 0$(sed -n 's/.*executed_units: */+/p' "$log")))
    done
    echo "$reader: $runs runs, $used CPU seconds, $verdict"
done
exit $status
