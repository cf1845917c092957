"""The judging service, as a front end uses it."""

import shutil
import threading
import uuid

import pytest
from support import ADD_UP, ADD_UP_REFERENCE, ROOT, Cli, eventually, processes_named, write

from judge.languages.source import source_from
from judge.model.report import Progress
from judge.sandbox.cancellation import Cancelled
from judge.service.judging import Request
from judge.service.tasks import MOST_TASKS, BusyError, Service
from judge.settings import read_settings
from judge.workspace import Workspace

PATIENT = ADD_UP.replace("time_ms = 300", "time_ms = 600000")


def request_for(environment, code):
    settings = read_settings(environment)
    with Workspace(settings) as workspace:
        problem = workspace.catalog.find("add-up")
    source = source_from("mine.py", code, [])
    return Service(settings), Request(problem=problem, source=source, mode="submit")


def sleeper(name):
    """It sleeps for longer than a test waits, so only its cancellation can end it in time."""
    return f"import ctypes, time\nctypes.CDLL(None).prctl(15, b'{name}')\ntime.sleep(300)\n"


def test_a_task_tells_of_each_case_and_then_gives_ever_fuller_reports(environment, bank):
    bank.add()
    service, request = request_for(environment, "class Solution:\n def addUp(self, a): return 10")
    events = list(service.judge(request))
    verdicts = [each.verdict for each in events if isinstance(each, Progress) and each.verdict]
    judgements = [each for each in events if not isinstance(each, Progress)]
    assert "WA" in verdicts
    assert [each.stage for each in judgements] == ["verdict", "explanation", "diagnosis"]
    first, second = (each.report for each in judgements[:2])
    assert (first.verdict, first.failure, second.code) == ("WA", None, "wrong_value")


@pytest.mark.parametrize("stuck", ["submission", "reference", "generator"])
def test_cancelling_ends_the_processes_of_any_step(environment, bank, stuck):
    name, right = uuid.uuid4().hex[:15], "class Solution:\n def addUp(self, a): return sum(a)\n"
    codes = {
        each: (sleeper(name) if each == stuck else "") + right for each in (stuck, "reference")
    }
    bank.add(manifest=PATIENT, reference=codes["reference"])
    if stuck == "generator":
        write(bank.root / "problems/add-up/cases.py", sleeper(name))
    service, request = request_for(environment, codes.get("submission", right))
    task = service.judge(request)
    eventually(lambda: processes_named(name))
    task.cancel()
    with pytest.raises(Cancelled):
        task.result()
    assert eventually(lambda: not processes_named(name)) and task.ended.wait(60)


def test_a_waiting_task_can_be_cancelled_and_too_many_are_refused(workspace):
    service, gate, ran = Service(workspace.settings), threading.Event(), []

    def work(number):
        return lambda _: [gate.wait(60), ran.append(number)][:1]

    tasks = [service.start(work(number)) for number in range(MOST_TASKS)]
    with pytest.raises(BusyError):
        service.start(work(-1))
    assert next(iter(tasks[-1])).step.code == "progress.waiting"
    tasks[-1].cancel()
    gate.set()
    assert all(task.ended.wait(60) for task in tasks)
    assert sorted(ran) == list(range(MOST_TASKS - 1))
    assert service.start(work(-1)).result() is True


def test_each_case_keeps_its_family_and_size_also_in_a_handout(cli, bank):
    script = """
        def define(cases):
            cases.family("sevens", 1)(lambda random, index: ([7] * 13,))
    """
    write(bank.root / "problems" / bank.add() / "cases.py", script)
    write(
        cli.folder / "set.toml",
        'format = 1\ntitle = "Set"\nproblems = [{ slug = "add-up", points = 1 }]',
    )
    assert cli("handout", "set.toml", "-o", "out").returncode == 0
    for options in ([], ["--bank", "out/bank"]):
        cases = cli.submit("add-up", "a.py", ADD_UP_REFERENCE, *options)["cases"]
        facts = {(each["family"], each["size"]) for each in cases}
        assert {("example", 3), ("sevens", 13), ("boundary", 1), ("boundary", 20)} <= facts


def test_cached_cases_are_made_again_when_a_helper_changes(cli, bank, tmp_path):
    """A copy of the judge whose draws were changed must notice that they no longer fit the lock."""
    copy = shutil.copytree(ROOT / "judge", tmp_path / "copy/judge")
    changed = Cli(cli.environment | {"PYTHONPATH": str(copy.parent)}, cli.folder)
    assert changed("generate", bank.add()).returncode == 0
    assert changed.submit("add-up", "a.py", ADD_UP_REFERENCE)["verdict"] == "AC"
    draws = copy / "values/random.py"
    draws.write_text(draws.read_text().replace("mixed >> 31", "mixed >> 29"))
    assert changed.submit("add-up", "a.py", ADD_UP_REFERENCE)["verdict"] == "JE"
