from xml.etree import ElementTree

import pytest
from recursions import NAIVE_PYTHON, naive_calls
from support import SOLUTIONS, write


@pytest.fixture
def trace(cli):
    write(cli.folder / "climbing-stairs.py", NAIVE_PYTHON)
    return lambda *options, **settings: cli("trace", "climbing-stairs.py", *options, **settings)


def test_the_tree_and_the_counts_are_shown(trace):
    done = trace("--input", "-", stdin="n = 4")
    assert done.returncode == 0
    assert done.stdout.splitlines()[:5] == [
        "climbStairs(n=4) → 5",
        "├─ climbStairs(n=3) → 3",
        "│  ├─ climbStairs(n=2) → 2",
        "│  └─ climbStairs(n=1) → 1",
        "└─ climbStairs(n=2) → 2 [repeated]",
    ]
    assert "Your code 5 3 1 Reference 1 1 0" in " ".join(done.stdout.split())
    assert "记忆化" in trace("--input", "5", "--locale", "zh").stdout


def test_a_large_tree_folds_without_losing_a_call(trace):
    rows = trace("--input", "20").stdout.split("\n\n")[0].splitlines()
    folded = [int(row.split()[-3].replace(",", "")) for row in rows if "more call" in row]
    assert len(rows) - len(folded) == 100
    assert 100 + sum(folded) == naive_calls(20)


def test_the_tree_is_drawn(trace, cli):
    assert "├─" not in trace("--input", "3", "-o", "a.svg").stdout
    texts = [*ElementTree.parse(cli.folder / "a.svg").getroot().itertext()]
    assert [text for text in texts if "(n=" in text] == [f"climbStairs(n={n})" for n in (3, 2, 1)]


def test_what_cannot_be_traced_is_explained(trace, cli):
    go = SOLUTIONS / "n-queens" / "plain.go"
    assert "only C++ and Python" in cli.refusal("trace", "n-queens", go)
    assert "45" in cli.refusal("trace", "climbing-stairs.py", "--input", "n = 46")
    assert "only one input" in cli.refusal("trace", "climbing-stairs.py", *["--input", "1"] * 2)
    write(cli.folder / "climbing-stairs.py", NAIVE_PYTHON.replace("2:", "2"))
    done = trace("-o", "a.svg")
    assert (done.returncode, (cli.folder / "a.svg").exists()) == (1, False)
    assert "climbing-stairs.py:3: SyntaxError" in done.stdout and "nothing to draw" in done.stdout


def test_the_recorded_run_is_in_the_sandbox(trace, cli, workspace):
    if workspace.sandbox.tier == "none":
        pytest.skip("nothing is isolated here")
    secret = write(cli.folder / "secret", "x")
    code = f"""
        def peek():
            try:
                return open({str(secret)!r}).read()
            except OSError:
                return "refused"
        class Solution:
            def climbStairs(self, n):
                return peek() and 5
    """
    write(cli.folder / "climbing-stairs.py", code)
    assert 'peek() → "refused"' in trace().stdout
