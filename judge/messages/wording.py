"""Puts messages into the words of one locale, with gettext."""

import gettext
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from judge.messages.message import Message, Text, message

Locale = Literal["en", "zh"]
LOCALES: tuple[Locale, ...] = get_args(Locale)
FOLDER = Path(__file__).parent


class _Series(list[str]):
    """A list field. Its format is the separator, so `{names: or }` gives `a or b`."""

    def __format__(self, separator: str) -> str:
        return separator.join(self)


class Wording:
    def __init__(self, locale: Locale, command: str = "judge") -> None:
        """`command` begins each `judge ...` that a catalog's sentence suggests."""
        self.locale, self._command = locale, command
        with (FOLDER / f"{locale}.mo").open("rb") as compiled:
            self._catalog = gettext.GNUTranslations(compiled)

    def __call__(self, code: str, /, **fields: object) -> str:
        return self.say(message(code, **fields))

    def say(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        parts = (*map(self.say, text.places), self._sentence(text))
        first = self._catalog.gettext("colon").join(parts)
        return "\n".join([first, *map(self.say, text.more)])

    def knows(self, code: str) -> bool:
        # Debian 12's gettext() does not find a message that has a plural.
        return (self._catalog.gettext(code), self._catalog.ngettext(code, code, 1)) != (code, code)

    def templates(self, *areas: str) -> dict[str, str]:
        """For a program that is exported, and so has no catalog. Of two forms, the plural."""
        entries = vars(self._catalog)["_catalog"].items()
        named = {key if isinstance(key, str) else key[0]: text for key, text in entries}
        return {code: text for code, text in named.items() if code.partition(".")[0] in areas}

    def _sentence(self, text: Message) -> str:
        """The field `count` chooses between singular and plural."""
        if isinstance(count := text.fields.get("count"), int):
            template = self._catalog.ngettext(text.code, text.code, count)
        else:
            template = self._catalog.gettext(text.code)
        if template == text.code:
            return template
        template = template.replace("`judge ", f"`{self._command} ")
        return template.format_map({name: self._field(each) for name, each in text.fields.items()})

    def _field(self, value: float | Text | tuple[Text, ...]) -> object:
        if isinstance(value, tuple):
            return _Series(map(self.say, value))
        return self.say(value) if isinstance(value, Message) else value


@cache
def wording(locale: Locale, command: str = "judge") -> Wording:
    return Wording(locale, command)


def topic(tag: str) -> Text:
    """A tag that an author made up has no translation, and stays as it is."""
    return message(f"topic.{tag}") if wording("en").knows(f"topic.{tag}") else tag
