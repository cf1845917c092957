"""Every view, in both themes and at the width of a phone, under axe-core."""

import pytest
from browsing import accessibility_faults, code, open_problem, ready, type_code
from playwright.sync_api import expect
from support import SOLUTIONS

pytestmark = pytest.mark.slow


def test_no_view_has_a_serious_fault_or_overflows(page, server, cli, browser):
    faults = []

    def check(view, *shown):
        faults.extend(accessibility_faults(page, view, *shown))

    # One browser for each locale keeps this quick.
    locale = "zh" if browser.browser_type.name == "firefox" else "en"
    page.context.add_cookies([{"name": "judge-locale", "value": locale, "url": server.address}])
    cli("star", "51", "--list", "mine")
    cli("star", "51")
    cli("note", "51", "A [link](https://example.test) and `code`.")
    cli("cases", "51", "--input", "3")
    cli("scratch", "--signature", "same(n: int) -> int", "--example", "1", "1")
    wrong = (SOLUTIONS / "n-queens" / "wa_only_columns.py").read_text()
    open_problem(page, server, "n-queens", wrong)
    page.locator("#submit").click()
    check("a failure", "#result .case")
    for tab, part, reveals in (
        ("hints", ".hint", 1),
        ("editorial", "article", 1),
        ("notes", ".note", 0),
    ):
        page.locator(f"#tab-{tab}").click()
        if reveals:
            page.locator(f"#{tab} [data-reveal]").click()
        page.locator({"hints": "#run", "editorial": "#trace", "notes": "#own"}[tab]).click()
        check(tab, f"#{tab} {part}")
    page.locator("#tab-explore").click()
    type_code(page, "def solveNQueens(:")
    page.locator("#run").click()
    check("a marked line", ".cm-lint-marker", "#explore svg")
    page.locator("#reset").click()
    page.locator("#style").select_option("program")
    page.locator("#format summary").click()
    expect(code(page)).to_contain_text("stdin")
    page.locator("#file-picker").set_input_files(SOLUTIONS / "n-queens" / "plain.py")
    check("a whole program", "#draft-notice", "#other-files")
    for dialog, part in (("versions", "pre"), ("settings", "textarea")):
        page.locator(f"#show-{dialog}").click()
        check(dialog, f"#{dialog} {part}")
        page.keyboard.press("Escape")
    for slug, verb, part in (
        ("river-crossing", "run", ".river"),
        ("chessboard-cover", "submit", ".next"),
        ("contains-duplicate", "growth", "svg"),
    ):
        open_problem(page, server, slug, (SOLUTIONS / slug / "plain.py").read_text())
        page.locator(f"#{verb}").click()
        check(slug, f"#result {part}")
    page.locator("#reset").click()
    page.keyboard.type(" ret")
    check("completions", ".cm-tooltip")
    for path in (
        "/?list=mine",
        "/?list=hot100&difficulty=hard",
        "/learn",
        "/learn/backtracking",
        "/history",
        "/scratch",
        "/nowhere",
        "/mock",
    ):
        page.goto(server.address + path)
        check(path, "main h1")
    page.locator("main .primary").click()
    ready(page)
    page.goto(f"{server.address}/mock")
    check("a running mock", "#standing")
    assert not faults, "\n".join(faults)
