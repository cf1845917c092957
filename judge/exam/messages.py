"""Announcements, and the students' questions with their answers."""

from msgspec import Struct

from judge.exam.database import Database
from judge.exam.students import Student
from judge.messages.errors import InputError

MOST_CHARACTERS = 2000
_MOST_OPEN, _MOST_QUESTIONS = 5, 100


class Post(Struct, frozen=True, array_like=True):
    id: int
    # The number of the one who asked. An announcement has none, and no question.
    student: int | None
    question: str
    # When it was asked or, once it has the instructor's text, when that was written.
    at: float
    text: str


class Messages(Struct, frozen=True):
    database: Database

    def all(self) -> list[Post]:
        """The open questions, oldest first, and then the rest, newest first."""
        return self.database.select(Post, "messages ORDER BY text != '', iif(text = '', at, -at)")

    def seen_by(self, student: Student) -> list[Post]:
        """Newest first."""
        rest = "messages WHERE student IS NULL OR student = ? ORDER BY at DESC"
        return self.database.select(Post, rest, student.number)

    def open_count(self) -> int:
        return int(self.database.rows("SELECT count(*) FROM messages WHERE text = ''")[0][0])

    def announce(self, text: str, now: float) -> None:
        self.database.write("INSERT INTO messages VALUES (NULL, NULL, '', ?, ?)", now, _fit(text))

    def ask(self, student: Student, question: str, now: float) -> None:
        with self.database.transaction():
            own = [each for each in self.seen_by(student) if each.student]
            if len(own) >= _MOST_QUESTIONS or sum(not each.text for each in own) >= _MOST_OPEN:
                raise InputError("exam.many_questions", open=_MOST_OPEN, most=_MOST_QUESTIONS)
            statement = "INSERT INTO messages VALUES (NULL, ?, ?, ?, '')"
            self.database.write(statement, student.number, _fit(question), now)

    def answer(self, number: int, text: str, now: float) -> None:
        statement = "UPDATE messages SET text = ?, at = ? WHERE id = ?"
        self.database.write(statement, _fit(text), now, number)


def _fit(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not 0 < len(text) <= MOST_CHARACTERS:
        raise InputError("exam.bad_text", most=MOST_CHARACTERS)
    return text
