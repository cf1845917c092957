"""A joined function, judged as a program, gets the verdicts that the function gets."""

import subprocess
from functools import partial
from textwrap import dedent

import pytest
from packages import slow_but
from support import ADD_UP, installed, write

from judge.bank.manifest import load
from judge.cases.case import cases_in
from judge.exchange.export.programs import whole_program
from judge.judging.submission import Submission, judge
from judge.languages.source import Source, style_of

MANIFEST = (
    ADD_UP.replace("addUp(nums: array<int>) -> long", "pick(nums: ListNode) -> ListNode")
    .replace('"10"', '"[4,-1,7]"')
    .replace("time_ms = 300", "time_ms = 5000")
)
# By the first value: right after a deep recursion, wrong, a crash, and an early exit. Each prints,
# uses a name that it does not import, and defines names that the runtime has too.
VERDICTS = ["AC", "WA", "RE", "RE"]
FUNCTIONS = {
    "go": """
        package solutions

        import (
            "errors"
            "os"
        )

        var early, _ = fmt.Println("print")
        var strings, input = 1, 2
        type List struct{ Size int }

        func next(n int) int { if n == 0 { return 0 }; return next(n-1) + 1 }

        func pick(nums *ListNode) *ListNode {
            list := List{next(50000)}
            fmt.Println("print", list.Size)
            switch nums.Val {
            case 1: return nil
            case 2: return nums.Next.Next
            case 3: os.Exit(0)
            }
            return nums
        }
    """,
    "java": """
        package solutions;

        import javafx.util.Pair;

        class Set {}
        class Tree {}
        class Main { public static void main(String[] arguments) {} }

        public class Solution {
            static { System.out.println("print"); }

            int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }

            public ListNode pick(ListNode nums) {
                System.out.println(List.of(new Pair<>("print", depth(50000))));
                if (nums.val == 3) System.exit(0);
                return nums.val == 1 ? null : nums.val == 2 ? nums.next.next : nums;
            }
        }
    """,
    "javascript": """
        const fs = 1, load = (n) => (n ? load(n - 1) + 1 : 0);
        var pick = function (nums) {
            console.log(`print\\n${load(50000)}`, new Queue());
            if (nums.val === 3) process.exit(0);
            return nums.val === 1 ? null : nums.val === 2 ? nums.next.next : new ListNode(nums.val);
        };
    """,
    "typescript": """
        const depth = (n: number): number => (n ? depth(n - 1) + 1 : 0);
        export function pick(nums: ListNode): ListNode | null {
            process.stdout.write(`print ${depth(50000)}`);
            if (nums.val === 3) process.exit(0);
            return nums.val === 1 ? null : nums.val === 2 ? nums.next.next : nums;
        }
    """,
}


@pytest.mark.parametrize("name", slow_but("javascript", FUNCTIONS))
def test_a_joined_function_keeps_its_verdicts(workspace, bank, tmp_path, name):
    problem = load(bank.root, bank.add(manifest=MANIFEST))
    for number in range(len(VERDICTS)):
        for suffix in (".in", ".ans"):
            write(tmp_path / f"data/secret/{number}{suffix}", f"1 {number}\n")

    def verdicts(source, style):
        assert style_of(source, problem) == style
        submission = Submission(problem, source, style)
        outcome = judge(
            workspace, submission, partial(cases_in, tmp_path / "data"), keep_going=True
        )
        return [trial.verdict for trial in outcome.trials] or str(outcome.reason)

    function = Source("pick", dedent(FUNCTIONS[name]), installed(workspace, name))
    joined = whole_program(workspace, function, problem, crashes=False).text
    language = installed(workspace, name.replace("type", "java"))
    assert verdicts(function, "function") == VERDICTS
    assert verdicts(Source("joined", joined, language), "program") == VERDICTS


@pytest.mark.slow
def test_a_java_program_is_named_after_the_class_to_start(workspace, bank, tmp_path):
    code = """
        package contest.day1;

        public class Helper { static int one() { return 1; } }

        class Adder {
            public static void main(String[] arguments) {
                System.out.println(new java.util.Scanner(System.in).nextInt() + Helper.one());
            }
        }
    """
    source = Source("mine.java", dedent(code), installed(workspace, "java"))
    program = whole_program(workspace, source, load(bank.root, bank.add()), crashes=False)
    path = write(tmp_path / f"mine{program.ending}", program.text)
    subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", path], check=True)
    done = subprocess.run(["java", "-cp", path.parent, path.stem], input=b"4", capture_output=True)
    assert done.stdout == b"5\n"
