"""Hydro's packages. The expected scores follow the rules in Hydro's source, worked by hand."""

import math
import zipfile
from types import SimpleNamespace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from packages import PNG, RIGHT, contents, folder, in_memory, zipped
from support import installed, write

from judge.bank.manifest import load
from judge.cases.case import Case
from judge.exchange.importing.conversion import ImportOptions
from judge.exchange.importing.hydro import hydro_candidates
from judge.judging.score import score_of
from judge.messages.errors import InputError
from judge.model.problem import RawProblem

pytestmark = pytest.mark.slow
STATEMENT = """
## 题目描述

求 $2 \\times n$，其中 $n \\le 10^9$。![图示](file://%E5%9B%BE.png?type=additional_file =80x)

## 样例

```input1
4
```

```output1
8
```

## 提示

没有。
"""


def numbered(*names):
    """The input of each is its position, from 1."""
    pairs = [(f"testdata/{name}", number) for number, name in enumerate(names, 1)]
    return {f"{x}{end}": f"{k * n}\n" for x, n in pairs for end, k in ((".in", 1), (".out", 2))}


def problem(config="", data=None, **more):
    about = {"problem.yaml": "pid: P7\ntitle: 加倍\ntag: [入门]\ndifficulty: 2"}
    texts = {"problem_zh.md": STATEMENT, "additional_file/图.png": PNG}
    return about | texts | {"testdata/config.yaml": config} | (data or numbered("1", "2")) | more


def read(files):
    [candidate] = hydro_candidates(in_memory(files), ImportOptions())
    return candidate.read()


def score(files, *failed):
    """Of a program that fails on these inputs."""
    conversion = read(files)
    inputs = {x[:-3]: path for x, path in conversion.data.items() if x.endswith(".in")}
    trials = [
        SimpleNamespace(
            case=Case(name, None), verdict="WA" if int(files[path]) in failed else "AC", award=None
        )
        for name, path in inputs.items()
        if name.startswith("secret/")
    ]
    return score_of(RawProblem("p", None, conversion.manifest), trials).points


def listed(*numbers):
    return "[" + ", ".join(f"{{input: {n}.in, output: {n}.out}}" for n in numbers) + "]"


def test_cases_without_a_list_share_100_points_and_the_last_get_more():
    files = problem(data=numbered("a1", "a2", "a10"))
    assert [score(files, *failed) for failed in ((), (1,), (2,), (3,))] == [100, 67, 67, 66]


def test_names_with_two_numbers_make_subtasks_that_fail_whole():
    files = problem("subtasks: [{id: 2, score: 70}]", numbered("a1-1", "a1-2", "a2_1", "a2_2"))
    assert [score(files, *failed) for failed in ((), (1,), (4,))] == [100, 70, 30]


@pytest.mark.parametrize(
    "names",
    [("input1.txt", "output1.txt"), ("X1.IN", "X1.ANS"), ("x.in1", "x.ou1"), ("1-a.in", "1-a.out")],
)
def test_each_way_of_naming_pairs_an_input_with_its_output(names):
    paths = [f"testdata/{name}" for name in names]
    data = read(problem(data=dict.fromkeys(paths, "1"))).data
    assert [data["secret/1.in"], data["secret/1.ans"]] == paths and "secret/2.in" not in data


def test_a_prerequisite_with_a_failed_case_keeps_its_score_and_blocks_the_later_ones():
    config = f"""subtasks:
    - {{id: 1, score: 20, type: sum, cases: {listed(1, 2)}}}
    - {{id: 2, score: 30, type: max, if: [1], cases: {listed(3, 4)}}}
    - {{id: 10, if: [2], cases: {listed(5, 1)}}}
    """
    files = problem(config, numbered(*"12345"))
    assert [score(files, *x) for x in ((), (2,), (3,), (3, 4), (5,))] == [100, 10, 50, 20, 50]


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(st.sampled_from(["min", "max", "sum"]), st.integers(1, 7)),
        min_size=1,
        max_size=12,
    )
)
def test_a_right_program_gets_100_and_a_wrong_one_nothing(subtasks):
    rows = [f"{{type: {kind}, cases: {listed(*range(1, n + 1))}}}" for kind, n in subtasks]
    files = problem(f"subtasks: [{', '.join(rows)}]", numbered(*"1234567"))
    assert math.isclose(score(files), 100) and score(files, *range(8)) == 0


@pytest.mark.parametrize(
    ("config", "limits"),
    [
        ("", (1000, 256)),
        ("time: 1.5s\nmemory: 1G", (1500, 1024)),
        ("time: 300\nmemory: 64", (300, 64)),
        ("time: 20000us\nmemory: 65536 KB", (20, 64)),
        ("time: 2000MS\nmemory: 128MiB", (2000, 128)),
    ],
)
def test_limits_take_units(config, limits):
    found = read(problem(config)).manifest.limits
    assert (found.time_ms, found.memory_mib) == limits


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ("type: objective", "objective"),
        ("checker_type: lemon", "lemon"),
        ("checker_type: testlib\nchecker: absent.cc", "absent.cc"),
        ("user_extra_files: [a.h]", "added to every submission"),
        ("time: soon", "soon"),
        ("cases: 3", "must be a list"),
        (f"cases: {listed(9)}", "9.in"),
        (f"subtasks: [{{if: [2], cases: {listed(1)}}}, {{cases: {listed(2)}}}]", "earlier"),
    ],
)
def test_what_cannot_be_judged_is_named(config, words):
    with pytest.raises(InputError) as caught:
        read(problem(config))
    assert words in str(caught.value.message)


def test_the_content_key_may_hold_both_languages_and_html():
    about = """title: Twice\ncontent: '{"zh": "至多 10<sup>9</sup>", "en": "Use `<br>`."}'"""
    texts = read({"problem.yaml": about} | numbered("1")).texts
    assert texts == {"statement.zh.md": "至多 10⁹\n", "statement.en.md": "Use `<br>`.\n"}


def test_samples_may_be_html_and_an_empty_one_is_none():
    blocks = {"input1": " 1 &lt;\n2", "output1": "3", "input2": "", "output2": ""}
    html = "".join(f'<pre><code class="language-{x}">{blocks[x]}</code></pre>' for x in blocks)
    data = read(problem(**{"problem_zh.md": f"<h2>样例</h2>\n{html}"})).data
    samples = {name: text for name, text in data.items() if name.startswith("sample/")}
    assert samples == {"sample/1.in": b" 1 <\n2\n", "sample/1.ans": b"3\n"}


def test_a_zip_of_many_brings_in_all_that_can_be_judged(cli, bank):
    talking = problem("type: interactive") | {"problem.yaml": "title: 猜数"}
    good = problem("time: 2500ms", **{"std/a.py": RIGHT})
    files = {
        f"{top}/{x}": text for top, own in (("1", talking), ("2", good)) for x, text in own.items()
    }
    path = zipped(cli.folder / "export.zip", files, "export/")
    assert "--name" in cli.refusal("import", path, "--name", "one")
    done = cli("import", path)
    assert done.returncode == 0 and "1 imported, 1 skipped" in done.stdout
    assert "skipped 1 (猜数)" in done.stderr and "interactive" in done.stderr
    shown = cli("show", "加倍").stdout
    picture = bank.root / "problems/P7/pictures/picture.png"
    assert "2 × n" in shown and str(picture) in shown and picture.read_bytes() == PNG
    assert "input1" not in shown and "## 样例" not in shown and "## 提示" in shown
    report = cli.submit(
        "P7", "try.py", "n = int(input()); print(' ' * (n == 2), 2 * n, ' ', sep='')"
    )
    assert (report["verdict"], report["score"]["points"]) == ("WA", 50)
    assert report["message"] == "line 1: expected `4`, got ` 4`"
    assert cli("export", "P7", "-o", "p7.zip", "--format", "2025-09").returncode == 0
    with zipfile.ZipFile(cli.folder / "p7.zip") as archive:
        assert yaml.safe_load(archive.read("problem.yaml"))["limits"]["time_resolution"] == 2.5
        [name] = [each for each in archive.namelist() if each.endswith("/picture.png")]
        assert b"{picture.png}" in archive.read(name.replace("picture.png", "problem.zh.tex"))
    before = contents(bank.root)
    assert "every problem was skipped" in cli.refusal("import", path)
    assert contents(bank.root) == before


def imported(cli, files):
    done = cli("import", folder(cli.folder / "package", files), "--name", "twice")
    assert done.returncode == 0, done.stderr
    return done


def test_a_case_has_its_own_limits(cli, bank):
    subtasks = f"[{{score: 40, memory: 32m, cases: {listed(1)}}}, {{cases: {listed(2)}}}]"
    imported(cli, problem(f"time: 20s\nsubtasks: {subtasks}"))
    report = cli.submit("twice", "try.py", f"held = b'x' * (120 << 20)\n{RIGHT}")
    assert (report["verdict"], report["score"]["points"]) == ("MLE", 60)


WITH_FILES = {
    "c": """
        #include <stdio.h>
        int main() {
            int n;
            fclose(stdin);
            FILE* in = fopen("x.in", "r");
            freopen("x.out", "w", stdout);
            fscanf(in, "%d", &n);
            printf("%d%100000s", 2 * n, "");
        }
    """,
    "py": "print('noise'); open('x.out', 'w').write(str(2 * int(open('x.in').read())))",
}


def test_a_program_reads_and_writes_the_named_files(cli, bank, workspace):
    installed(workspace, "c")
    done = imported(cli, problem("filename: x", **{"std/a.py": WITH_FILES["py"]}))
    assert "warning" not in done.stderr and "`x.in`" in cli("show", "twice").stdout
    assert cli.submit("twice", "try.c", WITH_FILES["c"])["verdict"] == "AC"
    for tier in ("partial", "none"):
        assert cli.json("submit", "twice", "try.c", JUDGE_ISOLATION=tier)["verdict"] == "AC"
    report = cli.submit("twice", "try.py", "print(2 * int(open('x.in').read()))")
    assert report["verdict"] == "WA" and "`x.out`" in report["message"]
    assert "x.in" in cli.refusal("export", "twice", "-o", "x.zip")


def test_java_opens_them_through_channels(cli, bank, workspace):
    installed(workspace, "java")
    imported(cli, problem("filename: x"))
    code = """
        import java.nio.file.*;
        public class Main { public static void main(String[] arguments) throws Exception {
            int n = new java.util.Scanner(new java.io.File("x.in")).nextInt();
            n += Integer.parseInt(Files.readString(Path.of("x.in")).trim());
            Files.writeString(Path.of("x.out"), "" + n);
        } }
    """
    report = cli.submit("twice", "Main.java", code)
    assert report["verdict"] == "AC", report["message"]


def test_testlib_gives_partial_scores(cli, bank):
    checker = """
        import sys
        said, status = {
            1: ("ok", 0), 2: ("points 0.5 half", 7), 3: ("points 20", 7),
            4: ("partially correct (10) a tenth", 60), 5: ("points 1", 7),
        }[int(open(sys.argv[1]).read())]
        print(said, file=sys.stderr)
        exit(status)
    """
    config = "checker_type: testlib\nchecker: {file: chk.py, lang: auto}"
    imported(cli, problem(config, numbered(*"12345"), **{"testdata/chk.py": checker}))
    report = cli.submit("twice", "try.py", RIGHT)
    assert (report["verdict"], report["score"]["points"]) == ("WA", 20 + 10 + 4 + 2 + 20)
    write(bank.root / "problems/twice/validators/checker/chk.py", checker.replace("20", "101"))
    assert cli.json("submit", "twice", "try.py")["verdict"] == "JE"
    assert load(bank.root, "twice").manifest.difficulty == "easy"
