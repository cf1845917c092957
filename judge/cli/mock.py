"""judge mock, and the line that `submit` adds during one."""

import time
from contextlib import suppress
from math import ceil

import click

from judge.cli.common import (
    bank_option,
    command_line,
    json_option,
    open_history,
    open_workspace,
    print_json,
)
from judge.cli.filters import difficulty_option, list_option, matching, tag_option
from judge.cli.terminal import ProgressLine, paint
from judge.messages.errors import InputError
from judge.model.display import counted, printable
from judge.model.report import Progress
from judge.practice.events import HistoryError
from judge.practice.history import History
from judge.practice.mock import Interview, Result, begin, finish, open_interview, running_interview


@click.command("mock")
@click.option("--count", type=click.IntRange(1, 10), help="How many problems; by default 3.")
@click.option("--minutes", type=float, help="By default 10, 20 or 30 a problem, by difficulty.")
@list_option
@tag_option
@difficulty_option
@click.option("--wait", is_flag=True, help="Stay, with a clock, until the summary.")
@click.option("--end", is_flag=True, help="End it now, or show the last summary again.")
@json_option
@bank_option
def mock_command(
    count: int | None,
    minutes: float | None,
    list_name: str | None,
    tag: str | None,
    difficulty: str | None,
    wait: bool,
    end: bool,
    as_json: bool,
) -> None:
    """Start a timed interview, or see how it stands.

    Solve its problems with submit or watch, as usual. Hints and editorials are off until it ends.
    """
    from random import Random

    wants_new = any(each is not None for each in (count, minutes, list_name, tag, difficulty))
    if end and (wants_new or wait):
        raise click.UsageError("--end goes with no option but --json.")
    with open_workspace() as (workspace, progress):
        history = open_history(workspace, progress)
        interview = open_interview(history, time.time())
        if end or (interview and interview.ended is not None):
            interview = finish(history, time.time())
            if wants_new and not as_json:
                click.echo(f"{_summary(interview)}\n")
        elif interview and wants_new:
            raise InputError("a mock is running. `judge mock` shows it, and --end ends it.")
        if wants_new or not interview:
            entries = matching(workspace.catalog, list_name, tag, difficulty)
            interview = begin(history, entries, time.time(), Random(), count or 3, minutes)
        if interview.ended is None and not as_json:
            levels = {entry.slug: entry.difficulty for entry in workspace.catalog.entries}
            click.echo(_standing(interview, levels) + "\n" * wait)
    if wait and interview.ended is None:
        interview = _waited_out(history, progress)
    if as_json:
        print_json(interview)
    elif interview.ended is not None:
        click.echo(_summary(interview))


def after_submission(history: History) -> None:
    """Shows the clock, or the summary once the mock is over."""
    with suppress(HistoryError):
        now = time.time()
        if not (interview := open_interview(history, now)):
            return
        if interview.ended is None:
            click.echo(f"\n{paint('mock'.ljust(10), dim=True)}{_score_and_clock(interview)}")
        else:
            click.echo(f"\n{_summary(finish(history, now))}")


def _waited_out(history: History, progress: ProgressLine) -> Interview:
    try:
        while interview := running_interview(history, time.time()):
            progress.show(Progress(_score_and_clock(interview)))
            time.sleep(max(0, (interview.deadline - time.time()) % 1))
    finally:
        progress.clear()
    return finish(history, time.time())


def _standing(interview: Interview, levels: dict[str, str]) -> str:
    until = time.strftime("%H:%M", time.localtime(interview.deadline))
    slug = next(each.problem for each in interview.problems if each.solved_after is None)
    lines = [
        f"{paint('Mock interview', bold=True)}  {_score_and_clock(interview)} · ends at {until}",
        "",
        *_rows(interview, levels),
        "",
        "Hints are off. Read, write and submit as usual:",
        f"  {command_line('show', slug)}",
        f"  {command_line('start', slug)}",
        paint("`judge mock` shows the clock, and `judge mock --end` stops early.", dim=True),
    ]
    return "\n".join(lines)


def _summary(interview: Interview) -> str:
    ended, total = interview.ended or interview.deadline, len(interview.problems)
    used, allowed = (
        _clock(ended - interview.started),
        _clock(interview.deadline - interview.started),
    )
    title = "Mock interview over" + (": time is up" if ended >= interview.deadline else "")
    score = f"{interview.solved}/{total} solved · took {used} of {allowed}"
    lines = [f"{paint(title, bold=True)}  {score}", "", *_rows(interview, {})]
    if missed := [each.problem for each in interview.problems if each.solved_after is None]:
        lines += ["", f"Hints are on again: {command_line('hint', missed[0])}"]
    return "\n".join(lines)


def _score_and_clock(interview: Interview) -> str:
    left = _clock(ceil(interview.deadline - time.time()))
    return f"{interview.solved}/{len(interview.problems)} solved · {left} left"


def _rows(interview: Interview, levels: dict[str, str]) -> list[str]:
    longest = max((len(each.problem) for each in interview.problems), default=0)
    rows = []
    for number, each in enumerate(interview.problems, 1):
        level = f"{levels.get(each.problem, ''):8}" if levels else ""
        rows.append(f"  {number}. {printable(each.problem):{longest}}  {level}{_outcome(each)}")
    return rows


def _outcome(result: Result) -> str:
    tries = f", {counted(result.submissions, 'submission')}" if result.submissions else ""
    if result.solved_after is not None:
        return paint(f"solved at {_clock(result.solved_after)}", "green") + tries
    if result.verdict:
        return paint(f"unsolved ({result.verdict})", "yellow") + tries
    return paint("not tried", dim=True)


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(0, round(seconds)), 60))
