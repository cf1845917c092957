import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from support import Bank, Cli

from judge.settings import read_settings
from judge.workspace import Workspace

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
# A shell's background job ignores Ctrl-C, and nohup a hang-up. The judges that tests interrupt
# would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for all workers, since its precompiled header takes seconds to build."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    return Path(os.environ.get("TEST_CACHE") or base / "cache")


@pytest.fixture
def environment(shared_cache, tmp_path):
    inherited = {name: text for name, text in os.environ.items() if not name.startswith("JUDGE_")}
    folders = {"JUDGE_CACHE": str(shared_cache), "JUDGE_HOME": str(tmp_path / "home")}
    # The same compilers wherever the tests run. TEST_CXX=clang++-19 tries another.
    compilers = {"JUDGE_CXX": os.environ.get("TEST_CXX") or "g++", "JUDGE_CC": "gcc"}
    return inherited | folders | compilers | {"JUDGE_BACKGROUND": "0"}


@pytest.fixture
def workspace(environment):
    with Workspace(read_settings(environment)) as opened:
        yield opened


@pytest.fixture
def cli(environment, tmp_path):
    return Cli(environment, tmp_path)


@pytest.fixture
def bank(environment, tmp_path):
    """An empty bank, which `cli` searches first."""
    made = Bank(tmp_path / "bank")
    environment["JUDGE_BANK"] = str(made.root)
    return made
