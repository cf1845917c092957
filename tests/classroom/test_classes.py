"""Whole classes, packed as the platforms pack them: each mark is right, or is in doubt."""

import csv
import html
import io
import json
import tarfile
from random import Random

import pytest
from classes import grade_rows, in_folders, results, zipped
from msgspec import structs
from platforms import Team, canvas, moodle, plain_folders
from support import write

from judge.classroom.grade import Download, grade
from judge.classroom.ledger import Ledger
from judge.classroom.problem_set import load_set
from judge.languages.build import starter
from judge.languages.registry import language_named
from judge.messages.errors import InputError
from judge.settings import read_settings
from judge.workspace import Workspace

# Each problem's points, and what it does to a number.
PROBLEMS = {"double": (1, "n * 2"), "square": (2, "n * n"), "negate": (4, "-n")}
UUID = "0b1e7a52-9c1d-4f6e-8a3b-5d2c7e9f1a40"
GROUPS = ["team_1", "team_2", "Red", "Default group", "第3组", "Lab 10", "7", ".NET"]


def code(slug, quality="right"):
    formula = PROBLEMS[slug][1]
    formula = {"right": formula, "close": f"({formula}) * (n == 3)", "wrong": "0"}[quality]
    return f"n = int(input())\nif n < 99:\n    print({formula})\n"


def as_zip(files):
    return zipped(io.BytesIO(), files).getvalue()


def as_tar(files):
    with tarfile.open(fileobj=(out := io.BytesIO()), mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(data := text.encode())
            archive.addfile(member, io.BytesIO(data))
    return out.getvalue()


def random_files(random):
    """The files, the points that they deserve, and whether nothing excuses a doubt."""
    files, points, is_clear = {}, 0, True
    for number, slug in enumerate(PROBLEMS, 1):
        quality = random.choice(["right", "right", "close", "wrong", "starter", "none"])
        points += PROBLEMS[slug][0] * (quality == "right")
        if quality == "starter":
            files[f"{slug}.py"] = "# Student\n" + starter(language_named("python"), None, "program")
        if quality in ("starter", "none"):
            continue
        names = [
            f"{slug}.py-1.txt",
            f"{slug}-{UUID}.py",
            f"q{number}.py",
            f"{'ABC'[number - 1]}.py",
        ]
        names += [f"{slug}{'_' * 300}x.py", f"..\\src\\{slug}.py", f"20240001_{slug}.py"]
        name = random.choice([*names, f"{slug}.py", f"{slug}.py", f"mine{number * 7}.py"])
        is_clear &= not (name.startswith("mine") and quality == "wrong")
        files[name] = code(slug, quality)
        if name != f"mine{number * 7}.py" and random.random() < 0.3:
            files[f"{slug}_old.py"] = code(slug, "wrong" if quality == "right" else "right")
    has_code = any("# Student" not in text for text in files.values())
    way = random.choice(["loose"] * 4 + ["zip", "zip in zip", "tar", "rar", "text"])
    if way == "text":
        slug = random.choice(list(PROBLEMS))
        text = html.escape(code(slug))
        lines = "\n".join(f"<p>{e}</p>" for e in text.replace("    ", "&nbsp; " * 2).splitlines())
        return {None: random.choice([f"<pre>{text}</pre>", lines])}, PROBLEMS[slug][0], True
    if files and way != "loose":
        files = {
            "zip": {"hw.zip": as_zip(files)},
            "zip in zip": {"hw.zip": as_zip({"hw/inner.zip": as_zip(files), "report.pdf": "%PDF"})},
            "tar": {"hw.tar-1.gz": as_tar(files)},
            "rar": {"a.rar": b"Rar!\x1a\x07\0"},
        }[way]
    # With no code, the report might hold the answers.
    return files, points, is_clear and has_code and way != "rar"


@pytest.fixture
def run(bank, environment, tmp_path, monkeypatch):
    """Grades a class in this process, and gives the summary and the gradebook's rows."""
    for slug, (_, formula) in PROBLEMS.items():
        bank.add_raw(slug, [(f"{n}\n", f"{eval(formula, {'n': n})}\n") for n in (3, 5)])
    entries = ", ".join(
        f'{{slug = "{slug}", points = {each[0]}}}' for slug, each in PROBLEMS.items()
    )
    text = f'format = 1\ntitle = "Week 3"\ndue = 2027-03-01T23:59:00+08:00\nproblems = [{entries}]'
    # Each text is judged once for each problem, whatever it is called.
    key = Ledger.key
    monkeypatch.setattr(Ledger, "key", lambda s, f: key(s, structs.replace(f, name="", notes=())))
    with Workspace(read_settings(environment)) as workspace:
        work = load_set(write(tmp_path / "set.toml", text), workspace.catalog)

        def graded(entries, book, groups=None):
            out, path = tmp_path / "out", zipped(tmp_path / "class.zip", entries)
            groups = groups and write(tmp_path / "groups.csv", groups)
            book = write(tmp_path / "book.csv", book)
            summary = grade(
                workspace, work, out, Download(path), book, None, False, groups, None, False
            )
            with (out / "gradebook.csv").open(encoding="utf-8", newline="") as file:
                return summary, list(csv.DictReader(file))

        yield graded


@pytest.mark.slow
def test_each_mark_is_right_or_in_doubt(run, tmp_path):
    filled = doubted = 0
    for seed in range(32):
        random, teams, truth = Random(seed), [], {}
        platform, has_teams = ("canvas", "moodle", "moodle", "folders")[seed % 4], seed % 8 > 3
        keys = list(map(str, random.sample(range(1, 19), 18)))
        for name in random.sample(GROUPS, 6) if has_teams else [""] * 6:
            own = [keys.pop() for _ in range(random.randint(1, 3) if name else 1)]
            members = {k: f"{random.choice(['', '', '. '])}Student {chr(64 + int(k))}" for k in own}
            files, points, is_clear = random_files(random)
            teams.append(Team(name, members, files, late=random.random() < 0.3))
            truth |= dict.fromkeys(own, (teams[-1], points, is_clear))
        if platform == "moodle":
            packed = moodle(teams, *(random.random() < chance for chance in (0.4, 0.3, 0.7)))
        else:
            packed = (canvas if platform == "canvas" else plain_folders)(teams)
        summary, rows = run(*packed[: 2 + has_teams])
        graded, seen = results(tmp_path / "out"), 0
        assert not summary.doubts, seed
        for row in (row for row in rows if row.get("ID") != ""):
            key = row.get("ID") or row["Identifier"].split()[1]
            cell = row.get("Grade", row.get("Week 3", row.get("Week 3 (42)")))
            team, points, is_clear = truth[key]
            found = graded.get(row["Student"] if platform == "folders" else key)
            where, seen = (seed, key, team, found and found["doubts"]), seen + bool(found)
            if not team.files:
                assert (cell, found) == ("", None), where
            elif found["doubts"]:
                assert cell == "" and not is_clear, where
                doubted += 1
            else:
                assert cell == str(points), where
                assert found["late"] == (team.late and platform != "folders"), where
                filled += 1
        assert seen == len(graded), seed
    assert filled > 150 and doubted > 15


def test_a_doubt_names_its_cause(run):
    right, wrong = code("double"), code("double", "wrong")
    cases = {
        "double_fixed.py may be the file that was meant": {
            "double.py": wrong,
            "double_fixed.py": right,
        },
        "hw.7z may hold the answer, but this archive": {"hw.7z": b"7z\xbc\xaf"},
        "hw.docx may hold the answer": {"hw.docx": "PK"},
        "square.ipynb may hold the answer": {"double.py": right, "square.ipynb": "{}"},
        "nor the samples tell": {"mine.py": wrong},
        "text.html may hold the answer": {None: "<p>if n:</p><p>print(n) }</p>"},
        "text.html may hold the answer, but its text": {None: "<p>https://x.invalid/</p><![x]>"},
        "was read as python and does not run": {"double.txt": "print(inpt())"},
    }
    teams = [Team("", {str(n): "Student"}, files) for n, files in enumerate(cases.values(), 1)]
    summary, rows = run(*canvas(teams)[:2])
    assert [
        words
        for words, line in zip(cases, summary.doubt_lines, strict=True)
        if words not in str(line)
    ] == []
    assert [row["Week 3 (42)"] for row in rows[1:]] == [""] * len(cases)


def test_the_samples_overrule_a_misleading_name(run):
    files = {
        "q1.py": code("negate"),
        "double.zip": as_zip({"x.py": code("double"), "y.py": code("square")}),
    }
    assert run(*canvas([Team("", {"1": "Student"}, files)])[:2])[1][1]["Week 3 (42)"] == "7"


def test_teams_that_cannot_be_joined_are_in_doubt(run):
    files = {"double.py": code("double")}
    teams = [Team("Red", {"2": "Student B", "1": "Student A"}, files)]
    entries, book, groups = canvas(teams)
    summary, rows = run(entries, book)
    assert "red may be a group" in str(summary.doubt_lines[0])
    assert [row["Week 3 (42)"] for row in rows[1:]] == ["1", ""]

    summary, rows = run(entries, book, groups.replace("Red", "Blue"))
    assert 'Student A (1): it is not clear that the group "Blue"' in str(summary.doubt_lines[0])
    assert [row["Week 3 (42)"] for row in rows[1:]] == ["1", ""]
    for text, words in ((book, "no column"), (f"{groups}x,1,,,,Blue", "row 4 puts 1 in a second")):
        with pytest.raises(InputError, match=words):
            run(entries, book, text)

    rows = run(entries, book, groups.replace("Red", "red ", 1))[1]
    assert [row["Week 3 (42)"] for row in rows[1:]] == ["1", "1"]

    entries, book = moodle(teams, is_old=False, is_blind=False, has_folders=True)
    summary, rows = run(entries, book.replace("Red", "Blue"))
    assert 'no group "Red"' in str(summary.doubt_lines[0])
    assert [row["Grade"] for row in rows] == ["", ""]
    comments = [row["Feedback comments"] for row in run(entries, book)[1]]
    assert comments == ["double: 1/1; square: 0/2; negate: 0/4"] * 2


def test_doubts_stand_first(run, cli, tmp_path):
    in_folders(tmp_path / "class", {"a/double.py": code("double"), "a/<b>.rar": "Rar!"})
    done = cli("grade", "set.toml", "class", "-o", "out")
    heading, line, *_ = done.stdout.splitlines()
    assert done.returncode == 0 and heading.startswith("In doubt: 1 student")
    assert line.startswith("  a, square, negate: <b>.rar may hold the answer")
    page = (tmp_path / "out" / "index.html").read_text()
    assert page.index("&lt;b&gt;.rar may hold") < page.index("<h2>") and "<b>" not in page
    assert grade_rows(tmp_path / "out")[1] == ["a", "a", "1", "0", "0", ""]
    student = json.loads((tmp_path / "out" / "grades.json").read_text())["students"][0]
    assert [each["slug"] for each in student["doubts"]] == ["square", "negate"]
