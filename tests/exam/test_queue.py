"""The queue under kills and under load."""

import os
import pty
import signal
import sqlite3
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path

import pytest
from classes import RIGHT, WRONG, results
from hosting import ENDLESS, with_limit
from support import eventually, processes_named, write

pytestmark = pytest.mark.slow
PAUSE = "import time; time.sleep(0.1)"


def stored(host, query):
    with closing(sqlite3.connect(host.output / ".exam/exam.db")) as database:
        return database.execute(query).fetchall()


def workers_of(host):
    lists = Path(f"/proc/{host.process.pid}/task").glob("*/children")
    children = [pid for each in lists for pid in each.read_text().split()]
    return [int(x) for x in children if b"spawn_main" in Path(f"/proc/{x}/cmdline").read_bytes()]


def burning(seconds, name=b"burner"):
    """It uses that much CPU time on the sample, under that name."""
    work = f"__import__('ctypes').CDLL(None).prctl(15, {name!r})\n        "
    work += f"while nums == [4, -1, 7] and __import__('time').process_time() < {seconds}: pass\n"
    return RIGHT.replace("return", f"{work}        return")


def test_each_submission_is_judged_and_counted_once_though_the_server_is_killed(host, cli):
    host.start()
    acknowledged = {}

    def send(who):
        for n in range(6):
            source, key = (
                f"{WRONG if n % 2 else RIGHT}{PAUSE}# {who}{n}",
                {"Idempotency-Key": str(n)},
            )

            def sent(source=source, key=key):
                with suppress(OSError, HTTPException):
                    return host.submit(who, source, **key)

            acknowledged[who, eventually(sent)] = "WA" if n % 2 else "AC"

    senders = [threading.Thread(target=send, args=who) for who in "abcd"]
    for each in senders:
        each.start()
    eventually(lambda: acknowledged)
    host.kill()
    host.start()
    for each in senders:
        each.join()
    eventually(lambda: stored(host, "SELECT 1 FROM submissions WHERE verdict IS NOT NULL"))
    workers, times = workers_of(host), stored(host, "SELECT id, at FROM submissions")
    host.kill()
    assert stored(host, "SELECT 1 FROM submissions WHERE verdict IS NULL")
    eventually(lambda: not set(workers) & {*processes_named("python"), *processes_named("python3")})
    assert cli("grade", "set.toml", "exam", "-o", "graded").returncode == 0
    assert [each["total"] for each in results(host.folder / "graded").values()] == [10] * 4

    host.start()
    assert {key: host.verdict(*key) for key in acknowledged} == acknowledged
    assert len(acknowledged) == 24 and stored(host, "SELECT id, at FROM submissions") == times


def test_a_killed_judging_process_costs_nothing(host, bank):
    with_limit(bank, 5000)
    name = f"k{os.getpid()}"
    host.start()
    number = host.submit("a", burning(1, name.encode()))
    eventually(lambda: processes_named(name))
    os.kill(workers_of(host)[0], signal.SIGKILL)
    assert (host.verdict("a", number), host.judged("b")) == ("AC", "AC")
    assert "no submission is lost" in host.said


def test_an_eager_student_and_an_endless_loop_hold_nobody_up_on_one_core(host, bank):
    with_limit(bank, 60_000)
    host.environment["JUDGE_JOBS"] = "1"
    host.start()
    endless = host.submit("a", ENDLESS)
    eager = [host.submit("b", f"{RIGHT}# {n}") for n in range(15)]
    assert host.judged("c") == "AC"
    assert host.state("b", eager[-1])["state"] == "queued"
    assert host.state("a", endless)["state"] == "judging"
    host.process.terminate()
    assert host.process.wait(60) == 0


def test_a_tle_is_told_only_if_load_cannot_explain_it(host, bank):
    with_limit(bank, 1000)
    host.environment["JUDGE_JOBS"] = "2"
    host.start()
    assert host.judged("a", ENDLESS) == "TLE"
    assert stored(host, "SELECT stage, alone FROM submissions, texts") == [("final", 0)]
    # While this one sleeps, the server is not quiet.
    host.submit("b", RIGHT.replace("return", "__import__('time').sleep(60); return"))
    near = host.submit("c", burning(1.4))
    eventually(lambda: stored(host, "SELECT 1 FROM submissions WHERE stage = 'withheld'"))
    assert host.state("c", near)["verdict"] is None
    assert "close to the time limit" in host.ask("c", f"/ui/submissions/{near}").text
    assert host.verdict("c", near) == "TLE"
    assert stored(host, f"SELECT alone FROM texts WHERE submission = {near}") == [(1,)]


def test_a_run_that_only_load_made_slow_is_accepted(host, bank, library):
    """The program stands in for load: it is too slow on the sample while a marker exists."""
    with_limit(bank, 1000)
    marker = write(library / "load", "")
    host.start()
    host.submit("b", RIGHT.replace("return", "__import__('time').sleep(60); return"))
    number = host.submit("a", burning(f"1.4 * __import__('os').path.exists('{marker}')"))
    eventually(lambda: stored(host, "SELECT 1 FROM submissions WHERE stage = 'withheld'"))
    marker.unlink()
    assert host.verdict("a", number) == "AC"


def test_a_fault_of_the_judge_uses_no_attempt_and_tells_the_student_nothing(host, bank, write_set):
    path = bank.root / "problems/add-up/problem.toml"
    write(path, "compare = { checker = true }\n" + path.read_text())
    script = "def define(cases):\n    @cases.checker\n    def check(*values):\n        {}\n"
    write(path.with_name("cases.py"), script.format("assert 999 not in values, 'PRIVATE'"))
    write_set(exam="attempts = 1")
    host.start()
    number = host.submit("a", RIGHT.replace("sum(nums)", "999"))
    assert host.verdict("a", number) == "JE"
    assert "PRIVATE" not in host.ask("a", f"/ui/submissions/{number}").text
    assert "PRIVATE" in host(f"/ui/instructor/submissions/{number}").text
    assert host.judged("a") == "AC"
    host.log.unlink()


def test_the_cases_after_a_tle_are_run_later_and_only_if_they_can_count(host, bank, write_set):
    """It is endless on the sample, which is the smallest case, and right on the other two."""
    write_set(exam='counts = "last"', scoring="cases")
    with_limit(bank, 100)
    host.start()
    numbers = [host.submit("a", f"{burning(60)}# {n}") for n in range(2)]
    assert host.verdict("a", numbers[0]) == "TLE"
    assert "0 of 10 points.\nIt met a time limit" in host.ask("a", "/ui/submissions/1").json["html"]
    host.settle()
    query = "SELECT stage, round(share, 2) FROM submissions"
    assert stored(host, query) == [("superseded", 0), ("final", 0.67)]
    write_set(scoring="cases")
    host.act("rejudge")
    host.settle()
    assert stored(host, query) == [("final", 0.67)] * 2


@pytest.mark.parametrize("ending", ["stop", "another run"])
def test_a_run_that_nobody_wants_is_ended_and_frees_its_student(host, bank, ending):
    """Left alone, it would outlast the test's patience."""
    with_limit(bank, 60_000)
    name = f"r{os.getpid()}"
    host.start()
    run = host.start_run("a", burning(60, name.encode()), inputs=["[4,-1,7]"] * 10)
    [program] = eventually(lambda: processes_named(name))
    if ending == "stop":
        assert host.ask("b", "/ui/stop", run).status == 204
        assert host.judged("b") == "AC" and processes_named(name) == [program]
        assert host.ask("a", "/ui/stop", run).status == 204
        assert host.judged("a") == "AC"
    else:
        assert "expected 10, got 6" in host.run("a", WRONG)
    assert not processes_named(name)


@pytest.mark.parametrize(("cores", "seconds", "verdict"), [("1", 0, "AC"), ("2", 1.4, "TLE")])
def test_a_repeat_for_points_gives_way_to_a_verdict_and_is_made_later(
    host, bank, write_set, library, cores, seconds, verdict
):
    """It gives up the only core, or the chance to run alone. Any end of it would earn points."""
    write_set(scoring="cases")
    with_limit(bank, 1000)
    path = bank.root / "problems/add-up/problem.toml"
    write(path, path.read_text().replace("random = 2", "random = 99"))
    host.environment["JUDGE_JOBS"] = cores
    name, marker = f"p{os.getpid()}", write(library / "slow", "")
    # Only the repeat gets as far as the cases that are longer than the sample.
    lingering = (
        f"if len(nums) > 6 and __import__('os').path.exists('{marker}'): "
        f"__import__('ctypes').CDLL(None).prctl(15, b'{name}'); __import__('time').sleep(1.5)\n"
    )
    host.start()
    assert host.judged("a", burning(60).replace("return", f"{lingering}        return")) == "TLE"
    query = "SELECT stage, share FROM submissions WHERE id = 1"
    [(stage, share)] = stored(host, query)
    assert stage == "provisional" and share < 0.5
    eventually(lambda: processes_named(name))
    assert host.judged("b", burning(seconds)) == verdict
    eventually(lambda: not any(processes_named(name) or time.sleep(0.1) for _ in range(10)))
    assert stored(host, query) == [(stage, share)]
    marker.unlink()
    eventually(lambda: stored(host, query) != [(stage, share)])
    assert stored(host, query) == [("final", pytest.approx(0.99, abs=0.001))]


@pytest.mark.parametrize("tier", ["full", "partial"])
def test_programs_yield_to_the_server_in_its_session_but_cannot_use_its_terminal(host, bank, tier):
    with_limit(bank, 60_000)
    name, terminal = f"s{os.getpid()}", pty.openpty()
    host.prefix = "sh", "-c", 'exec setsid --ctty "$@" <"$0"', os.ttyname(terminal[1])
    host.environment["JUDGE_ISOLATION"] = tier
    host.start()
    for act in ("open('/dev/tty')", f"open('{host.prefix[-1]}')", "os.setpgid(0, 0)"):
        assert host.judged("a", f"import os; {act}\n{RIGHT}") == "RE"
    host.submit("a", burning(60, name.encode()))
    [program] = eventually(lambda: processes_named(name))
    assert (os.getsid(program), os.getpgid(program)) == (host.process.pid, program)
    assert os.getpriority(os.PRIO_PROCESS, program) > os.nice(0)
    # Ctrl-C, as the terminal sends it.
    os.write(terminal[0], b"\x03")
    assert host.process.wait(60) == 0
    eventually(lambda: not processes_named(name))
    for descriptor in terminal:
        os.close(descriptor)
