"""The routes that judge, and the refusals. test_history.py covers the routes that read."""

import pytest
from release1.frozen import expect

WRONG = "bank/solutions/add-up/wa_absolute.py"


def test_run(site):
    expect("api-run", site.judged("run", "add-up", WRONG))
    options = {"style": "program", "input": "[1,2]"}
    expect("api-run-input", site.judged("run", "add-up", "sources/program.py", **options))


def test_submit(site):
    source = "bank/solutions/raw-mean/re_divides.py"
    expect("api-submit-all", site.judged("submit", "raw-mean", source, style="program", all=True))


def test_the_listings_need_no_query(site):
    assert {"add-up", "two-sum"} <= {each["slug"] for each in site.json("/api/problems")}
    assert site.json("/api/progress")["lists"]["release1"]["total"] == 21


@pytest.mark.parametrize(
    ("status", "route", "body", "headers"),
    [
        (400, "/api/run", {"problem": "no-such-problem", "language": "python", "source": "1"}, {}),
        (400, "/api/problems?difficulty=none", None, {}),
        (401, "/api/problems", None, {"Authorization": "Bearer wrong"}),
        (403, "/api/problems", None, {"Host": "wrong.invalid"}),
        (403, "/api/problems", None, {"Origin": "http://wrong.invalid"}),
        (413, "/api/run", {"source": "#" * (5 << 20)}, {}),
    ],
    ids=["problem", "query", "token", "host", "origin", "size"],
)
def test_a_refusal(site, status, route, body, headers):
    expect("refusal", site.json(route, body, status, **headers))
