"""C as people paste it, beyond what the conformance suite covers."""

from textwrap import dedent

import pytest
from support import executing, installed

from judge.languages.build import build
from judge.languages.context import CompileError
from judge.languages.source import Source
from judge.model.problem import Limits


@pytest.fixture
def run(workspace):
    def ran(text, sanitize=False):
        source = Source("mine.c", dedent(text).lstrip("\n"), installed(workspace, "c"))
        with executing(workspace, build(workspace, source, None, Limits(), sanitize)) as executor:
            return executor.run(b"3\n")

    return ran


def test_a_function_alone_is_told_that_it_needs_a_main(run):
    with pytest.raises(CompileError, match="C takes only whole programs"):
        run("int same(int value) { return value; }")


@pytest.mark.parametrize(
    ("expression", "sanitize", "cause"),
    [("values[three]", False, "index 3 is outside"), ("three * 1000000000", True, "overflow")],
)
def test_a_fault_names_its_line(run, expression, sanitize, cause):
    text = f"""
        #include <stdio.h>
        int main(void) {{
            int three, values[3];
            scanf("%d", &three);
            return {expression};
        }}
    """
    message = str(run(text, sanitize).reason)
    assert message.startswith("mine.c:5: ") and cause in message
