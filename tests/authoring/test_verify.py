"""Each check fails on a problem that is broken in just that way."""

import json

import pytest
from support import ADD_UP, ADD_UP_REFERENCE, write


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
    assert "no longer matches the hash" in failures(cli)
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
        ("wa_fine.py", ADD_UP_REFERENCE, "WA is due, but it gets AC"),
        ("other.py", ADD_UP_REFERENCE.replace("sum", "max"), "AC is due, but it gets WA"),
        ("tle_wrong.py", ADD_UP_REFERENCE.replace("sum", "max"), "TLE is due, but it gets WA"),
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
