"""Bring each translation up to date with the source, compile it, and list what is still untranslated.

python build/translate.py [LANGUAGE ...]      a language that is named for the first time is started
"""

from __future__ import annotations

import io
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parents[1] / "app" / "deepseam"
LOCALES = PACKAGE / "locale"
UNDATED = datetime(2026, 1, 1, tzinfo=UTC)
"""Catalogues carry a fixed date, so that they change only when their words do."""


def source_messages() -> Catalog:
    template = Catalog(project="Deepseam", creation_date=UNDATED)
    keywords = {"_": None, "N_": None, "ngettext": (1, 2)}
    for path, _line, message, _comments, _context in extract_from_dir(PACKAGE, keywords=keywords):
        template.add(message, locations=[(path, None)])  # type: ignore[list-item]
    return template


def catalogue_path(language: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / "deepseam.po"


def updated(language: str) -> Catalog:
    path = catalogue_path(language)
    if path.exists():
        catalogue = read_po(io.BytesIO(path.read_bytes()), language)
    else:
        catalogue = Catalog(language, project="Deepseam", revision_date=UNDATED, fuzzy=False)
    catalogue.update(source_messages(), no_fuzzy_matching=True)
    for message in catalogue:
        message.flags.discard("python-format")
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalogue
        if message.id and not (all(message.string or [""]) if message.pluralizable else message.string)
    ]


def main() -> None:
    for language in sys.argv[1:] or sorted(folder.name for folder in LOCALES.iterdir()):
        catalogue, path = updated(language), catalogue_path(language)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as po, path.with_suffix(".mo").open("wb") as mo:
            write_po(po, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
            write_mo(mo, catalogue)
        missing = untranslated(catalogue)
        print(*missing, f"{language}: {len(missing)} of {len(catalogue)} messages are untranslated", sep="\n")


if __name__ == "__main__":
    main()
