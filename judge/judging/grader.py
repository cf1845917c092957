"""Chooses how a problem's cases are tried. Nothing after this asks what kind of problem it is."""

from judge.cases.case import Case
from judge.cases.checker import checker_for
from judge.judging.trial import OUTPUT_KEPT, Grader, Trial
from judge.languages.build import Program
from judge.languages.executor import executor_for
from judge.messages.errors import JudgeError
from judge.model.problem import Problem, RawProblem
from judge.workspace import Workspace


def grader_for(
    workspace: Workspace, problem: Problem, program: Program, keep_outputs: bool = False
) -> Grader:
    """Its processes run until the workspace's scope ends."""
    if isinstance(problem, RawProblem) and problem.is_interactive:
        from judge.judging.interaction import InteractiveGrader

        return InteractiveGrader(workspace, problem, program)
    executor, checker = executor_for(workspace, program), checker_for(workspace, problem)

    def grade(case: Case) -> Trial:
        execution = executor.run(case.input.read_bytes())
        if execution.verdict != "AC":
            return Trial(case, execution.verdict, execution.reason, execution)
        try:
            reason, award = checker(case, executor.box.output_descriptor)
        except JudgeError as error:
            return Trial(case, "JE", error.message, execution)
        output = executor.box.output(OUTPUT_KEPT) if reason or keep_outputs else b""
        return Trial(case, "WA" if reason else "AC", reason, execution, output, award)

    return grade
