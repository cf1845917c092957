"""The types that judge a list's nodes by identity, in every language that has them."""

from pathlib import Path

import pytest
from support import executing, installed

from judge.languages.build import build
from judge.languages.registry import all_languages
from judge.languages.source import read_source
from judge.model.problem import Limits
from judge.values.signature import parse_signature
from judge.values.text import read_output, write_input

FIXTURES = Path(__file__).with_name("fixtures")
COPY = parse_signature("copyList(head: RandomListNode, mistake: int) -> copy<RandomListNode>")
PICK = "pick(first: ListNode, second: ListNode, {}, action: int, steps: int) -> index<first>"
WITH_CYCLE = parse_signature(PICK.format("pos: cycle<first>"))
WITH_SHARED = parse_signature(PICK.format("shared: shared<first, second>"))
# What `pick` does after so many steps along `first`, or along `second` for ALONG_SECOND.
RETURN, ALONG_SECOND, RETURN_TWIN, CHANGE_VALUE, CUT_SECOND = range(5)

pytestmark = pytest.mark.parametrize(
    "name", [each.name for each in all_languages() if "index" not in each.lacks]
)


@pytest.fixture
def call(workspace, name):
    def result_or_reason(stem, signature, *values):
        source = read_source(FIXTURES / name / (stem + installed(workspace, name).extensions[0]))
        with executing(workspace, build(workspace, source, signature, Limits(10_000))) as executor:
            execution = executor.run(write_input(signature, list(values)))
            if execution.verdict == "AC":
                return read_output(signature, list(values), executor.box.output())
        assert execution.verdict == "WA", f"{execution.reason}\n{execution.prints}"
        return execution.reason

    return result_or_reason


def facts(reason):
    return reason.code, *(reason.fields[key] for key in ("name", "index") if key in reason.fields)


def test_a_deep_copy_keeps_its_random_pointers(call):
    long = [[7, index * 7 % 20_000] for index in range(20_000)]
    for head in ([], [[-1, None]], [[5, 0]], [[7, 2], [7, None], [7, 0]], long):
        assert call("copies", COPY, head, 0) == head


def test_a_copy_that_reads_the_same_may_still_be_wrong(call):
    head = [[7, None], [7, 0], [7, None]]
    assert [facts(call("copies", COPY, head, mistake)) for mistake in range(1, 7)] == [
        ("not_a_copy",),
        ("random_into_original", "1"),
        ("random_outside_list", "1"),
        ("original_changed", "head", "1"),
        ("original_changed", "head", "1"),
        ("cyclic_list",),
    ]


def test_a_node_is_told_from_others_of_its_value(call):
    for first, pos, steps, index in [
        ([], -1, 0, -1),
        ([7], 0, 3, 0),
        ([7, 7, 7], -1, 0, 0),
        ([7, 7, 7], -1, 2, 2),
        ([7, 7, 7], -1, 3, -1),
        ([7] * 9, 2, 8, 8),
        ([7] * 20_000, 19_990, 20_001, 19_991),
    ]:
        assert call("identity", WITH_CYCLE, first, [7], pos, RETURN, steps) == index


def test_a_node_of_the_right_value_may_still_be_wrong(call):
    actions = ALONG_SECOND, RETURN_TWIN, CHANGE_VALUE, CUT_SECOND
    reasons = [call("identity", WITH_CYCLE, [7, 7], [7, 7], 0, action, 1) for action in actions]
    assert list(map(facts, reasons)) == [
        ("node_of_other_list", "first"),
        ("new_node", "first"),
        ("list_changed", "first", "1"),
        ("list_changed", "second", "0"),
    ]
    assert reasons[0].fields["other"] == "second"


def test_two_lists_share_their_last_nodes_and_no_others(call):
    def along_second(lengths, shared, steps):
        lists = ([7] * length for length in lengths)
        return call("identity", WITH_SHARED, *lists, shared, ALONG_SECOND, steps)

    assert [along_second((4, 3), 2, steps) for steps in (1, 2, 3)] == [2, 3, -1]
    assert along_second((4, 3), 3, 0) == 1
    assert along_second((2, 3), 2, 1) == along_second((2, 2), 2, 0) == 0
    assert along_second((0, 0), 0, 0) == -1
    for shared, steps in (2, 0), (0, 2):
        assert facts(along_second((4, 3), shared, steps)) == ("node_of_other_list", "first")
