"""Gives the bank's checkers right answers that are not the reference's, and nearly right ones."""

import tomllib
from pathlib import Path

import pytest
from support import ROOT

from judge.cases.checker import checker_for, rejection
from judge.messages.wording import wording
from judge.service.typed_input import answered, solved
from judge.values.notation import parse_output
from judge.values.text import write_output

FILES = sorted(Path(__file__).with_name("checkers").glob("*.toml"))


def test_every_checker_has_its_answers():
    """But those of the lists `founding` and `blind75`, which other tests cover."""
    older = {"founding", "blind75"}
    manifests = {
        x.parent.name: tomllib.loads(x.read_text()) for x in ROOT.glob("problems/*/problem.toml")
    }
    wanted = {
        slug
        for slug, about in manifests.items()
        if about.get("compare", {}).get("checker") and older.isdisjoint(about.get("lists", ()))
    }
    assert wanted and wanted <= {path.stem for path in FILES}


@pytest.mark.slow
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_checker_accepts_any_right_answer_and_names_the_broken_rule(workspace, path):
    problem, others, refused = workspace.catalog.find(path.stem), 0, 0
    signature, check = problem.signature, checker_for(workspace, problem)
    stated = tomllib.loads(path.read_text())
    for entry in stated["answers"]:
        case = answered(workspace, problem, entry["input"], "typed", "input")
        values, expected = solved(problem, case)

        def reason(output, case=case, values=values):
            text = write_output(signature, values, parse_output(signature, values, output))
            return rejection(workspace, check, case, text)

        for output in entry.get("right", ()):
            assert reason(output) is None, (entry["input"], output)
            others += parse_output(signature, values, output) != expected
        for wrong in entry.get("wrong", ()):
            said = reason(wrong["output"])
            assert said, (entry["input"], wrong)
            assert all(wrong[x] in wording(x).say(said) for x in ("en", "zh")), (str(said), wrong)
            refused += 1
    assert refused and bool(others) != stated.get("only_one_is_right", False)
