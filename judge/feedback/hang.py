"""Looks for the smallest input on which a program does not finish."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress, islice

from judge.cases.script import Script
from judge.feedback.candidates import smaller_inputs
from judge.growth.ladder import Rung
from judge.growth.meter import Meter
from judge.languages.build import Program
from judge.languages.executor import Execution
from judge.messages.errors import InputError
from judge.model.problem import TypedProblem
from judge.values.text import read_input, write_input
from judge.values.validation import validate
from judge.workspace import Workspace

# A small input that takes longer counts as a hang, until a longer run decides.
_GLANCE_MS = 50
_MOST_CANDIDATES, _MOST_CHARACTERS = 300, 300_000


class HangSearch:
    """Its processes run until the workspace's scope ends. For one thread."""

    def __init__(self, workspace: Workspace, problem: TypedProblem, program: Program) -> None:
        self._problem, self._script = problem, Script(workspace, problem)
        self._meter, self._start_ms = Meter(workspace, program), program.source.language.start_ms

    def smallest(self, text: bytes, known: Sequence[bytes], seconds: float) -> bytes:
        """It hangs on `text`. The `known` inputs are valid, smallest first, and are tried first."""
        deadline, tried = time.monotonic() + seconds, {text}
        shorter = [each for each in known[:_MOST_CANDIDATES] if len(each) < len(text)]
        text = self._first(shorter, deadline) or text
        while time.monotonic() < deadline:
            fresh = [each for each in dict.fromkeys(self._smaller(text)) if each not in tried]
            valid = compress(fresh, self._script.accepts_each("promise", fresh))
            if not (found := self._first(sorted(valid, key=len), deadline)):
                break
            tried.add(text := found)
        return text

    def hang_on(self, text: bytes, cpu_ms: int) -> Execution | None:
        made = self._meter.run([Rung(0, "", text, b"")], cpu_ms + self._start_ms)
        return made.execution if made.execution.verdict == "TLE" else None

    def _first(self, texts: list[bytes], deadline: float) -> bytes | None:
        """They share a process. Only the first has all of its time, so only that can hang."""
        while texts and time.monotonic() < deadline:
            rungs = [Rung(0, "", text, b"") for text in texts]
            made = self._meter.run(rungs, _GLANCE_MS + self._start_ms)
            done, is_cut = len(made.samples), made.execution.verdict == "TLE"
            if is_cut and not done:
                return texts[0]
            texts = texts[done + (not is_cut) :]
        return None

    def _smaller(self, text: bytes) -> Iterator[bytes]:
        signature, constraints = self._problem.signature, self._problem.constraints
        most = max(8, min(_MOST_CANDIDATES, _MOST_CHARACTERS // len(text)))
        for values in islice(smaller_inputs(constraints, read_input(signature, text)), most):
            with suppress(InputError):
                validate(constraints, values)
                yield write_input(signature, values)
