"""Works out which paths a sandboxed program can see."""

import os
from collections.abc import Iterable, Iterator
from functools import cache

_PARTS = ("bin", "lib", "lib32", "lib64", "libexec", "include", "share")
_SYSTEM = (
    *(f"{prefix}/{part}" for prefix in ("", "/usr", "/usr/local") for part in _PARTS),
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/dev/urandom",
    "/dev/random",
    "/sys/devices/system/cpu",
)
# Needed in the full tier's empty root, but not granted as folders to read.
_DEVICES = ("/dev/null", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd")


@cache
def grants(readable: tuple[str, ...], hidden: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    """The runner's mount, read and list fields. A path in `readable` may lie in a hidden one."""
    given = [path for path in (*_SYSTEM, *readable) if os.path.exists(path)]
    roots = sorted({os.path.realpath(path) for path in given})
    links = [path for path in given if os.path.islink(path)]
    mounts = _outermost([*roots, *links, *_DEVICES])
    rules = [rule for root in roots for rule in _carve(root, hidden)]
    return (*(("mount", path) for path in mounts), *rules)


def _within(path: str, folder: str) -> bool:
    return path.startswith(folder.rstrip("/") + "/")


def _outermost(paths: Iterable[str]) -> list[str]:
    unique = set(paths)
    return sorted(path for path in unique if not any(_within(path, other) for other in unique))


def _carve(path: str, hidden: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Landlock can only grant, so a folder with a hidden one inside is granted child by child."""
    if path in hidden:
        return
    if not any(_within(secret, path) for secret in hidden):
        yield "read", path
        return
    yield "list", path
    for child in os.scandir(path):
        if not child.is_symlink():
            yield from _carve(child.path, hidden)
