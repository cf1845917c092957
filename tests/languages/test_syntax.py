import gc
import weakref

import pytest

from judge.languages.build import reworded
from judge.languages.registry import all_languages, first_match, language_named
from judge.languages.source import Source, source_from
from judge.model.encoding import decode

MIB = 1 << 20
LANGUAGES = [each.name for each in all_languages()]
# In quadratic time, each would take hours.
HUGE = {"blank lines": "\n", "brackets": "(", "one word": "a", "open comments": "/* "}


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        pytest.param(name, shape, marks=[] if name == "python" else [pytest.mark.slow])
        for name in LANGUAGES
        for shape in HUGE
    ],
)
def test_a_huge_source_is_read_to_an_end(name, shape):
    text = "x\n" + HUGE[shape] * (MIB // len(HUGE[shape]))
    source = source_from("huge", text, [], language_named(name))
    assert not (source.has_entry_point or source.defines_type("A") or source.defines_function("f"))


def test_what_follows_a_huge_table_is_found():
    text = f"int table[] = {{{'1234567,' * (MIB // 8)}}};\nclass Solution {{ int f() {{}} }};\n"
    source = Source("a.cpp", text, language_named("cpp"))
    assert source.defines_type("Solution") and source.defines_function("f")


def test_many_old_line_ends_and_fences_are_read_to_an_end():
    assert decode(b"\r" * MIB)[0] == "\n" * MIB
    text = "`" * (MIB // 2) + "\n" * (MIB // 2)
    assert source_from("a.py", text, []).text == text


@pytest.mark.parametrize("name", LANGUAGES)
@pytest.mark.parametrize("unit", ["\n", " ", "a", "error: panicked at assertion "])
def test_a_huge_output_is_read_to_an_end(name, unit):
    language = language_named(name)
    output = f"{language.file_name} {unit * (MIB // 4 // len(unit))}."
    assert str(reworded(output, Source("mine", "\n", language))).startswith("mine ")
    assert first_match(language.crash.causes, output) is None


@pytest.mark.parametrize(
    ("name", "text", "defined"),
    [
        ("cpp", "struct Node* next; class Node; // class Node {};", False),
        ("cpp", "#define END }\nstruct Node { void f() { rep(i, n) x += 1; END };", True),
        ("go", "type (\n\tNode struct{}\n)", True),
        ("python", "'class Node'\nNode()", False),
        ("python", "class Node\n  def f(:", True),
    ],
)
def test_a_type_is_found_even_where_the_grammar_is_lost(name, text, defined):
    assert Source("a", text + "\n", language_named(name)).defines_type("Node") == defined


def test_a_parsed_source_is_freed():
    source = Source("a.py", "def f(a):\n    return a\n", language_named("python"))
    parsed = weakref.ref(source.syntax)
    del source
    gc.collect()
    assert parsed() is None
