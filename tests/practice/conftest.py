import pytest

from judge.practice.history import History


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def history(services, warnings):
    """The one that `cli` uses too."""
    return History(services.home, warnings.append)
