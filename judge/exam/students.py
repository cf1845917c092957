"""Who takes part, and the code with which each signs in."""

import re
import secrets
from collections.abc import Iterable, Mapping

from msgspec import Struct

from judge.classroom.roster import Roster, in_order
from judge.classroom.roster import Student as Graded
from judge.exam.database import Database

# No two of them look alike. Sixteen give 78 bits.
_SYMBOLS, _LENGTH = "23456789ABCDEFGHJKMNPQRSTVWXYZ", 16


class Student(Struct, frozen=True, array_like=True):
    # The exam's own. `id` is the roster's.
    number: int
    id: str
    name: str
    code: str
    # When they first saw the problems.
    started: float | None
    extra_minutes: float

    @property
    def printed_code(self) -> str:
        return "-".join(re.findall("....", self.code))


class Students(Struct, frozen=True):
    database: Database

    def all(self) -> list[Student]:
        """In the roster's order."""
        return self.database.select(Student, "students ORDER BY number")

    def numbered(self, number: int) -> Student | None:
        return self._where("number", number)

    def with_id(self, key: str) -> Student | None:
        return self._where("id", key)

    def with_code(self, typed: str) -> Student | None:
        return self._where("code", re.sub(r"[\s-]", "", typed).upper())

    def enrol(self, names: Mapping[str, str]) -> None:
        """By id. One who is known already keeps their code, and nobody is removed."""
        self.database.write_each(
            "INSERT INTO students (id, name, code) VALUES (?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE name != excluded.name",
            [(key, name, _new_code()) for key, name in names.items()],
        )

    def replace_code(self, student: Student) -> None:
        statement = "UPDATE students SET code = ? WHERE number = ?"
        self.database.write(statement, _new_code(), student.number)

    def start(self, student: Student, now: float) -> Student:
        """Only the first call counts."""
        statement = "UPDATE students SET started = ? WHERE number = ? AND started IS NULL"
        self.database.write(statement, now, student.number)
        return self.numbered(student.number) or student

    def set_extra_time(self, student: Student, minutes: float) -> None:
        statement = "UPDATE students SET extra_minutes = ? WHERE number = ?"
        self.database.write(statement, minutes, student.number)

    def add_time_for_all(self, minutes: float) -> None:
        statement = "UPDATE students SET extra_minutes = extra_minutes + ?"
        self.database.write(statement, minutes)

    def _where(self, column: str, value: object) -> Student | None:
        found = self.database.select(Student, f"students WHERE {column} = ?", value)
        return found[0] if found else None


def roster_of(students: Iterable[Student]) -> Roster:
    return Roster(in_order([Graded(each.name, each.id, []) for each in students]), [], "folders")


def _new_code() -> str:
    return "".join(secrets.choice(_SYMBOLS) for _ in range(_LENGTH))
