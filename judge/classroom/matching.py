"""Chooses which of a student's files answers each problem, and says why the others do not."""

import re
from functools import cache
from pathlib import PurePosixPath

from msgspec import Struct

from judge.bank.catalog import fold
from judge.bank.files import MAX_BYTES
from judge.classroom.problem_set import ProblemSet, Task
from judge.classroom.roster import Student, Upload, unpacked
from judge.languages.build import starter
from judge.languages.registry import language_named
from judge.languages.source import Source, UnknownLanguageError, source_from
from judge.messages.errors import InputError
from judge.model.display import printable
from judge.model.encoding import decode
from judge.values.signature import Signature

# What Canvas, browsers and file managers add to a name that is taken.
_COUNTER = re.compile(r"(?:-| ?\(|_v| v)(\d{1,3})\)?$")
_TEST = re.compile(r"(?i:^tests?[_. -]|[_. -]tests?$)|^Test[A-Z]|[a-z]Tests?$")
_DOCUMENTS = re.compile(
    r"(?i).*\.(pdf|docx?|odt|rtf|pages|html?|png|jpe?g|heic|rar|7z|gz|exe|class)"
)


class Answer(Struct, frozen=True):
    file: str
    source: Source
    late: bool


class Unjudged(Struct, frozen=True):
    file: str
    reason: str


class Handin(Struct, frozen=True):
    # By slug.
    answers: dict[str, Answer]
    unjudged: list[Unjudged]
    late: bool


def match(work: ProblemSet, student: Student) -> Handin:
    ranked: dict[str, list[tuple[tuple[float, ...], Answer]]] = {}
    unjudged, late = [], False
    # The names under which some version has the function, or reads the input.
    solving: set[tuple[str, str]] = set()
    for upload in (each for outer in student.uploads for each in unpacked(outer)):
        name = printable(upload.name)
        is_late = upload.late or bool(work.due and upload.file.modified > work.due.timestamp())
        late |= is_late
        try:
            source = _source(upload)
            tasks, sure = _tasks_for(work, upload.name, source)
        except InputError as error:
            unjudged.append(Unjudged(name, printable(str(error))))
            continue
        counter = _COUNTER.search(_stem(upload.name))
        for task in tasks:
            begun = source.text not in _starters(source.language.name, task.problem.signature)
            order = upload.serial, int(counter[1]) if counter else 0, upload.file.modified
            if source.reads_input or _defines(source, task.problem.signature):
                solving.add((task.slug, _unnumbered(name)))
            is_test = _TEST.search(_unnumbered(name)) and not _TEST.search(task.slug)
            rank = (begun, not is_test, sure, *order)
            ranked.setdefault(task.slug, []).append((rank, Answer(name, source, is_late)))
    answers, passed_over = {}, {}
    for slug, rivals in ranked.items():
        *others, (_, answers[slug]) = sorted(
            rivals, key=lambda r: (r[0][:2], (slug, _unnumbered(r[1].file)) in solving, r[0])
        )
        for (is_edited, *_), other in others:
            why = "" if is_edited else "it is the unchanged starter, and "
            passed_over[other.file] = f"{why}{answers[slug].file} was judged for {slug} instead"
    judged = {answer.file for answer in answers.values()}
    unjudged += [Unjudged(*each) for each in passed_over.items() if each[0] not in judged]
    return Handin(answers, sorted(unjudged, key=lambda each: each.file), late)


def _source(upload: Upload) -> Source:
    name = PurePosixPath(upload.name).name
    if not upload.file.fault and (document := _DOCUMENTS.fullmatch(name)):
        raise InputError(f"a .{document[1].lower()} file is not source code")
    try:
        return source_from(name, *decode(upload.file.read(MAX_BYTES)))
    except UnknownLanguageError:
        raise InputError("its name is not that of source code in a known language") from None


def _stem(name: str) -> str:
    return re.sub(r"(\.[A-Za-z+]+)+$", "", PurePosixPath(name).name)


def _unnumbered(name: str) -> str:
    """What a file and its resubmissions have in common."""
    return _COUNTER.sub("", _stem(name))


def _tasks_for(work: ProblemSet, name: str, source: Source) -> tuple[list[Task], bool]:
    """And whether that is more than a guess. One file may define several problems' functions."""
    named = _named(work, name)
    defined = [task for task in work.tasks if _defines(source, task.problem.signature)]
    # Problems may share a function's name, and then only the file's name tells them apart.
    functions = [each.methods[0].name for task in defined if (each := task.problem.signature)]
    clear = [t for t, f in zip(defined, functions, strict=True) if functions.count(f) == 1]
    if named and (named in defined or source.reads_input or not clear):
        tasks = [named]
    elif defined and not clear:
        raise InputError(
            f"its name must say which it solves: {' or '.join(t.slug for t in defined)}"
        )
    elif clear or len(work.tasks) == 1:
        tasks = clear or list(work.tasks)
    else:
        raise InputError("neither its name nor a function in it matches a problem of the set")
    allowed = [task for task in tasks if source.language in task.languages]
    if not allowed:
        titles = ", ".join(language.title for language in tasks[0].languages)
        raise InputError(f"it is in {source.language.title}, but {tasks[0].slug} takes {titles}")
    return allowed, bool(named or defined)


def _named(work: ProblemSet, name: str) -> Task | None:
    """By the longest of a problem's names that is in the file's name, or else in its folder's."""
    for part in (_stem(name), _unnumbered(name), *reversed(PurePosixPath(name).parent.parts)):
        best, folded = None, fold(part)
        longest = 0
        for task in work.tasks:
            about = task.problem.manifest
            names = task.slug, about.title.en, about.title.zh, about.leetcode or "", *about.aliases
            for known in filter(None, map(fold, names)):
                telling = not known.isdigit() and len(known.encode()) >= 4
                if (known == folded or (telling and known in folded)) and len(known) > longest:
                    best, longest = task, len(known)
        if best:
            return best
    return None


def _defines(source: Source, signature: Signature | None) -> bool:
    if signature is None:
        return False
    if signature.call == "object":
        return source.defines_type(signature.owner)
    name = signature.methods[0].name
    # Go's codecs are methods, and start with a capital.
    return source.defines_function(name) or (
        signature.call == "round_trip"
        and source.defines_type(signature.owner)
        and name.lower() in source.skeleton.lower()
    )


@cache
def _starters(language_name: str, signature: Signature | None) -> frozenset[str]:
    language = language_named(language_name)
    styles = [style for style in language.styles if style == "program" or signature]
    return frozenset(starter(language, signature, style) for style in styles)
