"""Translations. Run as a program, it brings each catalogue up to date with the source.

python -m sitebuild.catalogues [NEW-LANGUAGE]
"""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from sitebuild.tools import ROOT

FOLDER = ROOT / "web/translations"
KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def template() -> Catalog:
    catalog = Catalog(project="Algarabía")
    found = extract_from_dir(ROOT / "py", keywords=KEYWORDS, comment_tags=["Translators:"])
    for file, _line, message, comments, context in found:
        catalog.add(message, None, [(file, 0)], auto_comments=comments, context=context)
    return catalog


def catalogues() -> dict[str, Catalog]:
    """Read the catalogues, by language. English is the source's own."""
    return {file.stem: _read(file) for file in sorted(FOLDER.glob("*.po"))}


def _read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, locale=file.stem, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalog)
    return buffer.getvalue()


def update(new: list[str]) -> None:
    source = template()
    added = {language: Catalog(language, project="Algarabía", fuzzy=False) for language in new}
    for language, catalog in (added | catalogues()).items():
        catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
        catalog.header_comment = "# Algarabía's words. The translation is model-written."
        with (FOLDER / f"{language}.po").open("wb") as stream:
            write_po(stream, catalog, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    update(sys.argv[1:])
