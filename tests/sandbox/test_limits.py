import mmap
import os
import subprocess
import threading
import uuid

import pytest
from msgspec import structs
from support import eventually, processes_named

from judge.messages.errors import JudgeError
from judge.model.usage import Budget, classify
from judge.sandbox.box import Command

pytestmark = pytest.mark.parametrize("tier", ["full", "partial", "none"])
TIGHT = Budget(cpu_ms=200, wall_ms=400, memory_mib=64, output_mib=1, stack_mib=48, tasks=16)
PATIENT = structs.replace(TIGHT, cpu_ms=60_000, wall_ms=120_000)
PAGE = b"i" * 4096


@pytest.mark.parametrize(
    ("act", "target", "budget", "stop", "verdict"),
    [
        ("spin", 20_000, TIGHT, "cpu", "TLE"),
        ("sleep", "attempt", TIGHT, "wall", "TLE"),
        ("allocate", 500, PATIENT, "memory", "MLE"),
        ("allocate", 40, PATIENT, "", "AC"),
        ("flood", 1, PATIENT, "output", "OLE"),
        ("flood", 2, PATIENT, "output", "OLE"),
        ("threads", 8, PATIENT, "", "AC"),
        ("threads", 40, PATIENT, "tasks", "RE"),
        ("recurse", 10_000_000, PATIENT, "", "RE"),
    ],
)
def test_each_limit_has_its_verdict(yard, tier, act, target, budget, stop, verdict):
    usage = yard.attempt(tier, act, target, budget)
    assert (usage.stop, "AC" if usage.clean else classify(usage, budget)[0]) == (stop, verdict)


@pytest.mark.parametrize("act", ["fill", "fill-deleted", "hold-as-input", "hold-in-last-thread"])
def test_the_disk_cannot_be_filled(yard, tier, act):
    usage = yard.attempt(tier, act, 96, PATIENT)
    assert usage.stop == "disk" or (tier == "full" and usage.status == 1)
    assert list(yard.scratch.iterdir()) == []


@pytest.mark.parametrize("compiler", [False, True])
def test_no_stream_is_a_file_that_can_be_changed(yard, tier, compiler):
    names = [0, 1, 2, "/dev/stdin", "/dev/fd/0", *(f"/proc/self/fd/{each}" for each in range(3))]
    with yard.box(tier, compiler=compiler) as box:
        statuses = [yard.run(box, "change", name, stdin=PAGE).status for name in names]
    assert statuses == [1] * len(names)
    assert yard.works("none", "change", yard.made("canary"))


@pytest.mark.parametrize("flags", [mmap.MAP_PRIVATE, mmap.MAP_SHARED])
def test_the_input_can_be_mapped(yard, tier, flags):
    assert yard.works(tier, "map-input", flags, stdin=PAGE)


def test_each_run_reads_its_own_input_which_is_not_counted_as_its_files(yard, tier):
    budget = structs.replace(PATIENT, output_mib=80)
    with yard.box(tier) as box:
        for text in (b"long" * (17 << 20), b"short", b""):
            assert yard.run(box, "copy-input", budget=budget, stdin=text).clean
            assert box.output() == text


def test_each_run_gets_an_empty_scratch_space(yard, tier):
    with yard.box(tier) as box:
        assert [yard.run(box, "create", "note").clean for _ in range(2)] == [True, True]


def test_a_compiler_cannot_fork_without_end(yard, tier):
    assert yard.attempt(tier, "forks", 40, PATIENT, compiler=True).stop == "tasks"


def test_a_child_in_a_session_of_its_own_does_not_survive(yard, tier):
    name = uuid.uuid4().hex[:15]
    with yard.box(tier, compiler=True) as box:
        assert yard.run(box, "leave-child", name).clean
        assert processes_named(name) == []


@pytest.mark.parametrize("how", ["cancel", "kill"])
def test_a_program_ends_with_its_runner(yard, tier, how):
    name = uuid.uuid4().hex[:15]
    with yard.box(tier) as box:
        end = box.cancel if how == "cancel" else box._process.kill
        ender = threading.Thread(target=lambda: (eventually(lambda: processes_named(name)), end()))
        ender.start()
        with pytest.raises(JudgeError):
            yard.run(box, "sleep", name, PATIENT)
        ender.join()
    assert eventually(lambda: not processes_named(name))


def test_a_command_that_cannot_start_is_the_judges_fault(yard, tier):
    with yard.box(tier) as box, pytest.raises(JudgeError, match="absent: No such file"):
        box.run(Command((str(yard.granted / "absent"),)), PATIENT)


@pytest.mark.slow
def test_waiting_for_a_busy_core_is_not_counted(yard, tier):
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    loop = ["timeout", "60", "sh", "-c", "while :; do :; done"]
    rivals = [subprocess.Popen(loop, start_new_session=True) for _ in range(7)]
    try:
        usage = yard.attempt(tier, "spin", 150, TIGHT)
    finally:
        os.sched_setaffinity(0, cores)
        for rival in rivals:
            rival.terminate()
            rival.wait()
    assert usage.clean
