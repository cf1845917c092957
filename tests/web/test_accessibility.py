"""Every view, in both themes and at the width of a phone, under axe-core."""

import pytest
from browsing import code, open_problem, overflow, ready, type_code
from playwright.sync_api import expect
from support import ROOT, SOLUTIONS, unavailable

pytestmark = pytest.mark.slow
AXE = ROOT / "build/axe-core/node_modules/axe-core/axe.min.js"
SERIOUS = """async theme => {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.filter(each => ["serious", "critical"].includes(each.impact))
        .flatMap(each => each.nodes.map(node => `${each.id}: ${node.html} ${node.failureSummary}`));
}"""


def test_no_view_has_a_serious_fault_or_overflows(page, server, cli, browser):
    if not AXE.is_file():
        unavailable("axe-core is not installed")
    faults = []

    def check(view, *shown):
        for selector in shown:
            expect(page.locator(selector).first).to_be_visible()
        expect(page.locator(".busy")).to_have_count(0)
        page.evaluate(f"window.axe || (() => {{ {AXE.read_text()} }})(), null")
        for theme, width in (("light", 400), ("dark", 1280)):
            page.set_viewport_size({"width": width, "height": 800})
            faults.extend(f"{view}, {theme}: {each}" for each in page.evaluate(SERIOUS, theme))
            faults.extend([f"{view} overflows at {width}"] * (overflow(page) > 0))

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
