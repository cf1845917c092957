"""Fills a column of a Canvas or Moodle export. Every other byte stays as it was."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from judge.bank.catalog import fold
from judge.bank.files import read_bounded
from judge.classroom.problem_set import ProblemSet
from judge.classroom.roster import Roster
from judge.classroom.sheet import Sheet, read_sheet
from judge.messages.errors import InputError, located
from judge.messages.message import Message, message
from judge.model.display import number

_MOST_BYTES = 32 << 20
_MOST_LISTED = 40
_ASSIGNMENT = re.compile(r"(.*) \(\d+\)", re.S)
_PARTICIPANT = re.compile(r"(\D+)(\d+)")
_NUMBER = re.compile(r"\d{1,9}([.,]\d*)?")


@dataclass(frozen=True)
class Gradebook:
    sheet: Sheet
    column: int
    # Each student's id, by row.
    ids: dict[int, str]
    # As written, or "" if the export does not say what the column is out of.
    most: str

    @property
    def heading(self) -> str:
        return self.sheet.rows[0][self.column]

    def filled(self, totals: Mapping[str, float | None]) -> bytes:
        cells = self._cells(totals)
        return self.sheet.with_cells({(row, self.column): text for row, text in cells.items()})

    def replaced(self, totals: Mapping[str, float | None]) -> list[Message]:
        """A mark that is there already may have been given by hand."""
        cells, before = self._cells(totals), self.sheet.column(self.column)
        return [
            message("classroom.replaced", row=self._who(row), old=before[row], new=text)
            for row, text in cells.items()
            if before.get(row, "") not in ("", "-") and _value(before[row]) != _value(text)
        ]

    def _cells(self, totals: Mapping[str, float | None]) -> dict[int, str]:
        mark = "," if "," in self.most else "."
        known = {row: totals.get(key) for row, key in self.ids.items()}
        return {r: number(each).replace(".", mark) for r, each in known.items() if each is not None}

    def _who(self, row: int) -> Message:
        return message(
            "classroom.row", number=row + 1, cells=[*filter(None, self.sheet.rows[row][:2])]
        )

    def mismatches(self, work: ProblemSet, roster: Roster) -> list[Message]:
        listed, handed_in = set(self.ids.values()), {each.id for each in roster.students}
        unlisted = [each for each in roster.students if each.id not in listed]
        absent = [row for row, key in self.ids.items() if key not in handed_in]
        found = [message("classroom.no_row", name=each.name, id=each.id) for each in unlisted]
        found += [message("classroom.no_submission", row=self._who(row)) for row in absent]
        if self.most and _value(self.most) != work.most:
            facts = {"column": self.heading, "theirs": self.most, "ours": number(work.most)}
            found.append(message("classroom.other_maximum", **facts))
        return found


def open_gradebook(path: Path, work: ProblemSet, roster: Roster, column: str | None) -> Gradebook:
    data = read_bounded(path, _MOST_BYTES)
    with located(path):
        sheet = read_sheet(data)
        if len(sheet.rows) < 2:
            raise InputError("classroom.no_rows")
        participants = _participants(sheet)
        ids = _ids(sheet, roster, participants)
        index = _grade_column(sheet, column, work.title, bool(participants))
        return Gradebook(sheet, index, ids, _most(sheet, index, bool(participants)))


def _participants(sheet: Sheet) -> dict[int, str]:
    """Moodle's first column has `Participant 12`, with the word in the teacher's language."""
    found = {row: _PARTICIPANT.fullmatch(cell) for row, cell in sheet.column(0).items()}
    if len({each[1] if each else None for each in found.values()}) != 1:
        return {}
    # Plain ids such as s101 share a prefix too, but only a worksheet has a grade's maximum.
    return {row: each[2] for row, each in found.items() if each} if _maximum(sheet) else {}


def _maximum(sheet: Sheet) -> int | None:
    """Moodle's column with the same number in every row, which follows the column of grades."""
    for index in reversed(range(2, len(sheet.rows[0]))):
        cells, before = set(sheet.column(index).values()), sheet.column(index - 1).values()
        if len(cells) == 1 and all(map(_NUMBER.fullmatch, (*cells, *before))):
            return index
    return None


def _ids(sheet: Sheet, roster: Roster, participants: dict[int, str]) -> dict[int, str]:
    wanted, headings = {student.id for student in roster.students}, sheet.rows[0]
    canvas = next((i for i, each in enumerate(headings) if each.casefold() == "id"), None)
    choices = [participants or sheet.column(1 if canvas is None else canvas)]
    # A folder may be named by any unique column, such as the login. A system's id is only itself:
    # another column of numbers could match by chance.
    if not roster.has_system_ids:
        others = map(sheet.column, range(len(headings)))
        choices += [each for each in others if len(set(each.values())) == len(each)]
    best = max(choices, key=lambda ids: len(wanted.intersection(ids.values())))
    if wanted.isdisjoint(best.values()):
        raise InputError("classroom.no_ids", id=roster.students[0].id)
    # Canvas's "Points Possible" has a name, but no id, and is no student.
    students = best if canvas is None else choices[0]
    return {row: key for row, key in best.items() if row in students or key in wanted}


def _grade_column(sheet: Sheet, name: str | None, title: str, is_moodle: bool) -> int:
    """`name` is the user's choice, and `title` the set's."""
    if not name and is_moodle and (maximum := _maximum(sheet)):
        return maximum - 1
    # Even Canvas's only assignment may be another one, whose grades must not be overwritten.
    headings, wanted = sheet.rows[0], name or title
    found = [i for i, each in enumerate(headings) if name and each == name.strip()]
    found = found or [i for i, each in enumerate(headings) if fold(_title(each)) == fold(wanted)]
    if len(found) != 1:
        choices = list(filter(_ASSIGNMENT.fullmatch, headings)) or headings
        raise InputError("classroom.no_column", name=wanted, choices=choices[:_MOST_LISTED])
    return found[0]


def _most(sheet: Sheet, index: int, is_moodle: bool) -> str:
    """Canvas has it in a row with no id, under the headings."""
    if is_moodle:
        return next(iter(sheet.column(index + 1).values())) if _maximum(sheet) == index + 1 else ""
    cells = [c for row, c in sheet.column(index).items() if row < 4 and not sheet.rows[row][1]]
    return next(filter(_NUMBER.fullmatch, cells), "")


def _value(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def _title(heading: str) -> str:
    return found[1] if (found := _ASSIGNMENT.fullmatch(heading)) else heading
