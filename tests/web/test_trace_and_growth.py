"""Trace and Growth, as routes and in the browser."""

import json

import pytest
from browsing import overflow
from playwright.sync_api import expect
from recursions import NAIVE_PYTHON
from support import SOLUTIONS, write

HOSTILE = "</script><img src=x onerror=document.title=1>"
QUEENS = (SOLUTIONS / "n-queens" / "plain.py").read_text()
SORTING = (SOLUTIONS / "contains-duplicate" / "sorting.py").read_text()


def body_of(source=NAIVE_PYTHON, problem="climbing-stairs", **more):
    return {"problem": problem, "language": "python", "source": source, **more}


def press(page, server, slug, source, button, typed=None):
    page.goto(server.link(f"/problems/{slug}"))
    server("/ui/draft", body_of(source, slug))
    page.reload()
    expect(page.locator("#language")).to_have_value("python")
    if typed:
        page.locator("#own").check()
        page.locator("#input").fill(typed)
    page.get_by_role("button", name=button, exact=True).click()


def test_the_trace_route_gives_what_the_command_gives(server, cli):
    write(cli.folder / "climbing-stairs.py", NAIVE_PYTHON)
    trace = server("/api/trace", body_of(input="n = 5")).json
    assert trace == cli.json("trace", "climbing-stairs.py", "--input", "n = 5")
    assert (trace["calls"], trace["depth"], trace["repeated"]) == (9, 4, 4)
    assert "记忆化" in server("/api/trace?locale=zh", body_of(input="5")).json["notes"][0]
    for wrong in ({"input": "n = 99"}, {"inputs": ["1", "2"]}, {"language": "go"}, {"all": True}):
        assert server("/api/trace", body_of(**wrong)).status == 400
    assert server("/api/history").json["submissions"] == []


def test_the_growth_route_says_what_it_cannot_measure(server, cli):
    write(cli.folder / "add-up.py", "pass")
    growth = server("/api/growth", body_of("pass", "add-up")).json
    assert growth == cli.json("growth", "add-up.py")
    assert "declares no target" in growth["message"]
    shown = server("/ui/growth", body_of("pass", "add-up"), Cookie="judge-locale=zh")
    said = server("/api/growth?locale=zh", body_of("pass", "add-up")).json["message"]
    assert said in json.loads(shown.text.splitlines()[-1])["html"] and said != growth["message"]
    assert server("/api/growth", body_of(input="n = 1")).status == 400


@pytest.mark.slow
def test_the_growth_route_measures(server):
    growth = server("/api/growth", body_of()).json
    assert (growth["time"], growth["target"], growth["meets_target"]) == ("exponential", "n", False)
    broken = server("/api/growth", body_of(NAIVE_PYTHON + "("))
    assert broken.status == 400 and "SyntaxError" in broken.json["error"]


@pytest.mark.slow
def test_the_code_and_the_picture_follow_the_steps(page, server):
    press(page, server, "n-queens", QUEENS, "Trace", "n = 4")
    now, line = page.locator(".now"), page.locator(".lines [data-mark]:not([data-mark=caller])")
    crowns, rows = page.locator(".trace svg polyline"), page.locator(".calls .call:visible")
    expect(now).to_have_text("1 / 36 · solveNQueens(n=4) begins")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(now).to_have_text("4 / 36 · place(row=2) begins")
    expect(line).to_contain_text("def place")
    expect(page.locator(".lines [data-mark=caller]")).to_contain_text("place(row + 1)")
    expect(crowns).to_have_count(2)
    page.get_by_role("button", name="Step back").click()
    expect(crowns).to_have_count(1)
    page.get_by_role("button", name="Skip over").click()
    expect(now).to_have_text("10 / 36 · place(row=1) returns")

    page.get_by_role("button", name="Fold or unfold").first.click()
    expect(rows).to_have_count(1)
    page.get_by_role("slider", name="Step").fill("13")
    expect(rows).to_have_count(18)
    expect(crowns).to_have_count(4)
    page.keyboard.press("End")
    expect(line).to_contain_text("return boards")
    rows.nth(1).click()
    expect(now).to_have_text("2 / 36 · place(row=0) begins")


@pytest.mark.slow
def test_a_trace_fits_a_phone_and_keeps_text_as_text(page, server):
    page.set_viewport_size({"width": 400, "height": 800})
    page.context.add_cookies([{"name": "judge-locale", "value": "zh", "url": server.address}])
    source = f"def echo(text): return text\n{NAIVE_PYTHON}"
    source = source.replace("return n", f"echo({HOSTILE!r}); return n")
    press(page, server, "climbing-stairs", source, "追踪")
    expect(page.locator(".calls")).to_contain_text(f'echo(text="{HOSTILE}") → "{HOSTILE}"')
    expect(page.locator(".lines")).to_contain_text(HOSTILE)
    expect(page.locator(".counts")).to_contain_text("调用次数")
    expect(page.locator("#result img")).to_have_count(0)
    assert overflow(page) == 0


@pytest.mark.slow
def test_growth_shows_its_progress_and_then_its_plot(page, server):
    press(page, server, "contains-duplicate", SORTING, "Growth")
    expect(page.locator("#result .busy")).to_contain_text("Measuring the growth")
    expect(page.locator("#result .headline")).to_contain_text("O(n")
    expect(page.get_by_role("img", name="The time of one call")).to_contain_text("reference")
