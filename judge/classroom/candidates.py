"""A file as the answer to one problem, and how it ranks among the student's others."""

import re
from datetime import datetime

from msgspec import Struct

from judge.classroom.clues import defines, is_exact
from judge.classroom.ledger import FileToGrade
from judge.classroom.pieces import Piece, beside, joined
from judge.classroom.problem_set import Exercise
from judge.languages.source import Source
from judge.messages.errors import InputError
from judge.messages.message import Text

_TEST = re.compile(r"(?i:^tests?[_. -]|[_. -]tests?$)|^Test[A-Z]|[a-z]Tests?$")
_OLD = re.compile(r"(?i:(?<![a-z])(old|bak|backup|draft|orig|original)(?![a-z]))|[a-z]Old|旧|备份")


class Answer(Struct, frozen=True):
    # As the student gave it, with any folders.
    name: str
    file: FileToGrade
    late: bool
    # Only if it is known to be the hand-in's time, and then with its zone.
    handed_in: datetime | None = None
    # False if nothing says whether it is late, so that `late` is False only by default.
    is_dated: bool = False


class Candidate(Struct, frozen=True, eq=False):
    piece: Piece
    exercise: Exercise
    answer: Answer
    # Whether it may be the student's last word: it is no test, helper or old copy.
    is_final: bool
    # Whether its whole name, or a function in it, says that it is for this problem.
    is_certain: bool
    rank: tuple[float, ...]
    # The other files that it is judged with, or why they could not be picked.
    parts: set[Piece]
    fault: Text


def candidate(piece: Piece, source: Source, exercise: Exercise, pieces: list[Piece]) -> Candidate:
    """`pieces` are all of the student's files."""
    upload, problem, others = piece.upload, exercise.problem, beside(piece, pieces)
    is_test = bool(_TEST.search(piece.family)) and not _TEST.search(exercise.slug)
    is_old = bool(_OLD.search(piece.name)) and not _OLD.search(exercise.slug)
    # A second upload with a misspelt function still replaces the first.
    versions = [source, *(e.source for e in others if e.source and _is_version(e, piece))]
    has_function = any(defines(each, problem.signature) for each in versions)
    is_imported = any(piece.family in e.imports and not _TEST.search(e.family) for e in others)
    is_program = source.has_entry_point and (source.reads_input or not problem.signature)
    is_whole = not is_test and (has_function or (is_program and not is_imported))
    has_name = is_exact(piece, problem)
    rank = (
        *(is_whole, not is_test, not is_old, bool(upload.late), has_name, has_function),
        *(source.reads_input, upload.serial, piece.version, upload.file.modified),
    )
    fault: Text = ""
    try:
        source, parts = joined(piece, source, pieces)
    except InputError as error:
        parts, fault = set(), error.message
    file = FileToGrade.of(exercise.slug, source, exercise.scoring == "cases")
    answer = Answer(piece.name, file, bool(upload.late), upload.handed_in, upload.late is not None)
    is_final, is_certain = is_whole and not is_old, has_name or has_function
    return Candidate(piece, exercise, answer, is_final, is_certain, rank, parts, fault)


def rivals(ranked: list[Candidate]) -> list[Candidate]:
    """Those after the first that the student may have meant instead."""
    found: list[Candidate] = []
    for each in ranked[1:]:
        is_replaced = any(
            _is_version(each.piece, other.piece) and each.piece.version < other.piece.version
            for other in (ranked[0], *found)
        )
        if each.is_final and not is_replaced:
            found.append(each)
    return found


def _is_version(one: Piece, other: Piece) -> bool:
    if one.family != other.family or one.folder != other.folder:
        return False
    return len({each.source and each.source.language.name for each in (one, other)}) == 1
