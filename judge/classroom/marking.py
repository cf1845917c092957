"""One file judged for one problem: the unit of work of a process or a cluster's worker."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from msgspec import Struct, structs

from judge.bank.manifest import load
from judge.classroom.pack import digest
from judge.installation import PACKAGE
from judge.judging.submission import Outcome
from judge.languages.registry import language_named
from judge.languages.source import Source
from judge.messages.errors import InputError, JudgeError, MissingToolError
from judge.messages.wording import wording
from judge.model.display import clipped, printable
from judge.model.report import Report
from judge.service.judging import Judgement, Request, judgements
from judge.service.tasks import Service
from judge.settings import Settings
from judge.workspace import Workspace

# The share of a time limit from which a run is repeated alone.
_NEAR = 0.8
_MOST_CHARACTERS = 4000
NO_ISOLATION = (
    "code cannot be isolated here, so a student's program could read the answers, change the "
    "grades and use your files. `judge doctor` says why. --allow-no-isolation goes on all the same."
)


class Job(Struct, frozen=True):
    slug: str
    name: str
    text: str
    language: str
    notes: tuple[str, ...]
    every_case: bool


class Marking(Struct, frozen=True):
    report: Report
    near_limit: bool = False
    # Whether nothing else was being graded meanwhile.
    alone: bool = False

    @property
    def counts(self) -> bool:
        return self.report.verdict != "JE" and (self.alone or not self.near_limit)


def mark(settings: Settings, bank: Path, unisolated: bool, job: Job) -> Marking:
    """`bank` holds the packed problems. `unisolated` allows the tier `none`."""
    try:
        problem = load(bank, job.slug)
        source = Source(job.name, job.text, language_named(job.language), job.notes)
        request = Request(problem=problem, source=source, mode="grade", keep_going=job.every_case)

        def work(workspace: Workspace) -> Iterator[Judgement]:
            if workspace.sandbox.tier == "none" and not unisolated:
                raise JudgeError(NO_ISOLATION)
            return judgements(request, workspace)

        with Service(structs.replace(settings, jobs=1)).start(work) as task:
            judgement = task.result()
        # A fault on any case leaves the share of passed cases unknown.
        for trial in judgement.outcome.trials:
            if trial.verdict == "JE" and trial.reason:
                raise JudgeError(trial.reason.at(trial.case.name))
        report = judgement.report.worded(wording("en"))
        return Marking(_shortened(report), _near_limit(judgement.outcome))
    except (InputError, JudgeError, MissingToolError, OSError) as error:
        return failed(job, str(error).replace(f"{bank}/", ""))


def failed(job: Job, reason: str) -> Marking:
    report = Report(
        problem=job.slug,
        language=job.language,
        style="program",
        isolation="none",
        verdict="JE",
        code="judge_error",
        message=printable(reason),
    )
    return Marking(report)


@cache
def judge_fingerprint() -> str:
    """Of the code that decides a verdict. A checkout and its wheel have the same."""
    parts = [
        "values",
        "model",
        "native",
        "sandbox",
        "languages",
        "cases",
        "judging",
        "feedback",
        "service",
    ]
    files = [path for part in parts for path in (PACKAGE / part).rglob("*.*")]
    built = {"bin", "__pycache__"}
    return digest(PACKAGE, [path for path in files if path.parent.name not in built])


def _near_limit(outcome: Outcome) -> bool:
    if outcome.program is None:
        # A busy machine can push a compiler past its limits too.
        return outcome.reason is not None and outcome.reason.code in (
            "cpu_limit",
            "wall_limit",
            "memory_limit",
        )
    budget = outcome.program.budget
    return any(
        case.verdict == "TLE"
        or case.cpu_ms >= _NEAR * budget.cpu_ms
        or case.wall_ms >= _NEAR * budget.wall_ms
        for case in (trial.result for trial in outcome.trials)
    )


def _shortened(report: Report) -> Report:
    """A class's worth of megabyte inputs would help nobody."""
    failure = report.failure
    if failure:
        fields = ("input", "expected", "actual", "prints")
        short = {name: clipped(getattr(failure, name), _MOST_CHARACTERS) for name in fields}
        failure = structs.replace(failure, **short)
    message = clipped(str(report.message), _MOST_CHARACTERS)
    return structs.replace(report, failure=failure, message=message)
