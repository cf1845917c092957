"""Makes a solution a whole program in one file, which needs nothing from the judge."""

from judge.languages.context import BuildContext, CompileError, CompilerOutputError
from judge.languages.recipe import SingleFile, recipe_of
from judge.languages.source import Source, style_of
from judge.messages.errors import InputError, MissingToolError
from judge.model.problem import Problem
from judge.workspace import Workspace


class UnfitError(InputError):
    """Why a solution cannot go into a package."""


def whole_program(
    workspace: Workspace, source: Source, problem: Problem, crashes: bool
) -> SingleFile:
    recipe, signature = recipe_of(source.language), problem.signature
    try:
        if style_of(source, problem) == "program" or not signature:
            return recipe.export_program(source, crashes)
        budget = source.language.budget(problem.manifest.limits)
        return recipe.export_function(BuildContext(workspace, source, signature, budget), signature)
    except CompilerOutputError:
        raise UnfitError("single_file.does_not_compile") from None
    except (CompileError, InputError, MissingToolError) as error:
        raise UnfitError(error.message.first_line) from None
