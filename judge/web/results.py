"""A report, a growth and their pictures as parts of the page. Some pictures can be played with."""

import re
from contextlib import suppress
from functools import partial

from markupsafe import Markup
from msgspec import Struct, structs

from judge.messages.errors import InputError
from judge.messages.wording import Wording
from judge.model.growth import Growth
from judge.model.problem import Problem, TypedProblem
from judge.model.report import Report, Transcript
from judge.pictures.figure import Subject
from judge.pictures.plot import plot
from judge.pictures.river import Plan
from judge.pictures.scene import BRANCHING, is_pictorial, scene
from judge.pictures.svg import bare_svg
from judge.pictures.tiling import Board
from judge.values.notation import parse_input, parse_output
from judge.values.types import Copy
from judge.web.context import RequestContext

_MOST_CHARACTERS = 200_000


class Pictures(Struct, frozen=True):
    # Each with its caption.
    figures: list[tuple[str, Markup]]
    plans: list[Plan]
    board: Board | None


def result_html(context: RequestContext, problem: Problem, report: Report, live: bool) -> Markup:
    """A live one is of the code in the editor, so it can point into it and run it again."""
    place = place_in(context.words.say(report.message), problem) if live else None
    drawn = partial(_pictures_of, problem, context.words)
    return Markup(context.render("result.html", report=report, live=live, place=place, drawn=drawn))


def place_in(reason: str, problem: Problem) -> re.Match[str] | None:
    """A file and a line, as compilers and interpreters write them. Group 1 is the line."""
    return re.search(rf"{re.escape(problem.slug)}\.\w+(?::|\(|\", line )(\d+)", reason)


def growth_html(context: RequestContext, growth: Growth) -> str:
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


def _pictures_of(problem: Problem, words: Wording, shown: Transcript) -> Pictures | None:
    """Reads the notation back, so that a report from the history is drawn like a fresh one."""
    texts = shown.input, shown.actual, shown.expected
    is_small = max(map(len, texts)) <= _MOST_CHARACTERS
    if isinstance(problem, TypedProblem) and is_pictorial(problem) and is_small:
        with suppress(InputError):
            values = parse_input(problem.signature, shown.input)
            result, expected = (parse_output(problem.signature, values, text) for text in texts[1:])
            return pictures(Subject(problem, values, result, expected, words), most=1)
    return None
