import json
import re
import shlex
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from classes import BROKEN, RIGHT, WRONG, sleeper
from support import ADD_UP, SOLUTIONS, eventually, processes_named, write

from judge.service.tasks import MOST_TASKS, Service
from judge.settings import read_settings
from judge.web.app import create_app
from judge.web.context import Site


def body_of(source=RIGHT, **more):
    return {"problem": "add-up", "language": "python", "source": source, **more}


def untimed(report):
    return report | {"cases": [(case["name"], case["verdict"]) for case in report["cases"]]}


@pytest.fixture
def site(environment, bank):
    """The application with no server around it, for what needs none."""
    bank.add()
    return Site(Service(read_settings(environment)), print)


@pytest.fixture
def client(site):
    made = create_app(site).test_client()
    made.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {site.keys.token}"
    return made


def test_the_routes_give_what_the_commands_give(server, cli):
    saved = "\ufeff" + WRONG.replace("\n", "\r\n")
    for source in (RIGHT, saved, BROKEN):
        expected = cli.submit("add-up", "add-up.py", source.encode(), "--all")
        assert untimed(server("/api/submit", body_of(source, all=True)).json) == untimed(expected)
    write(cli.folder / "add-up.py", WRONG)
    expected = cli.json("run", "add-up.py", "--input", "[5,2]")
    assert untimed(server("/api/run", body_of(WRONG, input="[5,2]")).json) == untimed(expected)
    assert (expected["failure"]["expected"], expected["failure"]["actual"]) == ("7", "2")

    history = server("/api/history").json
    assert [each["verdict"] for each in history["submissions"]] == ["CE"] * 2 + ["WA"] * 2 + [
        "AC"
    ] * 2
    assert history == cli.json("history")
    assert server("/api/history/4").json == cli.json("history", "add-up", 4)
    assert server("/api/progress").json == cli.json("progress")
    assert server("/api/problems?status=solved").json == cli.json("list", "--status", "solved")


def test_a_run_takes_several_inputs(client):
    report = client.post("/api/run", json=body_of(WRONG, input="[5,2]", inputs=["[1]", "[3]"])).json
    assert [(shown["case"], shown["expected"]) for shown in report["transcripts"]] == [
        ("custom/1", "7"),
        ("custom/2", "1"),
        ("custom/3", "3"),
    ]
    refusal = client.post("/api/run?locale=zh", json=body_of(inputs=["[1]", "[99]"]))
    assert refusal.status_code == 400 and "第 2 组输入" in refusal.json["error"]


def test_twenty_submits_at_once_each_get_their_own_verdict(server):
    def submit(number):
        source = RIGHT.replace("sum(nums)", f"sum(nums) + {number % 2 * number}")
        return server("/api/submit", body_of(f"{source}# {number}")).json

    with ThreadPoolExecutor(20) as pool:
        reports = list(pool.map(submit, range(20)))
    assert [report["verdict"] for report in reports] == ["AC", "WA"] * 10
    failures = [report["failure"] for report in reports[1::2]]
    assert [int(f["actual"]) - int(f["expected"]) for f in failures] == list(range(1, 20, 2))
    assert len(server("/api/history").json["submissions"]) == 20


def test_cases_are_reported_one_by_one_before_the_result(client):
    messages = list(map(json.loads, client.post("/ui/submit", json=body_of()).text.splitlines()))
    ticks = [each["progress"] for each in messages[1:-1] if each["progress"]["verdict"]]
    assert sorted(each["done"] for each in ticks) == list(range(1, ticks[0]["total"] + 1))
    assert messages[-1]["verdict"] == "AC"


def test_a_full_queue_refuses_and_then_recovers(site, client):
    gate, opener = socket.socketpair()
    with gate:
        waiting = [site.service.start(lambda _: [gate.recv(1)]) for _ in range(MOST_TASKS)]
        refused = client.post("/api/submit", json=body_of())
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        assert "32 runs" in refused.json["error"]
        assert client.get("/api/history").json["submissions"] == []
        opener.close()
        assert [list(events)[-1] for events in waiting] == [b""] * MOST_TASKS
    assert client.post("/api/submit", json=body_of()).json["verdict"] == "AC"


def test_a_submit_is_kept_though_its_sender_has_left(client):
    client.post("/ui/submit", json=body_of(), buffered=False).close()
    assert eventually(lambda: client.get("/api/history").json["submissions"])[0]["verdict"] == "AC"


def test_every_route_that_knows_the_user_needs_the_token(site):
    app, free = create_app(site), set()
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<(name|problem)>", "add-up", rule.rule).replace("<int:number>", "1")
        path = re.sub(r"<any\((\w+).*>", r"\1", path)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            for token in ({}, {"Authorization": "Bearer é"}, {"Authorization": "Bearer "}):
                answer = app.test_client().open(path, method=method, headers=token, json="")
                if answer.status_code != 401:
                    free.add(path)
                    assert b"Add Up" not in answer.data
                    assert site.keys.token.encode() not in answer.data
    shells = {"/", "/history", "/mock", "/scratch", "/problems/add-up", "/learn", "/learn/add-up"}
    assert free == {*shells, "/style.css", "/static/<path:filename>"}


def test_a_ticket_works_once(site):
    client = create_app(site).test_client()
    assert client.post("/ui/ticket", json="guess").status_code == 401
    assert client.post("/ui/ticket", json=site.keys.ticket).json == site.keys.token
    assert client.post("/ui/ticket", json=site.keys.ticket).status_code == 401


def test_other_sites_and_large_requests_are_refused(server, cli):
    for host in ("example.test", f"localhost.example.test:{server.port}", "127.0.0.1.example.test"):
        assert server("/", Host=host).status == 403
    for origin in ("http://example.test", "null", f"http://127.0.0.1:{server.port + 1}"):
        assert server("/api/submit", body_of(), Origin=origin).status == 403
    large = server("/api/submit", body_of("#" * (4 << 20)))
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
        (body_of(extra=1), "unknown field `extra`"),
        (body_of(problem="add-upp"), 'Did you mean "add-up"'),
        (body_of(problem="../add-up/x"), "no problem"),
        (body_of(language="pyhton"), 'Did you mean "python"'),
        (body_of(" \n"), "empty"),
        (body_of("#" * (1 << 20) + "#"), "over the limit of 1 MiB"),
        (body_of(input="nums = [99]"), "input: nums[i] is 99"),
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
            answer = client.open(f"/ui/problems/n-queens/{part}", method=method, json=1)
            assert "off in a mock interview" in answer.json["error"]
    for path in ("/ui/learn", "/ui/learn/backtracking"):
        assert "off in a mock interview" in client.get(path).json["error"]


def test_pages_and_judging_do_without_a_history_that_cannot_be_used(client, environment):
    path = write(Path(environment["JUDGE_HOME"], "history.db"), b"")
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    for page in ("/ui/", "/ui/problems/add-up"):
        text = client.get(page).text
        assert "from a newer judge" in text and "Add Up" in text
    assert "def addUp" in client.get("/ui/problems/add-up/code?language=python").json["source"]
    result = client.post("/ui/submit", json=body_of()).text.splitlines()[-1]
    assert "Accepted" in result and "was not recorded" in result


def test_stop_ends_the_processes_and_records_nothing(client, bank):
    bank.add(manifest=ADD_UP.replace("time_ms = 300", "time_ms = 200000"))
    stream = client.post("/ui/submit", json=body_of(sleeper("route-stop")), buffered=False)
    lines = map(json.loads, stream.response)
    run = next(lines)["run"]
    eventually(lambda: processes_named("route-stop"))
    assert client.post("/ui/stop", json="another run").status_code == 204
    assert processes_named("route-stop")
    assert client.post("/ui/stop", json=run).status_code == 204
    assert list(lines)[-1] == {"stopped": True}
    eventually(lambda: not processes_named("route-stop"))
    assert client.get("/api/history").json["submissions"] == []


def test_the_rerun_command_finds_a_problem_of_the_users_bank(client, cli, bank):
    client.post("/ui/submit", json=body_of(WRONG)).get_data()
    report = client.get("/api/history/1").json["report"]
    assert report["rerun"] == client.post("/api/submit", json=body_of(WRONG)).json["rerun"]
    _, *arguments = shlex.split(report["rerun"])
    assert arguments[-2:] == ["--bank", str(bank.root)]
    write(cli.folder / "add-up.py", WRONG)
    again = cli.json(*arguments, JUDGE_BANK="")
    assert (again["verdict"], again["failure"]["input"]) == ("WA", report["failure"]["input"])


def test_the_page_in_chinese(client):
    source = (SOLUTIONS / "n-queens" / "wa_only_columns.py").read_text()
    body = body_of(source, problem="n-queens")
    english = client.post("/api/submit", json=body).json
    chinese = client.get("/api/history/1?locale=zh").json["report"]
    assert chinese["code"] == english["code"] != "" and chinese["message"] != english["message"]

    client.set_cookie("judge-locale", "zh")
    lines = list(map(json.loads, client.post("/ui/submit", json=body).text.splitlines()))
    assert not any(each["progress"]["step"].isascii() for each in lines if "progress" in each)
    past = client.get("/ui/problems/n-queens/submissions?submission=1").text
    for html in (lines[-1]["html"], past):
        assert "答案错误" in html and chinese["message"].split("\n")[0][-8:] in html
        assert "棋盘" in html and "attackers" not in html
    assert "/problems/n-queens" in client.get("/ui/?search=回溯").text.partition('id="rows"')[2]
    assert 'value="backtracking">回溯' in client.get("/ui/").text
    assert "是不是想输入" in client.get("/ui/problems/add-upp").json["error"]


def test_the_default_locale_is_the_pages_and_not_the_apis(server):
    def language(**headers):
        return re.search(r'<html lang="(..)', server("/", **headers).text)[1]

    chinese_browser = {"Accept-Language": "zh-CN"}
    assert (language(), language(**chinese_browser)) == ("en", "zh")
    server.stop()
    server.start("--locale", "zh")
    assert (language(), language(Cookie="judge-locale=en")) == ("zh", "en")
    for path, body in (("/api/run", body_of(problem="none-such")), ("/api/nothing", None)):
        assert server(path, body, Cookie="judge-locale=zh").json["error"].isascii()
        assert not server(f"{path}?locale=zh", body).json["error"].isascii()
    assert "令牌" in server("/api/history?locale=zh", Authorization=None).json["error"]
    server.stop()
    server.environment["JUDGE_LOCALE"] = "en"
    server.start()
    assert language(**chinese_browser) == "en"


def test_the_page_tells_of_the_sweep_and_of_a_probe(client, bank):
    swept = ADD_UP.replace("random = 2", "random = 2, sweep = 100").replace("-9, 9", "-999, 999")
    bank.add(manifest=swept)
    assert "Sweep: passed 100 small inputs." in client.post("/ui/submit", json=body_of()).text
    marking = body_of(RIGHT.replace("sum(nums)", "sum(nums) * (nums != [777])"))
    assert "came from a probe" in client.post("/ui/submit", json=marking).text


def test_a_wrong_address_gives_a_page_and_a_wrong_route_gives_json(client):
    for path in ("/nowhere", "/problems/add-up/more", "/draft"):
        answer = client.get(path)
        assert (answer.status_code, answer.mimetype) == (404, "text/html")
        assert "There is no page at this address" in answer.text
    assert "nothing at this address" in client.get("/api/nowhere").json["error"]


def test_the_dates_of_submissions_follow_the_locale(client):
    client.post("/api/submit", json=body_of())
    client.set_cookie("judge-locale", "zh")
    for path in ("/ui/history", "/ui/problems/add-up/submissions?submission=1"):
        assert re.search(r"\d{4}年\d\d月", client.get(path).text)
