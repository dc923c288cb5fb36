#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh BUILD_FOLDER SECONDS [READER...]
# Fuzzes each reader, or those named, for that long. Corpora, logs and faults stay in BUILD_FOLDER/fuzz.
set -euo pipefail
fuzzer=$1/tests/fuzz
results=$1/fuzz
seconds=$2
shift 2
readers=("$@")
[ $# -gt 0 ] || mapfile -t readers < <("$fuzzer")

export UBSAN_OPTIONS=print_stacktrace=1
TIMEFORMAT='%0U+%0S CPU seconds'
status=0
for reader in "${readers[@]}"; do
    mkdir -p "$results/$reader"
    log=$results/$reader.log
    verdict=passed
    { time FUZZ_READER=$reader "$fuzzer" -max_total_time="$seconds" -max_len=4096 -timeout=20 \
        -rss_limit_mb=1024 -print_final_stats=1 -artifact_prefix="$results/fault-$reader-" \
        "$results/$reader"; } >"$log" 2>&1 || { verdict="FAILED, see $log" && status=1; }
    echo "$reader: $(sed -n 's/.*executed_units: *//p' "$log") runs, $(tail -n 1 "$log"), $verdict"
done
exit $status
