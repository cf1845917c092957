"""Runs a raw problem's output validators, and reads their rulings."""

import shutil
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Self

from msgspec import structs

from judge.cases.case import Case
from judge.cases.default_validator import default_objection
from judge.cases.validator_build import BUDGET, build_validator
from judge.languages.job import CompileError
from judge.messages.errors import InputError, JudgeError
from judge.model.display import clipped
from judge.model.flags import non_negative, parse_flags
from judge.model.problem import Problem
from judge.model.ruling import Award, Ruling
from judge.model.usage import Budget, Usage, classify
from judge.sandbox.box import Box, Command
from judge.workspace import Workspace

ACCEPTED, _REJECTED = 42, 43
# A wrong answer, a presentation error, text after the end, and an early end.
TESTLIB_REJECTED = (1, 2, 4, 8)
_MESSAGES = ("teammessage.txt", "judgemessage.txt")
_SCORE, _SHARE = "score.txt", "score_multiplier.txt"


class Validator:
    """One program. It sees copies of one case's files, and nothing else of the bank."""

    def __init__(self, problem: Problem, name: str, command: Command, files: Path, scratch: Path):
        self._problem, self._name, self._command, self._files = problem, name, command, files
        self._testlib = problem.manifest.compare.validator == "testlib"
        self.readable = (*command.readable, str(files))
        self.scratch = scratch

    def command_for(self, case: Case, output: bytes = b"") -> Command:
        text = shutil.copyfile(case.input, self._files / "case.in")
        answer = shutil.copyfile(case.answer, self._files / "case.ans")
        arguments = [text, answer, f"{self.scratch}/", *self._problem.arguments_for(case.name)]
        if self._testlib:
            (self._files / "case.out").write_bytes(output)
            arguments = [text, self._files / "case.out", answer]
        return structs.replace(
            self._command,
            arguments=(*self._command.arguments, *map(str, arguments)),
            wanted=(*_MESSAGES, _SCORE, _SHARE),
        )

    def ruling(
        self, usage: Usage, budget: Budget, prints: bytes, files: dict[str, bytes]
    ) -> Ruling:
        """Raises JudgeError if the run gave none."""
        accepted, rejected = (0, TESTLIB_REJECTED) if self._testlib else (ACCEPTED, (_REJECTED,))
        messages = [_text(files.get(name, b"")) for name in _MESSAGES]
        said = "\n".join(filter(None, dict.fromkeys(messages)))
        if usage.stop or usage.status not in (accepted, *rejected):
            reason = str(classify(usage, budget, f"the validator {self._name}")[1])
            if not (usage.stop or usage.status < 0 or self._testlib):
                reason += f", where {ACCEPTED} accepts and {_REJECTED} rejects"
            lines = reason, said, _text(prints[-2000:])
            raise JudgeError("\n".join(filter(None, lines)))
        if usage.status != accepted:
            return Ruling(said or _text(prints) or "the validator rejects the output")
        return Ruling(None, self._award(files) if self._problem.is_scored else None)

    def _award(self, files: dict[str, bytes]) -> Award | None:
        names = [name for name in (_SCORE, _SHARE) if name in files]
        if not names:
            return None
        if len(names) > 1:
            raise JudgeError(f"the validator {self._name} wrote both {_SCORE} and {_SHARE}")
        text = _text(files[names[0]])
        value, is_share = non_negative(text), names[0] == _SHARE
        if value is None or (is_share and value > 1):
            raise JudgeError(
                f'the validator {self._name} wrote "{clipped(text, 40)}" to {names[0]}'
            )
        return Award(value, is_share)


class Validators:
    """All of a problem's. Each is built and started at its first use. For one thread."""

    def __init__(self, workspace: Workspace, problem: Problem) -> None:
        self._workspace, self._problem = workspace, problem
        self._open = ExitStack()

    def ruling(self, case: Case, output: int) -> Ruling:
        """On the open file `output`. Every validator must accept it."""
        if self._problem.manifest.compare.validator == "default":
            flags = parse_flags(self._problem.arguments_for(case.name))
            return Ruling(default_objection(case.answer, output, flags))
        if self._problem.is_interactive:
            raise JudgeError(f"{self._problem.slug} is interactive, so it has no output to check")
        with open(output, "rb", closefd=False) as file:
            file.seek(0)
            text = file.read()
        award = None
        for validator, box in zip(self.programs, self._boxes, strict=True):
            usage, prints = box.run(validator.command_for(case, text), BUDGET, text)
            ruling = validator.ruling(usage, BUDGET, prints, box.files)
            if ruling.objection is not None:
                return ruling
            award = award or ruling.award
        return Ruling(None, award)

    @cached_property
    def programs(self) -> list[Validator]:
        home = self._problem.validators
        folders = [path for path in sorted(home.glob("[!.]*")) if path.is_dir()]
        if not folders:
            raise JudgeError(f"{home} must hold a folder with the validator's files")
        if self._problem.is_interactive and len(folders) > 1:
            raise JudgeError(f"{home} holds {len(folders)} validators, but only one can interact")
        return [self._built(folder) for folder in folders]

    def _built(self, folder: Path) -> Validator:
        try:
            command = build_validator(self._workspace, folder)
        except CompileError as error:
            said = str(error).replace("source/", "")
            raise JudgeError(f"the validator {folder.name} does not compile:\n{said}") from None
        except InputError as error:
            raise JudgeError(f"the validator {folder.name}: {error}") from None
        files, scratch = (
            self._open.enter_context(self._workspace.cache.scratch()) for _ in range(2)
        )
        return Validator(self._problem, folder.name, command, files, scratch)

    @cached_property
    def _boxes(self) -> list[Box]:
        boxes = (
            Box(self._workspace.sandbox, each.readable, each.scratch) for each in self.programs
        )
        return [self._open.enter_context(box) for box in boxes]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()


def _text(data: bytes) -> str:
    return clipped(data.decode(errors="backslashreplace").strip(), 2000)
