"""A submission's way from source to verdict."""

from collections.abc import Callable, Sequence

from msgspec import Struct, structs

from judge.judging.trial import Trial
from judge.judging.trying import Trying
from judge.languages.build import Program, build, starter, with_files
from judge.languages.context import BuildContext, CompileError
from judge.languages.recipe import recipe_of
from judge.languages.registry import Language
from judge.languages.source import Source, possible_styles
from judge.messages.errors import JudgeError
from judge.messages.message import Message
from judge.model.problem import Problem
from judge.model.report import Score, Style, Verdict
from judge.sweep.store import Suite
from judge.values.signature import Signature
from judge.workspace import Workspace, in_thread


class Submission(Struct, frozen=True):
    problem: Problem
    source: Source
    style: Style
    sanitize: bool = False

    def build(self, workspace: Workspace) -> Program:
        about, source, sanitize = self.problem.manifest, self.source, self.sanitize
        program = build(
            workspace, source, self._signature, about.limits, sanitize, about.windows_habits
        )
        return with_files(workspace, program, about.files)

    def without_editor_lines(self) -> "Submission":
        """A whole program needs them, since the judge gives it nothing."""
        if self.style == "program":
            return self
        return structs.replace(self, source=self.source.without_editor_lines())

    def prepare(self, workspace: Workspace) -> None:
        """Makes what other code of this kind may need, and building this code would not make."""
        language = self.source.language
        budget = language.budget(self.problem.manifest.limits)
        context = BuildContext(workspace, self.source, self._signature, budget, self.sanitize)
        recipe_of(language).prepare(context)

    @property
    def _signature(self) -> Signature | None:
        return self.problem.signature if self.style == "function" else None


def starter_for(problem: Problem, language: Language, style: Style | None = None) -> Submission:
    """By default, in the language's usual style for the problem."""
    style = possible_styles(language, problem, style)[0]
    text = starter(language, problem.signature, style)
    return Submission(problem, Source(problem.slug + language.extensions[0], text, language), style)


class Outcome(Struct, frozen=True):
    submission: Submission
    verdict: Verdict
    # Why no case ran, for CE and JE.
    reason: Message | None = None
    cases: Suite = ()
    trials: Sequence[Trial] = ()
    program: Program | None = None
    score: Score | None = None

    @property
    def passed(self) -> int:
        return sum(trial.verdict == "AC" for trial in self.trials)

    @property
    def failure(self) -> Trial | None:
        """The first case that failed. Its verdict is the submission's."""
        return next((trial for trial in self.trials if trial.verdict != "AC"), None)


def judge(
    workspace: Workspace,
    submission: Submission,
    fetch: Callable[[], Suite],
    *,
    keep_going: bool = False,
    keep_outputs: bool = False,
) -> Outcome:
    """A scored problem goes on past a failure. With `keep_outputs`, it gets no score."""
    submission = submission.without_editor_lines()
    cases: Suite = ()
    scored, score = submission.problem.is_scored and not keep_outputs, None
    try:
        fetched = in_thread(fetch)
        try:
            program = submission.build(workspace)
        except CompileError:
            cases = fetched()
            raise
        cases = fetched()
        trying = Trying(submission.problem, program, keep_going or scored, keep_outputs)
        trials = trying.trials(workspace, cases)
        if scored:
            from judge.judging.score import score_of

            score = score_of(submission.problem, trials)
    except CompileError as error:
        return Outcome(submission, "CE", error.message, cases)
    except JudgeError as error:
        return Outcome(submission, "JE", error.message, cases)
    verdict: Verdict = next((trial.verdict for trial in trials if trial.verdict != "AC"), "AC")
    return Outcome(submission, verdict, None, cases, trials, program, score)
