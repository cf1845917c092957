"""Keeps each marking in a file of its own, so that a kill loses only the runs under way."""

import hashlib
import os
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from judge.classroom.marking import Job, Marking, judge_fingerprint


class _Record(Struct, frozen=True):
    format: Literal[1]
    marking: Marking


class Ledger:
    def __init__(self, folder: Path, fingerprints: dict[str, str]) -> None:
        """`fingerprints` are those of the packed problems, by slug."""
        self._folder, self._fingerprints = folder, fingerprints
        folder.mkdir(exist_ok=True)

    def key(self, job: Job) -> str:
        """A hash of all that goes into the job's report."""
        parts = judge_fingerprint(), self._fingerprints[job.slug], job
        return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:32]

    def read(self, key: str) -> Marking | None:
        try:
            return msgspec.json.decode((self._folder / key).read_bytes(), type=_Record).marking
        except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
            return None

    def write(self, key: str, marking: Marking) -> None:
        aside = self._folder / "new"
        with aside.open("wb") as file:
            file.write(msgspec.json.encode(_Record(1, marking)))
            file.flush()
            os.fsync(file.fileno())
        aside.replace(self._folder / key)
