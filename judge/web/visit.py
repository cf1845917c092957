"""What one request can use."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec
from flask import Response, current_app, g, request

from judge.messages.errors import InputError
from judge.messages.wording import Locale, wording
from judge.model.problem import Problem
from judge.pages.render import environment
from judge.practice.events import HistoryError, Status
from judge.practice.history import History
from judge.service.tasks import Service
from judge.settings import Settings
from judge.web.guard import Keys
from judge.workspace import Workspace

_TEMPLATES = Path(__file__).with_name("templates")
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Site:
    """What lasts from the server's start to its end."""

    settings: Settings
    keys: Keys
    service: Service
    # Shows a warning where the server was started.
    warn: Callable[[str], None]


class Visit:
    """It holds nothing of the request itself, so a run may use it after that has ended."""

    def __init__(self, site: Site, locale: Locale) -> None:
        self.site, self.locale, self.now = site, locale, time.time()
        self.words = wording(locale)
        self.warnings: list[str] = []

    @cached_property
    def workspace(self) -> Workspace:
        return Workspace(self.site.settings)

    @cached_property
    def history(self) -> History:
        return History(self.workspace.settings.home, self._warn)

    def problem(self, name: str) -> Problem:
        return self.workspace.catalog.find(name)

    def statuses(self) -> dict[str, Status]:
        return self.recalled(History.statuses) or {}

    def recalled(self, read: Callable[[History], _Value]) -> _Value | None:
        """A history that cannot be read is reported, and the page does without it."""
        try:
            return read(self.history)
        except HistoryError as error:
            self._warn(str(error))
            return None

    def render(self, template: str, **facts: object) -> str:
        templates = environment(self.locale, _TEMPLATES)
        return templates.get_template(template).render(visit=self, **facts)

    def close(self) -> None:
        if "workspace" in vars(self):
            self.workspace.cache.release()

    def _warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
            self.site.warn(message)


def current() -> Visit:
    if "visit" not in g:
        best = request.accept_languages.best or ""
        chosen = request.cookies.get("judge-locale", best[:2])
        g.visit = Visit(current_app.extensions["site"], "zh" if chosen == "zh" else "en")
    visit: Visit = g.visit
    return visit


def body(kind: type[_Value]) -> _Value:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"the request's JSON: {error}") from None


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")
