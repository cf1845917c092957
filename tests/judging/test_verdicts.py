"""Every verdict, from real compilers and processes."""

import re

import pytest
from msgspec import structs
from support import ADD_UP, SOLUTIONS, unavailable, write

from judge.languages import context
from judge.languages.build import build
from judge.languages.source import read_source
from judge.model.problem import Limits


def cpp(body):
    return f"class Solution {{ public:\nlong long addUp(vector<int>& nums) {{\n{body}\n}}\n}};"


def py(body):
    return f"class Solution:\n    def addUp(self, nums):\n        {body}\n"


SUM = "accumulate(nums.begin(), nums.end(), 0)"
FUNCTIONS = {
    "right.cpp": (cpp(f'printf("noise"); return {SUM};'), "AC", ""),
    "right.py": (py("print('noise'); return sum(nums)"), "AC", ""),
    "wrong.cpp": (cpp("return 99;"), "WA", "result: expected .*, got 99"),
    "none.py": (py("sum(nums)"), "WA", "returned None.*return statement"),
    "text.py": (py("return '1'"), "WA", "returned str '1', but .* an integer"),
    "no_return.cpp": (cpp("nums.clear();"), "RE", r"^no_return.cpp:2: .*without a return"),
    "loop.cpp": (cpp("for (volatile int i = 0;;) i = 1;"), "TLE", "0.3 s of CPU"),
    "loop.py": (py("while True: pass"), "TLE", "0.9 s of CPU"),
    "sleep.cpp": (cpp("this_thread::sleep_for(60s); return 0;"), "TLE", "sleeping"),
    "hog.cpp": (cpp("return string(500'000'000, 'x').rfind('y');"), "MLE", "64 MiB"),
    "huge.cpp": (cpp("static vector<char> v(1LL << 45); return v[nums[0] + 9];"), "MLE", "64 MiB"),
    "huge.py": (py("return len([0] * 10**13)"), "MLE", "96 MiB"),
    "chatter.cpp": (cpp("for (;;) cout << string(9999, 'x');"), "OLE", "1 MiB of output"),
    "null.cpp": (
        cpp("int* volatile p = nullptr;\nreturn *p;"),
        "RE",
        "^null.cpp:4: .*null pointer",
    ),
    "throw.cpp": (cpp("return nums.at(99);"), "RE", "^throw.cpp:3: std::out_of_range"),
    "zero.cpp": (
        cpp("volatile int zero = 0; return nums[0] / zero;"),
        "RE",
        "^zero.cpp:3: division by zero",
    ),
    "deep.cpp": (
        cpp("volatile int one = 1; auto rest = addUp(nums); return rest + one;"),
        "RE",
        "stack",
    ),
    "deep.py": (py("return self.addUp(nums)"), "RE", "^deep.py:3: RecursionError"),
    "exit.cpp": (cpp("exit(0);"), "RE", "before it returned"),
    "old.py": (py("print 1"), "CE", "(?s)Python 2.*old.py:3: SyntaxError"),
    "numpy.py": ("import numpy\n" + py("pass"), "RE", "numpy is not available"),
    "typo.cpp": (cpp("return sum;"), "CE", r"typo.cpp:3:8: error"),
    "free.cpp": (f"int addUp(vector<int> nums) {{ return {SUM}; }}", "AC", ""),
    "free.py": ("def addUp(nums): return sum(nums)", "AC", ""),
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_gets_its_verdict_and_reason(cli, bank, name):
    code, verdict, reason = FUNCTIONS[name]
    roomy = (
        ADD_UP.replace("300, memory_mib = 64", "5000, memory_mib = 256")
        if name == "deep.py"
        else ADD_UP
    )
    report = cli.submit(bank.add(manifest=roomy), name, code, "--no-shrink")
    assert (report["verdict"], report["style"]) == (verdict, "function"), report["message"]
    assert re.search(reason, report["message"])
    assert not re.search(r"driver|submission\.", str(report))
    assert (report["failure"] is None) == (verdict in ("AC", "CE"))


@pytest.mark.parametrize("name", ["late.cpp", "late.py"])
def test_prints_and_the_input_are_kept_when_a_run_times_out(cli, bank, name):
    bodies = {
        "cpp": cpp('cout << "so far"; for (volatile int i;;) i = 1;'),
        "py": py("print('so far', end='')\n        while 1: pass"),
    }
    failure = cli.submit(bank.add(), name, bodies[name.partition(".")[2]])["failure"]
    assert failure["prints"] == "so far" and failure["input"].startswith("nums = [")


@pytest.mark.parametrize(
    ("spelling", "verdict", "shown"),
    [
        (rb"%d  \r\n\r\n", "AC", ""),
        (rb"%d", "AC", ""),
        (rb"%d 0", "WA", "expected the end"),
        (rb"%d\x00", "WA", r"\x00"),
        (rb"\xff%d", "WA", r"\xff"),
        (rb"\xef\xbb\xbf%d", "WA", r"\ufeff"),
        (rb"\x1b[2J%d", "WA", r"\x1b[2J"),
    ],
)
def test_a_programs_bytes_are_judged_and_shown_escaped(cli, bank, spelling, verdict, shown):
    code = b"import os\nos.write(1, b'%s' %% sum(map(int, input().split()[1:])))" % spelling
    report = cli.submit(bank.add(), "main.py", code, "--no-shrink")
    assert (report["verdict"], report["style"]) == (verdict, "program")
    assert shown in report["message"] and report["message"].replace("\n", "").isprintable()


def test_a_right_output_with_a_failing_status_is_a_runtime_error(cli, bank):
    code = "print(sum(map(int, input().split()[1:])))\nexit(3)"
    report = cli.submit(bank.add(), "main.py", code, "--no-shrink")
    assert (report["verdict"], report["message"]) == ("RE", "main.py exited with status 3")


@pytest.mark.parametrize(
    ("printed", "verdict"), [("16.00001", "AC"), ("16.1", "WA"), ("0x10", "WA"), ("nan", "WA")]
)
def test_a_raw_problem_allows_its_tolerance(cli, bank, printed, verdict):
    slug = bank.add_raw("square", [("4\n", "Area 16\n")], "compare = { tolerance = 1e-4 }")
    report = cli.submit(slug, "main.py", f"print('Area {printed}')")
    assert report["verdict"] == verdict
    assert verdict == "AC" or report["message"] == f"line 1: expected `16`, got `{printed}`"


def test_raw_cases_saved_on_windows_are_judged_like_clean_ones(cli, bank):
    pairs = [("a b\r\n".encode("utf-8-sig"), "3\r\n".encode("utf-16")), ("c\n", "1\n")]
    code = "import sys\nprint(len(sys.stdin.buffer.readline()) - 1)"
    assert cli.submit(bank.add_raw("length", pairs), "main.py", code)["verdict"] == "AC"


def test_a_main_that_only_waits_for_a_key_does_not_make_a_program(cli, bank):
    code = cpp(f"return {SUM};") + "int main() { cout << 1; cin.get(); }"
    report = cli.submit(bank.add(), "a.cpp", code)
    assert (report["verdict"], report["style"]) == ("AC", "function")
    assert "--style program" in report["notes"][0]
    assert cli.submit("add-up", "a.cpp", code, "--style", "program")["verdict"] == "CE"


def test_a_raw_problem_that_has_lost_a_case_accepts_nothing(cli, bank):
    slug = bank.add_raw("echo", [("1", "1"), ("2", "2")])
    assert cli("generate").returncode == 0
    (bank.root / "testdata" / slug / "secret" / "0001.in").unlink()
    report = cli.submit(slug, "main.py", "print(1)")
    assert report["verdict"] == "JE" and "secret/0001.in is in lock.json" in report["message"]


@pytest.mark.parametrize("name", ["reference.cpp", "plain.py"])
def test_a_codec_may_be_named_solution(cli, name):
    code = (SOLUTIONS / "encode-and-decode-strings" / name).read_text()
    assert cli.submit("271", name, code.replace("Codec", "Solution"))["verdict"] == "AC"


def test_the_first_failure_is_the_same_however_the_cases_race(cli, bank):
    slug = bank.add_raw("echo", [(f"{n}\n", f"{n}\n") for n in range(8)])
    code = """
        import time
        n = int(input())
        time.sleep(0.5 * (n == 2))
        print(-1 if n == 2 else n // (n < 3))
    """
    report = cli.submit(slug, "main.py", code, JUDGE_JOBS="4")
    assert [case["verdict"] for case in report["cases"]] == ["AC", "AC", "WA"]
    everything = cli.submit(slug, "main.py", code, "--all", JUDGE_JOBS="4")
    assert [case["verdict"] for case in everything["cases"]] == ["AC", "AC", "WA", *["RE"] * 5]
    assert everything["failure"] == report["failure"] and report["failure"]["actual"] == "-1"
    assert (everything["verdict"], everything["passed"], everything["total"]) == ("WA", 2, 8)


@pytest.mark.parametrize(
    "cases",
    [None, "cases.checker([](std::vector<int>, long long out) { if (out == 99) abort(); });"],
)
def test_a_missing_or_crashing_checker_is_the_judges_error(cli, bank, cases):
    slug = bank.add(
        manifest=ADD_UP.replace("cases =", "compare = { checker = true }\n    cases ="), cases=cases
    )
    write(cli.folder / "wrong.py", py("return 99"))
    done = cli("submit", slug, "wrong.py")
    assert done.returncode == 3 and done.stdout.startswith("JE") and "checker" in done.stdout


def test_a_family_cannot_break_the_bounds(cli, bank):
    family = 'cases.family("big", 1, [](Random&, int) { return std::tuple(std::vector{10}); });'
    report = cli.submit(bank.add(cases=family), "right.py", py("return sum(nums)"))
    assert report["verdict"] == "JE" and 'family "big", case 0: nums[i] is 10' in report["message"]


@pytest.mark.parametrize("tier", ["full", "partial", "none"])
def test_a_submission_reads_and_includes_no_outside_file(cli, bank, tier):
    slug = bank.add_raw("secret", [("0\n", "271828\n")])
    answer = bank.root / "testdata" / slug / "sample" / "0000.ans"
    including = f'#include <cstdio>\nint main() {{ printf("%d",\n#include "{answer}"\n); }}'
    reports = [
        cli.submit(slug, name, code, JUDGE_ISOLATION=tier)
        for name, code in (("a.cpp", including), ("a.py", f"print(open('{answer}').read())"))
    ]
    if reports[0]["isolation"] != tier:
        unavailable(f"the {tier} tier does not work here")
    assert [report["verdict"] for report in reports] == (
        ["AC", "AC"] if tier == "none" else ["CE", "RE"]
    )
    assert ("Isolation is off" in str(reports[0]["notes"])) == (tier == "none")


@pytest.mark.parametrize(
    ("limit", "reason"), [({"cpu_ms": 300}, "CPU time"), ({"memory_mib": 100}, "100 MiB")]
)
def test_the_compiler_has_limits_too(workspace, tmp_path, monkeypatch, limit, reason):
    monkeypatch.setattr(
        context, "COMPILER_BUDGET", structs.replace(context.COMPILER_BUDGET, **limit)
    )
    macros = "".join(f"#define M{n + 1} M{n} M{n} M{n} M{n}\n" for n in range(11))
    source = read_source(write(tmp_path / "bomb.cpp", f"#define M0 1,\n{macros}int a[] = {{M11}};"))
    with pytest.raises(context.CompileError, match=f"the compiler .*{reason}"):
        build(workspace, source, None, Limits())
