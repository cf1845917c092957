"""cases.py, against its twin cases.cpp."""

import re
from contextlib import nullcontext
from functools import partial

import pytest
from support import ADD_UP, ADD_UP_REFERENCE, ROOT, write

from judge.cases.script import Script
from judge.messages.errors import JudgeError
from judge.settings import read_settings
from judge.workspace import Workspace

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
        const Tree root{values[0], {}, values[1]};
        return std::tuple(Grid<char>{{' ', 'a'}}, root, words, index == 1);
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


BOUNDED = """
    format = 1
    title = { en = "Bounded" }
    signature = "f(edges: array<array<int>>, n: long, word: string) -> int"
    cases = { random = 0, boundary = false }
    [bounds]
    edges = { length = [1, 2], items = { fields = [{ range = [1, "n"] }, { range = [-7, 7] }] } }
    n = { range = [1, "10^10"] }
    word = { length = [1, 9], chars = "a-c" }
"""
LOOKUPS = {
    "cases.cpp": """
        #include <tromino/cases.hpp>
        void tromino::define(Cases& cases) {
            const std::vector<int> edge{cases.low("edges[i][0]"), cases.low("edges[i][1]")};
            const auto largest = std::tuple(std::vector(cases.high("len(edges)"), edge),
                                            cases.high<long long>("n"), cases.chars("word"));
            cases.family("largest", 1, [=](Random&, int) { return largest; });
        }
    """,
    "cases.py": """
        def define(cases):
            @cases.family("largest", 1)
            def largest(random, index):
                edge = [cases.low("edges[i][0]"), cases.low("edges[i][1]")]
                return [edge] * cases.high("len(edges)"), cases.high("n"), cases.chars("word")
    """,
}


@pytest.mark.parametrize("name", LOOKUPS)
def test_lookups_follow_a_changed_bound(cli, bank, name):
    def generated(manifest):
        slug = bank.add("bounded", manifest, "def f(*arguments): return 0")
        write(bank.root / "problems" / slug / name, LOOKUPS[name])
        assert cli("generate", "--relock").stdout.startswith("bounded: 1 case")
        (case,) = bank.root.rglob("*.in")
        return " ".join(case.read_text().split())

    assert generated(BOUNDED) == "2 2 1 -7 2 1 -7 10000000000 abc"
    changed = BOUNDED.replace("[1, 2]", "[1, 1]").replace("-7", "-3").replace("10^10", "2^40")
    assert generated(changed.replace("a-c", "x-z ")) == f'1 2 1 -3 {2**40} "\\u0020xyz"'


@pytest.mark.parametrize("name", LOOKUPS)
def test_an_unknown_name_lists_the_known_ones(cli, bank, name):
    manifest = BOUNDED.replace('n = { range = [1, "10^10"] }', 'n = { range = [1, "len(word)"] }')
    slug = bank.add("bounded", manifest, "def f(*arguments): return 0")
    write(bank.root / "problems" / slug / name, LOOKUPS[name])
    done = cli("generate")
    missing, _, known = done.stderr.partition("They have: ")
    assert done.returncode != 0 and 'no constant "high n"' in missing
    assert all(each in known for each in ("low n", "high edges[i][1]", "chars word"))
    assert "high edges[i][0]" not in known


HOOKS = {
    "cases.cpp": """
        #include <tromino/cases.hpp>
        void tromino::define(Cases& cases) {
            cases.promise([](const std::vector<int>& nums) {
                require(nums != std::vector{0, 0}, bilingual("{0} zeros", "{0} 个零", nums.size()));
            });
            cases.checker([](const std::vector<int>&, long long output, long long answer) {
                require(output >= answer, output, " < ", answer);
                require(output == answer,
                        bilingual("{0} is above {1}", "{1} 小于 {0}", output, answer), '!');
            });
        }
    """,
    "cases.py": """
        from tromino import bilingual, require
        def define(cases):
            @cases.promise
            def promise(nums):
                require(nums != [0, 0], bilingual("{0} zeros", "{0} 个零", len(nums)))

            @cases.checker
            def check(nums, output, answer):
                require(output >= answer, output, " < ", answer)
                above = bilingual("{0} is above {1}", "{1} 小于 {0}", output, answer)
                require(output == answer, above, "!")
    """,
}


CHECKED = ADD_UP.replace("cases =", "compare.checker = true\n    cases =")
# With a sweep, one process of a cases.py rules on many outputs.
CHECKED_AND_SWEPT = CHECKED.replace("random = 2", "random = 2, sweep = 100")


@pytest.fixture(
    params=[("cases.cpp", CHECKED), ("cases.py", CHECKED), ("cases.py", CHECKED_AND_SWEPT)],
    ids=["cpp", "python", "python-swept"],
)
def with_hooks(request, bank):
    name, manifest = request.param
    slug = bank.add(manifest=manifest)
    write(bank.root / "problems" / slug / name, HOOKS[name])
    return slug


def test_a_checker_that_keeps_state_refuses_no_right_output(bank, environment):
    script = """
        seen = []
        def define(cases):
            @cases.checker
            def check(nums, output, answer):
                seen.append(output)
                return seen == [answer]
    """
    slug = bank.add(manifest=CHECKED_AND_SWEPT)
    write(bank.root / "problems" / slug / "cases.py", script)
    with Workspace(read_settings(environment)) as workspace:
        shared, right = Script(workspace, workspace.catalog.find(slug)), b"1 3\n3\n3\n"
        assert [shared.quick_ruling("checker", right) for _ in range(2)] == [True, False]
        assert shared.rejection("checker", right) is None


@pytest.mark.parametrize(
    ("mishap", "fault"),
    [("os.write(1, b'x1')", None), ("1 // 0", "ZeroDivision"), ("os._exit(0)", "checker")],
)
def test_a_mishap_in_a_shared_checker_spoils_no_later_ruling(bank, environment, mishap, fault):
    script = f"""
        import os
        def define(cases):
            @cases.checker
            def check(nums, output, answer):
                if output == 7:
                    {mishap}
                return output in (7, answer)
    """
    slug = bank.add(manifest=CHECKED_AND_SWEPT)
    write(bank.root / "problems" / slug / "cases.py", script)
    with Workspace(read_settings(environment)) as workspace:
        ruling = partial(Script(workspace, workspace.catalog.find(slug)).rejection, "checker")
        assert not ruling(b"1 3\n3\n3\n") and ruling(b"1 3\n4\n3\n")
        with pytest.raises(JudgeError, match=fault) if fault else nullcontext():
            assert not ruling(b"1 3\n7\n3\n")
        assert ruling(b"1 3\n4\n3\n") and not ruling(b"1 3\n3\n3\n")


@pytest.mark.parametrize(
    ("change", "english", "chinese"),
    [("+ 1", "11 is above 10!", "10 小于 11!"), ("- 1", "9 < 10", "9 < 10")],
    ids=["bilingual", "plain"],
)
def test_a_checkers_reason_follows_the_locale(cli, with_hooks, change, english, chinese):
    write(cli.folder / "a.py", ADD_UP_REFERENCE.replace("(nums)", f"(nums) {change}"))
    en, zh = (cli.json("run", with_hooks, "a.py", *more) for more in ([], ["--locale", "zh"]))
    assert (en["message"], zh["message"]) == (english, chinese)
    assert en["code"] == zh["code"] == "rejected_by_checker"


def test_a_promises_reason_follows_the_locale(cli, with_hooks):
    write(cli.folder / "a.py", ADD_UP_REFERENCE)
    command = "run", with_hooks, "a.py", "--input", "[0,0]"
    assert "2 zeros" in cli.refusal(*command)
    assert "2 个零" in cli.refusal(*command, "--locale", "zh")


# A raw C++ string, a string or character of either language, or any one character.
TOKEN = re.compile(r"""R"\(.*?\)"|"(?:\\.|[^"\\])*"|(?<!\w)'(?:\\.|[^'\\])*'|.""", re.DOTALL)


def arguments_of(text):
    """Those of the call that `text` starts with."""
    depth, arguments = 0, [""]
    for token in map(re.Match.group, TOKEN.finditer(text, text.index("(") + 1)):
        depth += (token in "([{") - (token in ")]}")
        if depth < 0:
            break
        if token == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += token
    return [each.strip() for each in arguments if each.strip()]


def is_bilingual(part):
    if not part.startswith("bilingual("):
        return False
    en, zh, *values = arguments_of(part)
    places = {int(each) for each in re.findall(r"\{(\d)\}", en + zh)}
    return bool(re.search("[一-鿿]", zh)) and places == set(range(len(values)))


def faulty_reasons(script):
    for call in re.finditer(r"\b(require|reject)\(", script):
        parts = arguments_of(script[call.start() :])[call[1] == "require" :]
        if not parts or not all(map(is_bilingual, parts)):
            yield parts


@pytest.mark.parametrize(
    "call",
    [
        "require(f(a, b))",
        'reject("too large")',
        'require(a < b, bilingual("too large", "太大"), " by far")',
        'reject(bilingual("too large", "too large"))',
        'reject(bilingual("{0} is too large", "{1} 太大", a))',
    ],
)
def test_a_reason_that_is_not_bilingual_is_noticed(call):
    assert list(faulty_reasons(call))


def test_every_built_in_reason_is_bilingual():
    scripts = {path: path.read_text(encoding="utf-8") for path in ROOT.glob("problems/*/cases.*")}
    assert any("require(" in text for text in scripts.values())
    assert not [(path, each) for path, text in scripts.items() for each in faulty_reasons(text)]


@pytest.mark.parametrize("fault", ["1 // 0", "__import__('os')._exit(7)"])
def test_a_promise_that_fails_on_a_derived_input_is_blamed(cli, bank, fault):
    slug = bank.add(manifest=ADD_UP.replace("random = 2", "random = 2, sweep = 100"))
    script = f"def define(cases):\n    cases.promise(lambda nums: len(nums) < 20 or {fault})\n"
    write(bank.root / "problems" / slug / "cases.py", script)
    report = cli.submit(slug, "a.py", ADD_UP_REFERENCE)
    assert report["verdict"] == "JE" and "cases.py" in report["message"]


def test_a_python_hook_takes_more_records_than_a_pipe_holds(bank, workspace):
    slug = bank.add()
    script = "def define(cases):\n    cases.promise(lambda nums: nums[0] % 3 == 0)\n"
    write(bank.root / "problems" / slug / "cases.py", script)
    script = Script(workspace, workspace.catalog.find(slug))
    for count in (70_000, 5):
        marks = script.accepts_each("promise", [b"1 %d" % n for n in range(count)])
        assert marks == [n % 3 == 0 for n in range(count)]
