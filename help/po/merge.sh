#!/usr/bin/env bash
# Usage: merge.sh CATALOGUE.po FOLDER
# Writes the books into FOLDER in the catalogue's language. What is not translated stays in English.
set -euo pipefail
catalogue=$(realpath "$1")
target=$(realpath -m "$2")
cd "$(dirname "$0")/.."

rm -rf "$target"
mkdir -p "$target"
msgfmt --output-file "$target.mo" "$catalogue"
for folder in . */; do
    [ "$folder" != po/ ] || continue
    mkdir -p "$target/$folder"
    mapfile -t books < <(find "$folder" -maxdepth 1 -name '*.xml' ! -name '*words.xml')
    [ ${#books[@]} = 0 ] ||
        itstool --no-builtins --its po/book.its --strict --merge "$target.mo" --output "$target/$folder" "${books[@]}"
done
rm "$target.mo"

# The players' words for the search are not translated. A language replaces those files with its own.
find . -path ./po -prune -o -name '*words.xml' -exec cp --parents -t "$target" {} +
[ ! -d "${catalogue%.po}" ] || cp -R "${catalogue%.po}/." "$target"
