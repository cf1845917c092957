"""Finds which of a set's languages the judging machines have, and prepares those."""

from msgspec import structs

from judge.classroom.pool import Pool
from judge.exam.jobs import prepare_language
from judge.exam.paper import Paper
from judge.messages.errors import InputError
from judge.messages.message import message
from judge.model.report import Progress
from judge.workspace import Workspace


def with_installed_languages(workspace: Workspace, pool: Pool, paper: Paper) -> Paper:
    """Students are not offered the others. A cluster with no worker yet is taken to have all."""
    if not pool.width():
        return structs.replace(paper, warnings=[*paper.warnings, message("exam.no_worker")])
    exercises, missing = dict(paper.exercises), {}
    slugs = {each.name: slug for slug, one in exercises.items() for each in one.languages}
    futures = {name: pool.submit(prepare_language, (slug, name)) for name, slug in slugs.items()}
    for done, (name, future) in enumerate(futures.items()):
        workspace.notify(Progress(message("exam.preparing"), done, len(futures)))
        if reason := future.result():
            missing[name] = reason
    for slug, exercise in paper.exercises.items():
        usable = tuple(each for each in exercise.languages if each.name not in missing)
        if not usable:
            raise InputError(missing[exercise.languages[0].name].at(slug))
        exercises[slug] = structs.replace(exercise, languages=usable)
    warnings = [message("exam.not_offered", languages=[*missing])] if missing else []
    work = structs.replace(paper.work, exercises=tuple(exercises.values()))
    return structs.replace(paper, work=work, warnings=[*paper.warnings, *warnings])
