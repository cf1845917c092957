"""The user's settings, and the services that they configure for the layers above."""

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from judge.bank.catalog import Catalog
from judge.cache import Cache
from judge.installation import built_in_bank
from judge.model.errors import InputError
from judge.model.report import Isolation, Progress

if TYPE_CHECKING:
    from judge.sandbox.box import Sandbox

_NAME = "tromino-judge"


class Services:
    def __init__(
        self, environment: Mapping[str, str], notify: Callable[[Progress], None] = lambda _: None
    ) -> None:
        self.environment = environment
        self.notify = notify
        cap = self._count("JUDGE_CACHE_MB", 2048) << 20
        self.cache = Cache(self._folder("JUDGE_CACHE", "user_cache_path"), cap)
        own = environment.get("JUDGE_BANK")
        self.catalog = Catalog(
            Path(own).expanduser() if own else None, built_in_bank(), self.cache.memo
        )

    @property
    def home(self) -> Path:
        return self._folder("JUDGE_HOME", "user_data_path")

    @property
    def workers(self) -> int:
        """For one submission, whose cases gain nothing from more."""
        return self._count("JUDGE_JOBS", min(self.cores, 8))

    @property
    def cores(self) -> int:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return self._count("JUDGE_JOBS", cores or 1)

    @property
    def shrink_ms(self) -> int:
        return self._count("JUDGE_SHRINK_MS", 1000)

    @property
    def ceiling(self) -> Isolation:
        """The best tier that the settings allow."""
        match self.environment.get("JUDGE_ISOLATION") or "full":
            case "full" | "partial" | "none" as tier:
                return tier
            case other:
                raise InputError(f'JUDGE_ISOLATION is "{other}", but must be full, partial or none')

    @cached_property
    def sandbox(self) -> "Sandbox":
        from judge.sandbox.box import Sandbox
        from judge.sandbox.probe import best_tier

        parts = ("problems", "solutions", "testdata")
        hidden = [bank / part for bank in self.catalog.banks for part in parts]
        hidden += [self.cache.root, self.home]
        with self.cache.scratch() as scratch:
            tier = best_tier(self.ceiling, scratch)
        return Sandbox(tier, tuple(str(path.resolve()) for path in hidden))

    def _folder(self, setting: str, default: str) -> Path:
        if chosen := self.environment.get(setting):
            return Path(chosen).expanduser()
        import platformdirs

        return Path(getattr(platformdirs, default)(_NAME))

    def _count(self, setting: str, default: int) -> int:
        text = self.environment.get(setting) or str(default)
        if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0):
            raise InputError(f'{setting} is "{text}", but must be a positive whole number')
        return int(text)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.cache.release()
