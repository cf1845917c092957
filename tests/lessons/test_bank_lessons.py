"""Holds every built-in lesson and primer to the standard. `make verify` repeats their runs."""

import re

import pytest
from bs4 import BeautifulSoup
from support import ROOT

from judge.bank.manifest import load
from judge.languages.registry import language_named
from judge.lessons.editorial import editorial
from judge.lessons.medium import Medium
from judge.lessons.primers import primer_order, primer_summary, primer_tags
from judge.lessons.runs import read_results, stored_results
from judge.messages.wording import LOCALES, wording
from judge.model.display import columns_of
from judge.pages.lessons import editorial_html

FOLDERS = sorted([*ROOT.glob("problems/*/"), *ROOT.glob("primers/problems/*/")])
BEST_METHOD = {"cpp", "python", "java"}
SKELETONS = BEST_METHOD | {"javascript", "typescript", "go", "rust"}


@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_lesson_shows_only_what_was_run_and_the_same_in_both_languages(workspace, folder):
    problem = load(folder.parent.parent, folder.name)
    stored = stored_results(problem)
    for locale in LOCALES:
        source, used = (folder / f"editorial.{locale}.md").read_text(), set()
        assert "```" not in source and "code()" in source and source.count("mistake(") >= 2

        def results(run, used=used):
            used.add(run.key)
            return stored(run)

        medium = Medium(wording(locale), language_named("python"))
        text = editorial(problem, workspace.catalog, medium, results)
        assert used == read_results(problem).keys() and any(stored(run).steps for run in used)
        for picture in re.findall(r"(?s)```text\n.*?\n(.*?)```", text):
            assert max(map(columns_of, picture.splitlines())) <= 96, picture

        page = BeautifulSoup(
            editorial_html(problem, workspace.catalog, locale, True), "html.parser"
        )
        wanted = SKELETONS if folder.parent.parent.name == "primers" else BEST_METHOD
        assert wanted <= {x["data-language"] for x in page.select(".listing")}
        assert page.select("img, table")
        for element in page.select("code"):
            element.decompose()
        assert not re.search(r"\*\*|\{\{|`|\| ---|\]\(", page.get_text())


def test_every_topic_has_a_primer_that_orders_all_its_problems(workspace):
    entries = workspace.catalog.entries
    assert {tag for each in entries for tag in each.tags} == set(primer_tags())
    for tag in primer_tags():
        assert sorted(primer_order(tag)) == [x.slug for x in entries if tag in x.tags], tag
        assert re.fullmatch(r"[^*`{#]{20,100}\.", primer_summary(tag, "en")), tag
        assert re.fullmatch(r"[^*`{#]{8,60}。", primer_summary(tag, "zh")), tag
