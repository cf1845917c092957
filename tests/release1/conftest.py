"""These fixtures take nothing from tests/conftest.py, which is free to change with the judge."""

import os
from pathlib import Path

import pytest
from release1.frozen import User


@pytest.fixture(scope="session")
def warm_cache(tmp_path_factory):
    """The same folder as the other tests use, since its precompiled header takes seconds."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    return Path(os.environ.get("TEST_CACHE") or base / "cache").resolve()


@pytest.fixture
def user(tmp_path, warm_cache):
    return User(tmp_path / "work", warm_cache)


@pytest.fixture(scope="module")
def site(tmp_path_factory, warm_cache):
    """One server for a module's tests, which spares each the start of a process."""
    with User(tmp_path_factory.mktemp("site") / "work", warm_cache).serving() as served:
        yield served
