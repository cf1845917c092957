"""Our default validator against problemtools'. INTEROP_BIN is the bin folder of its venv."""

import os
import random
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from judge.cases.default_validator import first_difference
from judge.model.flags import parse_flags

BIN = os.environ.get("INTEROP_BIN")
pytestmark = pytest.mark.skipif(not BIN, reason="INTEROP_BIN is not set")

SPACES = [b" ", b"\n", b"\t", b"\r\n", b"  ", b"\v", b"\f"]
WORDS = b"yes YES Yes no \xc3\xa9 \xc3\x89 \xa0 [ { - . e5 1.2.3 1,5 --1 1f".split()
# What C's library reads differently from the format's grammar, or from its bytes.
ODD = b"inf INF infinity nan NaN 0x10 16 16.0 16e 16e+ 1e999 2e999 1e-999 0 a\0b a\0c 16\0".split()
TOLERANCES = [
    "",
    "float_tolerance 1e-6",
    "float_tolerance 0",
    "float_absolute_tolerance 0.5",
    "float_relative_tolerance 1e-3",
    "float_absolute_tolerance 1e-3 float_relative_tolerance 0.25",
]


@pytest.fixture(scope="module")
def theirs():
    code = "import problemtools; print(problemtools.__path__[0])"
    home = subprocess.check_output([f"{BIN}/python", "-I", "-c", code], text=True).strip()
    return Path(home) / "support" / "default_validator"


@pytest.fixture
def rulings(theirs, tmp_path):
    def both(flags, answer, output):
        (tmp_path / "ans").write_bytes(answer)
        (tmp_path / "out").write_bytes(output)
        command = [theirs, os.devnull, tmp_path / "ans", f"{tmp_path}/", *flags]
        status = subprocess.run(command, input=output, capture_output=True).returncode
        assert status in (42, 43)
        with (tmp_path / "out").open("rb") as file:
            difference = first_difference(tmp_path / "ans", file.fileno(), parse_flags(flags))
        return difference is None, status == 42

    return both


def spelt(draw, value):
    return draw.choice(["%r", "%r", "%.17e", "%+.9f", "%.12G", "%.0f."]).encode() % value


def pair_of_tokens(draw):
    if draw.random() < 0.3:
        word = draw.choice(WORDS)
        return word, draw.choice([word, word, word.swapcase(), draw.choice(WORDS)])
    value = draw.choice([0, draw.randint(-9, 9), draw.uniform(-1, 1) * 10 ** draw.randint(-12, 25)])
    error = draw.choice([0, 1e-6, 1e-3, 0.25, 0.5]) * draw.choice([-1, 1, 0.999, 1.001])
    due = spelt(draw, value)
    near = [spelt(draw, each) for each in (value, value + error, value * (1 + error))]
    return due, draw.choice([due, due, *near])


def generated(draw):
    flags = [each for each in ("case_sensitive", "space_change_sensitive") if draw.random() < 0.3]
    answer = output = b""
    for _ in range(draw.randint(0, 4)):
        (due, got), space = pair_of_tokens(draw), draw.choice(SPACES)
        answer += due + space
        output += got + (space if draw.random() < 0.9 else draw.choice([b"", *SPACES]))
    output = draw.choice([output] * 12 + [output[:-1], output[1:], b" " + output, output + b"0"])
    return flags + draw.choice(TOLERANCES).split(), answer, output


def test_the_two_agree_on_generated_outputs(rulings):
    draw, seen = random.Random(1), Counter()
    for _ in range(5000):
        trial = generated(draw)
        ours, other = rulings(*trial)
        assert ours == other, trial
        seen[ours] += 1
    assert min(seen[True], seen[False]) > 1000


def test_where_the_two_differ_ours_follows_the_format(rulings):
    numbers = {b"16": 16, b"16.0": 16, b"0": 0, b"1e-999": 0}
    differences = []
    for answer in ODD:
        for output in ODD:
            ours, other = rulings(["float_tolerance", "1e-6"], answer, output)
            assert ours == (
                numbers.get(answer, answer.lower()) == numbers.get(output, output.lower())
            )
            differences += [(answer, output, other)] * (ours != other)
    print(f"problemtools differs on {len(differences)} of {len(ODD) ** 2} pairs: {differences}")
