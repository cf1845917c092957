"""Finds problems by slug, number or title, in the user's bank and then the built-in one."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from judge.messages.errors import InputError
from judge.messages.message import Text, message
from judge.model.bilingual import Bilingual

if TYPE_CHECKING:
    from judge.model.problem import Problem

SLUG = re.compile(r"[A-Za-z0-9][\w-]{0,99}", re.ASCII)
_FIRST_LISTS = {"blind75", "founding"}
Memo = Callable[[str, object, Callable[[], bytes]], bytes]


class Entry(Struct, frozen=True):
    """What listing and searching need to know of a problem."""

    slug: str
    title: Bilingual
    difficulty: str = ""
    leetcode: str | None = None
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    lists: dict[str, int] = {}
    # The function or class that a submission defines.
    defines: str = ""
    # Why the problem does not load. One broken problem must not hide the others.
    error: Text = ""
    # Like `lists`, for those that the user made. The index never holds any.
    own_lists: dict[str, int] = {}

    @property
    def all_lists(self) -> dict[str, int]:
        return self.lists | self.own_lists

    @property
    def names(self) -> set[str]:
        names = (self.slug, self.title.en, self.title.zh, self.leetcode or "", *self.aliases)
        return {fold(name) for name in names} - {""}


class Catalog:
    def __init__(self, own: Path | None, built_in: Path, memo: Memo) -> None:
        if own and not (own / "problems").is_dir():
            raise InputError("bank.not_a_bank", folder=own)
        self.banks = (own.resolve(), built_in) if own else (built_in,)
        self._memo = memo

    @cached_property
    def entries(self) -> list[Entry]:
        """Every problem, by slug. The index is cached until a problem.toml changes."""
        stamps = {}
        for bank in reversed(self.banks):
            for slug, path in _manifests(bank):
                status = os.stat(path)
                stamps[slug] = path, status.st_size, status.st_ctime_ns

        def index() -> bytes:
            return msgspec.json.encode([self._entry(slug) for slug in sorted(stamps)])

        key = sorted(stamps.items()), Path(__file__).stat().st_ctime_ns
        return msgspec.json.decode(self._memo("index", key, index), type=list[Entry])

    def own_slugs(self) -> list[str]:
        """Those of the first bank: the user's, if there is one."""
        return sorted(slug for slug, _ in _manifests(self.banks[0]))

    def slug_of(self, name: str) -> str:
        if self._bank_with(name):
            return name
        entries = [entry for entry in self.entries if fold(name) in entry.names]
        # Titles such as A+B and A-B fold alike, and a course's title may be a built-in one's too.
        titled = [entry.slug for entry in entries if name in (entry.title.en, entry.title.zh)]
        own = [slug for slug in titled if self._bank_with(slug) == self.banks[0]]
        matches = own or titled or [entry.slug for entry in entries]
        if first := self.with_precedence([entry.slug for entry in entries]):
            matches = [slug for slug in matches if slug in first] or sorted(first)
        if len(matches) > 1:
            raise InputError("bank.ambiguous", name=name, slugs=matches)
        if not matches:
            raise InputError(
                "bank.no_problem", name=name, hint=self._near(name), advice=self.bank_advice
            )
        return matches[0]

    def find(self, name: str) -> "Problem":
        return self._load(self.slug_of(name))

    def with_precedence(self, slugs: Collection[str]) -> set[str]:
        """Those that keep a name which others share: the user's own, and the first built-in ones.

        So a problem that is added to the built-in bank never takes over a command that worked.
        """
        return {
            each.slug
            for each in self.entries
            if each.slug in slugs
            and (each.lists.keys() & _FIRST_LISTS or self._bank_with(each.slug) != self.banks[-1])
        }

    @property
    def bank_advice(self) -> Text:
        return "" if self.banks[1:] else message("bank.add_option")

    def _bank_with(self, slug: str) -> Path | None:
        banks = self.banks if SLUG.fullmatch(slug) else ()
        return next((b for b in banks if (b / "problems" / slug / "problem.toml").is_file()), None)

    def _load(self, slug: str) -> "Problem":
        from judge.bank.manifest import load

        if bank := self._bank_with(slug):
            return load(bank, slug)
        raise InputError("bank.bad_slug", slug=slug)

    def _entry(self, slug: str) -> Entry:
        try:
            problem = self._load(slug)
        except InputError as error:
            return Entry(slug, Bilingual(slug), error=error.message)
        about = problem.manifest
        defines = problem.signature.methods[0].name if problem.signature else ""
        facts = about.difficulty, about.leetcode, about.aliases, about.tags, about.lists
        return Entry(slug, about.title, *facts, defines)

    def _near(self, name: str) -> Text:
        from difflib import get_close_matches

        slugs = {known: entry.slug for entry in self.entries for known in sorted(entry.names)}
        words = [known for known in slugs if not known.isdigit()]
        near = get_close_matches(fold(name), words)
        near += [known for known in words if len(fold(name)) > 1 and fold(name) in known]
        offers = list(dict.fromkeys(map(slugs.get, near)))[:3]
        return message("did_you_mean", near=offers) if offers else message("bank.see_list")


def _manifests(bank: Path) -> list[tuple[str, str]]:
    folder = bank / "problems"
    slugs = os.listdir(folder) if folder.is_dir() else []
    paths = [(slug, f"{folder}/{slug}/problem.toml") for slug in slugs]
    return [(slug, path) for slug, path in paths if os.path.isfile(path)]


def fold(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold())
