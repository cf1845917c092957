"""Reads a source file as people really save it, and tells its language and style.

Cleaning keeps every line in its place, so that messages point at the user's own lines.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from judge.bank.files import read_text
from judge.languages.registry import Language, find_language, language_named
from judge.messages.errors import InputError, located
from judge.messages.message import Text, message
from judge.model.display import printable
from judge.model.problem import Problem
from judge.model.report import Style
from judge.values.signature import Signature

if TYPE_CHECKING:
    from judge.languages.syntax import Syntax

# Those that count as a space, and those that count as nothing.
_SPACES = (0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000)
_INVISIBLE = (0x200B, 0x200C, 0x200D, 0x2060, 0xFEFF)
_PLAIN = dict.fromkeys(_SPACES, " ") | dict.fromkeys(_INVISIBLE, "")
# Around the part to paste into LeetCode, as its extension for VS Code marks that.
CODE_START, CODE_END = "@lc code=start", "@lc code=end"
# In the first comment of a starter file, before the slug of its problem.
HEADER = "@judge problem="


class UnknownLanguageError(InputError):
    pass


class Source(Struct, frozen=True, dict=True):
    # What messages call the file.
    name: str
    text: str
    language: Language
    notes: tuple[Text, ...] = ()
    # The name and text of each other file that belongs to it, such as a header.
    others: tuple[tuple[str, str], ...] = ()
    # Whether C and C++ get the judge's checks on indices.
    is_checked: bool = True
    # Whether it is built to count its steps, in a language that `counts_work`.
    is_counted: bool = False
    # Whether it is built for a debugger, and not for a verdict.
    is_debugged: bool = False

    @cached_property
    def other_parts(self) -> "dict[str, Source]":
        """By what each is called while it is compiled, so that no user's name reaches a tool."""
        ending = self.language.extensions[0]
        return {
            f"submission_{number}{ending}": Source(printable(name), text, self.language)
            for number, (name, text) in enumerate(self.others, 1)
        }

    @property
    def parts(self) -> "dict[str, Source]":
        return {self.language.file_name: self, **self.other_parts}

    @property
    def listing(self) -> str:
        """All the code as one text that is still the main file: the others follow as comments."""
        after = "".join(
            f"\n==== {part.name} ====\n{part.text}" for part in self.other_parts.values()
        )
        return self.text + "".join(
            f"{self.language.comment} {line}\n" for line in after.splitlines()
        )

    @cached_property
    def syntax(self) -> "Syntax":
        return self.parse(self.text)

    def parse(self, text: str) -> "Syntax":
        """Reads other code in the same language."""
        from judge.languages.syntax import Syntax

        return Syntax(text, self.language.grammar)

    def without_editor_lines(self) -> "Source":
        """For a function from `judge start`. Every line keeps its number.

        The judge's own nodes can be printed, and its own imports cost only what the code uses.
        """
        if CODE_START not in self.text:
            return self
        editor = self.language.editor
        around = self.parse(f"{editor.before}\n{editor.after}\n").statements
        runs = [[each] for each in around]
        runs += [self.parse(text).statements for text in editor.types.values()]
        edits = [
            (start, end, "\n" * self.text.count("\n", start, end))
            for run in runs
            for start, end in self.syntax.find_statements(run)
        ]
        return structs.replace(self, text=self.syntax.edited(edits)) if edits else self

    @property
    def skeleton(self) -> str:
        """The tokens of the code, without its comments and strings."""
        return " ".join(token.text for token in self.syntax.tokens)

    def defines_type(self, name: str) -> bool:
        phrases = self.language.grammar.defines_type
        return any(part._has(phrases, name) for part in self.parts.values())

    def defines_function(self, name: str) -> bool:
        grammar, name = self.language.grammar, self.language.spelling(name)
        by_role = not self.syntax.roles(name).isdisjoint(grammar.function_roles)
        return by_role or self._has(grammar.defines_function, name)

    def holder(self, signature: Signature) -> str:
        """The class that holds the functions, or "" for none. Some sites name a codec Solution."""
        names = signature.owner, "Solution" if signature.call == "round_trip" else signature.owner
        return next(filter(self.defines_type, names), "")

    @property
    def has_entry_point(self) -> bool:
        return self._has(self.language.grammar.entry_point)

    @property
    def reads_input(self) -> bool:
        return self._has(self.language.grammar.reads_input)

    @property
    def may_be_from_windows(self) -> bool:
        signs = self.language.habits.signs_of_windows
        return bool(signs) and any(re.search(signs, part.text) for part in self.parts.values())

    def answers(self, signature: Signature) -> bool:
        """Whether it defines something that a function-style submission would."""
        return self.defines_type(signature.owner) or self.defines_function(
            signature.methods[0].name
        )

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def find_string(self, pattern: str) -> tuple[int, str] | None:
        """The line and the text of the first string literal that the pattern matches whole."""
        for literal in self.syntax.literals:
            if re.fullmatch(pattern, text := literal.text.strip("\"'`")):
                return self.line_at(literal.start), text
        return None

    def in_users_words(self, output: str) -> str:
        """Puts the user's file names in place of those that the compiler saw."""
        if "submission" not in output:
            return output
        folder = r"""(?<![^\s"'(])[^\s"'(]*/"""
        stand_in = f"(?:{folder})?({self.part_pattern})"
        return re.sub(stand_in, lambda found: self.parts[found[1]].name, output)

    @property
    def part_pattern(self) -> str:
        return "|".join(map(re.escape, self.parts))

    def _has(self, phrases: tuple[str, ...], name: str = "") -> bool:
        return self.syntax.has(*(phrase.replace("NAME", name) for phrase in phrases))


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
    if fenced := _unfenced(text):
        text, tag = fenced
        tolerated.append(message("tolerated.fence"))
    plain = text.translate(_PLAIN)
    if not plain.strip():
        raise InputError("source.empty")
    if language is None:
        language = _language_of(file_name, tag)
        if Path(file_name).suffix not in language.extensions:
            tolerated.append(message("tolerated.name", extension=language.extensions[0]))
    source = Source(printable(file_name), text if text.endswith("\n") else text + "\n", language)
    cleaned = source.text if plain == text else _plain_spaces(source)
    if cleaned != source.text:
        tolerated.append(message("tolerated.spaces"))
    notes = (message("source.tolerated", name=source.name, habits=tolerated),) if tolerated else ()
    return Source(source.name, cleaned, language, notes)


def styles_in(language: Language, problem: Problem) -> list[Style]:
    return language.styles_for(problem.signature)


def possible_styles(language: Language, problem: Problem, chosen: Style | None) -> list[Style]:
    """Raises InputError if there is none."""
    possible = styles_in(language, problem)
    if chosen and chosen not in possible:
        style = message(f"style.{chosen}")
        raise InputError(
            "language.no_style", slug=problem.slug, style=style, language=language.title
        )
    if not possible:
        raise InputError("language.no_function", slug=problem.slug, language=language.title)
    return [chosen] if chosen else possible


def style_of(source: Source, problem: Problem, chosen: Style | None = None) -> Style:
    """A main() that only tries the function out does not make a file a program."""
    possible = possible_styles(source.language, problem, chosen)
    if len(possible) == 1:
        return possible[0]
    if source.has_entry_point and (
        source.reads_input or not (problem.signature and source.answers(problem.signature))
    ):
        # A starter's empty main() is only there for the editor.
        return "program" if source.without_editor_lines().has_entry_point else "function"
    return "function"


def _language_of(file_name: str, tag: str) -> Language:
    name = re.sub(r"(?i)(\.txt|\.md)+$", "", file_name)
    for word in (name.rpartition(".")[2] if "." in name else "", tag):
        if word and (language := find_language(word)):
            return language
    raise UnknownLanguageError("source.unknown_language")


def _unfenced(text: str) -> tuple[str, str] | None:
    """The code inside a Markdown fence, and the language that the fence names."""
    first, _, rest = text.lstrip().partition("\n")
    if not first.startswith(("```", "~~~")):
        return None
    code, _, last = rest.rstrip().rpartition("\n")
    opening = re.match(r"(`+|~+)\s*([\w+#]*)", first)
    if not opening or not last.lstrip().startswith(opening[1]) or last.strip().strip("`~"):
        return None
    return "\n" * text.count("\n", 0, text.index(first)) + f"\n{code}\n", opening[2]


def _plain_spaces(source: Source) -> str:
    """Comments and literals keep theirs. A grammar finds those only once all spaces are plain."""
    text = source.text
    syntax = source.parse(text.translate(dict.fromkeys(_PLAIN, " ")))
    parts, done = [], 0
    for start, end in sorted((each.start, each.end) for each in syntax.comments + syntax.literals):
        parts += [text[done:start].translate(_PLAIN), text[start:end]]
        done = end
    return "".join(parts) + text[done:].translate(_PLAIN)
