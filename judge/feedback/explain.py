"""Explains a trial: the reason for its verdict, and its values as people read them."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from judge.cases.script import Script
from judge.feedback.difference import difference, token_difference
from judge.judging.trial import OUTPUT_KEPT, Trial
from judge.messages.errors import InputError, JudgeError
from judge.messages.message import Message, Text, message
from judge.messages.wording import LOCALES, wording
from judge.model.display import clipped, printable
from judge.model.problem import Problem, RawProblem, TypedProblem
from judge.model.report import Transcript
from judge.model.ruling import DIFFERS
from judge.pictures.figure import Subject, as_text
from judge.pictures.scene import small_scene
from judge.values.notation import show_input, show_value
from judge.values.plain import Value, kind_of
from judge.values.text import read_input, read_output, write_value
from judge.values.types import ListOf, Scalar, stored
from judge.workspace import Workspace

# Of each field of a transcript.
_MOST_CHARACTERS = 1 << 20
_PICTURE_LINES = 20
_ONE_INTEGER = re.compile(rb"\s*-?[1-9]\d{9,60}\s*")


class _Reading(NamedTuple):
    """A case's input, its answer and the output, as they are shown."""

    texts: list[str]
    # Looks for where the output differs, which is work that a right output does not need.
    difference: Callable[[], Message | None]
    picture: Text = ""


def explain(
    workspace: Workspace, problem: Problem, trial: Trial
) -> tuple[Message | None, Transcript]:
    texts = trial.case.input.read_bytes(), trial.case.answer.read_bytes(), trial.output
    if isinstance(problem, TypedProblem):
        reading = _typed(workspace, problem, *texts)
    else:
        reading = _raw(problem, *texts)
    reason = trial.reason
    if reason == DIFFERS and trial.execution.usage.result_bytes > OUTPUT_KEPT:
        reason = message("output_too_long", mib=OUTPUT_KEPT >> 20)
    elif reason == DIFFERS:
        reason = reading.difference() or reason
    shown = (*reading.texts, trial.execution.prints)
    typed, expected, actual, prints = (
        printable(clipped(each.rstrip("\n"), _MOST_CHARACTERS)) for each in shown
    )
    return reason, Transcript(
        trial.case.name, typed, expected, actual, prints, False, reading.picture
    )


def _raw(problem: RawProblem, text: bytes, answer: bytes, output: bytes) -> _Reading:
    texts = [each.decode(errors="backslashreplace") for each in (text, answer, output)]
    return _Reading(texts, partial(token_difference, answer, output, problem.tolerance))


def _typed(
    workspace: Workspace, problem: TypedProblem, text: bytes, answer: bytes, output: bytes
) -> _Reading:
    signature = problem.signature
    values = read_input(signature, text)
    expected = read_output(signature, values, answer)
    texts = [show_input(signature, values), show_value(expected)]
    try:
        got = read_output(signature, values, output)
    except InputError as error:
        hint = message("advice.format", slug=problem.slug) if b"[" in output[:20] else ""
        cause = message("detail.wrong_format", reason=error.message)
        if signature.result in (Scalar.INT, Scalar.LONG) and _ONE_INTEGER.fullmatch(output):
            facts = {"got": int(output), "kind": kind_of(signature.result)}
            cause = message("detail.too_wide", expected=expected, **facts)
        fault = message("malformed_output", reason=cause).then(hint)
        reason = fault if output.strip() else message("no_output")
        return _Reading([*texts, output.decode(errors="backslashreplace")], lambda: reason)

    def why_invalid(item: Value) -> Message | None:
        with suppress(JudgeError), workspace.scoped() as scope:
            if isinstance(result := stored(signature.result), ListOf):
                spelt = write_value(result.item, item).encode()
                return Script(scope, problem).rejection("explainer", text + spelt)
        return None

    subjects = {each: Subject(problem, values, got, expected, wording(each)) for each in LOCALES}
    drawn = {each: as_text(small_scene(subjects[each], _PICTURE_LINES)) for each in LOCALES}
    picture = message("bilingual", en=drawn["en"], zh=drawn["zh"]) if drawn["en"] else ""
    found = partial(difference, problem, values, expected, got, why_invalid)
    return _Reading([*texts, show_value(got)], found, picture)
