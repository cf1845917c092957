"""The files of `judge start`, and the user's templates around them."""

import re
from textwrap import dedent

import pytest
from editors import LIBCXX, assert_compiles_alone, assert_runs
from support import SOLUTIONS, installed, write

from judge.classroom.clues import is_starter
from judge.languages.build import starter
from judge.languages.registry import all_languages, language_named
from judge.languages.source import Source, style_of, styles_in
from judge.languages.starters import blank_template, require_template, starter_file, starter_in_page
from judge.messages.errors import InputError
from judge.messages.wording import LOCALES, wording
from judge.practice.identify import identify
from judge.values.signature import parse_signature

EN = wording("en")
CPP, PYTHON = language_named("cpp"), language_named("python")
NAMES = [each.name for each in all_languages()]
# Between them, every node type, an object and a round trip.
SHAPES = [
    parse_signature(text)
    for text in (
        "Keeper(head: ListNode); get(root: TreeNode, node: GraphNode) -> list<string>",
        "pack(root: TreeNode) -> string; unpack(data: string) -> TreeNode",
        "f(head: RandomListNode, other: ListNode) -> copy<RandomListNode>",
    )
]
# Each has a helper for a node that its problem does not use. Most repeat an import of the starter.
TEMPLATES = {
    "cpp": """
        #include <vector>
        #define all(x) begin(x), end(x)
        int first(ListNode* head) { return head->val; }
        // @starter
        int total(vector<int> items) { return accumulate(all(items), 0); }
    """,
    "c": """
        #include <stdio.h>
        int first(struct ListNode* head) { return head->val; }
        /* @starter */
    """,
    "python": """
        #!/usr/bin/env python3
        '''Mine.'''
        from __future__ import annotations
        import sys
        def first(head: ListNode): return ListNode(head.val)
        # @starter
        assert first(ListNode(1)).val == 1
    """,
    "java": """
        package mine;
        import java.util.*;
        import java.time.Duration;
        class Mine { static Duration first(ListNode head) { return Duration.ofDays(head.val); } }
        // @starter
    """,
    "go": """
        // Mine.
        package mine
        import (
            "fmt"
            "sort"
        )
        func first(head *ListNode) string { sort.Ints(nil); return fmt.Sprint(head.Val) }
        // @starter
    """,
    "javascript": """
        const { existsSync } = require("fs");
        const first = () => new ListNode(1).val;
        // @starter
        first();
    """,
    "typescript": """
        const seen = new Map<number, ListNode>([[1, new ListNode(1)]]);
        // @starter
    """,
    "rust": """
        #![allow(unused)]
        use std::{collections::HashMap, rc::Rc};
        fn first(head: &ListNode) -> Rc<HashMap<i32, i32>> { Rc::default() }
        // @starter
    """,
}


def marked(text):
    return re.search(r"(?s)@lc code=start\n(.*\n)[^\n]*@lc code=end\n", text)[1]


def filled(text, code):
    return text.replace(marked(text), dedent(code).strip() + "\n")


def started(cli, slug, name, code):
    text = cli("start", slug, "-l", name, "-o", "-").stdout
    return write(cli.folder / f"{slug}{language_named(name).extensions[0]}", filled(text, code))


@pytest.mark.parametrize("name", NAMES)
def test_the_marked_part_is_the_bare_starter_and_the_judge_sees_only_that(name):
    language = language_named(name)
    for signature in filter(language.takes_function, SHAPES):
        bare = re.sub(r".* Given: .*\n", "", starter(language, signature, "function"))
        for locale in LOCALES:
            text = starter_file(language, signature, "function", wording(locale))
            assert marked(text) == bare
            seen = Source("", text, language).without_editor_lines()
            assert seen.skeleton == Source("", bare, language).skeleton
            assert seen.text.count("\n") == text.count("\n")


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_file_compiles_alone_and_is_judged(workspace, tmp_path, name):
    language = installed(workspace, name)
    shapes = filter(language.takes_function, SHAPES)
    texts = {f"a-{n}": starter_file(language, x, "function", EN) for n, x in enumerate(shapes)}
    assert_compiles_alone(tmp_path, language, texts)
    template = dedent(TEMPLATES[name]).lstrip()
    function = "linked-list-cycle-ii" if name == "c" else "invert-binary-tree"
    for slug, style in ((function, "function"), ("two-sum", "program")):
        problem = workspace.catalog.find(slug)
        text = starter_file(language, problem.signature, style, wording("zh"), template)
        assert_compiles_alone(tmp_path, language, {slug: text}, style)
        assert_runs(workspace, problem, language, style, text)
    problem = workspace.catalog.find(function)
    in_page = starter_in_page(language, problem.signature, "function", template)
    assert_runs(workspace, problem, language, "function", in_page)


@pytest.mark.slow
@pytest.mark.parametrize("style", ["function", "program"])
def test_cpp_compiles_where_there_is_no_header_of_the_whole_library(tmp_path, style):
    signature = parse_signature("Keeper(root: TreeNode); get(words: list<string>) -> float")
    texts = {"a": starter_file(CPP, signature, style, EN)}
    assert_compiles_alone(tmp_path, CPP, texts, style, [LIBCXX])


@pytest.mark.parametrize("name", NAMES)
def test_a_file_is_told_as_its_problem_its_style_and_untouched(workspace, name):
    language = language_named(name)
    for slug in ("linked-list-cycle", "serialize-and-deserialize-binary-tree", "two-sum"):
        problem = workspace.catalog.find(slug)
        for style in styles_in(language, problem):
            source = Source(
                "", starter_file(language, problem.signature, style, wording("zh")), language
            )
            assert style_of(source, problem) == style
            assert identify(workspace.catalog, source)[0].slug == slug
            assert is_starter(source, problem.signature)
            assert not is_starter(Source("", source.text + "int x;", language), problem.signature)


@pytest.mark.parametrize("name", ["go", "rust"])
def test_the_empty_main_does_not_make_a_misspelt_function_a_program(workspace, name):
    language, problem = language_named(name), workspace.catalog.find("two-sum")
    text = starter_file(language, problem.signature, "function", EN).replace("two", "too")
    assert style_of(Source("", text, language), problem) == "function"


@pytest.mark.slow
def test_the_empty_main_gets_no_note(cli, workspace):
    installed(workspace, "go")
    cli("start", "two-sum", "-l", "go")
    report = cli.json("run", "two-sum.go")
    assert (report["verdict"], report["notes"]) == ("WA", [])


@pytest.mark.slow
def test_a_started_file_keeps_the_judges_nodes_and_its_own_lines(cli):
    code = """
        class Solution:
            def reverseList(self, head):
                print(head, deque([1]))
                return head.missing
    """
    path = started(cli, "reverse-linked-list", "python", code)
    report = cli.json("run", path.name, "--input", "head = [7]")
    line = path.read_text().split("\n").index("        return head.missing") + 1
    assert f"{path.name}:{line}" in report["message"]
    assert "ListNode{val: 7, next: None} deque([1])" in report["failure"]["prints"]
    cli("submit", path.name)
    assert cli("restore", "reverse-linked-list", "-o", "-").stdout == path.read_text()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["cpp", "python"])
def test_a_started_file_is_judged_and_traced_as_the_bare_one(cli, name):
    bare = next(
        (SOLUTIONS / "reverse-linked-list").glob(
            "plain.py" if name == "python" else "reference.cpp"
        )
    )
    path = started(cli, "reverse-linked-list", name, bare.read_text())
    report = cli.json("submit", path.name)
    assert (report["verdict"], report["notes"], report["unchecked_rules"]) == ("AC", [], [])
    traces = [cli.json("trace", "reverse-linked-list", each) for each in (bare, path)]
    assert traces[0]["calls"] == traces[1]["calls"]


@pytest.mark.parametrize(
    ("name", "old", "new", "kept"),
    [
        (
            "python",
            "self.next = next\n",
            "self.next = next\n        self.seen = 0\n",
            "class ListNode",
        ),
        ("python", "import gcd, inf", "import gcd, inf, pi", "from math"),
        ("python", "import math\n", "import math; x = 1\n", "import math;"),
        ("cpp", "#include <set>", "#include <ext/rope>", "<ext/rope>"),
        ("rust", "struct Solution;", "#[derive(Default)]\nstruct Solution;", "struct Solution"),
        ("rust", "next: None }", "next: None, }", "pub struct ListNode"),
        ("go", "func main() {}", "func main() { println() }", "func main"),
    ],
)
def test_a_line_that_the_user_changed_is_kept(name, old, new, kept):
    language = language_named(name)
    text = starter_file(language, parse_signature("f(a: ListNode) -> int"), "function", EN)
    assert kept not in Source("", text, language).without_editor_lines().text
    assert kept in Source("", text.replace(old, new), language).without_editor_lines().text


def test_a_templates_helpers_are_in_the_marked_part():
    signature = parse_signature("f(a: ListNode) -> int")
    template = (
        "\ufeffclass ListNode: ...\r\n# @lc code=start\r\n# @starter\r\n# @lc code=end\r\nB = 2"
    )
    text = starter_file(PYTHON, signature, "function", EN, template)
    assert re.fullmatch(r"(?s)class ListNode: ...\nclass Solution:.*pass\nB = 2\n", marked(text))
    assert text.count("class ListNode") == text.count("code=start") == 1


@pytest.mark.parametrize("name", NAMES)
def test_a_blank_template_changes_nothing(name):
    language, signature = language_named(name), parse_signature("f(a: int) -> int")
    for locale in LOCALES:
        blank = blank_template(language, wording(locale))
        for style in language.styles_for(signature):
            plain = starter_file(language, signature, style, EN)
            assert starter_file(language, signature, style, EN, blank) == plain
            assert starter_in_page(language, signature, style) == starter(
                language, signature, style
            )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "Add a line that has only `// @starter`"),
        ("int a; // @starter\n", "Add a line"),
        ('auto a = R"(\n// @starter\n)";\n// @starters\n', "Add a line"),
        ("// @starter\n\n  // the @starter\n", "on lines 1, 3"),
        ("// @starter\nint main() {}\n", "has a `main` function"),
    ],
)
def test_a_wrong_template_is_refused(text, said):
    with pytest.raises(InputError) as refusal:
        require_template(CPP, text)
    assert said in EN.say(refusal.value.message)
