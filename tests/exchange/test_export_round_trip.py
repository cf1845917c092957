"""Exports come back through `judge import`, and imports go out again."""

import pytest
from packages import AT_LEAST, RIGHT, TIMED, WRONG, cases, imported, judged

TALKS = """
    import sys
    n = int(open(sys.argv[1]).read())
    print(n, flush=True)
    exit(42 if input() == str(2 * n) else 43)
"""
FORMATS = ["legacy", "2025-09"]


def again(cli, format_):
    """Replaces the problem by an import of its export."""
    assert cli("export", "twice", "--format", format_, "-o", "twice.zip").returncode == 0
    (cli.folder / "second" / "problems").mkdir(parents=True)
    cli.environment["JUDGE_BANK"] = str(cli.folder / "second")
    done = cli("import", "twice.zip")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("format_", FORMATS)
def test_an_imported_validator_goes_out_again(cli, bank, format_):
    imported(cli, {"output_validator/check.py": AT_LEAST, "submissions/accepted/a.py": RIGHT})
    again(cli, format_)
    assert judged(cli, "print(1000)")["verdict"] == "AC"
    assert "1 is too small" in judged(cli, "print(1)")["message"]


@pytest.mark.parametrize("format_", FORMATS)
def test_an_interactive_problem_goes_out_again(cli, bank, format_):
    imported(cli, {"problem.yaml": TIMED + "type: interactive", "output_validator/v.py": TALKS})
    again(cli, format_)
    assert [judged(cli, code)["verdict"] for code in (RIGHT, WRONG)] == ["AC", "WA"]


def test_each_group_keeps_its_flags_where_the_format_allows(cli, bank):
    loose = {"data/secret/test_group.yaml": "output_validator_args: [float_tolerance, '0.1']"}
    imported(cli, loose)
    assert "--format 2025-09" in cli.refusal("export", "twice", "-o", "twice.zip")
    again(cli, "2025-09")
    report = judged(cli, "print(2 * int(input()) + 0.01)", "--all")
    assert [case["verdict"] for case in report["cases"]] == ["WA", "AC"]


def test_a_scored_problem_is_refused_by_name(cli, bank):
    imported(cli, {"problem.yaml": TIMED + "type: scoring"}, cases(secret__2=5))
    assert "twice cannot be exported: it is scored" in cli.refusal("export", "twice", "-o", "x.zip")


def test_a_testlib_checker_is_refused_by_name(cli, bank):
    bank.add_raw("raw", [("1", "1")], 'compare = { validator = "testlib" }')
    assert "testlib" in cli.refusal("export", "raw", "-o", "raw.zip")
