"""The scheduler alone. Events, and not clocks, decide the order in which its threads go on."""

import threading
from contextlib import contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from judge.judging.schedule import Schedule
from judge.sandbox.cancellation import Cancelled
from judge.workspace import Workspace

PATIENCE = 60


def with_workers(workspace, count):
    return Workspace(structs.replace(workspace.settings, jobs=count))


def until_cancelled(scope):
    """Stands for a process that only its cancellation can end."""
    cancelled = threading.Event()
    scope.cancellation.add(cancelled.set)
    assert cancelled.wait(PATIENCE)
    scope.cancellation.check()


@given(st.lists(st.sampled_from(["pass", "pass", "fail", "raise"]), max_size=12), st.integers(1, 5))
def test_the_results_are_those_of_going_one_by_one(workspace, items, workers):
    def work(item):
        if item[1] == "raise":
            raise ValueError(item[0])
        return item

    numbered = list(enumerate(items))
    schedule = Schedule(
        with_workers(workspace, workers), numbered, lambda _: work, lambda each: each[1] == "fail"
    )
    last = next((number for number, item in numbered if item != "pass"), len(items))
    if items[last:][:1] == ["raise"]:
        with pytest.raises(ValueError, match=f"^{last}$"):
            schedule.run()
    else:
        assert schedule.run() == numbered[: last + 1]


@pytest.mark.parametrize("later", ["fails", "raises"])
def test_an_earlier_failure_wins_though_it_ends_later(workspace, later):
    ended = threading.Event()

    def work(item):
        if item == "slow":
            assert ended.wait(PATIENCE)
            return item
        ended.set()
        if later == "raises":
            raise ValueError
        return item

    schedule = Schedule(with_workers(workspace, 2), ["slow", "quick"], lambda _: work, bool)
    assert schedule.run() == ["slow"]


def test_a_failure_cancels_later_work_and_starts_no_more(workspace):
    begun, started = threading.Event(), []

    def start(scope):
        def work(item):
            started.append(item)
            if item == 0:
                return begun.wait(PATIENCE)
            begun.set()
            return until_cancelled(scope)

        return work

    assert Schedule(with_workers(workspace, 2), range(9), start, bool).run() == [True]
    assert sorted(started) == [0, 1]


def test_cancelling_the_workspace_ends_every_worker_and_closes_what_it_kept(workspace):
    own, closed = with_workers(workspace, 3), []
    all_begun = threading.Barrier(3, action=own.cancellation.cancel, timeout=PATIENCE)

    @contextmanager
    def resource():
        try:
            yield
        finally:
            closed.append(True)

    def start(scope):
        scope.keep(resource())
        return lambda _: (all_begun.wait(), until_cancelled(scope))

    with pytest.raises(Cancelled):
        Schedule(own, range(9), start).run()
    assert len(closed) == 3


def test_a_worker_that_cannot_start_fails_the_whole(workspace):
    with pytest.raises(ZeroDivisionError):
        Schedule(workspace, range(3), lambda _: 1 / 0).run()
