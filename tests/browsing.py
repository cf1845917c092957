"""What the tests of the page do in a browser."""

import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import expect, sync_playwright
from support import ROOT, unavailable

# The browsers find it on loopback, but trust it as little as another machine without HTTPS.
CLASSROOM_NAME = "exam.test"
_FLAGS = [
    "--disable-quic",
    "--disable-gpu",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {CLASSROOM_NAME} 127.0.0.1",
]
_PREFERENCES = {"network.proxy.type": 0, "network.dns.localDomains": CLASSROOM_NAME}
BROWSERS = {
    "chromium": (("chromium", "chromium-browser"), {"args": _FLAGS}),
    # This channel drives an ordinary Firefox, and not Playwright's own build of it.
    "firefox": (
        ("firefox-esr", "firefox"),
        {"channel": "moz-firefox", "firefox_user_prefs": _PREFERENCES},
    ),
}
AXE = ROOT / "build/axe-core/node_modules/axe-core/axe.min.js"
SERIOUS = """async theme => {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.filter(each => ["serious", "critical"].includes(each.impact))
        .flatMap(each => each.nodes.map(node => `${each.id}: ${node.html} ${node.failureSummary}`));
}"""


@contextmanager
def launched(name):
    programs, options = BROWSERS[name]
    if not (path := next(filter(None, map(shutil.which, programs)), None)):
        unavailable(f"{name} is not on PATH")
    with (
        sync_playwright() as playwright,
        closing(playwright[name].launch(executable_path=path, **options)) as browser,
    ):
        yield browser


def code(page):
    return page.locator("#editor").get_by_role("textbox")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_problem(page, server, slug, source=None, language="python"):
    page.context.add_cookies([{"name": "judge-language", "value": language, "url": server.address}])
    page.goto(server.link(f"/problems/{slug}"))
    ready(page)
    if source:
        type_code(page, source)


def ready(page):
    expect(page.locator("#submit")).not_to_have_js_property("onclick", None)


def type_code(page, source):
    """As a paste does. Firefox's driver would type each key, and the editor would indent it."""
    code(page).press("Control+a")
    if page.locator("#editor textarea").count():
        code(page).fill(source)
        return
    code(page).evaluate(
        """(editor, text) => {
            const paste = new Event("paste", { bubbles: true, cancelable: true });
            editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
        }""",
        source,
    )


def text_in(page):
    return "\n".join(page.locator("#editor .cm-line").all_text_contents())


def saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def judged(page, name, verdict):
    button(page, name).click()
    expect(page.locator("#result .headline")).to_contain_text(verdict)
    expect(page.locator("#result .busy")).to_have_count(0)


def overflow(page):
    return page.locator("html").evaluate("root => root.scrollWidth - root.clientWidth")


def accessibility_faults(page, view, *shown):
    """What axe-core finds in both themes and at a phone's width, once `shown` are there."""
    if not AXE.is_file():
        unavailable("axe-core is not installed")
    for selector in shown:
        expect(page.locator(selector).first).to_be_visible()
    expect(page.locator(".busy")).to_have_count(0)
    page.evaluate(f"window.axe || (() => {{ {AXE.read_text()} }})(), null")
    faults = []
    for theme, width in (("light", 400), ("dark", 1280)):
        page.set_viewport_size({"width": width, "height": 800})
        faults += [f"{view}, {theme}: {each}" for each in page.evaluate(SERIOUS, theme)]
        faults += [f"{view} overflows at {width}"] * (overflow(page) > 0)
    return faults
