"""What a run may use, what it did use, and the verdict that follows from the two."""

import signal
from functools import partial
from typing import Literal

from msgspec import Struct

from judge.messages.message import Message, Text, message
from judge.model.report import Verdict


class Budget(Struct, frozen=True):
    cpu_ms: int
    wall_ms: int
    memory_mib: int
    output_mib: int
    stack_mib: int
    tasks: int = 128


class Usage(Struct, frozen=True):
    # The limit that was passed, if any.
    stop: Literal["", "cpu", "wall", "memory", "output", "disk", "tasks"]
    # The exit status, or minus the signal.
    status: int
    cpu_us: int
    wall_us: int
    memory_kib: int
    result_bytes: int
    prints_bytes: int
    # Of each file that the command asked for, or None if it was not written.
    file_bytes: tuple[int | None, ...] = ()

    @property
    def clean(self) -> bool:
        return not self.stop and self.status == 0


_CRASHES: dict[int, str] = {
    signal.SIGSEGV: "invalid_memory_access",
    signal.SIGBUS: "invalid_memory_access",
    signal.SIGFPE: "arithmetic_fault",
    signal.SIGABRT: "aborted",
    signal.SIGILL: "illegal_instruction",
}


def classify(
    usage: Usage, budget: Budget, name: Text = "", out_of_memory: bool = False
) -> tuple[Verdict, Message]:
    """For a run of `name` that was not clean. The limit that it passed comes before its signal."""
    reason = partial(message, name=name or message("the_program"))
    if usage.stop == "cpu" or usage.status == -signal.SIGXCPU:
        return "TLE", reason("cpu_limit", seconds=budget.cpu_ms / 1000)
    if usage.stop == "wall":
        return "TLE", reason("wall_limit", seconds=budget.wall_ms / 1000)
    if usage.stop == "memory" or (out_of_memory and usage.status != 0):
        return "MLE", reason("memory_limit", mib=budget.memory_mib)
    if usage.stop == "output":
        return "OLE", reason("output_limit", mib=budget.output_mib)
    if usage.stop == "disk" or usage.status == -signal.SIGXFSZ:
        return "OLE", reason("file_limit")
    if usage.stop == "tasks":
        return "RE", reason("thread_limit", most=budget.tasks)
    if usage.status == -signal.SIGSEGV and usage.memory_kib >= budget.stack_mib * 1024:
        return "RE", message("stack_overflow").at(name or message("the_program"))
    if usage.status < 0:
        spelt = next((each.name for each in signal.Signals if each == -usage.status), -usage.status)
        return "RE", reason(_CRASHES.get(-usage.status, "signal"), signal=spelt)
    return "RE", reason("exit_status", status=usage.status)
