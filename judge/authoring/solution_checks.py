"""Checks on a problem's solutions and starters."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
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
from judge.languages.context import CompileError
from judge.languages.executor import executor_for
from judge.languages.registry import Language
from judge.languages.source import Source, possible_styles, read_source, style_of
from judge.messages.errors import JudgeError, MissingToolError
from judge.messages.message import Message, message
from judge.model.display import clipped
from judge.model.problem import Problem, TypedProblem
from judge.model.report import Progress, Report, Style, Verdict
from judge.values.signature import Signature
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
        problem, languages, margins = self.problem, {}, []
        for path in solutions(problem):
            source, allowed = read_source(path), allowed_verdicts(path)
            submission = Submission(problem, source, style_of(source, problem))
            try:
                report, margin = self._with_margin(submission, allowed)
            except MissingToolError as error:
                yield Check(path.name, True, error.message, skipped=True)
                continue
            languages[source.language.name] = source.language
            yield _against_name(path, report)
            if margin:
                margins.append(margin.at("limits.time_ms").at(problem.folder / "problem.toml"))
            if path.stem == "reference" and report.verdict == "AC" and source.language.sanitizers:
                yield self._sanitizers(submission)
            is_brute = path.stem == "brute" and report.verdict in allowed
            if is_brute and isinstance(problem, TypedProblem):
                yield self._agreement(problem, submission)
        yield unless(message("check.time_limit"), margins, message("verify.margin", factor=MARGIN))
        for language in languages.values():
            yield from self._starters(language)

    def _judged(
        self, submission: Submission, cases: Sequence[Case], keep_going: bool = False
    ) -> Report:
        step = message("verify.step", slug=self.problem.slug, file=submission.source.name)
        self.workspace.notify(Progress(step))
        outcome = judge(self.workspace, submission, lambda: cases, keep_going=keep_going)
        return plain_report(self.workspace, outcome)

    def _with_margin(
        self, submission: Submission, allowed: tuple[Verdict, ...]
    ) -> tuple[Report, Message | None]:
        """Its report, and what is wrong with its distance from the time limit, if anything is."""
        limits, name = self.problem.manifest.limits, submission.source.name
        if allowed == ("TLE",):
            # What misses the longer limit misses the real one, so one slow run is enough.
            longer = self.problem.with_time(MARGIN * limits.time_ms)
            patient = self._judged(structs.replace(submission, problem=longer), self.cases)
            if patient.verdict == "TLE":
                return structs.replace(patient, message=message("verify.far_too_slow")), None
            report = self._judged(submission, self.cases)
            near = (patient.verdict, report.verdict) == ("AC", "TLE")
            return report, message("verify.too_fast", file=name) if near else None
        quick = not {"TLE", "MLE", "OLE"} & set(allowed)
        report = self._judged(submission, self.cases, self.every_case and quick)
        most, took = submission.source.language.budget(limits).cpu_ms, report.cost.cpu_ms
        near = allowed == ("AC",) == (report.verdict,) and MARGIN * took > most
        return report, message("verify.too_slow", file=name, ms=took, most=most) if near else None

    def _sanitizers(self, submission: Submission) -> Check:
        name = message("check.sanitizers")
        report = self._judged(structs.replace(submission, sanitize=True), self.cases)
        if report.verdict == "AC":
            return Check(name, True, message("verify.clean"))
        if self._has_sanitizers(submission.source.language):
            return Check(name, False, _summary(report))
        reason = message("verify.no_sanitizers").then(report.message)
        return Check(name, True, reason, skipped=True)

    def _has_sanitizers(self, language: Language) -> bool:
        """Whether a program that does nothing builds and runs under them."""
        idle = Submission(self.problem, _starter(language, None, "program"), "program", True)
        with self.workspace.scoped() as scope, suppress(CompileError, JudgeError):
            return executor_for(scope, idle.build(scope)).run(b"").verdict == "AC"
        return False

    def _agreement(self, problem: TypedProblem, brute: Submission) -> Check:
        fresh = fresh_cases(self.workspace, problem, self.cases, _RANDOM_CASES, small=True)
        name, report = message("check.brute_force"), self._judged(brute, fresh)
        if report.failure and report.verdict != "TLE":
            file, where = brute.source.name, clipped(report.failure.input, 300)
            fault = message("verify.disagrees", file=file, input=where, reason=report.message)
            return Check(name, False, fault)
        return Check(name, True, message("verify.agrees", count=report.passed))

    def _starters(self, language: Language) -> Iterator[Check]:
        for style in possible_styles(language, self.problem, None):
            source = _starter(language, self.problem.signature, style)
            report = self._judged(Submission(self.problem, source, style), self.cases)
            name = message(f"check.starter.{style}", language=language.name)
            fault = message("verify.starter_passes") if report.verdict == "AC" else _summary(report)
            yield unless(name, [fault] * (report.verdict in ("AC", "CE", "JE")), report.verdict)


def _starter(language: Language, signature: Signature | None, style: Style) -> Source:
    return Source(language.file_name, starter(language, signature, style), language)


def _summary(report: Report) -> Message:
    verdict, reason = report.verdict, report.message
    if verdict == "AC":
        return message("verify.accepted", ms=report.cost.cpu_ms)
    if report.failure:
        return message("verify.fails_on", verdict=verdict, case=report.failure.case, reason=reason)
    return message("verbatim", text=reason).at(verdict)


def _against_name(path: Path, report: Report) -> Check:
    allowed, score, got = allowed_verdicts(path), report.score, _summary(report)
    fault = None
    if path.name.startswith("partial_") and score and score.points == score.most:
        fault = message("verify.full_score", got=got)
    elif report.verdict not in allowed:
        fault = message("verify.wrong_verdict", expected=allowed, got=got)
    verdicts = tuple(case.verdict for case in report.cases)
    return Check(path.name, not fault, fault or got, verdicts=verdicts)
