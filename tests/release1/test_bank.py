"""A bank from release 1 judges as it did, and its hooks get the values that they got."""

import pytest
from release1.frozen import expect

PICK_TWO = '[1,2,3] "bad" [[7]] [1,null,2] 1000000000000000 0.5 true "x" [4] [[2],[1]]'
TALLY = '["Tally","add"] [[1],["ccc",-2]]'


def solution(name):
    return name.partition("/")[0], f"bank/solutions/{name}.py"


# A wrong function is run and not submitted, since what shrinking finds depends on the clock.
WORDS_OF_THE_HOOK = {
    "run even-pairs-cpp/wa_stranger": "the explainer finds no 100",
    "run even-pairs-py/backwards": "",
    "run even-pairs-py/wa_stranger": "the explainer finds no 100",
    "run few-queens/wa_one_diagonal": "see each other",
    "run halve-in-place/nearly": "",
    "run halve-in-place/wa_floor": "",
    "run pick-two-cpp/last_two": "",
    "run pick-two-cpp/wa_stranger": "the checker finds no 100 beside 1",
    "run pick-two-py/wa_same_twice": "",
    "run pick-two-py/wa_stranger": "the checker finds no 100 beside 1",
    "run tally-py/wa_replaces": "",
    "submit raw-mean/reference": "",
    "submit raw-mean/wa_capitals": "",
    "submit round-trip/reference": "",
    "submit scored-shares/reference": "",
    "submit scored-sum/partial_wraps": "the validator wants another sum",
    "submit talk-back/reference": "",
    "submit talk-back/wa_square": "the reply is not the double",
    "submit testlib-sum/wa_first": "the testlib checker disagrees",
}


@pytest.mark.parametrize("order", WORDS_OF_THE_HOOK)
def test_a_solution_gets_the_same_report(site, order):
    action, name = order.split()
    report = site.judged(action, *solution(name))
    expect(f"bank-{name.replace('/', '-')}", report)
    assert WORDS_OF_THE_HOOK[order] in report["message"]


def test_a_copy_must_share_no_node(site):
    report = site.judged("run", *solution("copy-graph/wa_same_nodes"), input="[[2],[1]]")
    assert report["verdict"] == "WA"


@pytest.mark.parametrize(
    ("slug", "given", "words_of_the_promise"),
    [
        ("add-up", "nums = [13]", "the first value is the unlucky 13"),
        ("add-up", "nums = [14,14]", ""),
        ("pick-two-cpp", PICK_TWO, "the promise saw 3 bad 7 0 1000000000000000 0.5 1 x 4 2"),
        (
            "pick-two-py",
            PICK_TWO,
            "the promise saw [[1, 2, 3], 'bad', [[7]], [1, None, 2], 1000000000000000, 0.5, True, "
            "'x', [4], [[2], [1]]]",
        ),
        ("tally-cpp", TALLY, "the promise saw add ccc -2"),
        ("tally-py", TALLY, "the promise saw ('add', 'ccc', -2)"),
    ],
    ids=["require", "false", "values-cpp", "values-py", "calls-cpp", "calls-py"],
)
def test_a_promise_rejects_the_same_input(site, slug, given, words_of_the_promise):
    refusal = site.judged("run", *solution(f"{slug}/reference"), status=400, input=given)
    assert words_of_the_promise in refusal["error"]


def test_a_cpp_function_is_accepted(site):
    expect("bank-add-up-cpp", site.judged("submit", "add-up", "sources/add_up.cpp"))


@pytest.mark.parametrize("name", ["900001", "Grand Total", "求和"])
def test_a_problem_is_found_by_its_other_names(site, name):
    assert site.judged("run", name, "sources/accepted.py")["problem"] == "add-up"


def test_the_other_pictures_still_load(user):
    listed = user.json("list", "--list", "pictured", bank="pictured")
    assert [each["slug"] for each in listed] == ["tiles", "boats"]


def test_a_statement_shows_what_stands_in_for_a_sample(user):
    shown = user.text("show", "scored-shares")
    assert "a number to repeat" in shown
    assert "the same number again" in shown
