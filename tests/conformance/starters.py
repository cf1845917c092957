"""Every starter of every built-in problem. Only `make starters` runs this, as it takes minutes."""

import re

import pytest
from support import ROOT, installed

from judge.cases.case import cases_in
from judge.judging.submission import Submission, judge
from judge.languages.build import starter
from judge.languages.registry import all_languages
from judge.languages.source import Source, style_of, styles_in


@pytest.mark.parametrize("name", [each.name for each in all_languages()])
@pytest.mark.parametrize("slug", sorted(path.name for path in (ROOT / "problems").glob("[!.]*")))
def test_a_starter_compiles_and_is_told_as_its_style(workspace, slug, name):
    problem, language = workspace.catalog.find(slug), installed(workspace, name)
    for style in styles_in(language, problem):
        source = Source(language.file_name, starter(language, problem.signature, style), language)
        assert style_of(source, problem) == style
        submission = Submission(problem, source, style)
        # Python and JavaScript find some faults only as they run.
        outcome = judge(workspace, submission, lambda: cases_in(problem.testdata)[:1])
        assert outcome.trials, str(outcome.reason)
        trial = outcome.trials[0]
        said = str(trial.reason) + trial.execution.prints
        # An empty body may crash whatever prints its result, but no name may be missing.
        assert trial.verdict in ("AC", "WA", "RE"), said
        assert not re.search("(Syntax|Name|Reference|Import|ModuleNotFound)Error", said)
