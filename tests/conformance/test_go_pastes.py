"""Go as people paste it, beyond what the conformance suite covers."""

from textwrap import dedent

import pytest
from support import executing, installed

from judge.languages.build import build
from judge.languages.context import CompileError
from judge.languages.source import Source
from judge.model.problem import Limits
from judge.values.signature import parse_signature

SAME = "same(value: int) -> int"
CODEC = "encode(text: string) -> string; decode(data: string) -> string"


@pytest.fixture
def run(workspace):
    def ran(text, signature=SAME, given=b"7"):
        source = Source("mine.go", dedent(text).lstrip("\n"), installed(workspace, "go"))
        program = build(
            workspace, source, signature and parse_signature(signature), Limits(time_ms=20_000)
        )
        with executing(workspace, program) as executor:
            return executor.run(given), executor.box.output().split()

    return ran


def test_an_exported_codec_needs_no_constructor(run):
    text = """
        type Codec struct{}
        func (codec *Codec) Encode(text string) string { return "\\xff\\u00a0" + text }
        func (codec *Codec) Decode(data string) string { return data[3:] }
    """
    assert run(text, CODEC, b"word")[1] == [b"word"]


def test_a_rare_package_is_built_on_demand_and_a_local_name_is_not_one(run):
    text = """
        import "fmt"
        var sort = struct{ Offset int }{1}
        func same(value int) int { return int(cmplx.Abs(complex(float64(value), 0))) + sort.Offset }
    """
    assert run(text)[1] == [b"8"]


def test_every_input_is_answered(run):
    assert run("func same(value int) int { return value }", given=b"1\n2\n")[1] == [b"1", b"2"]


def test_a_library_that_is_not_there_is_named(run):
    text = """
        import "github.com/emirpasic/gods/maps/treemap"
        func same(value int) int { return treemap.NewWithIntComparator().Size() }
    """
    with pytest.raises(CompileError, match="gods/maps/treemap is not available"):
        run(text)


def test_endless_recursion_is_a_crash_at_its_line(run):
    execution, _ = run("// Oops.\nfunc same(value int) int { return same(value+1) + 1 }")
    assert str(execution.reason) == "mine.go:2: the stack overflowed: does the recursion end?"
    assert not execution.prints.strip()


def test_a_programs_panic_shows_only_its_own_frames(run):
    text = """
        package main
        import "strings"
        func main() { strings.Repeat("a", -1) }
    """
    execution, _ = run(text, None)
    assert str(execution.reason) == "mine.go:3: panic: strings: negative Repeat count"
    assert execution.prints.split("\n\n")[1].split() == ["main.main", "mine.go:3"]
