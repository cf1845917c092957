"""Commands that messages suggest."""

from judge.installation import built_in_bank
from judge.model.problem import Problem


def command_for(problem: Problem, *words: str) -> str:
    """In backticks. It finds the problem from any folder."""
    import shlex

    bank = [] if problem.bank == built_in_bank() else ["--bank", str(problem.bank)]
    return f"`{shlex.join(['judge', *words, problem.slug, *bank])}`"
