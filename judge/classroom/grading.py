"""Judges what a class handed in, resuming from what a ledger already holds."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct, structs

from judge.classroom.ledger import Ledger
from judge.classroom.marking import NO_ISOLATION, Job, Marking
from judge.classroom.matching import Answer, match
from judge.classroom.pack import fingerprint, pack, unseen_count
from judge.classroom.pool import Pool, local_pool, run_all
from judge.classroom.problem_set import ProblemSet, Task
from judge.classroom.roster import Student
from judge.messages.errors import InputError, MissingToolError
from judge.model.problem import Problem
from judge.model.report import Progress
from judge.workspace import Workspace


class Options(Struct, frozen=True):
    scheduler: str | None = None
    unisolated: bool = False


class Effort(Struct, frozen=True):
    judged: int
    reused: int
    repeated: int


@dataclass(frozen=True)
class Grading:
    workspace: Workspace
    work: ProblemSet
    options: Options
    # The copies that are judged on, by slug. All are in one bank.
    packed: dict[str, Problem]
    ledger: Ledger

    @property
    def warnings(self) -> list[str]:
        if not self.work.salt:
            return ["there is no salt, so these are the cases that students have seen"]
        tasks = self.work.tasks
        same = [t.slug for t in tasks if unseen_count(t.problem, self.packed[t.slug]) == 0]
        return [f"the salt changes no case of {', '.join(same)}"] if same else []

    def run(self, students: Sequence[Student]) -> Effort:
        files, waiting, near = 0, set(), set()
        for key, _ in self._jobs(students, "Reading the files"):
            known, files = self._known(key), files + 1
            if known is None:
                waiting.add(key)
            elif not known.counts:
                near.add(key)
        judged = len(waiting | near)
        if judged:
            with self._pool() as pool:
                near |= self._judge(pool, students, waiting, alone=False)
                self._judge(pool, students, set(near), alone=True)
        return Effort(judged, files - judged, len(near))

    def marking(self, task: Task, answer: Answer) -> Marking:
        """After run()."""
        found = self.ledger.read(self.ledger.key(_job(task, answer)))
        if found is None:
            raise InputError(f"{answer.file} changed during grading. Run the same command again.")
        return found

    def _known(self, key: str) -> Marking | None:
        known = self.ledger.read(key)
        if known is None or known.report.verdict == "JE":
            return None
        return known if self.options.unisolated or known.report.isolation != "none" else None

    def _judge(
        self, pool: Pool, students: Sequence[Student], keys: set[str], alone: bool
    ) -> set[str]:
        """Empties `keys`, and returns those that ran near a time limit."""
        step, total, near = "Repeating slow runs alone" if alone else "Grading", len(keys), set()

        def chosen() -> Iterator[tuple[str, Job]]:
            for key, job in self._jobs(students) if keys else ():
                if key in keys:
                    keys.remove(key)
                    yield key, job

        self.workspace.notify(Progress(step, 0, total))
        for done, (key, marking) in enumerate(run_all(pool, chosen(), alone), 1):
            self.ledger.write(key, structs.replace(marking, alone=alone))
            if marking.near_limit:
                near.add(key)
            self.workspace.notify(Progress(step, done, total))
        return near

    def _jobs(self, students: Sequence[Student], step: str = "") -> Iterator[tuple[str, Job]]:
        """The files are read again at each pass, so that no class is too large to hold."""
        for done, student in enumerate(students):
            if step:
                self.workspace.notify(Progress(step, done, len(students)))
            answers = match(self.work, student).answers
            for task in self.work.tasks:
                if task.slug in answers:
                    job = _job(task, answers[task.slug])
                    yield self.ledger.key(job), job

    def _pool(self) -> AbstractContextManager[Pool]:
        bank = next(iter(self.packed.values())).bank
        if self.options.scheduler is None:
            return local_pool(self.workspace, bank, self.options.unisolated)
        try:
            from judge.classroom.cluster import cluster_pool
        except ImportError:
            raise MissingToolError(
                "--scheduler needs Dask: install the judge with its extra, `[cluster]`"
            ) from None
        return cluster_pool(self.options.scheduler, bank, self.options.unisolated)


def require_isolation(workspace: Workspace, options: Options) -> None:
    if not (options.scheduler or options.unisolated) and workspace.sandbox.tier == "none":
        raise InputError(NO_ISOLATION)


@contextmanager
def grading(
    workspace: Workspace, work: ProblemSet, options: Options, state: Path
) -> Iterator[Grading]:
    with workspace.cache.scratch() as bank:
        packed = {task.slug: pack(workspace, task.problem, bank, work.salt) for task in work.tasks}
        ledger = Ledger(state, {slug: fingerprint(each) for slug, each in packed.items()})
        yield Grading(workspace, work, options, packed, ledger)


def _job(task: Task, answer: Answer) -> Job:
    source = answer.source
    every_case = task.scoring == "cases"
    return Job(task.slug, source.name, source.text, source.language.name, source.notes, every_case)
