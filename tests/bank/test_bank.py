import re

import pytest
from support import ADD_UP, write

from judge.bank.documents import statement
from judge.bank.manifest import load
from judge.messages.errors import InputError


@pytest.mark.parametrize(
    "name", ["n-queens", "51", "08.12", "面试题 08.12", "八皇后", "N Queens", "NQUEENS"]
)
def test_a_problem_has_many_names(workspace, name):
    assert workspace.catalog.find(name).slug == "n-queens"


@pytest.mark.parametrize("name", ["nqueen", "queens", "皇后"])
def test_a_near_miss_gets_a_suggestion(workspace, name):
    with pytest.raises(InputError, match=r'Did you mean "n-queens'):
        workspace.catalog.find(name)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("signature", "signatur", 'unknown key "signatur". Did you mean "signature"?'),
        ("time_ms", "time", 'unknown key "limits.time"'),
        ("range", "rang", 'unknown key "bounds.nums.items.rang". Did you mean "range"?'),
        ("nums = { l", "num = { l", 'unknown key "bounds.num"'),
        ("format = 1", "format = 2", "reads only format 1"),
        ("format = 1", "format = ", "not valid TOML"),
        ("time_ms = 300", 'time_ms = "300"', "limits.time_ms must be an integer"),
        ("time_ms = 300", "time_ms = 3", "limits.time_ms is 3, but must be at least 10"),
        ("format = 1", 'format = 1\ndifficulty = "simple"', 'one of "easy", "hard", "medium"'),
        ("format = 1", 'format = 1\npicture = "cat"', "The choices are queens, tiling, river"),
        (
            "range = [-9",
            "rnage = [-9",
            'unknown key "bounds.nums.items.rnage". Did you mean "range"',
        ),
        ("[1, 20]", "[1]", "bounds.nums.length must be a list of 2 values, but is [1]"),
        ("length = [1, 20], ", "", 'the bounds of nums: missing the key "length"'),
        ("[1, 20]", '[1, "k"]', '"k" is not another parameter'),
        ("[1, 20]", '[1, "2 +"]', "not an expression"),
        ("range = [-9, 9]", 'range = [0, 1], chars = "a"', '"chars" does not apply'),
        ("array<int>", "array<integer>", 'signature: "integer" is not a type'),
        ("cases =", "compare = { any_order = [1] }\ncases =", "no list there"),
        ("cases =", 'picture = "tiling"\ncases =', "draws grid<int>"),
        ("[1, 20]", "[" * 5000, "nests too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_manifest_names_its_file_and_key(bank, old, new, reason):
    slug = bank.add(manifest=ADD_UP.replace(old, new))
    with pytest.raises(InputError, match=f"problem.toml: .*{re.escape(reason)}"):
        load(bank.root, slug)


def test_the_users_bank_comes_first_and_a_broken_problem_hides_no_other(cli, bank):
    bank.add("n-queens")
    bank.add("broken", manifest="format = ")
    titles = {row["slug"]: row["title"] for row in cli.json("list")}
    assert titles["n-queens"] == "Add Up" and "river-crossing" in titles and "broken" not in titles
    assert "broken/problem.toml" in cli("list").stderr
    bank.add("n-queens", manifest=ADD_UP.replace("Add Up", "Edited"))
    assert "Edited" in cli("list").stdout


def test_a_statement_is_derived_from_the_manifest(bank):
    text = statement(load(bank.root, bank.add()), "zh")
    for part in (
        "A placeholder task.",
        "`1 ≤ len(nums) ≤ 20`",
        "`-9 ≤ nums[i] ≤ 9`",
        "3 4 -1 7",
        "0.3 秒",
    ):
        assert part in text


@pytest.mark.parametrize(
    "text", ["{{ ''.__class__.__mro__ }}", "{% include 'x' %}", "{{ typo }}", "{{"]
)
def test_a_statement_cannot_reach_outside_its_sandbox(bank, text):
    problem = load(bank.root, bank.add())
    write(problem.folder / "statement.en.md", text)
    with pytest.raises(InputError, match=r"statement\.en\.md"):
        statement(problem, "en")
