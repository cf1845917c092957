"""A joined function still judges nodes by identity."""

import pytest
from packages import slow_but
from support import ROOT, executing, installed

from judge.bank.manifest import load
from judge.exchange.export.programs import whole_program
from judge.languages.build import build
from judge.languages.source import Source, read_source
from judge.model.problem import Limits

MANIFEST = """
format = 1
title = {{ en = "Nodes" }}
signature = "{signature}"
[bounds]
{bounds}
"""
LIST, DIGIT = "{ length = [0, 9], items = { range = [0, 9] } }", "{ range = [0, 9] }"
# By fixture: its signature, its bounds, a right call and a wrong one, and what they write.
CALLS = {
    "copies": (
        "copyList(head: RandomListNode, mistake: int) -> copy<RandomListNode>",
        f"head = {LIST}\nmistake = {DIGIT}",
        b"2 2 7 null 2 7 0 0\n2 2 7 null 2 7 0 2\n",
        (b"2 2 7 null 2 7 0", b"random_into_original"),
    ),
    "identity": (
        "pick(a: ListNode, b: ListNode, k: shared<a, b>, action: int, steps: int) -> index<a>",
        f"a = {LIST}\nb = {LIST}\naction = {DIGIT}\nsteps = {DIGIT}",
        b"3 7 7 7 2 7 7 1 1 1\n3 7 7 7 2 7 7 1 1 0\n",
        (b"2", b"node_of_other_list"),
    ),
}


@pytest.mark.parametrize("stem", CALLS)
@pytest.mark.parametrize("name", slow_but("python", ["cpp", "go", "java", "javascript", "python"]))
def test_a_joined_function_tells_nodes_apart(workspace, bank, name, stem):
    signature, bounds, inputs, (result, fault) = CALLS[stem]
    manifest = MANIFEST.format(signature=signature, bounds=bounds)
    problem, language = load(bank.root, bank.add(manifest=manifest)), installed(workspace, name)
    fixture = ROOT / "tests/conformance/fixtures" / name / (stem + language.extensions[0])
    joined = whole_program(workspace, read_source(fixture), problem, crashes=False)
    program = build(workspace, Source("joined", joined.text, language), None, Limits(10_000))
    right, wrong = inputs.splitlines()
    with executing(workspace, program) as executor:
        executor.run(right)
        assert executor.box.output().split() == result.split()
        executor.run(wrong)
        assert fault in executor.box.output()
