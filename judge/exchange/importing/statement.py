"""A package's title and statements, as a bank's Markdown."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

from judge.bank.file_set import FileSet
from judge.exchange.importing.package import Package
from judge.exchange.importing.settings import with_constants
from judge.exchange.importing.tex import markdown_math, tex_to_markdown
from judge.messages.errors import InputError
from judge.model.display import clipped, printable
from judge.model.problem import Bilingual

_MOST_BYTES = 256 << 10
_STATEMENT = re.compile(r"(?i)(?:problem|statement)(?:\.([a-z]{2,3})(?:[-_]\w+)?)?\.(md|tex|pdf)")
_MISSING = "This problem came without a statement that can be shown as text."


def package_documents(package: Package) -> tuple[Bilingual, dict[str, str]]:
    tree, about = package.tree, package.about
    paths = [*tree.children("statement"), *tree.children("problem_statement")]
    paths += [path for path in tree.files if "/" not in path]
    titles, texts = _statements(tree, paths, package.constants, package.warnings)
    if isinstance(about.values.get("name"), dict):
        names = about.table("name")
        titles |= _by_locale({str(code): names.text(code) for code in names.values})
    elif "name" in about:
        titles["en"] = about.text("name")
    samples = [path for path in tree.under("data/sample") if path.endswith(".interaction")]
    after = [_interaction(tree, path, number) for number, path in enumerate(samples[:20], 1)]
    return _documents(tree, titles, texts, [*after, _credit(package)])


def plain_documents(tree: FileSet, warnings: list[str]) -> tuple[Bilingual, dict[str, str]]:
    return _documents(tree, *_statements(tree, list(tree.files), {}, warnings), [])


def _documents(
    tree: FileSet, titles: dict[str, str], texts: dict[str, str], after: list[str]
) -> tuple[Bilingual, dict[str, str]]:
    def line(text: str) -> str:
        return clipped(printable(" ".join(text.split())), 200)

    title = Bilingual(
        line(titles.get("en") or titles.get("zh") or tree.name), line(titles.get("zh", ""))
    )
    bodies = {
        locale: "\n\n".join(filter(None, (text.strip(), *after))) for locale, text in texts.items()
    }
    return title, {f"statement.{each}.md": _literal(body) + "\n" for each, body in bodies.items()}


def _statements(
    tree: FileSet, paths: list[str], constants: dict[str, str], warnings: list[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """The titles that they carry, and their texts, by locale."""
    named = [
        (found, path)
        for path in paths
        if path in tree and (found := _STATEMENT.fullmatch(PurePosixPath(path).name))
    ]
    readable: dict[str, str] = {}
    for found, path in named:
        if found[2].lower() != "pdf":
            readable.setdefault(found[1] or "en", path)
    titles, texts = {}, {}
    for locale, path in _by_locale(readable).items():
        try:
            text = tree.text(path, _MOST_BYTES)
            if path.lower().endswith(".md"):
                text = re.sub(r"\{\{(nextsample|remainingsamples)\}\}", "", text)
                texts[locale] = markdown_math(with_constants(text, constants))
            else:
                titles[locale], texts[locale] = tex_to_markdown(
                    text, constants, _beside(tree, path)
                )
        except InputError as error:
            warnings.append(f"left out {path}: {str(error).removeprefix(f'{path}: ')}")
        else:
            if re.search(r"\\(includegraphics|illustration)|!\[|<img", text):
                warnings.append(f"the pictures in {path} are left out")
    if not texts:
        warnings.append(
            "there is no statement in TeX or Markdown"
            + (", and a PDF cannot be shown" if len(named) > len(readable) else "")
        )
    return titles, texts or {"en": _MISSING}


def _beside(tree: FileSet, path: str) -> Callable[[str], str]:
    def read(name: str) -> str:
        stem = str(PurePosixPath(path).parent / name)
        return next(
            (tree.text(each, _MOST_BYTES) for each in (f"{stem}.tex", stem) if each in tree), ""
        )

    return read


def _by_locale(by_language: dict[str, str]) -> dict[str, str]:
    """English and Chinese. With neither, the first language stands in for English."""
    found: dict[str, str] = {}
    for code, value in sorted(by_language.items()):
        found.setdefault(code.lower().partition("-")[0], value)
    ours: dict[str, str] = {locale: found[locale] for locale in ("en", "zh") if locale in found}
    return ours or dict(zip(["en"], found.values(), strict=False))


def _interaction(tree: FileSet, path: str, number: int) -> str:
    log = tree.text(path, _MOST_BYTES).rstrip("\n")
    key = "Your program reads the lines marked `<`, and writes those marked `>`."
    return f"## Sample interaction {number}\n\n{key}\n\n````text\n{log}\n````"


def _credit(package: Package) -> str:
    def names(value: object, depth: int = 0) -> list[str]:
        if isinstance(value, dict):
            value = value.get("authors", value.get("name"))
        if isinstance(value, list) and depth == 0:
            return [name for item in value[:50] for name in names(item, 1)]
        if isinstance(value, dict) and depth == 0:
            return names(value, 1)
        return [re.sub(r"\s*<[^<>]*>", "", value[:300])] if isinstance(value, str) else []

    values = package.about.values
    facts = {
        "Author": names(values.get("credits") or values.get("author")),
        "Source": names(values.get("source")),
        "Rights owner": names(values.get("rights_owner")),
        "Licence": names(values.get("license")),
    }
    return " ".join(f"{label}: {', '.join(each)}." for label, each in facts.items() if each)


def _literal(text: str) -> str:
    """A statement is a Jinja2 template, in which this text must stand for itself."""
    return re.sub(r"\{(?=[{%#])", '{{ "{" }}', printable(text))
