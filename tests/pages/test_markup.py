from html.parser import HTMLParser

from hypothesis import example, given
from hypothesis import strategies as st
from support import write

from judge.pages.markup import from_markdown


def elements(text):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(text)
    return found


def test_formulas_become_mathml_and_prices_stay_text():
    page = from_markdown("It costs $5 or $6, so $\\frac{n}{2} \\le 9$.\n\n$$\\sum_i a_i$$")
    assert "$5 or $6" in page and "≤" in page
    tags = [tag for tag, _ in elements(page)]
    assert tags.count("math") == 2 and "mfrac" in tags


def test_images_come_only_from_the_problems_folder(tmp_path):
    folder = write(tmp_path / "problem" / "in side.png", b"abc").parent
    (folder / "link.png").symlink_to(write(tmp_path / "outside.png", b"xyz"))
    names = ["in%20side.png", "../outside.png", "link.png", "//example.invalid/a.png", "%00.png"]
    page = from_markdown(" ".join(f"![words]({name})" for name in names), folder)
    assert [each["src"] for tag, each in elements(page) if tag == "img"] == [
        "data:image/png;base64,YWJj"
    ]
    assert page.count("[words]") == 4


PIECES = [
    *("<script>", "<img src=x onerror=x>", "[a](", "![a](", "javascript:x", ")", '"', "$", "$$"),
    *("\\text{", "\\href{", "\\style{", "}{x}", "}", "&lt;", "```", "\n", " onclick=x "),
]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
@example("$\\text{<script>x</script>}$ $\\href{javascript:x}{y}$ [a](javascript:x)")
@example('```"><script>\ncode\n```')
def test_nothing_in_a_statement_can_run_or_load(text):
    for tag, attributes in elements(from_markdown(text)):
        assert tag not in ("script", "img")
        assert not any(name.startswith(("on", "href", "src", "style")) for name in attributes)
