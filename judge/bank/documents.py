"""Renders a problem's statement and editorial as Markdown."""

import tomllib
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from judge.bank.files import read_text
from judge.bank.manifest import located
from judge.bank.solutions import reference
from judge.model.bounds import walk
from judge.model.display import printable
from judge.model.errors import InputError
from judge.model.notation import parse_input, parse_output
from judge.model.problem import Example, Locale, Problem
from judge.model.text import write_input, write_output

_TEMPLATES = Path(__file__).with_name("templates")


def statement(problem: Problem, locale: Locale) -> str:
    signature, about = problem.signature, problem.manifest
    sample = None
    if signature and about.examples:
        with located(f"{problem.folder / 'problem.toml'}: example 1"):
            values = parse_input(signature, about.examples[0].input)
            result = parse_output(signature, values, about.examples[0].output)
        texts = write_input(signature, values), write_output(signature, values, result)
        sample = [text.decode() for text in texts]
    floats = not signature or any(each.parts()[0].kind == "float" for each in signature.results)
    return _render(
        problem,
        "statement",
        locale,
        signature=signature,
        examples=about.examples if signature else _raw_samples(problem),
        levels=list(walk(signature, about.bounds)) if signature else [],
        tolerance=problem.tolerance if floats else 0,
        sample=sample,
    )


def editorial(problem: Problem, locale: Locale) -> str:
    path = reference(problem)
    code, _ = read_text(path)
    return _render(problem, "editorial", locale, reference=code, reference_language=path.suffix[1:])


def _raw_samples(problem: Problem) -> list[Example]:
    inputs = sorted((problem.testdata / "sample").glob("*.in"))
    return [Example(read_text(path)[0], read_text(path.with_suffix(".ans"))[0]) for path in inputs]


def _render(problem: Problem, kind: str, locale: Locale, **facts: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["printable"] = lambda text: printable(text).replace("\n", "\\n")
    words = tomllib.loads((_TEMPLATES / "words.toml").read_text(encoding="utf-8"))[locale]
    template = environment.get_template(f"{kind}.md.j2")
    prose = _prose(problem, kind, locale)
    return template.render(about=problem.manifest, locale=locale, words=words, prose=prose, **facts)


def _prose(problem: Problem, kind: str, locale: Locale) -> str:
    """The author's own text. A bank may come from anyone, so it renders in Jinja2's sandbox."""
    paths = [problem.folder / f"{kind}.{each}.md" for each in (locale, "en", "zh")]
    path = next((path for path in paths if path.exists()), paths[0])
    text, _ = read_text(path)
    try:
        return (
            ImmutableSandboxedEnvironment(undefined=StrictUndefined)
            .from_string(text)
            .render()
            .strip()
        )
    except Exception as error:  # An expression in a template can raise anything.
        line = f":{error.lineno}" if hasattr(error, "lineno") else ""
        raise InputError(f"{path}{line}: {error}") from None
