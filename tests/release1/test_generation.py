"""Cases that release 1 generated are generated again with the very same bytes."""

import shutil
import zipfile

import pytest
from release1.frozen import FIXTURES, expect, files_in

pytestmark = pytest.mark.slow
IN_CPP = ["pick-two-cpp", "tally-cpp", "even-pairs-cpp"]
IN_PYTHON = ["add-up", "pick-two-py", "tally-py", "even-pairs-py", "few-queens"]
FROM_BOUNDS = ["every-scalar", "every-list", "every-node", "copy-graph", "halve-in-place"]
FROM_BOUNDS += ["round-trip", "two-ints", "weak-tests"]
RAW = ["raw-mean", "scored-sum", "scored-shares", "talk-back", "testlib-sum"]
SALT = "another salt"


def empty_the_cache(user):
    user.environment["JUDGE_CACHE"] = str(user.folder.with_name("empty-cache"))


def assert_same_cases(user, typed, raw=()):
    for slug in typed:
        for group in ("sample", "secret"):
            shutil.rmtree(user.folder / "bank/testdata" / slug / group, ignore_errors=True)
    user.run("generate", *typed, *raw)
    for slug in (*typed, *raw):
        then, now = (files_in(root / "bank/testdata" / slug) for root in (FIXTURES, user.folder))
        assert now == then, slug


def salted_cases(user, slugs, *options):
    """Each case's file and text. An autograder carries the cases that grading makes."""
    tasks = (
        f'[[problems]]\nslug = "{each}"\npoints = 1\nlanguages = ["python"]\n' for each in slugs
    )
    (user.folder / "salted.toml").write_text('format = 1\ntitle = "Salted"\n' + "".join(tasks))
    user.run("handout", "salted.toml", "-o", "out", "--gradescope", "salted.zip", *options)
    with zipfile.ZipFile(user.folder / "salted.zip") as archive:
        return [
            [name.removeprefix("bank/testdata/"), archive.read(name).decode()]
            for name in sorted(archive.namelist())
            if name.startswith("bank/testdata/") and name.endswith((".in", ".ans"))
        ]


def assert_same_cpp_cases(user):
    assert_same_cases(user, IN_CPP)
    user.environment["JUDGE_SALT"] = SALT
    expect("salted-cpp", salted_cases(user, IN_CPP))


def test_bounds_and_cases_py_give_the_locked_bytes(user):
    empty_the_cache(user)
    assert_same_cases(user, IN_PYTHON + FROM_BOUNDS, RAW)


def test_bounds_and_cases_py_give_the_same_salted_bytes(user):
    """A handout generates each case twice. The quick tests meet salted cases in their grades."""
    empty_the_cache(user)
    expect("salted-python", salted_cases(user, IN_PYTHON + FROM_BOUNDS, "--salt", SALT))


def test_cases_cpp_gives_the_locked_and_the_salted_bytes(user):
    assert_same_cpp_cases(user)


def test_cases_cpp_gives_them_from_an_empty_cache_too(user):
    """Nearly all of its time goes to the compiler."""
    empty_the_cache(user)
    assert_same_cpp_cases(user)


def test_a_lock_still_binds_until_it_is_relocked(user):
    (user.folder / "bank/problems/weak-tests/inputs.txt").write_text("n = 1\n")
    user.run("generate", "weak-tests", status=1)
    # With no name, it takes the whole bank.
    for problem in (user.folder / "bank/problems").iterdir():
        if problem.name != "weak-tests":
            shutil.rmtree(problem)
    user.run("generate", "--relock")
    assert (user.folder / "bank/testdata/weak-tests/secret/01.ans").read_bytes() == b"2\n"
