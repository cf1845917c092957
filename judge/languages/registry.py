"""The languages: each is a folder here with a language.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from judge.messages.errors import InputError
from judge.messages.message import Message, message, suggestion
from judge.model.problem import Limits
from judge.model.report import Style
from judge.model.usage import Budget
from judge.values.signature import Signature

FOLDER = Path(__file__).resolve().parent


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Allowance(_Table, frozen=True):
    time_factor: float = 1
    extra_ms: int = 0
    extra_mib: int = 0


class Script(_Table, frozen=True):
    """How main_block.py reads a language whose files run statements at their top level."""

    # The kinds of node whose code does not run where it stands, such as a function.
    inert: tuple[str, ...]
    # The roles of a name that is being given a value.
    bindings: tuple[str, ...]
    # Phrases that begin a statement which ends the process.
    exits: tuple[str, ...]


class Grammar(_Table, frozen=True):
    """How syntax.py reads the language. Kinds of node are those of its tree-sitter package."""

    package: str
    # The kinds of node whose text is not code.
    literals: tuple[str, ...]
    # Phrases of tokens, any of which shows the fact. NAME is the name that is looked for.
    entry_point: tuple[str, ...]
    reads_input: tuple[str, ...]
    defines_type: tuple[str, ...]
    defines_function: tuple[str, ...] = ()
    # The roles of a name that is being defined as a function, where no keyword tells.
    function_roles: tuple[str, ...] = ()
    function: str = "language"
    # The kinds of node that hold code which the grammar leaves unread, such as a macro's body.
    unparsed: tuple[str, ...] = ()
    # The kinds of statement that a mutant may drop, and what it leaves in their place.
    statements: tuple[str, ...] = ("expression_statement", "break_statement", "continue_statement")
    empty_statement: str = ""
    script: Script | None = None
    # Whether the compiler itself names the line of a bracket that has no partner.
    names_unpaired: bool = False


class Habits(_Table, frozen=True):
    """Phrases of tokens that show a habit of pasted code. feedback/causes.py names each."""

    main_block: tuple[str, ...] = ()
    # Unlike the grammar's reads_input, not a mere mention, such as cin.tie().
    takes_input: tuple[str, ...] = ()
    reads_slowly: tuple[str, ...] = ()
    closes_output: tuple[str, ...] = ()
    sets_limit: tuple[str, ...] = ()
    starts_process: tuple[str, ...] = ()
    opens_socket: tuple[str, ...] = ()
    # A pattern. Only code whose text has it is worth loading cpp/windows.py for.
    signs_of_windows: str = ""


class Editor(_Table, frozen=True):
    """A language's editor.toml: what starters.py adds to a starter, so that it compiles alone."""

    # Around a function. The judge leaves out each of their statements that is unchanged.
    before: str = ""
    after: str = ""
    # Definitions, by the type's name in a signature. The judge leaves out each unchanged one.
    types: dict[str, str] = {}
    # Whether they follow the code, where a template's imports could not follow them.
    types_follow: bool = False
    # Between two definitions.
    blank_lines: int = 1
    # Texts of a program's starter, and what the file has in their place.
    program_changes: dict[str, str] = {}
    # The others are patterns. This is the start of a program, which goes before a template's code.
    program_header: str = ""
    # The lines of a template that must open the file, and those that the file has already.
    first_lines: str = ""
    dropped_lines: str = ""
    # Where an import cannot be repeated: one in a starter, and that of NAME in a template.
    single_import: str = ""
    same_import: str = ""


class ToolSpec(_Table, frozen=True):
    # A regular expression for its names on PATH.
    names: str
    setting: str
    # The code of the message that tells how to install it.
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
    """If `pattern` is found in an output, the message `code` is given, with the named groups."""

    pattern: str
    code: str
    # Makes the field `detail` of several groups.
    detail: str = ""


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
    grammar: Grammar
    tools: dict[str, ToolSpec]
    aliases: tuple[str, ...] = ()
    # Of files that are only ever part of another.
    header_extensions: tuple[str, ...] = ()
    styles: tuple[Style, ...] = ("function", "program")
    # What starts a comment of one line.
    comment: str = "//"
    snake_case: bool = False
    reserved: tuple[str, ...] = ()
    # Which of several files starts a program. With none, all are compiled together.
    entry_files: tuple[str, ...] = ()
    # Whether it takes a function after all, where a signature has no program style.
    function_as_fallback: bool = False
    # The kinds of type, and of call, that a function cannot have in this language.
    lacks: tuple[str, ...] = ()
    # Whether its recipe honours BuildContext.sanitize.
    sanitizers: bool = False
    # How many of a sweep's inputs may get a process each, where the calls cannot share one.
    lone_runs: int = 60
    # Whether its driver, given the argument "reload", loads the code anew for each input.
    reloads: bool = False
    # Whether it counts its steps in place of its time, given TROMINO_MEASURE=count.
    counts_work: bool = False
    # A statement that prints the line TEXT, and needs no import.
    prints_line: str = ""
    # About how much CPU time an empty program takes.
    start_ms: int = 0
    # The environment that turns off its just-in-time compiler, if it has one.
    without_jit: dict[str, str] = {}
    allowance: Allowance = Allowance()
    crash: Crash = Crash()
    habits: Habits = Habits()
    # Advice added to a compiler's or a crash's message.
    hints: tuple[Rule, ...] = ()

    @property
    def folder(self) -> Path:
        return FOLDER / self.name

    @property
    def file_name(self) -> str:
        """What the user's file is called while it is compiled and run."""
        return f"submission{self.extensions[0]}"

    @property
    def editor(self) -> Editor:
        return _load_editor(self.name)

    def budget(self, limits: Limits) -> Budget:
        cpu_ms = round(limits.time_ms * self.allowance.time_factor) + self.allowance.extra_ms
        cpu_ms = cpu_ms if limits.time_allowance else limits.time_ms
        memory = limits.memory_mib + self.allowance.extra_mib
        # A stack below the memory limit makes an endless recursion an RE, not an MLE.
        stack = limits.memory_mib * 3 // 4
        return Budget(cpu_ms, 2 * cpu_ms + 1000, memory, limits.output_mib, stack)

    def takes_function(self, signature: Signature) -> bool:
        is_fallback = self.function_as_fallback and not signature.has_program_style
        needs = {signature.call, *(str(each).partition("<")[0] for each in signature.types)}
        return ("function" in self.styles or is_fallback) and needs.isdisjoint(self.lacks)

    def styles_for(self, signature: Signature | None) -> list[Style]:
        """Those in which it can solve a problem. A raw problem has no signature."""
        function: list[Style] = ["function"] if signature and self.takes_function(signature) else []
        return function if signature and not signature.has_program_style else [*function, "program"]

    def spelling(self, name: str) -> str:
        """A method's or parameter's name in this language."""
        if self.snake_case:
            # An acronym is one word: is_valid_bst, but solve_n_queens.
            name = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
        return f"{name}_" if name in self.reserved else name


def first_match(rules: tuple[Rule, ...], text: str) -> Message | None:
    for rule in rules:
        if match := re.search(rule.pattern, text, re.MULTILINE):
            detail = {"detail": match.expand(rule.detail)} if rule.detail else {}
            return message(rule.code, **match.groupdict("") | detail)
    return None


def _settings(name: str) -> dict[str, Any]:
    """With `like = "other"`, a language has the other's settings, and its tables add to them."""
    own = tomllib.loads((FOLDER / name / "language.toml").read_text(encoding="utf-8"))
    base = _settings(own.pop("like")) if "like" in own else {}
    tables = {key: base[key] | own[key] for key in base.keys() & own if isinstance(own[key], dict)}
    return base | own | tables


@cache
def _load(name: str) -> Language:
    return msgspec.convert({"name": name, **_settings(name)}, Language)


@cache
def _load_editor(name: str) -> Editor:
    text = (FOLDER / name / "editor.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Editor)


def _names() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/language.toml"))


def all_languages() -> list[Language]:
    return list(map(_load, _names()))


def find_language(word: str) -> Language | None:
    """By its name, an alias or an extension, in either letter case."""
    word = word.lower().lstrip(".")
    if word.isalpha() and (FOLDER / word / "language.toml").is_file():
        return _load(word)
    # Each takes a millisecond to load, so the likely ones come first.
    likely = map(_load, sorted(_names(), key=lambda name: name[0] != word[:1]))
    return next(
        (one for one in likely if word in one.aliases or f".{word}" in one.extensions), None
    )


def language_named(word: str) -> Language:
    if language := find_language(word):
        return language
    raise InputError("language.unknown", name=word, hint=suggestion(word, _names(), listing=True))
