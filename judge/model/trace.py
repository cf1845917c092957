"""The calls that one run made. These structures are the JSON of `trace`: only add to them."""

from typing import Any

from msgspec import Struct, structs

from judge.messages.message import Text
from judge.messages.wording import Wording
from judge.model.display import printable
from judge.model.report import Verdict


class Call(Struct, kw_only=True):
    function: str
    # Where the function is defined, and where its caller called it. The first call has no caller.
    line: int
    called_at: int | None = None
    # By name, as they were when the call began. A list or a node is spelt as in an input, and what
    # has no such spelling, or is too long, is a string that describes it between ‹ and ›.
    arguments: dict[str, Any] = {}
    # The same for the captured variables, members and globals that it uses. They are recorded only
    # where a picture follows the calls.
    outer: dict[str, Any] = {}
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
    # False if the recording ended before the run did, so that the counts are too low.
    complete: bool = True
    calls: int = 0
    depth: int = 0
    repeated: int = 0
    # The number of calls at each depth, from 1.
    levels: tuple[int, ...] = ()
    reference: Counts | None = None
    # Several first calls are the children of a root that has no name, and is not counted.
    tree: Call | None = None
    # The calls that an endless recursion goes round, without their children.
    cycle: tuple[Call, ...] = ()
    notes: tuple[Text, ...] = ()

    def worded(self, words: Wording) -> "Trace":
        """With every text as a string that is safe to show. The JSON is made from this."""
        message, *notes = (printable(words.say(text)) for text in (self.message, *self.notes))
        return structs.replace(self, message=message, notes=tuple(notes))
