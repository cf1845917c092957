from textwrap import dedent

import pytest

from judge.languages.source import source_from
from judge.service.judging import Request
from judge.service.tracing import traces
from judge.settings import read_settings
from judge.workspace import Workspace


@pytest.fixture
def traced(environment):
    def trace(name, text, typed="n = 5", slug="climbing-stairs"):
        with Workspace(read_settings(environment)) as workspace:
            source = source_from(name, dedent(text).lstrip("\n"), [])
            problem, inputs = workspace.catalog.find(slug), (typed,) if typed else ()
            request = Request(problem=problem, source=source, mode="run", inputs=inputs)
            return next(traces(request, workspace))

    return trace
