"""The calls that one run made. These structures are the JSON of `trace`: only add to them."""

from typing import Any

from msgspec import Struct

from judge.messages.message import Text
from judge.model.report import Verdict


class Call(Struct, kw_only=True):
    function: str
    # Where the function is defined, and where its caller called it. The first call has no caller.
    line: int
    called_at: int | None = None
    # By name, as they were when the call began. A list or a node is spelt as in an input, and what
    # has no such spelling, or is too long, is a string that describes it.
    arguments: dict[str, Any] = {}
    # Whether it came back, the line where it did, and its result. None also stands for no result.
    returned: bool = False
    returned_at: int | None = None
    result: Any = None
    # Whether an earlier call of this function had the same arguments.
    repeated: bool = False
    children: "list[Call]" = []
    # How many calls below this one, at any depth, are left out after its last child.
    folded: int = 0


class Counts(Struct, frozen=True):
    calls: int
    depth: int
    repeated: int


class Trace(Struct, frozen=True, kw_only=True):
    format: int = 1
    problem: str
    language: str
    input: str
    # Of this one input, with its reason.
    verdict: Verdict
    message: Text = ""
    calls: int = 0
    depth: int = 0
    repeated: int = 0
    # The number of calls at each depth, from 1.
    levels: tuple[int, ...] = ()
    reference: Counts | None = None
    tree: Call | None = None
    # The calls that an endless recursion goes round, without their children.
    cycle: tuple[Call, ...] = ()
    notes: tuple[Text, ...] = ()
