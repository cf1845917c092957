"""judge mock, and the line that `submit` adds during one."""

import time
from contextlib import suppress
from math import ceil

import click

from judge.cli.common import json_option, print_json
from judge.cli.console import Console, filter_options, learner_command
from judge.cli.screen import label
from judge.cli.terminal import paint, table
from judge.messages.errors import InputError
from judge.messages.message import Message, message
from judge.messages.wording import Wording
from judge.model.display import printable
from judge.model.report import Progress
from judge.practice.events import HistoryError
from judge.practice.mock import (
    Interview,
    Standing,
    begin,
    finish,
    open_interview,
    running_interview,
)


@learner_command
@click.option("--count", type=click.IntRange(1, 10), help="How many problems; by default 3.")
@click.option("--minutes", type=float, help="By default 10, 20 or 30 a problem, by difficulty.")
@filter_options
@click.option("--wait", is_flag=True, help="Stay, with a clock, until the summary.")
@click.option("--end", is_flag=True, help="End it now, or show the last summary again.")
@json_option
def mock_command(
    console: Console,
    count: int | None,
    minutes: float | None,
    wait: bool,
    end: bool,
    as_json: bool,
    **only: str | None,
) -> None:
    """Start a timed interview, or see how it stands.

    Solve its problems with submit or watch, as usual. Hints and editorials are off until it ends.
    """
    from random import Random

    wants_new = any(each is not None for each in (count, minutes, *only.values()))
    if end and (wants_new or wait):
        raise InputError("usage.end_alone")
    history = console.history
    interview = open_interview(history, time.time())
    if end or (interview and interview.ended is not None):
        interview = finish(history, time.time())
        if wants_new and not as_json:
            click.echo(f"{_summary(console, interview)}\n")
    elif interview and wants_new:
        raise InputError("mock.running")
    if wants_new or not interview:
        entries = console.matching(**only)
        interview = begin(history, entries, time.time(), Random(), count or 3, minutes)
    if interview.ended is None and not as_json:
        click.echo(_briefing(console, interview) + "\n" * wait)
    if interview.ended is None and wait:
        interview = _waited_out(console)
    if as_json:
        print_json(interview)
    elif interview.ended is not None:
        click.echo(_summary(console, interview))


def after_submission(console: Console) -> None:
    """Shows the clock, or the summary once the mock is over."""
    with suppress(HistoryError):
        now, words = time.time(), console.words
        if not (interview := open_interview(console.history, now)):
            return
        if interview.ended is None:
            click.echo(f"\n{label(words, 'mock')}{words.say(_score_and_clock(interview))}")
        else:
            click.echo(f"\n{_summary(console, finish(console.history, now))}")


def _waited_out(console: Console) -> Interview:
    while interview := running_interview(console.history, time.time()):
        console.progress.show(Progress(_score_and_clock(interview)))
        time.sleep((interview.deadline - time.time()) % 1)
    console.progress.clear()
    return finish(console.history, time.time())


def _briefing(console: Console, interview: Interview) -> str:
    words, slug = console.words, interview.unsolved[0]
    until = time.strftime("%H:%M", time.localtime(interview.deadline))
    state = words("mock.until", state=_score_and_clock(interview), clock=until)
    show, start = (console.command_line(verb, slug) for verb in ("show", "start"))
    advice = words("mock.advice", show=show, start=start), paint(words("mock.controls"), dim=True)
    return "\n".join([_sheet(console, interview, words("mock.title"), state), "", *advice])


def _summary(console: Console, interview: Interview) -> str:
    words, ended = console.words, interview.ended or interview.deadline
    title = words("mock.time_is_up") if ended >= interview.deadline else words("mock.over")
    used, allowed = (_duration(each - interview.started) for each in (ended, interview.deadline))
    state = words("mock.took", score=_score(interview), used=used, allowed=allowed)
    paragraphs = [_sheet(console, interview, title, state)]
    for slug in interview.unsolved[:1]:
        paragraphs.append(words("mock.hints_again", command=console.command_line("hint", slug)))
    return "\n\n".join(paragraphs)


def _sheet(console: Console, interview: Interview, title: str, state: str) -> str:
    words = console.words
    levels = {e.slug: words(f"difficulty.{e.difficulty}") for e in console.catalog.matching()}
    rows = [
        (f"{n:3}. {printable(each.problem)}", levels.get(each.problem, ""), _state(words, each))
        for n, each in enumerate(interview.problems, 1)
    ]
    return f"{paint(title, bold=True)}  {state}\n\n{table(rows)}"


def _state(words: Wording, standing: Standing) -> str:
    tries = words("mock.submissions", count=standing.submissions) if standing.submissions else ""
    if standing.solved_after is not None:
        return paint(words("mock.solved", time=_duration(standing.solved_after)), "green") + tries
    if standing.verdict:
        return paint(words("mock.unsolved", verdict=standing.verdict), "yellow") + tries
    return paint(words("mock.not_tried"), dim=True)


def _score(interview: Interview) -> Message:
    return message("mock.score", solved=interview.solved, total=len(interview.problems))


def _score_and_clock(interview: Interview) -> Message:
    left = _duration(ceil(interview.deadline - time.time()))
    return message("mock.left", score=_score(interview), left=left)


def _duration(seconds: float) -> Message:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    return message("mock.duration", minutes=minutes, seconds=rest)
