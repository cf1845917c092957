"""A package's output validators, and testlib checkers."""

import re
from contextlib import suppress
from pathlib import Path, PurePosixPath

from judge.bank.files import read_text
from judge.bank.file_set import FileSet
from judge.cases.validator_build import MOST_SOURCE_BYTES
from judge.exchange.importing.package import Package, unsupported
from judge.exchange.importing.settings import with_constants
from judge.messages.errors import InputError

CPP = (".cc", ".cpp", ".cxx", ".c++", ".C")
_SOURCES = (*CPP, ".c", ".py")
_HEADERS = (".h", ".hpp", ".hh")
_NOTES = (".md", ".txt", "")
_MOST_FILES = 200
_TESTLIB = re.compile(r'^[ \t]*#\s*include\s*["<]testlib\.h[">]', re.MULTILINE)


def output_validators(package: Package, testlib: Path | None) -> dict[str, str]:
    """Their texts, by path under problems/<slug>. Empty if the default validator applies."""
    tree = package.tree
    programs = _programs(tree, "output_validator") or _programs(tree, "output_validators")
    is_due = bool(package.kinds & {"custom", "interactive", "score"})
    if not programs:
        for folder in ("output_validator", "output_validators"):
            if folder in tree:
                tree.check(folder)
        if is_due:
            raise InputError("problem.yaml calls for an output validator, but the package has none")
        return {}
    if "default" in package.kinds or (package.is_legacy and not is_due and "problem.yaml" in tree):
        # Either guess would misjudge if it were wrong.
        raise InputError(
            f"{programs[0]} is there, but problem.yaml lacks `validation: custom`. "
            "Add that, or remove the validator."
        )
    if "interactive" in package.kinds and len(programs) > 1:
        raise unsupported("output_validators/", "several interactive validators")
    texts: dict[str, str] = {}
    for program in programs:
        name = PurePosixPath(program).name.replace(".", "_")
        if any(path.startswith(f"validators/{name}/") for path in texts):
            raise InputError(f"{program}: another validator has the same name")
        files = with_testlib(_files(package, program), testlib, program)
        texts |= {f"validators/{name}/{path}": text for path, text in files.items()}
    return texts


def uses_testlib(text: str) -> bool:
    return bool(_TESTLIB.search(text))


def with_testlib(files: dict[str, str], testlib: Path | None, program: str) -> dict[str, str]:
    if any(name.endswith("testlib.h") for name in files) or not any(
        map(uses_testlib, files.values())
    ):
        return files
    if not testlib:
        raise InputError(
            f"{program} includes testlib.h, which is not beside it. Give --testlib FILE."
        )
    return files | {"testlib.h": read_text(testlib, MOST_SOURCE_BYTES)[0]}


def _programs(tree: FileSet, folder: str) -> list[str]:
    """The folder is one program, or holds several. Archives use both names in both ways."""
    children = tree.children(folder)
    suffixes = {path: PurePosixPath(path).suffix for path in children if path in tree}
    for path in suffixes:
        if suffixes[path] not in _NOTES[:2]:
            tree.check(path)
    scripted = any(f"{folder}/{script}" in tree for script in ("build", "run"))
    has_source = any(suffix in _SOURCES for suffix in suffixes.values())
    has_header = any(suffix in _HEADERS for suffix in suffixes.values())
    lone = sum(suffix in _SOURCES for suffix in suffixes.values()) == 1 and len(suffixes) == len(
        children
    )
    if scripted or (has_source and (folder == "output_validator" or (has_header and lone))):
        return [folder]
    programs = [path for path in children if suffixes.get(path) not in (*_NOTES, *_HEADERS)]
    if not programs and any(suffix == "" for suffix in suffixes.values()):
        raise unsupported(f"{folder}/", "a validator without its source")
    return programs


def _files(package: Package, program: str) -> dict[str, str]:
    tree = package.tree
    for script in (f"{program}/build", f"{program}/run"):
        if script in tree:
            raise unsupported(
                script, "build and run scripts. Remove them if the source builds alone."
            )
    paths = {path.removeprefix(f"{program}/"): path for path in tree.under(program)}
    if not paths:
        beside = [
            path for path in tree.children(program.rpartition("/")[0]) if path.endswith(_HEADERS)
        ]
        paths = {PurePosixPath(path).name: path for path in (program, *beside) if path in tree}
    if len(paths) > _MOST_FILES:
        raise InputError(f"{program}: a validator may have at most {_MOST_FILES} files")
    files = {}
    for name, path in paths.items():
        if name.endswith((*_SOURCES, *_HEADERS)):
            files[name] = with_constants(tree.text(path, MOST_SOURCE_BYTES), package.constants)
            if name.endswith(".py") and is_python_2(files[name]):
                raise unsupported(path, "Python 2")
        else:
            # What is not text is a stray binary.
            with suppress(InputError):
                files[name] = tree.text(path, MOST_SOURCE_BYTES)
    return files


def is_python_2(text: str) -> bool:
    return bool(re.match(r"#![^\n]*(python2|pypy2)", text))
