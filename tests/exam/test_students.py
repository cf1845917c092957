"""What a student can do, and cannot reach."""

import re
import stat
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from classes import BROKEN, LARGEST, RIGHT, WRONG
from support import ADD_UP, eventually, write

from judge.exam.exam import Plan, open_exam
from judge.web.exam.app import create_app
from judge.web.exam.context import Hall

slow = pytest.mark.slow
# It passes the sample, and tells any other input in every way that it can.
TELLING = """
class Solution:
    def addUp(self, nums):
        if nums == [4, -1, 7]:
            return 10
        print("SE" + "EN", nums)
        {}
"""


def in_hours(hours):
    return (datetime.now(UTC) + timedelta(hours=hours)).isoformat()


def test_a_script_submits_and_reads_only_its_own_verdict(host):
    host.start()
    rows = (host.output / "codes.csv").read_text().splitlines()
    assert rows[0] == "id,student,code" and len({row[-19:] for row in rows[1:]}) == 4
    assert host.codes["d"] in (host.output / "slips.html").read_text()
    assert stat.S_IMODE(host.output.stat().st_mode) == 0o700
    answer = host.send("a")
    assert (answer.status, answer.json) == (202, {"format": 1, "id": 1})
    assert host.verdict("a", 1) == "AC"
    assert host.state("a", 1) == {"format": 1, "id": 1, "state": "judged", "verdict": "AC"}
    for number in (1, 2, 10**30):
        assert host.ask("b", f"/api/submissions/{number}").status == 404
    typed = host.codes["a"].lower().replace("-", "")
    assert host("/api/submissions/1", Authorization=f"bearer {typed}").status == 200
    for wrong in (None, "Bearer ", f"Bearer {typed[:-1]}", f"Bearer {host.token}", typed):
        assert host("/api/submissions/1", Authorization=wrong).status == 401


@slow
def test_every_route_needs_the_key_of_its_own_role(host, workspace):
    plan = Plan(host.folder / "set.toml", host.folder / "class.csv", host.output, None, None)
    with open_exam(workspace, plan, print) as exam:
        exam.read_set()
        hall = Hall(exam)
        hall.wrong_codes.allows = lambda _: True
        app, code = create_app(hall), exam.students.all()[0].code
        rules = [
            x for x in app.url_map.iter_rules() if x.endpoint not in ("shell", "static", "style")
        ]
        assert len(rules) > 30
        for rule in rules:
            path = re.sub(r"<any.*>", "codes.csv", rule.rule)
            path = re.sub(r"<.*?>", "1", path.replace("<problem>", "add-up"))
            other = code if path.startswith("/ui/instructor") else exam.instructor_key
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                for headers in ({}, {"Authorization": f"Bearer {other}"}):
                    answer = app.test_client().open(path, method=method, headers=headers)
                    assert answer.status_code == 401, (method, path)


@slow
def test_hidden_cases_are_told_only_with_full_feedback(host, write_set):
    host.start()
    ends = "return 123456789", "raise ValueError('SE' + 'EN')", "exit(77)"
    numbers = [host.submit("a", TELLING.format(end)) for end in ends]
    assert [host.verdict("a", each) for each in numbers] == ["WA", "RE", "RE"]
    sample, broken = (
        host.submit("b", RIGHT.replace("sum(nums)", "10 * (len(nums) != 3)")),
        host.submit("b", BROKEN),
    )
    host.settle()

    def shown(who, number):
        paths = f"/ui/submissions/{number}", f"/ui/problems/add-up/submissions?submission={number}"
        pages = [host.ask(who, path).text for path in paths]
        return pages[0] + pages[1].partition("<pre><code>")[0]

    for level in ("verdict", "score", "full"):
        write_set(exam=f'feedback = "{level}"')
        assert "0 submissions will" in host.act("rejudge")
        for number in numbers:
            page = shown("a", number)
            assert bool(re.search(r"SEEN|nums =|secret/|123456789|\b77\b| ms", page)) == (
                level == "full"
            )
            assert ("0 of 10 points" in page) == (level != "verdict")
        assert "SyntaxError" in shown("b", broken)
    assert "SEEN" in host(f"/ui/instructor/submissions/{numbers[0]}").text
    for path in (
        "submissions/{}",
        "submissions/{}/source",
        "problems/add-up/submissions?submission={}",
    ):
        assert host.ask("a", "/ui/" + path.format(sample)).status == 404
    assert host.ask("a", "/ui/problems/add-up/resume", [sample, 0]).status == 404


@slow
def test_answers_hints_and_editorials_need_the_sets_leave(host, write_set, bank):
    folder = bank.root / "problems/add-up"
    hinted = 'tags = ["prefix-sum"]\nhints = [{ en = "A placeholder hint." }]\n'
    write(folder / "problem.toml", hinted + (folder / "problem.toml").read_text())
    write(folder / "editorial.en.md", "A placeholder lesson.")
    bank.add("other", ADD_UP)
    host.start()
    page = host.ask("a", "/ui/problems/add-up").text
    assert "A placeholder task." in page and not re.search("(?i)hint|editorial|prefix", page)
    assert host.ask("a", "/ui/problems/add-up/hints", 1).status == 404
    assert host.ask("a", "/ui/problems/add-up/editorial").status == 404
    for slug in ("other", "n-queens"):
        assert host.ask("a", f"/ui/problems/{slug}").status == 400
        assert "there is no problem" in host.send("a", problem=slug).text
    assert "expected 10, got 6" in host.run("a", WRONG)
    own = host.run("a", WRONG, inputs=["nums = [9,9,9,9,9]"])
    assert "<pre>36</pre>" in own and "not checked" in own and "<pre>45" not in own
    assert "ZeroDivisionError" in host.run(
        "a", RIGHT.replace("sum(nums)", "1 // 0"), inputs=["[1]"]
    )
    assert "must be from -9 to 9" in host.run("a", inputs=["nums = [10]"])
    assert "unknown field" in host.run("a", cases=["secret/01"])

    write_set(exam='allow = ["hints", "editorials", "answers"]')
    host.act("rejudge")
    assert "expected 45, got 36" in host.run("a", WRONG, inputs=["nums = [9,9,9,9,9]"])
    assert "A placeholder hint." in host.ask("a", "/ui/problems/add-up/hints", 1).text
    assert "A placeholder lesson." in host.ask("a", "/ui/problems/add-up/editorial").text


@slow
def test_the_window_the_own_time_and_extra_time(host, write_set):
    write_set(f"opens = {in_hours(1)}")
    host.start()
    assert 3500 < host.ask("a", "/ui/banner").json["seconds"] <= 3600
    assert "Add Up" not in host.ask("a", "/ui/").text
    for answer in (
        host.send("a"),
        host.send("a", problem="x"),
        host.ask("a", "/ui/problems/add-up"),
    ):
        assert (answer.status, answer.json["error"]) == (403, "The exam has not opened yet.")

    write_set(f"opens = {in_hours(-2)}\ndue = {in_hours(1)}", "minutes = 0.03")
    host.act("rejudge")
    assert host.ask("a", "/ui/problems/add-up/code").status == 403
    first = host.submit("a", **{"Idempotency-Key": "one"})
    eventually(lambda: "is over" in host.ask("a", "/ui/banner").text)
    assert host.send("a").status == 403 and "time is over" in host.run("a")
    assert host.submit("a", **{"Idempotency-Key": "one"}) == first
    assert host.verdict("a", first) == "AC"
    assert "Start" in host.ask("b", "/ui/").text
    host.act("students/1/time", minutes="10")
    assert 500 < host.ask("a", "/ui/banner").json["seconds"] < 602 and host.send("a").status == 202

    extension = f'students = [{{ id = "Student C", due = {in_hours(1)} }}]'
    write_set(f"due = {in_hours(-1)}\n{extension}")
    host.act("rejudge")
    assert [host.send(who).status for who in "abc"] == [403, 403, 202]
    assert host.ask("b", "/ui/problems/add-up").status == 403
    host.act("time", minutes="55")
    assert [host.send(who).status for who in "ab"] == [202, 403]


@slow
def test_attempts_rates_and_sizes_are_limited(host, write_set):
    write_set(exam="attempts = 3\nsubmissions_per_minute = 4")
    host.start()
    with ThreadPoolExecutor(8) as threads:
        statuses = sorted(threads.map(lambda _: host.send("a").status, range(8)))
    assert statuses == [202] * 3 + [403] * 5
    assert [host.send("a", LARGEST, "largest").status for _ in range(2)] == [202, 429]
    starter = host.ask("b", "/ui/problems/add-up/code").json["starter"]
    assert "unchanged starter" in host.send("b", f"# Mine\n{starter}").text
    assert "128 KiB" in host.send("b", RIGHT + "#" * (128 << 10)).text
    assert host.send("b", "#" * (1 << 20)).status == 413
    body = {"problem": "add-up", "language": "java", "source": "class Solution {}"}
    assert "add-up takes Python" in host.ask("b", "/api/submit", body).text
    assert host.ask("b", "/api/submit", b'{"problem": "\xff').status == 400
    assert [host.ask("b", "/ui/messages", {"text": "?"}).status for _ in range(6)][-2:] == [
        200,
        400,
    ]
    assert host.ask("d", "/ui/messages", {"text": "?" * 2001}).status == 400

    draft = {"problem": "add-up", "language": "python", "source": "#" * 900_000}
    assert 429 in [host.ask("c", "/ui/draft", draft).status for _ in range(4)]
    tries = [host("/api/submissions/1", Authorization="Bearer X").status for _ in range(200)]
    assert tries[:60] == [401] * 60 and 429 in tries
    assert host.send("d").status == 202


@slow
def test_other_sites_are_refused_and_users_text_stays_text(host):
    write(host.folder / "class.csv", "id,student\na,=1+1 <script>x</script>\n-b,B\n")
    host.start()
    assert "'=1+1" in (table := (host.output / "codes.csv").read_text()) and "\n'-b" in table
    for headers in ({"Origin": "http://other.test"}, {"Origin": "null"}, {"Host": "other.test"}):
        assert host.send("a", **headers).status == 403
    host.ask("a", "/ui/messages", {"text": "<script>q</script>"})
    host.act("announce", text="<script>n</script>")
    host.act("questions/1", text="<script>a</script>")
    host.judged("a", WRONG + "# <script>\nprint('<script>')")
    pages = [host.ask("a", f"/ui/{path}").text for path in ("messages", "banner")]
    for path in ("", "messages", "students/1", "submissions/1", "files/slips.html"):
        pages.append(host(f"/ui/instructor/{path}").text)
    assert all("&lt;script&gt;" in page and "<script>" not in page for page in pages)
    seen = host.ask("'-b", "/ui/messages").text
    assert "&gt;n&lt;" in seen and "&gt;q&lt;" not in seen and "&gt;a&lt;" not in seen


@slow
@pytest.mark.parametrize("tier", ["full", "partial"])
def test_a_submission_cannot_read_the_folder_or_reach_the_server(host, tier, library):
    host.output = library / "exam"
    host.environment["JUDGE_ISOLATION"] = tier
    write(library / "beside.txt", "readable")
    host.start()

    def verdict(act):
        return host.judged("a", f"import socket\n{act}\n{RIGHT}")

    assert verdict(f"open('{library}/beside.txt')") == "AC"
    assert verdict(f"open('{host.output}/codes.csv')") == "RE"
    assert verdict(f"open('{host.output}/.exam/exam.db')") == "RE"
    assert verdict(f"socket.create_connection(('127.0.0.1', {host.port}))") == "RE"


@slow
def test_what_cannot_work_is_refused_before_it_starts(host, cli, write_set):
    def refusal(*options, **settings):
        given = "set.toml", "--roster", "class.csv", "-o", "exam", "--port", "0"
        return cli.refusal("host", *given, *options, **settings)

    assert "cannot be isolated" in refusal(JUDGE_ISOLATION="none")
    assert "must be an IP address" in refusal("--listen", "everywhere")
    assert "with no path" in refusal("--url", "https://exam.test/a")
    for top, exam, said in (
        (f"opens = {in_hours(2)}\ndue = {in_hours(1)}", "", "opens must be before due"),
        ("", 'scoreboard = "frozen"', "needs an end"),
        ("", "minute = 5", '"minutes"'),
    ):
        write_set(top, exam)
        assert said in refusal()
    assert not host.output.exists()
    write_set()
    assert "add-up: " in refusal(JUDGE_PYTHON="no-such-python")
    host.start()
    assert "another judge" in refusal()
