import re

import pytest
from browsing import code, judged, open_problem, overflow, type_code
from classes import RIGHT, WRONG, sleeper
from playwright.sync_api import expect
from support import ADD_UP, SOLUTIONS, eventually, processes_named, unavailable, write

from judge.web.shell import EDITOR

pytestmark = pytest.mark.slow
HOSTILE = "<img src=x onerror=\"document.title='run'\"><script>document.title='run'</script>"


def test_solve_fail_reload_and_find_the_history(page, server, cli):
    if not EDITOR.is_file():
        unavailable("the editor was not bundled")
    page.goto(server.link())
    page.get_by_role("searchbox").fill("八皇后")
    expect(page.locator("#rows tbody tr")).to_have_count(1)
    page.keyboard.press("Enter")
    expect(code(page)).to_contain_text("vector<vector<string>> solveNQueens")
    assert "token" not in page.url
    page.get_by_label("Language").select_option("Python")
    expect(page.locator(".cm-editor .tok-keyword").nth(1)).to_have_text("def")

    type_code(page, (SOLUTIONS / "n-queens" / "wa_only_columns.py").read_text())
    judged(page, "Submit", "Wrong answer")
    expect(page.locator("#result")).to_contain_text("share a diagonal")
    expect(page.get_by_role("img", name="attackers are marked").first).to_be_visible()
    page.get_by_role("button", name="Use this input").click()
    expect(page.locator("#input")).to_have_value("n = 2")

    type_code(page, (SOLUTIONS / "n-queens" / "plain.py").read_text())
    judged(page, "Submit", "Accepted")
    expect(page.locator("#result .ticks [data-verdict=AC]")).to_have_count(9)
    expect(page.locator("#result")).to_contain_text("Up next")

    page.reload()
    expect(page.locator("#solved")).to_be_visible()
    expect(code(page)).to_contain_text("# Idea")
    page.get_by_role("link", name="History").click()
    expect(page.locator("tbody .verdict")).to_have_text(["Accepted", "Wrong answer"])
    page.get_by_role("link", name="Wrong answer").click()
    expect(page.locator("#submissions")).to_contain_text("share a diagonal")
    expect(code(page)).to_be_visible()
    page.get_by_role("button", name="Open in the editor").click()
    expect(code(page)).to_contain_text("only the columns")
    page.keyboard.press("Control+z")
    expect(code(page)).to_contain_text("# Idea")

    page.get_by_role("link", name="Problems").click()
    page.get_by_label("Any status").select_option("Solved")
    expect(page.locator("#rows tbody a")).to_have_text(["N-Queens"])
    assert [each["verdict"] for each in cli.json("history")["submissions"]] == ["AC", "WA"]


def test_a_newer_run_takes_over_and_own_input_outlives_a_reload(page, server, bank):
    bank.add(manifest=ADD_UP.replace("time_ms = 300", "time_ms = 200000"))
    open_problem(page, server, "add-up", sleeper("taken-over"))
    page.get_by_label("Own input").check()
    page.locator("#input").fill("[1,2]")
    page.keyboard.press("Control+'")
    eventually(lambda: page.wait_for_timeout(20) or processes_named("taken-over"))
    type_code(page, RIGHT)
    page.keyboard.press("Control+'")
    eventually(lambda: page.wait_for_timeout(20) or not processes_named("taken-over"))
    expect(page.locator("#result .headline")).to_contain_text("Run passed")
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_label("使用自定义输入")).to_be_checked()
    expect(page.locator("#input")).to_have_value("[1,2]")


def test_several_inputs_are_added_run_removed_and_kept(page, server, bank):
    open_problem(page, server, bank.add(), RIGHT)
    page.get_by_label("Own input").check()
    further = page.get_by_label("Another input")
    for text in ("[1]", "[2]", "[3]"):
        page.get_by_role("button", name="Add an input").click()
        further.last.fill(text)
    page.get_by_role("button", name="Remove this input").nth(1).click()
    page.keyboard.press("Control+'")
    expect(page.locator("#result summary")).to_contain_text(["custom/1", "custom/2", "custom/3"])
    expect(page.locator("#result details").last).to_contain_text("nums = [3]")
    page.reload()
    expect(further).to_have_count(2)
    expect(further.last).to_have_value("[3]")


def test_stop_works_by_keyboard_in_both_languages(page, server, bank):
    bank.add(manifest=ADD_UP.replace("time_ms = 300", "time_ms = 200000"))
    open_problem(page, server, "add-up", sleeper("page-stop"))
    for name, said, key in (("Stop", "Stopped.", "Enter"), ("停止", "已停止。", "Control+.")):
        stop = page.get_by_role("button", name=name)
        page.keyboard.press("Control+Enter")
        eventually(lambda: page.wait_for_timeout(20) or processes_named("page-stop"))
        stop.press(key)
        expect(page.locator("#result")).to_have_text(said)
        expect(stop).to_be_hidden()
        expect(page.locator("#run")).to_be_focused()
        eventually(lambda: page.wait_for_timeout(20) or not processes_named("page-stop"))
        with page.expect_navigation():
            page.locator("#locale").click()
        expect(page.locator("#submit")).not_to_have_js_property("onclick", None)
    assert server("/api/history").json["submissions"] == []


def test_closing_the_tab_loses_no_submission(page, server, bank):
    bank.add(manifest=ADD_UP.replace("time_ms = 300", "time_ms = 200000"))
    open_problem(page, server, "add-up", f"import time; time.sleep(0.3)\n{RIGHT}")
    with page.expect_response("**/ui/submit"):
        page.keyboard.press("Control+Enter")
    page.close()
    assert eventually(lambda: server("/api/history").json["submissions"])[0]["verdict"] == "AC"


def test_it_works_by_keyboard_alone_in_a_narrow_window(page, server):
    page.set_viewport_size({"width": 360, "height": 700})

    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {target}")

    page.goto(server.link())
    tab_to(page.get_by_role("searchbox"))
    assert overflow(page) == 0
    open_problem(page, server, "two-sum")
    tab_to(page.get_by_role("tab", name="Statement"))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("button", name="Show hint 1"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Show hint 2")).to_be_focused()
    expect(page.locator(".hint")).to_have_count(1)

    tab_to(code(page))
    type_code(page, "class Solution:\n    def twoSum(self, nums, target):\n        return 1 // 0")
    page.keyboard.press("Control+'")
    expect(page.locator("#result .headline")).to_contain_text("Runtime error")
    expect(page.locator("#result .busy")).to_have_count(0)
    page.keyboard.press("Escape")
    tab_to(page.get_by_role("button", name="Go to line 3"))
    page.keyboard.press("Enter")
    page.keyboard.insert_text("        return [0, 0]")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#result .headline")).to_contain_text("Wrong answer")
    assert overflow(page) == 0


def test_the_editorial_asks_first_and_the_choices_last(page, server):
    open_problem(page, server, "n-queens")
    page.get_by_role("tab", name="Editorial").click()
    expect(page.locator("#editorial")).not_to_contain_text("class Solution")
    page.get_by_role("button", name="Show the editorial").click()
    expect(page.locator("#editorial")).to_contain_text("class Solution")
    expect(page.locator("#editorial h2").last).to_have_text("Going further")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.get_by_role("button", name="Light or dark").click()
    page.get_by_role("button", name="中文").click()
    expect(page.locator("#statement")).to_contain_text("皇后")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 28)")


def test_a_click_moves_the_special_square(page, server):
    source = (SOLUTIONS / "chessboard-cover" / "plain.py").read_text()
    open_problem(page, server, "chessboard-cover", source)
    page.get_by_role("tab", name="Explore").click()
    board = page.locator("#explore .board svg")
    side = board.bounding_box()["width"] / 4
    board.click(position={"x": 2.5 * side, "y": 0.5 * side})
    hole = board.locator('rect[fill="#1f2328"]')
    expect(hole).to_have_attribute("x", "72")
    expect(hole).to_have_attribute("y", "0")
    page.keyboard.press("ArrowDown")
    expect(hole).to_have_attribute("y", "36")
    expect(page.locator("#explore input")).to_have_value("k = 2, row = 1, col = 2")

    judged(page, "Run", "Run passed")
    page.locator("#result .board svg").first.click(position={"x": 10, "y": 60})
    expect(page.locator("#result .transcript")).to_contain_text(["k = 1, row = 1, col = 0"])
    expect(page.locator("#result .transcript")).to_have_count(1)


def test_a_river_plan_can_be_stepped_through(page, server):
    source = """class Solution:
    def riverCrossings(self, *_):
        return [[[0, 2], [0, 1], [1, 1]]]"""
    open_problem(page, server, "river-crossing", source)
    page.get_by_label("Own input").check()
    page.locator("#input").fill("monks = 3, monsters = 3, capacity = 2")
    judged(page, "Run", "Wrong answer")
    banks, words = page.locator("#result li:visible .bank"), page.locator("#result li:visible p")
    expect(words).to_have_text("Crossing 3 of 3: outnumbered on the right")
    for left, right in (("MMMXX", "X"), ("MMMX", "XX"), ("MMMXXX", "")):
        page.get_by_role("button", name="Previous crossing").click()
        expect(banks).to_have_text([left, right])
    expect(words).to_have_text("The start")


def test_statements_and_output_stay_text(page, server, bank):
    title = HOSTILE.replace('"', "")
    bank.add(manifest=ADD_UP.replace("Add Up", title))
    statement = f"{HOSTILE} [go](javascript:alert(1)) ![](http://example.test/x.png) $x^2$"
    write(bank.root / "problems" / "add-up" / "statement.en.md", statement)
    printing = WRONG.replace("return", f"print({HOSTILE!r}); return")
    open_problem(page, server, "add-up", printing)
    expect(page.locator("#statement")).to_contain_text("<script>")
    expect(page.locator("#statement math msup")).to_be_visible()
    judged(page, "Submit", "Wrong answer")
    expect(page.locator("#result")).to_contain_text(HOSTILE)
    for address in (None, "/history", "/?search=%22%3E%3Cimg+src%3Dx%3E+", "/"):
        if address:
            page.goto(server.address + address)
            expect(page.locator(".rows")).to_be_visible()
        expect(page.locator("main img, main script, main [href^=javascript]")).to_have_count(0)
    expect(page.locator("#rows")).to_contain_text(title)
    # Even markup that did get in would not run.
    blocked = page.evaluate(
        """markup => new Promise(done => {
            addEventListener("securitypolicyviolation", event => done(event.effectiveDirective));
            document.body.insertAdjacentHTML("beforeend", markup);
        })""",
        HOSTILE,
    )
    assert (blocked, page.title()) == ("script-src-attr", "Problems · Tromino Judge")


def test_without_the_bundle_a_text_area_serves(page, server):
    def without_bundle(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace(" data-editor", ""))

    page.route(re.compile(r"\d/problems/add-up$"), without_bundle)
    open_problem(page, server, "add-up", RIGHT)
    judged(page, "Submit", "Accepted")
    page.reload()
    expect(page.locator("#editor textarea")).to_have_value(RIGHT)


def test_the_listed_problems_can_be_prepared(page, server):
    page.goto(server.link("/?search=add-up"))
    expect(page.locator("#rows tbody tr")).to_have_count(1)
    page.context.add_cookies([{"name": "judge-language", "value": "python", "url": server.address}])
    page.get_by_role("button", name="Prepare these problems").click()
    expect(page.locator("#prepare [role=status]")).to_have_text("1 problem is ready.")
    expect(page.get_by_role("button", name="Prepare these problems")).to_be_visible()


def test_opening_a_problem_prepares_it(page, server, environment, tmp_path):
    server.stop()
    environment |= {"JUDGE_BACKGROUND": "1", "JUDGE_CACHE": str(tmp_path / "cache")}
    server.start()
    open_problem(page, server, "add-up")
    assert eventually(lambda: list(tmp_path.glob("cache/entries-*/cases-*")))
