"""The user's settings. They are read from the environment once, and travel as this value."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from judge.messages.errors import InputError
from judge.messages.wording import LOCALES, Locale
from judge.model.report import Isolation

_NAME = "tromino-judge"


class Settings(Struct, frozen=True, kw_only=True):
    cache: Path
    cache_mib: int
    home: Path
    # The user's own problems.
    bank: Path | None
    # The best tier that may be used.
    isolation: Isolation
    # How many programs may run at once. None leaves that to the number of cores.
    jobs: int | None
    shrink_ms: int
    locale: Locale
    # Whether a problem may be prepared by a process that outlasts the command.
    background: bool
    # What compilers are looked up in: PATH, JUDGE_CXX and the like, and what their shims read.
    tool_environment: dict[str, str]
    # Further files and folders that no submission may read, wherever they lie.
    hidden: tuple[Path, ...] = ()

    @property
    def cores(self) -> int:
        found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return self.jobs or found or 1

    @property
    def workers(self) -> int:
        """For one submission, whose cases gain nothing from more."""
        return self.jobs or min(self.cores, 8)


def read_settings(
    environment: Mapping[str, str] = os.environ,
    bank: str | None = None,
    locale: Locale | None = None,
) -> Settings:
    """`bank` and `locale` are options, which come before JUDGE_BANK and JUDGE_LOCALE."""

    def folder(text: str | None) -> Path | None:
        return Path(text).expanduser() if text else None

    return Settings(
        cache=folder(environment.get("JUDGE_CACHE")) or _usual("user_cache_path"),
        cache_mib=_count(environment, "JUDGE_CACHE_MB") or 2048,
        home=folder(environment.get("JUDGE_HOME")) or _usual("user_data_path"),
        bank=folder(bank or environment.get("JUDGE_BANK")),
        isolation=_isolation(environment.get("JUDGE_ISOLATION") or "full"),
        jobs=_count(environment, "JUDGE_JOBS"),
        shrink_ms=_count(environment, "JUDGE_SHRINK_MS") or 1000,
        locale=locale or locale_in(environment),
        background=_switch(environment, "JUDGE_BACKGROUND"),
        tool_environment=dict(environment),
    )


def _usual(kind: Literal["user_cache_path", "user_data_path"]) -> Path:
    import platformdirs

    folder: Path = getattr(platformdirs, kind)(_NAME)
    return folder


def locale_in(environment: Mapping[str, str]) -> Locale:
    text = environment.get("JUDGE_LOCALE") or "en"
    for locale in LOCALES:
        if text == locale:
            return locale
    raise InputError("settings.bad_locale", text=text, locales=LOCALES)


def _isolation(text: str) -> Isolation:
    match text:
        case "full" | "partial" | "none":
            return text
    raise InputError("settings.bad_isolation", text=text)


def _switch(environment: Mapping[str, str], name: str) -> bool:
    if (text := environment.get(name) or "1") not in ("0", "1"):
        raise InputError("settings.bad_switch", name=name, text=text)
    return text == "1"


def _count(environment: Mapping[str, str], name: str) -> int | None:
    if not (text := environment.get(name)):
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0):
        raise InputError("settings.bad_count", name=name, text=text)
    return int(text)
