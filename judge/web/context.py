"""What the server holds, and what one request can use."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from judge.languages.registry import Language, all_languages
from judge.languages.source import styles_in
from judge.messages.message import Text
from judge.messages.wording import Locale, wording
from judge.model.problem import Problem
from judge.pages.render import environment
from judge.practice.events import Status, date_of
from judge.practice.history import History
from judge.practice.mock import open_interview
from judge.practice.shelf import Shelf
from judge.service.tasks import Service, Task
from judge.web.guard import Keys
from judge.workspace import Workspace

_TEMPLATES = Path(__file__).with_name("templates")
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Site:
    """What lasts from the server's start to its end."""

    service: Service
    # Shows a warning where the server was started.
    warn: Callable[[Text], None]
    # The page's default. None leaves that to the browser.
    locale: Locale | None = None
    keys: Keys = field(default_factory=Keys)
    # What the page can stop, by id. A task that has ended drops out.
    runs: WeakValueDictionary[str, Task[Any]] = field(default_factory=WeakValueDictionary)


class Context:
    """It holds nothing of the request itself, so a run may use it after that has ended."""

    def __init__(self, locale: Locale) -> None:
        self.locale, self.words, self.now = locale, wording(locale), time.time()
        self.warnings: list[Text] = []

    def render(self, template: str, **facts: object) -> str:
        templates = environment(self.locale, _TEMPLATES)
        return templates.get_template(template).render(
            warnings=self.warnings, date_of=date_of, **facts
        )


class EditorContext(Context, ABC):
    """What the editor needs, for a learner and for a student in an exam."""

    history: History

    @abstractmethod
    def problem(self, name: str) -> Problem: ...

    @abstractmethod
    def languages(self, problem: Problem) -> list[Language]: ...

    def recalled(self, read: Callable[[History], _Value]) -> _Value | None:
        """A history that cannot be read is reported, and the page does without it."""
        with self.history.optional():
            return read(self.history)
        return None


class RequestContext(EditorContext):
    def __init__(self, site: Site, locale: Locale) -> None:
        super().__init__(locale)
        self.site = site
        self.history = History(site.service.settings.home, self._warn)

    @cached_property
    def workspace(self) -> Workspace:
        return Workspace(self.site.service.settings)

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.workspace.catalog, self.history)

    def statuses(self) -> dict[str, Status]:
        return self.recalled(History.statuses) or {}

    def problem(self, name: str) -> Problem:
        return self.shelf.find(name)

    def languages(self, problem: Problem) -> list[Language]:
        return [each for each in all_languages() if styles_in(each, problem)]

    def page(self, template: str, **facts: object) -> str:
        """A view that names problems, and has the banner of a mock."""
        titles = {each.slug: each.title.get(self.locale) for each in self.workspace.catalog.entries}
        mock = self.recalled(lambda history: open_interview(history, self.now))
        return self.render(template, titles=titles, mock=mock, **facts)

    def close(self) -> None:
        if "workspace" in vars(self):
            self.workspace.cache.release()

    def _warn(self, text: Text) -> None:
        if text not in self.warnings:
            self.warnings.append(text)
            self.site.warn(text)
