"""Runs the programs that come with a problem: its reference and its cases.cpp or cases.py."""

import re
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from judge.bank.solutions import reference
from judge.cases.script import build_script, script_of
from judge.languages.build import Program, build
from judge.languages.executor import Execution, Executor, executing
from judge.languages.job import CompileError
from judge.languages.source import read_source, style_of
from judge.messages.errors import InputError, JudgeError, MissingToolError
from judge.model.problem import Problem
from judge.model.report import Cost
from judge.model.text import read_output, write_input, write_output
from judge.model.validation import Reach, validate
from judge.model.values import Input
from judge.workspace import Workspace

if TYPE_CHECKING:
    from judge.cases.validators import Validators

_ACCEPTED, _REJECTED = 42, 43


class Author:
    """Each program is built and started at its first use. For one thread."""

    def __init__(self, workspace: Workspace, problem: Problem) -> None:
        self.workspace, self._problem = workspace, problem
        self._path = script_of(problem)
        self._open = ExitStack()
        # Of the reference's latest run.
        self.cost = Cost(0, 0)

    @property
    def families(self) -> dict[str, int]:
        return {words[1]: int(words[2]) for words in self._description if words[0] == "family"}

    def generate(self, family: str, index: int, seed: int) -> bytes:
        return self._output(b"", "generate", family, str(index), str(seed))

    def has_hook(self, hook: str) -> bool:
        return ["hook", hook] in self._description

    def objection(self, hook: str, values: bytes) -> str | None:
        """Why the promise, checker or explainer rejects these values, or None if it does not."""
        if not self.has_hook(hook):
            if hook == "checker":
                raise JudgeError(f"{self._problem.slug} needs a checker in {self._path}")
            return None
        execution = self._hooks.run(values, hook)
        if execution.usage.stop or execution.usage.status not in (_ACCEPTED, _REJECTED):
            raise _failure(f"the {hook} in {self._path}", execution)
        if execution.usage.status == _ACCEPTED:
            return None
        return self._hooks.box.output(4096).decode(errors="backslashreplace") or "rejected"

    def admit(self, values: Input) -> set[Reach]:
        """The ends that an input reaches. Raises InputError if it breaks a bound or a promise."""
        reached = validate(self._problem.typed, self._problem.manifest.bounds, values)
        if self.has_hook("promise"):
            reason = self.objection("promise", write_input(self._problem.typed, values))
            if reason:
                raise InputError(reason)
        return reached

    def start(self) -> None:
        """Builds the programs now, so that a later use is quick."""
        _ = self._reference, self._description

    def answer(self, text: bytes, values: Input | None = None) -> bytes:
        """The reference's output. Given the input's values, in the canonical spelling."""
        execution = self._reference.run(text)
        self.cost = Cost(round(execution.usage.cpu_us / 1000), execution.usage.memory_kib)
        what = f"the reference of {self._problem.slug}"
        if execution.verdict != "AC":
            raise _failure(what, execution)
        output, signature = self._reference.box.output(), self._problem.signature
        if signature is None or values is None:
            return output
        try:
            return write_output(signature, values, read_output(signature, values, output))
        except InputError as error:
            raise JudgeError(f"the output of {what} is malformed: {error}") from None

    def _output(self, stdin: bytes, *request: str) -> bytes:
        execution = self._hooks.run(stdin, *request)
        if execution.verdict != "AC":
            raise _failure(f"`{' '.join(request[:3])}` in {self._path}", execution)
        return self._hooks.box.output()

    @cached_property
    def validators(self) -> "Validators":
        from judge.cases.validators import Validators

        return self._open.enter_context(Validators(self.workspace, self._problem))

    @cached_property
    def _description(self) -> list[list[str]]:
        if not self._path.exists():
            return []
        lines = self._output(b"", "describe").decode(errors="replace").splitlines()
        described = [line.split() for line in lines if line]
        for line in lines:
            if line and not re.fullmatch(r"family \S+ [0-9]{1,4}|hook \w+", line):
                advice = (
                    "A family needs a one-word name and under 10,000 cases, and nothing may print"
                )
                raise JudgeError(f"{self._path}: cannot use `{line[:80]}`. {advice}.")
        return described

    @cached_property
    def _hooks(self) -> Executor:
        return self._start(self._path)

    @cached_property
    def _reference(self) -> Executor:
        return self._start(reference(self._problem))

    def _start(self, path: Path) -> Executor:
        try:
            program = self._build(path)
        except CompileError as error:
            said = str(error).replace("submission.cpp", path.name)
            raise JudgeError(f"{path} does not compile:\n{said}") from None
        except MissingToolError as error:
            raise MissingToolError(
                f"{self._problem.slug} comes with {path.name}. {error}"
            ) from None
        return self._open.enter_context(executing(self.workspace, program))

    def _build(self, path: Path) -> Program:
        if path == self._path:
            return build_script(self.workspace, self._problem)
        source = read_source(path)
        is_function = style_of(source, self._problem) == "function"
        signature = self._problem.signature if is_function else None
        return build(self.workspace, source, signature, self._problem.manifest.limits)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()


def _failure(what: str, execution: Execution) -> JudgeError:
    reason = execution.message or "it gave no verdict"
    return JudgeError(f"{what} failed: {reason}\n{execution.prints[-2000:]}".strip())
