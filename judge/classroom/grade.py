"""From a problem set and a class's files to a folder of results."""

from pathlib import Path

from msgspec import Struct

from judge.classroom.folders import claimed, require_apart, staged
from judge.classroom.gradebook import open_gradebook
from judge.classroom.grading import Effort, Options, grading, require_isolation
from judge.classroom.outputs import write_outputs
from judge.classroom.problem_set import ProblemSet
from judge.classroom.results import Tally
from judge.classroom.roster import open_roster
from judge.workspace import Workspace


class Summary(Struct, frozen=True):
    tally: Tally
    effort: Effort
    unjudged: int
    warnings: list[str]
    # Of the gradebook, if one was filled.
    column: str | None


def grade(
    workspace: Workspace,
    work: ProblemSet,
    submissions: Path,
    folder: Path,
    options: Options,
    gradebook: Path | None,
    column: str | None,
) -> Summary:
    """Whatever can be refused is refused before the first file is judged."""
    require_isolation(workspace, options)
    require_apart(folder, submissions, "where it would be taken for a student")
    for given in filter(None, (submissions, gradebook)):
        require_apart(given, folder, "whose contents are replaced")
    with open_roster(submissions) as roster:
        book = open_gradebook(gradebook, work, roster, column) if gradebook else None
        with (
            claimed(folder, ".grading") as own,
            grading(workspace, work, options, own / "ledger") as run,
        ):
            effort, warnings = run.run(roster.students), run.warnings
            with staged(own, "sources", "gradebook.csv") as stage:
                tally = write_outputs(run, roster, stage)
                if book:
                    (stage / "gradebook.csv").write_bytes(book.filled(tally.totals))
                    warnings += book.mismatches(work, roster) + book.replaced(tally.totals)
    unjudged = tally.unjudged + len(roster.strays)
    return Summary(tally, effort, unjudged, warnings, book.heading if book else None)
