"""Habits of pasted code: what can work does, and what cannot is named."""

import pytest
from support import ADD_UP, installed, unavailable

CLASS = "class Solution:\n    def addUp(self, nums):\n        {}\n        return sum(nums){}\n"
# Each language's right function, with room for a statement inside it.
FUNCTIONS = {
    "python": ("a.py", CLASS.format("@", "")),
    "cpp": (
        "a.cpp",
        "struct Solution { long long addUp(vector<int>& nums) {\n@\n"
        "return reduce(nums.begin(), nums.end()); } };\n",
    ),
    "java": (
        "a.java",
        "class Solution { long addUp(int[] nums) {\n@\nreturn Arrays.stream(nums).sum(); } }\n",
    ),
    "javascript": (
        "a.js",
        "var addUp = function (nums) {\n@\nreturn nums.reduce((a, b) => a + b); };\n",
    ),
    "go": (
        "a.go",
        "func addUp(nums []int) (sum int64) {\n@\n"
        "for _, x := range nums { sum += int64(x) }\nreturn }\n",
    ),
    "rust": (
        "a.rs",
        "impl Solution { pub fn add_up(nums: Vec<i32>) -> i64 {\n@\n"
        "nums.iter().sum::<i32>() as i64 } }\n",
    ),
}
LEFT_OUT = "The function was judged, and the main block was left out."


@pytest.fixture
def judged(cli, bank, workspace):
    slug = bank.add()

    def run(language, inside="", after="", before="", **settings):
        installed(workspace, language)
        name, code = FUNCTIONS[language]
        (cli.folder / name).write_text(before + code.replace("@", inside) + after)
        return cli.json("run", slug, name, **settings)

    return run


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    "language, inside, after, named",
    [
        (
            "python",
            "",
            "f = open('user.out', 'w')\nfor s in stdin: print(loads(s), file=f)\nexit()",
            "Line 5 writes `user.out`",
        ),
        (
            "cpp",
            "",
            'int fast = [] { ofstream("user.out") << cin.rdbuf(); exit(0); return 0; }();',
            "Line 4 writes `user.out`",
        ),
        (
            "javascript",
            "",
            "fs = require('fs'); fs.writeFileSync('user.out', fs.readFileSync(0)); process.exit()",
            "Line 4 writes `user.out`",
        ),
        ("python", "k = int(input('k? '))", "", "Line 3 reads standard input with `input()`"),
        ("python", "k = int(sys.stdin.readline())", "", "with `sys.stdin`"),
        ("python", "ask()", "def ask():\n    return input()", "Line 6 reads standard input"),
        (
            "cpp",
            "int k = 0; if (!(cin >> k)) return -99;",
            "",
            "Line 2 reads standard input with `cin >>`",
        ),
        ("javascript", "prompt('k?');", "", "with `prompt()`"),
        slow("java", "new Scanner(System.in).nextInt();", "", "with `System.in`"),
        slow("go", "k := -99; if fmt.Scan(&k); k < 0 { return -99 }", "", "with `fmt.Scan()`"),
        slow("rust", "std::io::stdin().lines().next().unwrap().unwrap();", "", "with `stdin()`"),
        (
            "python",
            "sys.stdout.close(); print(1)",
            "",
            "closes standard output with `sys.stdout.close()`",
        ),
        (
            "python",
            "import resource; resource.setrlimit(resource.RLIMIT_CPU, (-1, -1))",
            "",
            "Line 3 calls `setrlimit`",
        ),
        (
            "python",
            "import multiprocessing; multiprocessing.Pool(2)",
            "",
            "`multiprocessing`, but the sandbox",
        ),
        ("python", "import socket; socket.socketpair()", "", "open a socket"),
        ("javascript", "require('child_process').execSync('true');", "", "start another process"),
        ("python", "open('numbers.txt')", "", "names the file `numbers.txt`"),
    ],
)
def test_a_failure_names_its_cause(judged, language, inside, after, named):
    report = judged(language, inside, after)
    if report["isolation"] == "none" and report["verdict"] == "AC":
        unavailable("only the sandbox refuses this")
    assert report["verdict"] in ("WA", "RE") and report["style"] == "function"
    assert named in report["message"]
    assert not [note for note in report["notes"] if "Isolation" not in note]


@pytest.mark.parametrize(
    "language, inside, after, noted",
    [
        ("python", "sys.stdout.close()", "", "closes standard output"),
        ("python", "import os; os.close(1); os.close(2)", "", "closes standard output"),
        ("cpp", "fclose(stdout);", "", "`fclose(stdout)`"),
        ("javascript", "require('fs').closeSync(1);", "", "closes standard output"),
        slow("java", "System.out.close();", "", "closes standard output"),
        slow("go", "os.Stdout.Close()", "", "closes standard output"),
        (
            "python",
            "",
            "import atexit; atexit.register(lambda: open('display_runtime.txt', 'w'))",
            "`display_runtime.txt`",
        ),
        (
            "cpp",
            "",
            'int fast = atexit([] { ofstream("display_runtime.txt") << 0; });',
            "`display_runtime.txt`",
        ),
        (
            "javascript",
            "",
            "process.on('exit', () => require('fs').writeFileSync('display_runtime.txt', '0'))",
            "`display_runtime.txt`",
        ),
        (
            "python",
            "",
            "if __name__ == '__main__':\n    print('sum:', Solution().addUp(eval(input())))",
            LEFT_OUT,
        ),
        (
            "python",
            "",
            "a, b = input('two: ').split()\nboth = [int(a),\n  int(b)]\n"
            "print(Solution().addUp(both))",
            LEFT_OUT,
        ),
        (
            "python",
            "",
            "def ask():\n    return input()\ndef main():\n    print(ask())\nmain()",
            LEFT_OUT,
        ),
        (
            "javascript",
            "",
            "const text = require('fs').readFileSync(0, 'utf8');\n"
            "console.log(addUp(JSON.parse(text)));",
            LEFT_OUT,
        ),
        (
            "javascript",
            "",
            "function main() { console.log('?', require('fs').readFileSync(0)); }\nmain();",
            LEFT_OUT,
        ),
        slow("go", "", 'func main() { var n int; fmt.Print("n? "); fmt.Scan(&n) }', LEFT_OUT),
        slow(
            "rust",
            "",
            'fn main() { println!("n? {:?}", std::io::stdin().lines().next()); }',
            LEFT_OUT,
        ),
    ],
)
def test_a_harmless_habit_is_accepted_with_a_note(judged, language, inside, after, noted):
    report = judged(language, inside, after)
    assert (report["verdict"], report["message"]) == ("AC", "")
    assert noted in report["notes"][0]


@pytest.mark.parametrize(
    "language, inside, after",
    [
        ("python", "pass  # input(), 'user.out'", "print(Solution().addUp([1]))"),
        ("python", "", "import unittest\nunittest.main()"),
        ("python", "import asyncio; nums = asyncio.run(asyncio.to_thread(list, nums))", ""),
        ("cpp", "cin.tie(nullptr);", ""),
    ],
)
def test_ordinary_code_is_accepted_in_silence(judged, language, inside, after):
    report = judged(language, inside, after)
    assert report["verdict"] == "AC"
    assert not [note for note in report["notes"] if "Isolation" not in note]


def test_what_the_function_needs_is_kept_when_the_main_block_is_left_out(judged):
    before = "from sys import stdin, maxsize\nn = int(input('n? '))\nONE = 1\n"
    after = "def twice(n):\n    return 2 * n\nn = twice(ONE)\nTWO = n\n"
    assert judged("python", "assert TWO == 2 < maxsize", after, before)["verdict"] == "AC"
    crash = judged("python", "[][0]", before="print(input(\n'n? '))\n")
    assert crash["message"].startswith("a.py:5: IndexError")


def test_a_wrong_function_is_not_hidden_by_its_main_block(judged):
    main = "if __name__ == '__main__':\n    print('sum:', Solution().addUp([int(input('x? '))]))"
    report = judged("python", "nums.pop()", main)
    assert (report["style"], report["code"]) == ("function", "wrong_value")
    assert (report["failure"]["expected"], report["failure"]["actual"]) == ("10", "3")
    assert LEFT_OUT in report["notes"][0]


def test_a_wrong_program_that_calls_its_function_stays_a_program(judged):
    main = "print(Solution().addUp([*map(int, open(0).read().split())][1:]))"
    report = judged("python", "nums.pop()", main)
    assert (report["style"], report["code"]) == ("program", "wrong_value")


def test_a_crash_after_closing_standard_output_keeps_its_own_cause(judged):
    report = judged("python", "sys.stdout.close(); 1 // 0")
    assert report["message"].startswith("a.py:3: ZeroDivisionError")
    assert "launch.py" not in report["failure"]["prints"]
    assert "closes standard output" in report["notes"][0]


@pytest.mark.parametrize(
    "language, before, inside",
    [
        (
            "python",
            "from resource import *\nsetrlimit(RLIMIT_STACK, (-1, -1))\n",
            "assert getrlimit(RLIMIT_STACK) == (48 << 20,) * 2",
        ),
        (
            "cpp",
            "#include <sys/resource.h>\n",
            "rlimit all{RLIM_INFINITY, RLIM_INFINITY}; if (setrlimit(RLIMIT_STACK, &all)) abort();",
        ),
    ],
)
def test_raising_the_stack_limit_succeeds_and_changes_nothing(judged, language, before, inside):
    report = judged(language, inside, before=before)
    if report["isolation"] == "none":
        unavailable("the sandbox gives this answer")
    assert report["verdict"] == "AC"
    assert "`setrlimit`" in report["notes"][0] and "48 MiB" in report["notes"][0]


@pytest.mark.slow
@pytest.mark.parametrize("size", [30_000, 20])
def test_slow_reading_is_named_only_after_a_time_out_on_a_large_case(cli, bank, workspace, size):
    installed(workspace, "go")
    bank.add(manifest=ADD_UP.replace("[1, 20]", f"[1, {size}]"))
    code = f"""
        package main
        import "fmt"
        func main() {{
            var n, value, total int
            fmt.Scan(&n)
            for n == {size} {{ }}
            for ; n > 0; n-- {{ fmt.Scan(&value); total += value }}
            fmt.Println(total)
        }}
    """
    report = cli.submit("add-up", "a.go", code)
    assert report["verdict"] == "TLE"
    assert ("Line 5 reads with `fmt.Scan()`" in str(report["notes"])) == (size > 20)
