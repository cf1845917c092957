"""The problems as one user has them: the banks', with their own lists and scratch problems."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING, TypeVar

from msgspec import structs

from judge.bank.catalog import Catalog, Entry, fold
from judge.messages.errors import InputError
from judge.messages.message import suggestion
from judge.model.problem import Problem
from judge.practice.events import Item
from judge.practice.history import History
from judge.practice.items import change, items, require_name

if TYPE_CHECKING:
    from judge.languages.source import Source

# A star is a place on this list.
STARRED = "starred"
_Value = TypeVar("_Value")


class Shelf:
    """It finds a bank's problem without opening the history, since `submit` must be quick."""

    def __init__(self, catalog: Catalog, history: History) -> None:
        self.catalog, self._history = catalog, history

    @cached_property
    def entries(self) -> list[Entry]:
        """A history that cannot be read is reported, and then they are on no list of the user's."""
        places: dict[str, dict[str, int]] = {}
        for name, members in self._recalled(self._own_lists).items():
            for place, each in enumerate(members, 1):
                places.setdefault(each.problem, {})[name] = place
        return [structs.replace(e, own_lists=places.get(e.slug, {})) for e in self.catalog.entries]

    @property
    def list_names(self) -> list[str]:
        return sorted({STARRED, *(name for entry in self.entries for name in entry.all_lists)})

    @property
    def tags(self) -> list[str]:
        return sorted({tag for entry in self.entries for tag in entry.tags})

    def matching(
        self, list_name: str | None = None, tag: str | None = None, difficulty: str | None = None
    ) -> list[Entry]:
        """Of those that load. A list's members come in its order."""
        entries, tag = [entry for entry in self.entries if not entry.error], self.tag_named(tag)
        if list_name:
            if list_name not in self.list_names:
                hint = suggestion(list_name, self.list_names, listing=True)
                raise InputError("bank.no_list", name=list_name, hint=hint)
            members = (entry for entry in entries if list_name in entry.all_lists)
            entries = sorted(members, key=lambda entry: entry.all_lists[list_name])
        entries = [entry for entry in entries if not tag or tag in entry.tags]
        return [entry for entry in entries if not difficulty or difficulty == entry.difficulty]

    def tag_named(self, name: str | None) -> str | None:
        from judge.bank.topics import tag_named

        return tag_named(name, self.tags) if name else None

    def slug_of(self, name: str) -> str:
        try:
            return self.catalog.slug_of(name)
        except InputError:
            if problem := self._scratch(name):
                return problem.slug
            raise

    def find(self, name: str) -> Problem:
        try:
            slug = self.catalog.slug_of(name)
        except InputError:
            if problem := self._scratch(name):
                return problem
            raise
        return self.catalog.find(slug)

    def identify(self, source: "Source") -> "tuple[Problem, Source]":
        """A scratch problem may have a function of the same name as one in a bank."""
        from judge.practice.identify import header_of, identify

        stem = PurePath(source.name).stem
        for name in (stem, header_of(source)):
            if name.startswith("scratch") and (problem := self._scratch(name)):
                return problem, source
        try:
            return identify(self.catalog, source)
        except InputError:
            if problem := self._scratch(stem, set(re.findall(r"\w+", source.skeleton))):
                return problem, source
            raise

    def put_on_list(self, name: str, slugs: Sequence[str], now: float) -> None:
        """A list is made by its first problem."""
        if strangers := sorted(set(slugs) - {entry.slug for entry in self.entries}):
            raise InputError("lists.only_bank", slug=strangers[0])
        own = self._own_lists()
        if name not in own:
            require_name(name)
            if name != STARRED and name in self._given_lists():
                raise InputError("lists.built_in", name=name)
        stored = own[name][0].name if name in own else name
        new = dict.fromkeys(x for x in slugs if all(x != e.problem for e in own.get(name, ())))
        change(self._history, [Item(now, "list", slug, stored) for slug in new])
        vars(self).pop("entries", None)

    def take_off_list(self, name: str, slugs: Sequence[str]) -> None:
        own = self._own_lists()
        if name not in (*own, STARRED):
            raise InputError("lists.not_own", name=name, hint=suggestion(name, own))
        change(self._history, remove=[each for each in own.get(name, ()) if each.problem in slugs])
        vars(self).pop("entries", None)

    def _own_lists(self) -> dict[str, list[Item]]:
        """If a bank has since got a list of the same name, the user's is shown as my-NAME."""
        given, found = self._given_lists() - {STARRED}, dict[str, list[Item]]()
        for each in items(self._history, "list"):
            found.setdefault(f"my-{each.name}" if each.name in given else each.name, []).append(
                each
            )
        return found

    def _given_lists(self) -> set[str]:
        return {name for entry in self.catalog.entries for name in entry.lists}

    def _scratch(self, name: str, words: set[str] | None = None) -> Problem | None:
        """By its name, or as the only one whose function is among `words`."""
        from judge.practice.scratch import questions, scratch_problem, scratch_slug

        known, defined = self._recalled(lambda: questions(self._history)), words or ()
        slugs = [slug for slug in known if slug == scratch_slug(name)] or [
            slug
            for slug, each in known.items()
            if fold("".join(re.findall(r"\w+", each.signature)[:1])) in map(fold, defined)
        ]
        if len(slugs) != 1:
            return None
        return scratch_problem(slugs[0], known[slugs[0]], self._history.home)

    def _recalled(self, read: Callable[[], dict[str, _Value]]) -> dict[str, _Value]:
        with self._history.optional():
            return read()
        return {}
