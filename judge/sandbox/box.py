"""One runner process, which runs one command as often as asked."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct, field

from judge.installation import binary
from judge.messages.errors import JudgeError
from judge.messages.message import message
from judge.model.report import Isolation
from judge.model.usage import Budget, Usage
from judge.sandbox.cancellation import Cancellation
from judge.sandbox.paths import grants

SCRATCH_MIB = {"program": 64, "compiler": 1024}
_EXCERPT_BYTES = 32 << 10
_USAGE = msgspec.json.Decoder(Usage)


class RunnerError(JudgeError):
    """The runner has ended. The field `reason` has what it said."""


class Sandbox(Struct, frozen=True):
    tier: Isolation
    # Real paths that stay unreadable even if they lie under a system or toolchain folder.
    hidden: tuple[str, ...] = ()
    # Ends every box that was opened with it.
    cancellation: Cancellation = field(default_factory=Cancellation)
    # The newest version of Landlock to use, or 0 for the kernel's. Tests stand in for old kernels.
    landlock_abi: int = 0


class Command(Struct, frozen=True):
    arguments: tuple[str, ...]
    readable: tuple[str, ...] = ()
    environment: dict[str, str] = {}
    # 1 for standard output; 3 for a descriptor of its own, with standard output among the prints.
    result_descriptor: int = 1
    # Sanitizers reserve terabytes, so they need the cap on mappings off.
    cap_mappings: bool = True
    # Files that it may leave in its scratch folder. The first 64 KiB of each are in Box.files.
    wanted: tuple[str, ...] = ()


class Box:
    def __init__(
        self,
        sandbox: Sandbox,
        readable: tuple[str, ...],
        scratch: Path,
        compiler: bool = False,
        pipes: tuple[int, int] | None = None,
    ) -> None:
        """`pipes` become the command's input and output. The runner holds them until cancel()."""
        runner = binary("tromino-runner")
        self._scratch, self._cancellation = scratch, sandbox.cancellation
        self._cancellation.check()
        self.files: dict[str, bytes] = {}
        self._sending = threading.Lock()
        self._latest: tuple[Command, Budget, bytes] | None = None
        try:
            with ExitStack() as opened:
                self._input, self.output_descriptor = _unnamed_file(opened), _unnamed_file(opened)
                streams = pipes or (self._input, self.output_descriptor)
                self._process = _start(runner, streams, sandbox.tier)
                self._opened = opened.pop_all()
        except OSError as error:
            raise _failure(error) from error
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._errors = self._process.stderr
        fields = {
            "tier": sandbox.tier,
            "landlock_abi": sandbox.landlock_abi,
            "compiler": int(compiler),
            "scratch": scratch,
            "scratch_bytes": SCRATCH_MIB["compiler" if compiler else "program"] << 20,
            "input": streams[0],
            "output": streams[1],
            "piped": int(bool(pipes)),
        }
        self._send(_message([*fields.items(), *grants(readable, sandbox.hidden)]))

    def run(self, command: Command, budget: Budget, stdin: bytes = b"") -> tuple[Usage, bytes]:
        """What the command used, and an excerpt of its prints. Its result is in output()."""
        written = 0
        try:
            # Not to 0: writing over the last input's pages is quicker than making new ones.
            os.ftruncate(self._input, len(stdin))
            while written < len(stdin):
                written += os.pwrite(self._input, memoryview(stdin)[written:], written)
        except OSError as error:
            raise _failure(error) from error
        if self._latest is None or self._latest[:2] != (command, budget):
            self._latest = command, budget, self._request(command, budget)
        self._send(self._latest[2])
        line = self._replies.readline()
        self._cancellation.check()
        if not line.endswith(b"\n"):
            reason = self._errors.read().decode(errors="replace").strip()
            raise RunnerError("runner.stopped", reason=reason or message("runner.killed"))
        usage = _USAGE.decode(line)
        prints = self._replies.read(usage.prints_bytes)
        if len(usage.file_bytes) != len(command.wanted):
            raise JudgeError("runner.outdated")
        sizes = zip(command.wanted, usage.file_bytes, strict=True)
        self.files = {name: self._replies.read(size) for name, size in sizes if size is not None}
        return usage, prints

    def output(self, most: int | None = None) -> bytes:
        with open(self.output_descriptor, "rb", closefd=False) as file:
            file.seek(0)
            return file.read(most)

    def output_excerpt(self) -> str:
        """The start and the end of the output, cut as the runner cuts prints."""
        output = self.output_descriptor
        end = max(_EXCERPT_BYTES, os.fstat(output).st_size - _EXCERPT_BYTES)
        gap = b"\n[%d bytes left out]\n" % (end - _EXCERPT_BYTES) if end > _EXCERPT_BYTES else b""
        parts = os.pread(output, _EXCERPT_BYTES, 0), os.pread(output, _EXCERPT_BYTES, end)
        return gap.join(parts).decode(errors="backslashreplace")

    def cancel(self) -> None:
        """Ends the runner and its command. Safe from any thread."""
        with self._sending, suppress(BrokenPipeError):
            self._requests.close()

    def _request(self, command: Command, budget: Budget) -> bytes:
        home = str(self._scratch)
        environment = {"PATH": "/usr/bin:/bin", "HOME": home, "TMPDIR": home, "LANG": "C.UTF-8"}
        # Each thread reserves a stack as large as the first one's.
        mappings = 4 * budget.memory_mib + budget.tasks * budget.stack_mib
        fields = {
            "result_descriptor": command.result_descriptor,
            "cpu_ms": budget.cpu_ms,
            "wall_ms": budget.wall_ms,
            "memory_kib": budget.memory_mib << 10,
            "output_bytes": budget.output_mib << 20,
            "stack_bytes": budget.stack_mib << 20,
            "data_bytes": mappings << 20 if command.cap_mappings else 0,
            "tasks": budget.tasks,
        }
        variables = [
            f"{name}={value}" for name, value in (environment | command.environment).items()
        ]
        return _message(
            [
                *fields.items(),
                *(("argument", argument) for argument in command.arguments),
                *(("variable", variable) for variable in variables),
                *(("wanted", name) for name in command.wanted),
            ]
        )

    def _send(self, message: bytes) -> None:
        # If the runner has gone, the next read says why.
        with self._sending, suppress(BrokenPipeError):
            if not self._requests.closed:
                self._requests.write(message)
                self._requests.flush()

    def __enter__(self) -> Self:
        self._cancellation.add(self.cancel)
        return self

    def __exit__(self, *_: object) -> None:
        self._cancellation.remove(self.cancel)
        self.cancel()
        self._replies.close()
        self._errors.close()
        self._process.wait()
        self._opened.close()


def _message(fields: Iterable[tuple[str, object]]) -> bytes:
    return os.fsencode("".join([f"{key}={value}\0" for key, value in fields]) + "\0")


def _start(runner: Path, streams: tuple[int, int], tier: Isolation) -> subprocess.Popen[bytes]:
    """A process group of its own keeps Ctrl-C away: it ends its command when its input closes.

    Linux may share the cores equally among sessions, whatever their niceness. So a judge with a
    low priority keeps its programs in its session.
    """
    shares_session = tier != "none" and os.nice(0) > 0
    return subprocess.Popen(
        [runner],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        pass_fds=streams,
        env={},
        start_new_session=not shares_session,
        process_group=0 if shares_session else None,
    )


def _unnamed_file(opened: ExitStack) -> int:
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        descriptor = os.memfd_create("judge")
        opened.callback(os.close, descriptor)
        return descriptor
    import tempfile

    return opened.enter_context(tempfile.TemporaryFile()).fileno()


def _failure(error: OSError) -> RunnerError:
    return RunnerError("runner.stopped", reason=error.strerror or str(error))
