"""What a driver reports in place of a result becomes a message."""

import pytest

from judge.languages.faults import driver_fault, verdict_of
from judge.messages.wording import wording


@pytest.fixture
def read(tmp_path):
    def fault_in(output, in_place=False):
        (tmp_path / "output").write_bytes(output)
        with (tmp_path / "output").open("rb") as file:
            return driver_fault(file.fileno(), len(output), in_place)

    return fault_in


def test_a_result_is_no_fault(read):
    assert read(b"2 1 2\n") is None


def test_a_fault_may_follow_part_of_a_result(read):
    fault = read(b"1 " * 1000 + b"\x01wrong_type\tmethod=f\tgot=str 'a=b'\texpected=integer\x01")
    assert (fault.code, verdict_of(fault)) == ("wrong_type", "WA")
    assert str(fault) == "f returned str 'a=b', but the judge expected an integer"
    assert wording("zh").say(fault) == "f 返回了 str 'a=b'，但这里需要整数"


def test_a_call_in_place_returns_nothing(read):
    fault = read(b"\x01cyclic_list\tmethod=f\x01", in_place=True)
    assert str(fault).startswith("after f, its first argument holds a list with a cycle")


def test_code_that_cannot_be_called_is_a_runtime_error(read):
    assert verdict_of(read(b"\x01missing_class\tname=Trie\x01")) == "RE"


@pytest.mark.parametrize(
    "said",
    [
        b"",
        b"\xff{gave}",
        b"cpu_limit\tmethod=f",
        b"cyclic_list",
        b"wrong_type\tmethod=f\tgot=1",
        b"wrong_type\tmethod=f\tgot=1\texpected=other",
    ],
)
def test_anything_else_is_an_unreadable_result(read, said):
    fault = read(b"\x01" + said + b"\x01")
    assert (fault.code, verdict_of(fault)) == ("unreadable_result", "WA")
