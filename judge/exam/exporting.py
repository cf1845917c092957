"""Runs `judge grade` on an exam's folder, for the instructor's page.

It is a process of its own, so that a large class costs the server no memory and no time.
"""

import subprocess
import sys
import tempfile
import zipfile
from typing import IO, Annotated

from msgspec import Meta, Struct

from judge.exam.database import MARKER
from judge.exam.exam import Exam
from judge.exam.results import RESULTS
from judge.messages.errors import InputError, storing
from judge.messages.wording import Locale


class ResultOptions(Struct, frozen=True):
    """Those of `judge grade`. The gradebook is the roster."""

    gradebook: bool = False
    column: Annotated[str, Meta(max_length=500, pattern="^[^\0]*$")] = ""
    scale: bool = False
    similarity: bool = False


def write_results(exam: Exam, options: ResultOptions, locale: Locale) -> str:
    """Returns what the command said."""
    plan, settings = exam.plan, exam.settings
    folder = plan.folder.resolve()
    given = {"output": folder / RESULTS, "locale": locale, "scheduler": plan.scheduler}
    if options.gradebook:
        given |= {"gradebook": plan.roster.resolve(), "column": options.column}
    flags = [f"--{name}={value}" for name, value in given.items() if value]
    flags += ["--scale"] * (options.gradebook and options.scale)
    flags += ["--similarity"] * options.similarity
    # Other users can read a command line, so the salt is not on it.
    own = {"JUDGE_SALT": plan.salt or "", "JUDGE_BANK": str(settings.bank or "")}
    done = subprocess.run(
        [sys.executable, "-P", "-m", "judge", "grade", plan.set_file.resolve(), folder, *flags],
        env=settings.tool_environment | own | {"PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    # With a summary, the files were written, even if some submission got JE.
    if not done.stdout:
        raise InputError("verbatim", text=done.stderr.strip())
    return (done.stdout + done.stderr).strip()


def zipped_results(exam: Exam) -> IO[bytes]:
    """A file with no name, which goes when it is closed."""
    folder = exam.plan.folder / RESULTS
    if not (folder / "grades.csv").is_file():
        raise InputError("exam.no_results")
    with storing(exam.plan.folder):
        file = tempfile.TemporaryFile(dir=exam.plan.folder / MARKER)  # noqa: SIM115
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for top in sorted(folder.glob("[!.]*")):
                for path in (top, *sorted(top.rglob("*"))):
                    archive.write(path, path.relative_to(folder.parent))
        file.seek(0)
    return file
