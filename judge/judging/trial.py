"""Tries one program on one case."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec import Struct

from judge.cases.author import Author
from judge.cases.case import Case
from judge.cases.referee import ruling
from judge.languages.build import Program
from judge.languages.executor import Execution, Executor, executing
from judge.messages.errors import JudgeError
from judge.model.problem import Problem
from judge.model.report import CaseResult, Verdict
from judge.model.ruling import Award
from judge.workspace import Workspace

if TYPE_CHECKING:
    from judge.judging.interaction import Interaction

# An output is read back only to explain it, and a larger one is not explained item by item.
OUTPUT_KEPT = 8 << 20


class Trial(Struct, frozen=True):
    case: Case
    verdict: Verdict
    # Empty for a wrong answer that no checker or driver has explained.
    message: str
    execution: Execution
    # The start of the output, if it was asked for or is wrong.
    output: bytes = b""
    award: Award | None = None

    @property
    def result(self) -> CaseResult:
        usage = self.execution.usage
        times = round(usage.cpu_us / 1000), round(usage.wall_us / 1000)
        return CaseResult(self.case.name, self.verdict, *times, usage.memory_kib)


@dataclass(frozen=True, eq=False)
class Bench:
    """A started program, with all that it takes to judge its outputs. For one thread."""

    problem: Problem
    executor: Executor
    author: Author
    interaction: "Interaction | None" = None

    def attempt(self, case: Case, keep_output: bool = False) -> Trial:
        if self.interaction:
            verdict, message, execution, award = self.interaction.attempt(case)
            return Trial(case, verdict, message, execution, award=award)
        execution, box = self.executor.run(case.input.read_bytes()), self.executor.box
        verdict, message = execution.verdict, execution.message
        award = None
        if verdict == "AC":
            try:
                reason, award = ruling(self.problem, self.author, case, box.output_descriptor)
            except JudgeError as error:
                return Trial(case, "JE", str(error), execution)
            verdict, message = ("AC", "") if reason is None else ("WA", reason)
        wanted = execution.verdict == "AC" and (keep_output or verdict == "WA")
        output = box.output(OUTPUT_KEPT) if wanted else b""
        return Trial(case, verdict, message, execution, output, award)

    def cancel(self) -> None:
        """Ends the attempt under way, and any later one. Safe from any thread."""
        self.executor.box.cancel()
        if self.interaction:
            self.interaction.cancel()


@contextmanager
def bench_for(workspace: Workspace, problem: Problem, program: Program) -> Iterator[Bench]:
    with executing(workspace, program) as executor, Author(workspace, problem) as author:
        interaction = None
        if problem.is_interactive:
            from judge.judging.interaction import Interaction

            interaction = Interaction(workspace, program, author.validators)
        yield Bench(problem, executor, author, interaction)
