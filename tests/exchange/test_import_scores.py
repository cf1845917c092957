import pytest
from packages import LEGACY, RIGHT, SUBTASKS, TIMED, cases, imported, judged

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("bank")]

GROUPS = {"data/secret/1.in": None, "data/secret/1.ans": None} | cases(
    secret__a__1=10, secret__a__2=11, secret__b__1=20, secret__b__2=21, secret__b__3=22
)
CURRENT = {"problem.yaml": TIMED + "type: scoring"}
OLD = LEGACY | {"problem.yaml": "type: scoring"}


def failing(*numbers):
    return f"n = int(input())\nprint(0 if n in {list(numbers)} else 2 * n)"


def points(cli, *numbers):
    return judged(cli, failing(*numbers))["score"]["points"]


def test_groups_are_scored_and_shown(cli):
    rules = {
        "data/secret/a/test_group.yaml": "max_score: 30",
        "data/secret/b/test_group.yaml": """
            max_score: 70
            score_aggregation: sum
            require_pass: secret/a
        """,
    }
    imported(cli, GROUPS, CURRENT, rules)
    assert [points(cli, *wrong) for wrong in ([], [2], [11])] == [100, 100, 0]
    report = judged(cli, failing(20, 22))
    assert (report["verdict"], report["passed"]) == ("WA", 4)
    assert report["score"]["groups"][0] == {"name": "secret/a", "points": 30, "most": 30}
    screen = cli("submit", "twice", "try.py").stdout
    assert "score 53.33333333/100" in screen and "a 30/30, b 23.33333333/70" in screen
    assert cli.json("run", "twice", "try.py")["score"] is None


def test_rules_on_submissions_that_are_not_checked_are_named(cli):
    rules = "accepted/*: {authors: Me, score: 100, message: fine, secret/a: {permitted: [AC]}}"
    said = imported(cli, GROUPS, CURRENT, {"submissions/submissions.yaml": rules}).stderr
    assert "submissions.yaml: accepted/*: the judge ignores score, message, secret/a" in said


def test_without_groups_the_cases_share_100_points(cli):
    imported(cli, GROUPS, CURRENT, {"data/secret/test_group.yaml": "require_pass: sample"})
    assert [points(cli, 10), points(cli, 2)] == [80, 0]


def test_legacy_subtasks_follow_the_default_grader(cli):
    imported(cli, GROUPS, SUBTASKS)
    assert [points(cli, *wrong) for wrong in ([], [2], [10], [21])] == [100, 100, 60, 60]


def test_by_default_a_legacy_case_gives_one_point_and_a_failure_loses_all(cli):
    imported(cli, GROUPS, OLD)
    assert [points(cli), points(cli, 22)] == [6, 0]


def awarding(name, text):
    code = f"import sys\nopen(sys.argv[3] + '{name}', 'w').write({text})\nexit(42)"
    return {"output_validator/v.py": code}


@pytest.mark.parametrize(
    ("validator", "rule", "score"),
    [
        (awarding("score.txt", "input()"), "max_score: unbounded", 168),
        (awarding("score.txt", "input()"), "score_aggregation: min", 20),
        (awarding("score_multiplier.txt", "'0.25'"), "", 25),
        (awarding("other.txt", "''"), "max_score: unbounded", None),
        (awarding("score.txt", "'nan'"), "", None),
        (awarding("score.txt", "input()"), "", None),
        # One case is over its share, although the sum is not.
        (awarding("score.txt", "'30' if input() == '20' else '1'"), "", None),
        (awarding("score_multiplier.txt", "'1.5'"), "", None),
    ],
)
def test_a_validator_gives_scores_and_an_impossible_one_is_a_judge_error(
    cli, validator, rule, score
):
    imported(cli, GROUPS, CURRENT, validator, {"data/secret/test_group.yaml": rule})
    report = judged(cli, RIGHT)
    assert report["verdict"] == ("AC" if score else "JE")
    assert (report["score"] and report["score"]["points"]) == score


def test_verify_wants_less_than_the_full_score_of_a_partial_solution(cli):
    imported(
        cli,
        GROUPS,
        CURRENT,
        {
            "submissions/partially_accepted/a.py": failing(10),
            "submissions/partially_accepted/b.py": RIGHT,
        },
    )
    checks = cli.json("verify", "twice")["problems"][0]["checks"]
    assert [check["name"] for check in checks if not check["ok"]] == ["partial_b.py"]
