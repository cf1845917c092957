"""Sorts a Canvas zip, a Moodle zip or a folder per student into students and their files."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from judge.bank.file_set import (
    File,
    as_input_errors,
    faulty,
    file_at,
    is_clutter,
    list_folder,
    list_zip,
    name_in_zip,
)
from judge.messages.errors import InputError, located
from judge.messages.message import message
from judge.model.display import printable

_MOODLE = re.compile(r"(?P<name>[^/]*)_(?P<id>\d+)_assignsubmission_[a-z]+_?/?(?P<file>.*)", re.S)
_CANVAS = re.compile(
    r"(?:(?P<name>[^/]+?)_)??(?P<late>(?i:late)_)?(?P<id>(?<!^)\d+|anon_[A-Za-z0-9]+)"
    r"_(?:(?P<serial>\d{1,20})_|(?=(?:text|link)\.html$))(?P<file>[^/]+)"
)
_LINK = faulty(message("classroom.link"))
_MOST_INNER_BYTES = 32 << 20
_MOST_INNER_FILES = 500


class Upload(NamedTuple):
    # As the student named it.
    name: str
    file: File
    # Canvas numbers uploads as they come, and says which are late.
    serial: int = 0
    late: bool = False


class Student(Struct, frozen=True):
    name: str
    id: str
    uploads: list[Upload]


class Roster(Struct, frozen=True):
    students: list[Student]
    # Files that belong to nobody.
    strays: list[str]
    # Whether the ids are those of Canvas or Moodle, and not the names of folders.
    has_system_ids: bool


@contextmanager
def open_roster(path: Path) -> Iterator[Roster]:
    with ExitStack() as stack:
        with located(path):
            with as_input_errors():
                if path.is_dir():
                    files, folders = _in_folder(path)
                elif path.is_file():
                    files, folders = _in_zip(stack.enter_context(zipfile.ZipFile(path)))
                else:
                    raise InputError("classroom.no_submissions")
            roster = _sorted_out(files, folders, zipped=path.is_file())
            if not roster.students:
                raise InputError("classroom.no_students")
        del files
        yield roster


def student_in(folder: Path) -> Student:
    """For a folder of one student's files."""
    return Student("", "", [Upload(*each) for each in _below(folder).items()])


def unpacked(upload: Upload) -> list[Upload]:
    """The files in a student's own zip, or else the upload itself."""
    if upload.file.fault or not upload.name.lower().endswith(".zip"):
        return [upload]
    try:
        with as_input_errors():
            files, _ = _in_zip(zipfile.ZipFile(io.BytesIO(upload.file.read(_MOST_INNER_BYTES))))
        if not 0 < len(files) <= _MOST_INNER_FILES:
            raise InputError("classroom.zip_size", most=_MOST_INNER_FILES)
    except InputError as error:
        return [upload._replace(file=faulty(error.message))]
    # A zip's own times are the student's word, so the upload's time stands.
    dated = {name: file._replace(modified=upload.file.modified) for name, file in files.items()}
    return [upload._replace(name=f"{upload.name}/{n}", file=dated[n]) for n in sorted(dated)]


def _in_zip(archive: zipfile.ZipFile) -> tuple[dict[str, File], list[str]]:
    files, links = list_zip(archive)
    folders = [name_in_zip(each).removeprefix("./") for each in archive.infolist() if each.is_dir()]
    folders = [name for name in folders if not any(map(is_clutter, filter(None, name.split("/"))))]
    return files | dict.fromkeys(links, _LINK), list(filter(None, folders))


def _in_folder(root: Path) -> tuple[dict[str, File], list[str]]:
    files: dict[str, File] = {}
    folders = []
    for entry in (each for each in root.iterdir() if not is_clutter(each.name)):
        if entry.is_dir():
            folders.append(f"{entry.name}/")
            files |= {f"{entry.name}/{name}": file for name, file in _below(entry).items()}
        else:
            files[entry.name] = file_at(entry) if entry.is_file() else _LINK
    return files, folders


def _below(folder: Path) -> dict[str, File]:
    """One student's mess must not stop the class, nor a link reach another student's work."""
    try:
        with as_input_errors():
            files, links = list_folder(folder.resolve())
    except InputError as error:
        return {"*": faulty(message("classroom.folder_not_read", reason=error.message))}
    return files | dict.fromkeys(links, _LINK)


def _sorted_out(files: dict[str, File], folders: list[str], zipped: bool) -> Roster:
    wrapper = _wrapper([*files, *folders], zipped)
    students: dict[str, Student] = {}
    strays, has_system_ids = [], False
    for path in sorted([*files, *folders]):
        name = unicodedata.normalize("NFC", path.removeprefix(wrapper))
        top, slash, rest = name.partition("/")
        if found := _MOODLE.fullmatch(name) or _CANVAS.fullmatch(name):
            parts, has_system_ids = found.groupdict(), True
        elif slash:
            parts = {"name": top, "id": top, "file": rest}
        else:
            strays += [printable(name)] if path in files else []
            continue
        key = printable(parts["id"])
        student = students.setdefault(key, Student(printable(parts["name"] or key), key, []))
        if path in files:
            facts = int(parts.get("serial") or 0), bool(parts.get("late"))
            student.uploads.append(Upload(parts["file"], files[path], *facts))
    ordered = sorted(students.values(), key=lambda each: (each.name.casefold(), each.id))
    return Roster(ordered, strays, has_system_ids)


def _wrapper(paths: list[str], zipped: bool) -> str:
    """The one folder around everything, unless it is a student's."""
    tops = {path.partition("/")[0] for path in paths}
    if len(tops) != 1 or _MOODLE.fullmatch(top := tops.pop()):
        return ""
    inner = [name for path in paths if (name := path.partition("/")[2])]
    named = any(_MOODLE.fullmatch(name) or _CANVAS.fullmatch(name) for name in inner)
    return f"{top}/" if named or (zipped and any("/" in name for name in inner)) else ""
