"""How figures, code and links are put into Markdown, which depends on where it will be read."""

import re
from collections.abc import Sequence
from pathlib import Path

from judge.bank.documents import fenced_figures
from judge.bank.files import read_text
from judge.languages.registry import Language, find_language, language_named
from judge.messages.wording import Wording
from judge.pictures.figure import Figure


class Medium:
    """A terminal, which shows one language and cannot follow a link."""

    def __init__(self, words: Wording, language: Language | None = None) -> None:
        self.words, self.language = words, language or language_named("cpp")

    def figures(self, figures: list[Figure]) -> str:
        return fenced_figures(figures)

    def code(self, versions: Sequence[Path]) -> str:
        """`versions` are one method in different languages."""
        path = self.preferred(versions)
        language = find_language(path.suffix)
        if not language or language.name == self.language.name:
            return fenced_code(path)
        note = self.words("lesson.other_language", language=language.title)
        return f"{note}\n\n{fenced_code(path)}"

    def problem_link(self, title: str, slug: str) -> str:
        return self.words("lesson.named", title=title, name=slug)

    def primer_link(self, title: str, tag: str) -> str:
        return self.words("lesson.primer_named", title=title, tag=tag)

    def preferred(self, versions: Sequence[Path]) -> Path:
        return next((x for x in versions if x.suffix in self.language.extensions), versions[0])


def fenced_code(path: Path, attributes: str = "") -> str:
    text, language = read_text(path)[0].strip(), find_language(path.suffix)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    name = language.name if language else path.suffix[1:]
    return f"{fence}{name}{attributes}\n{text}\n{fence}"
