"""JavaScript and TypeScript as people paste them, beyond what the conformance suite covers."""

import shutil
from textwrap import dedent

import pytest
from support import executing, installed, unavailable

from judge.languages.build import build
from judge.languages.context import CompileError
from judge.languages.source import Source
from judge.model.problem import Limits
from judge.values.signature import parse_signature
from judge.values.text import read_output, write_input

SAME = "same(n: int) -> int"
CODEC = "encode(strs: list<string>) -> string; decode(s: string) -> list<string>"


@pytest.fixture
def paste(workspace):
    """Gives the result, or else the verdict and its message."""

    def run(code, signature, *values, name="javascript", whole=False):
        language, signature = installed(workspace, name), parse_signature(signature)
        source = Source(f"a{language.extensions[0]}", dedent(code).strip() + "\n", language)
        program = build(workspace, source, None if whole else signature, Limits())
        with executing(workspace, program) as executor:
            execution = executor.run(write_input(signature, list(values)))
            if execution.verdict != "AC":
                return f"{execution.verdict} {execution.reason}"
            return read_output(signature, list(values), executor.box.output())

    return run


@pytest.mark.parametrize(
    "code",
    [
        "const same = (n) => n;",
        "same = function (n) { return n; };",
        "class Solution { same(n) { return n; } }",
        "#!/usr/bin/env node\n'use strict';\nfunction same(n) { return n; } // no newline",
        "const quote = /[`'\"]/;\nfunction same(n) { return n; }",
        "function same(n) { return n; }\nif (require.main === module) process.exit(1);",
        "class Queue { size = 7; }\nfunction same(n) { return new Queue().size; }",
        """
        import { Queue } from "@datastructures-js/queue";
        export default function same(n) { return new Queue([n]).front(); }
        """,
    ],
)
def test_a_function_is_found_however_it_is_declared(paste, code):
    assert paste(code, SAME, 7) == 7


@pytest.mark.parametrize("owner", ["Codec", "Solution"])
def test_a_codec_may_be_a_class(paste, owner):
    body = "encode(strs) { return strs.join('\\ud800'); } decode(s) { return s.split('\\ud800'); }"
    assert paste(f"class {owner} {{ {body} }}", CODEC, ["a b", ""]) == ["a b", ""]


@pytest.mark.parametrize(
    "code",
    [
        "console.log(require('fs').readFileSync('/dev/stdin', 'utf8'));",
        "require('readline').createInterface(process.stdin).on('line', console.log);",
        """
        import readline from "node:readline";
        for await (const line of readline.createInterface(process.stdin)) console.log(line);
        """,
    ],
)
def test_a_program_reads_in_any_usual_way(paste, code):
    assert paste(code, SAME, 7, whole=True) == 7


def test_the_queues_agree_with_arrays(paste):
    code = """
        const { deepStrictEqual: equal } = require("assert");
        function same(n) {
            const [heap, sorted] = [new PriorityQueue({ compare: (a, b) => a > b }), []];
            const [deque, line] = [new Deque(), []];
            for (let step = 0, x = 1; step < n; step++) {
                x = (x * 48271) % 65537;
                if (x % 5 < 3) {
                    heap.push(x % 50), sorted.push(x % 50), sorted.sort((a, b) => a - b);
                    if (x % 2) deque.pushBack(x), line.push(x);
                    else deque.pushFront(x), line.unshift(x);
                } else {
                    equal(heap.pop(), sorted.shift() ?? null);
                    if (x % 2) equal(deque.popBack(), line.pop() ?? null);
                    else equal(deque.popFront(), line.shift() ?? null);
                }
                equal([heap.toArray(), heap.back()], [sorted, sorted.at(-1) ?? null]);
                equal([deque.clone().toArray(), deque.back()], [line, line.at(-1) ?? null]);
            }
            equal(heap.remove((x) => x % 2), sorted.filter((x) => x % 2));
            equal([...heap], sorted.filter((x) => x % 2 === 0));
            return n;
        }
    """
    assert paste(code, SAME, 500) == 500


def test_a_queue_can_be_searched_and_repaired(paste):
    code = """
        const { deepStrictEqual: equal } = require("assert");
        function same(n) {
            const items = [5, 1, 4, 2, 3].map((cost) => ({ cost }));
            const queue = MinPriorityQueue.fromArray(items, (item) => item.cost);
            for (const item of items) item.cost = -item.cost;
            equal(queue.fix().toArray().map((item) => item.cost), [-5, -4, -3, -2, -1]);
            equal([-4, 4].map((cost) => queue.contains((x) => x.cost === cost)), [true, false]);
            const line = new Queue([1, 2]);
            line.pop();
            equal([1, 2, (x) => x > 1].map((x) => line.contains(x)), [false, true, true]);
            return n;
        }
    """
    assert paste(code, SAME, 7) == 7


def test_the_heaps_are_ready(paste):
    code = """
        const { deepStrictEqual: equal } = require("assert");
        function same(n) {
            const values = [3, 1, 4, 1, 5, 9, 2];
            equal(MaxHeap.isHeapified(values), false);
            const heap = MaxHeap.heapify(values);
            equal([values[0], MaxHeap.isHeapified(values), heap.leaf()], [9, true, 1]);
            equal([heap.clone() instanceof MaxHeap, heap.clone().pop(), heap.top()], [true, 9, 9]);
            equal([heap.sort(), heap.isValid()], [[1, 1, 2, 3, 4, 5, 9], false]);
            equal([...heap.fix().insert(6)], [9, 6, 5, 4, 3, 2, 1, 1]);
            equal(new MinHeap((x) => -x).push(1).push(2).extractRoot(), 2);
            equal(require("@datastructures-js/heap").Heap, Heap);
            return new Heap((a, b) => a - b, [n + 1, n]).root();
        }
    """
    assert paste(code, SAME, 7) == 7


@pytest.mark.parametrize(
    "largest",
    [
        "new MaxPriorityQueue().enqueue(1).enqueue(n).dequeue()",
        "new MaxPriorityQueue((x) => x[0]).enqueue([1]).enqueue([n]).dequeue()[0]",
        "new MaxPriorityQueue().enqueue(1).enqueue(n).dequeue().element",
        "new MinPriorityQueue().enqueue('a', 9).enqueue('b', n).front().priority",
        "new MinPriorityQueue({ priority: (x) => -x }).enqueue(1).enqueue(n).front().element",
    ],
)
def test_both_versions_of_the_priority_queues_work(paste, largest):
    assert paste(f"const same = (n) => {largest};", SAME, 7) == 7


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("n++;", "WA same returned undefined, but the judge expected an integer. Is a return"),
        ("return n / 2;", "WA same returned 3.5, but the judge expected an integer"),
        ("return same(n + 1) + 1;", ": the stack overflowed: does the recursion end?"),
        ("throw 'no';", "RE a.js: throw 'no'"),
        ("require('left-pad');", "left-pad is not installed"),
        ("new PriorityQueue();", "RE a.js:2: TypeError: a PriorityQueue needs a compare function"),
    ],
)
def test_a_failure_says_why(paste, body, said):
    assert said in paste(f"function same(n) {{\n{body}\n}}", SAME, 7)


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("javascript", ""),
        ("javascript", "require('lodash').noop();"),
        ("javascript", "import _ from 'lodash';"),
        ("javascript", "const _ = { sum: ([a, b]) => a + b };"),
        ("typescript", "import * as _ from 'lodash';"),
    ],
)
def test_lodash_is_there_unless_the_code_has_its_own(paste, name, opening):
    if not shutil.which("npm"):
        unavailable("lodash is installed with npm")
    assert paste(f"{opening}\nconst same = (n) => _.sum([n - 2, 2]);", SAME, 7, name=name) == 7


def test_a_syntax_error_in_a_module_has_its_line(paste):
    with pytest.raises(CompileError, match=r"^a\.js:2: SyntaxError"):
        paste("export function same(n) {\n    return n +;\n}", SAME, 7)


def test_an_error_that_tsc_lets_through_has_its_typescript_line(paste):
    code = "type A = 1;\ntype B = 2;\ntype C = 3;\nlet same = 1;\nlet same = 2;"
    with pytest.raises(CompileError, match=r"^a\.ts:5: SyntaxError"):
        paste(code, SAME, 7, name="typescript")


def test_types_are_not_checked(paste):
    assert paste("function same(n: string): Missing { return n; }", SAME, 7, name="typescript") == 7
