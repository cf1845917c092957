"""Keeps each file's report in a file of its own, so that a kill loses only the runs under way."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import Literal, Self

import msgspec
from msgspec import Raw, Struct

from judge.installation import PACKAGE
from judge.languages.registry import language_named
from judge.languages.source import Source
from judge.messages.message import Text
from judge.model.problem import Problem
from judge.model.report import Report
from judge.model.saved_report import restored, saved

_NOT_FOR_GRADING = {"_bank", "authoring", "cli", "exchange", "lessons", "pages", "practice", "web"}
_BUILT = "bin/*", "__pycache__/*", "*.mo", ".*"


class FileToGrade(Struct, frozen=True):
    """For one problem: the unit of work of a process, or of a cluster's worker."""

    slug: str
    name: str
    text: str
    language: str
    notes: tuple[Text, ...]
    every_case: bool
    # As in Source.
    others: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, slug: str, source: Source, every_case: bool) -> Self:
        facts = source.name, source.text, source.language.name, source.notes
        return cls(slug, *facts, every_case, source.others)

    @property
    def source(self) -> Source:
        return Source(self.name, self.text, language_named(self.language), self.notes, self.others)


class LedgerEntry(Struct, frozen=True):
    report: Report
    near_limit: bool = False
    # Whether nothing else was being graded meanwhile.
    alone: bool = False


class _SavedEntry(Struct, frozen=True):
    report: Raw
    near_limit: bool
    alone: bool


class _Record(Struct, frozen=True):
    format: Literal[1]
    marking: _SavedEntry


class Ledger:
    def __init__(self, folder: Path, packed: dict[str, Problem]) -> None:
        self._folder = folder
        self._fingerprints = {slug: problem_fingerprint(each) for slug, each in packed.items()}
        folder.mkdir(exist_ok=True)

    def key(self, file: FileToGrade) -> str:
        """A hash of all that goes into the report."""
        parts = judge_fingerprint(), self._fingerprints[file.slug], file
        return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:32]

    def read(self, file: FileToGrade) -> LedgerEntry | None:
        try:
            data = (self._folder / self.key(file)).read_bytes()
            entry = msgspec.json.decode(data, type=_Record).marking
            return LedgerEntry(restored(str(entry.report, "utf-8")), entry.near_limit, entry.alone)
        except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
            return None

    def write(self, file: FileToGrade, entry: LedgerEntry, alone: bool) -> None:
        record = _Record(1, _SavedEntry(Raw(saved(entry.report)), entry.near_limit, alone))
        aside = self._folder / "new"
        with aside.open("wb") as stream:
            stream.write(msgspec.json.encode(record))
            stream.flush()
            os.fsync(stream.fileno())
        aside.replace(self._folder / self.key(file))


@cache
def judge_fingerprint() -> str:
    """Of all the code that can decide a report. A checkout and its wheel have the same."""
    parts = [each for each in PACKAGE.iterdir() if each.name not in _NOT_FOR_GRADING]
    files = [*parts, *(path for part in parts for path in part.rglob("*.*"))]
    return _digest(PACKAGE, [path for path in files if not any(map(path.match, _BUILT))])


def problem_fingerprint(packed: Problem) -> str:
    """Changes with all that can change a report, but not with a title or a hint."""
    about = packed.manifest
    judging = about.signature, about.compare, about.limits, about.groups, about.windows_habits
    rules = judging, about.subtasks, about.files, about.picture, about.follow_ups
    files = [*packed.folder.rglob("*"), *packed.testdata.rglob("*")]
    # The reference is there only for probes, which follow the bounds.
    probing = sorted(packed.solutions.glob("*"))
    files.remove(packed.folder / "problem.toml")
    uses_bounds = probing or about.subtasks
    return _digest(packed.bank, files + probing, (rules, about.bounds) if uses_bounds else rules)


def _digest(root: Path, files: list[Path], more: object = None) -> str:
    hashes = {}
    for path in sorted(filter(Path.is_file, files)):
        with path.open("rb") as file:
            hashes[bytes(path.relative_to(root))] = hashlib.file_digest(file, "sha256").digest()
    return hashlib.sha256(msgspec.msgpack.encode((more, hashes))).hexdigest()
