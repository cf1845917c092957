"""Real compilers on a small disk that is really full: a tmpfs in a private mount namespace."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from classes import BROKEN, RIGHT, course, grade_rows, in_folders
from hosting import Host, exam_set
from support import JUDGE, SOLUTIONS, eventually, installed, unavailable, write

pytestmark = pytest.mark.slow
KIB, MIB = 1 << 10, 1 << 20
# Its object file and its program take 4 MiB each, and a tool that fails removes its part.
LARGE = """\
#include <stdio.h>
int ballast[1 << 20] = {1};
int main(void) {
    int count, item, sum = 0;
    for (scanf("%d", &count); count-- && scanf("%d", &item);) sum += item;
    printf("%d", sum);
}
"""


class Disk:
    def __init__(self, holder, folder, cli):
        self._holder, self._cli, self.folder = holder, cli, folder
        self._ballast = Path(f"/proc/{holder.pid}/root{folder}/ballast")

    def leave(self, free):
        """Only this many bytes, or with None all of them."""
        self._ballast.unlink(missing_ok=True)
        if free is not None:
            state = os.statvfs(self._ballast.parent)
            with self._ballast.open("wb") as file:
                os.posix_fallocate(file.fileno(), 0, state.f_bavail * state.f_frsize - free)

    def remount(self, options):
        assert self._run("mount", "-o", f"remount,{options}", self.folder).returncode == 0

    def judge(self, *arguments, **settings):
        return self._run(*JUDGE, *arguments, **settings)

    def submit(self, slug, name, text, **settings):
        write(self._cli.folder / name, text)
        done = self.judge("submit", slug, name, "--json", **settings)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    @property
    def entering(self):
        """What goes before a command that is to see the disk."""
        enter = ["nsenter", "-t", str(self._holder.pid), "-U", "-m", "--preserve-credentials"]
        return [*enter, "env", "-C", self._cli.folder]

    def _run(self, *command, **settings):
        return subprocess.run(
            [*self.entering, *command],
            env=self._cli.environment | {"JUDGE_CACHE": f"{self.folder}/cache"} | settings,
            capture_output=True,
            text=True,
        )


@pytest.fixture
def disk(cli, tmp_path, request):
    (folder := tmp_path / "disk").mkdir()
    size = getattr(request, "param", 64)
    script = f'mount -t tmpfs -o size={size}m disk "$0" && echo ready && read _'
    with subprocess.Popen(
        ["unshare", "-Urm", "sh", "-c", script, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as holder:
        if not holder.stdout.readline():
            unavailable("no private mount namespace")
        yield Disk(holder, folder, cli)


def assert_full(report):
    assert report["verdict"] == "JE", report["message"]
    assert "the disk is full. Free some space" in report["message"]


def test_right_code_is_never_a_compile_error(disk, bank, cli):
    slug = bank.add()
    assert disk.submit(slug, "a.c", LARGE + "// An earlier version.")["verdict"] == "AC"
    for free in (0, 4 * KIB, 12 * KIB, 64 * KIB, 2 * MIB, 6 * MIB):
        disk.leave(free)
        assert_full(disk.submit(slug, "a.c", LARGE))
    disk.leave(None)
    assert disk.submit(slug, "a.c", LARGE)["verdict"] == "AC"
    assert [each["verdict"] for each in cli.json("history")["submissions"]] == ["AC", "AC"]


def test_a_compile_error_stays_one_whatever_it_says(disk, bank):
    for words in ("No space left on device", "Disk quota exceeded", "Input/output error"):
        report = disk.submit(bank.add(), "a.c", f"#error {words}\n{LARGE}")
        assert report["verdict"] == "CE" and words in report["message"]


@pytest.mark.parametrize(("options", "cause"), [("ro", "只读"), ("nr_inodes=1", "磁盘已满")])
def test_a_cache_that_cannot_even_be_made(disk, bank, options, cause):
    disk.remount(options)
    report = disk.submit(bank.add(), "a.py", RIGHT, JUDGE_LOCALE="zh")
    assert report["verdict"] == "JE" and cause in report["message"]
    assert f"{disk.folder}/cache" in report["message"]


def test_a_program_that_cannot_write_its_scratch_file(disk, bank):
    slug, text = bank.add(), f"open('log', 'wb').write(bytes(4 << 20))\n{RIGHT}"
    assert disk.submit(slug, "a.py", text, JUDGE_ISOLATION="partial")["verdict"] == "AC"
    disk.leave(2 * MIB)
    assert_full(disk.submit(slug, "a.py", text, JUDGE_ISOLATION="partial"))


def test_a_grade_stays_open_until_there_is_space(disk, bank, tmp_path):
    course(bank, tmp_path)
    command = "grade", "set.toml", "class", "-o", "out"
    in_folders(tmp_path / "class", {"bob/add-up.py": BROKEN})
    assert disk.submit("add-up", "a.c", LARGE + "// Another.")["verdict"] == "AC"
    assert disk.judge(*command).returncode == 0
    in_folders(tmp_path / "class", {"ann/add-up.c": LARGE})
    for free, status, points in ((2 * MIB, 3, "JE"), (6 * MIB, 3, "JE"), (None, 0, "10")):
        disk.leave(free)
        done = disk.judge(*command)
        assert (done.returncode, "the disk is full" in done.stderr) == (status, bool(status))
        assert [row[2] for row in grade_rows(tmp_path / "out")[1:]] == [points, "0"]


@pytest.mark.parametrize("disk", [400], indirect=True)
@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("cpp", "reference.cpp"),
        ("go", "plain.go"),
        ("java", "plain.java"),
        ("javascript", "plain.js"),
        ("python", "plain.py"),
        ("rust", "plain.rs"),
        ("typescript", "plain.ts"),
    ],
)
def test_every_language_as_the_space_grows(disk, workspace, language, name):
    """First for the steps that submissions share, and then for a submission's own."""
    comment = installed(workspace, language).comment
    text = (SOLUTIONS / "n-queens" / name).read_text()
    program = (SOLUTIONS / "n-queens" / "program.c").read_text()
    assert disk.submit("n-queens", "a.c", program)["verdict"] == "AC"
    for edit in ("first", "second"):
        for free in (10 * KIB * 5**step for step in range(7)):
            disk.leave(free)
            report = disk.submit("n-queens", name, f"{text}{comment} {edit}\n")
            if report["verdict"] == "AC":
                break
            assert_full(report)
        assert report["verdict"] == "AC" and free > 10 * KIB


@pytest.mark.parametrize("holds_cache", [False, True])
def test_an_exam_refuses_what_it_cannot_store_and_judges_the_rest_later(
    disk, bank, environment, tmp_path, holds_cache
):
    exam_set(bank, tmp_path)
    cache = {"JUDGE_CACHE": f"{disk.folder}/cache"} if holds_cache else {}
    host = Host(environment | cache | {"JUDGE_JOBS": "1"}, tmp_path, "disk/exam", disk.entering)
    try:
        host.start()
        taken = [(who, host.submit(who, f"{RIGHT}# {who}{n}")) for who in "ab" for n in range(4)]
        disk.leave(0)
        refused = host.send("a", RIGHT + "#" * 50_000)
        assert refused.status == 503 and str(disk.folder) not in refused.text
        eventually(lambda: "disk is full" in host("/ui/instructor/banner").text)
        assert host.state(*taken[-1])["verdict"] is None
        assert "Add Up" in host.ask("a", "/ui/problems/add-up").text
        disk.leave(None)
        assert [host.verdict(*each) for each in taken] == ["AC"] * 8
        assert host.submit("a") == 9
    finally:
        host.kill()
