"""Renders an editorial, or the text of a primer, as Markdown."""

from collections.abc import Callable
from inspect import getmembers, ismethod

from judge.bank.catalog import Catalog
from judge.bank.documents import prose, task
from judge.bank.solutions import reference, solutions
from judge.bank.topics import tag_named, topic_title
from judge.lessons.claims import Claims
from judge.lessons.drawings import Drawings
from judge.lessons.medium import Medium, fenced_code
from judge.lessons.primers import primer_tags
from judge.lessons.runs import Results, stored_results
from judge.lessons.tables import spelt, table
from judge.messages.errors import InputError
from judge.model.problem import Problem


def editorial(
    problem: Problem, catalog: Catalog, medium: Medium, results: Results | None = None
) -> str:
    """If the text does not show the best method, or a file that it names, that comes after it."""
    if not problem.has_editorial:
        raise InputError("bank.no_editorial", slug=problem.slug)
    words, claims = medium.words, Claims(problem, medium, results or stored_results(problem))
    text = _text(problem, catalog, medium, claims)
    parts = [f"# {problem.manifest.title.get(words.locale)}", text]
    if reference(problem) not in claims.shown:
        parts += [f"## {words('statement.reference')}", claims.code()]
    for path in solutions(problem):
        if f"`{path.name}`" in text and path not in claims.shown:
            parts += [f"## `{path.name}`", fenced_code(path)]
    if tags := [tag for tag in problem.manifest.tags if tag in primer_tags()]:
        parts.append(words("lesson.primers", links=[_primer_link(medium, tag) for tag in tags]))
    return "\n\n".join(parts)


def primer_text(example: Problem, catalog: Catalog, medium: Medium) -> str:
    return _text(example, catalog, medium, Claims(example, medium, stored_results(example)))


def _text(problem: Problem, catalog: Catalog, medium: Medium, claims: Claims) -> str:
    locale = medium.words.locale

    def problem_link(slug: str) -> str:
        other = catalog.find(slug)
        return medium.problem_link(other.manifest.title.get(locale), other.slug)

    def primer_link(name: str) -> str:
        known = {tag for each in catalog.entries for tag in each.tags}
        return _primer_link(medium, tag_named(name, known))

    functions: dict[str, Callable[..., object]] = {
        name: method
        for each in (claims, Drawings(medium))
        for name, method in getmembers(each, ismethod)
        if not name.startswith("_")
    }
    functions |= {
        "table": table,
        "spelt": spelt,
        "grouped": lambda count: f"{count:,}",
        "problem": problem_link,
        "primer": primer_link,
        "task": lambda: task(problem, locale, medium.figures),
    }
    return prose(problem, "editorial", locale, functions)


def _primer_link(medium: Medium, tag: str) -> str:
    return medium.primer_link(topic_title(tag, medium.words), tag)
