"""Editorials and primers as HTML."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from judge.bank.catalog import Catalog
from judge.languages.registry import find_language
from judge.lessons.editorial import editorial, primer_text
from judge.lessons.medium import Medium, fenced_code
from judge.messages.wording import Locale, wording
from judge.model.problem import Problem
from judge.pages.markup import embedded_figures, from_markdown
from judge.pictures.figure import Figure


class _Paper(Medium):
    """A page that stands alone, such as a handout's. It shows every language, and links nowhere."""

    def __init__(self, locale: Locale) -> None:
        super().__init__(wording(locale))

    def figures(self, figures: list[Figure]) -> str:
        return embedded_figures(figures)

    def code(self, versions: Sequence[Path]) -> str:
        known = [(path, find_language(path.suffix)) for path in versions]
        return "\n".join(fenced_code(path, f" tab={x.title}" if x else "") for path, x in known)


class _Site(_Paper):
    def problem_link(self, title: str, slug: str) -> str:
        return f"[{title}](/problems/{slug})"

    def primer_link(self, title: str, tag: str) -> str:
        return f"[{title}](/learn/{tag})"


def editorial_html(problem: Problem, catalog: Catalog, locale: Locale, served: bool) -> Markup:
    medium = _Site(locale) if served else _Paper(locale)
    return from_markdown(editorial(problem, catalog, medium), problem.folder, served)


def primer_html(example: Problem, catalog: Catalog, locale: Locale) -> Markup:
    return from_markdown(primer_text(example, catalog, _Site(locale)), served=True)
