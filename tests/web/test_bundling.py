import os
import shutil
import subprocess

import pytest
from support import ROOT, write


@pytest.mark.parametrize("npm", [None, "#!/bin/sh\necho no network >&2; exit 1\n"])
def test_the_build_succeeds_with_a_warning_if_npm_is_missing_or_fails(tmp_path, npm):
    project = f"""
        cmake_minimum_required(VERSION 3.20)
        project(only_the_editor LANGUAGES NONE)
        add_subdirectory({ROOT}/judge/web/editor editor)
    """
    write(tmp_path / "CMakeLists.txt", project)
    options = [f"-DCMAKE_MAKE_PROGRAM={shutil.which('make')}"]
    options += [
        f"-DCMAKE_FIND_USE_{kind}_PATH=OFF" for kind in ("SYSTEM_ENVIRONMENT", "CMAKE_SYSTEM")
    ]
    if npm:
        os.chmod(write(tmp_path / "npm", npm), 0o755)
        options.append(f"-DNPM={tmp_path}/npm")
    said = ""
    for step in (["-B", "b", *options], ["--build", "b"], ["--install", "b", "--prefix", "out"]):
        done = subprocess.run(["cmake", *step], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        said += done.stderr
    assert "plain text area" in " ".join(said.split())
    assert not list(tmp_path.rglob("editor.bundle.js"))
