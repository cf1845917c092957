"""Builds a submission with a recorder, and runs it on one input in the sandbox."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import structs

from judge.judging.submission import Submission
from judge.languages.build import Program
from judge.languages.context import CompileError
from judge.languages.executor import executor_for
from judge.messages.message import Message, message
from judge.model.usage import Usage
from judge.tracing.cpp import Detail, instrumented
from judge.tracing.events import LIMITS, MOST_CALLS, MOST_DEPTH, Tally
from judge.workspace import Workspace

LANGUAGES = "cpp", "python"
_CPU_MS, _OUTPUT_MIB, _EXTRA_MIB = 20_000, 128, 128


class Recording(NamedTuple):
    tally: Tally
    usage: Usage
    # Says what could not be recorded.
    lack: Message | None

    @property
    def is_complete(self) -> bool:
        is_cut = self.tally.calls >= MOST_CALLS or len(self.tally.stack) >= MOST_DEPTH
        return self.usage.clean and not is_cut


def record(
    workspace: Workspace,
    submission: Submission,
    stdin: bytes,
    *,
    with_outer: bool = False,
    is_slow: bool = False,
) -> Recording:
    """Raises CompileError. Code that `is_slow` even without a recorder gets no extra time."""
    build = _cpp if submission.source.language.name == "cpp" else _python
    program, lack = build(workspace, submission, with_outer)
    program = program.with_environment({"TROMINO_TRACE": " ".join(map(str, LIMITS))})
    command = structs.replace(program.command, result_descriptor=3)
    cpu_ms = max(program.budget.cpu_ms, 0 if is_slow else _CPU_MS)
    budget = structs.replace(
        program.budget,
        cpu_ms=cpu_ms,
        wall_ms=2 * cpu_ms,
        memory_mib=program.budget.memory_mib + _EXTRA_MIB,
        output_mib=_OUTPUT_MIB,
    )
    is_round_trip = program.signature and program.signature.call == "round_trip"
    tally = Tally()
    with workspace.scoped() as scope:
        box = executor_for(scope, program).box
        for stage in [("encode",), ("decode",)] if is_round_trip else [()]:
            staged = structs.replace(command, arguments=command.arguments + stage)
            usage, _ = box.run(staged, budget, stdin)
            output = bytearray() if is_round_trip else None
            with open(box.output_descriptor, "rb", closefd=False) as events:
                events.seek(0)
                tally.read(events, output)
            if not usage.clean or tally.stack:
                break
            stdin = bytes(output or b"")
    return Recording(tally, usage, lack)


def _cpp(
    workspace: Workspace, submission: Submission, with_outer: bool
) -> tuple[Program, Message | None]:
    signature, entries = submission.problem.signature, ["main", "_tmain"]
    if signature and submission.style == "function":
        entries = [submission.source.language.spelling(each.name) for each in signature.methods]
        entries += [signature.owner] * (signature.call == "object")

    def built(detail: Detail) -> Program:
        source = instrumented(submission.source, entries, detail)
        return structs.replace(submission, source=source).build(workspace)

    for detail in [Detail.OUTER] * with_outer + [Detail.RESULTS]:
        with suppress(CompileError):
            return built(detail), None
    with suppress(CompileError):
        return built(Detail.ARGUMENTS), message("trace.no_results")
    return built(Detail.CALLS), message("trace.no_arguments")


def _python(workspace: Workspace, submission: Submission, with_outer: bool) -> tuple[Program, None]:
    program, syntax = submission.build(workspace), submission.source.syntax
    lambdas = {
        node.start_point.row + 1: syntax.field(node.parent, "left")
        for node in syntax.nodes("lambda")
        if node.parent and node.parent.type == "assignment"
    }
    # Python gives a decorated function the line of its first decorator.
    headings = {
        node.start_point.row + 1: node.children[-1].start_point.row + 1
        for node in syntax.nodes("decorated_definition")
    }
    settings = bool(program.signature), with_outer, lambdas, headings
    start = f"import recorder; recorder.start{settings!a}"
    *python, script = program.command.arguments
    arguments = *python, script.replace("import launch;", f"{start}; import launch;")
    command = structs.replace(program.command, arguments=arguments)
    return structs.replace(program, command=command), None
