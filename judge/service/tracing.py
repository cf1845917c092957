"""A request to trace a source on one input, and the trace that answers it.

The verdict comes from a run of the unchanged code, so a recorder can never change it.
"""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import structs

from judge.bank.solutions import solutions
from judge.cases.reference import read_solution
from judge.judging.submission import Submission
from judge.languages.context import CompileError
from judge.languages.source import style_of
from judge.messages.errors import InputError, MissingToolError
from judge.messages.message import Message, message
from judge.model.problem import Problem
from judge.model.report import Progress, Verdict
from judge.model.trace import Counts, Trace
from judge.service.judging import Request
from judge.service.machine_faults import guarded
from judge.tracing.cycle import cut_at_cycle
from judge.tracing.events import MOST_CALLS, MOST_DEPTH
from judge.tracing.recording import LANGUAGES, Recording, record
from judge.tracing.scenes import has_scene
from judge.workspace import Workspace

# A run that passes a limit within so many levels of its deepest call was still going down.
_NEAR_THE_BOTTOM = 8


def require_traceable(request: Request) -> None:
    if request.source.language.name not in LANGUAGES:
        raise InputError("trace.wrong_language", language=request.source.language.title)
    if request.problem.is_interactive:
        raise InputError("trace.interactive", slug=request.problem.slug)
    if len(request.inputs) > 1:
        raise InputError("trace.one_input")


def traces(request: Request, workspace: Workspace) -> Iterator[Trace]:
    """Just one. With no input, it is that of the first example."""
    require_traceable(request)
    judgements = guarded(structs.replace(request, mode="run"), workspace)
    judgement = next(each for each in judgements if each.stage == "explanation")
    report, outcome = judgement.report, judgement.outcome
    verdict = outcome.trials[0].verdict if outcome.trials else report.verdict
    # Otherwise the report is about a later example.
    is_about_it = verdict == report.verdict
    trace = Trace(
        problem=report.problem,
        language=report.language,
        input=next((each.input for each in report.transcripts), "".join(request.inputs)),
        verdict=verdict,
        message=report.message if is_about_it else "",
        notes=report.notes if is_about_it else (),
    )
    if verdict in ("CE", "JE"):
        yield trace
        return
    workspace.notify(Progress(message("trace.working")))
    problem, stdin = request.problem, outcome.trials[0].case.input.read_bytes()
    reference = workspace.beside(lambda scope: _reference_counts(scope, problem, stdin))
    try:
        options = {"with_outer": has_scene(problem), "is_slow": verdict == "TLE"}
        trace = _with_calls(trace, record(workspace, outcome.submission, stdin, **options))
    except CompileError:
        notes = *trace.notes, message("trace.no_recorder")
        trace = structs.replace(trace, complete=False, notes=notes)
    yield structs.replace(trace, reference=reference())


def _with_calls(trace: Trace, recording: Recording) -> Trace:
    tally, cycle = recording.tally, None
    is_sinking = recording.usage.stop and len(tally.stack) + _NEAR_THE_BOTTOM >= len(tally.levels)
    if trace.verdict not in ("AC", "WA") and (is_sinking or len(tally.stack) >= MOST_DEPTH):
        cycle = cut_at_cycle(tally)
    if cycle:
        notes = [message("trace.exact_cycle" if cycle.is_exact else "trace.runaway")]
    else:
        notes = [*_limits_met(recording, trace.verdict)]
        # Without results, nothing tells wasted work from other repeats.
        notes += tally.repeats.advice(tally.tree) if tally.tree and not recording.lack else []
    return structs.replace(
        trace,
        **structs.asdict(tally.counts),
        complete=recording.is_complete,
        levels=tuple(tally.levels),
        tree=tally.tree,
        cycle=cycle.calls if cycle else (),
        notes=(*notes, *filter(None, [recording.lack]), *trace.notes),
    )


def _limits_met(recording: Recording, verdict: Verdict) -> Iterator[Message]:
    tally = recording.tally
    if tally.calls >= MOST_CALLS:
        yield message("trace.many_calls", most=MOST_CALLS)
    elif len(tally.stack) >= MOST_DEPTH:
        yield message("trace.too_deep", most=MOST_DEPTH)
    elif not recording.is_complete and verdict in ("AC", "WA"):
        yield message("trace.cut_short")
    elif not tally.calls:
        yield message("trace.no_calls")
    elif not recording.is_complete:
        yield message("trace.so_far")


def _reference_counts(workspace: Workspace, problem: Problem, stdin: bytes) -> Counts | None:
    sources = (read_solution(problem, x) for x in solutions(problem) if x.stem == "reference")
    for source in (each for each in sources if each.language.name in LANGUAGES):
        with suppress(CompileError, MissingToolError):
            recording = record(
                workspace, Submission(problem, source, style_of(source, problem)), stdin
            )
            return recording.tally.counts if recording.is_complete else None
    return None
