"""python -m benchmarks [NAME...]"""

import sys
import tempfile
from pathlib import Path

from benchmarks import (
    cases,
    compiling,
    exam,
    first,
    grading,
    growth,
    history,
    insight,
    page,
    scaling,
    sweep,
)
from benchmarks.harness import Site

MEASURES = {
    "cold": first.empty_cache,
    "first": first.over_the_bank,
    "ahead": first.after_reading,
    "cpp": compiling.cpp_submit,
    "sweep": sweep.edit_to_verdict,
    "runner": cases.runner_cost,
    "cases": cases.thousand_cases,
    "compare": cases.comparison,
    "list": scaling.listing,
    "history": history.long_history,
    "stop": cases.stopping,
    "cancel": cases.cancelling,
    "scaling": scaling.growth,
    "growth": growth.idle,
    "growth-loaded": growth.loaded,
    "follow-up": insight.follow_up_cost,
    "trace": insight.trace_memory,
    "languages": compiling.languages,
    "page": page.submit_in_page,
    "class": grading.class_time,
    "class-memory": grading.class_memory,
    "exam": exam.exam_time,
    "exam-memory": exam.exam_memory,
}


def main() -> None:
    names = sys.argv[1:] or list(MEASURES)
    if not set(names) <= MEASURES.keys():
        sys.exit(f"The measures are: {', '.join(MEASURES)}")
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder))
        with site.workspace() as workspace:
            print(f"isolation {workspace.sandbox.tier}, {workspace.settings.workers} workers")
        for name in names:
            for row in MEASURES[name](site):
                print(row, flush=True)


main()
