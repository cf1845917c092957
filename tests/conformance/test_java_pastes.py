"""Java as people paste it, beyond what the conformance suite covers."""

from textwrap import dedent

import pytest
from support import executing, installed

from judge.languages.build import build
from judge.languages.context import CompileError
from judge.languages.source import Source
from judge.model.problem import Limits
from judge.values.signature import parse_signature

SAME = "same(value: int) -> int"
CODEC = "encode(text: string) -> string; decode(data: string) -> string"


@pytest.fixture
def run(workspace):
    def ran(text, signature=SAME, given=b"7"):
        source = Source("mine.java", dedent(text).lstrip("\n"), installed(workspace, "java"))
        program = build(workspace, source, signature and parse_signature(signature), Limits())
        with executing(workspace, program) as executor:
            return executor.run(given), executor.box.output().split()

    return ran


def test_nested_classes_and_an_own_pair_are_used(run):
    text = """
        import common.TreeNode;
        public class ReverseList {
            record Pair(int first) {}
            class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }
            class Solution {
                ListNode rest(ListNode head) { return new Pair(1).first() > 0 ? head.next : null; }
            }
        }
    """
    assert run(text, "rest(head: ListNode) -> ListNode", b"2 5 6")[1] == [b"1", b"6"]


def test_a_codec_may_be_called_solution_and_use_any_char(run):
    text = """
        class Solution {
            public String encode(String text) { return (char) 0xD800 + text; }
            public String decode(String data) { return data.substring(data.indexOf(0xD800) + 1); }
        }
    """
    assert run(text, CODEC, b"word")[1] == [b"word"]


def test_every_input_is_answered(run):
    text = "class Solution { int same(int value) { return value; } }"
    assert run(text, given=b"1\n2\n")[1] == [b"1", b"2"]


def test_an_error_on_line_one_shows_no_ready_import(run):
    text = "class Solution { int same(int value) { return valeu; } }"
    with pytest.raises(CompileError) as caught:
        run(text)
    assert f"\n{text}\n{' ' * text.index('valeu')}^\n" in str(caught.value)


def test_endless_recursion_is_a_crash_at_its_line(run):
    execution, _ = run("class Solution {\nint same(int value) { return same(value + 1) + 1; } }")
    assert str(execution.reason) == "mine.java:2: the stack overflowed: does the recursion end?"


def test_a_program_has_any_name_and_may_crash_on_its_own_thread(run):
    text = """
        package homework;
        public final class Queens {
            public static void main(String... args) {
                new Thread(null, () -> System.out.print(1 / args.length), "", 1 << 26).start();
            }
        }
    """
    assert str(run(text, None)[0].reason) == "mine.java:4: ArithmeticException: / by zero"
