import json

import pytest
from support import ADD_UP, write

from judge.authoring.mutants import mutants
from judge.languages.source import read_source

WEAK = ADD_UP.replace("random = 2", "random = 0, boundary = false").replace("[4,-1,7]", "[4,6]")
CLAMPING = """
    def addUp(nums):
        total = 0
        for value in nums:
            if value < 0:
                continue
            total += value
        return total
"""


@pytest.mark.parametrize(
    ("name", "code", "changes"),
    [
        (
            "a.cpp",
            '#include <map>\nvector<int> v;  // a < b\nif (i<n && s == "1 + 1")\n    v[i]++;\n',
            ["`<` becomes `<=`", "`&&` becomes `||`", "`==` becomes `!=`", "`v[i]++;` is dropped"],
        ),
        (
            "a.py",
            "def f(x) -> int:\n    x.pop()\n    return x[1] * 2.5\n",
            ["`x.pop()` is dropped", "`1` becomes `0`", "`1` becomes `2`"],
        ),
    ],
)
def test_only_logic_is_mutated(tmp_path, name, code, changes):
    made = mutants(read_source(write(tmp_path / name, code)))
    assert [str(each.change) for each in made] == changes


@pytest.mark.slow
def test_holes_are_found_and_closed(cli, bank):
    slug = bank.add(manifest=WEAK, reference=CLAMPING)
    cli("generate")
    done = cli("harden", slug, "--json")
    found = json.loads(done.stdout)["mutants"]
    fates = {(m["line"], m["change"]): (m["fate"], m["input"]) for m in found}
    assert fates[6, "`+=` becomes `-=`"] == ("killed", "")
    assert fates[4, "`<` becomes `<=`"] == ("survivor", "")
    assert fates[5, "`continue` is dropped"] == ("hole", "nums = [-1]")
    assert (done.returncode, cli("harden", slug, "--add").returncode) == (1, 0)
    for slip in ("break", "pass"):
        assert cli.submit(slug, "a.py", CLAMPING.replace("continue", slip))["verdict"] == "WA"
