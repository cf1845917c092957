"""A pool of Dask workers, which share no file system with the caller."""

import io
import logging
import os
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from distributed import Client, WorkerPlugin, get_worker

from judge.classroom.ledger import FileToGrade, LedgerEntry, judge_fingerprint
from judge.classroom.pool import Pool
from judge.classroom.worker import grade_file
from judge.messages.errors import InputError, JudgeError
from judge.settings import read_settings
from judge.workspace import Workspace

_CONNECT_SECONDS = 10


class _Problems(WorkerPlugin):
    """The scheduler hands this to each worker once, also to one that joins later."""

    def __init__(self, bank: Path) -> None:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for path in bank.rglob("*"):
                archive.write(path, path.relative_to(bank))
        self._zipped = buffer.getvalue()

    def setup(self, worker: object) -> None:
        # In the worker's cache, which its sandbox hides.
        self._open = ExitStack()
        self.bank = self._open.enter_context(Workspace(read_settings()).cache.scratch())
        zipfile.ZipFile(io.BytesIO(self._zipped)).extractall(self.bank)
        self._zipped = b""

    def teardown(self, worker: object) -> None:
        self._open.close()


def _grade(plugin: str, fingerprint: str, unisolated: bool, file: FileToGrade) -> LedgerEntry:
    worker = get_worker()
    if fingerprint != judge_fingerprint():
        raise JudgeError("classroom.other_version", worker=worker.address)
    problems = worker.plugins[plugin]
    assert isinstance(problems, _Problems)
    return grade_file(read_settings(), problems.bank, unisolated, file)


@contextmanager
def cluster_pool(address: str, bank: Path, unisolated: bool) -> Iterator[Pool]:
    # Its logs and warnings are tracebacks, and each failure reaches the user in other ways.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", module="distributed")
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError("classroom.bad_scheduler", address=address, reason=error) from None
    name = f"tromino-{os.urandom(8).hex()}"

    def width() -> int:
        if client.status != "running":
            raise JudgeError("classroom.scheduler_gone")
        return sum(client.nthreads().values())

    with client:
        try:
            client.register_plugin(_Problems(bank), name=name)
        except Exception as error:  # It is whatever a worker raised.
            raise JudgeError("classroom.worker_refuses", reason=error) from None
        try:
            work = partial(_grade, name, judge_fingerprint(), unisolated)
            yield Pool(partial(client.get_executor(pure=False).submit, work), width)
        finally:
            with suppress(Exception):
                client.unregister_worker_plugin(name)
