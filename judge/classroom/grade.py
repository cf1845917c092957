"""From a problem set and a class's files to a folder of results."""

from pathlib import Path

from judge.classroom.folders import claimed, require_apart, staged
from judge.classroom.gradebook import open_gradebook
from judge.classroom.grades import ClassSummary
from judge.classroom.grading import Grading, require_isolation
from judge.classroom.outputs import write_outputs
from judge.classroom.problem_set import ProblemSet
from judge.classroom.roster import open_roster
from judge.messages.errors import InputError
from judge.messages.message import message
from judge.workspace import Workspace


def grade(
    workspace: Workspace,
    work: ProblemSet,
    folder: Path,
    submissions: Path,
    gradebook: Path | None,
    column: str | None,
    scheduler: str | None,
    unisolated: bool,
) -> ClassSummary:
    """Whatever can be refused is refused before the first file is judged."""
    if column and not gradebook:
        raise InputError("classroom.column_alone")
    if not scheduler:
        require_isolation(workspace, unisolated)
    require_apart(folder, submissions, "classroom.inside_submissions")
    for given in filter(None, (submissions, gradebook)):
        require_apart(given, folder, "classroom.inside_output")
    with open_roster(submissions) as roster:
        book = open_gradebook(gradebook, work, roster, column) if gradebook else None
        with claimed(folder, ".grading") as own:
            grading = Grading(workspace, work, own / "ledger")
            effort = grading.run(roster.students, unisolated, scheduler)
            summary = ClassSummary(work.most, effort, grading.warnings, len(roster.strays))
            with staged(own, "sources", "gradebook.csv") as stage:
                write_outputs(grading, roster, stage, summary)
                if book:
                    (stage / "gradebook.csv").write_bytes(book.filled(summary.totals))
    summary.written = [message("classroom.wrote_grades", folder=folder)]
    if book:
        summary.warnings += book.mismatches(work, roster) + book.replaced(summary.totals)
        summary.written += [message("classroom.wrote_book", folder=folder, column=book.heading)]
    return summary
