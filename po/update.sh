#!/usr/bin/env bash
# Usage: update.sh [LANGUAGE...]
# Brings every catalogue up to date with the source and the books, or only those of the languages named.
# A language that has no catalogues yet, such as fr or pt_BR, gets empty ones. See docs/translating.md.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."

languages=("$@")
if [ $# = 0 ]; then
    for catalogue in po/*.po; do languages+=("$(basename "$catalogue" .po)"); done
fi
template=$(mktemp --suffix .pot)
trap 'rm -f "$template"' EXIT

for part in source:po books:help/po; do
    po/extract.sh "${part%:*}" "$template"
    for language in "${languages[@]}"; do
        catalogue=${part#*:}/$language.po
        [ -e "$catalogue" ] ||
            msginit --no-translator --locale "$language.UTF-8" --input "$template" --output-file "$catalogue"
        msgmerge --quiet --update --backup=none --previous --add-location=file "$catalogue" "$template"
        printf '%s: ' "$catalogue"
        msgfmt --statistics --output-file /dev/null "$catalogue" 2>&1
    done
done
