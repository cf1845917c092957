"""What an instructor must know of a set: cases that students hold, and scores that are unsound."""

from collections.abc import Iterator, Mapping, Sequence

from judge.cases.case import Case
from judge.cases.lock import read_lock
from judge.cases.suite import is_generated, stored_cases
from judge.classroom.pack import is_given, is_stored
from judge.classroom.problem_set import Exercise, ProblemSet
from judge.installation import is_shipped
from judge.judging.score import scoring_faults, sure_full_score
from judge.messages.message import Message, message
from judge.model.problem import Problem


def grading_warnings(work: ProblemSet, packed: Mapping[str, Problem]) -> list[Message]:
    """`packed` has the copies that are judged on, by slug."""
    warnings, seen = list[Message](), []
    for exercise in work.exercises:
        problem, copy = exercise.problem, packed[exercise.slug]
        cases = stored_cases(copy)
        warnings += exercise_warnings(exercise, cases)
        given = [is_given(problem, case, exercise.handout) for case in cases if not case.is_sample]
        if (any(given) or not given) and not (work.salt and _has_new_cases(problem, copy)):
            seen.append(exercise.slug)
    if seen and work.salt:
        return [message("classroom.salt_changes_nothing", slugs=seen), *warnings]
    return [message("classroom.no_salt")] * bool(seen) + warnings


def unsound_scores(work: ProblemSet, packed: Mapping[str, Problem]) -> dict[str, Message]:
    """By slug: a fault that may make any score wrong, such as a misspelt group."""
    return {
        exercise.slug: fault
        for exercise in work.exercises
        if exercise.problem.is_scored and exercise.scoring == "cases"
        for fault in scoring_faults(exercise.problem, stored_cases(packed[exercise.slug]))
        if fault.code != "score.unused_samples"
    }


def exercise_warnings(exercise: Exercise, cases: Sequence[Case]) -> Iterator[Message]:
    """`cases` are all that grading uses."""
    problem = exercise.problem
    stored = sum(is_stored(problem, case) for case in cases)
    if stored and exercise.handout == "all" and not problem.signature:
        yield message("classroom.gives_stored", slug=problem.slug, stored=stored)
    yield from _about_scores(exercise, cases)


def scoring_warnings(work: ProblemSet, packed: Mapping[str, Problem]) -> list[Message]:
    """Those that hold even if students get no handout."""
    return [
        warning
        for each in work.exercises
        for warning in _about_scores(each, stored_cases(packed[each.slug]))
    ]


def public_solution_warnings(work: ProblemSet) -> list[Message]:
    shipped = [each.slug for each in work.exercises if is_shipped(each.problem)]
    return [message("classroom.solutions_are_public", slugs=shipped)] if shipped else []


def _about_scores(exercise: Exercise, cases: Sequence[Case]) -> Iterator[Message]:
    problem = exercise.problem
    if problem.is_scored and exercise.scoring == "cases":
        yield from (fault.at(problem.slug) for fault in scoring_faults(problem, cases))
        if not sure_full_score(problem, cases):
            yield message("score.no_full").at(problem.slug)
    elif problem.manifest.subtasks:
        yield message("classroom.subtasks_unused", slug=problem.slug)


def _has_new_cases(problem: Problem, packed: Problem) -> bool:
    """Whether the copy may have an input that the problem's own cases lack."""
    public, salted = read_lock(problem), read_lock(packed)
    if not (public and salted):
        return is_generated(problem)
    seen = {hashes.input for hashes in public.cases.values()}
    return any(hashes.input not in seen for hashes in salted.cases.values())
