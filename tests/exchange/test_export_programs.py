"""An export's validators and solutions, built and run as another contest system would."""

import ast
import random
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from packages import slow_but
from support import ADD_UP, ROOT, unavailable, write

from judge.bank.manifest import load
from judge.cases.derive import InputSampler
from judge.cases.script_build import python_runtime
from judge.exchange.export.sources import runtime
from judge.exchange.export.validators import bounds_validator
from judge.messages.errors import InputError
from judge.values.random import Random
from judge.values.text import read_input, write_input
from judge.values.validation import validate

pytestmark = pytest.mark.slow
COMPILERS = {".cpp": ["g++", "-std=c++20", "-w"], ".rs": ["rustc", "--edition=2018"]}
BUILT_IN = sorted(path.name for path in (ROOT / "problems").glob("[!.]*"))
JUNK = [b"", b"\0", b"\x80\xff", b"-1", b"2147483647", b"9" * 5000, b'1 "', b"nan", b"1 1 1 1 1"]


def unpacked(cli, slug):
    assert cli("export", slug, "--format", "2025-09", "-o", "out.zip").returncode == 0
    with zipfile.ZipFile(cli.folder / "out.zip") as archive:
        archive.extractall(cli.folder / "out")
    return cli.folder / "out"


def built(path):
    # Contest systems run Python under PyPy.
    command = [shutil.which("pypy3") or sys.executable, "-I", path]
    if compiler := COMPILERS.get(path.suffix):
        if not shutil.which(compiler[0]):
            unavailable(f"{compiler[0]} is not installed")
        command = [path.with_suffix(".out")]
        subprocess.run([*compiler, path, "-o", *command], check=True)

    def run(stdin, *arguments):
        return subprocess.run([*command, *arguments], input=stdin, capture_output=True, timeout=60)

    return run


def output_validator(package):
    run = built(next(package.glob("output_validator/*")))

    def status(output, case="sample/01"):
        files = [package / f"data/{case}.{suffix}" for suffix in ("in", "ans")]
        return run(output, *files, f"{package}/").returncode

    return status


# One for each way to call, and for each kind of type.
@pytest.mark.parametrize("slug", ["1", "37", "133", "141", "208", "235", "297"])
def test_the_bounds_validator_agrees_with_the_judge(workspace, slug, tmp_path):
    problem = workspace.catalog.find(slug)
    signature, constraints = problem.signature, problem.constraints
    run = built(write(tmp_path / "bounds.py", bounds_validator(problem).encode()))

    def theirs(text):
        return {42: True, 43: False}[run(text).returncode]

    def ours(text):
        try:
            validate(constraints, values := read_input(signature, text))
        except InputError:
            return False
        return write_input(signature, values) == text

    draw = random.Random(1)
    others = [b"", b"0", b"1", b"2", b"-1", b"01", b"null", b"a", b'""', b"1000000001", b"\n", b" "]
    for seed in range(2):
        text = write_input(signature, InputSampler(Random(seed), small=5).input(constraints))
        assert theirs(text) == ours(text), text
        for _ in range(3):
            pieces = re.split(rb"(\s)", text)
            pieces[draw.randrange(len(pieces))] = draw.choice([*others, *pieces[:12]])
            assert theirs(changed := b"".join(pieces)) == ours(changed), changed


@pytest.mark.parametrize(
    ("slug", "text", "reason"),
    [
        ("n-queens", b"0\n", "n is 0, but must be from 1 to "),
        ("n-queens", b"x\n", "token 1: expected a 32-bit integer, got `x`"),
        ("n-queens", b"4 \n", "the input is not spelt and spaced as the judge writes it"),
        ("208", b"2\nTrie\ninsrt a\n", 'Trie has no method "insrt". Did you mean "insert"?'),
        ("235", b"1 5\n5\n5\n", "the length of root is 1, but must be from 2 to "),
    ],
)
def test_the_bounds_validator_rejects_in_a_sentence(workspace, tmp_path, slug, text, reason):
    code = bounds_validator(workspace.catalog.find(slug))
    done = built(write(tmp_path / "bounds.py", code.encode()))(text)
    assert done.returncode == 43 and done.stderr.decode().startswith(reason), done.stderr


def test_the_bounds_validator_follows_bounds_by_position(bank, tmp_path):
    manifest = ADD_UP.replace("length = [1, 20], items = { range = [-9, 9] }", "fields = [F, F, G]")
    manifest = manifest.replace("F", "{ range = [-1, 4] }").replace("G", "{ range = [5, 7] }")
    code = bounds_validator(load(bank.root, bank.add(manifest=manifest)))
    run = built(write(tmp_path / "bounds.py", code.encode()))
    assert run(b"3 4 -1 7\n").returncode == 42
    assert run(b"3 4 -1 4\n").stderr == b"nums[2] is 4, but must be from 5 to 7\n"


def test_the_python_validators_keep_to_the_grammar_of_3_9(workspace):
    """Each module that they carry is a string in a call of load()."""
    validator = ast.parse(bounds_validator(workspace.catalog.find("1")), feature_version=(3, 9))
    calls = [each.value for each in validator.body if isinstance(each, ast.Expr)]
    carried = [each.args[1].value for each in calls if len(getattr(each, "args", ())) == 2]
    assert len(carried) > 5
    for text in (*carried, *python_runtime().values(), runtime("hooks.py")):
        ast.parse(text, feature_version=(3, 9))


HOOKS = {
    "cases.cpp": """
        #include <tromino/cases.hpp>
        void tromino::define(Cases& cases) {
            using Numbers = const std::vector<int>&;
            cases.promise([](Numbers nums) { require(nums[0] != 5, "five"); });
            cases.checker([&cases](Numbers nums, Numbers output) {
                const int most = cases.high("nums[i]");
                require(output != std::vector{10}, bilingual("over {0}", "超过 {0}", most));
                if (output == std::vector{99}) throw std::logic_error("broken");
                require(std::ranges::is_permutation(nums, output), "not the same numbers");
            });
        }
    """,
    "cases.py": """
        from tromino import bilingual, require
        print("a stray print")
        def define(cases):
            cases.promise(lambda nums: require(nums[0] != 5, "five"))
            @cases.checker
            def same(nums, output, answer):
                assert output != [99]
                require(output != [10], bilingual("over {0}", "超过 {0}", cases.high("nums[i]")))
                require(sorted(nums) == sorted(output), "not the same numbers")
    """,
}


@pytest.mark.parametrize("name", slow_but("cases.py", HOOKS))
def test_promises_and_checkers_go_into_the_validators(cli, bank, name):
    manifest = ADD_UP.replace("-> long", "-> list<int>").replace('"10"', '"[7,4,-1]"')
    manifest = manifest.replace("[bounds]", "compare = { checker = true }\n    [bounds]")
    slug = bank.add(manifest=manifest, reference="def addUp(nums): return nums")
    write(bank.root / "problems" / slug / name, HOOKS[name])
    package = unpacked(cli, slug)

    promises = built(next(package.glob("input_validators/promises.*")))
    assert [promises(text).returncode for text in (b"1 4\n", b"1 5\n", b"x")] == [42, 43, 43]
    refusal = promises(b"1 5\n")
    assert (refusal.stdout, refusal.stderr.splitlines()[-1]) == (b"", b"five")
    assert b"Message(" not in promises(b"x").stderr
    bounds = built(package / "input_validators/bounds.py")
    assert [bounds(text).returncode for text in (b"1 9\n", b"1 10\n", b"\xff")] == [42, 43, 43]

    status = output_validator(package)
    assert status(b"3\r\n-1 007 4") == 42
    assert status(b"3 4 4 7") == 43
    assert (package / "judgemessage.txt").read_text() == "not the same numbers\n"
    assert status(b"1 10") == 43
    assert (package / "judgemessage.txt").read_text() == "over 9\n"
    assert {status(text) for text in [*JUNK, b"3 4 -1 7 0", b"3 +4 -1 7"]} == {43}
    assert status(b"1 99") not in (42, 43)


def test_an_objects_results_are_compared_call_by_call(cli, bank):
    manifest = """
        format = 1
        title = { en = "Box" }
        signature = "Box(); half(n: int) -> float; name() -> string"
        examples = [{ input = '["Box","half","name"] [[],[1],[]]', output = '[null,0.5,"a b"]' }]
        cases = { random = 0 }
        bounds = { calls = { length = [1, 2] }, n = { range = [0, 9] } }
    """
    code = "class Box:\n    def half(self, n): return n / 2\n    def name(self): return 'a b'"
    status = output_validator(unpacked(cli, bank.add("box", manifest, code)))
    assert status(b'null 0.5000001 "a b"') == 42
    assert {status(text) for text in [*JUNK, b'null 0.51 "a b"', b'null 0.5 "A b"']} == {43}


# Each prints, and has a way to index too far and a way to leave early.
FUNCTIONS = {
    ".cpp": """
        int early = puts("print");
        class Solution {
        public:
            long long addUp(vector<int>& nums) {
                cout << "print" << endl;
                if (nums[0] == 1) return nums[nums.size()];
                if (nums[0] == 2) exit(0);
                if (nums[0] == 3) return vector<bool>(2)[nums[0]];
                return accumulate(nums.begin(), nums.end(), 0LL);
            }
        };
    """,
    ".py": """
        from __future__ import annotations
        print('''print''')
        class Solution:
            def addUp(self, nums: List[int]) -> int:
                print("print")
                if nums[0] == 2:
                    exit(0)
                return nums[9] if nums[0] in (1, 3) else reduce(add, nums)
    """,
    ".rs": """
        impl Solution {
            pub fn add_up(nums: Vec<i32>) -> i64 {
                println!("print");
                if nums[0] < 4 { return nums[9] as i64; }
                nums.iter().map(|&each| each as i64).sum()
            }
        }
    """,
}


@pytest.mark.parametrize("suffix", slow_but(".py", FUNCTIONS))
def test_a_joined_function_writes_only_its_result_and_keeps_its_crashes(cli, bank, suffix):
    slug = bank.add()
    write(bank.root / "solutions" / slug / f"re_mixed{suffix}", FUNCTIONS[suffix])
    run = built(unpacked(cli, slug) / f"submissions/run_time_error/re_mixed{suffix}")
    done = run(b"3 4 -1 7\n")
    assert (done.returncode, done.stdout.split()) == (0, [b"10"])
    assert b"print" in done.stderr
    assert all(run(b"1 %d\n" % first).returncode for first in (1, 2, 3))
