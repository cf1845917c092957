"""Judges one student's file, in a process of the pool or on a cluster's worker."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct, structs

from judge.bank.manifest import load
from judge.classroom.ledger import FileToGrade, LedgerEntry
from judge.judging.submission import Outcome
from judge.messages.errors import Error, JudgeError, MachineError, described
from judge.messages.message import Message
from judge.model.display import clipped, printable
from judge.model.problem import Problem
from judge.model.report import Report
from judge.sandbox.cancellation import Cancelled
from judge.service.judging import Judgement, Request
from judge.service.machine_faults import guarded
from judge.service.tasks import Service, Task
from judge.settings import Settings
from judge.workspace import Workspace, in_thread

# The share of a time limit from which a run is repeated alone.
_NEAR = 0.8
# Of each text. A class's worth of megabyte inputs would help nobody.
MOST_CHARACTERS = 4000
_WATCH_SECONDS = 0.2
_Event = TypeVar("_Event")


class StoppedError(Exception):
    """How a job ends after `Pool.stop`. It is no Error, so it never becomes a verdict."""


class Worker(Struct, frozen=True):
    """What a pool gives each job, on the machine that does it."""

    settings: Settings
    # It holds the packed problems.
    bank: Path
    # Whether the tier `none` is allowed.
    unisolated: bool
    # Only a job with a name can be stopped.
    job_name: str = ""

    def result(self, work: Callable[[Workspace], Iterator[_Event]]) -> _Event:
        """The work's last event. It gets one core."""

        def isolated(workspace: Workspace) -> Iterator[_Event]:
            if workspace.sandbox.tier == "none" and not self.unisolated:
                raise JudgeError("classroom.no_isolation")
            return work(workspace)

        settings = structs.replace(self.settings, jobs=1, background=False)
        with Service(settings).start(isolated) as task:
            if self.job_name:
                in_thread(lambda: self._watch(task))
            try:
                return task.result()
            except Cancelled:
                raise StoppedError from None

    def _watch(self, task: Task[_Event]) -> None:
        while not task.ended.wait(_WATCH_SECONDS):
            if _stop_marker(self.bank, self.job_name).exists():
                task.cancel()


def ask_to_stop(bank: Path, job_name: str) -> None:
    """From any process on the job's machine. If the disk is full, the job just runs to its end."""
    with suppress(OSError):
        _stop_marker(bank, job_name).touch()


def _stop_marker(bank: Path, job_name: str) -> Path:
    return bank / f"stop-{job_name}"


def grade_file(
    worker: Worker, file: FileToGrade, changed: Callable[[Problem], Problem] = lambda same: same
) -> LedgerEntry:
    bank = worker.bank.resolve()

    def work(workspace: Workspace) -> Iterator[Judgement]:
        problem, source = changed(load(bank, file.slug)), file.source
        # A packed problem has its reference, and so gives probes, only if the set asks for them.
        request = Request(problem=problem, source=source, mode="grade", keep_going=file.every_case)
        return guarded(request, workspace)

    try:
        judgement = worker.result(work)
        # A fault on any case leaves the share of passed cases unknown.
        for trial in judgement.outcome.trials:
            if trial.verdict == "JE" and trial.reason:
                raise JudgeError(trial.reason.at(trial.case.name))
        return LedgerEntry(trimmed(judgement.report, bank), _near_limit(judgement.outcome))
    except (Error, OSError) as error:
        entry = failed(file, trimmed(described(error), bank))
        # The other files may be what kept the machine busy, or filled its disk.
        return structs.replace(entry, near_limit=isinstance(error, MachineError))


def failed(file: FileToGrade, reason: Message) -> LedgerEntry:
    report = Report(
        problem=file.slug, language=file.language, style="program", isolation="none", verdict="JE"
    )
    return LedgerEntry(structs.replace(report, code="judge_error", message=reason))


def _near_limit(outcome: Outcome) -> bool:
    if outcome.program is None:
        # A busy machine can push a compiler past its limits too.
        limits = "cpu_limit", "wall_limit", "memory_limit"
        return outcome.reason is not None and outcome.reason.code in limits
    if any(trial.sweep and trial.sweep.is_out_of_time for trial in outcome.trials):
        return True
    budget = outcome.program.budget
    return any(
        case.verdict == "TLE"
        or case.cpu_ms >= _NEAR * budget.cpu_ms
        or case.wall_ms >= _NEAR * budget.wall_ms
        for case in (trial.result for trial in outcome.trials)
    )


def trimmed(value: Any, bank: Path) -> Any:
    """With each string in it short and valid UTF-8, and each path relative to the scratch bank."""
    match value:
        case str():
            return clipped(printable(value.replace(f"{bank}/", "")), MOST_CHARACTERS)
        case tuple():
            return tuple(trimmed(each, bank) for each in value)
        case dict():
            return {name: trimmed(each, bank) for name, each in value.items()}
        case Message():
            return Message(**trimmed(vars(value), bank))
        case Struct():
            return structs.replace(value, **trimmed(structs.asdict(value), bank))
    return value
