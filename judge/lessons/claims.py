"""What a lesson can say about its problem's solutions, from their files and from their runs."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from judge.bank.documents import picture
from judge.bank.solutions import allowed_verdicts, reference, solutions
from judge.lessons.medium import Medium
from judge.lessons.runs import Result, Results, Run, Watch
from judge.lessons.tables import code_span, escaped
from judge.messages.errors import InputError
from judge.messages.message import suggestion
from judge.model.display import clipped
from judge.model.problem import Problem
from judge.values.notation import show_value
from judge.values.plain import Value

# The best method is reference.* in one language, and plain.* in the others.
_BEST = "reference", "plain"
_TRACED = "plain.py"
# Of a value in a sentence.
_MOST_SHOWN = 70


class Claims:
    """Each public method is a function of the template."""

    def __init__(self, problem: Problem, medium: Medium, results: Results) -> None:
        self._problem, self._medium, self._results = problem, medium, results
        self.shown: set[Path] = set()

    def code(self, method: str = "reference") -> str:
        """`method` is the name of one or more solution files, without the extension."""
        files, stems = solutions(self._problem), _BEST if method in _BEST else (method,)
        versions: dict[str, Path] = {}
        for path in (path for stem in stems for path in files if path.stem == stem):
            versions.setdefault(path.suffix, path)
        if not versions:
            raise self._no_solution(method, [path.stem for path in files])
        self.shown.update(versions.values())
        return self._medium.code(list(versions.values()))

    def answer(self, input: str, file: str = "") -> Value:
        result = self._result(Run(file or reference(self._problem).name, input))
        if result.output is msgspec.UNSET:
            raise InputError("lesson.no_output", input=clipped(input, 80), verdict=result.verdict)
        return result.output

    def picture(self, input: str, output: str | None = None) -> str:
        output = show_value(self.answer(input)) if output is None else output
        return picture(self._problem, self._medium.words, self._medium.figures, input, output)

    def steps(
        self,
        input: str,
        show: Sequence[str],
        before: str = "",
        after: str = "",
        file: str = _TRACED,
    ) -> list[list[Value]]:
        return self._watched(file, input, before, after, tuple(show)).steps

    def count(self, input: str, before: str, file: str = _TRACED) -> int:
        return self._watched(file, input, before, "", ()).count

    def mistake(self, file: str, input: str, described: str = "") -> str:
        """A sentence on how the file fails. `described` stands for an input too long to print."""
        result, words = self._result(Run(file, input)), self._medium.words
        if result.verdict == "AC" or allowed_verdicts(Path(file)) == ("AC",):
            raise InputError("lesson.no_mistake", file=file, input=clipped(input, 80))
        given = described or words("lesson.input", input=code_span(input))
        reason = escaped(result.reason.get(words.locale)) if result.reason else ""
        if not reason.endswith(tuple(".?。？")):
            reason = words("lesson.sentence", text=reason)
        if result.verdict != "WA":
            return words(f"lesson.fails.{result.verdict}", input=given, reason=reason)
        output, expected = _short(result.output), _short(result.expected)
        compare = self._problem.manifest.compare
        if output and expected and not compare.checker:
            return words("lesson.differs", input=given, output=output, expected=expected)
        if output:
            return words("lesson.rejected_output", input=given, output=output, reason=reason)
        return words("lesson.rejected", input=given, reason=reason)

    def _watched(
        self, file: str, input: str, before: str, after: str, show: tuple[str, ...]
    ) -> Result:
        if bool(before) == bool(after) or not file.endswith(".py"):
            raise InputError("lesson.bad_watch")
        watch = Watch(before or after, "before" if before else "after", show)
        return self._result(Run(file, input, watch))

    def _result(self, run: Run) -> Result:
        if run.file not in (names := [path.name for path in solutions(self._problem)]):
            raise self._no_solution(run.file, names)
        return self._results(run)

    def _no_solution(self, name: str, known: list[str]) -> InputError:
        hint = suggestion(name, sorted(set(known)), listing=True)
        return InputError("lesson.no_solution", name=name, hint=hint)


def _short(value: Value) -> str:
    text = "" if value is msgspec.UNSET else show_value(value)
    return code_span(text) if 0 < len(text) <= _MOST_SHOWN else ""
