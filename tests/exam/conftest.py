import shutil
import subprocess
from functools import partial

import pytest
from hosting import Host, exam_set
from support import unavailable


@pytest.fixture
def write_set(bank, tmp_path):
    return partial(exam_set, bank, tmp_path)


@pytest.fixture
def host(environment, tmp_path, write_set):
    """Not started yet. Its set has no rules."""
    write_set()
    made = Host(environment | {"JUDGE_TRACEBACK": "1"}, tmp_path)
    yield made
    made.kill()
    if made.log.exists():
        assert "Traceback" not in made.said
        assert not any(code in made.said for code in getattr(made, "codes", {}).values())


@pytest.fixture
def library(host, tmp_path):
    """A folder that submissions may read, since it belongs to their copy of Python."""
    for part in ("bin", "lib"):
        (tmp_path / "python" / part).mkdir(parents=True)
    try:
        python = shutil.copy("/usr/bin/python3", tmp_path / "python/bin")
        subprocess.run([python, "-c", "import tomllib"], check=True)
    except (OSError, subprocess.CalledProcessError):
        unavailable("the system has no Python 3.11")
    host.environment["JUDGE_PYTHON"] = str(python)
    return tmp_path / "python/lib"
