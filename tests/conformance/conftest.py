import pytest


def pytest_itemcollected(item):
    """Only C++ and Python are in the quick tests."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if parameters.get("name") not in ("cpp", "python"):
        item.add_marker(pytest.mark.slow)
