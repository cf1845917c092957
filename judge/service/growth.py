"""A request to measure a source's growth."""

from collections.abc import Iterator

from judge.growth.report import measure_growth
from judge.languages.context import CompileError
from judge.languages.source import style_of
from judge.messages.errors import InputError
from judge.model.growth import Growth
from judge.service.judging import Request
from judge.workspace import Workspace


def growths(request: Request, workspace: Workspace) -> Iterator[Growth]:
    """The one report, as a task's work gives it. Code that does not compile is bad input here."""
    style = style_of(request.source, request.problem, request.style)
    try:
        yield measure_growth(workspace, request.problem, request.source, style)
    except CompileError as error:
        raise InputError(error.message) from None
