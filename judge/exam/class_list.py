"""Reads who may take part, from a platform's export or from a plain table."""

from pathlib import Path
from typing import NamedTuple

from judge.classroom.export import Export, read_export
from judge.messages.errors import InputError, located
from judge.messages.message import Message, message
from judge.model.display import printable

MOST_STUDENTS = 10_000
_MOST_CHARACTERS = 200
# The first that has values is taken. Moodle's gradebook may have no ID numbers.
_ID_HEADINGS = "id", "id number", "学号", "email address"
_NAME_HEADINGS = "student", "name", "full name", "first name", "last name", "surname", "姓名"


class ClassList(NamedTuple):
    # By id.
    names: dict[str, str]
    # Whether it is a platform's own file, with columns for marks.
    is_gradebook: bool
    warnings: list[Message]


def read_class_list(path: Path) -> ClassList:
    export = read_export(path)
    sheet, names, warnings = export.sheet, dict[str, str](), []
    with located(path):
        ids, labels = _columns(export)
        has_names = any(labels.values())
        if len(ids) > MOST_STUDENTS:
            raise InputError("exam.many_students", most=MOST_STUDENTS)
        for row in range(1, len(sheet.rows)):
            key, name = ids.get(row, ""), labels.get(row, "")
            place = message("exam.row", number=sheet.number(row))
            with located(place):
                if key:
                    if has_names and not name:
                        warnings.append(message("exam.no_name", id=key[:60]).at(place).at(path))
                    key, name = plain_student(key, name)
                    if names.setdefault(key, name) != name:
                        raise InputError("exam.id_twice", id=key, name=names[key])
                elif name and name.casefold() != "points possible":
                    warnings.append(message("exam.no_id", name=name[:60]).at(place).at(path))
    has_marks = export.worksheet is not None or "SIS Login ID" in sheet.rows[0]
    return ClassList(names, has_marks, warnings)


def plain_student(key: str, name: str) -> tuple[str, str]:
    """An id and a name, each on one line."""
    key, name = (printable(" ".join(each.split())) for each in (key, name))
    if not key or max(len(key), len(name)) > _MOST_CHARACTERS:
        raise InputError("exam.bad_student", most=_MOST_CHARACTERS)
    return key, name or key


def _columns(export: Export) -> tuple[dict[int, str], dict[int, str]]:
    """The ids and the names, by row."""
    sheet = export.sheet
    if export.worksheet:
        return export.ids, {row: export.names[key] for row, key in export.ids.items()}
    headings = [" ".join(each.casefold().split()) for each in sheet.rows[0]]
    found = (sheet.ids(headings.index(each)) for each in _ID_HEADINGS if each in headings)
    if not (ids := next(filter(None, found), None)):
        raise InputError("exam.no_id_column", headings=[each[:40] for each in sheet.rows[0][:12]])
    parts = [index for index, each in enumerate(headings) if each in _NAME_HEADINGS]
    # In a table of two columns, the other one has the names, whatever it is called.
    parts = parts or [i for i, each in enumerate(headings[:2]) if each not in _ID_HEADINGS][:1]
    rows = range(1, len(sheet.rows))
    return ids, {row: " ".join(sheet.cell(row, index) for index in parts).strip() for row in rows}
