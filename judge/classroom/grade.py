"""From a problem set and a class's files to a folder of results."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from judge.classroom.arranging import arranged
from judge.classroom.export import Export, read_export
from judge.classroom.folders import claimed, require_apart, staged
from judge.classroom.gradebook import gradebook_for
from judge.classroom.grades import ClassSummary
from judge.classroom.grading import Grading, require_isolation
from judge.classroom.lateness import with_times
from judge.classroom.outputs import write_outputs
from judge.classroom.problem_set import ProblemSet
from judge.classroom.roster import Roster, open_roster
from judge.classroom.similarity import require_library
from judge.classroom.similarity_page import PAGE, write_similarity
from judge.classroom.teams import read_groups, with_members
from judge.messages.errors import InputError
from judge.messages.message import message
from judge.workspace import Workspace


class Download:
    """What a class handed in: a platform's zip, or a folder for each student."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def require_apart(self, output: Path) -> None:
        require_apart(output, self.path, "classroom.inside_submissions")

    @contextmanager
    def roster(
        self, work: ProblemSet, export: Export | None, groups: Path | None
    ) -> Iterator[Roster]:
        members = read_groups(groups) if groups else None
        names = {key: each.name for key, each in (members or {}).items()}
        with open_roster(self.path, names | (export.names if export else {})) as handed_in:
            yield with_times(with_members(handed_in, export, members), work.due, export)

    def absent(self) -> dict[str, str]:
        """The names, by id, of those who are known to have handed in nothing."""
        return {}

    def grading(self, workspace: Workspace, work: ProblemSet, ledger: Path) -> Grading:
        return Grading(workspace, work, ledger)


def grade(
    workspace: Workspace,
    work: ProblemSet,
    folder: Path,
    submissions: Download,
    gradebook: Path | None,
    column: str | None,
    scale: bool,
    groups: Path | None,
    scheduler: str | None,
    unisolated: bool,
    similarity: bool = False,
) -> ClassSummary:
    """Whatever can be refused is refused before the first file is judged."""
    if column and not gradebook:
        raise InputError("classroom.column_alone")
    if scale and not gradebook:
        raise InputError("classroom.scale_alone")
    if similarity:
        require_library()
    if not scheduler:
        require_isolation(workspace, unisolated)
    submissions.require_apart(folder)
    for given in filter(None, (submissions.path, gradebook, groups)):
        require_apart(given, folder, "classroom.inside_output")
    export = read_export(gradebook) if gradebook else None
    with submissions.roster(work, export, groups) as handed_in:
        listed = (export.names if export else {}) | submissions.absent()
        roster, arrangements = arranged(work, handed_in, listed)
        book = gradebook_for(export, work, roster, column, scale) if export else None
        with claimed(folder, ".grading") as own:
            grading = submissions.grading(workspace, work, own / "ledger")
            effort = grading.run(roster.students, unisolated, scheduler, (submissions.path, folder))
            warnings = grading.warnings + roster.warnings
            summary = ClassSummary(work, effort, warnings, len(roster.strays))
            with staged(own, "sources", "gradebook.csv", PAGE) as stage:
                write_outputs(grading, roster, arrangements, stage, summary)
                pairs = write_similarity(grading, roster, stage) if similarity else 0
                if book:
                    (stage / "gradebook.csv").write_bytes(book.filled(summary.marks))
    summary.written = [message("classroom.wrote_grades", folder=folder)]
    if book:
        summary.warnings += book.mismatches(work, roster) + book.changes(summary.marks)
        summary.written += [message("classroom.wrote_book", folder=folder, column=book.heading)]
    if similarity:
        summary.written += [message("similarity.found", count=pairs, path=folder / PAGE)]
    return summary
