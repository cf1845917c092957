"""The headline problems come back through `judge import` with the same verdicts.

It needs no other tool, but compiles too much for `make test`.
"""

import os
import shutil

import pytest

from judge.bank.solutions import allowed_verdicts

HEADLINE = "n-queens chessboard-cover keypad-combinations river-crossing"
PROBLEMS = (os.environ.get("INTEROP_PROBLEMS") or HEADLINE).split()

pytestmark = pytest.mark.skipif(
    not os.environ.get("INTEROP_BIN"), reason="`make interop` runs these"
)


@pytest.mark.parametrize("slug", PROBLEMS)
@pytest.mark.parametrize("format_", ["legacy", "2025-09"])
def test_solutions_keep_their_verdicts(cli, bank, slug, format_):
    assert cli("export", slug, "--format", format_, "-o", "back.zip").returncode == 0
    done = cli("import", "back.zip")
    assert done.returncode == 0 and "left out" not in done.stdout + done.stderr, done.stderr
    shutil.unpack_archive(cli.folder / "back.zip", cli.folder / "back")
    paths = [path for path in cli.folder.glob("back/*submissions/*/**/*") if path.is_file()]
    assert paths
    for path in paths:
        report = cli.json("submit", "back", path)
        # A Java program is a folder, which has the solution's name.
        named = path.parent if path.suffix == ".java" else path
        assert report["verdict"] in allowed_verdicts(named), (named.name, report["message"])
