"""cases.py, against its twin cases.cpp."""

import pytest
from support import ADD_UP, ADD_UP_REFERENCE, write

MIXED = """
    format = 1
    title = { en = "Mixed" }
    signature = "f(cells: grid<char>, root: TreeNode, words: list<string>, flag: bool) -> int"
    cases = { random = 0, boundary = false }
    [bounds]
    cells = { rows = [1, 2], columns = [1, 2], items = { chars = " a" } }
    root = { length = [0, 3], items = { range = [0, 9] } }
    words = { length = [0, 2], items = { length = [0, 4], chars = 'ab" ' } }
"""
IN_CPP = r"""
    cases.family("one", 3, [](Random& random, int index) {
        const std::vector<int> values = random.distinct(2, 0, 9);
        const std::vector<std::string> words{"", random.text(4, "ab\" ")};
        return std::tuple(Grid<char>{{' ', 'a'}}, Tree{values[0], {}, values[1]}, words, index == 1);
    });
"""
IN_PYTHON = """
    def define(cases):
        print("a stray print")

        @cases.family("one", 3)
        def one(random, index):
            top, low = random.distinct(2, 0, 9)
            return [" a"], [top, None, low], ["", random.text(4, 'ab" ')], index == 1

        @cases.promise
        def as_written(cells, root, words, flag):
            return cells == [[" ", "a"]] and root[1] is None and words[0] == "" and flag in (0, 1)
"""


def test_both_scripts_make_the_same_cases(cli, bank):
    slug = bank.add("mixed", MIXED, "def f(*arguments): return 0", IN_CPP)
    assert cli("generate").stdout == "mixed: 3 cases\n"
    write(bank.root / "problems" / slug / "cases.py", IN_PYTHON)
    assert "Keep one" in cli.refusal("generate")
    (bank.root / "problems" / slug / "cases.cpp").unlink()
    assert cli("generate").stdout == "mixed: 3 cases\n"


@pytest.mark.parametrize(
    ("body", "verdict", "reason"),
    [
        ("require(output <= answer, output, ' is too large')", "WA", "is too large"),
        ("return output >= answer", "AC", ""),
        ("return output == answer or 1 // 0", "JE", "ZeroDivisionError"),
        ("return (", "JE", "does not compile"),
    ],
)
def test_a_python_checker_decides_or_is_blamed(cli, bank, body, verdict, reason):
    slug = bank.add(manifest=ADD_UP.replace("cases =", "compare.checker = true\n    cases ="))
    script = f"""
        from tromino import require
        def define(cases):
            @cases.checker
            def check(nums, output, answer):
                {body}
    """
    write(bank.root / "problems" / slug / "cases.py", script)
    report = cli.submit(
        slug, "a.py", ADD_UP_REFERENCE.replace("(nums)", "(nums) + 1"), "--no-shrink"
    )
    assert report["verdict"] == verdict and reason in report["message"]


def test_a_listed_input_becomes_a_case_or_names_its_line(cli, bank):
    path = bank.root / "problems" / bank.add() / "inputs.txt"
    write(path, "\ufeff# A comment.\r\n\r\nnums = [1, 2, 3]\r\n".encode())
    assert cli("generate").returncode == 0
    assert b"3 1 2 3\n" in [each.read_bytes() for each in bank.root.rglob("*.in")]
    write(path, "[1]\n[10]\n")
    assert "inputs.txt:2: nums[i] is 10" in cli("generate", "--relock").stderr
