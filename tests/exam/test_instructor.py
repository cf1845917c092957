"""What the instructor sees and does, and the grades that follow."""

import csv
import io
import re
import sqlite3
import urllib.request
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from classes import LARGEST, RIGHT, WRONG, grade_rows, in_folders, results
from support import write

pytestmark = pytest.mark.slow
# It fails only the sample, which is one case of three.
PARTLY = RIGHT.replace("sum(nums)", "sum(nums) + (nums == [4, -1, 7])")


def rows_of(page):
    rows = (re.sub(r"<.*?>", " ", row) for row in re.findall(r"(?s)<tr.*?</tr>", page))
    return [" ".join(row.split()) for row in rows][1:]


@pytest.mark.parametrize(
    ("counts", "of_a", "total"), [("best", RIGHT, "12.5"), ("last", PARTLY, "9.17")]
)
def test_the_grades_are_those_of_judge_grade_on_the_files_that_count(
    host, cli, write_set, counts, of_a, total
):
    write_set('salt = "secret"', f'counts = "{counts}"', scoring="cases")
    host.start()
    for source in (WRONG, RIGHT, PARTLY):
        host.submit("a", source)
    host.submit("a", LARGEST, "largest")
    host.submit("b", PARTLY)
    host.ask("c", "/ui/")
    host.settle()
    table = rows_of(host("/ui/instructor").text)
    assert table[0].endswith(f"(3) AC 2.5 (1) {total}") and "WA 6.67 (1)" in table[1]
    assert table[3] == "Student D d not started"

    files = {"a/add-up.py": of_a, "a/largest.py": LARGEST, "b/add-up.py": PARTLY}
    (in_folders(host.folder / "files", files) / "c").mkdir()
    assert cli("grade", "set.toml", "files", "-o", "plain").returncode == 0
    assert "Judged 0 files" in cli("grade", "set.toml", "exam", "-o", "hosted").stdout
    plain, hosted = ([row[1:] for row in grade_rows(host.folder / x)] for x in ("plain", "hosted"))
    assert plain == hosted and plain[1][-1] == total and plain[3] == ["c", "0", "0", "0"]


def test_the_page_writes_the_gradebook_the_feedback_and_the_similarity(host, write_set):
    book = "Student,ID,SIS Login ID,Section,Week 3 (7)\n    Points Possible,,,,25\n"
    write(host.folder / "class.csv", book + "".join(f"S{n},{n},,A,\n" for n in range(1, 5)))
    write_set('students = [{ id = "4", total = 1 }]')
    host.start()
    assert "no student has started" in host("/ui/instructor/results", {}).text
    copied = "".join(
        f"def unused{n}(a):\n    return [a * {n} for _ in range({n})]\n" for n in range(9)
    )
    for who in "12":
        host.submit(who, RIGHT + copied)
    said = host.act("results", gradebook="true", scale="true", similarity="true")
    assert "1 pair of similar files" in said and "add-up   2 AC" in said
    request = urllib.request.Request(f"{host.address}/ui/instructor/files/results.zip")
    request.add_header("Authorization", f"Bearer {host.token}")
    with urllib.request.urlopen(request) as answer:
        archive = zipfile.ZipFile(io.BytesIO(answer.read()))
    filled = csv.reader(archive.read("results/gradebook.csv").decode().splitlines())
    assert [row[-1] for row in filled][2:] == ["20", "20", "", "2"]
    assert b"10 of 12.5" in archive.read("results/students/S1-1.html")
    assert (
        "no single column"
        in host("/ui/instructor/results", {"gradebook": "true", "column": "-x"}).text
    )


def test_a_corrected_problem_is_judged_again_and_a_broken_one_changes_nothing(host, bank, cli):
    reference = bank.root / "solutions/largest/reference.py"
    faulty = LARGEST.replace("max(nums)", "max(nums) + (nums != [4, -1, 7])")
    write(reference, faulty)
    host.start()
    number = host.submit("a", LARGEST, "largest")
    assert (host.verdict("a", number), host.judged("a")) == ("WA", "AC")
    write(reference, LARGEST)
    assert host.judged("b", LARGEST, "largest") == "WA"
    assert "2 submissions will" in host.act("rejudge")
    assert host.verdict("a", number) == "AC"
    host.settle()
    assert "1 submission will" in host.act("rejudge", problem="add-up")

    text = (host.folder / "set.toml").read_text()
    for changed, said in ((text + "[[", "set.toml"), (text.rpartition("[[")[0], "points = 0")):
        write(host.folder / "set.toml", changed)
        answer = host("/ui/instructor/rejudge", {})
        assert answer.status == 400 and said in answer.json["error"]
        assert host.judged("c", LARGEST, "largest") == "AC"

    write(host.folder / "set.toml", text)
    write(reference, faulty)
    host.kill()
    assert cli("grade", "set.toml", "exam", "-o", "graded").returncode == 0
    assert results(host.folder / "graded")["a"]["total"] == 10
    assert "4 submissions will be judged again" in host.start().said
    assert host.verdict("a", number) == "WA"


def test_students_and_codes_can_change_and_a_restart_keeps_them(host):
    old = host.start().codes
    number = host.submit("a")
    draft = {"problem": "add-up", "language": "python", "source": "# A draft"}
    assert host.ask("a", "/ui/draft", draft).status == 200
    host.act("students/1/code")
    assert host.ask("a", "/ui/").status == 401
    host.act("students", id="e", name="Student E")
    assert "already belongs" in host("/ui/instructor/students", {"id": "e"}).text
    written, token = (host.output / "codes.csv").read_text(), host.token
    host.kill()
    write(host.folder / "class.csv", "id,student\nf,Student F\nb,Student B\n")
    host.start()
    assert (host.output / "codes.csv").read_text().startswith(written) and host.token == token
    assert [old.get(key) == code for key, code in host.codes.items()] == [0, 1, 1, 1, 0, 0]
    assert (host.verdict("a", number), host.judged("e")) == ("AC", "AC")
    assert "A draft" in host.ask("a", "/ui/problems/add-up/code").text
    assert "A draft" not in host.ask("b", "/ui/problems/add-up/code").text
    assert "A draft" in host("/ui/instructor/students/1").text


def test_an_extension_reaches_a_student_who_is_added_but_never_a_namesake(host, write_set):
    extension = 'students = [{ id = "Student E", due = 2999-01-01T00:00:00Z }]'
    write_set(f"due = 2001-01-01T00:00:00Z\n{extension}")
    assert "Student E" in host.start().said and "Student E" in host("/ui/instructor/manage").text
    host.act("students", id="e", name="Student E")
    assert "Student E" not in host("/ui/instructor/manage").text
    refused = host("/ui/instructor/students", {"id": "f", "name": "student e"})
    assert refused.status == 400 and "Use an id: e or f" in refused.json["error"]
    host.read_codes()
    assert [host.send(who).status for who in host.codes] == [403, 403, 403, 403, 202]


def test_the_scoreboard_is_off_open_or_frozen(host, write_set):
    host.start()
    assert host.ask("a", "/ui/scoreboard").status == 404
    for who, source in (("b", RIGHT), ("a", RIGHT), ("c", WRONG)):
        host.judged(who, source)

    def board(exam):
        write_set(exam=f"minutes = 60\n{exam}")
        host.act("rejudge")
        return rows_of(host.ask("a", "/ui/scoreboard").text)

    ranked = ["1 Student B 10 10", "1 Student A 10 10", "3 Student C 0 0"]
    assert sorted(board('scoreboard = "open"')) == sorted(ranked)
    assert sorted(board('scoreboard = "frozen"')) == sorted(ranked)
    frozen = board('scoreboard = "frozen"\nfreeze_minutes = 61')
    assert frozen == [f"1 Student {who} +1? 0" for who in "ABC"]
    assert host.ask("d", "/ui/scoreboard").status == 403


def test_an_exam_of_version_1_resumes_whole(host, cli):
    (host.output / ".exam").mkdir(parents=True)
    with closing(sqlite3.connect(host.output / ".exam/exam.db")) as database:
        database.executescript((Path(__file__).with_name("fixtures") / "version1.sql").read_text())
    host.start()
    assert (host.codes["a"], host.token) == ("AAAA-AAAA-AAAA-AAAA", "placeholder-instructor_key")
    assert [host.verdict(*each) for each in zip("aab", (1, 2, 3), strict=True)] == [
        "WA",
        "AC",
        "WA",
    ]
    assert "An answer." in host.ask("a", "/ui/messages").text
    assert "(+5 min)" in host("/ui/instructor/students/2").text
    assert cli("grade", "set.toml", "exam", "-o", "graded").returncode == 0
    assert [each["total"] for each in results(host.folder / "graded").values()] == [10, 0]


def test_a_newer_or_a_damaged_file_is_refused_and_left_alone(host, cli):
    host.start().kill()
    path = host.output / ".exam/exam.db"
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)
        database.execute("PRAGMA user_version = 2")
    given = "host", "set.toml", "--roster", "class.csv", "-o", "exam"
    assert "newer judge" in cli.refusal(*given)
    path.write_bytes(b"x" * 5000)
    assert "not a database" in cli(*given).stderr and path.read_bytes() == b"x" * 5000
