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
from judge.model.display import number

_MOST_BYTES = 32 << 20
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

    def replaced(self, totals: Mapping[str, float | None]) -> list[str]:
        """A mark that is there already may have been given by hand."""
        cells, before = self._cells(totals), self.sheet.column(self.column)
        return [
            f"{self._who(row)} had {before[row]} in the gradebook, and now has {text}"
            for row, text in cells.items()
            if before.get(row, "") not in ("", "-") and _value(before[row]) != _value(text)
        ]

    def _cells(self, totals: Mapping[str, float | None]) -> dict[int, str]:
        mark = "," if "," in self.most else "."
        known = {row: totals.get(key) for row, key in self.ids.items()}
        return {r: number(each).replace(".", mark) for r, each in known.items() if each is not None}

    def _who(self, row: int) -> str:
        return f"row {row + 1} ({', '.join(filter(None, self.sheet.rows[row][:2]))})"

    def mismatches(self, work: ProblemSet, roster: Roster) -> list[str]:
        listed, handed_in = set(self.ids.values()), {each.id for each in roster.students}
        found = [
            f"{each.name} ({each.id}) has no row in the gradebook"
            for each in roster.students
            if each.id not in listed
        ]
        for row, key in self.ids.items():
            if key not in handed_in:
                found.append(f"{self._who(row)} has no submission, and is left as it was")
        if self.most and _value(self.most) != work.most:
            found.append(
                f'"{self.heading}" is out of {self.most}, but the set is out of '
                f"{number(work.most)}. The points are not scaled."
            )
        return found


def open_gradebook(path: Path, work: ProblemSet, roster: Roster, column: str | None) -> Gradebook:
    data = read_bounded(path, _MOST_BYTES)
    with located(path):
        sheet = read_sheet(data)
        if len(sheet.rows) < 2:
            raise InputError("it has no rows under its headings")
        participants = _participants(sheet)
        ids = _ids(sheet, roster, participants)
        index = _named(sheet, column) if column else _grade_column(sheet, work, bool(participants))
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
    canvas = next((i for i, each in enumerate(headings) if each.casefold() == "id"), 1)
    choices = [participants or sheet.column(canvas)]
    # A folder may be named by any unique column, such as the login. A system's id is only itself:
    # another column of numbers could match by chance.
    if not roster.has_system_ids:
        others = map(sheet.column, range(len(headings)))
        choices += [each for each in others if len(set(each.values())) == len(each)]
    best = max(choices, key=lambda ids: len(wanted.intersection(ids.values())))
    if wanted.isdisjoint(best.values()):
        raise InputError(
            f"no row has the id of a submission, such as {roster.students[0].id}. Give Canvas's "
            "gradebook export, or the grading worksheet of this Moodle assignment."
        )
    return best


def _named(sheet: Sheet, name: str) -> int:
    headings = sheet.rows[0]
    found = [i for i, each in enumerate(headings) if each == name.strip()]
    found = found or [i for i, each in enumerate(headings) if fold(_title(each)) == fold(name)]
    if len(found) != 1:
        raise InputError(f'no single column is "{name}". There is {_listed(headings)}.')
    return found[0]


def _grade_column(sheet: Sheet, work: ProblemSet, is_moodle: bool) -> int:
    headings = sheet.rows[0]
    if is_moodle and (maximum := _maximum(sheet)):
        return maximum - 1
    # Even Canvas's only assignment may be another one, whose grades must not be overwritten.
    found = [i for i, each in enumerate(headings) if fold(_title(each)) == fold(work.title)]
    if len(found) == 1:
        return found[0]
    choices = list(filter(_ASSIGNMENT.fullmatch, headings)) or headings
    raise InputError(f'no single column is "{work.title}". Give --column: {_listed(choices)}.')


def _most(sheet: Sheet, index: int, is_moodle: bool) -> str:
    """Canvas has it in a row with no id, under the headings."""
    if is_moodle:
        return next(iter(sheet.column(index + 1).values())) if _maximum(sheet) == index + 1 else ""
    cells = (
        cell for row, cell in sheet.column(index).items() if row < 4 and not sheet.rows[row][1]
    )
    return next(filter(_NUMBER.fullmatch, cells), "")


def _value(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def _title(heading: str) -> str:
    return found[1] if (found := _ASSIGNMENT.fullmatch(heading)) else heading


def _listed(headings: list[str]) -> str:
    return ", ".join(f'"{each}"' for each in headings[:40])
