import pytest
from packages import AT_LEAST, LEGACY, RIGHT, TIMED, cases, folder, imported, judged
from support import write

from judge.cases.default_validator import first_difference
from judge.model.flags import parse_flags

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("bank")]


@pytest.mark.parametrize(
    ("flags", "answer", "output", "accepted"),
    [
        ("", "Yes 1\n", "\n yES\t\v\f1", True),
        ("", "é", "É", False),
        ("", "1", "1.0", False),
        ("", "a", "a b", False),
        ("", "a b", "a", False),
        ("", "a", "a\0", False),
        ("", "", " \n", True),
        ("case_sensitive", "Yes", "yes", False),
        ("space_change_sensitive", "a b\n", "A b\n", True),
        ("space_change_sensitive", "a b\n", "a\tb\n", False),
        ("space_change_sensitive", "a\n", "a", False),
        ("space_change_sensitive", "a", " a", False),
        ("float_tolerance 0", "200", "+2.E2", True),
        ("float_tolerance 0.5", "0 100", ".5 150", True),
        ("float_absolute_tolerance 0.5", "100", "101", False),
        ("float_relative_tolerance 0.5", "0", "0.1", False),
        ("float_relative_tolerance 0.5", "-100", "-51", True),
        ("float_tolerance 1", "16", "0x10", False),
        ("float_tolerance 1", "1", "nan", False),
        ("float_tolerance 1", "1", "1e", False),
        ("float_tolerance 1", "1e308", "1e999", False),
        ("float_tolerance 1", "inf nan", "INF NaN", True),
        ("float_tolerance 1", "inf", "infinity", False),
    ],
)
def test_the_default_validator_follows_the_format(tmp_path, flags, answer, output, accepted):
    expected = write(tmp_path / "answer", answer.encode())
    with write(tmp_path / "output", output.encode()).open("rb") as got:
        difference = first_difference(expected, got.fileno(), parse_flags(flags.split()))
    assert (difference is None) == accepted


@pytest.mark.parametrize(
    "settings",
    [
        LEGACY
        | {"data/secret/loose/testdata.yaml": "output_validator_flags: float_tolerance 1e-3"},
        {"data/secret/loose/test_group.yaml": "output_validator_args: [float_tolerance, 0.001]"},
        {"data/secret/loose/deep/1.yaml": "output_validator_args: [float_tolerance, '1e-3']"},
    ],
)
def test_flags_hold_only_in_their_group(cli, settings):
    imported(cli, settings, cases(secret__loose__deep__1=500))
    report = judged(cli, "print(2.0 * int(input()))", "--all")
    assert [case["verdict"] for case in report["cases"]] == ["WA", "WA", "AC"]
    assert report["message"] == "line 1: expected `4`, got `4.0`"


def test_every_legacy_validator_must_accept(cli):
    files = {
        "problem.yaml": "validation: custom\nvalidator_flags: 100",
        "output_validators/low.py": AT_LEAST,
        "output_validators/high/limit.hpp": "bool within(int value, const char* most);",
        "output_validators/high/limit.cc": """
            #include <cstdlib>
            bool within(int value, const char* most) { return value <= atoi(most); }
        """,
        "output_validators/high/main.cpp": """
            #include <cstdio>
            #include "limit.hpp"
            int main(int, char** argv) {
                int got = 0;
                scanf("%d", &got);
                return within(got, argv[4]) ? 42 : 43;
            }
        """,
        "output_validators/high/a.out": b"\x7fELF\0\0\0\0\0",
    }
    imported(cli, LEGACY, files)
    assert judged(cli, "print(99)")["verdict"] == "AC"
    assert judged(cli, "print(101)")["verdict"] == "WA"
    report = judged(cli, "print(9)")
    assert (report["verdict"], report["message"]) == ("WA", "9 is too small")


def test_a_python_package_is_a_validator_and_constants_reach_it(cli):
    files = {
        "problem.yaml": TIMED + "constants: {magic: 7}",
        "output_validator/__init__.py": "",
        "output_validator/one.py": "MAGIC = {{magic}}",
        "output_validator/two.py": "YES = 42",
        "output_validator/__main__.py": """
            from .one import MAGIC
            from two import YES
            exit(YES if int(input()) == MAGIC else 43)
        """,
    }
    imported(cli, files)
    assert [judged(cli, code)["verdict"] for code in ("print(7)", RIGHT)] == ["AC", "WA"]


@pytest.mark.parametrize(("code", "words"), [("pass", "status 0"), ("1 / 0", "ZeroDivisionError")])
def test_a_validator_that_gives_no_ruling_is_a_judge_error(cli, code, words):
    imported(cli, {"output_validator/v.py": code})
    report = judged(cli, RIGHT)
    assert report["verdict"] == "JE" and words in report["message"]


def test_a_validator_runs_in_the_sandbox(cli, bank):
    canary = write(cli.folder / "canary", "x")
    paths = [str(canary), str(bank.root / "testdata/twice/secret/1.ans")]
    code = f"""
        for path in {paths}:
            try:
                open(path)
                exit(43)
            except OSError:
                pass
        exit(42)
    """
    imported(cli, {"output_validator/v.py": code})
    report = judged(cli, RIGHT)
    assert report["verdict"] == ("WA" if report["isolation"] == "none" else "AC")
    assert cli.json("submit", "twice", "try.py", JUDGE_ISOLATION="none")["verdict"] == "WA"


def test_a_testlib_checker_is_called_and_read_in_its_own_way(cli):
    # Stands in for testlib.h: input, output and answer in; the verdict out, as a status.
    header = write(
        cli.folder / "mine/testlib.h",
        """
        #include <cstdio>
        int first(char* path) { int n = 0; fscanf(fopen(path, "r"), "%d", &n); return n; }
        """,
    )
    checker = """
        #include "testlib.h"
        int main(int, char** argv) {
            const int got = first(argv[2]);
            fprintf(stderr, "%d for %d", got, first(argv[1]));
            return got == first(argv[3]) ? 0 : got;
        }
    """
    path = folder(cli.folder / "twice", {"1.in": "20", "1.out": "40", "check.cpp": checker})
    assert "--testlib" in cli.refusal("import", path)
    assert cli("import", path, "--testlib", header).returncode == 0
    reports = [judged(cli, f"print({number})") for number in (40, 1, 2, 3, 7)]
    assert [report["verdict"] for report in reports] == ["AC", "WA", "WA", "JE", "JE"]
    assert reports[1]["message"] == "1 for 20"
