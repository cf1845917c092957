"""Reads a plain folder of cases, with an optional testlib checker, into a draft."""

import re
from pathlib import PurePosixPath

from judge.bank.files import read_text
from judge.bank.file_set import FileSet
from judge.cases.validator_build import MOST_SOURCE_BYTES
from judge.exchange.importing.draft import Draft, Options
from judge.exchange.importing.package import unsupported
from judge.exchange.importing.programs import CPP, uses_testlib, with_testlib
from judge.exchange.importing.statement import plain_documents
from judge.messages.errors import InputError
from judge.model.problem import Comparison, Manifest

_CHECKERS = ("check", "checker", "chk", "spj", "output_validator")
_SAMPLE = re.compile(r"(?i)(?<![a-z])(sample|example)")


def read_plain(tree: FileSet, options: Options) -> Draft:
    for path in tree.files:
        if path.endswith("/problem.yaml"):
            raise InputError(
                f"it holds the package {path.rpartition('/')[0]}. Import each one alone."
            )
        if PurePosixPath(path).stem == "interactor":
            raise unsupported(path, "testlib interactors")
    data, checker = _cases(tree), _checker(tree, options)
    warnings = ["a plain folder states no limits, so the defaults apply"]
    title, documents = plain_documents(tree, warnings)
    manifest = Manifest(1, title, compare=Comparison(validator="testlib" if checker else None))
    texts = {f"validators/checker/{name}": text for name, text in checker.items()}
    return Draft("plain", manifest, data, texts | documents, warnings=warnings)


def _cases(tree: FileSet) -> dict[str, str]:
    stems = [path.removesuffix(".in") for path in tree.files if path.endswith(".in")]
    if not stems:
        raise InputError("it has no problem.yaml, and no .in file")
    files: dict[str, str] = {}
    for stem in stems:
        answer = next((stem + each for each in (".ans", ".out") if stem + each in tree), None)
        if not answer:
            raise InputError(f"{stem}.in has no .ans or .out file beside it")
        inner = re.sub(r"^((data|tests?)/)?((samples?|secret)/)?", "", stem)
        name = f"{'sample' if _SAMPLE.search(stem) else 'secret'}/{inner}"
        if f"{name}.in" in files:
            raise InputError(f"{files[f'{name}.in']} and {stem}.in would both be the case {name}")
        files |= {f"{name}.in": f"{stem}.in", f"{name}.ans": answer}
    return files


def _checker(tree: FileSet, options: Options) -> dict[str, str]:
    headers = [path for path in tree.files if PurePosixPath(path).name == "testlib.h"]
    files = {}
    if options.checker:
        name, text = str(options.checker), read_text(options.checker, MOST_SOURCE_BYTES)[0]
    else:
        named = [path for path in tree.files if PurePosixPath(path).stem.lower() in _CHECKERS]
        named = [path for path in named if not path.endswith((".in", ".ans", ".out"))]
        if not named:
            return {}
        sources = [path for path in named if path.endswith(CPP)]
        if len(sources) > 1:
            raise InputError(f"{' and '.join(sources)} could be the checker. Give --checker FILE.")
        name, text = (
            (sources or named)[0],
            tree.text(sources[0], MOST_SOURCE_BYTES) if sources else "",
        )
    if not uses_testlib(text):
        raise unsupported(name, "a checker here unless it is C++ that includes testlib.h")
    files["checker.cpp"] = text
    testlib = options.testlib
    if not testlib and options.checker and options.checker.with_name("testlib.h").is_file():
        testlib = options.checker.with_name("testlib.h")
    if not testlib and headers:
        files["testlib.h"] = tree.text(headers[0], MOST_SOURCE_BYTES)
    return with_testlib(files, testlib, name)
