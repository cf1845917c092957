import json
import re
import shutil
import subprocess
import zipfile

import pytest
from classes import LARGEST, RIGHT, course, in_folders
from support import ADD_UP, ROOT, SOLUTIONS, write

from judge.cases.suite import fetch_cases

SALT = "salt-of-the-test"
SLUGS = ["chessboard-cover", "river-crossing", "sudoku-solver"]


def telling_lines(path):
    """Those too long to be in another file by chance."""
    return {words for line in path.read_text().split("\n") if len(words := squeezed(line)) > 40}


def squeezed(text):
    return re.sub(r"<[^<>]*>|&\w+;|&#\d+;|\W", "", text)


def everything_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".ans"]
    texts = (path.read_text(errors="replace") for path in files)
    return "\n".join(squeezed(line) for text in texts for line in text.split("\n"))


@pytest.mark.slow
def test_students_get_no_secret_and_can_judge_themselves(cli, tmp_path, workspace):
    entries = ", ".join(f'{{ slug = "{slug}", points = 5 }}' for slug in SLUGS)
    write(
        tmp_path / "set.toml",
        f'format = 1\ntitle = "周三"\nsalt = "{SALT}"\nproblems = [{entries}]',
    )
    done = cli("handout", "set.toml", "-o", "out", "--locale", "zh", "--solutions", "mine")
    assert "任何人安装本评测系统后" in done.stderr
    out = tmp_path / "out"
    given, kept = everything_in(out), everything_in(tmp_path / "mine")

    assert squeezed(SALT) not in given and "count_plans" not in given
    for slug in SLUGS:
        public = everything_in(out / "starters") + "".join(
            squeezed(path.read_text()) for path in (ROOT / "problems" / slug).glob("statement.*")
        )
        for path in (
            SOLUTIONS / slug / "reference.cpp",
            ROOT / "problems" / slug / "editorial.zh.md",
        ):
            secrets = {line for line in telling_lines(path) if line not in public}
            assert any(line in kept for line in secrets)
            assert [line for line in secrets if line in given] == []
        unsalted = {
            case.input.read_bytes() for case in fetch_cases(workspace, workspace.catalog.find(slug))
        }
        assert {p.read_bytes() for p in (out / "bank/testdata" / slug).rglob("*.in")} == unsalted
    assert not (out / "bank" / "solutions").exists()
    assert not (out / "bank" / "problems" / "sudoku-solver" / "cases.cpp").exists()

    for page in out.rglob("*.html"):
        for address in re.findall(r'(?:src|href)="([^"]*)"', page.read_text()):
            assert address.startswith("data:") or (page.parent / address).is_file()
    printed = (out / "print.html").read_text()
    assert "棋盘覆盖" in printed and printed.count('<img src="data:image/svg+xml') == 3

    def submitted(slug, path):
        return cli.json("submit", slug, path, "--bank", out / "bank")

    assert submitted(SLUGS[0], SOLUTIONS / SLUGS[0] / "plain.py")["verdict"] == "AC"
    rowing = "class Solution:\n    def riverCrossings(self, *_): return [[[0, 0]]]"
    assert "nobody to row" in submitted(SLUGS[1], write(tmp_path / "a.py", rowing))["message"]
    assert submitted(SLUGS[2], out / "starters" / "sudoku-solver.py")["verdict"] == "WA"
    assert "from typing import" in (out / "starters" / "sudoku-solver.py").read_text()
    assert "without an editorial" in cli.refusal(
        "editorial", SLUGS[0], "--bank", out / "bank", stdin="y\n"
    )


@pytest.mark.slow
def test_nothing_private_goes_into_the_students_folder(cli, bank, tmp_path):
    course(bank, tmp_path)
    for option in ("--solutions", "--gradescope"):
        assert "must be outside" in cli.refusal("handout", "set.toml", "-o", "out", option, "out/x")
    assert cli("handout", "set.toml", "-o", "out", "--solutions", "mine").returncode == 0
    assert (tmp_path / "mine" / "solutions" / "add-up" / "reference.py").exists()
    assert cli("handout", "set.toml", "-o", "mine").returncode == 0
    assert "sumnums" not in everything_in(tmp_path / "mine")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hook", "words"),
    [("explainer", "explains wrong answers"), ("checker", "checks their answers")],
)
def test_the_warning_says_what_a_script_is_for(cli, bank, tmp_path, hook, words):
    course(bank, tmp_path)
    checker = f"compare.checker = {str(hook == 'checker').lower()}\n    cases ="
    bank.add(manifest=ADD_UP.replace("cases =", checker))
    script = f"def define(cases):\n    cases.{hook}(lambda *_: True)\n"
    write(bank.root / "problems" / "add-up" / "cases.py", script)
    said = cli("handout", "set.toml", "-o", "out").stderr
    assert f"bank/problems/add-up/cases.py, which {words}" in said


def test_private_lines_must_be_closed(cli, bank, tmp_path):
    course(bank, tmp_path)
    script = "def define(cases):\n    cases.explainer(print)\n    # handout: begin private\n"
    write(bank.root / "problems" / "add-up" / "cases.py", script)
    assert "has no `handout: end private`" in cli.refusal("handout", "set.toml", "-o", "out")


@pytest.mark.slow
def test_the_autograder_runs_in_gradescopes_layout(cli, bank, tmp_path, environment):
    path = course(bank, tmp_path, f'salt = "{SALT}"')
    write(path, path.read_text().replace("points =", 'languages = ["python"]\npoints ='))
    assert (
        cli(
            "handout", "set.toml", "-o", "out", "--gradescope", "auto.zip", "--locale", "zh"
        ).returncode
        == 0
    )
    root = tmp_path / "autograder"
    with zipfile.ZipFile(tmp_path / "auto.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        assert not any(SALT.encode() in archive.read(name) for name in archive.namelist())
        assert not any(name.startswith("bank/solutions") for name in archive.namelist())
        archive.extractall(root / "source")
    shutil.rmtree(bank.root)
    shutil.copy(root / "source" / "run_autograder", root)
    (root / "run_autograder").chmod(0o755)
    bare = {k: v for k, v in environment.items() if not k.startswith(("JUDGE_", "PYTHONPATH"))}
    subprocess.run(["bash", root / "source" / "setup.sh"], env=bare, cwd="/", check=True)

    leaky = LARGEST.replace("return max(nums)", "print('seen', nums); return 7")
    in_folders(root / "submission", {"add-up.py": RIGHT, "largest.py": leaky, "a.pdf": ""})
    unisolated = bare | {"JUDGE_ISOLATION": "none"}
    assert subprocess.run(["./run_autograder"], env=unisolated, cwd=root).returncode == 2
    refused = json.loads((root / "results" / "results.json").read_text())
    assert refused["extra_data"]["in_doubt"] and "--allow-no-isolation" in refused["output"]
    subprocess.run(["./run_autograder"], env=bare, cwd=root, check=True)
    written = json.loads((root / "results" / "results.json").read_text())
    scores = [(t["name"], t["score"], t["max_score"], t["visibility"]) for t in written["tests"]]
    assert scores == [("add-up", 10, 10, "visible"), ("largest", 0, 2.5, "visible")]
    assert "不公开" in written["tests"][1]["output"] and "seen" not in str(written)
    assert "a.pdf 未评测" in written["output"] and not written["extra_data"]["in_doubt"]

    shutil.rmtree(root / "source" / "venv")
    assert subprocess.run(["./run_autograder"], env=bare, cwd=root).returncode != 0
    cut_short = json.loads((root / "results" / "results.json").read_text())
    assert cut_short["extra_data"]["in_doubt"] and "不是你的成绩" in cut_short["output"]
