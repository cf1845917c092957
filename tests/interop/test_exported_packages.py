"""Exports, as problemtools and BAPCtools see them. `make interop` installs those and runs this."""

import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

TOOLS = Path(os.environ.get("INTEROP_BIN", ""))
HEADLINE = "n-queens chessboard-cover keypad-combinations river-crossing"
PROBLEMS = (os.environ.get("INTEROP_PROBLEMS") or HEADLINE).split()

pytestmark = pytest.mark.skipif(not TOOLS.name, reason="`make interop` runs these")


def unpacked(cli, slug, format_):
    folder = cli.folder / slug.replace("-", "")
    assert cli("export", slug, "--format", format_, "-o", f"{folder}.zip").returncode == 0
    with zipfile.ZipFile(f"{folder}.zip") as archive:
        archive.extractall(folder)
    if not shutil.which("pypy3"):
        # Both tools read this file from the folder above a package.
        commands = "{compile: 'python3 -m py_compile {files}', run: 'python3 \"{mainfile}\"'}"
        (cli.folder / "languages.yaml").write_text(f"python3: {commands}\n")
    if not shutil.which("rustc"):
        for path in folder.glob("submissions/*/*.rs"):
            path.unlink()
    return folder


def said_by(folder, tool, *arguments):
    done = subprocess.run(
        [TOOLS / tool, *arguments],
        cwd=folder.parent,
        # BAPCtools remembers each UUID, and warns when it meets one in another folder.
        env=os.environ | dict.fromkeys(("TMPDIR", "XDG_CONFIG_HOME"), str(folder.parent)),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=1800,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.mark.parametrize("slug", PROBLEMS)
def test_verifyproblem_passes_a_legacy_package(cli, slug):
    folder = unpacked(cli, slug, "legacy")
    parts = "config", "data", "graders", "submissions", "validators"
    said = said_by(folder, "verifyproblem", folder.name, "--parts", *parts)
    warnings = [line for line in said.splitlines() if line.startswith("WARNING")]
    assert warnings == ["WARNING License is 'unknown'"]


@pytest.mark.parametrize("slug", PROBLEMS)
def test_verifyproblem_typesets_the_statement(cli, slug):
    if not shutil.which("lualatex"):
        pytest.skip("typesetting needs lualatex: see docs/export.md")
    folder = unpacked(cli, slug, "legacy")
    said_by(folder, "verifyproblem", folder.name, "--parts", "statement")


@pytest.mark.parametrize("slug", PROBLEMS)
def test_bapctools_passes_a_2025_09_package(cli, slug):
    folder = unpacked(cli, slug, "2025-09")
    for command in ("validate", "run"):
        said_by(folder, "bt", command, "--problem", folder.name, "--no-bar")
