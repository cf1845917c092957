"""The file that `judge start` writes: a starter that compiles alone, in the user's template."""

import re

from judge.languages.build import starter
from judge.languages.registry import Language
from judge.languages.source import CODE_END, CODE_START, HEADER, Source
from judge.messages.errors import InputError
from judge.messages.wording import Wording, wording
from judge.model.report import Style
from judge.values.signature import Signature

_PLACE = "@starter"


def starter_file(
    language: Language,
    signature: Signature | None,
    style: Style,
    words: Wording,
    template: str = "",
    slug: str = "",
) -> str:
    """Raises InputError if the template is not one."""
    editor, comment = language.editor, language.comment
    bare = re.sub(rf"(?m)^{comment} Given: .*\n", "", starter(language, signature, style))
    first, header, code = _in_template(language, bare, style, template)
    if style == "function" and signature:
        types = _definitions(language, code, {str(each) for each in signature.types})
        start = f"{comment} {words('starter.code_start')} {CODE_START}"
        end = f"{comment} {words('starter.code_end')} {CODE_END}"
        before, code, after = [editor.before], f"{start}\n{code}{end}", [editor.after]
    else:
        types, before, after = _definitions(language, code, set()), [header], []
    parts = [*before, code, *types] if editor.types_follow else [*before, *types, code]
    text = _joined(language, *parts, *after)
    for old, new in editor.program_changes.items() if style == "program" else ():
        text = text.replace(old, new, 1)
    return first + (f"{comment} {HEADER}{slug}\n" if slug else "") + text


def starter_in_page(
    language: Language, signature: Signature | None, style: Style, template: str = ""
) -> str:
    """The bare starter in the template, with nothing for an editor of one's own."""
    bare = starter(language, signature, style)
    if not template:
        return bare
    first, header, code = _in_template(language, bare, style, template)
    return first + _joined(language, header, code)


def every_starter(language: Language, signature: Signature | None) -> list[str]:
    """All that a student may have been given. A locale changes only their comments."""
    styles = language.styles_for(signature)
    files = [starter_file(language, signature, style, wording("en")) for style in styles]
    return [*(starter(language, signature, style) for style in styles), *files]


def blank_template(language: Language, words: Wording) -> str:
    """The advice is on the line that is replaced, so that no starter repeats it."""
    return f"{language.comment} {_PLACE} {words('starter.template_advice')}\n"


def require_template(language: Language, text: str) -> None:
    _around_place(language, text)


def _around_place(language: Language, template: str) -> tuple[str, str]:
    """What stands before the starter's line, and what stands after it."""
    text = re.sub(r"\r\n?", "\n", template.removeprefix("\ufeff")) + "\n"
    source = Source("", text, language)
    lines = text.split("\n")
    numbers = [
        source.line_at(each.start)
        for each in source.syntax.comments
        if re.search(rf"(?<!\w){_PLACE}\b", each.text)
        and lines[source.line_at(each.start) - 1].strip() == each.text
    ]
    line = f"{language.comment} {_PLACE}"
    if not numbers:
        raise InputError("starter.no_place", line=line)
    if len(numbers) > 1:
        raise InputError("starter.several_places", line=line, numbers=[*map(str, numbers)])
    if not language.grammar.script and source.has_entry_point:
        raise InputError("starter.has_main")

    def kept(part: list[str]) -> str:
        """A template that was made from a started file still has its marks."""
        marks = HEADER, CODE_START, CODE_END
        return "".join(f"{line}\n" for line in part if not any(x in line for x in marks))

    return kept(lines[: numbers[0] - 1]), kept(lines[numbers[0] :])


def _in_template(
    language: Language, bare: str, style: Style, template: str
) -> tuple[str, str, str]:
    """The template's lines that must open the file, a program's imports, and all the rest."""
    editor = language.editor
    before, after = _around_place(language, template) if template else ("", "")
    first = "".join(line[0] for line in re.finditer(editor.first_lines, before, re.MULTILINE))
    for pattern in (editor.first_lines, editor.dropped_lines):
        before = re.sub(pattern, "", before, flags=re.MULTILINE)

    def unless_repeated(line: re.Match[str]) -> str:
        same = editor.same_import.replace("NAME", re.escape(line["name"]))
        return "" if re.search(same, before + after, re.MULTILINE) else line[0]

    if editor.single_import:
        bare = re.sub(editor.single_import, unless_repeated, bare, flags=re.MULTILINE)
    opening = re.match(editor.program_header, bare) if style == "program" else None
    header = opening[0] if opening else ""
    code = before + bare.removeprefix(header).lstrip("\n") + after
    return first, header, code.strip("\n") + "\n"


def _definitions(language: Language, code: str, used: set[str]) -> list[str]:
    """A template's helpers may name a type that this problem does not use."""
    source = Source("", code, language)
    return [
        text
        for name, text in language.editor.types.items()
        if (name in used or source.syntax.has(name)) and not source.defines_type(name)
    ]


def _joined(language: Language, *parts: str) -> str:
    gap = "\n" * (language.editor.blank_lines + 1)
    return gap.join(part.strip("\n") for part in parts if part) + "\n"
