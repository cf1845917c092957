import pytest
from support import write

from judge.bank.manifest import load
from judge.cases.script_build import build_script
from judge.cases.validator_build import build_validator
from judge.languages.context import CompileError
from judge.languages.registry import all_languages
from judge.messages.wording import LOCALES, wording

CODE = {
    "py": "# COMMENT\nclass Solution:\n    def addUp(self, nums):\n        return sum(nums)\n",
    "cpp": "// COMMENT\nlong addUp(vector<int>& v) { return reduce(v.begin(), v.end(), 0L); }\n",
}
# In GBK, the last byte of the first comment is a backslash, which would join the next line to it.
SAVED = {
    "gbk": "把数组里所有的数加起来，然后返回它们的和。運算乗",
    "euc-kr": "배열의 모든 수를 더한 다음 그 합을 돌려준다",
    "cp1251": "Складываем все числа массива и возвращаем сумму",
    "utf-16": "把所有的数加起来",
}


@pytest.mark.parametrize("extension", CODE)
@pytest.mark.parametrize("encoding", SAVED)
def test_a_source_in_another_encoding_is_judged_like_a_clean_one(cli, bank, encoding, extension):
    saved = CODE[extension].replace("COMMENT", SAVED[encoding]).encode(encoding)
    report = cli.submit(bank.add(), f"a.{extension}", saved)
    assert report["verdict"] == "AC" and "encoding" in report["notes"][0]


@pytest.mark.parametrize(
    ("name", "code", "reason", "opening"),
    [
        ("a.py", "def addUp(nums:\n", "compile_error", "a.py:1: SyntaxError"),
        (
            "a.py",
            "def adUp(nums): 0",
            "missing_method",
            'a.py does not define addUp. It has "adUp"',
        ),
        ("a.cpp", "long addUp(int n) { return n; }", "signature_mismatch", "a.cpp does not fit"),
        ("a.py", "def addUp(nums):\n    1 / 0", "uncaught_exception", "a.py:2: ZeroDivisionError"),
        ("a.py", "import os\ndef addUp(nums): os._exit(0)", "no_result", "a.py ended the process"),
    ],
)
def test_a_failure_has_a_stable_code(cli, bank, name, code, reason, opening):
    report = cli.submit(bank.add(), name, code)
    assert report["code"] == reason and report["message"].startswith(opening)


@pytest.mark.parametrize("locale", LOCALES)
def test_every_code_in_a_language_file_has_words(locale):
    for language in all_languages():
        codes = [rule.code for rule in (*language.hints, *language.crash.causes)]
        codes += [tool.install for tool in language.tools.values()]
        codes += [f"tool.role.{role}" for role in language.tools]
        assert [code for code in codes if not wording(locale).knows(code)] == []


@pytest.mark.parametrize("name", ["check.c", "check.py"])
def test_a_validators_errors_name_its_own_file(workspace, tmp_path, name):
    write(tmp_path / "validator" / name, ") = (\n")
    with pytest.raises(CompileError, match=name) as caught:
        build_validator(workspace, tmp_path / "validator")
    assert "source/" not in str(caught.value)


def test_a_scripts_errors_name_cases_cpp(workspace, bank):
    slug = bank.add()
    write(bank.root / "problems" / slug / "cases.cpp", "int broken = ;\n")
    with pytest.raises(CompileError, match=r"^cases\.cpp:1:") as caught:
        build_script(workspace, load(bank.root, slug))
    assert "submission" not in str(caught.value) and "driver" not in str(caught.value)
