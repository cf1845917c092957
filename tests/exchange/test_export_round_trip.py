"""Exports come back through `judge import`, and imports go out again."""

import pytest
from packages import AT_LEAST, RIGHT, TIMED, WRONG, cases, imported, judged
from support import write

from judge.bank.manifest import load
from judge.cases.suite import stored_cases
from judge.cases.validators import Validators
from judge.messages.errors import JudgeError
from judge.settings import read_settings
from judge.workspace import Workspace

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


@pytest.mark.slow
@pytest.mark.parametrize("format_", FORMATS)
def test_an_imported_validator_goes_out_again(cli, bank, format_):
    imported(cli, {"output_validator/check.py": AT_LEAST, "submissions/accepted/a.py": RIGHT})
    again(cli, format_)
    assert judged(cli, "print(1000)")["verdict"] == "AC"
    assert "1 is too small" in judged(cli, "print(1)")["message"]


@pytest.mark.slow
@pytest.mark.parametrize("format_", FORMATS)
def test_an_interactive_problem_goes_out_again(cli, bank, format_):
    imported(cli, {"problem.yaml": TIMED + "type: interactive", "output_validator/v.py": TALKS})
    again(cli, format_)
    assert [judged(cli, code)["verdict"] for code in (RIGHT, WRONG)] == ["AC", "WA"]


@pytest.mark.slow
@pytest.mark.parametrize("format_", FORMATS)
def test_each_group_keeps_its_flags(cli, bank, format_):
    loose = {"data/secret/b/test_group.yaml": "output_validator_args: [float_tolerance, '0.1']"}
    imported(cli, loose, cases(secret__b__1=400))
    again(cli, format_)
    report = judged(cli, "print(2 * int(input()) + 0.01)", "--all")
    assert [case["verdict"] for case in report["cases"]] == ["WA", "WA", "AC"]


def test_a_brute_force_keeps_its_name(cli, bank):
    bank.add_raw("twice", [("1", "2")] * 2)
    write(bank.root / "solutions/twice/brute.py", RIGHT)
    again(cli, "2025-09")
    assert [path.name for path in cli.folder.glob("second/solutions/twice/*")] == ["brute.py"]


def test_flags_for_one_case_need_the_newer_format(cli, bank):
    imported(
        cli, cases(secret__2=5), {"data/secret/2.yaml": "output_validator_args: case_sensitive"}
    )
    assert "--format 2025-09" in cli.refusal("export", "twice", "-o", "twice.zip")


@pytest.mark.slow
def test_a_validators_shares_of_the_score_go_out_in_the_newer_format(cli, bank):
    code = "import sys\nopen(sys.argv[3] + 'score_multiplier.txt', 'w').write('0.25')\nexit(42)"
    imported(cli, {"problem.yaml": TIMED + "type: scoring", "output_validator/v.py": code})
    assert "--format 2025-09" in cli.refusal("export", "twice", "-o", "twice.zip")
    again(cli, "2025-09")
    assert judged(cli, RIGHT)["score"]["points"] == 25


# Each takes a wrong output for the status to end with. As testlib does, the first gives partial
# credit from a base that a macro sets, and has a destructor that can still change the status.
CHECKERS = {
    "check.cpp": """
        #include <cstdio>
        #include <cstdlib>
        #ifndef PC_BASE_EXIT_CODE
        #define PC_BASE_EXIT_CODE 0
        #endif
        int first(char* path) { int n = 0; fscanf(fopen(path, "r"), "%d", &n); return n; }
        int got;
        struct Guard { ~Guard() { if (got == -1) std::exit(3); } } guard;
        int main(int count, char* argv[]) {
            got = first(argv[2]);
            fprintf(stderr, "%d for %d", got, first(argv[1]));
            if (count != 4 || got == 0) std::exit(PC_BASE_EXIT_CODE);
            if (got > 0 && got != first(argv[3])) std::exit(got);
        }
    """,
    "check.py": """
        import sys
        n, got, answer = (int(open(path).read()) for path in sys.argv[1:])
        print(got, "for", n, file=sys.stderr)
        sys.exit(0 if got == answer else got if got > 0 else 3)
    """,
}


@pytest.mark.parametrize(("name", "format_"), [("check.cpp", "legacy"), ("check.py", "2025-09")])
def test_a_testlib_checker_becomes_an_output_validator(cli, bank, name, format_):
    bank.add_raw("twice", [("60", "120")] * 2, 'compare = { validator = "testlib" }')
    write(bank.root / "problems/twice/validators/checker" / name, CHECKERS[name])
    again(cli, format_)
    for home in (bank.root, cli.folder / "second"):
        problem = load(home, "twice")
        case = stored_cases(problem)[0]
        with Workspace(read_settings(cli.environment)) as workspace:
            validators = Validators(workspace, problem)

            def reason(number, case=case, validators=validators):
                with write(cli.folder / "output", f"{number}\n").open("rb") as output:
                    return validators.ruling(case, output.fileno()).reason

            assert reason(120) is None
            assert all(str(reason(status)) == f"{status} for 60" for status in (1, 2, 4, 8))
            for status in (-1, 0, 3, 7, 42, 43):
                with pytest.raises(JudgeError):
                    reason(status)
