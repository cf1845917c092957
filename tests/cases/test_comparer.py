"""The native comparer against the Python reader, which is an independent reading of the format."""

import tempfile

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from strategies import taking, typed_values, types

from judge.cases.checker import equal
from judge.messages.errors import InputError
from judge.values.shape import shape_of
from judge.values.text import read_input, write_input
from judge.values.types import Grid, ListOf, Scalar, Structure

NUMBERS = b"0 1 2 -1 007 -0 +1 2147483648 1.5 1e3 1e999 .5 5. . nan 0x10 1_0"
PIECES = NUMBERS + b' true True null a "" " \\ \xff \0'
ESCAPES = rb'"a" "\u0061" "\ud83d\ude42" "\ud83d" "\u00e9" "\q" "\/" "a"b "\u12" "\u+123"'
soups = st.lists(
    st.sampled_from([*PIECES.split(), *ESCAPES.split(), b'"a b"', b'"\t"']), max_size=5
).map(b" ".join)


def compare(answer, output, shape, tolerance=0):
    with tempfile.TemporaryFile() as first, tempfile.TemporaryFile() as second:
        for file, text in ((first, answer), (second, output)):
            file.write(text)
            file.flush()
        return equal(first.fileno(), second.fileno(), shape, tolerance)


def python_reading(type_, text):
    try:
        return read_input(taking(type_), text)
    except InputError:
        return None


@settings(max_examples=1500)
@given(types, soups)
@example(Grid(Scalar.INT), b"2000000000 0")
@example(Structure.TREE_NODE, b"3 null null 1")
def test_both_readers_accept_the_same_texts_as_the_same_values(type_, text):
    values = python_reading(type_, text)
    assert bool(compare(text, text, shape_of(type_))) == (values is not None)
    if values is not None and b"\xff" not in text:
        assert compare(write_input(taking(type_), values), text, shape_of(type_))


@given(typed_values, st.data())
def test_a_changed_token_is_equal_only_if_it_means_the_same(typed, data):
    type_, value = typed
    answer = write_input(taking(type_), [value])
    tokens = answer.split()
    tokens[data.draw(st.integers(0, len(tokens) - 1))] = data.draw(soups)
    output = b" ".join(tokens)
    assert compare(answer, output, shape_of(type_)) == (python_reading(type_, output) == [value])


rows = st.lists(st.lists(st.integers(0, 2), max_size=2), max_size=3)


@pytest.mark.parametrize("depths", [(), (1,), (2,), (1, 2)])
@given(rows, st.data())
def test_order_is_free_only_at_the_stated_depths(depths, due, data):
    type_ = ListOf(ListOf(Scalar.INT))
    got = [data.draw(st.permutations(row)) for row in data.draw(st.permutations(due) | rows)]

    def canonical(value):
        inner = [sorted(row) if 2 in depths else row for row in value]
        return sorted(inner) if 1 in depths else inner

    texts = [write_input(taking(type_), [value]) for value in (due, got)]
    assert compare(*texts, shape_of(type_, depths)) == (canonical(due) == canonical(got))
