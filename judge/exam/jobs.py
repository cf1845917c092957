"""What an exam asks of a pool. These run in its processes, or on a cluster's workers."""

from collections.abc import Iterator

from msgspec import Struct, structs

from judge.bank.manifest import load
from judge.classroom.ledger import FileToGrade, LedgerEntry
from judge.classroom.worker import Worker, failed, grade_file, trimmed
from judge.exam.paper import SAMPLES
from judge.exam.submissions import Stage
from judge.judging.submission import Submission, starter_for
from judge.languages.registry import language_named
from judge.languages.tools import find_tool
from judge.messages.errors import Error, InputError, MissingToolError, described
from judge.messages.message import Message
from judge.model.problem import Problem
from judge.model.report import Report
from judge.service.judging import Request
from judge.service.machine_faults import guarded
from judge.service.preparing import build_ahead
from judge.service.unchecked import unchecked_runs
from judge.workspace import Workspace

# The most by which load is taken to stretch a program's CPU time.
_MARGIN = 2


class Judged(Struct, frozen=True):
    entry: LedgerEntry
    stage: Stage


class RunJob(Struct, frozen=True):
    file: FileToGrade
    # With none, the samples are run.
    inputs: tuple[str, ...]
    # Whether the output is compared with an answer.
    is_checked: bool


def judge_file(worker: Worker, file: FileToGrade) -> Judged:
    """Beside other work. So a TLE is told only if a longer limit does not help either.

    The cases after a TLE are left to the repeat, since an endless loop would spend minutes on them.
    """
    to_first_failure = structs.replace(file, every_case=False)
    entry = grade_file(worker, to_first_failure)
    if entry.report.verdict == "TLE":
        second = grade_file(worker, to_first_failure, _with_margin)
        if _first_failure(second.report) != _first_failure(entry.report):
            return Judged(entry, "withheld")
        return Judged(entry, "provisional" if file.every_case else "final")
    if file.every_case and entry.report.cases and entry.report.not_run:
        return repeat_file(worker, file)
    return _staged(entry)


def repeat_file(worker: Worker, file: FileToGrade) -> Judged:
    """The stage is that of a run beside other work. One that was alone is final."""
    return _staged(grade_file(worker, file))


def run_file(worker: Worker, job: RunJob) -> Report | Message:
    """A message says why an input is refused."""
    bank = worker.bank.resolve() / SAMPLES

    def work(workspace: Workspace) -> Iterator[Report]:
        problem, source = load(bank, job.file.slug), job.file.source
        asked = Request(problem=problem, source=source, mode="run", inputs=job.inputs, shrink=False)
        if job.is_checked:
            return (structs.replace(each.report, rerun="") for each in guarded(asked, workspace))
        return unchecked_runs(asked, workspace)

    try:
        report: Report = trimmed(worker.result(work), bank)
    except InputError as error:
        return error.message
    except (Error, OSError) as error:
        return failed(job.file, described(error)).report
    return report


def prepare_language(worker: Worker, wanted: tuple[str, str]) -> Message | None:
    """Takes a slug and a language, and builds its starter. Says so if a tool is missing."""
    slug, language = wanted[0], language_named(wanted[1])

    def work(workspace: Workspace) -> Iterator[Submission]:
        for role in language.tools:
            find_tool(workspace, language, role)
        starter = starter_for(load(worker.bank, slug), language)
        starter.prepare(workspace)
        build_ahead(workspace, starter)
        yield starter

    try:
        worker.result(work)
    except MissingToolError as error:
        return error.message
    return None


def _staged(entry: LedgerEntry) -> Judged:
    """It is final unless it might do otherwise with more time. Coming near a limit is not that."""
    report = entry.report
    if report.verdict == "TLE" or (report.verdict == "CE" and entry.near_limit):
        return Judged(entry, "withheld")
    is_cut_short = report.sweep is not None and report.sweep.is_out_of_time
    met_limit = is_cut_short or any(each.verdict == "TLE" for each in report.cases)
    return Judged(entry, "provisional" if met_limit else "final")


def _first_failure(report: Report) -> tuple[str, str] | None:
    return next(((each.name, each.verdict) for each in report.cases if each.verdict != "AC"), None)


def _with_margin(problem: Problem) -> Problem:
    longer = problem.with_time(_MARGIN * problem.manifest.limits.time_ms)
    groups = {
        name: structs.replace(group, time_ms=group.time_ms and _MARGIN * group.time_ms)
        for name, group in problem.manifest.groups.items()
    }
    return structs.replace(longer, manifest=structs.replace(longer.manifest, groups=groups))
