"""A report as a part of the page."""

import re
from functools import partial

from markupsafe import Markup

from judge.model.problem import Problem
from judge.model.report import Report
from judge.web.pictures import pictures_of
from judge.web.visit import Visit


def result_html(visit: Visit, problem: Problem, report: Report, live: bool) -> Markup:
    """A live one is of the code in the editor, so it can point into it and run it again."""
    report = report.worded(visit.words)
    place = re.search(
        rf"{re.escape(problem.slug)}\.\w+(?::|\(|\", line )(\d+)", str(report.message)
    )
    facts = {"report": report, "live": live, "line": place[1] if place and live else None}
    return Markup(
        visit.render("result.html", drawn=partial(pictures_of, problem, visit.words), **facts)
    )
