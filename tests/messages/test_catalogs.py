"""Holds the catalogs to each other, and to the code that uses them."""

import ast
import re
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from jinja2 import Environment, nodes
from support import ROOT

from judge.messages.message import lines, message
from judge.messages.wording import LOCALES, wording

PACKAGE = ROOT / "judge"
# What takes a code and then its fields. The judge's own errors do too.
TAKES_A_CODE = r"message|words|(self|console|context|subject)\._?words"


@cache
def catalog(locale):
    """For each code, its templates: one, or with a count its plural forms."""
    entries = {}
    for path in (PACKAGE / "messages" / locale).glob("*.po"):
        with path.open("rb") as file:
            for entry in filter(lambda each: each.id, read_po(file)):
                forms = entry.string if entry.pluralizable else (entry.string,)
                entries[entry.id[0] if entry.pluralizable else entry.id] = forms
    return entries


def placeholders(forms):
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def sources(*suffixes):
    paths = [path for path in PACKAGE.rglob("*") if path.suffix in suffixes]
    return [
        path for path in paths if "node_modules" not in path.parts and "bundle" not in path.name
    ]


def codes_in(node):
    if isinstance(node, ast.IfExp):
        return codes_in(node.body) + codes_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


@cache
def calls():
    """Each call with a literal code: its place, the code, and its fields or None if unknown."""
    trees = {path: ast.parse(path.read_text()) for path in sources(".py")}
    classes = [n for tree in trees.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
    takers, found = {"Error"}, []
    for _ in range(3):
        takers |= {each.name for each in classes if takers & set(map(ast.unparse, each.bases))}
    for path, tree in trees.items():
        for node in ast.walk(tree):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) and node.args else ""
            if called in takers or re.fullmatch(TAKES_A_CODE, called):
                names = {each.arg for each in node.keywords}
                fields = None if None in names else names
                found += [(f"{path}:{node.lineno}", c, fields) for c in codes_in(node.args[0])]
    for path in sources(".j2", ".html"):
        for node in Environment().parse(path.read_text()).find_all(nodes.Call):
            first = node.args[0] if node.args else None
            if getattr(node.node, "name", "") == "_" and isinstance(first, nodes.Const):
                fields = None if node.dyn_kwargs else {each.key for each in node.kwargs}
                found.append((f"{path}:{node.lineno}", first.value, fields))
    return found


def test_every_message_is_translated():
    english, chinese = catalog("en"), catalog("zh")
    assert english.keys() == chinese.keys()
    for code, forms in english.items():
        prose = re.sub(r"\{[^}]*\}|`[^`]*`", "", forms[0])
        if re.search(r"\b[a-z]{2,} [a-z]{2,}\b", prose):
            assert re.search("[\u4e00-\u9fff]", chinese[code][0]), code
        assert all(forms) and all(chinese[code]), code


def test_a_translation_leaves_out_no_field():
    for code, forms in catalog("en").items():
        wanted = placeholders(forms) - {"count", "en"}
        assert wanted <= placeholders(catalog("zh")[code]), code


@pytest.mark.parametrize("locale", LOCALES)
def test_every_call_names_a_message_and_gives_its_fields(locale):
    assert len(calls()) > 400
    faults = [
        f"{place}: {code}"
        for place, code, fields in calls()
        if code not in catalog(locale)
        or (fields is not None and not placeholders(catalog(locale)[code]) <= fields)
    ]
    assert not faults, "\n".join(faults)


def test_a_message_with_plural_forms_is_given_a_count():
    """Without one, Debian 12's gettext does not find it, and its code is shown."""
    plurals = {code for code, forms in catalog("en").items() if len(forms) > 1}
    uncounted = [
        f"{place}: {code}"
        for place, code, fields in calls()
        if code in plurals and fields is not None and "count" not in fields
    ]
    assert len(plurals) > 20 and uncounted == []


def test_every_message_is_used():
    suffixes = ".py", ".j2", ".html", ".toml", ".js", ".cjs", ".go", ".java", ".rs", ".cpp", ".hpp"
    text = "\n".join(path.read_text() for path in sources(*suffixes))
    words = set(re.findall(r"[\w.-]+", text))
    prefixes = tuple(re.findall(r"""["']([\w.]+[._])(?:\{|["'] ~)""", text))
    assert [c for c in catalog("en") if c not in words and not c.startswith(prefixes)] == []


@pytest.mark.parametrize("locale", LOCALES)
def test_the_compiled_catalog_is_current(locale):
    compiled = wording(locale)
    assert [code for code in catalog(locale) if not compiled.knows(code)] == []


def test_every_built_in_topic_has_a_name(workspace):
    tags = {tag for entry in workspace.catalog.entries for tag in entry.tags}
    assert {f"topic.{tag}" for tag in tags} <= catalog("zh").keys()


def test_places_lines_lists_and_counts_follow_the_locale():
    length = message("wrong_length", count=1, got=1200).at("a[0]").then("as it is {0}")
    choices = message("bank.ambiguous", name="x", slugs=["a", "b"])
    assert wording("en").say(lines([length, "", choices])).splitlines() == [
        "a[0]: expected 1 item, got 1,200",
        "as it is {0}",
        '"x" could be a or b. Give the slug.',
    ]
    assert wording("zh").say(length) == "a[0]：应有 1 项，实际有 1,200 项\nas it is {0}"


def test_the_codes_of_reasons_are_the_documented_ones():
    """A code with no dot is public, unless it is only a part of other messages."""
    rows = re.findall(r"(?m)^\|(.*)\|[^|]*\|$", (ROOT / "docs/reasons.md").read_text())
    documented = set(re.findall(r"`([a-z_]+)`", "".join(rows))) - {"accepted", "judge_error"}
    parts = {"colon", "lines", "joined", "verbatim", "bilingual", "did_you_mean"}
    parts |= {"unexpected_error", "cannot_prepare", "rejected_by_promise", "rejected_by_explainer"}
    public = {code for code in catalog("en") if "." not in code and not code.startswith("the_")}
    assert documented == public - parts
