"""Names the habits of pasted code that fail here, or that do not do what their author meant.

The source shows a habit. If the failure has its symptom, it is named in the message. Otherwise it
may get a note, since it is not known to be the cause.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from judge.judging.submission import Submission
from judge.languages.main_block import without_main_block
from judge.languages.source import Source
from judge.messages.message import Message, Text, lines, message
from judge.model.report import Report
from judge.values.signature import Signature

_MOST_USES = 20
# The size of a case from which reading it can take a good part of a time limit.
_LARGE = 20_000
# A symptom is searched for in a failure's code, which is the first line, and in its prints.
_ANY = r"\A."
_REFUSED = (
    r"(?i)permission|not permitted|not implemented|\bE(PERM|NOSYS|ACCES)\b|/dev/shm|SemLock"
    r"|FileNotFound|cannot run program|SocketException|gaierror|URLError|UnknownHost"
)
_NO_INPUT = r"\Ano_result|EOFError|NoSuchElementException|prompt is not defined"
_CLOSED = r"\Ano_output|closed file|EBADF|(?i:bad file descriptor)"
_NO_FILE = r"\Ano_output|FileNotFound|NoSuchFile|(?i:no such file)"
_NOT_RAISED = r"\Astack_overflow|raise maximum limit|exceeds maximum limit|(?i:setrlimit)"


class _Finding(NamedTuple):
    text: Message
    # With none, it is never named as the cause.
    symptom: str = ""
    is_worth_a_note: bool = True


class _Use(NamedTuple):
    line: int
    # As people write it, such as input().
    call: str
    # Of the functions and classes around it.
    within: set[str]


def with_causes(submission: Submission, report: Report) -> Report:
    if submission.source.may_be_from_windows and report.verdict != "JE":
        report = structs.replace(report, notes=(*report.notes, *_windows_notes(submission)))
    if report.verdict in ("CE", "JE"):
        return report
    evidence = f"{report.code}\n{report.failure.prints}" if report.failure else ""
    causes: list[Text] = []
    notes: list[Text] = []
    for text, symptom, is_worth_a_note in _findings(submission, report.verdict != "AC"):
        if symptom and re.search(symptom, evidence):
            causes.append(text)
        elif is_worth_a_note:
            notes.append(text)
    notes += _slow_reading(submission, report)
    whole = lines([report.message, *causes])
    return structs.replace(report, message=whole, notes=(*report.notes, *notes))


def _slow_reading(submission: Submission, report: Report) -> list[Message]:
    is_large = any(each.verdict == "TLE" and each.size >= _LARGE for each in report.cases)
    if not (is_large and submission.style == "program"):
        return []
    language = submission.source.language
    uses = _uses(submission.source, language.habits.reads_slowly)[:1]
    return [message(f"cause.slow_input.{language.name}", line=x.line, call=x.call) for x in uses]


def _windows_notes(submission: Submission) -> Iterator[Message]:
    from judge.languages.cpp.windows import habits_in

    if habits := habits_in(submission.source):
        is_allowed = submission.problem.manifest.windows_habits
        code = "note.windows_habits" if is_allowed else "note.windows_habits_refused"
        yield message(code, habits=[f"`{name}`" for name in habits])


def _findings(submission: Submission, has_failed: bool) -> Iterator[_Finding]:
    source, signature = submission.source, submission.problem.signature
    habits, is_function = source.language.habits, submission.style == "function"
    if signature and (found := source.find_string(r"user\.out")):
        yield _Finding(message("cause.user_out", line=found[0]), _ANY)
    elif signature and is_function:
        yield from _input_findings(source, signature, has_failed)
    if found := source.find_string(r"display_runtime\.txt"):
        yield _Finding(message("cause.display_runtime", line=found[0]))
    if name := submission.problem.manifest.files:
        if not all(f"{name}.{ending}" in source.text for ending in ("in", "out")):
            yield _Finding(message("statement.files", name=name), _ANY, False)
    elif found := source.find_string(r"[\w./\\:-]+\.(txt|in|out)(?<!runtime\.txt)(?<!user\.out)"):
        yield _Finding(message("cause.file", line=found[0], name=found[1]), _NO_FILE, False)
    for line, call, _ in _uses(source, habits.closes_output)[:1]:
        comfort = message("cause.result_is_returned") if is_function else ""
        text = message("cause.closed_output", line=line, call=call).then(comfort)
        # A program may well close its output when it is done.
        yield _Finding(text, _CLOSED, is_function)
    for line, _, _ in _uses(source, habits.sets_limit)[:1]:
        stack = source.language.budget(submission.problem.manifest.limits).stack_mib
        yield _Finding(message("cause.setrlimit", line=line, mib=stack), _NOT_RAISED)
    for line, call, _ in _uses(source, habits.starts_process)[:1]:
        yield _Finding(message("cause.process", line=line, call=call), _REFUSED, has_failed)
    for line, call, _ in _uses(source, habits.opens_socket)[:1]:
        yield _Finding(message("cause.socket", line=line, call=call), _REFUSED, has_failed)


def _input_findings(source: Source, signature: Signature, has_failed: bool) -> Iterator[_Finding]:
    """Of a file that was judged as a function."""
    habits = source.language.habits
    called = signature.methods[signature.call == "object" :]
    methods = {source.language.spelling(method.name).lower() for method in called}
    reads = _uses(source, habits.takes_input)
    inside = [use for use in reads if use.within & methods]
    outside = [use for use in reads if use not in inside]
    # It may be in a helper that a method calls, or in one that only the main block calls.
    helpers = [use for use in outside if use.within and "main" not in use.within]
    for line, call, _ in (inside or helpers)[:1]:
        text = message("cause.reads_input", line=line, call=call)
        yield _Finding(text, _ANY if inside else _NO_INPUT, bool(inside))
    has_main = source.syntax.has(*habits.main_block)
    if outside:
        has_main = has_main or without_main_block(source, signature).text != source.text
    if has_main and (outside or has_failed):
        advice = message("note.style_program") if outside and signature.has_program_style else ""
        yield _Finding(message("note.main_left_out").then(advice))


def _uses(source: Source, phrases: Sequence[str]) -> list[_Use]:
    """The first few in the file, since placing each one takes a walk down the tree."""
    spans = sorted(span for phrase in phrases for span in source.syntax.find(phrase))
    uses = []
    for start, end in spans[:_MOST_USES]:
        call = " ".join(source.text[start:end].split()).strip(".,")
        call += ")" * (call.count("(") - call.count(")"))
        within = {name.lower() for name in source.syntax.definitions_around(start)}
        uses.append(_Use(source.line_at(start), call, within))
    return uses
