"""A pool of Dask workers, which share no file system with the caller."""

import io
import logging
import os
import warnings
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, contextmanager, suppress

from distributed import Client, WorkerPlugin, get_worker
from distributed import Worker as DaskWorker
from msgspec import structs

from judge.classroom.ledger import judge_fingerprint
from judge.classroom.pool import Item, Pool, Result
from judge.classroom.worker import Worker, ask_to_stop
from judge.messages.errors import InputError, JudgeError
from judge.settings import read_settings
from judge.workspace import Workspace, in_thread

_CONNECT_SECONDS = 10


class _Problems(WorkerPlugin):
    """The scheduler hands this to each worker once, also to one that joins later."""

    def __init__(self, caller: Worker) -> None:
        self.unisolated, self.hidden = caller.unisolated, caller.settings.hidden
        buffer, bank = io.BytesIO(), caller.bank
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


def _do(
    plugin: str, fingerprint: str, job: Callable[[Worker, Item], Result], item: Item, name: str
) -> Result:
    worker = get_worker()
    if fingerprint != judge_fingerprint():
        raise JudgeError("classroom.other_version", worker=worker.address)
    problems = _problems_on(worker, plugin)
    # A worker may run on the caller's own machine.
    settings = structs.replace(read_settings(), hidden=problems.hidden)
    return job(Worker(settings, problems.bank, problems.unisolated, name), item)


def _stop(plugin: str, name: str, dask_worker: DaskWorker) -> None:
    ask_to_stop(_problems_on(dask_worker, plugin).bank, name)


def _problems_on(worker: DaskWorker, plugin: str) -> _Problems:
    problems = worker.plugins[plugin]
    assert isinstance(problems, _Problems)
    return problems


class _ClusterPool:
    def __init__(self, client: Client, plugin: str) -> None:
        self._client, self._plugin = client, plugin
        self._executor: Executor = client.get_executor(pure=False)

    def submit(
        self, job: Callable[[Worker, Item], Result], item: Item, name: str = ""
    ) -> Future[Result]:
        return self._executor.submit(_do, self._plugin, judge_fingerprint(), job, item, name)

    def stop(self, name: str) -> None:
        """Dask cannot end a task that has begun. A worker that hangs must not hold the caller."""
        in_thread(lambda: self._client.run(_stop, self._plugin, name, on_error="ignore"))

    def width(self) -> int:
        if self._client.status != "running":
            raise JudgeError("classroom.scheduler_gone")
        return sum(self._client.nthreads().values())


@contextmanager
def cluster_pool(address: str, caller: Worker) -> Iterator[Pool]:
    # Its logs and warnings are tracebacks, and each failure reaches the user in other ways.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", module="distributed")
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError("classroom.bad_scheduler", address=address, reason=error) from None
    name = f"tromino-{os.urandom(8).hex()}"
    with client:
        try:
            client.register_plugin(_Problems(caller), name=name)
        except Exception as error:  # It is whatever a worker raised.
            raise JudgeError("classroom.worker_refuses", reason=error) from None
        try:
            yield _ClusterPool(client, name)
        finally:
            with suppress(Exception):
                client.unregister_worker_plugin(name)
