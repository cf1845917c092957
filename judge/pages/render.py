"""The Jinja2 environment of every page. It escapes all that it is given."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.messages.wording import Locale, topic, wording
from judge.model.display import clipped, number, printable
from judge.pages.markup import from_markdown, highlighted

TEMPLATES = Path(__file__).with_name("templates")


@cache
def environment(locale: Locale, *more: Path) -> Environment:
    """Each further folder adds its templates."""
    made = Environment(
        loader=FileSystemLoader([TEMPLATES, *more]),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    words = wording(locale)
    made.globals |= {"locale": locale, "_": words, "say": words.say}
    made.filters |= {"clipped": clipped, "highlighted": highlighted, "markdown": from_markdown}
    made.filters |= {"number": number, "topic": lambda tag: words.say(topic(tag))}
    return made


def write_page(folder: Path, locale: Locale, name: str, template: str, **facts: object) -> None:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    environment(locale).get_template(f"{template}.html").stream(facts).dump(str(folder / name))
