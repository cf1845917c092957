"""Commands that messages suggest."""

from judge.installation import is_shipped
from judge.model.problem import Problem, ScratchProblem


def command_line(problem: Problem, verb: str, *rest: str, bank: str | None = None) -> str:
    """A command on the problem. Unless `bank` is given, it finds it from any folder."""
    import shlex

    is_at_hand = is_shipped(problem) or isinstance(problem, ScratchProblem)
    bank = bank or ("" if is_at_hand else str(problem.bank))
    return shlex.join(["judge", verb, problem.slug, *rest, *(["--bank", bank] if bank else [])])
