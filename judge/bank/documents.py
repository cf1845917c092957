"""Renders a problem's statement as Markdown, and any text of its author's."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from traceback import walk_tb
from typing import assert_never

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from judge.bank.files import read_text
from judge.bank.manifest import parsed_examples
from judge.messages.errors import Error, InputError
from judge.messages.message import Message, Text, message
from judge.messages.wording import Locale, Wording, topic, wording
from judge.model.display import printable
from judge.model.problem import Example, Problem, RawProblem, ScratchProblem, TypedProblem
from judge.pictures.figure import Figure, Subject, as_text
from judge.pictures.scene import small_scene
from judge.values.constraints import Constraint
from judge.values.notation import parse_input, parse_output
from judge.values.text import write_input, write_output
from judge.values.types import Grid, Link, ListOf, Scalar, Structure, Type, stored

# The folder of a statement's picture files, in the problem's.
PICTURES = "pictures"
MOST_PICTURE_BYTES = 4 << 20
_CODE_OR_PICTURE = re.compile(
    r"\\.|(`++)(?s:.*?)(?:\1|\Z)"
    r"""|!\[([^\[\]]*)\]\(\s*+(?:<([^<>\n]*)>|((?:[^\s()]|\([^\s()]*\))++))(?:\s+"[^"\n]*")?\s*\)"""
)
_PICTURE_LINES = 24
# What a template from a string is called as it runs, and as it is parsed.
_TEMPLATE_NAMES = "<template>", "<unknown>"
_TEMPLATES = Path(__file__).with_name("templates")


# Puts figures into Markdown.
Drawn = Callable[[list[Figure]], str]


def fenced_figures(figures: list[Figure]) -> str:
    return f"```text\n{as_text(figures)}\n```"


def statement(
    problem: Problem,
    locale: Locale,
    packaged: bool = False,
    drawn: Drawn = fenced_figures,
    stakes: Text = "",
) -> str:
    """A packaged one leaves the title, the samples and the limits to the contest system.

    `stakes` says what breaking a follow-up rule costs, if a problem set requires it.
    """
    match problem:
        case TypedProblem():
            facts = _typed_facts(problem)
        case RawProblem():
            facts = {"examples": _raw_samples(problem), "tolerance": problem.tolerance}
    facts |= {"signature": problem.signature, "packaged": packaged, "stakes": stakes}
    facts["is_scratch"] = isinstance(problem, ScratchProblem)
    facts |= {"about": problem.manifest, "prose": task(problem, locale, drawn)}
    words = wording(locale)
    template = _environment(words).get_template("statement.md.j2")
    return template.render(facts, picture=partial(picture, problem, words, drawn))


def task(problem: Problem, locale: Locale, drawn: Drawn) -> str:
    """The part of the statement that the author wrote."""
    functions = {"picture": partial(picture, problem, wording(locale), drawn)}
    return prose(problem, "statement", locale, functions)


def program_format(problem: Problem, locale: Locale) -> str:
    """What a whole program reads and writes in place of the function. Empty if none can."""
    if not (isinstance(problem, TypedProblem) and problem.signature.has_program_style):
        return ""
    facts = {"signature": problem.signature, "packaged": False, **_typed_facts(problem)}
    return _environment(wording(locale)).get_template("program.md.j2").render(facts)


def replace_pictures(markdown: str, by: Callable[[str, str], str]) -> str:
    """`by` takes a picture's description and its address."""
    return _CODE_OR_PICTURE.sub(
        lambda x: x[0] if x[2] is None else by(x[2], x[3] or x[4] or ""), markdown
    )


def with_picture_paths(markdown: str, problem: Problem, words: Wording) -> str:
    """For a terminal, which cannot show a picture but can say where it is."""

    def named(description: str, address: str) -> str:
        path = address if ":" in address else problem.folder / address
        return f"{words('statement.picture', path=path)} {description}".rstrip()

    return replace_pictures(markdown, named)


def _typed_facts(problem: TypedProblem) -> dict[str, object]:
    signature, sample = problem.signature, None
    if examples := parsed_examples(problem):
        texts = write_input(signature, examples[0][0]), write_output(signature, *examples[0])
        sample = [text.decode() for text in texts]
    named = [(each.name, each.type) for each in signature.parameters]
    return {
        "examples": problem.manifest.examples,
        "constraints": problem.constraints,
        "constraints_in": problem.constraints_in,
        "rules_of": _rules_of,
        "format_of": _format_of,
        "links": [
            message(f"link.{type_.keyword}", name=name, targets=type_.targets)
            for name, type_ in (*named, ("", signature.methods[-1].returns))
            if isinstance(type_, Link) and (name or "parameter" not in type_.roles)
        ],
        "has_text": not signature.types.isdisjoint({Scalar.CHAR, Scalar.STRING}),
        "tolerance": problem.tolerance if signature.gives_floats else 0,
        "sample": sample,
    }


def _rules_of(level: Constraint) -> list[Message]:
    """The constraints that take a sentence, and not an inequality."""
    bounds, say = level.bounds, partial(message, path=level.path)
    chars = printable(bounds.chars or "").replace("\n", "\\n")
    is_tree = level.type is Structure.TREE_NODE
    rules = [
        (bounds.chars, say("rule.chars", chars=chars)),
        (bounds.distinct, say("rule.distinct")),
        (bounds.sorted, say("rule.search_tree" if is_tree else "rule.sorted")),
        (bounds.total, say("rule.total", most=bounds.total)),
        (level.type is Structure.GRAPH_NODE, say("rule.graph")),
        (level.type is Structure.RANDOM_LIST_NODE, say("rule.random_list")),
    ]
    return [rule for applies, rule in rules if applies]


def _format_of(type_: Type) -> Message:
    match plain := stored(type_):
        case Scalar():
            return message(f"format.{plain.name.lower()}")
        case ListOf(item=ListOf() as row):
            return message("format.rows", row=_format_of(row))
        case ListOf():
            return message("format.list", item=_format_of(plain.item))
        case Grid():
            return message("format.grid", item=_format_of(plain.item))
        case Structure.TREE_NODE:
            return message("format.tree")
    assert_never(plain)


def picture(problem: Problem, words: Wording, drawn: Drawn, typed: str, output: str) -> str:
    """An input and a result, both in LeetCode's notation."""
    if not isinstance(problem, TypedProblem):
        raise InputError("picture.nothing_to_draw", slug=problem.slug)
    values = parse_input(problem.signature, typed)
    result = parse_output(problem.signature, values, output)
    figures = small_scene(Subject(problem, values, result, result, words), _PICTURE_LINES)
    caption = f"picture.in_statement.{problem.manifest.picture}"
    for figure in figures if words.knows(caption) else ():
        figure.caption = words(caption)
    return drawn(figures) if figures else ""


def _raw_samples(problem: RawProblem) -> list[Example]:
    def shown(path: Path, suffix: str) -> str:
        instead = path.with_suffix(f"{suffix}.statement")
        return read_text(instead if instead.exists() else path.with_suffix(suffix))[0]

    # An interactive problem's files are its validator's, and no program sees them.
    inputs = [] if problem.is_interactive else sorted((problem.testdata / "sample").rglob("*.in"))
    return [Example(shown(path, ".in"), shown(path, ".ans")) for path in inputs]


def _environment(words: Wording) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"locale": words.locale, "_": words, "say": words.say}
    environment.filters["topic"] = lambda tag: words.say(topic(tag))
    return environment


def prose(problem: Problem, kind: str, locale: Locale, functions: Mapping[str, object]) -> str:
    """The author's own text. A bank may come from anyone, so it renders in Jinja2's sandbox."""
    if isinstance(problem, ScratchProblem):
        return wording(locale)("scratch.statement")
    paths = [problem.folder / f"{kind}.{each}.md" for each in (locale, "en", "zh")]
    path = next((path for path in paths if path.exists()), paths[0])
    text, _ = read_text(path)
    try:
        return (
            ImmutableSandboxedEnvironment(undefined=StrictUndefined)
            .from_string(text, dict(functions))
            .render()
            .strip()
        )
    except InputError as error:
        raise InputError(error.message.at(_place(path, error))) from None
    except Error:
        raise
    except Exception as error:  # An expression in a template can raise anything.
        fault = message("bank.bad_template", reason=error)
        raise InputError(fault.at(_place(path, error))) from None


def _place(path: Path, error: Exception) -> str:
    """Jinja2 puts a template's own lines into the traceback."""
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename in _TEMPLATE_NAMES]
    return f"{path}:{lines[-1]}" if lines else str(path)
