"""Writes the page that shows similar code side by side."""

from collections.abc import Iterator
from pathlib import Path

from judge.classroom.grading import Grading
from judge.classroom.problem_set import ProblemSet
from judge.classroom.roster import Roster, Student
from judge.classroom.similarity import MOST_PAIRS, Side, similar_pairs
from judge.languages.registry import Language
from judge.languages.starters import every_starter
from judge.messages.message import message
from judge.model.report import Progress
from judge.pages.render import write_page

PAGE = "similarity.html"


def write_similarity(grading: Grading, roster: Roster, folder: Path) -> int:
    """Returns the count of pairs."""
    # By slug and language, and then by author.
    codes: dict[tuple[str, str], dict[str, str]] = {}
    # The members of a team have the very same files, and are one author.
    teams: dict[object, list[Student]] = {}
    for student in roster.students:
        files = tuple(id(each.file) for each in student.uploads)
        teams.setdefault(files or student.id, []).append(student)
    for done, members in enumerate(teams.values()):
        grading.workspace.notify(Progress(message("similarity.comparing"), done, len(teams)))
        who = ", ".join(x.name if x.id == x.name else f"{x.name} [{x.id}]" for x in members)
        for slug, answer in grading.handin(members[0]).answers.items():
            text = "\n".join([answer.file.text, *(text for _, text in answer.file.others)])
            codes.setdefault((slug, answer.file.language), {})[who] = text
    groups = list(_groups(grading.work, codes))
    write_page(
        folder,
        grading.words.locale,
        PAGE,
        "grade_similarity",
        work=grading.work,
        groups=groups,
        most=MOST_PAIRS,
    )
    return sum(len(pairs) for _, _, pairs in groups)


def _groups(
    work: ProblemSet, codes: dict[tuple[str, str], dict[str, str]]
) -> Iterator[tuple[str, Language, list[tuple[Side, Side]]]]:
    for exercise in work.exercises:
        signature = exercise.problem.signature
        for language in exercise.languages:
            if found := codes.get((exercise.slug, language.name)):
                given = every_starter(language, signature)
                yield exercise.slug, language, similar_pairs(found, language.name, given)
