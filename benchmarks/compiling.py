"""The wait from an edit to a verdict."""

import itertools
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import QUEENS, Row, Site, ratio, seconds, timed
from judge.languages.registry import Language, all_languages
from judge.languages.tools import find_tool
from judge.messages.errors import MissingToolError

_EDITS = itertools.count()
_CASES = 9
# For each language: what makes the solution a whole program, its file, and how to build and run it.
_PLAIN = {
    "java": (
        "import java.util.*;\n{}\nclass Main {{ public static void main(String[] a) {{ "
        "System.out.println(new Solution().solveNQueens(1)); }} }}",
        "Main.java",
        ["javac", "Main.java"],
        ["java", "Main"],
    ),
    "go": (
        'package main\nimport ("fmt"; "slices"; "strings")\n{}\n'
        "func main() {{ fmt.Println(solveNQueens(1)) }}",
        "main.go",
        ["go", "build", "-o", "main", "main.go"],
        ["./main"],
    ),
    "rust": (
        'struct Solution;\n{}\nfn main() {{ println!("{{:?}}", Solution::solve_n_queens(1)); }}',
        "main.rs",
        ["rustc", "-O", "--edition=2021", "main.rs"],
        ["./main"],
    ),
    "typescript": (
        "{}\nconsole.log(solveNQueens(1));",
        "main.ts",
        ["tsc", "--target", "es2022", "main.ts"],
        ["node", "main.js"],
    ),
}


def edited(text: str, language: str = "") -> str:
    return f"{text}\n{'#' if language == 'python' else '//'} edit {next(_EDITS)}\n"


def submit_edited(site: Site, solution: Path, language: str = "") -> None:
    path = site.folder / f"edited{solution.suffix}"
    path.write_text(edited(solution.read_text(), language))
    site.judge("submit", "n-queens", path)


def cold_start(site: Site) -> Iterator[Row]:
    empty = site.folder / "empty-cache"
    took = seconds(lambda: site.judge("submit", QUEENS / "reference.cpp", JUDGE_CACHE=str(empty)))
    shutil.rmtree(empty)
    yield Row("seconds for the first submit on an empty cache", took, 15, "")


def cpp_submit(site: Site) -> Iterator[Row]:
    solution = QUEENS / "reference.cpp"
    main = "int main() { int n; cin >> n; cout << Solution().solveNQueens(n).size(); }"
    whole = f"#include <bits/stdc++.h>\nusing namespace std;\n{solution.read_text()}{main}"
    (site.folder / "plain.cpp").write_text(whole)
    ours, theirs = timed(
        partial(submit_edited, site, solution),
        lambda: site.run("g++", "-O2", "plain.cpp", "-o", "plain"),
        rounds=7,
    )
    yield ratio("submit of an edited C++ N-Queens / g++ -O2", ours, theirs, 0.45)


def languages(site: Site) -> Iterator[Row]:
    for language in all_languages():
        try:
            with site.workspace() as workspace:
                workers = workspace.settings.workers
                for role in language.tools:
                    find_tool(workspace, language, role)
        except MissingToolError:
            continue
        yield _edit_to_verdict(site, language, workers)


def _edit_to_verdict(site: Site, language: Language, workers: int) -> Row:
    paths = [
        QUEENS / f"{stem}{language.extensions[0]}" for stem in ("plain", "reference", "program")
    ]
    solution = next(path for path in paths if path.exists())
    submit = partial(submit_edited, site, solution, language.name)
    if language.name not in _PLAIN:
        return Row(
            f"{language.name}: seconds from edit to verdict", timed(submit, rounds=5)[0], None, ""
        )
    wrapper, name, compile_, start = _PLAIN[language.name]

    def plain() -> None:
        # An edit that changes the code, since Go's cache sees through a comment.
        text = wrapper.format(solution.read_text()).replace("(1)", f"(1 + 0 * {next(_EDITS)})")
        (site.folder / name).write_text(text)
        site.run(*compile_)

    ours, building, starting = timed(submit, plain, partial(site.run, *start), rounds=5)
    what = f"{language.name}: edit to verdict / plain compile and starts"
    return ratio(what, ours, building + starting * _CASES / workers, 2)
