"""Keeps a cases.py running for one hook, since starting Python costs more than most batches do."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress

from judge.languages.build import Program
from judge.languages.executor import Executor
from judge.messages.errors import JudgeError
from judge.sandbox.box import Box
from judge.sandbox.cancellation import Cancelled
from judge.workspace import Workspace, in_thread

# The marks for this many fit in any pipe, so neither side blocks the other.
_AT_ONCE = 4000
# A longer record takes more time to read than Python takes to start.
_LONGEST = 1 << 21


class StandingHook:
    """It runs until the workspace's scope ends, or until it passes a limit. For one thread."""

    def __init__(self, workspace: Workspace, program: Program, hook: str) -> None:
        self._is_in_step = True
        with ExitStack() as theirs:
            (reads, requests), (replies, writes) = os.pipe(), os.pipe()
            theirs.callback(os.close, reads)
            theirs.callback(os.close, writes)
            self._requests = workspace.keep(open(requests, "wb", buffering=0))  # noqa: SIM115
            self._replies = workspace.keep(open(replies, "rb"))  # noqa: SIM115
            readable, scratch = program.command.readable, workspace.scratch()
            box = workspace.keep(Box(workspace.sandbox, readable, scratch, pipes=(reads, writes)))

        def serve() -> None:
            try:
                Executor(workspace, program, box).run(b"", "test-each", hook)
            finally:
                box.cancel()

        workspace.keep(ExitStack()).callback(_finish, box, in_thread(serve))

    def marks(self, records: Sequence[bytes]) -> bytes:
        """One for each record, or fewer if the script has ended."""
        marks = b""
        with suppress(BrokenPipeError):
            for start in range(0, len(records), _AT_ONCE):
                part = records[start : start + _AT_ONCE]
                unsent = memoryview(b"\0".join([*part, b""]))
                while unsent:
                    unsent = unsent[self._requests.write(unsent) :]
                marks += self._replies.read(len(part))
        return marks

    def accepts(self, record: bytes) -> bool | None:
        """None if only a run alone can tell."""
        if not self._is_in_step or len(record) > _LONGEST or b"\0" in record:
            return None
        mark = self.marks([record])
        # After a stray print, the next mark would answer an earlier record.
        self._is_in_step = mark in (b"0", b"1", b"?")
        return {b"0": False, b"1": True}.get(mark)


def _finish(box: Box, wait: Callable[[], None]) -> None:
    box.cancel()
    with suppress(JudgeError, Cancelled):
        wait()
