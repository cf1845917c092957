"""Checks that a problem's data, bounds, solutions and starters agree with each other."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from judge.bank.documents import editorial, statement
from judge.bank.solutions import allowed_verdicts, solutions
from judge.cases.author import Author
from judge.cases.case import Case, cases_in
from judge.cases.lock import Lock, lock_for, lock_path, mismatch, read_lock
from judge.cases.suite import fetch_cases
from judge.feedback.report import plain_report
from judge.judging.submission import Submission, judge
from judge.languages.build import starter
from judge.languages.registry import Language
from judge.languages.source import Source, possible_styles, read_source, style_of
from judge.model.errors import InputError, JudgeError, MissingToolError
from judge.model.problem import Problem
from judge.model.report import Progress, Report
from judge.model.text import read_input
from judge.model.validation import MEASURES, all_ends
from judge.services import Services


class Check(Struct, frozen=True):
    name: str
    ok: bool
    detail: str
    # True if it could not be made, because a language is not installed.
    skipped: bool = False


class Verification(Struct, frozen=True):
    problem: str
    ok: bool
    checks: list[Check]


def verify(services: Services, slug: str) -> Verification:
    checks = []
    try:
        problem = services.catalog.find(slug)
        checks.append(_documents(problem))
        cases = fetch_cases(services, problem)
        checks.append(_lock(problem, cases))
        checks += _bounds(services, problem, cases) if problem.signature else []
        checks += _solutions(services, problem, cases)
    except (InputError, JudgeError) as error:
        checks.append(Check("problem", False, str(error)))
    finally:
        services.cache.release()
    return Verification(slug, all(check.ok for check in checks), checks)


def _documents(problem: Problem) -> Check:
    try:
        for locale in ("en", "zh"):
            statement(problem, locale)
            if (problem.folder / f"editorial.{locale}.md").exists():
                editorial(problem, locale)
    except InputError as error:
        return Check("documents", False, str(error))
    return Check("documents", True, "they render")


def _lock(problem: Problem, cases: list[Case]) -> Check:
    locked = read_lock(problem)
    if locked is None:
        advice = f"Run `judge generate {problem.slug}`."
        return Check("lock", False, f"{lock_path(problem)} is missing. {advice}")
    # Secret cases need not be on disk, but those that are must be the locked ones.
    on_disk = lock_for(problem, cases_in(problem.testdata))
    generated = {case.name for case in cases if problem.signature and not case.is_sample}
    hashes = {name: locked.cases[name] for name in generated & locked.cases.keys()} | on_disk.cases
    reason = mismatch(problem, locked, Lock(1, hashes))
    return Check("lock", not reason, reason or f"{len(cases)} cases match their hashes")


def _bounds(services: Services, problem: Problem, cases: list[Case]) -> Iterator[Check]:
    unreached = all_ends(problem.typed, problem.manifest.bounds)
    faults = []
    with Author(services, problem) as author:
        if problem.manifest.promises and not author.has_hook("promise"):
            faults.append("problem.toml makes promises, but cases.cpp enforces none")
        for case in (*cases, *(case for case in cases_in(problem.testdata) if case.is_sample)):
            try:
                unreached -= author.admit(read_input(problem.typed, case.input.read_bytes()))
            except InputError as error:
                faults.append(f"{case.name} is out of bounds: {error}")
    faults += [
        f"no case takes {MEASURES[key].format(path)} to its {('lower', 'upper')[end]} bound"
        for path, key, end in sorted(unreached)
    ]
    yield Check("bounds", not faults, "\n".join(faults) or "all hold, and each end is reached")


def _solutions(services: Services, problem: Problem, cases: list[Case]) -> Iterator[Check]:
    def judged(submission: Submission) -> Report:
        services.notify(Progress(f"Verifying {problem.slug}: {submission.source.name}"))
        return plain_report(services, judge(services, submission, lambda: cases))

    used: dict[str, Language] = {}
    for path in solutions(problem):
        source = read_source(path)
        try:
            yield _against_name(
                path, judged(Submission(problem, source, style_of(source, problem)))
            )
        except MissingToolError as error:
            yield Check(path.name, True, str(error), skipped=True)
        else:
            used[source.language.name] = source.language
    for language in used.values():
        for style in possible_styles(language, problem, None):
            source = Source(
                language.file_name, starter(language, problem.signature, style), language
            )
            report = judged(Submission(problem, source, style))
            broken = report.verdict in ("CE", "JE")
            detail = f"{report.verdict}: {report.message}" if broken else report.verdict
            ok = not broken and report.verdict != "AC"
            yield Check(
                f"{language.name} {style} starter", ok, detail if ok or broken else "it passes"
            )


def _against_name(path: Path, report: Report) -> Check:
    allowed = allowed_verdicts(path)
    slowest = max((case.cpu_ms for case in report.cases), default=0)
    where = f" on {report.failure.case}" if report.failure else ""
    detail = (
        f"{report.verdict}{where}: {report.message}" if report.message else f"AC in {slowest} ms"
    )
    if (
        path.name.startswith("partial_")
        and report.score
        and report.score.points == report.score.most
    ):
        return Check(path.name, False, "less than the full score is due")
    if report.verdict in allowed:
        return Check(path.name, True, detail)
    return Check(path.name, False, f"{' or '.join(allowed)} is due, but it gets {detail}")
