"""Every type and call, in every language.

Each language has a folder under fixtures/. Its echo.toml turns any starter into a solution that
returns its argument, so that the starters are tested along with the drivers.
"""

import re
import tomllib
from pathlib import Path

import pytest
from support import executing, installed

from judge.languages.build import build, starter
from judge.languages.context import CompileError
from judge.languages.registry import all_languages
from judge.languages.source import Source, read_source
from judge.model.problem import Limits
from judge.values.signature import parse_signature
from judge.values.text import read_output, write_input

FIXTURES = Path(__file__).with_name("fixtures")
LANGUAGES = all_languages()
STYLES = [(each.name, style) for each in LANGUAGES for style in each.styles]
every_style = pytest.mark.parametrize(("name", "style"), STYLES)
every_driver = pytest.mark.parametrize(
    "name", [name for name, style in STYLES if style == "function"]
)

STRINGS = [
    "a",
    "",
    " ",
    "a b",
    "null",
    '"',
    "\\",
    "\\u0041",
    "\0\1\t\r\n\x7f",
    "é棋盘🙂",
    "\u00a0\u2028",
]
CHAIN = [entry for value in range(100_000) for entry in (value, None)][:-1]
VALUES = {
    "int": [0, -1, 2**31 - 1, -(2**31)],
    "long": [0, 2**53 + 1, 2**63 - 1, -(2**63)],
    "float": [0.0, -2.5, 0.1, 1e-9, 1.5e300, 123456789.125],
    "bool": [True, False],
    "char": ["a", " ", '"', "\\", "\n", "0"],
    "string": [*STRINGS, "x" * 100_000],
    "array<int>": [[], [7], list(range(100_000))],
    "list<int>": [[], [1, -2]],
    "array<long>": [[-(2**63), 2**53 + 1]],
    "list<long>": [[2**63 - 1]],
    "array<float>": [[0.5, -1.0]],
    "list<float>": [[0.25]],
    "array<bool>": [[], [True, False]],
    "list<bool>": [[False, True]],
    "array<char>": [["a", " "]],
    "list<char>": [["z"]],
    "array<string>": [[], STRINGS],
    "list<list<string>>": [[], [[]], [[""], [], ["a", "b c"]]],
    "array<array<int>>": [[[1], [], [2, 3]]],
    "list<array<int>>": [[[1, 2], []]],
    "array<list<int>>": [[[], [3]]],
    "list<list<list<int>>>": [[[[]], [], [[1, 2], [3]]]],
    "grid<int>": [[], [[]], [[1, 2, 3], [4, 5, 6]]],
    "grid<char>": [[[".", " "], ["#", '"']]],
    "grid<string>": [[["", "a"]]],
    "ListNode": [[], [1], list(range(100_000))],
    "array<ListNode>": [[], [[], [1, 2]]],
    "TreeNode": [[], [0], [1, None, 2, -3], [1, 2, 3, None, 4, None, 5], CHAIN],
    "list<TreeNode>": [[[], [1, None, 2]]],
    "GraphNode": [[], [[]], [[3, 2], [1, 3], [1, 2]]],
}
PROBE = """
    Probe(base: int)
    add(first: int, second: int) -> int
    shout(text: string)
    depth(n: int) -> int
    pick(index: int) -> int
    leftOf(root: TreeNode, p: node<root>) -> node<root>
    copyGraph(node: GraphNode) -> copy<GraphNode>
    sameGraph(node: GraphNode) -> copy<GraphNode>
    beside(node: GraphNode) -> GraphNode
    loopTree(root: TreeNode) -> TreeNode
    hoard(mebibytes: int) -> int
"""
CYCLES = (
    "Cycles(); hasCycle(head: ListNode, pos: cycle<head>) -> bool; loop(head: ListNode) -> ListNode"
)


def echo_source(workspace, name, signature, style):
    language = installed(workspace, name)
    edit = tomllib.loads((FIXTURES / name / "echo.toml").read_text())
    text = re.sub(edit["pattern"], edit["replacement"], starter(language, signature, style))
    return Source(f"echo{language.extensions[0]}", text, language)


def fixture(workspace, name, stem):
    return read_source(FIXTURES / name / (stem + installed(workspace, name).extensions[0]))


def run(workspace, source, signature, values, style="function"):
    """The execution, and its result if it has one."""
    program = build(workspace, source, signature if style == "function" else None, Limits(10_000))
    with executing(workspace, program) as executor:
        execution = executor.run(write_input(signature, values))
        output = executor.box.output()
    return execution, read_output(signature, values, output) if execution.verdict == "AC" else None


def result(*arguments):
    execution, value = run(*arguments)
    assert execution.verdict == "AC", f"{execution.reason}\n{execution.prints}"
    return value


@pytest.fixture
def probe(workspace, name):
    source = fixture(workspace, name, "probe")
    return lambda *calls: run(workspace, source, parse_signature(PROBE), [["Probe", 100], *calls])


@every_style
def test_every_type_comes_back_unchanged(workspace, name, style):
    methods = {type_: f"echo{number}" for number, type_ in enumerate(VALUES)}
    lines = [f"{method}(value: {type_}) -> {type_}" for type_, method in methods.items()]
    signature = parse_signature(
        "; ".join(["Echo(size: int, label: string)", "rest(times: int)", *lines])
    )
    calls = [[methods[type_], value] for type_, values in VALUES.items() for value in values]
    source = echo_source(workspace, name, signature, style)
    got = result(workspace, source, signature, [["Echo", 1, ""], ["rest", 2], *calls], style)
    assert got[:2] == [None, None]
    for (method, value), echoed in zip(calls, got[2:], strict=True):
        assert repr(echoed)[:200] == repr(value)[:200] and (echoed == value) is True, method


@every_style
def test_arguments_arrive_in_order(workspace, name, style):
    signature = parse_signature(
        "second(head: ListNode, value: list<string>, root: TreeNode, p: node<root>) -> list<string>"
    )
    source = echo_source(workspace, name, signature, style)
    assert result(workspace, source, signature, [[1], STRINGS, [2, 3], 3], style) == STRINGS


@every_style
@pytest.mark.parametrize("type_", ["grid<char>", "ListNode", "TreeNode"])
def test_an_untouched_argument_is_the_result_in_place(workspace, name, style, type_):
    signature = parse_signature(f"touch(board: {type_}, times: int)")
    source = echo_source(workspace, name, signature, style)
    assert result(workspace, source, signature, [VALUES[type_][-1], 1], style) == VALUES[type_][-1]


@every_driver
def test_a_change_in_place_is_the_result(workspace, name):
    signature = parse_signature("reverseAll(nums: array<int>)")
    assert result(workspace, fixture(workspace, name, "reverse"), signature, [[1, 2, 3]]) == [
        3,
        2,
        1,
    ]


@every_driver
def test_any_string_survives_a_round_trip(workspace, name):
    signature = parse_signature("encode(value: string) -> string; decode(value: string) -> string")
    source = echo_source(workspace, name, signature, "function")
    assert result(workspace, source, signature, ["".join(STRINGS)]) == "".join(STRINGS)


@every_driver
def test_an_object_keeps_its_state_and_prints_are_not_judged(probe):
    execution, got = probe(["add", 5, 3], ["shout", "look here"], ["add", 1, 1])
    assert got == [None, 108, None, 110]
    assert execution.prints.strip() == "look here"


@every_driver
def test_recursion_goes_100000_deep(probe):
    assert probe(["depth", 100_000])[1] == [None, 100_000]


@every_driver
def test_a_node_argument_is_part_of_its_tree(probe):
    assert probe(["leftOf", [1, 2, 3, None, None, 4], 3])[1] == [None, 4]
    execution, _ = probe(["leftOf", [1], 1])
    assert execution.verdict == "WA" and "expected a node" in str(execution.reason)


@every_driver
def test_a_copy_must_share_no_node(probe):
    graph = VALUES["GraphNode"][-1]
    assert probe(["copyGraph", graph], ["copyGraph", []])[1] == [None, graph, []]
    execution, _ = probe(["sameGraph", graph])
    assert execution.verdict == "WA" and execution.reason.code == "not_a_copy"


@every_driver
def test_a_graph_must_be_returned_by_its_first_node(probe):
    execution, _ = probe(["beside", [[2], [1]]])
    assert execution.verdict == "WA" and execution.reason.code == "wrong_start_node"


@every_driver
def test_a_tree_with_a_cycle_is_a_wrong_answer(probe):
    execution, _ = probe(["loopTree", [1, 2]])
    assert execution.verdict == "WA" and execution.reason.code == "not_a_tree"


@pytest.mark.parametrize(
    "name",
    [each.name for each in LANGUAGES if "function" in each.styles and "cycle" not in each.lacks],
)
def test_lists_with_cycles_go_in_and_do_not_come_out(workspace, name):
    source, signature = fixture(workspace, name, "cycles"), parse_signature(CYCLES)
    calls = [["hasCycle", *each] for each in ([[], -1], [[1, 2], -1], [[1], 0], [[1, 2, 3], 1])]
    assert result(workspace, source, signature, [["Cycles"], *calls]) == [
        None,
        False,
        False,
        True,
        True,
    ]
    execution, _ = run(workspace, source, signature, [["Cycles"], ["loop", [1, 2]]])
    assert execution.verdict == "WA" and execution.reason.code == "cyclic_list"


@every_driver
def test_a_crash_names_its_line_and_keeps_the_prints(workspace, name, probe):
    source = fixture(workspace, name, "probe")
    line = source.text[: source.text.index("The crash is here")].count("\n") + 1
    execution, _ = probe(["shout", "before"], ["pick", 7])
    assert execution.verdict == "RE"
    assert str(execution.reason).startswith(f"{source.name}:{line}: ")
    assert "before" in execution.prints
    assert not re.search(
        r"(?i)driver|submission\.|/entries-", str(execution.reason) + execution.prints
    )


@every_driver
def test_too_much_memory_is_told_from_a_crash(probe):
    assert probe(["hoard", 100])[1] == [None, 100]
    assert probe(["hoard", 1500])[0].verdict == "MLE"


@every_driver
def test_ready_names_need_no_import(workspace, name):
    """The fixture leans on all that LeetCode provides, to return the distinct values in order."""
    signature = parse_signature("sortedUnique(nums: array<int>) -> list<int>")
    assert result(workspace, fixture(workspace, name, "prelude"), signature, [[3, 1, 3, 2]]) == [
        1,
        2,
        3,
    ]


@every_driver
def test_a_misspelt_method_shows_the_signature(workspace, name):
    with pytest.raises(CompileError, match=r"(?s)does not define reverse_?[Aa]lll.*expects:.*nums"):
        source = fixture(workspace, name, "reverse")
        build(workspace, source, parse_signature("reverseAlll(nums: array<int>)"), Limits())


@every_driver
def test_other_parameters_point_at_no_driver_line(workspace, name):
    source = fixture(workspace, name, "reverse")
    signature = parse_signature("reverseAll(flag: bool) -> list<string>")
    try:
        execution, _ = run(workspace, source, signature, [True])
        assert execution.verdict != "AC"
        said = str(execution.reason) + execution.prints
    except CompileError as error:
        said = str(error)
        assert "expects:" in said
    assert not re.search(r"(?i)driver\.|submission\.", said)


@every_style
def test_a_syntax_error_names_the_users_file_and_line(workspace, name, style):
    signature = parse_signature("same(value: int) -> int")
    good = echo_source(workspace, name, signature, style)
    source = Source(good.name, f"{good.text}\n) = (\n", good.language)
    line = good.text.count("\n") + 2
    with pytest.raises(CompileError, match=rf"{re.escape(source.name)}[:(]{line}\b") as caught:
        build(workspace, source, signature if style == "function" else None, Limits())
    assert not re.search(r"(?i)driver\.|submission\.", str(caught.value))


@pytest.mark.parametrize("name", [each.name for each in LANGUAGES])
def test_the_starter_of_a_raw_problem_runs(workspace, name):
    language = installed(workspace, name)
    source = Source(language.file_name, starter(language, None, "program"), language)
    with executing(workspace, build(workspace, source, None, Limits())) as executor:
        assert executor.run(b"1 2\n").verdict == "AC"
