"""Lessons and primers in the page."""

import pytest
from browsing import button, open_problem
from playwright.sync_api import expect
from support import SOLUTIONS

pytestmark = pytest.mark.slow


def test_a_lesson_opens_in_the_editors_language_and_leads_to_its_primer(page, server, cli):
    cli("submit", SOLUTIONS / "keypad-combinations/plain.py")
    open_problem(page, server, "n-queens", language="java")
    page.get_by_role("tab", name="Editorial").click()
    button(page, "Show the editorial").click()
    shown = page.locator("#editorial .listing:visible")
    expect(shown).to_have_count(2)
    expect(shown.first).to_contain_text("public List<List<String>> solveNQueens")
    page.locator("#editorial").get_by_role("button", name="Python").click()
    expect(shown.first).to_contain_text("def place")
    # The other method is only in C++.
    expect(shown.last).to_contain_text("countr_zero")

    page.locator("#editorial").get_by_role("link", name="backtracking").click()
    expect(page.locator("h1")).to_have_text("Backtracking")
    expect(page.locator(".listing:visible")).to_contain_text("private void search")
    expect(page.locator("main h2").last).to_contain_text("1 of 19 solved")
    page.get_by_role("link", name="Learn").click()
    expect(page.locator("h1")).to_have_text("Learn")
    page.get_by_role("button", name="中文").click()
    page.get_by_role("link", name="动态规划").first.click()
    expect(page.locator("h1")).to_have_text("动态规划")
    page.locator(".rows").get_by_role("link", name="爬楼梯", exact=True).click()
    expect(page.locator("#statement h1")).to_have_text("爬楼梯")
