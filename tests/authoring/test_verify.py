"""Each check fails on a problem that is broken in just that way."""

import json
import shutil

import pytest
from support import ADD_UP, ADD_UP_REFERENCE, write

pytestmark = pytest.mark.slow


@pytest.fixture
def problem(cli, bank):
    slug = bank.add()
    assert cli("generate").returncode == 0
    return slug


def failures(cli):
    done = cli("verify", "--json")
    result = json.loads(done.stdout)
    assert done.returncode == (0 if result["ok"] else 1)
    checks = result["problems"][0]["checks"]
    return "\n".join(f"{check['name']}: {check['detail']}" for check in checks if not check["ok"])


def test_a_sound_problem_passes_with_or_without_its_secret_files(cli, bank, problem):
    assert failures(cli) == ""
    for path in (bank.root / "testdata" / problem / "secret").iterdir():
        path.unlink()
    assert failures(cli) == ""


def test_generation_repeats_byte_for_byte(cli, bank, problem, tmp_path):
    def snapshot():
        return {path: path.read_bytes() for path in (bank.root / "testdata").rglob("*.*")}

    before = snapshot()
    assert cli("generate", "--relock", JUDGE_CACHE=str(tmp_path / "other")).returncode == 0
    assert snapshot() == before and len(before) > 10


def test_a_problem_with_no_lock_fails(cli, bank):
    bank.add()
    assert "lock.json is missing" in failures(cli)


def test_changed_cases_fail_until_they_are_relocked(cli, bank, problem):
    bank.add(manifest=ADD_UP.replace("[1, 20]", "[1, 19]"))
    assert "no longer match the hashes" in failures(cli)
    assert cli.submit(problem, "a.py", ADD_UP_REFERENCE)["verdict"] == "JE"
    assert cli("generate").returncode == 1
    assert cli("generate", "--relock").returncode == 0 and failures(cli) == ""


def test_an_edited_sample_fails_its_hash_and_its_bounds(cli, bank, problem):
    write(bank.root / "testdata" / problem / "sample" / "01.in", "1 10\n")
    said = failures(cli)
    assert "lock: sample/01" in said and "sample/01 is out of bounds: nums[i] is 10" in said


def test_a_bound_that_no_case_reaches_fails(cli, bank):
    bank.add(manifest=ADD_UP.replace("random = 2", "random = 0, boundary = false"))
    cli("generate")
    assert "no case takes the length of nums to its upper bound" in failures(cli)


def test_an_example_that_the_reference_contradicts_fails(cli, bank):
    bank.add(manifest=ADD_UP.replace('"10"', '"11"'))
    assert "example 1: the reference gives another output" in failures(cli)


@pytest.mark.parametrize(
    ("name", "code", "reason"),
    [
        ("wa_fine.py", ADD_UP_REFERENCE, "expected WA, got AC"),
        ("other.py", ADD_UP_REFERENCE.replace("sum", "max"), "expected AC, got WA"),
        ("tle_wrong.py", ADD_UP_REFERENCE.replace("sum", "max"), "expected TLE, got WA"),
    ],
)
def test_a_solution_that_misses_its_verdict_fails(cli, bank, problem, name, code, reason):
    write(bank.root / "solutions" / problem / name, code)
    assert f"{name}: {reason}" in failures(cli)


def test_a_starter_that_passes_fails(cli, bank):
    manifest = ADD_UP.replace("-> long", "-> bool").replace('"10"', '"false"')
    bank.add(manifest=manifest, reference=ADD_UP_REFERENCE.replace("sum(nums)", "False"))
    cli("generate")
    assert "python function starter: it passes" in failures(cli)


def test_starters_can_be_checked_in_a_language_that_no_solution_uses(cli, problem):
    (result,) = cli.json("verify", "--starters", "c")["problems"]
    assert [x["name"] for x in result["checks"] if "starter" in x["name"]] == ["c program starter"]
    assert "cobol" in cli.refusal("verify", "--starters", "cobol")


def test_generation_that_does_not_repeat_fails(cli, bank):
    script = """
        import os
        def define(cases):
            cases.family("noise", 1)(lambda random, index: ([n % 9 for n in os.urandom(20)],))
    """
    write(bank.root / "problems" / bank.add() / "cases.py", script)
    assert "comes out differently a second time" in failures(cli)


def test_a_brute_force_that_disagrees_only_off_the_cases_fails(cli, bank):
    slug = bank.add(manifest=ADD_UP.replace("random = 2", "random = 0"))
    cli("generate")
    code = ADD_UP_REFERENCE.replace("sum(nums)", "sum(nums) + (len(nums) == 2)")
    write(bank.root / "solutions" / slug / "brute.py", code)
    assert failures(cli).startswith("brute force: brute.py and the reference disagree on nums = [")


def test_a_reference_that_overflows_fails_under_the_sanitizers(cli, bank):
    code = """
        long long addUp(vector<int>& nums) {
            volatile int spare = INT_MAX;
            spare = spare + 1;
            return accumulate(nums.begin(), nums.end(), 0);
        }
    """
    write(bank.root / "solutions" / bank.add(reference=None) / "reference.cpp", code)
    cli("generate")
    assert "sanitizers: RE on secret/01: reference.cpp:3: signed integer overflow" in failures(cli)


IN_C = """
    #include <stdio.h>
    int main(void) { return puts("1") < 0; }
"""


def sanitizers_check(cli, bank, code, **settings):
    slug = bank.add_raw("one", [("1", "1")])
    write(bank.root / "solutions" / slug / "reference.c", code)
    checks = cli.json("verify", **settings)["problems"][0]["checks"]
    return next(check for check in checks if check["name"] == "sanitizers")


def test_a_reference_that_does_not_build_under_the_sanitizers_fails(cli, bank):
    code = f"#ifndef __OPTIMIZE__\n#error only with optimisation\n#endif\n{IN_C}"
    check = sanitizers_check(cli, bank, code)
    assert (check["ok"], check["skipped"]) == (False, False)
    assert "only with optimisation" in check["detail"]


@pytest.mark.parametrize("fault", ["exit 1", 'set -- "$@" -Wl,--entry=0'], ids=["build", "start"])
def test_sanitizers_that_are_not_installed_are_skipped(cli, bank, fault):
    script = f"""
        #!/bin/sh
        case "$*" in *-fsanitize=address*) {fault};; esac
        exec {shutil.which("gcc")} "$@"
    """
    compiler = write(cli.folder / "toolchain/bin/gcc", script)
    compiler.chmod(0o755)
    check = sanitizers_check(cli, bank, IN_C, JUDGE_CC=str(compiler))
    assert (check["ok"], check["skipped"]) == (True, True)


def test_checks_keep_their_names_in_json_and_are_otherwise_translated(cli, bank, problem):
    write(bank.root / "solutions" / problem / "brute.py", ADD_UP_REFERENCE)
    write(bank.root / "solutions" / problem / "wa_fine.py", ADD_UP_REFERENCE)
    checks = cli.json("verify", "--locale", "zh")["problems"][0]["checks"]
    assert [check["name"] for check in checks] == [
        *("placeholders", "documents", "lock", "generation", "bounds", "brute.py", "brute force"),
        *("reference.py", "wa_fine.py", "time limit"),
        *("python function starter", "python program starter"),
    ]
    assert checks[8]["detail"].startswith("应为 WA，实际为 AC")
    assert "时间限制：" in cli("verify", "-v", JUDGE_LOCALE="zh").stdout


@pytest.mark.parametrize(
    ("name", "seconds", "reason"),
    [("slow.py", 0.6, "over half of its 900 ms"), ("tle_barely.py", 1.2, "would pass in twice")],
)
def test_a_time_limit_needs_a_margin_on_both_sides(cli, bank, problem, name, seconds, reason):
    """The solution burns a set amount of CPU time, so the machine's speed does not matter."""
    code = f"""
        def addUp(nums):
            while nums == [4, -1, 7] and time.process_time() < {seconds}:
                pass
            return sum(nums)
    """
    write(bank.root / "solutions" / problem / name, code)
    said = failures(cli)
    assert said.startswith("time limit: ") and "limits.time_ms" in said and reason in said
    assert cli("verify", "--quick").returncode == (0 if name.startswith("tle_") else 1)


def test_a_quick_check_still_wants_a_slow_solution_to_miss_the_limit(cli, bank, problem):
    write(bank.root / "solutions" / problem / "tle_fine.py", ADD_UP_REFERENCE)
    checks = cli.json("verify", "--quick")["problems"][0]["checks"]
    assert [check["name"] for check in checks if not check["ok"]] == ["tle_fine.py"]
    assert "generation" not in [check["name"] for check in checks]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("output == answer", ""),
        ("output != 0 or answer == 0", "always accepts an answer with a changed value"),
        ("[output == answer, False][output > 10**9 and 2]", "IndexError"),
    ],
)
def test_a_checker_must_reject_damaged_answers(cli, bank, body, reason):
    manifest = ADD_UP.replace("cases =", "compare.checker = true\n    cases =")
    slug = bank.add(manifest=manifest.replace("[-9, 9]", "[2, 9]").replace("4,-1,7", "4,6"))
    script = f"def define(cases):\n    cases.checker(lambda nums, output, answer: {body})"
    write(bank.root / "problems" / slug / "cases.py", script)
    cli("generate")
    said = failures(cli)
    assert reason in said and bool(said) == bool(reason)


@pytest.mark.parametrize("strict", [True, False])
def test_a_raw_problems_validator_must_reject_damaged_answers(cli, bank, strict):
    slug = bank.add_raw("echo", [("1", "1"), ("2", "2")], 'compare.validator = "custom"')
    code = f"""
        import sys
        given = sys.stdin.read() or ("" if {strict} else open(sys.argv[2]).read())
        sys.exit(42 if given == open(sys.argv[2]).read() else 43)
    """
    write(bank.root / "problems" / slug / "validators" / "only" / "main.py", code)
    cli("generate")
    assert ("always accepts an empty output" in failures(cli)) != strict
