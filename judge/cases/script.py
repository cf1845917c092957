"""Runs a problem's cases.cpp or cases.py: its families of cases, and its hooks."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, TypeVar

from judge.cases.reference import failure_of, own_program
from judge.cases.script_build import build_script, has_raw_script, script_of
from judge.cases.standing_hook import StandingHook
from judge.languages.build import Program
from judge.languages.executor import Executor, executor_for
from judge.messages.errors import InputError, JudgeError
from judge.messages.message import Message, message
from judge.model.problem import Problem, TypedProblem
from judge.values.plain import Input
from judge.values.text import write_input
from judge.values.validation import Reach, validate
from judge.workspace import Workspace

Hook = Literal["promise", "sweep_filter", "checker", "explainer"]
_Reply = TypeVar("_Reply")
_ACCEPTED, _REJECTED = 42, 43
# A hook prints its reason and, if it has one, this mark and the reason in Chinese.
_CHINESE = "\0zh\0"
_MOST_REASON = 4096
GROWTH_PREFIX = "growth:"
_FOR_RAW = r"family \w[\w-]{0,39} \d+|hook promise"


class Script:
    """It is built at its first use, and runs until the workspace's scope ends. For one thread."""

    def __init__(self, workspace: Workspace, problem: Problem) -> None:
        self._workspace, self._problem = workspace, problem
        self.path = script_of(problem)
        self._hooks: dict[Hook, StandingHook] = {}

    @property
    def families(self) -> dict[str, int]:
        listed = (words[1:] for words in self._description if words[0] == "family")
        return {name: int(count) for name, count in listed if not _is_growth(name, count)}

    @property
    def growth_families(self) -> list[str]:
        """As `generate` takes them, with a size for the index."""
        listed = (words[1:] for words in self._description if words[0] == "family")
        return [name for name, count in listed if _is_growth(name, count)]

    @property
    def sweep_functions(self) -> int:
        return self._description.count(["sweep"])

    def has_hook(self, hook: Hook) -> bool:
        return ["hook", hook] in self._description

    def generate(self, family: str, index: int, seed: int) -> bytes:
        """With no family, `index` picks one of the sweep's functions."""
        return self._output("generate", family, str(index), str(seed))

    def generate_each(self, draws: Sequence[tuple[str, int, int]]) -> list[bytes]:
        """The same for many, in one process. A draw that raises an error gives an empty text."""
        records = [f"{index} {seed} {family}\0".encode() for family, index, seed in draws]
        if not records:
            return []
        texts = self._output("generate-each", stdin=b"".join(records)).split(b"\0")[:-1]
        return self._one_each(texts, records)

    def accepts_each(self, hook: Hook, records: Sequence[bytes]) -> list[bool]:
        """What `rejection` would decide, in one process. An error in the hook is a rejection."""
        return [mark == "1" for mark in self._marks(hook, records)]

    def keeps_promise(self, texts: Sequence[bytes]) -> list[bool]:
        """An error in the hook is raised. Only a script that asks for a sweep shares a process."""
        marks = self._marks("promise", texts) if self._problem.has_sweep else ["?"] * len(texts)
        return [
            not self.rejection("promise", text) if mark == "?" else mark == "1"
            for mark, text in zip(marks, texts, strict=True)
        ]

    def quick_ruling(self, hook: Hook, values: bytes) -> bool | None:
        """Whether a process that has met other values accepts these. None if there is none."""
        shares = self._problem.has_sweep and self.path.suffix == ".py" and self.has_hook(hook)
        return self._standing(hook).accepts(values) if shares else None

    def rejection(self, hook: Hook, values: bytes) -> Message | None:
        """Why the hook rejects these values, or None if it does not."""
        if not self.has_hook(hook):
            if hook == "checker":
                raise JudgeError("cases.no_checker", slug=self._problem.slug, path=self.path)
            return None
        # Only a run alone can reject, in case the script keeps state after all.
        if self.quick_ruling(hook, values):
            return None
        execution = self._executor.run(values, hook)
        if execution.usage.stop or execution.usage.status not in (_ACCEPTED, _REJECTED):
            raise failure_of(message("cases.the_hook", hook=hook, path=self.path), execution)
        if execution.usage.status == _ACCEPTED:
            return None
        said = self._executor.box.output(4 * _MOST_REASON).decode(errors="backslashreplace")
        en, _, zh = (part[:_MOST_REASON] for part in said.partition(_CHINESE))
        reason = message("bilingual", en=en, zh=zh or en) if en else message("cases.no_reason")
        return message(f"rejected_by_{hook}", reason=reason)

    def validate(self, values: Input) -> set[Reach]:
        """The ends that an input reaches. Raises InputError if it breaks a bound or a promise."""
        assert isinstance(self._problem, TypedProblem)
        reached, signature = validate(self._problem.constraints, values), self._problem.signature
        if self.has_hook("promise"):
            text = write_input(signature, values)
            if reason := self.rejection("promise", text):
                raise InputError(reason)
        return reached

    def _marks(self, hook: Hook, records: Sequence[bytes]) -> list[str]:
        """1 if the hook accepts, 0 if it rejects, and ? if it raises an error."""
        if not records or (hook != "checker" and not self.has_hook(hook)):
            return ["1"] * len(records)
        marks = b""
        if self.path.suffix == ".py" and hook != "checker":
            marks = self._standing(hook).marks(records)
        if len(marks) != len(records) or marks.strip(b"01?"):
            marks = self._output("test-each", hook, stdin=b"\0".join([*records, b""]))
        return self._one_each(list(map(chr, marks)), records)

    def _standing(self, hook: Hook) -> StandingHook:
        if hook not in self._hooks:
            self._hooks[hook] = StandingHook(self._workspace, self._program, hook)
        return self._hooks[hook]

    def _one_each(self, replies: list[_Reply], records: Sequence[bytes]) -> list[_Reply]:
        if len(replies) != len(records):
            raise JudgeError(message("cases.stray_prints").at(self.path))
        return replies

    def _output(self, *request: str, stdin: bytes = b"") -> bytes:
        execution = self._executor.run(stdin, *request)
        if execution.verdict != "AC":
            name = message("cases.the_request", request=" ".join(request[:3]), path=self.path)
            raise failure_of(name, execution)
        return self._executor.box.output()

    @cached_property
    def _description(self) -> list[list[str]]:
        if not (self.path.exists() if self._problem.signature else has_raw_script(self._problem)):
            return []
        key = self._program.command.arguments
        text = self._workspace.cache.memo("script", key, lambda: self._output("describe"))
        lines = [line for line in text.decode(errors="replace").splitlines() if line]
        for line in lines:
            if not re.fullmatch(r"family \S+ [0-9]{1,4}|hook \w+|sweep", line):
                raise JudgeError(message("cases.bad_family", line=line[:80]).at(self.path))
            # A raw problem's families name folders.
            if not (self._problem.signature or re.fullmatch(_FOR_RAW, line)):
                raise JudgeError(message("cases.not_for_raw", line=line[:80]).at(self.path))
        return [line.split() for line in lines]

    @cached_property
    def _program(self) -> Program:
        with own_program(self._problem, self.path):
            return build_script(self._workspace, self._problem)

    @cached_property
    def _executor(self) -> Executor:
        return executor_for(self._workspace, self._program)


def _is_growth(name: str, count: str) -> bool:
    return name.startswith(GROWTH_PREFIX) and count == "0"
