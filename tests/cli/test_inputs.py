"""Several inputs in one command."""

import pytest
from support import SOLUTIONS, write

from judge.cases.suite import fetch_cases
from judge.messages.errors import InputError
from judge.service.input_size import require_plausible
from judge.values.notation import show_input
from judge.values.text import read_input

DROPS_NEGATIVES = "def addUp(nums):\n    return sum(x for x in nums if x > 0)\n"


@pytest.fixture
def command(cli, bank):
    path = write(cli.folder / "a.py", DROPS_NEGATIVES)
    slug = bank.add()
    return lambda *inputs: ["run", slug, path, *(f"--input={each}" for each in inputs)]


def test_every_input_is_judged_in_its_order(cli, command):
    report = cli.json(*command("[1,2]", "-", "[5]"), stdin="[4,-1]")
    assert [(case["name"], case["verdict"]) for case in report["cases"]] == [
        ("custom/1", "AC"),
        ("custom/2", "WA"),
        ("custom/3", "AC"),
    ]
    assert [shown["actual"] for shown in report["transcripts"]] == ["3", "4", "5"]
    assert (report["verdict"], report["failure"]["case"], report["rerun"]) == ("WA", "custom/2", "")
    assert [case["name"] for case in cli.json(*command("[1]"))["cases"]] == ["custom"]


def test_the_screen_shows_every_input_with_its_verdict(cli, command):
    shown = cli(*command(*(f"[{n}]" for n in range(-2, 10)))).stdout
    assert all(f"nums = [{n}]\n" in shown for n in range(-2, 10))
    assert "custom/1  WA Wrong answer\nreason" in shown and "custom/2  WA" in shown
    assert "custom/12  AC Passed" in shown


def test_a_refusal_names_the_input(cli, command):
    assert "your input 2: nums[i] is 99" in cli.refusal(*command("[1]", "[99]", "[2]"))
    assert "your input: nums[i] is 99" in cli.refusal(*command("[99]"))
    assert "only once" in cli.refusal(*command("-", "-"))
    assert "at most 100 inputs" in cli.refusal(*command(*["[1]"] * 101))


@pytest.mark.parametrize("file", [[], [SOLUTIONS / "n-queens" / "plain.py"]])
def test_every_input_is_drawn(cli, file):
    def drawn(*sizes):
        shown = cli("draw", "n-queens", *file, *(f"--input={n}" for n in sizes)).stdout
        return shown.partition("\n\n")[2] if file else shown

    assert drawn(1, 4) == f"{drawn(1)}\n{drawn(4)}"


def test_a_huge_input_is_refused_before_it_is_parsed(cli, command):
    """The parser would have stopped at the question mark."""
    assert "over 1,042 values" in cli.refusal(*command("-"), stdin="[?" + "1," * 5_000_000)
    assert "limit of 16 MiB" in cli.refusal(*command("-"), stdin=" " * (17 << 20))
    assert "is 21" in cli.refusal(*command("[" + "1," * 21 + " " * 5000 + "]"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "slug",
    [
        "clone-graph",
        "implement-trie-prefix-tree",
        "merge-k-sorted-lists",
        "rotate-image",
        "same-tree",
        "merge-intervals",
    ],
)
def test_the_largest_case_is_not_too_large_to_type(workspace, slug):
    problem = workspace.catalog.find(slug)
    values = read_input(problem.signature, fetch_cases(workspace, problem)[-1].input.read_bytes())
    require_plausible(problem.constraints, show_input(problem.signature, values))
    with pytest.raises(InputError, match="far more"):
        require_plausible(problem.constraints, "1," * 8_000_000)
