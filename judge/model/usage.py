"""What a run may use, what it did use, and the verdict that follows from the two."""

import signal

from msgspec import Struct

from judge.model.report import Verdict


class Budget(Struct, frozen=True):
    cpu_ms: int
    wall_ms: int
    memory_mib: int
    output_mib: int
    stack_mib: int
    tasks: int = 128


class Usage(Struct, frozen=True):
    # The limit that was passed: cpu, wall, memory, output, disk or tasks. Empty for none.
    stop: str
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


_SIGNALS: dict[int, str] = {
    signal.SIGSEGV: "an invalid memory access",
    signal.SIGBUS: "an invalid memory access",
    signal.SIGFPE: "an arithmetic fault, such as a division by zero",
    signal.SIGABRT: "an abort",
    signal.SIGILL: "an illegal instruction",
    signal.SIGTRAP: "a trap",
}


def classify(usage: Usage, budget: Budget, out_of_memory: bool = False) -> tuple[Verdict, str]:
    """The recorded reason for a kill counts first, and the signal last. AC means only "it ran"."""
    seconds = f"{budget.cpu_ms / 1000:g} s"
    if usage.stop == "cpu" or usage.status == -signal.SIGXCPU:
        return "TLE", f"used more than {seconds} of CPU time"
    if usage.stop == "wall":
        return "TLE", f"was still sleeping or waiting after {budget.wall_ms / 1000:g} s"
    if usage.stop == "memory" or (out_of_memory and usage.status != 0):
        return "MLE", f"needed more than {budget.memory_mib} MiB of memory"
    if usage.stop == "output":
        return "OLE", f"wrote more than {budget.output_mib} MiB of output"
    if usage.stop == "disk" or usage.status == -signal.SIGXFSZ:
        return "OLE", "wrote too much to files"
    if usage.stop == "tasks":
        return "RE", f"started more than {budget.tasks} threads or processes"
    if usage.status == -signal.SIGSEGV and usage.memory_kib >= budget.stack_mib * 1024:
        return "RE", f"overflowed its {budget.stack_mib} MiB stack: does the recursion end?"
    if usage.status < 0:
        name = next((each.name for each in signal.Signals if each == -usage.status), "a signal")
        return "RE", f"crashed on {_SIGNALS.get(-usage.status, 'a signal')} ({name})"
    return ("RE", f"exited with status {usage.status}") if usage.status else ("AC", "")
