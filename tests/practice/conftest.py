import pytest

from judge.practice.history import History


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def history(workspace, warnings):
    """The one that `cli` uses too."""
    return History(workspace.settings.home, warnings.append)
