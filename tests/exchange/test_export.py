"""What `judge export` writes, and what it refuses."""

import zipfile

import pytest
import yaml
from support import ADD_UP, ADD_UP_REFERENCE, write

from judge.exchange.export.latex import from_markdown


def exported(cli, slug, *options):
    done = cli("export", slug, "-o", "out.zip", *options)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(cli.folder / "out.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}, done.stderr


def test_a_legacy_package_is_the_default(cli, bank):
    files, _ = exported(cli, bank.add())
    settings = yaml.safe_load(files["problem.yaml"])
    assert (settings["name"], settings["validation"]) == ("Add Up", "custom")
    assert settings["limits"] == {"memory": 64, "output": 1}
    assert files[".timelimit"] == "0.3\n"
    assert (files["data/sample/01.in"], files["data/sample/01.ans"]) == ("3 4 -1 7\n", "10\n")
    assert "A placeholder task." in files["problem_statement/problem.en.tex"]
    assert "output_validators/validator/validator.cpp" in files


def test_the_2025_09_format_has_its_own_names(cli, bank):
    files, _ = exported(cli, bank.add(), "--format", "2025-09")
    settings = yaml.safe_load(files["problem.yaml"])
    assert (settings["problem_format_version"], settings["limits"]["time_limit"]) == (
        "2025-09",
        0.3,
    )
    assert {"statement/problem.en.tex", "output_validator/validator.cpp"} < files.keys()
    assert ".timelimit" not in files


def test_the_bytes_are_the_same_each_time(cli, bank, tmp_path):
    slug = bank.add()
    cli("export", slug, "-o", "one.zip", PYTHONHASHSEED="1")
    (bank.root / "solutions/add-up/reference.py").touch()
    elsewhere = {"JUDGE_CACHE": str(tmp_path / "fresh"), "TZ": "Asia/Tokyo"}
    cli("export", slug, "-o", "two.zip", PYTHONHASHSEED="2", **elsewhere)
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()


def test_files_as_windows_saves_them_give_the_same_package(cli, bank):
    clean, _ = exported(cli, bank.add())
    for path in [*bank.root.glob("problems/*/*"), *bank.root.glob("solutions/*/*")]:
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert exported(cli, "add-up")[0] == clean


def test_solutions_are_filed_by_verdict_or_named_in_a_warning(cli, bank):
    slug = bank.add()
    for stem in ("wa_a", "tle_b", "re_c", "mle_d", "ole_e", "ce_f", "brute", "my try (2)"):
        write(bank.root / f"solutions/{slug}/{stem}.py", ADD_UP_REFERENCE)
    write(bank.root / f"solutions/{slug}/broken.py", "def addUp(nums): return (")
    write(bank.root / f"solutions/{slug}/notes.txt", "Not a program.")
    legacy, said = exported(cli, slug)
    assert {name.removeprefix("submissions/") for name in legacy if "submissions/" in name} == {
        *("accepted/reference.py", "accepted/my-try-2.py", "wrong_answer/wa_a.py"),
        *("time_limit_exceeded/tle_b.py", "run_time_error/re_c.py", "run_time_error/mle_d.py"),
    }
    assert all(
        name in said for name in ("ole_e.py", "ce_f.py", "brute.py", "broken.py", "notes.txt")
    )
    newer, _ = exported(cli, slug, "--format", "2025-09")
    assert {"submissions/brute_force/brute.py", "submissions/rejected/ole_e.py"} < newer.keys()


def test_go_and_node_are_kept_from_the_tools_unless_they_are_the_reference(cli, bank):
    bank.add_raw("raw", [("1\n", "1\n")] * 2)
    for name in ("reference.js", "wa_silent.js"):
        write(bank.root / "solutions/raw" / name, "console.log()")
    write(bank.root / "solutions/raw/other.go", "package main\nfunc main() {}")
    files, said = exported(cli, "raw")
    assert {name for name in files if "submissions/" in name} == {
        "submissions/accepted/reference.js",
        "extra_submissions/accepted/other.go",
        "extra_submissions/wrong_answer/wa_silent.js",
    }
    assert "other.go, wa_silent.js under extra_submissions/" in said


def test_a_checker_that_the_adapter_could_not_call_is_refused(cli, bank):
    bank.add_raw("raw", [("1\n", "1\n")] * 2, 'compare = { validator = "testlib" }')
    write(bank.root / "problems/raw/validators/v/check.cpp", "int main(int n, const char** v) {}")
    assert "must define main(int argc, char* argv[])" in cli.refusal("export", "raw", "-o", "a.zip")


def test_a_raw_problem_uses_the_default_validator(cli, bank):
    bank.add_raw("raw", [("1\n", "0.5\n"), ("2\n", "1\n")], "compare = { tolerance = 1e-4 }")
    for name in ("big/a b", "big/a-b"):
        write(bank.root / f"testdata/raw/secret/{name}.in", name)
        write(bank.root / f"testdata/raw/secret/{name}.ans", "")
    files, said = exported(cli, "raw")
    flags = "case_sensitive float_tolerance 0.0001"
    assert yaml.safe_load(files["problem.yaml"])["validator_flags"] == flags
    assert files["data/secret/big-a-b.in"] != files["data/secret/big-a-b-2.in"]
    assert "accepts anything" in said and "no accepted solution" in said
    files, _ = exported(cli, "raw", "--format", "2025-09")
    group = yaml.safe_load(files["data/secret/test_group.yaml"])
    assert group == {"output_validator_args": flags.split()}


def test_the_statement_can_be_in_chinese(cli, bank):
    slug = bank.add(manifest=ADD_UP.replace('"Add Up"', '"Add Up", zh = "求和"'))
    write(bank.root / "problems" / slug / "statement.zh.md", "求和。")
    files, _ = exported(cli, slug, "--locale", "zh", "--format", "2025-09")
    assert yaml.safe_load(files["problem.yaml"])["name"] == {"zh": "求和"}
    assert "数据范围" in files["statement/problem.zh.tex"]


def test_the_locale_of_messages_does_not_choose_the_statement(cli, bank):
    slug = bank.add()
    write(bank.root / "problems" / slug / "statement.zh.md", "求和。")
    done = cli("export", slug, "-o", "out.zip", JUDGE_LOCALE="zh")
    with zipfile.ZipFile(cli.folder / "out.zip") as archive:
        assert "problem_statement/problem.en.tex" in archive.namelist()
    assert "已写入 out.zip" in done.stdout


def test_a_problem_with_no_program_style_is_refused(cli, tmp_path):
    assert "takes only functions" in cli.refusal("export", "clone-graph", "-o", "out.zip")
    assert not (tmp_path / "out.zip").exists()


@pytest.mark.parametrize(("target", "cause"), [("no/out.zip", "no folder"), (".", "not a file")])
def test_an_unusable_target_is_refused(cli, target, cause):
    assert cause in cli.refusal("export", "n-queens", "-o", target)


def test_a_failed_export_keeps_the_earlier_file(cli, bank, tmp_path):
    slug = bank.add(reference="class Solution:\n    def addUp(self, nums): return 0")
    write(tmp_path / "out.zip", "earlier")
    assert cli("export", slug, "-o", "out.zip").returncode == 3
    assert (tmp_path / "out.zip").read_text() == "earlier"


@pytest.mark.parametrize(
    ("markdown", "latex"),
    [
        ("5% of $3 & `a_b`", r"5\% of \$3 \& \texttt{a\_b}"),
        (r"\input{x} --all", r"\textbackslash{}input\{x\} -{}-all"),
        ("10⁻⁶ ≤ x", r"10$^{-}${}$^{6}$ $\le$ x"),
        ("- [a]", r"\item{} [a]"),
        ("```\n┌─\\end{verbatim}\n```", "+-\\end {verbatim}\n\\end{verbatim}"),
        ("|a|b|\n|-|-|\n|1|2|", r"1 & 2 \\ \hline"),
    ],
)
def test_markdown_becomes_latex_that_says_the_same(markdown, latex):
    assert latex in from_markdown(markdown)[0]
