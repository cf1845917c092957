"""Reads a source file as people really save it, and tells its language and style.

Cleaning keeps every line in its place, so that messages point at the user's own lines.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from judge.bank.files import read_text
from judge.languages.registry import Language, find_language, language_named
from judge.messages.errors import InputError, located
from judge.messages.message import Text
from judge.model.display import printable
from judge.model.problem import Problem, Style
from judge.values.signature import Signature

_FENCED = re.compile(
    r"\A(?P<before>\s*)(?P<fence>```+|~~~+)[^\S\n]*(?P<tag>[\w+#]*)[^\n]*"
    r"(?P<code>\n.*\n)[^\S\n]*(?P=fence)[`~]*\s*\Z",
    re.DOTALL,
)
_ODD_SPACES = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"
_INVISIBLE = "\u200b-\u200d\u2060\ufeff"
_ODD = re.compile(f"[{_ODD_SPACES}{_INVISIBLE}]")


class UnknownLanguageError(InputError):
    pass


class Source(Struct, frozen=True, dict=True):
    # What messages call the file.
    name: str
    text: str
    language: Language
    notes: tuple[str, ...] = ()

    @cached_property
    def skeleton(self) -> str:
        """The code with its comments and strings blanked."""
        return _inert(self.language).sub(" ", self.text)

    @property
    def masked(self) -> str:
        """The code at its own length, with spaces for comments and quotes for strings."""

        def mask(match: re.Match[str]) -> str:
            is_comment = re.match(self.language.lexicon.comment, match[0])
            return re.sub(r".", " " if is_comment else "'", match[0])

        return _inert(self.language).sub(mask, self.text)

    def defines_type(self, name: str) -> bool:
        return self._has(self.language.lexicon.defines_type, name)

    def defines_function(self, name: str) -> bool:
        return self._has(self.language.lexicon.defines_function, self.language.spelling(name))

    def holder(self, signature: Signature) -> str:
        """The class that holds the functions, or "" for none. Some sites name a codec Solution."""
        names = signature.owner, "Solution" if signature.call == "round_trip" else signature.owner
        return next(filter(self.defines_type, names), "")

    @property
    def has_entry_point(self) -> bool:
        return self._has(self.language.lexicon.entry_point)

    @property
    def reads_input(self) -> bool:
        return self._has(self.language.lexicon.reads_input)

    def answers(self, signature: Signature) -> bool:
        """Whether it defines something that a function-style submission would."""
        return self.defines_type(signature.owner) or self.defines_function(
            signature.methods[0].name
        )

    def _has(self, pattern: str, name: str = "") -> bool:
        return bool(
            pattern and re.search(pattern.replace("NAME", name), self.skeleton, re.MULTILINE)
        )


def read_source(path: Path, language_name: str | None = None) -> Source:
    text, tolerated = read_text(path)
    language = language_named(language_name) if language_name else None
    with located(path):
        return source_from(path.name, text, tolerated, language)


def source_from(
    file_name: str, text: str, tolerated: Sequence[Text], language: Language | None = None
) -> Source:
    """`tolerated` is what decoding the text had to put up with."""
    tag, tolerated = "", list(tolerated)
    if fenced := _FENCED.match(text):
        text, tag = "\n" * fenced["before"].count("\n") + fenced["code"], fenced["tag"]
        tolerated.append("a Markdown fence")
    if not _ODD.sub("", text).strip():
        raise InputError("the file is empty")
    if language is None:
        language = _language_of(file_name, tag)
        if Path(file_name).suffix not in language.extensions:
            tolerated.append(f"a name that does not end in {language.extensions[0]}")
    cleaned = _plain_spaces(text, language) if _ODD.search(text) else text
    if cleaned != text:
        tolerated.append("no-break or invisible spaces")
    name = printable(file_name)
    notes = (f"Tolerated in {name}: {'; '.join(map(str, tolerated))}.",) if tolerated else ()
    return Source(name, cleaned if cleaned.endswith("\n") else cleaned + "\n", language, notes)


def styles_in(language: Language, problem: Problem) -> list[Style]:
    possible = [style for style in problem.styles if style in language.styles]
    if (
        "function" in possible
        and problem.signature
        and any(str(each).partition("<")[0] in language.lacks for each in problem.signature.types)
    ):
        possible.remove("function")
    return possible


def possible_styles(language: Language, problem: Problem, chosen: Style | None) -> list[Style]:
    """Raises InputError if there is none."""
    possible = styles_in(language, problem)
    if chosen and chosen not in possible:
        raise InputError(f"{problem.slug} has no {chosen} style in {language.title}")
    if not possible:
        raise InputError(
            f"{problem.slug} takes only functions, which {language.title} cannot give here"
        )
    return [chosen] if chosen else possible


def style_of(source: Source, problem: Problem, chosen: Style | None = None) -> Style:
    """A main() that only tries the function out does not make a file a program."""
    possible = possible_styles(source.language, problem, chosen)
    if len(possible) == 1:
        return possible[0]
    if source.has_entry_point and (
        source.reads_input or not (problem.signature and source.answers(problem.signature))
    ):
        return "program"
    return "function"


def _language_of(file_name: str, tag: str) -> Language:
    name = re.sub(r"(?i)(\.txt|\.md)+$", "", file_name)
    for word in (name.rpartition(".")[2] if "." in name else "", tag):
        if word and (language := find_language(word)):
            return language
    raise UnknownLanguageError("its name does not tell its language. Give --language.")


def _inert(language: Language) -> re.Pattern[str]:
    return re.compile(f"(?s:{language.lexicon.comment}|{language.lexicon.string})")


def _plain_spaces(text: str, language: Language) -> str:
    pattern = f"{_inert(language).pattern}|(?P<space>[{_ODD_SPACES}])|(?P<nothing>[{_INVISIBLE}])"
    return re.sub(pattern, lambda m: " " if m["space"] else "" if m["nothing"] else m[0], text)
