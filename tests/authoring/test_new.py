import pytest
from support import write

from judge.bank.manifest import load

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "signature",
    [
        "f(a: grid<char>, b: list<list<string>>, c: bool, d: float) -> long",
        "f(root: TreeNode, p: node<root>, g: GraphNode, lists: array<ListNode>)",
        "Counter(start: int); add(word: string); total() -> int",
        "encode(words: list<string>) -> string; decode(text: string) -> list<string>",
    ],
)
def test_any_signature_gets_a_manifest_that_loads(cli, signature):
    assert cli("new", "fresh", "--signature", signature, "--bank", "new-bank").returncode == 0
    assert str(load(cli.folder / "new-bank", "fresh").signature) == signature.replace("; ", "\n")


def test_verify_names_each_placeholder_until_it_is_replaced(cli, bank):
    cli("new", "twice", "--signature", "twice(n: int) -> int", "-l", "python")
    done = cli("verify")
    assert done.returncode == 1
    for place in (
        ": examples.input:",
        ": examples.output:",
        "statement.en.md:1:",
        "reference.py:1:",
    ):
        assert place in done.stdout
    manifest = bank.root / "problems" / "twice" / "problem.toml"
    manifest.write_text(
        manifest.read_text().replace("REPLACE-ME", "2", 1).replace("REPLACE-ME", "4")
    )
    write(manifest.with_name("statement.en.md"), "Double it.")
    write(bank.root / "solutions" / "twice" / "reference.py", "print(2 * int(input()))")
    assert [cli(command).returncode for command in ("generate", "verify")] == [0, 0]


def test_a_raw_problem_gets_its_answers_from_the_reference(cli, bank):
    cli("new", "shout", "-l", "python")
    assert "01.in:1:" in cli("verify").stdout
    write(bank.root / "problems" / "shout" / "statement.en.md", "Shout it.")
    write(bank.root / "solutions" / "shout" / "reference.py", "print(input().upper())")
    sample = write(bank.root / "testdata" / "shout" / "sample" / "01.in", "abc\n")
    assert [cli(command).returncode for command in ("generate", "verify")] == [0, 0]
    assert sample.with_suffix(".ans").read_text() == "ABC\n"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("add-up",), "exists already"),
        (("../out",), "cannot be a slug"),
        (("a", "--signature", "f(x: integer) -> int"), '--signature: "integer" is not a type'),
    ],
)
def test_a_refusal_writes_nothing(cli, bank, arguments, reason):
    bank.add()
    before = sorted(cli.folder.rglob("*"))
    assert reason in cli.refusal("new", *arguments)
    assert sorted(cli.folder.rglob("*")) == before


def test_new_never_writes_to_the_built_in_bank(cli):
    assert "--bank" in cli.refusal("new", "fresh")
