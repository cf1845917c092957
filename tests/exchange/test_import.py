import codecs
import stat
import tomllib
import zipfile
from textwrap import dedent

import pytest
from packages import (
    AT_LEAST,
    CURRENT,
    LEGACY,
    RIGHT,
    TIMED,
    WRONG,
    cases,
    contents,
    files_of,
    folder,
    imported,
    judged,
    package,
    zipped,
)
from support import write

pytestmark = pytest.mark.usefixtures("bank")


def limits(bank):
    return tomllib.loads((bank.root / "problems/twice/problem.toml").read_text())["limits"]


def solutions(bank):
    return sorted(path.name for path in (bank.root / "solutions/twice").iterdir())


@pytest.mark.slow
def test_labelled_submissions_get_names_that_verify_checks(cli, bank):
    submissions = {
        "accepted/a.py": RIGHT,
        "accepted/wa_not_really.py": RIGHT,
        "accepted/z_test.py": RIGHT,
        "accepted/nested/main.py": RIGHT,
        "accepted/a.out": b"\x7fELF\0\0",
        "accepted/.DS_Store": b"\0",
        "accepted/old.py": "#!/usr/bin/python2\nprint 1",
        "wrong_answer/wa_sum.py": WRONG,
        "time_limit_exceeded/spin.py": "while True: pass",
        "time_limit_exceeded/both.py": "n = int(input())\nwhile n > 2: pass",
        "run_time_error/crash.py": "1 / 0",
        "run_time_error/hog.py": "b = b'x' * (300 << 20)",
        "rejected/any.py": WRONG,
        "unsure/x.py": WRONG,
    }
    about = {"problem.yaml": "limits: {memory: 64}", ".timelimit": "0.5"}
    done = imported(cli, about, {f"submissions/{name}": code for name, code in submissions.items()})
    assert solutions(bank) == [
        *("ac_wa_not_really.py", "fail_any.py", "fail_both.py", "mle_hog.py", "nested.py"),
        *("re_crash.py", "reference.py", "tle_spin.py", "wa_sum.py", "z_test_2.py"),
    ]
    assert all(name in done.stderr for name in ("a.out", "old.py", "unsure/x.py"))
    assert cli("verify", "twice").returncode == 0
    assert (
        cli.json("run", "twice", write(cli.folder / "a.py", RIGHT), "--input", "7")["verdict"]
        == "AC"
    )


def test_a_mislabelled_submission_is_warned_of_and_fails_verify(cli):
    done = imported(cli, {"submissions/accepted/a.py": WRONG})
    assert "accepted/a.py gets WA on secret/1" in done.stderr
    assert cli("verify", "twice").returncode == 1


def test_submissions_yaml_labels_other_folders_and_picks_the_reference(cli, bank):
    rules = "odd/{x,y}.py: {required: [WA]}\naccepted/b*: {model_solution: true}"
    names = {
        "submissions.yaml": rules,
        "odd/x.py": WRONG,
        "accepted/a.py": RIGHT,
        "accepted/b.py": RIGHT,
    }
    imported(cli, {f"submissions/{name}": text for name, text in names.items()})
    assert solutions(bank) == ["a.py", "reference.py", "wa_x.py"]


def test_a_missing_input_validator_or_reference_is_a_warning(cli):
    done = imported(cli, {"input_validators/any.py": None, "problem.yaml": CURRENT + "colour: red"})
    for words in ("no input validator", "no accepted submission", "no time limit", "colour"):
        assert words in done.stderr
    assert cli("verify", "twice").returncode == 0
    assert judged(cli, WRONG)["rerun"] == ""
    assert "no reference" in cli.refusal("run", "twice", "try.py", "--input", "1")


@pytest.mark.parametrize(
    ("about", "time_ms"),
    [
        ("name: Twice", 2000),
        (CURRENT, 1000),
        (CURRENT + "limits: {time_resolution: 1.5, time_multipliers: {ac_to_time_limit: 6}}", 3000),
    ],
)
def test_an_absent_time_limit_comes_from_the_slowest_accepted_submission(cli, bank, about, time_ms):
    slow = f"import time\nwhile time.process_time() < 0.27: pass\n{RIGHT}"
    done = imported(
        cli,
        {
            "problem.yaml": about,
            "submissions/accepted/a.py": RIGHT,
            "submissions/accepted/b.py": slow,
        },
    )
    assert limits(bank).get("time_ms", 2000) == time_ms and "no time limit" not in done.stderr


def test_the_time_limit_is_the_same_in_every_language(cli):
    imported(cli, LEGACY, {".timelimit": None, "domjudge-problem.ini": "timelimit='0.3'\n"})
    slow = f"import time\nwhile time.process_time() < 0.5: pass\n{RIGHT}"
    assert judged(cli, slow)["verdict"] == "TLE"


@pytest.mark.parametrize("prefix", ["", "twice/", "contest/twice/"])
def test_a_zip_saved_on_windows_gives_the_same_bank_as_a_clean_folder(cli, bank, prefix):
    files = files_of(
        {"output_validator/check.py": dedent(AT_LEAST).lstrip(), "submissions/accepted/a.py": RIGHT}
    )
    cli("import", folder(cli.folder / "twice", files))
    saved = {
        name: codecs.BOM_UTF8 + crlf.encode() if number % 2 else crlf.encode("utf-16")
        for number, (name, text) in enumerate(files.items())
        for crlf in [text.replace("\n", "\r\n")]
    }
    archive = zipped(cli.folder / "twice.zip", saved | {"__MACOSX/x": b""}, prefix)
    assert cli("import", archive, "--bank", "new/bank").returncode == 0
    assert contents(cli.folder / "new/bank") == contents(bank.root)


def test_a_problem_is_replaced_only_when_asked_and_only_by_a_sound_one(cli, bank):
    imported(cli, cases(secret__old=1))
    before = contents(bank.root)
    newer = folder(cli.folder / "newer/twice", files_of())
    broken = folder(cli.folder / "broken/twice", files_of({"output_validator/a.py": "def"}))
    assert "--force" in cli.refusal("import", newer)
    assert "does not compile" in cli.refusal("import", broken, "--force")
    assert contents(bank.root) == before
    assert cli("import", newer, "--force").returncode == 0
    assert not any("old" in name for name in contents(bank.root))
    assert cli("import", newer, "--name", "again").returncode == 0
    assert "cannot name" in cli.refusal("import", newer, "--name", "../out")


def test_a_validator_that_does_not_compile_is_refused_with_its_first_error(cli):
    path = package(cli, {"output_validator/v.c": "int main() { return missing; }"})
    for locale, words in {"en": "does not compile: ", "zh": "校验器"}.items():
        said = cli.refusal("import", path, "--locale", locale)
        assert words in said and "error" in said and "missing" in said and said.count("\n") == 1


def test_an_import_speaks_chinese_and_writes_the_same_bank(cli, bank):
    path = package(cli, {"problem.yaml": CURRENT + "colour: red", "submissions/odd/x.py": WRONG})
    assert "2 s, 2048 MiB" in cli("import", path).stdout
    done = cli("import", path, "--locale", "zh", "--bank", "other")
    assert "已将 twice" in done.stdout and "警告：已略去 submissions/odd/x.py：" in done.stderr
    assert contents(cli.folder / "other") == contents(bank.root)


def test_odd_text_in_the_settings_reaches_problem_toml(cli, bank):
    about = TIMED + r'keywords: ["a\"b\x7f", "\ud800"]'
    imported(cli, {"problem.yaml": about})
    table = tomllib.loads((bank.root / "problems/twice/problem.toml").read_text())
    assert table["tags"] == ['a"b\x7f', "?"] and "difficulty" not in table


def test_a_bank_must_be_named(cli):
    assert "--bank" in cli.refusal("import", package(cli), JUDGE_BANK="")


SCORING = {"problem.yaml": "type: scoring"}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"problem.yaml": CURRENT + "type: multi-pass"}, "multi-pass"),
        ({"problem.yaml": CURRENT + "type: [scoring, submit-answer]"}, "submit-answer"),
        ({"problem.yaml": CURRENT + "languages: [cpp]"}, "languages"),
        ({"problem.yaml": "problem_format_version: 2031-01"}, "2031-01"),
        ({"problem.yaml": "validation: custom"}, "the package has none"),
        ({"problem.yaml": "validator_flags: float_tolerance"}, "followed by a number"),
        ({"problem.yaml": "validator_flags: ignore_order"}, "twice: the validator's flags: the d"),
        ({"problem.yaml": "type: scoring\nscoring: {objective: min}"}, "minimised"),
        ({"problem.yaml": "limits: {memory: lots}"}, "limits.memory"),
        ({"problem.yaml": "a: b\n c: d"}, "problem.yaml:2: not valid YAML"),
        ({"problem.yaml": "- a"}, "must be a mapping"),
        ({"problem.yaml": "a: " + "[" * 5000}, "nests too deeply"),
        ({"problem.yaml": "embargo_until: 2024-13-01"}, "not valid YAML"),
        ({"problem.yaml": "name: a", "output_validators/v.py": "exit(42)"}, "validation: custom"),
        ({"include/cpp/grader.h": "x"}, "include/"),
        ({"static_validator/v.py": "x"}, "static validators"),
        ({"output_validator/run": "x"}, "build and run scripts"),
        ({"output_validator/V.java": "x"}, "no C, C++ or Python"),
        ({"output_validator/v.cpp": '#include "testlib.h"'}, "--testlib"),
        ({"data/secret/1.files/a.txt": "x"}, "1.files"),
        ({"data/secret/1.yaml": "args: [a]"}, "command-line arguments"),
        ({"data/secret/1.ans": None}, "has no 1.ans"),
        (SCORING | {"data/testdata.yaml": "grading: custom"}, "custom graders"),
        (SCORING | {"data/testdata.yaml": "reject_score: 3"}, "reject_score"),
        (LEGACY | {"data/testdata.yaml": "grader_flags: always_accept"}, "forgives"),
        (
            {
                "problem.yaml": TIMED + "type: scoring",
                "data/secret/test_group.yaml": "require_pass: x",
            },
            '"x"',
        ),
    ],
)
def test_what_cannot_be_judged_is_refused_by_name_and_leaves_nothing(cli, change, words):
    said = cli.refusal("import", package(cli, change), "--bank", "new/bank")
    assert words in said and said.count("\n") == 1
    assert not (cli.folder / "new").exists()


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ({"../escaped.in": "1"}, "leads out"),
        ({"data\\..\\..\\escaped.in": "1"}, "leads out"),
        ({"a/" * 20 + "b": "1"}, "16 deep"),
        ({f"n/{number}": "" for number in range(50_001)}, "50,000 files"),
    ],
)
def test_a_zip_past_the_limits_is_refused(cli, bank, extra, words):
    assert words in cli.refusal("import", zipped(cli.folder / "twice.zip", files_of(extra)))
    assert not contents(bank.root) and not list(cli.folder.rglob("escaped.in"))


def test_sizes_are_checked_before_anything_is_copied(cli):
    path = package(cli)
    with (path / "data/secret/1.in").open("wb") as sparse:
        sparse.truncate(257 << 20)
    assert "256 MiB" in cli.refusal("import", path)
    with (path / "data/secret/1.in").open("wb") as sparse:
        sparse.truncate(250 << 20)
    for number in range(2, 7):
        for suffix in ("in", "ans"):
            (path / f"data/secret/{number}.{suffix}").symlink_to("1.in")
    assert "2 GiB" in cli.refusal("import", path)


def test_a_damaged_zip_or_another_file_is_refused(cli):
    data = zipped(cli.folder / "twice.zip", files_of()).read_bytes()
    assert "damaged" in cli.refusal("import", write(cli.folder / "cut.zip", data[:-30]))
    flipped = data[:44] + bytes([data[44] ^ 255]) + data[45:]
    assert "damaged" in cli.refusal("import", write(cli.folder / "flipped.zip", flipped))
    assert "no such" in cli.refusal("import", "absent")


def test_links_inside_a_zip_are_followed(cli):
    path = zipped(cli.folder / "twice.zip", files_of())
    with zipfile.ZipFile(path, "a") as archive:
        for name, target in {
            "2.in": "../sample/1.in",
            "2.ans": "../sample/1.ans",
            "g": "../sample",
        }.items():
            link = zipfile.ZipInfo(f"data/secret/{name}")
            link.external_attr = stat.S_IFLNK << 16
            archive.writestr(link, target)
    assert "4 cases" in cli("import", path).stdout


def test_only_a_header_may_be_linked_from_outside(cli):
    path = package(cli, {"output_validator/v.c": '#include "v.h"\nint main() { return YES; }'})
    (path / "output_validator/v.h").symlink_to(write(cli.folder / "shared.h", "#define YES 42"))
    (path / "loop").symlink_to(".")
    assert cli("import", path).returncode == 0
    (path / "data/secret/more").symlink_to(write(cli.folder / "private/1.in", "1").parent)
    assert "data/secret/more: it is a link to outside" in cli.refusal("import", path, "--force")


def test_a_plain_folder_takes_ans_or_out_files(cli):
    files = {"sample1.in": "2", "sample1.out": "4", "tests/a.in": "5", "tests/a.ans": "10"}
    assert cli("import", folder(cli.folder / "twice", files)).returncode == 0
    assert [case["name"] for case in judged(cli, RIGHT)["cases"]] == ["sample/sample1", "secret/a"]
    assert judged(cli, WRONG)["verdict"] == "WA"
    assert cli("verify", "twice").returncode == 0
    assert "no .ans or .out" in cli.refusal("import", folder(cli.folder / "odd", {"1.in": "1"}))
