"""Judges what a class handed in, resuming from what a ledger already holds."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import structs

from judge.classroom.candidates import Answer
from judge.classroom.ledger import FileToGrade, Ledger, LedgerEntry
from judge.classroom.matching import Handin, Matching
from judge.classroom.pack import pack
from judge.classroom.pool import Pool, open_pool, run_all
from judge.classroom.problem_set import ProblemSet
from judge.classroom.roster import Student
from judge.classroom.set_warnings import grading_warnings, unsound_scores
from judge.classroom.worker import Worker
from judge.messages.errors import InputError
from judge.messages.message import Message, Text, message
from judge.messages.wording import wording
from judge.model.report import Progress
from judge.workspace import Workspace


class Grading:
    def __init__(self, workspace: Workspace, work: ProblemSet, ledger: Path) -> None:
        self.workspace, self.work, self._bank = workspace, work, workspace.scratch()
        self.words = wording(workspace.settings.locale)
        problems = [each.problem for each in work.exercises]
        # The copies that are judged on, by slug.
        with workspace.cache.storing():
            self.packed = {
                each.slug: pack(workspace, each, self._bank, work.salt, work.probes)
                for each in problems
            }
        self._ledger = Ledger(ledger, self.packed)
        self.warnings = grading_warnings(work, self.packed)
        self.unsound = unsound_scores(work, self.packed)

    def run(
        self,
        students: Sequence[Student],
        unisolated: bool,
        scheduler: str | None,
        hidden: Sequence[Path] = (),
    ) -> Message:
        """Returns how much it judged, and how much the ledger had. No code can read `hidden`."""
        files, waiting, near = self._judged_elsewhere(students), set(), set()
        for file in self._files(students, message("classroom.progress.reading")):
            known, files = self._ledger.read(file), files + 1
            if not (known and _stands(known, unisolated)):
                waiting.add(self._ledger.key(file))
            elif known.near_limit and not known.alone:
                near.add(self._ledger.key(file))
        if judged := len(waiting | near):
            settings = structs.replace(
                self.workspace.settings, hidden=(*map(Path.resolve, hidden),)
            )
            worker = Worker(settings, self._bank, unisolated)
            with open_pool(worker, scheduler) as pool:
                near |= self._judge(pool, students, waiting, alone=False)
                self._judge(pool, students, set(near), alone=True)
        return message("classroom.effort", count=judged, repeated=len(near), reused=files - judged)

    def handin(self, student: Student) -> Handin:
        """After run()."""
        return Matching(self.work, student).handin(lambda answer: self.entry(answer).report)

    def entry(self, answer: Answer) -> LedgerEntry:
        """After run()."""
        if found := self._ledger.read(answer.file):
            return found
        raise InputError("classroom.file_changed", file=answer.name)

    def _judged_elsewhere(self, students: Sequence[Student]) -> int:
        """How many of their files need neither judging nor the ledger."""
        return 0

    def _files_of(self, student: Student) -> list[FileToGrade]:
        return Matching(self.work, student).files

    def _judge(
        self, pool: Pool, students: Sequence[Student], keys: set[str], alone: bool
    ) -> set[str]:
        """Empties `keys`, and returns those that ran near a time limit."""
        step = message("classroom.progress.alone" if alone else "classroom.progress.grading")
        total, near = len(keys), set()

        def chosen() -> Iterator[FileToGrade]:
            for file in self._files(students) if keys else ():
                if (key := self._ledger.key(file)) in keys:
                    keys.remove(key)
                    yield file

        self.workspace.notify(Progress(step, 0, total))
        for done, (file, entry) in enumerate(run_all(pool, chosen(), alone), 1):
            self._ledger.write(file, entry, alone)
            if entry.near_limit:
                near.add(self._ledger.key(file))
            self.workspace.notify(Progress(step, done, total))
        return near

    def _files(self, students: Sequence[Student], step: Text = "") -> Iterator[FileToGrade]:
        """They are read again at each pass, so that no class is too large to hold."""
        for done, student in enumerate(students):
            if step:
                self.workspace.notify(Progress(step, done, len(students)))
            yield from self._files_of(student)


def require_isolation(workspace: Workspace, unisolated: bool) -> None:
    if not unisolated and workspace.sandbox.tier == "none":
        raise InputError("classroom.no_isolation")


def _stands(entry: LedgerEntry, unisolated: bool) -> bool:
    return entry.report.verdict != "JE" and (unisolated or entry.report.isolation != "none")
