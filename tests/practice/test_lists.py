"""The well-known lists: whole, in their own order, and by topic."""

from itertools import groupby

import pytest
from serving import Server

# The published lists have this many problems in each topic.
SIZES = {
    "neetcode150": [9, 5, 6, 7, 7, 11, 15, 3, 7, 9, 13, 6, 12, 11, 8, 6, 8, 7],
    "hot100": [3, 4, 2, 3, 5, 4, 14, 15, 4, 8, 6, 5, 3, 4, 10, 5, 5],
}


@pytest.mark.parametrize(("name", "sizes"), SIZES.items())
def test_a_list_is_whole_and_in_its_sections(cli, name, sizes):
    rows = cli.json("list", "--list", name)
    assert [row["lists"][name] for row in rows] == list(range(1, sum(sizes) + 1))
    assert [len([*each]) for _, each in groupby(rows, lambda row: row["section"])] == sizes


def test_a_section_has_one_heading_above_its_problems(cli):
    text = cli("list", "--list", "hot100", "--difficulty", "hard", "--locale", "zh").stdout
    lines = [line.split()[0] for line in text.splitlines() if line.strip()]
    at = lines.index("子串")
    assert lines[at + 1 : at + 4] == [
        "sliding-window-maximum",
        "minimum-window-substring",
        "普通数组",
    ]
    assert lines.count("子串") == 1 and "哈希" not in lines


def test_other_lists_have_no_sections(cli):
    rows = cli.json("list") + cli.json("list", "--list", "blind75")
    assert {row["section"] for row in rows} == {None}


def test_the_page_has_the_headings_except_in_a_search(environment):
    server = Server(environment)
    server.start()
    try:
        listed, found = (server(f"/ui/?list=hot100{more}").text for more in ("", "&search=sum"))
    finally:
        server.stop()
    assert listed.count('class="section"') == len(SIZES["hot100"])
    assert listed.index("Two Pointers</th>") < listed.index("Move Zeroes")
    assert "Path Sum III" in found and 'class="section"' not in found
