#!/usr/bin/python3
"""Usage: invent_language.py TEMPLATE.pot CATALOGUE.po

Translates a template into the test language, xx: English with accents, and 40% longer.
"""
import math
import re
import sys

import polib

ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
# Places, mnemonics, options, and the markup and diagrams of a book.
KEPT = re.compile(r"(\{\w+\}|~.|--[\w-]+|(?<=>)[^<]*</figure>|<figure>|</?_?:?[a-z][^<>]*>|&#?\w+;)")


def stretched(text):
    parts = KEPT.split(text)
    words = parts[::2]
    vowels = sum(len(re.findall("[aeiouy]", part, re.IGNORECASE)) for part in words)
    extra = math.ceil(0.4 * (sum(map(len, words)) + text.count("~")))

    def lengthened(vowel):
        nonlocal vowels, extra
        share = round(extra / vowels)
        vowels, extra = vowels - 1, extra - share
        return (vowel[0] + vowel[0].lower() * share).translate(ACCENTED)

    parts[::2] = [re.sub("[aeiouy]", lengthened, part, flags=re.IGNORECASE) for part in words]
    parts[1::2] = [re.sub('(?<=alt=")[^"]+', lambda alt: stretched(alt[0]), part) for part in parts[1::2]]
    # A vowel that is a mnemonic stays plain, so its word takes an accent after it.
    parts[1::2] = [re.sub("^~[aeiouy]", r"\g<0>é", part, flags=re.IGNORECASE) for part in parts[1::2]]
    # A text with no vowel takes its extra letters at the end.
    return re.sub(r"\s*\Z", lambda end: "é" * extra + end[0], "".join(parts), count=1)


catalogue = polib.pofile(sys.argv[1], wrapwidth=0)
catalogue.metadata = {
    "Language": "xx",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=2; plural=n != 1;",
}
for entry in catalogue:
    if entry.msgid_plural:
        entry.msgstr_plural = {0: stretched(entry.msgid), 1: stretched(entry.msgid_plural)}
    else:
        entry.msgstr = stretched(entry.msgid)
catalogue.save(sys.argv[2])
