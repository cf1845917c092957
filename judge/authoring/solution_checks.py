"""Checks on a problem's solutions and starters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from judge.authoring.check import Check, unless
from judge.authoring.inputs import fresh_cases
from judge.bank.solutions import allowed_verdicts, solutions
from judge.cases.case import Case
from judge.feedback.report import plain_report
from judge.judging.submission import Submission, judge
from judge.languages.build import starter
from judge.languages.registry import Language
from judge.languages.source import Source, possible_styles, read_source, style_of
from judge.messages.errors import MissingToolError
from judge.model.display import clipped
from judge.model.problem import Problem, TypedProblem
from judge.model.report import Progress, Report, Verdict
from judge.workspace import Workspace

# The factor by which a right solution must beat the time limit, and a slow one miss it.
MARGIN = 2
_RANDOM_CASES = 100


@dataclass(frozen=True)
class SolutionChecks:
    workspace: Workspace
    problem: Problem
    cases: Sequence[Case]
    # Whether a wrong solution goes on past its first failure, for the table.
    every_case: bool

    def all(self) -> Iterator[Check]:
        languages: dict[str, Language] = {}
        margins: list[str] = []
        for path in solutions(self.problem):
            source = read_source(path)
            submission = Submission(self.problem, source, style_of(source, self.problem))
            allowed = allowed_verdicts(path)
            try:
                report, margin = self._with_margin(submission, allowed)
            except MissingToolError as error:
                yield Check(path.name, True, str(error), skipped=True)
                continue
            languages[source.language.name] = source.language
            yield _against_name(path, report)
            if margin:
                margins.append(f"{self.problem.folder / 'problem.toml'}: limits.time_ms: {margin}")
            if path.stem == "reference" and report.verdict == "AC" and source.language.sanitizers:
                yield self._sanitizers(submission)
            if (
                path.stem == "brute"
                and report.verdict in allowed
                and isinstance(self.problem, TypedProblem)
            ):
                yield self._agreement(self.problem, submission)
        yield unless("time limit", margins, f"it has a margin of {MARGIN} on both sides")
        for language in languages.values():
            yield from self._starters(language)

    def _judged(
        self, submission: Submission, cases: Sequence[Case], keep_going: bool = False
    ) -> Report:
        self.workspace.notify(Progress(f"Verifying {self.problem.slug}: {submission.source.name}"))
        outcome = judge(self.workspace, submission, lambda: cases, keep_going=keep_going)
        return plain_report(self.workspace, outcome)

    def _with_margin(
        self, submission: Submission, allowed: tuple[Verdict, ...]
    ) -> tuple[Report, str]:
        """Its report, and what is wrong with its distance from the time limit, if anything is."""
        limits, name = self.problem.manifest.limits, submission.source.name
        if allowed == ("TLE",):
            # What misses the longer limit misses the real one, so one slow run is enough.
            longer = structs.replace(limits, time_ms=MARGIN * limits.time_ms)
            manifest = structs.replace(self.problem.manifest, limits=longer)
            problem = structs.replace(self.problem, manifest=manifest)
            patient = self._judged(structs.replace(submission, problem=problem), self.cases)
            if patient.verdict == "TLE":
                return structs.replace(patient, message="it misses twice the limit too"), ""
            report = self._judged(submission, self.cases)
            near = (patient.verdict, report.verdict) == ("AC", "TLE")
            return report, f"{name} would pass in twice the limit" if near else ""
        quick = not {"TLE", "MLE", "OLE"} & set(allowed)
        report = self._judged(submission, self.cases, self.every_case and quick)
        most, took = submission.source.language.budget(limits).cpu_ms, report.cost.cpu_ms
        near = allowed == ("AC",) == (report.verdict,) and MARGIN * took > most
        return report, f"{name} takes {took} ms, over half of its {most} ms" if near else ""

    def _sanitizers(self, submission: Submission) -> Check:
        report = self._judged(structs.replace(submission, sanitize=True), self.cases)
        if report.verdict in ("CE", "JE"):
            return Check(
                "sanitizers", True, f"they are not installed: {report.message}", skipped=True
            )
        clean = report.verdict == "AC"
        return Check("sanitizers", clean, "the reference is clean" if clean else _outcome(report))

    def _agreement(self, problem: TypedProblem, brute: Submission) -> Check:
        fresh = fresh_cases(self.workspace, problem, self.cases, _RANDOM_CASES, small=True)
        report = self._judged(brute, fresh)
        if report.failure and report.verdict != "TLE":
            where = clipped(report.failure.input, 300)
            fault = f"{brute.source.name} and the reference disagree on {where}: {report.message}"
            return Check("brute force", False, fault)
        return Check("brute force", True, f"it agrees on {report.passed} more small inputs")

    def _starters(self, language: Language) -> Iterator[Check]:
        for style in possible_styles(language, self.problem, None):
            source = Source(
                language.file_name, starter(language, self.problem.signature, style), language
            )
            report = self._judged(Submission(self.problem, source, style), self.cases)
            faults = {"AC": ["it passes"], "CE": [_outcome(report)], "JE": [_outcome(report)]}
            yield unless(
                f"{language.name} {style} starter", faults.get(report.verdict, []), report.verdict
            )


def _outcome(report: Report) -> str:
    if report.verdict == "AC":
        return f"AC in {report.cost.cpu_ms} ms"
    where = f" on {report.failure.case}" if report.failure else ""
    return f"{report.verdict}{where}: {report.message}"


def _against_name(path: Path, report: Report) -> Check:
    allowed, verdicts = allowed_verdicts(path), tuple(case.verdict for case in report.cases)
    due = "" if report.verdict in allowed else f"{' or '.join(allowed)} is due, but it gets "
    score = report.score
    if path.name.startswith("partial_") and score and score.points == score.most:
        due = "less than the full score is due, but it gets "
    return Check(path.name, not due, due + _outcome(report), verdicts=verdicts)
