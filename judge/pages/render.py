"""The Jinja2 environment of every page. It escapes all that it is given."""

import tomllib
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.messages.wording import Locale
from judge.model.display import clipped, counted, number, printable
from judge.model.report import VERDICT_TITLES
from judge.pages.markup import from_markdown, highlighted

TEMPLATES = Path(__file__).with_name("templates")


@cache
def environment(locale: Locale, *more: Path) -> Environment:
    """Each further folder adds its templates and its words."""
    folders = TEMPLATES, *more
    made = Environment(
        loader=FileSystemLoader(folders),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    words: dict[str, object] = {}
    for folder in folders:
        words |= tomllib.loads((folder / "words.toml").read_text(encoding="utf-8"))[locale]
    made.globals |= {"locale": locale, "words": words, "verdict_titles": VERDICT_TITLES}
    made.filters |= {
        "clipped": clipped,
        "counted": counted,
        "highlighted": highlighted,
        "markdown": partial(from_markdown, folder=None),
        "number": number,
    }
    return made


def write_page(path: Path, template: str, locale: Locale = "en", /, **facts: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        file.writelines(environment(locale).get_template(template).generate(facts))
