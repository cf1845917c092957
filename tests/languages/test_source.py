import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import write

from judge.languages.source import read_source, style_of
from judge.messages.errors import InputError
from judge.model.encoding import decode

CLEAN = '# 八皇后：逐行放置\nclass Solution:\n    def f(self):\n        return "棋盘"\n'
SAVED = {
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR line": CLEAN.replace("\n", "\r").encode(),
    "UTF-16-LE": CLEAN.encode("utf-16"),
    "UTF-16-BE": CLEAN.encode("utf-16-be"),
    "GB18030": CLEAN.encode("gbk"),
    "no-break": CLEAN.replace("    ", "\u00a0\u00a0\u3000\u00a0")
    .replace("class", "\u200bclass")
    .encode(),
}


@pytest.mark.parametrize("habit", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, habit):
    path = write(tmp_path / "a.py", SAVED[habit])
    source = read_source(path)
    assert source.text == CLEAN and habit in str(source.notes[0])
    assert path.read_bytes() == SAVED[habit]


def test_a_clean_file_gets_no_note(tmp_path):
    assert read_source(write(tmp_path / "a.py", CLEAN)).notes == ()


def test_western_accents_are_not_taken_for_chinese(tmp_path):
    text = "# résumé, naïve\nif 1:\n\xa0\xa0\xa0\xa0x = 'é'\n"
    assert read_source(write(tmp_path / "a.py", text.encode("cp1252"))).text == text.replace(
        "\xa0", " "
    )


def test_a_fence_is_dropped_and_lines_keep_their_numbers(tmp_path):
    source = read_source(write(tmp_path / "pasted.txt", f"\n```python\n{CLEAN}```\n".encode()))
    assert (source.text, source.language.name) == (f"\n\n{CLEAN}", "python")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "x~=~'@' + \"@\\\"@\" + '''\n@'''~# it's\ny~= 1\n"),
        ("a.c", "#define~A~\"@\"\nint~n~=~'@';\n"),
        ("a.go", 'var~s,~t~=~`@`,~"@"\n'),
        ("a.java", 'class~A~{~String~s~=~"""\n@""";~}\n'),
        ("a.js", "let~s~=~`@${~1}`~+~/@/~+~'@';\n"),
        ("a.rs", 'const~S:~&str~=~r#"@"@"#;\n'),
        ("a.cpp", 'int~n = 1\'000;~auto~s = "@" R"x("@\n)x";~char c = \'"\';~// it\'s\nint~m;\n'),
    ],
)
def test_the_text_of_a_string_literal_is_never_changed(tmp_path, name, text):
    saved = text.replace("~", "\u00a0").replace("@", "\u00a0")
    expected = text.replace("~", " ").replace("@", "\u00a0")
    assert read_source(write(tmp_path / name, saved.encode())).text == expected


@pytest.mark.parametrize("name", ["a.cpp.txt", "A.CPP", "a.cc", "我的 解答 (2).Cpp.TXT"])
def test_the_language_comes_from_a_loose_name(tmp_path, name):
    assert read_source(write(tmp_path / name, "int x;")).language.name == "cpp"


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.py", b"", "empty"),
        ("a.py", b"\xef\xbb\xbf \r\n", "empty"),
        ("a.py", b"\x7fELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0>\0", "not a text file"),
        ("a.py", b"#" * ((1 << 20) + 1), "limit of 1 MiB"),
        ("a.pas", b"begin end.", "--language"),
    ],
    ids=range(5),
)
def test_an_unusable_file_is_refused_by_name(tmp_path, name, content, reason):
    with pytest.raises(InputError, match=f"{name}: .*{reason}"):
        read_source(write(tmp_path / name, content))


@given(st.binary(max_size=40))
def test_any_bytes_are_decoded_or_refused(data):
    try:
        assert not {"\0", "\r"} & set(decode(data)[0])
    except InputError as error:
        assert "not a text file" in str(error)


CLASS = "class Solution { public: vector<vector<string>> solveNQueens(int n) { return {}; } };\n"


@pytest.mark.parametrize(
    ("name", "code", "style"),
    [
        ("a.cpp", CLASS, "function"),
        ("a.cpp", CLASS + "// int main() { cin >> n; }", "function"),
        ("a.cpp", CLASS + "int main() { Solution().solveNQueens(4); }", "function"),
        ("a.cpp", CLASS + "int main() { int n; cin >> n; }", "program"),
        ("a.cpp", 'int main() { puts("class Solution {"); }', "program"),
        ("a.py", "class Solution:\n    def solveNQueen(self, n): print(n)", "function"),
        ("a.py", "def solveNQueens(n): pass\nsolveNQueens(int(input()))", "program"),
        ("a.py", "print(0)", "program"),
        ("a.py", "def solveNQueens(n): print(board.input(n))", "function"),
        ("a.py", "def solveNQueens(n): pass\nprint(f'{solveNQueens(int(input()))}')", "program"),
        ("a.cpp", f'#define IN(x) scanf("%d", &x)\n{CLASS}int main() {{ IN(n); }}', "program"),
        ("a.cpp", f'#define NAME "cin" // cin\n{CLASS}int main() {{}}', "function"),
        ("a.cpp", CLASS[:-4] + "\nint main() {", "function"),
        ("a.go", "func solveNQueens(n int) { if }\nfunc main() { _ = `Scan` }", "function"),
        ("a.java", "List<List<String>> solveNQueens(int n) {}\nvoid main() {}", "function"),
        ("a.rs", 'fn solve_n_queens() {}\nfn main() { print!("{:?}", stdin()) }', "program"),
        ("a.js", "solveNQueens = (n) => console.log(/stdin/, `stdin ${n}`);", "function"),
        ("a.ts", "function solveNQueens(n: number): void {}\nprocess.stdin.read();", "program"),
    ],
)
def test_the_style_is_told_from_the_code(workspace, tmp_path, name, code, style):
    assert (
        style_of(read_source(write(tmp_path / name, code)), workspace.catalog.find("n-queens"))
        == style
    )
