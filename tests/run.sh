#!/usr/bin/env bash
# Installs what the tests need, builds into build/, lints, and runs every test.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=installer/setup/needs.sh
. installer/setup/needs.sh
mapfile -t missing < <(missing_to_build installer/build-needs.txt | cut -d ' ' -f 2)
while read -r package; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
done < <(grep -v '^#' tests/packages.txt | tr -s ' ' '\n' | grep .)
if [ ${#missing[@]} -gt 0 ]; then
    echo "Installing: ${missing[*]}"
    as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi

[ -e build/CMakeCache.txt ] || export CMAKE_GENERATOR=Ninja
cmake --preset ci
cmake --build --preset ci --parallel "$(nproc)"
tests/lint.sh
ctest --preset ci --parallel "$(nproc)"
# ctest hides the output of a suite that passed, and with it the tests that were skipped.
grep -A1 -E ': Skipped$|# skip' build/Testing/Temporary/LastTest.log || true
