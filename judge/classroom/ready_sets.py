"""The problem sets that ship with the judge."""

import os
from pathlib import Path

from judge.installation import built_in_bank


def ready_sets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(built_in_bank().glob("sets/*.toml"))}


def own_or_ready(path: Path) -> Path:
    """A file of the user's comes before a ready set of the same name."""
    return path if os.path.isfile(path) else ready_sets().get(str(path), path)
