"""An author's text in both languages. Apart from problem.py, which `list` need not load."""

from msgspec import Struct

from judge.messages.message import Message, message
from judge.messages.wording import Locale


class Bilingual(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    zh: str = ""

    @property
    def text(self) -> Message:
        return message("bilingual", en=self.en, zh=self.zh or self.en)

    def get(self, locale: Locale) -> str:
        return (locale == "zh" and self.zh) or self.en
