"""What an author can put in an editorial, and how a reader gets it."""

import pytest
from support import ADD_UP_REFERENCE, write

PLAIN = """
    class Solution:
        def addUp(self, nums):
            total = 0
            for value in nums:
                total += value
            return total
"""
JAVA = "class Solution { long addUp(int[] nums) { return Arrays.stream(nums).sum(); } }"
WRONG = ADD_UP_REFERENCE.replace("sum(nums)", "sum(nums[1:]) + 0 * nums[1]")


@pytest.fixture
def lesson(cli, bank):
    """Writes an editorial, and returns the result of storing its runs."""
    folder = bank.root / "solutions" / bank.add()
    write(folder / "loop.py", PLAIN)
    write(folder / "fail_skips_first.py", WRONG)

    def written(text):
        write(bank.root / "problems/add-up/editorial.en.md", text)
        return cli("generate", "--editorial", "add-up")

    return written


def read(cli, *options, **settings):
    return cli("editorial", "add-up", "--yes", *options, **settings).stdout


def test_traces_counts_and_mistakes_come_from_runs(cli, lesson):
    done = lesson("""
        {% set input = "nums = [4,-1,7]" %}
        {{ table(["i", "sum"], steps(input, ["STEP()", "total"], after="+=", file="loop.py")) }}
        {{ steps(input, ["total", "{*nums}"], before="total +=", file="loop.py")[1] }}
        {{ count(input, "total +=", "loop.py") }} additions give {{ answer(input) }}.
        {{ mistake("fail_skips_first.py", input) }}
        {{ mistake("fail_skips_first.py", "nums = [1]") }}
    """)
    assert done.stdout == "add-up: 6 runs\n", done.stderr
    # Reading it runs nothing, so it needs no toolchain.
    text = read(cli, PATH="")
    assert "| 0 | 4 |\n| 1 | 3 |\n| 2 | 10 |" in text and "[4, [-1, 4, 7]]" in text
    assert "3 additions give 10." in text
    assert "For `nums = [4,-1,7]` it gives `6`, but the answer is `10`." in text
    assert "For `nums = [1]` it crashes: IndexError" in text
    assert "这种写法得到 `6`，而正确答案是 `10`" in read(cli, "--locale", "zh")


def test_verify_fails_once_the_code_no_longer_does_what_the_lesson_shows(cli, bank, lesson):
    def check():
        checks = cli.json("verify", "add-up")["problems"][0]["checks"]
        return next(each for each in checks if each["name"] == "editorial")

    lesson('{{ steps("[4,-1,7]", ["total"], after="total +=", file="loop.py") }}')
    assert check()["ok"]
    write(bank.root / "solutions/add-up/loop.py", PLAIN.replace("in nums", "in nums[::-1]"))
    assert not check()["ok"] and "judge generate add-up --editorial" in check()["detail"]


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ('mistake("fail_skips_first.py", "[0,1]")', "must be a wrong solution that fails"),
        ('mistake("loop.py", "[1]")', "must be a wrong solution that fails"),
        ('answer("[10]")', "must be from -9 to 9"),
        ('answer("[1]", "../../problems/add-up/problem.toml")', "there is no solution"),
        ('code("lop")', 'Did you mean "loop"?'),
        ('count("[1]", "total", "loop.py")', "but it is in 3"),
        ('count("[1]", "nowhere", "loop.py")', "but it is in 0"),
        ('steps("[1]", ["1 +"], before="+=", file="loop.py")', "not valid Python"),
        ('steps("[1]", ["typo"], before="+=", file="loop.py")', "NameError"),
        ('steps("[1]", ["[0] * 99999"], before="+=", file="loop.py")', "more than 64 KiB"),
        ('steps("[1]", ["total"], file="loop.py")', "either before or after"),
        ('table(["a"], [[1, 2]])', "1 headings, but a row of 2"),
        ('array("", [1], {"i": 2})', "the pointer i is 2"),
        ('search_tree("", [[0, "a"], [2, "b"]])', "b has the depth 2"),
        ('array("", range(99))', "too large"),
        ('problem("two-summ")', 'Did you mean "two-sum"'),
        ("code.__self__._problem", "unsafe"),
    ],
    ids=lambda text: text[:24],
)
def test_a_faulty_call_is_refused_with_its_line(lesson, call, reason):
    done = lesson(f"Text.\n\n{{{{ {call} }}}}")
    assert done.returncode == 2
    assert "editorial.en.md:3: " in done.stderr and reason in done.stderr


def test_a_run_that_is_not_stored_or_is_damaged_says_so(cli, bank, lesson):
    lesson('{{ answer("[1]") }}')
    write(bank.root / "problems/add-up/editorial.en.md", '{{ answer("[2]") }}')
    assert "judge generate add-up --editorial" in cli.refusal("editorial", "add-up", "--yes")
    write(bank.root / "problems/add-up/editorial.json", '{"format": 2}')
    assert "editorial.json" in cli.refusal("editorial", "add-up", "--yes")


def test_the_code_is_in_the_readers_language(cli, bank, lesson):
    lesson("Add them. See also `loop.py`.")
    write(bank.root / "solutions/add-up/plain.java", JAVA)
    assert f"```java\n{JAVA}\n```" in read(cli, "-l", "java")
    other = read(cli)
    assert "This code is in Python.\n\n```python" in other and "## `loop.py`" in other
    cli.submit("add-up", "a.py", PLAIN)
    assert "This code is in" not in read(cli) and "```java" not in read(cli)
    assert "cobol" in cli.refusal("editorial", "add-up", "-l", "cobol")
