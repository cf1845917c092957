"""Habits from Windows work as they do there, and code without them is left alone."""

import re
import shutil
import subprocess

import pytest
from classes import grade_rows, in_folders
from hypothesis import given, settings
from hypothesis import strategies as st
from support import executing, installed, unavailable, write

from judge.languages.build import build
from judge.languages.context import CompileError
from judge.languages.cpp.windows import adapted, habits_in
from judge.languages.registry import language_named
from judge.languages.source import Source
from judge.model.problem import Limits
from judge.settings import read_settings
from judge.workspace import Workspace

pytestmark = pytest.mark.slow
EVERY_HABIT = r"""#include "stdafx.h"
#include <Conio.h>
#include <string.h>
#define rep(i, n) for (int i = 0; i < n; i++)
#define READ(s) gets(s)
void main() {
    char line[16], word[4], sign, rest[8], both[32];
    unsigned __int64 big;
    int a, b, used;
    rep(i, 1) gets(line);
    printf_s("[%s]", line);
    printf("%d", scanf_s("%d %c%3s%d %I64u", &a, &sign, 1, word, sizeof word, &b, &big));
    printf("[%d%c%s%d %14I64u 100%%I64d]", a, sign, word, b, big + 1);
    _getch();
    READ(line);
    gets_s(line, _countof(line));
    printf("%d", sscanf_s(line, "%*d,%[^,],%n%s", rest, 8, &used, word, 4));
    strcpy_s(both, sizeof both, rest);
    strcat_s(both, sizeof both, word);
    sprintf_s(line, sizeof line, "%s:%d", both, used);
    printf("[%s]", line);
    scanf_s("%s", rest);
    printf("%s %d", rest, scanf_s("%d", &a));
    system("PAUSE");
    if (getch()) return;
    puts("not reached");
}
"""
TYPED = b"two words\n12 +abc34 9999999999\n7,x y,long\nend\n"
# As Microsoft's manual has it, a word that does not fit is not assigned, and its buffer is emptied.
PRINTED = b"[two words]5[12+abc34    10000000000 100%I64d]1[x y:6]end -1"
VISUAL = '#include <stdio.h>\nvoid main() { int n; scanf_s("%d", &n); printf("%d", 2 * n); }\n'


def source(text, language="cpp"):
    return Source(f"a.{language}", text, language_named(language))


def ran(workspace, code, stdin=b""):
    installed(workspace, code.language.name)
    with executing(workspace, build(workspace, code, None, Limits())) as executor:
        return executor.run(stdin), executor.box.output()


@pytest.mark.parametrize("family", ["gcc", "clang"])
@pytest.mark.parametrize("language", ["c", "cpp"])
def test_each_habit_works(environment, language, family):
    if family == "clang":
        names = ["clang", *(f"clang-{version}" for version in range(22, 14, -1))]
        clang = next(filter(shutil.which, names), None) or unavailable("clang is not installed")
        environment |= {"JUDGE_CC": clang, "JUDGE_CXX": clang.replace("clang", "clang++")}
    with Workspace(read_settings(environment)) as workspace:
        execution, output = ran(workspace, source(EVERY_HABIT, language), TYPED)
    assert (execution.verdict, output) == ("AC", PRINTED)


def test_cpp_may_leave_out_the_size_of_an_array_which_is_still_checked(workspace):
    code = """#include <cstdlib>
        #define int long long
        void main(signed count, char** words) {
            char a[8], b[4];
            gets_s(a); sprintf_s(b, "%d", count); strcat_s(a, b); puts(a); fflush(stdout);
            std::system("pause");
            strcpy_s(b, a);
        }"""
    execution, output = ran(workspace, source(code), b"abc\n")
    assert (execution.verdict, output) == ("RE", b"abc1\n")
    assert "strcpy_s needs 5 bytes, but the buffer has 4" in str(execution.reason)


def test_an_error_shows_the_line_as_it_was_written(workspace):
    code = '#include "pch.h"\nvoid main() {\n  scanf_s("%d", &lost);\n}\n'
    with pytest.raises(CompileError) as raised:
        ran(workspace, source(code, "c"))
    said = str(raised.value.message)
    assert "a.c:3:" in said and 'scanf_s("%d", &lost);' in said and "tromino" not in said


@pytest.mark.parametrize(
    "code",
    [
        'int main() { /* void main() gets(s) */ puts("scanf_s(x) %I64d"); system("ls"); }',
        "char* gets(char* s) { return s; }\nint main() { gets(0); }",
        "int getch(void);\nint main() { return getch(); }",
        '#define scanf_s scanf\nint main() { scanf_s("%d", 0); }',
        "#define gets(s) fgets(s, 9, stdin)\nint main() { gets(0); }",
        "typedef long long __int64;\n__int64 n;",
        "typedef long long int __int64;\n__int64 n;",
        "using __int64 = long long;\n__int64 n;",
        "#define __int64 long long\n__int64 n;",
        "int main() { auto gets = [](int) {}; gets(1); int getch = 0; }",
        "struct Game { void main() {} int getch() { return 0; } };\nint main() { Game().main(); }",
        'void system(const char*) {}\nint main() { system("pause"); }',
    ],
)
def test_code_with_no_habit_or_with_its_own_definition_is_not_changed(code):
    assert habits_in(source(code)) == []
    assert adapted(source(code)).text == code


@pytest.mark.parametrize("language", ["c", "cpp"])
@pytest.mark.parametrize(
    "code",
    [
        "void f(unsigned __int64);",
        "typedef unsigned __int64 wide;",
        "#define wide unsigned __int64",
        "#define wide __int64",
        "const signed __int64 a = (unsigned __int64)1, b = sizeof(unsigned __int64);",
        "int main() { unsigned __int64 *a, b[2]; for (__int64 i = 0;;) {} }",
    ],
)
def test_a_use_of_int64_is_not_taken_for_its_definition(code, language):
    assert habits_in(source(f"{code}\n", language)) == ["__int64"]


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from(EVERY_HABIT.splitlines()), max_size=8), st.sampled_from(["c", "cpp"])
)
def test_lines_stay_in_place_and_no_habit_escapes_the_quick_look(lines, language):
    code = source("".join(f"{line} // {at}\n" for at, line in enumerate(lines)), language)
    after = adapted(code).text.splitlines()
    assert all(after[at].endswith(f"// {at}") for at in range(len(lines)))
    assert code.may_be_from_windows or not habits_in(code)


def test_scanf_s_with_room_reads_what_the_librarys_scanf_does(workspace, tmp_path):
    """The expected output comes from the same calls of plain sscanf, compiled by plain gcc."""
    formats = ["%d%s", " %c%2s", "%*s %[a-c]", "a%%%d,%s", "%2d%[^,],", "%d%*c%c x", "%[]a]%n"]
    texts = ["", " ", "12 ab", "a%3,b c", "123abc,", "7", "]a]b", "x cab"]
    calls = []
    for form in formats:
        kinds = [each[-1] for each in re.findall(r"%\d*[dcsn\[]", form.replace("%%", ""))]
        targets = [f"b[{at}]" + (" SIZE" if kind in "cs[" else "") for at, kind in enumerate(kinds)]
        calls += [f'TRY("{text}", "{form}", {", ".join(targets)})' for text in texts]
    code = (
        "#include <stdio.h>\n#define TRY(...) { _Alignas(int) char b[2][16] = {0};"
        ' int n = SCAN(__VA_ARGS__); printf("%d [%s] [%s]\\n", n, b[0], b[1]); }\n'
        "int main() {\n" + "\n".join(calls) + "\n}\n"
    )
    ours = source(code.replace("SCAN", "sscanf_s").replace(" SIZE", ", 16"), "c")
    output = ran(workspace, ours)[1]
    plain = write(tmp_path / "plain.c", code.replace("SCAN", "sscanf").replace(" SIZE", ""))
    subprocess.run(["gcc", "-w", plain, "-o", tmp_path / "plain"], check=True)
    assert output == subprocess.check_output(tmp_path / "plain")


def test_a_set_turns_them_off_for_a_regrade_and_for_its_handout(cli, bank, workspace, tmp_path):
    installed(workspace, "c")
    slug = bank.add_raw("twice", [("2\n", "4\n")])
    report = cli.submit(slug, "twice.c", VISUAL)
    assert report["verdict"] == "AC"
    assert "`void main`, `scanf_s`. They were made to work here" in report["notes"][0]

    in_folders(tmp_path / "class", {"a/twice.c": VISUAL})
    for line, points in (("", "10"), ("windows_habits = false", "0")):
        problems = 'problems = [{ slug = "twice", points = 10 }]'
        write(tmp_path / "set.toml", f'format = 1\ntitle = "T"\n{line}\n{problems}')
        assert cli("grade", "set.toml", "class", "-o", "out").returncode == 0
        assert grade_rows(tmp_path / "out")[1][-1] == points
    assert cli("handout", "set.toml", "-o", "handout").returncode == 0
    report = cli.json("run", slug, "twice.c", JUDGE_BANK=str(tmp_path / "handout" / "bank"))
    assert report["verdict"] == "CE" and "does not allow for them" in report["notes"][0]
