"""judge host."""

import resource
import time
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli.classroom import output_option, salt_option, scheduler_option, set_argument
from judge.cli.common import (
    bank_option,
    chosen_locale,
    current_words,
    locale_option,
    open_workspace,
)
from judge.cli.serve import port_option
from judge.cli.terminal import complain, paint
from judge.messages.message import Message, Text, lines, message
from judge.messages.wording import Wording
from judge.model.display import printable

if TYPE_CHECKING:
    from judge.exam.exam import Exam

_MOST_FILES = 16_384
_REPEAT_SECONDS, _MOST_REMEMBERED = 60, 100


@click.command("host")
@set_argument
@click.option(
    "--roster",
    metavar="FILE",
    type=click.Path(path_type=Path, readable=False),
    required=True,
    help="A gradebook export, or a CSV file with id,student.",
)
@output_option
@port_option
@click.option(
    "--listen",
    "address",
    metavar="ADDRESS",
    default="127.0.0.1",
    help="0.0.0.0 lets other machines in.",
)
@click.option("--url", metavar="URL", help="The students' link, if a proxy stands in front.")
@salt_option
@scheduler_option
@bank_option
@locale_option
def host_command(
    set_file: Path,
    roster: Path,
    folder: Path,
    port: int | None,
    address: str,
    url: str | None,
    salt: str | None,
    scheduler: str | None,
) -> None:
    """Run a lab or an exam for a class.

    DIR holds all its state, and the same command resumes it.
    """
    from judge.exam.exam import Plan, open_exam
    from judge.web.exam.address import advice_on, link_to, listening_address, public_link
    from judge.web.exam.app import SERVER_LIMITS, USUAL_PORT, create_app
    from judge.web.exam.context import Hall
    from judge.web.server import bind, serve

    words, place, link = current_words(), listening_address(address), url and public_link(url)
    plan, warn = Plan(set_file, roster, folder, salt, scheduler), _Warnings(words)
    _allow_many_connections()
    with open_workspace() as (workspace, progress), open_exam(workspace, plan, warn) as exam:
        # The slips name the port, and each browser keeps its unsent drafts by it.
        if port is None and (before := exam.database.fact("port")):
            port = int(before)
        with bind(port, USUAL_PORT, str(place)) as listener:
            exam.link = link or link_to(listener)
            requeued = exam.read_set(listener=progress.show)
            exam.database.keep_fact("port", str(listener.getsockname()[1]))
            exam.write_codes()
            # Until now a browser was refused at once, which tells more than a long wait.
            listener.listen()
            progress.clear()
            warnings = [*exam.class_list.warnings, *exam.warnings()]
            warnings += [message("exam.plain_http")] * (not place.is_loopback and not link)
            for each in warnings:
                warn(message("classroom.warning", text=each))
            _introduce(exam, words, requeued, advice_on(listener, has_proxy=bool(link)))
            serve(listener, create_app(Hall(exam, chosen_locale())), **SERVER_LIMITS)


def _introduce(exam: "Exam", words: Wording, requeued: int, advice: Text) -> None:
    from judge.exam.slips import CODES, SLIPS
    from judge.practice.events import date_of

    work, folder, stages = exam.paper.work, exam.plan.folder, exam.submissions.stages()
    notes: list[Message] = []
    if work.opens:
        notes.append(message("exam.opens", time=date_of(work.opens.timestamp())))
    if work.due:
        code = "exam.closes" if work.due.timestamp() > time.time() else "exam.closed"
        notes.append(message(code, time=date_of(work.due.timestamp())))
    notes += [message("exam.resumed", count=stages.total())] * bool(stages)
    notes += [message("exam.requeued", count=requeued)] * bool(requeued)
    links = message(
        "exam.links",
        students=exam.link,
        instructor=f"{exam.link}instructor#token={exam.instructor_key}",
        codes=folder / CODES,
        slips=folder / SLIPS,
        count=len(exam.students.all()),
    )
    click.echo(printable(words.say(links.then(*notes))))
    click.echo(paint(words.say(lines([advice, message("exam.keep_the_link")])), dim=True))


class _Warnings:
    """A fault that lasts is met again and again, and is shown once a minute."""

    def __init__(self, words: Wording) -> None:
        self._words, self._shown = words, OrderedDict[str, float]()

    def __call__(self, text: Text) -> None:
        said, now = self._words.say(text), time.monotonic()
        if now - self._shown.get(said, -_REPEAT_SECONDS) < _REPEAT_SECONDS:
            return
        self._shown[said] = now
        if len(self._shown) > _MOST_REMEMBERED:
            self._shown.popitem(last=False)
        # The log may be on the disk that is full.
        with suppress(OSError):
            complain(self._words, said)


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(OSError, ValueError):
        most = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
