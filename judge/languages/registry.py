"""The languages: each is a folder here with a language.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from judge.messages.errors import InputError
from judge.messages.message import suggestion
from judge.model.problem import Limits, Style
from judge.model.usage import Budget

FOLDER = Path(__file__).resolve().parent


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Allowance(_Table, frozen=True):
    time_factor: float = 1
    extra_ms: int = 0
    extra_mib: int = 0


class Lexicon(_Table, frozen=True):
    """Regular expressions. The last four see the source with its comments and strings blanked."""

    comment: str
    string: str
    entry_point: str
    reads_input: str
    # NAME stands for the name that is looked for.
    defines_type: str = ""
    defines_function: str = ""
    snake_case: bool = False
    reserved: tuple[str, ...] = ()


class ToolSpec(_Table, frozen=True):
    # A regular expression for its names on PATH.
    names: str
    setting: str
    install: str
    version_arguments: tuple[str, ...] = ("--version",)
    # The oldest that will do, for each word that the version text may hold. "" matches any.
    oldest: dict[str, str] = {}
    # Arguments that make a shim print where the real program is, and its place under that.
    locate: tuple[str, ...] = ()
    located_at: str = ""
    # Whether the interpreter that runs the judge serves, in place of a search.
    judges_own: bool = False
    # Patterns under its prefix that it reads, besides bin, lib and include.
    reads: tuple[str, ...] = ()


class Rule(_Table, frozen=True):
    """If a message matches `pattern`, `text` is said, with \\1 for the first group."""

    pattern: str
    text: str


class Crash(_Table, frozen=True):
    # Searched for in what a failed run printed. The first group of `line` is a line number.
    line: str = ""
    causes: tuple[Rule, ...] = ()
    out_of_memory: str = ""
    # What is left out of the prints, once the line and the cause have been read from them.
    noise: str = ""


class Language(_Table, frozen=True):
    name: str
    title: str
    extensions: tuple[str, ...]
    lexicon: Lexicon
    tools: dict[str, ToolSpec]
    aliases: tuple[str, ...] = ()
    styles: tuple[Style, ...] = ("function", "program")
    # Kinds of type that a function cannot take or return in this language.
    lacks: tuple[str, ...] = ()
    # Whether its recipe honours Job.sanitize.
    sanitizers: bool = False
    allowance: Allowance = Allowance()
    crash: Crash = Crash()
    # Advice added to a compiler's or a crash's message.
    hints: tuple[Rule, ...] = ()

    @property
    def folder(self) -> Path:
        return FOLDER / self.name

    @property
    def file_name(self) -> str:
        """What the user's file is called while it is compiled and run."""
        return f"submission{self.extensions[0]}"

    def budget(self, limits: Limits) -> Budget:
        cpu_ms = round(limits.time_ms * self.allowance.time_factor) + self.allowance.extra_ms
        cpu_ms = cpu_ms if limits.time_allowance else limits.time_ms
        memory = limits.memory_mib + self.allowance.extra_mib
        # A stack below the memory limit makes an endless recursion an RE, not an MLE.
        stack = limits.memory_mib * 3 // 4
        return Budget(cpu_ms, 2 * cpu_ms + 1000, memory, limits.output_mib, stack)

    def spelling(self, name: str) -> str:
        """A method's or parameter's name in this language."""
        if self.lexicon.snake_case:
            # An acronym is one word: is_valid_bst, but solve_n_queens.
            name = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
        return f"{name}_" if name in self.lexicon.reserved else name


def first_match(rules: tuple[Rule, ...], text: str) -> str:
    for rule in rules:
        if match := re.search(rule.pattern, text, re.MULTILINE):
            return match.expand(rule.text)
    return ""


def _settings(name: str) -> dict[str, Any]:
    """With `like = "other"`, a language has the other's settings, and its tables add to them."""
    own = tomllib.loads((FOLDER / name / "language.toml").read_text(encoding="utf-8"))
    base = _settings(own.pop("like")) if "like" in own else {}
    tables = {key: base[key] | own[key] for key in base.keys() & own if isinstance(own[key], dict)}
    return base | own | tables


@cache
def _load(name: str) -> Language:
    return msgspec.convert({"name": name, **_settings(name)}, Language)


def all_languages() -> list[Language]:
    return [_load(path.parent.name) for path in sorted(FOLDER.glob("*/language.toml"))]


def find_language(word: str) -> Language | None:
    """By its name, an alias or an extension, in either letter case."""
    word = word.lower().lstrip(".")
    if word.isalpha() and (FOLDER / word / "language.toml").is_file():
        return _load(word)
    named = (
        each for each in all_languages() if word in each.aliases or f".{word}" in each.extensions
    )
    return next(named, None)


def language_named(word: str) -> Language:
    if language := find_language(word):
        return language
    names = [each.name for each in all_languages()]
    hint = suggestion(word, names) or f" There is {', '.join(names)}."
    raise InputError(f'no language "{word}".{hint}')
