from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs
from practising import report

from judge.cli.screen import details
from judge.cli.terminal import table, width
from judge.messages.wording import wording
from judge.model.display import columns_of


@given(st.lists(st.sampled_from(["皇后", "ab", "，", ",", " ", "题" * 30, "x" * 30]), max_size=40))
def test_folding_fits_wide_characters_and_loses_none(parts):
    text = "".join(parts)
    rows = details(wording("zh"), structs.replace(report("a", "CE"), message=text))
    assert all(columns_of(row) <= width() for row in rows)
    assert "".join(rows).replace(" ", "") == text.replace(" ", "")


def test_a_table_counts_a_chinese_character_as_two_columns_and_colour_as_none():
    rows = [("题目", "x"), ("\x1b[1ma\x1b[0m", "y")]
    assert table(rows) == "题目  x\n\x1b[1ma\x1b[0m     y"
