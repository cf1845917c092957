import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from classes import BROKEN, RIGHT, WRONG
from support import eventually, write

from judge.service.tasks import MOST_TASKS, Service
from judge.settings import read_settings
from judge.web.app import create_app
from judge.web.guard import Keys
from judge.web.visit import Site


def order(source=RIGHT, **more):
    return {"problem": "add-up", "language": "python", "source": source, **more}


def untimed(report):
    return report | {"cases": [(case["name"], case["verdict"]) for case in report["cases"]]}


@pytest.fixture
def site(environment, bank):
    """The application with no server around it, for what needs none."""
    bank.add()
    return Site(read_settings(environment), Keys(), Service(read_settings(environment)), print)


@pytest.fixture
def client(site):
    made = create_app(site).test_client()
    made.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {site.keys.token}"
    return made


def test_the_routes_give_what_the_commands_give(server, cli):
    saved = "\ufeff" + WRONG.replace("\n", "\r\n")
    for source in (RIGHT, saved, BROKEN):
        due = cli.submit("add-up", "add-up.py", source.encode(), "--all")
        assert untimed(server("/api/submit", order(source, all=True)).json) == untimed(due)
    write(cli.folder / "add-up.py", WRONG)
    due = cli.json("run", "add-up.py", "--input", "[5,2]")
    assert untimed(server("/api/run", order(WRONG, input="[5,2]")).json) == untimed(due)
    assert (due["failure"]["expected"], due["failure"]["actual"]) == ("7", "2")

    history = server("/api/history").json
    assert [each["verdict"] for each in history["submissions"]] == ["CE"] * 2 + ["WA"] * 2 + [
        "AC"
    ] * 2
    assert history == cli.json("history")
    assert server("/api/history/4").json == cli.json("history", "add-up", 4)
    assert server("/api/progress").json == cli.json("progress")
    assert server("/api/problems?status=solved").json == cli.json("list", "--status", "solved")


def test_twenty_submits_at_once_each_get_their_own_verdict(server):
    def submit(number):
        source = RIGHT.replace("sum(nums)", f"sum(nums) + {number % 2 * number}")
        return server("/api/submit", order(f"{source}# {number}")).json

    with ThreadPoolExecutor(20) as pool:
        reports = list(pool.map(submit, range(20)))
    assert [report["verdict"] for report in reports] == ["AC", "WA"] * 10
    failures = [report["failure"] for report in reports[1::2]]
    assert [int(f["actual"]) - int(f["expected"]) for f in failures] == list(range(1, 20, 2))
    assert len(server("/api/history").json["submissions"]) == 20


def test_cases_are_reported_one_by_one_before_the_result(client):
    messages = list(map(json.loads, client.post("/ui/submit", json=order()).text.splitlines()))
    ticks = [each["progress"] for each in messages[:-1] if each["progress"]["verdict"]]
    assert sorted(each["done"] for each in ticks) == list(range(1, ticks[0]["total"] + 1))
    assert messages[-1]["verdict"] == "AC"


def test_a_full_queue_refuses_and_then_recovers(site, client):
    gate, opener = socket.socketpair()
    with gate:
        waiting = [site.service.start(lambda _: [gate.recv(1)]) for _ in range(MOST_TASKS)]
        refused = client.post("/api/submit", json=order())
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        assert "32 runs" in refused.json["error"]
        assert client.get("/api/history").json["submissions"] == []
        opener.close()
        assert [list(events)[-1] for events in waiting] == [b""] * MOST_TASKS
    assert client.post("/api/submit", json=order()).json["verdict"] == "AC"


def test_a_submit_is_kept_though_its_sender_has_left(client):
    client.post("/ui/submit", json=order(), buffered=False).close()
    assert eventually(lambda: client.get("/api/history").json["submissions"])[0]["verdict"] == "AC"


def test_every_route_that_knows_the_user_needs_the_token(site):
    app, free = create_app(site), set()
    for rule in app.url_map.iter_rules():
        path = rule.rule.replace("<name>", "add-up").replace("<int:number>", "1")
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            for token in ({}, {"Authorization": "Bearer é"}, {"Authorization": "Bearer "}):
                answer = app.test_client().open(path, method=method, headers=token, json="")
                if answer.status_code != 401:
                    free.add(path)
                    assert b"Add Up" not in answer.data
                    assert site.keys.token.encode() not in answer.data
    assert free == {"/", "/history", "/problems/add-up", "/style.css", "/static/<path:filename>"}


def test_a_ticket_works_once(site):
    client = create_app(site).test_client()
    assert client.post("/ui/ticket", json="guess").status_code == 401
    assert client.post("/ui/ticket", json=site.keys.ticket).json == site.keys.token
    assert client.post("/ui/ticket", json=site.keys.ticket).status_code == 401


def test_other_sites_and_large_requests_are_refused(server, cli):
    for host in ("example.test", f"localhost.example.test:{server.port}", "127.0.0.1.example.test"):
        assert server("/", Host=host).status == 403
    for origin in ("http://example.test", "null", f"http://127.0.0.1:{server.port + 1}"):
        assert server("/api/submit", order(), Origin=origin).status == 403
    large = server("/api/submit", order("#" * (4 << 20)))
    assert (large.status, large.json["error"]) == (413, "the request is over the limit of 4 MiB")
    own = server("/api/history", Origin=server.address)
    assert own.json["submissions"] == []
    assert "default-src 'none'; script-src 'self';" in own.headers["Content-Security-Policy"]
    assert "in use" in cli.refusal("serve", "--port", server.port)
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    listening = [
        row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{server.port:04X}")
    ]
    assert listening == [f"0100007F:{server.port:04X}"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "truncated"),
        (b"[" * 100_000, "Expected `object`"),
        (b'{"source": "\xff"}', "the request's JSON"),
        (order(extra=1), "unknown field `extra`"),
        (order(problem="add-upp"), 'Did you mean "add-up"'),
        (order(problem="../add-up/x"), "no problem"),
        (order(language="pyhton"), 'Did you mean "python"'),
        (order(" \n"), "empty"),
        (order("#" * (1 << 20) + "#"), "over the limit of 1 MiB"),
        (order(input="nums = [99]"), "input: nums[i] is 99"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_refused_with_its_cause(client, body, cause):
    answer = client.post("/api/run", **{"data" if isinstance(body, bytes) else "json": body})
    assert answer.status_code == 400
    assert cause in answer.json["error"]


def test_a_mock_turns_hints_and_editorials_off(client, cli):
    cli("mock")
    assert "Mock interview" in client.get("/ui/").text
    for part in ("hints", "editorial"):
        for method in ("GET", "POST"):
            answer = client.open(f"/ui/problems/n-queens/{part}", method=method)
            assert "off in a mock interview" in answer.json["error"]


def test_pages_and_judging_do_without_a_history_that_cannot_be_used(client, environment):
    path = write(Path(environment["JUDGE_HOME"], "history.db"), b"")
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    for page in ("/ui/", "/ui/problems/add-up"):
        text = client.get(page).text
        assert "from a newer judge" in text and "Add Up" in text
    assert "def addUp" in client.get("/ui/problems/add-up/code?language=python").json["source"]
    result = client.post("/ui/submit", json=order()).text.splitlines()[-1]
    assert "Accepted" in result and "was not recorded" in result
