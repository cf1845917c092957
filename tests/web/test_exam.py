"""An exam in the browser, from the slip to the grades."""

import os
import zipfile

import pytest
from browsing import (
    CLASSROOM_NAME,
    accessibility_faults,
    button,
    code,
    judged,
    ready,
    saved,
    type_code,
)
from classes import RIGHT, WRONG, sleeper
from hosting import Host, exam_set, with_limit
from playwright.sync_api import expect
from support import eventually, processes_named

pytestmark = pytest.mark.slow
LOSE_ONE_ANSWER = """() => {
    const real = window.fetch;
    window.fetch = async (path, options) => {
        const response = await real(path, options);
        if (path !== "/ui/submit") return response;
        window.fetch = real;
        throw new TypeError("lost");
    };
}"""


class ClassroomHost(Host):
    """A page on another machine lacks what browsers give only to HTTPS and to 127.0.0.1."""

    def start(self):
        super().start("--url", f"http://{CLASSROOM_NAME}")
        self.address = f"http://{CLASSROOM_NAME}:{self.port}"
        return self


@pytest.fixture
def server(environment, bank, tmp_path, request):
    exam_set(bank, tmp_path, exam='minutes = 90\nattempts = 5\nscoreboard = "open"')
    host = ClassroomHost(environment, tmp_path)
    request.addfinalizer(host.kill)
    return host.start()


def sign_in(page, typed):
    page.locator("#access-code").fill(typed)
    page.keyboard.press("Enter")


def begin(page, server, who):
    server.ask(who, "/ui/start", {})
    page.goto(f"{server.address}/problems/add-up")
    sign_in(page, server.codes[who])
    ready(page)


def test_a_student_works_through_a_restart_and_the_instructor_answers(page, server, tmp_path):
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(server.address)
    assert page.evaluate("isSecureContext") is False
    sign_in(page, "not a code")
    expect(page.get_by_role("alert")).to_contain_text("This code is wrong")
    sign_in(page, server.codes["a"].lower().replace("-", "－"))
    button(page, "Start").click()
    page.get_by_role("link", name="Add Up").click()
    ready(page)
    expect(page.get_by_role("timer")).to_contain_text("1:2")
    type_code(page, WRONG)
    judged(page, "Run", "Wrong answer")
    page.locator("#own").check()
    judged(page, "Run", "Ran")
    judged(page, "Submit", "Wrong answer")

    server.kill()
    type_code(page, RIGHT)
    button(page, "Submit").click()
    expect(page.locator("#result")).to_contain_text("does not answer")
    server.start()
    judged(page, "Submit", "Accepted")
    saved(page)
    page.locator("#tab-submissions").click()
    expect(page.locator("#submissions")).to_contain_text("used 2 of 5")
    page.locator("#submissions").get_by_text("Wrong answer").click()
    button(page, "Open in the editor").click()
    expect(code(page)).to_contain_text("nums[1:]")
    page.get_by_role("link", name="Messages").click()
    page.locator("#message").fill("Is <b>this</b> text?")
    button(page, "Ask").click()
    expect(page.locator("#live")).to_contain_text("no answer yet")

    desk = page.context.new_page()
    desk.goto(server.link("/instructor"))
    expect(desk.locator("#live")).to_contain_text("AC 10")
    server.judged("b", WRONG)
    expect(desk.locator("#live")).to_contain_text("WA 0")
    desk.get_by_role("link", name="1 open question").click()
    expect(desk.locator("#live")).to_contain_text("Is <b>this</b> text?")
    desk.locator("#live textarea").fill("It is.")
    button(desk, "Send the answer").click()
    expect(desk.locator("#live textarea")).to_have_count(0)
    desk.get_by_role("link", name="Manage").click()
    button(desk, "Write the results").click()
    expect(desk.locator("#written")).to_contain_text("2 students")
    if page.context.browser.browser_type.name == "chromium":
        with desk.expect_download() as download:
            button(desk, "Download results.zip").click()
        assert b"Student A,a,10,0,10" in zipfile.ZipFile(download.value.path()).read(
            "results/grades.csv"
        )
    page.bring_to_front()
    expect(page.locator("#banner")).to_contain_text("It is.")
    expect(page.locator("#live")).to_contain_text("It is.")


def test_the_next_student_at_a_computer_gets_nothing_of_the_last_one(page, server):
    begin(page, server, "a")
    page.locator("#own").check()
    page.locator("#input").fill("nums = [1,2,3]")
    server.kill()
    type_code(page, f"{RIGHT}# Mine")
    expect(page.locator("#saved")).to_contain_text("this browser only")
    page.evaluate("localStorage.removeItem('student token')")
    page.goto("about:blank")
    server.start()
    begin(page, server, "b")
    expect(code(page)).to_contain_text("addUp")
    expect(code(page)).not_to_contain_text("Mine")
    expect(page.locator("#own")).not_to_be_checked()
    type_code(page, f"{RIGHT}# Theirs")
    button(page, "Sign out").click()
    sign_in(page, server.codes["a"])
    expect(code(page)).to_contain_text("Mine")
    assert "Theirs" in server.ask("b", "/ui/problems/add-up/code").text


def test_a_submission_whose_answer_was_lost_is_not_counted_twice(page, server):
    begin(page, server, "a")
    type_code(page, RIGHT)
    page.evaluate(LOSE_ONE_ANSWER)
    button(page, "Submit").click()
    expect(page.locator("#result")).to_contain_text("does not answer")
    judged(page, "Submit", "Accepted")
    assert "used 1 of 5" in server.ask("a", "/ui/problems/add-up/submissions").text


def test_no_view_has_a_serious_fault_or_overflows(page, server, browser):
    locale = "zh" if browser.browser_type.name == "firefox" else "en"
    page.context.add_cookies([{"name": "judge-locale", "value": locale, "url": server.address}])
    server.judged("a", WRONG)
    server.ask("a", "/ui/messages", {"text": "A question."})
    server.act("announce", text="An announcement. " * 20)
    page.goto(server.address)
    faults = accessibility_faults(page, "signing in", "#access-code")
    begin(page, server, "a")
    faults += accessibility_faults(page, "a problem", "#banner a")
    page.goto(server.link("/instructor"))
    expect(page.locator("#queue")).to_be_visible()
    own = "", "/messages", "/manage", "/students/1", "/submissions/1"
    for path in ("/", "/messages", "/scoreboard", *(f"/instructor{each}" for each in own)):
        page.goto(server.address + path)
        faults += accessibility_faults(page, path, "main h1", "#banner strong")
    assert not faults, "\n".join(faults)


def test_stop_ends_a_students_program(page, server, bank):
    with_limit(bank, 60_000)
    server.act("rejudge")
    name = f"w{os.getpid()}"
    begin(page, server, "a")
    type_code(page, sleeper(name))
    button(page, "Run").click()
    eventually(lambda: processes_named(name))
    button(page, "Stop").click()
    type_code(page, RIGHT)
    judged(page, "Submit", "Accepted")
    assert not processes_named(name)
