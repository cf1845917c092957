"""Renders a problem's statement and editorial as Markdown."""

import tomllib
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from judge.bank.files import read_text
from judge.bank.manifest import parsed_examples
from judge.bank.solutions import reference, solutions
from judge.messages.errors import InputError
from judge.messages.wording import Locale
from judge.model.bounds import walk
from judge.model.display import printable
from judge.model.notation import parse_input, parse_output
from judge.model.problem import Example, Problem
from judge.model.text import write_input, write_output
from judge.pictures.figure import Figure, as_text
from judge.pictures.scene import small_scene

_PICTURE_LINES = 24
_TEMPLATES = Path(__file__).with_name("templates")


# Puts figures into Markdown.
Drawn = Callable[[list[Figure]], str]


def _fenced(figures: list[Figure]) -> str:
    return f"```text\n{as_text(figures)}\n```"


def statement(
    problem: Problem, locale: Locale, packaged: bool = False, drawn: Drawn = _fenced
) -> str:
    """A packaged one leaves the title, the samples and the limits to the contest system."""
    signature, about = problem.signature, problem.manifest
    sample = None
    if signature and (examples := parsed_examples(problem)):
        texts = write_input(signature, examples[0][0]), write_output(signature, *examples[0])
        sample = [text.decode() for text in texts]
    floats = not signature or any(each.parts()[0].kind == "float" for each in signature.results)
    return _render(
        problem,
        "statement",
        locale,
        drawn,
        signature=signature,
        examples=about.examples if signature else _raw_samples(problem),
        levels=list(walk(signature, about.bounds)) if signature else [],
        tolerance=problem.tolerance if floats else 0,
        sample=sample,
        packaged=packaged,
    )


def editorial(problem: Problem, locale: Locale, drawn: Drawn = _fenced) -> str:
    """It ends with the reference, and each other solution whose file it names as code."""
    if not problem.has_editorial:
        raise InputError(f"{problem.slug} comes without an editorial")
    first = reference(problem)
    others = [path for path in solutions(problem) if path != first]
    code = {"reference": first, "others": others, "read": lambda path: read_text(path)[0]}
    return _render(problem, "editorial", locale, drawn, **code)


def _picture(
    problem: Problem, words: Mapping[str, Any], drawn: Drawn, typed: str, output: str
) -> str:
    """An input and a result, both in LeetCode's notation."""
    values = parse_input(problem.typed, typed)
    result = parse_output(problem.typed, values, output)
    figures = small_scene(problem, values, result, result, _PICTURE_LINES)
    for figure in figures:
        figure.caption = words["caption"].get(
            problem.manifest.picture or figure.caption, figure.caption
        )
    return drawn(figures) if figures else ""


def _raw_samples(problem: Problem) -> list[Example]:
    def shown(path: Path, suffix: str) -> str:
        instead = path.with_suffix(f"{suffix}.statement")
        return read_text(instead if instead.exists() else path.with_suffix(suffix))[0]

    # An interactive problem's files are its validator's, and no program sees them.
    inputs = [] if problem.is_interactive else sorted((problem.testdata / "sample").rglob("*.in"))
    return [Example(shown(path, ".in"), shown(path, ".ans")) for path in inputs]


def _render(problem: Problem, kind: str, locale: Locale, drawn: Drawn, **facts: object) -> str:
    words = tomllib.loads((_TEMPLATES / "words.toml").read_text(encoding="utf-8"))[locale]
    picture = partial(_picture, problem, words, drawn)
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["picture"] = picture
    environment.filters["printable"] = lambda text: printable(text).replace("\n", "\\n")
    template = environment.get_template(f"{kind}.md.j2")
    prose = _prose(problem, kind, locale, picture)
    return template.render(about=problem.manifest, locale=locale, words=words, prose=prose, **facts)


def _prose(problem: Problem, kind: str, locale: Locale, picture: Callable[[str, str], str]) -> str:
    """The author's own text. A bank may come from anyone, so it renders in Jinja2's sandbox."""
    paths = [problem.folder / f"{kind}.{each}.md" for each in (locale, "en", "zh")]
    path = next((path for path in paths if path.exists()), paths[0])
    text, _ = read_text(path)
    try:
        return (
            ImmutableSandboxedEnvironment(undefined=StrictUndefined)
            .from_string(text, {"picture": picture})
            .render()
            .strip()
        )
    except Exception as error:  # An expression in a template can raise anything.
        line = f":{error.lineno}" if hasattr(error, "lineno") else ""
        raise InputError(f"{path}{line}: {error}") from None
