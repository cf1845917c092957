"""A raw problem's generated cases, and the cases that a handout hides."""

import subprocess
import sys
import zipfile

import pytest
from classes import in_folders, results
from support import write

from judge.authoring.solution_checks import Extent
from judge.authoring.testdata import write_testdata
from judge.authoring.verify import verify
from judge.bank.manifest import load
from judge.cases.script import Script
from judge.cases.suite import fetch_cases
from judge.exchange.export.package import export
from judge.messages.errors import JudgeError

REFERENCE = "print(sum(map(int, input().split())))"
PYTHON = """
    from tromino import require

    def define(cases):
        @cases.family("large", 2)
        def large(random, index):
            return f"{random.between(100, 10**6)} {index}"

        @cases.promise
        def has_two(text):
            require(len(text.split()) == 2, "two numbers are needed")
"""
CPP = """
    #include <tromino/cases.hpp>
    void tromino::define(Cases& cases) {
        cases.family("large", 2, [](Random& random, int index) {
            const int first = random.between(100, 1000000);
            return std::to_string(first) + " " + std::to_string(index) + (index ? "\\n" : "");
        });
        cases.promise([](std::istream& in) {
            int a, b, c;
            require(in >> a >> b && !(in >> c), "two numbers are needed");
        });
    }
"""
SUBTASKS = """subtasks = [
    { name = "stored", points = 40, families = ["listed"] },
    { name = "large", points = 60, families = ["large"] },
]"""
GENERATED = ["secret/large/generated-01", "secret/large/generated-02"]


def plus(bank, script=PYTHON, name="cases.py", extra=""):
    bank.add_raw("plus", [("1 2\n", "3\n"), ("31 11\n", "42\n")], extra)
    write(bank.root / "solutions/plus/reference.py", REFERENCE)
    write(bank.root / "problems/plus" / name, script)
    return load(bank.root, "plus")


def inputs(workspace, problem, salt=""):
    return {case.name: case.input.read_text() for case in fetch_cases(workspace, problem, salt)}


def test_families_add_cases_that_only_a_salt_changes(bank, workspace):
    problem = plus(bank)
    for case in fetch_cases(workspace, problem):
        assert int(case.answer.read_text()) == sum(map(int, case.input.read_text().split()))
    plain, salted = inputs(workspace, problem), inputs(workspace, problem, "salt")
    assert sorted(plain) == sorted(salted) == ["sample/0000", "secret/0001", *GENERATED]
    assert sorted(name for name in plain if plain[name] != salted[name]) == GENERATED


@pytest.mark.slow
def test_both_languages_give_the_same_cases_and_keep_the_promise(cli, bank, workspace):
    in_python = inputs(workspace, plus(bank))
    (bank.root / "problems/plus/cases.py").unlink()
    assert inputs(workspace, plus(bank, CPP, "cases.cpp")) == in_python
    write(cli.folder / "a.py", REFERENCE)
    assert "two numbers are needed" in cli.refusal("run", "plus", "a.py", "--input", "1 2 3")


def test_the_lock_guards_them_and_relocking_keeps_the_stored_files(bank, workspace):
    write_testdata(workspace, plus(bank), relock=False)
    fewer = plus(bank, PYTHON.replace('"large", 2', '"large", 1'))
    with pytest.raises(JudgeError, match="generated-02 of plus no longer matches"):
        fetch_cases(workspace, fewer)
    assert write_testdata(workspace, fewer, relock=True) == 3
    assert sorted(path.stem for path in fewer.testdata.rglob("*.in")) == [
        *("0000", "0001", "generated-01")
    ]
    (fewer.testdata / f"{GENERATED[0]}.in").unlink()
    assert len(fetch_cases(workspace, fewer)) == 3
    (fewer.testdata / "secret/0001.in").unlink()
    with pytest.raises(JudgeError, match=r"secret/0001\.in is in lock\.json"):
        fetch_cases(workspace, fewer)


def test_verify_checks_the_stored_inputs_and_that_generation_repeats(bank, workspace):
    unseeded = PYTHON.replace("random.between(100, 10**6)", "__import__('time').time_ns()")
    problem = plus(bank, unseeded)
    write(problem.testdata / "secret/0001.in", "31 10 1\n")
    failed = {
        str(x.name): str(x.detail) for x in verify(workspace, "plus", Extent()).checks if not x.ok
    }
    assert sorted(failed) == ["generation", "lock", "promise"]
    assert "0001.in" in failed["promise"] and "two numbers are needed" in failed["promise"]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (' {index}"', '"', 'family "large", case 0: .*two numbers are needed'),
        (' {index}"', '",', "must give the input as a str, not tuple"),
        (' {index}"', ' x"', 'family "large", case 0: the reference of plus failed'),
        ('"large"', '"../large"', "cannot use `family ../large 2`"),
        ("cases.promise", "cases.checker", "cannot use `hook checker`"),
    ],
)
def test_a_fault_of_the_script_is_named(bank, workspace, old, new, reason):
    with pytest.raises(JudgeError, match=reason):
        fetch_cases(workspace, plus(bank, PYTHON.replace(old, new)))


def test_an_authors_own_program_of_that_name_is_left_alone(bank, workspace):
    write(bank.root / "problems/plus/cases.cpp", "int main() {}\n")
    problem = plus(bank, "print(1, 2)\n")
    assert len(fetch_cases(workspace, problem)) == 2 and not Script(workspace, problem).families


def test_a_package_has_the_cases_and_the_promise(bank, workspace, tmp_path):
    export(workspace, plus(bank, extra=SUBTASKS), "2025-09", None, tmp_path / "plus.zip")
    with zipfile.ZipFile(tmp_path / "plus.zip") as archive:
        archive.extractall(tmp_path / "out")
    groups = sorted(path.parent.name for path in (tmp_path / "out/data/secret").rglob("*.in"))
    assert groups == ["1-stored", "2-large", "2-large"]
    command = [sys.executable, *(tmp_path / "out/input_validators").iterdir()]
    runs = [subprocess.run(command, input=x, capture_output=True) for x in (b"1 2\n", b"1\n")]
    assert [each.returncode for each in runs] == [42, 43]


@pytest.mark.slow
@pytest.mark.parametrize(("given", "count"), [("all", 4), ("generated", 3), ("samples", 1)])
def test_a_handout_hides_what_the_set_says_and_grading_uses_it_all(cli, bank, given, count):
    plus(bank, extra=SUBTASKS)
    entry = '{ slug = "plus", points = 10, scoring = "cases" }'
    text = f'format = 1\ntitle = "T"\nhandout = "{given}"\nproblems = [{entry}]'
    write(cli.folder / "set.toml", text)
    handed = cli("handout", "set.toml", "-o", "given", "--gradescope", "g.zip").stderr
    with zipfile.ZipFile(cli.folder / "g.zip") as archive:
        assert (b"--private" in archive.read("run_autograder")) == (given != "all")
    files = [path for path in (cli.folder / "given").rglob("*") if path.is_file()]
    assert any(b"31 11" in path.read_bytes() for path in files) == (given == "all")
    assert not any(path.name == "cases.py" for path in files)

    wrong = REFERENCE.replace("))))", ")))%100)")
    report = cli.submit("plus", "a.py", wrong, "--bank", "given/bank")
    assert (report["total"], bool(report["score"])) == (count, given == "all")
    in_folders(cli.folder / "class", {"s1/plus.py": wrong})
    graded = cli("grade", "set.toml", "class", "-o", "out").stderr
    assert results(cli.folder / "out")["s1"]["total"] == 4
    assert ("stored secret cases of plus" in handed) == (given == "all")
    assert ("stored secret cases of plus" in graded) == (given == "all")
    assert ("there is no salt" in graded) == (given != "samples")
