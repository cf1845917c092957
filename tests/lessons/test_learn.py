import re

from practising import START, submit
from support import ADD_UP

from judge.practice.history import History


def test_the_topics_come_in_teaching_order_with_progress(cli, workspace):
    submit(History(workspace.settings.home), "valid-parentheses", "AC", at=START)
    rows = dict(re.findall(r"(?m)^\| ([a-z-]+) \| (\d+)/\d+ \| \w", cli("learn").stdout))
    assert (rows["stack"], rows["trie"]) == ("1", "0")
    assert [*rows].index("recursion") < [*rows].index("backtracking")


def test_a_primer_has_its_skeleton_and_the_next_problem(cli, workspace):
    history = History(workspace.settings.home)
    submit(history, "keypad-combinations", "AC", at=START)
    submit(history, "cartesian-product", "WA", at=START)
    text = cli("learn", "backtracking", "-l", "java").stdout
    assert "```java\n" in text and "```cpp" not in text
    assert "| ✓ | keypad-combinations |" in text and "(1 of 19 solved)" in text
    assert text.endswith("`judge start cartesian-product -l java`\n")
    assert cli("learn", "回溯", "--locale", "zh").stdout.startswith("# 回溯\n")
    assert cli("learn", "dp").stdout.startswith("# Dynamic programming\n")
    assert 'Did you mean "backtracking"' in cli.refusal("learn", "backtraking")


def test_a_topic_of_ones_own_lists_its_problems(cli, bank):
    bank.add(manifest=ADD_UP.replace("signature", 'tags = ["sums", "stack"]\n    signature'))
    assert "| sums | 0/1 |" in cli("learn").stdout
    own = cli("learn", "sums").stdout
    assert "has no primer" in own and "| add-up |" in own
    shared = cli("learn", "stack").stdout
    assert shared.index("| valid-parentheses |") < shared.index("| add-up |")


def test_primers_are_off_in_a_mock(cli):
    cli("mock")
    assert "off in a mock" in cli.refusal("learn", "backtracking")
