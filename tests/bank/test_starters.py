"""Every built-in problem's starters compile. A compiler's start costs far more than a starter does,
so each language takes them all at once. `make verify` runs those of Python."""

import subprocess

import pytest
from support import installed, write

from judge.languages.source import styles_in
from judge.languages.starters import starter_file
from judge.messages.wording import wording

pytestmark = pytest.mark.slow


@pytest.fixture
def starters(workspace):
    def of(name):
        """By a name that can be a namespace's."""
        language = installed(workspace, name)
        problems = [workspace.catalog.find(each.slug) for each in workspace.catalog.entries]
        texts = {
            f"{style}_{problem.slug.replace('-', '_')}": starter_file(
                language, problem.signature, style, wording("zh")
            )
            for problem in problems
            for style in styles_in(language, problem)
        }
        assert len(texts) > len(problems)
        return texts

    return of


def assert_compiles(folder, command, files):
    for name, text in files.items():
        write(folder / name, text.encode())
    done = subprocess.run([*command.split(), *files], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, (done.stdout + done.stderr)[:4000]


def test_cpp(starters, tmp_path):
    parts = [f"namespace {name} {{\n{text}}}\n" for name, text in starters("cpp").items()]
    text = "".join(["#include <bits/stdc++.h>\n", *parts])
    assert_compiles(tmp_path, "g++ -std=c++20 -fsyntax-only", {"all.cpp": text})


def test_java(starters, tmp_path):
    files = {
        f"{name}/Main.java": f"package {name};\n{text}" for name, text in starters("java").items()
    }
    assert_compiles(tmp_path, "javac -encoding UTF-8 -d classes", files)


def test_rust(starters, tmp_path):
    text = "".join(f"mod {name} {{\n{text}}}\n" for name, text in starters("rust").items())
    command = "rustc --edition=2021 --emit=metadata --crate-type=lib -Awarnings"
    assert_compiles(tmp_path, command, {"all.rs": text})


def test_typescript(starters, tmp_path):
    files = {f"{name}.ts": text for name, text in starters("typescript").items()}
    assert_compiles(tmp_path, "tsc --noEmit --strict --skipLibCheck", files)
