"""Exports, as problemtools and BAPCtools see them. `make interop` installs those and runs this."""

import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
import yaml
from packages import RIGHT
from support import write

TOOLS = Path(os.environ.get("INTEROP_BIN", ""))
HEADLINE = "n-queens chessboard-cover keypad-combinations river-crossing"
PROBLEMS = (os.environ.get("INTEROP_PROBLEMS") or HEADLINE).split()

pytestmark = pytest.mark.skipif(not TOOLS.name, reason="`make interop` runs these")


def unpacked(cli, slug, format_):
    folder = cli.folder / slug.replace("-", "")
    assert cli("export", slug, "--format", format_, "-o", f"{folder}.zip").returncode == 0
    with zipfile.ZipFile(f"{folder}.zip") as archive:
        archive.extractall(folder)
    # problemtools would demand JDK 21.
    languages = {"java": {"compile": "javac -encoding UTF-8 -d {path} {files}"}}
    if not shutil.which("pypy3"):
        languages["python3"] = {
            "compile": "python3 -m py_compile {files}",
            "run": 'python3 "{mainfile}"',
        }
    # Both tools read this file from the folder above a package.
    (cli.folder / "languages.yaml").write_text(yaml.safe_dump(languages))
    for compiler, pattern in (("rustc", "*.rs"), ("javac", "*-java")):
        for path in () if shutil.which(compiler) else folder.glob(f"submissions/*/{pattern}"):
            (shutil.rmtree if path.is_dir() else os.remove)(path)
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


SUBTASKS = """
[groups]
secret.score = { most = 100 }
"secret/small".score = { combine = "all", points = 30, most = 30 }
"secret/large".score = { points = 35, most = 70 }
"""
CHECKER = """
    #include <cstdio>
    #include <cstdlib>
    int first(char* path) { int n = 0; return fscanf(fopen(path, "r"), "%d", &n) == 1 ? n : 0; }
    int main(int, char* argv[]) { std::exit(first(argv[2]) == first(argv[3]) ? 0 : 1); }
"""


def add_checked_problem(bank, wrong, extra=""):
    """With a testlib checker, and a solution that fails only large/2."""
    bank.add_raw("twice", [("2\n", "4\n")], f'compare = {{ validator = "testlib" }}\n{extra}')
    for name, number in (("small/1", 3), ("large/1", 50), ("large/2", 900)):
        write(bank.root / f"testdata/twice/secret/{name}.in", f"{number}\n")
        write(bank.root / f"testdata/twice/secret/{name}.ans", f"{2 * number}\n")
    write(bank.root / "problems/twice/validators/checker/check.cpp", CHECKER)
    write(bank.root / "solutions/twice/reference.py", RIGHT)
    return write(bank.root / "solutions/twice" / wrong, "print(2 * int(input()) % 256)")


def test_verifyproblem_gives_the_same_scores(cli, bank):
    partial = add_checked_problem(bank, "partial_byte.py", SUBTASKS)
    assert cli.json("submit", "twice", partial)["score"]["points"] == 30 + 35
    folder = unpacked(cli, "twice", "legacy")
    said = said_by(folder, "verifyproblem", folder.name, "--parts", "graders", "submissions")
    assert re.search(r"reference\.py.* AC \(100\)", said), said
    assert re.search(r"partial_byte\.py.* AC \(65\)", said), said


def test_bapctools_runs_a_testlib_checker(cli, bank):
    add_checked_problem(bank, "wa_byte.py")
    folder = unpacked(cli, "twice", "2025-09")
    said = said_by(folder, "bt", "run", "--problem", folder.name, "--no-bar")
    assert re.search(r"wa_byte\.py: +WA .* secret/large-2", said), said
