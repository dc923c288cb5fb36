#!/usr/bin/python3
"""Usage: check_catalogues.py CATALOGUE.po...

Names each translation that does not keep the places, the mnemonic or the markup of its English text, and
exits 1 if there is one. A catalogue in a folder under help/, or called books.po, is taken for the books'.
"""
import gettext
import re
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import polib


def places(text):
    return set(re.findall(r"\{[^{} ]*\}", text))


def mnemonics(text):
    return len(re.findall(r"~\w", text.replace("~~", "")))


def markup(text):
    """The links, pictures and diagrams. A translation may reorder them, and add or drop emphasis."""
    root = ElementTree.fromstring(f'<p xmlns:_="placeholder">{text}</p>')
    return Counter(
        (each.tag, tuple(sorted((name, value) for name, value in each.attrib.items() if name != "alt")),
         tuple(tuple(row.split()) for row in (each.text or "").strip().split("\n")) if each.tag == "figure" else ())
        for each in root.iter() if each.tag not in ("b", "i"))


def fault_in_book(english, translation):
    try:
        return markup(english) != markup(translation) and "its links or pictures differ from the English"
    except ElementTree.ParseError:
        return "its markup is broken"


def fault_in_source(english, translation, optional):
    if places(english) - optional != places(translation) - optional:
        return "its places differ from the English"
    return mnemonics(translation) != mnemonics(english) and "it needs as many mnemonics (~) as the English"


def faults(path):
    catalogue = polib.pofile(path)
    is_book = Path(path).resolve().parent.parent.name == "help" or Path(path).name == "books.po"
    rule = re.search("plural=([^;]+)", catalogue.metadata.get("Plural-Forms", "plural=n != 1"))[1]
    uses = Counter(map(gettext.c2py(rule), range(200)))
    for entry in catalogue.translated_entries():
        if is_book:
            yield entry, fault_in_book(entry.msgid, entry.msgstr)
        elif not entry.msgid_plural:
            yield entry, fault_in_source(entry.msgid, entry.msgstr, set())
        elif not set(uses) <= set(entry.msgstr_plural):
            yield entry, "a plural form is missing"
        for form, text in entry.msgstr_plural.items():
            # A form that stands for one number alone may spell it out. Russian's first form is also for 21.
            needs_count = uses[form] > 1 and "{count}" in entry.msgid_plural
            yield entry, fault_in_source(entry.msgid_plural, text, set() if needs_count else {"{count}"})


found = [f"{path}:{entry.linenum}: {fault}: {entry.msgid[:70]!r}"
         for path in sys.argv[1:] for entry, fault in faults(path) if fault]
sys.exit("\n".join(found) or 0)
