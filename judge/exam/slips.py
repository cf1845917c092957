"""Writes the students' codes: as a table, and as slips to print and cut."""

import csv
import io
from pathlib import Path

from judge.bank.staging import replacing
from judge.classroom.sheet import as_text
from judge.exam.students import Student
from judge.messages.wording import Locale
from judge.pages.render import environment

CODES, SLIPS = "codes.csv", "slips.html"


def write_codes(
    folder: Path, students: list[Student], title: str, link: str, locale: Locale
) -> None:
    table = io.StringIO()
    rows = ([as_text(each.id), as_text(each.name), each.printed_code] for each in students)
    csv.writer(table).writerows([["id", "student", "code"], *rows])
    text = table.getvalue()
    # Excel takes a file for UTF-8 only if it has a byte-order mark.
    _keep(folder / CODES, text.encode("ascii" if text.isascii() else "utf-8-sig"))
    slips = environment(locale).get_template("slips.html")
    _keep(folder / SLIPS, slips.render(students=students, title=title, link=link).encode())


def _keep(path: Path, data: bytes) -> None:
    """A file that is right already is left alone, so that a full disk does not stop a restart."""
    if not path.is_file() or path.read_bytes() != data:
        with replacing(path) as partial:
            partial.touch(mode=0o600)
            partial.write_bytes(data)
