"""A report, a growth and their pictures as parts of the page. Some pictures can be played with."""

import re
from contextlib import suppress
from functools import partial

from markupsafe import Markup
from msgspec import Struct, structs

from judge.messages.errors import InputError
from judge.messages.wording import Wording
from judge.model.display import clipped, printable
from judge.model.growth import Growth
from judge.model.problem import Problem, ScratchProblem, TypedProblem
from judge.model.report import Report, Transcript
from judge.pictures.figure import Subject
from judge.pictures.plot import plot
from judge.pictures.river import Plan
from judge.pictures.scene import BRANCHING, is_pictorial, scene
from judge.pictures.svg import bare_svg
from judge.pictures.tiling import Board
from judge.values.notation import parse_input, parse_output
from judge.values.text import write_input
from judge.values.types import Copy
from judge.web.context import Context

_MOST_CHARACTERS = 200_000
_MOST_MARKS = 50


class Pictures(Struct, frozen=True):
    # Each with its caption.
    figures: list[tuple[str, Markup]]
    plans: list[Plan]
    board: Board | None


def result_html(
    context: Context,
    problem: Problem,
    report: Report,
    is_run: bool = False,
    number: int = 0,
    **more: object,
) -> Markup:
    """With its `number`, a past submission. Any other is of the code in the editor, so it can
    point into that and run it again. `more` is for the template.
    """
    place = None if number else place_in(context.words.say(report.message), problem)
    facts = {"report": report, "is_run": is_run, "number": number, "live": not number}
    facts |= {"is_scratch": isinstance(problem, ScratchProblem), **more}
    drawn = partial(_pictures_of, problem, context.words)
    stdin = partial(_standard_input, problem, report)
    return Markup(context.render("result.html", place=place, drawn=drawn, stdin=stdin, **facts))


def place_in(reason: str, problem: Problem) -> re.Match[str] | None:
    """A file and a line, as compilers and interpreters write them. Group 1 is the line."""
    return re.search(rf"{re.escape(problem.slug)}\.\w+(?::|\(|\", line )(\d+)", reason)


def error_marks(reason: str, problem: Problem) -> list[tuple[int, str]]:
    """The lines at fault, each with its error. Notes and the frames of a traceback are not."""
    places = [(line, found) for line in reason.split("\n") if (found := place_in(line, problem))]
    said = [
        (int(found[1]), re.sub(r"^[\d:,)： ]+", "", line[found.end() :]))
        for line, found in places
        if found.start() == 0
    ]
    errors = [(line, text) for line, text in said if not re.match("note|warning|required", text)]
    errors = errors or [(int(found[1]), reason) for _, found in places[:1]]
    return [(line, printable(clipped(text, 300))) for line, text in errors[:_MOST_MARKS]]


def growth_html(context: Context, growth: Growth) -> str:
    figure = plot(context.words, growth)
    drawn = figure and Pictures([(figure.caption, Markup(bare_svg(figure)))], [], None)
    return context.render("growth.html", growth=growth, pictures=drawn)


def pictures(subject: Subject, most: int) -> Pictures:
    """Raises TooLargeError."""
    figures = scene(subject, most)
    result = subject.problem.signature.result
    is_branching = (result.of if isinstance(result, Copy) else result) in BRANCHING
    if is_branching and subject.result != subject.expected:
        for right in scene(structs.replace(subject, result=subject.expected), most)[-1:]:
            figures.append(structs.replace(right, caption=subject.words("picture.expected")))
    drawn = [(each.caption, Markup(bare_svg(each))) for each in figures if type(each) is not Plan]
    plans = [each for each in figures if isinstance(each, Plan)]
    return Pictures(drawn, plans, next((each for each in figures if isinstance(each, Board)), None))


def _standard_input(problem: Problem, report: Report, shown: Transcript) -> str:
    """What a whole program read, where that differs from the notation."""
    if problem.signature and report.style == "program" and len(shown.input) <= _MOST_CHARACTERS:
        with suppress(InputError):
            values = parse_input(problem.signature, shown.input)
            return write_input(problem.signature, values).decode(errors="replace").rstrip("\n")
    return ""


def _pictures_of(problem: Problem, words: Wording, shown: Transcript) -> Pictures | None:
    """Reads the notation back, so that a report from the history is drawn like a fresh one."""
    texts = shown.input, shown.actual, shown.expected or shown.actual
    is_small = max(map(len, texts)) <= _MOST_CHARACTERS
    if isinstance(problem, TypedProblem) and is_pictorial(problem) and is_small:
        with suppress(InputError):
            values = parse_input(problem.signature, shown.input)
            result, expected = (parse_output(problem.signature, values, text) for text in texts[1:])
            return pictures(Subject(problem, values, result, expected, words), most=1)
    return None
