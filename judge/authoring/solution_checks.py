"""Checks on a problem's solutions and starters."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec import structs

from judge.authoring.check import Check, unless
from judge.bank.solutions import allowed_verdicts, solutions
from judge.cases.reference import read_solution
from judge.cases.suite import fetch_cases
from judge.feedback.explain import explain
from judge.feedback.follow_ups.rules import with_follow_ups
from judge.feedback.report import plain_report
from judge.judging.submission import Submission, judge, starter_for
from judge.judging.sweeping import swept
from judge.languages.build import starter
from judge.languages.context import CompileError
from judge.languages.executor import executor_for
from judge.languages.registry import Language
from judge.languages.source import Source, possible_styles, style_of
from judge.messages.errors import JudgeError, MissingToolError
from judge.messages.message import Message, message
from judge.model.display import clipped
from judge.model.problem import Problem, TypedProblem
from judge.model.report import Progress, Report, Verdict
from judge.sweep.store import fetch_suite, fetch_sweep
from judge.workspace import Workspace

# The factor by which a right solution must beat the time limit, and a slow one miss it.
MARGIN = 2
# A brute force may run out of time anyway, so waiting for the whole limit would show little. These
# are for one input and for the whole sweep, before the language's allowance.
_BRUTE_MS, _BRUTE_SWEEP_MS = 200, 1000


@dataclass(frozen=True)
class Extent:
    # Whether a wrong solution goes on past its first failure, for the table.
    every_case: bool = False
    # The only language whose starters are checked, in place of those that the solutions use.
    starters: Language | None = None
    # For a problem that has passed before: no second generation, and no margin for slow solutions.
    is_quick: bool = False


@dataclass(frozen=True)
class SolutionChecks:
    workspace: Workspace
    problem: Problem
    extent: Extent

    def all(self) -> Iterator[Check]:
        problem, languages, margins = self.problem, {}, []
        for path in solutions(problem):
            source, allowed = read_solution(problem, path), allowed_verdicts(path)
            submission = Submission(problem, source, style_of(source, problem))
            try:
                if path.stem == "brute":
                    submission = _hurried(submission)
                    report, margin = self._on_cases_alone(submission), None
                else:
                    report, margin = self._with_margin(submission, allowed)
            except MissingToolError as error:
                yield Check(path.name, True, error.message, skipped=True)
                continue
            languages[source.language.name] = source.language
            yield _against_name(path, report)
            if margin:
                margins.append(margin.at("limits.time_ms").at(problem.folder / "problem.toml"))
            if path.stem == "reference" and report.verdict == "AC" and problem.manifest.follow_ups:
                faults = report.notes[: len(report.broken_rules)]
                yield unless(message("follow_up.check"), faults, message("follow_up.kept"))
            if path.stem == "reference" and report.verdict == "AC" and source.language.sanitizers:
                yield self._sanitizers(submission)
            is_brute = path.stem == "brute" and report.verdict in allowed
            if is_brute and isinstance(problem, TypedProblem):
                yield self._agreement(problem, submission)
        kept = "verify.right_margin" if self.extent.is_quick else "verify.margin"
        yield unless(message("check.time_limit"), margins, message(kept, factor=MARGIN))
        for language in [self.extent.starters] if self.extent.starters else languages.values():
            yield from self._starters(language)

    def _judged(self, submission: Submission, keep_going: bool = False) -> Report:
        step = message("verify.step", slug=self.problem.slug, file=submission.source.name)
        self.workspace.notify(Progress(step))
        suite = partial(fetch_suite, self.workspace, self.problem, submission.source)
        outcome = judge(self.workspace, submission, suite, keep_going=keep_going)
        report = plain_report(self.workspace, outcome)
        if report.verdict == "AC" and self.problem.manifest.follow_ups:
            return with_follow_ups(self.workspace, outcome, report)
        return report

    def _on_cases_alone(self, brute: Submission) -> Report:
        """It meets the sweep in a check of its own."""
        cases = partial(fetch_cases, self.workspace, self.problem)
        return plain_report(self.workspace, judge(self.workspace, brute, cases))

    def _with_margin(
        self, submission: Submission, allowed: tuple[Verdict, ...]
    ) -> tuple[Report, Message | None]:
        """Its report, and what is wrong with its distance from the time limit, if anything is."""
        limits, name = self.problem.manifest.limits, submission.source.name
        if allowed == ("TLE",) and not self.extent.is_quick:
            # What misses the longer limit misses the real one, so one slow run is enough.
            longer = self.problem.with_time(MARGIN * limits.time_ms)
            patient = self._judged(structs.replace(submission, problem=longer))
            if patient.verdict == "TLE":
                return structs.replace(patient, message=message("verify.far_too_slow")), None
            report = self._judged(submission)
            near = (patient.verdict, report.verdict) == ("AC", "TLE")
            return report, message("verify.too_fast", file=name) if near else None
        ends_soon = not {"TLE", "MLE", "OLE"} & set(allowed)
        report = self._judged(submission, self.extent.every_case and ends_soon)
        most, took = submission.source.language.budget(limits).cpu_ms, report.cost.cpu_ms
        near = allowed == ("AC",) == (report.verdict,) and MARGIN * took > most
        return report, message("verify.too_slow", file=name, ms=took, most=most) if near else None

    def _sanitizers(self, submission: Submission) -> Check:
        name = message("check.sanitizers")
        report = self._judged(structs.replace(submission, sanitize=True))
        if report.verdict == "AC":
            return Check(name, True, message("verify.clean"))
        if not self._has_sanitizers(submission.source.language):
            reason = message("verify.no_sanitizers").then(report.message)
            return Check(name, True, reason, skipped=True)
        if submission.source.is_checked:
            return Check(name, False, _summary(report))
        finding = _summary(report).then(message("verify.contest_code"))
        return Check(name, True, finding, warning=True)

    def _has_sanitizers(self, language: Language) -> bool:
        """Whether a program that does nothing builds and runs under them."""
        source = Source(language.file_name, starter(language, None, "program"), language)
        idle = Submission(self.problem, source, "program", True)
        with self.workspace.scoped() as scope, suppress(CompileError, JudgeError):
            return executor_for(scope, idle.build(scope)).run(b"").verdict == "AC"
        return False

    def _agreement(self, problem: TypedProblem, brute: Submission) -> Check:
        name, workspace = message("check.brute_force"), self.workspace
        if not (sweep := fetch_sweep(workspace, problem, fetch_cases(workspace, problem))):
            return Check(name, True, message("verify.no_other_input"))
        program, folder = brute.build(workspace), workspace.scratch()
        hurried = problem.with_time(brute.problem.manifest.limits.time_ms)
        trial = swept(workspace, hurried, program, sweep, folder, _BRUTE_SWEEP_MS)
        if trial.sweep:
            counts = {"count": trial.sweep.inputs, "total": len(sweep.inputs)}
            return Check(name, True, message("verify.agrees", **counts))
        reason, shown = explain(workspace, problem, trial)
        facts = {"file": brute.source.name, "input": clipped(shown.input, 300)}
        if trial.verdict == "TLE":
            return Check(name, True, message("verify.agrees_until", **facts))
        return Check(name, False, message("verify.disagrees", reason=reason or "", **facts))

    def _starters(self, language: Language) -> Iterator[Check]:
        for style in possible_styles(language, self.problem, None):
            report = self._judged(starter_for(self.problem, language, style))
            name = message(f"check.starter.{style}", language=language.name)
            fault = message("verify.starter_passes") if report.verdict == "AC" else _summary(report)
            yield unless(name, [fault] * (report.verdict in ("AC", "CE", "JE")), report.verdict)


def _hurried(brute: Submission) -> Submission:
    time_ms = min(_BRUTE_MS, brute.problem.manifest.limits.time_ms)
    return structs.replace(brute, problem=brute.problem.with_time(time_ms))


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
