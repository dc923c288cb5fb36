#!/usr/bin/env bash
# Usage: extract.sh source|books TEMPLATE.pot
# Writes every English text of the source and the desktop entries, or of the books, into a template.
set -euo pipefail
template=$(realpath -m "$2")
cd "$(dirname "$0")/.."

if [ "$1" = source ]; then
    find src -name '*.cpp' -o -name '*.h' | LC_ALL=C sort |
        xgettext --files-from - --language C++ --from-code UTF-8 --add-comments=Translators: --add-location=file \
            --keyword --keyword=tr --keyword=tr_later --keyword=tr_in:1c,2 --keyword=tr_count:1,2 \
            --package-name mined-game --force-po --output - |
        # No text of ours goes through printf, though "15% of" looks as if it did.
        sed '/^#, c-format$/d; s/charset=CHARSET/charset=UTF-8/' >"$template"
    GETTEXTDATADIRS=$PWD/po xgettext --join-existing --add-location=file --package-name mined-game --output "$template" \
        installer/games/*/{applications/*.desktop,metainfo/*.xml} installer/games/*/mime/packages/*.xml
else
    find help -path help/po -prune -o -name '*.xml' ! -name '*words.xml' -print | LC_ALL=C sort |
        xargs itstool --no-builtins --its help/po/book.its --output "$template"
fi
