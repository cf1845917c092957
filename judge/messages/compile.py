"""Compiles each locale's .po files into one .mo file. The build runs it: compile.py FOLDER."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def catalog_in(folder: Path) -> Catalog:
    whole = Catalog(locale=folder.name, fuzzy=False)
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            entries = read_po(file, locale=folder.name, abort_invalid=True)
        for entry in filter(lambda each: each.id, entries):
            if entry.id in whole:
                sys.exit(f"{path}: the code {entry.id} is in another catalog too")
            whole[entry.id] = entry
    return whole


if __name__ == "__main__":
    for source in {path.parent for path in Path(__file__).parent.glob("*/*.po")}:
        with Path(sys.argv[1], f"{source.name}.mo").open("wb") as compiled:
            write_mo(compiled, catalog_in(source))
