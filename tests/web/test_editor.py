import pytest
from browsing import button, code, judged, open_problem, ready, text_in, type_code
from playwright.sync_api import expect
from support import unavailable

from judge.web.shell import EDITOR

pytestmark = pytest.mark.slow
BY_HAND = {
    "C++": """class Solution {
public:
    long long addUp(vector<int>& nums) {
        long long total = 0; // not this }, nor [0, n)
        for (int n : nums) {
            if (n != '{') {
                total += n;
            } else {
                total += max(
                    n, n
                );
            }
        }
        return total;
    }
};""",
    "Python": '''def addUp(nums):
    """Adds (all] of them."""
    # Look in [0, i), and don't stop :(
    return sum(n // 1 for n in nums if n != "(") + len({"}": [1]})''',
    "JavaScript": r"""function addUp(nums) {
    /* { */
    const odd = /[(]\)/, text = `${nums} (`;
    return nums.map((n) => {
        return [n / 2];
    });
}""",
    "Rust": """fn first<'a>(nums: &'a [i32]) -> i32 {
    'outer: loop {
        for n in nums {
            break 'outer;
        }
    }
    nums[0]
}""",
}


@pytest.fixture(autouse=True)
def _needs_the_bundle():
    if not EDITOR.is_file():
        unavailable("the editor was not bundled")


def lines_of(text):
    return [line.strip() for line in text.splitlines()]


def test_a_function_typed_by_hand_comes_out_as_it_was_typed(page, server):
    open_problem(page, server, "add-up")
    for language, source in BY_HAND.items():
        before = text_in(page)
        page.get_by_label("Language").select_option(language)
        expect(code(page)).not_to_have_text(before.replace("\n", ""))
        code(page).press("Control+a")
        page.keyboard.press("Delete")
        page.keyboard.type("\n".join(lines_of(source)))
        assert lines_of(text_in(page)) == lines_of(source)
        assert text_in(page).splitlines()[:3] == source.splitlines()[:3]


def test_tab_completes_a_word_and_enter_does_not(page, server):
    open_problem(page, server, "add-up", "running_total = 0\n")
    for typed, offered, key in (("runn", "running_total", "Enter"), ("heapp", "heappop", "Tab")):
        page.keyboard.type(typed)
        expect(page.locator(".cm-tooltip-autocomplete li").first).to_have_text(offered)
        page.keyboard.press(key)
    assert text_in(page) == "running_total = 0\nrunn\nheappop"


def test_the_lines_at_fault_are_marked_until_the_next_run(page, server):
    source = "class Solution:\n    def addUp(self, nums):\n        return helper()\n"
    open_problem(page, server, "add-up", source + "def helper():\n    return 1 // 0")
    judged(page, "Run", "Runtime error")
    expect(page.locator(".cm-lintRange-error")).to_have_text("return 1 // 0")
    page.keyboard.press("Control+'")
    type_code(page, source + "def helper():\n    return 10")
    judged(page, "Run", "Run passed")
    expect(page.locator(".cm-lint-marker")).to_have_count(0)


def test_vim_keys_are_a_choice_that_lasts_and_traps_no_keyboard(page, server):
    open_problem(page, server, "add-up", "one\ntwo")
    button(page, "Settings").click()
    page.get_by_label("Vim keys").check()
    page.keyboard.press("Escape")
    page.reload()
    ready(page)
    code(page).focus()
    page.keyboard.type("ggddA!")
    page.keyboard.press("Escape")
    assert text_in(page) == "two!"
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(code(page)).not_to_be_focused()
    assert text_in(page) == "two!"


def test_a_template_is_set_in_the_page_and_serves_the_terminal_too(page, server, cli):
    open_problem(page, server, "add-up")
    button(page, "Settings").click()
    box = page.get_by_label("Your template for Python")
    box.fill("MOD = 7")
    button(page, "Save").click()
    expect(page.locator("#template").get_by_role("alert")).to_contain_text("# @starter")
    box.fill("MOD = 7\n# @starter")
    button(page, "Close").click()
    with page.expect_response("**/ui/templates/python"):
        button(page, "Settings").click()
    expect(page.locator("#template").get_by_role("alert")).to_have_count(0)
    expect(box).to_have_value("MOD = 7\n# @starter")
    button(page, "Save").click()
    expect(page.locator("#template")).to_contain_text("now use your template")
    page.keyboard.press("Escape")
    expect(code(page)).to_contain_text("MOD = 7class Solution")
    assert "MOD = 7" in cli("start", "1", "-l", "python", "-o", "-").stdout
