"""The signature's grammar, the text format and LeetCode's notation."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import taking, typed_values, types

from judge.messages.errors import InputError
from judge.values.notation import parse_input, show_input
from judge.values.signature import parse_signature
from judge.values.text import read_input, write_input, write_output
from judge.values.types import ListOf, Scalar

PAIR = parse_signature("f(rows: list<list<int>>, word: string) -> int")
TRIE = parse_signature("Trie(); insert(word: string); has(word: string) -> bool")


@given(types)
def test_a_signature_reads_back_from_its_text(type_):
    assert parse_signature(str(taking(type_))) == taking(type_)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("f(x: integer) -> int", '"integer" is not a type'),
        ("f(x: int)", "change in place"),
        ("f(x: int, x: int) -> int", "two parameters"),
        ("f(p: node<root>) -> int", "must be an earlier"),
        ("f(x: int) -> copy<int>", "only a node type"),
        ("f(x: int) -> int; g(x: long) -> int", "round trip"),
        (f"f(x: {'list<' * 9}int{'>' * 9}) -> int", "more than 8 deep"),
    ],
)
def test_a_bad_signature_says_why(text, reason):
    with pytest.raises(InputError, match=reason):
        parse_signature(text)


def test_the_text_format_is_the_documented_one():
    queens = parse_signature("f(n: int) -> list<list<string>>")
    assert write_output(queens, [2], [[".Q", "Q."], []]) == b"2\n2 .Q Q.\n0\n"
    every = parse_signature("f(a: grid<char>, b: TreeNode, c: array<string>, d: bool) -> int")
    values = [[["a", " "]], [1, None, 2], ["", "é", 'q"'], True]
    assert (
        write_input(every, values) == b'1 2\na "\\u0020"\n3 1 null 2\n3 "" "\\u00e9" "q\\""\ntrue\n'
    )
    assert write_input(TRIE, [["Trie"], ["insert", "a"]]) == b"2\nTrie\ninsert a\n"


@given(typed_values, st.sampled_from([b" ", b"\r\n", b" \t\n"]))
def test_a_value_survives_the_text_format_with_any_spacing(typed, gap):
    signature = taking(typed[0])
    assert read_input(signature, gap.join(write_input(signature, [typed[1]]).split())) == [typed[1]]


@given(typed_values)
def test_a_value_survives_the_notation(typed):
    signature = taking(typed[0])
    assert parse_input(signature, show_input(signature, [typed[1]])) == [typed[1]]


@settings(max_examples=600)
@given(
    st.lists(
        st.sampled_from(["[", "]", ",", "0", "-1", "2147483648", "1.5", "null", '"a"']), max_size=9
    )
)
def test_typed_text_is_read_as_json_reads_it(pieces):
    """The notation also takes some texts that JSON refuses, such as those with no commas."""
    text, signature = " ".join(pieces), taking(ListOf(Scalar.INT))
    try:
        value = json.loads(text)
    except ValueError:
        if pieces.count("[") == pieces.count("]"):
            return
        value = None
    if isinstance(value, list) and all(type(each) is int and each < 2**31 for each in value):
        assert parse_input(signature, text) == [value]
    else:
        with pytest.raises(InputError):
            parse_input(signature, text)


@given(typed_values, st.sampled_from([None, 2, "\t"]))
def test_a_value_is_read_from_json_with_any_spacing(typed, indent):
    assert parse_input(taking(typed[0]), json.dumps(typed[1], indent=indent)) == [typed[1]]


@pytest.mark.parametrize(
    "text",
    [
        'rows = [[2],[1]], word = "a b"',
        '[[2], [1]]\n"a b"',
        "word='a b' rows=[ [2] , [1] ]",
        "Input: rows = [[2]，[1]]， word = “a b”",
    ],
)
def test_input_is_read_as_people_type_it(text):
    assert parse_input(PAIR, text) == [[[2], [1]], "a b"]


def test_calls_are_typed_as_two_lists():
    assert parse_input(TRIE, '["Trie","has"]\n[[],["a"]]') == [["Trie"], ["has", "a"]]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[[1]]", "word has no value"),
        ("[[1]] abc", "a string needs quotes"),
        ('[[1.5]] "a"', "rows[0][0] must be a 32-bit integer"),
        ('[[2147483648]] "a"', "32-bit"),
        ('row = [] "a"', 'Did you mean "rows"?'),
        ("[[1]", "`]` is missing"),
        ('[] "a" 3', "too many values"),
        ("[" * 100_000, "nest more than"),
        ("9" * 10_000, "cannot read"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_names_its_fault(text, reason):
    with pytest.raises(InputError, match=re.escape(reason)):
        parse_input(PAIR, text)
