import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import Server
from support import unavailable

_PATIENCE_MS = 120_000


@pytest.fixture
def server(environment, bank):
    bank.add()
    started = Server(environment)
    started.start()
    yield started
    started.stop()


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        unavailable("chromium is not on PATH")
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-quic", "--disable-gpu"]
        )


@pytest.fixture
def page(browser, server):
    """It fails the test if a script throws, or anything is asked of another address."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, locale="en-GB")
    context.set_default_timeout(_PATIENCE_MS)
    faults, asked = [], []
    context.on("weberror", lambda event: faults.append(event.error))
    context.on("request", lambda request: asked.append(request.url))
    yield context.new_page()
    context.close()
    assert faults == []
    assert [url for url in asked if not url.startswith((server.address, "data:"))] == []
