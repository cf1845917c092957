import os
import shutil
import threading
import time

import pytest

from judge.cache import Cache
from judge.messages.errors import InputError


def store(root, key, built, size=10, cap=1 << 30):
    def build(folder):
        built.append(key)
        (folder / "data").write_bytes(b"x" * size)

    cache = Cache(root, cap)
    return cache, cache.folder("test", key, build)


def test_an_entry_is_built_once(tmp_path):
    built = []
    folders = [store(tmp_path, key, built)[1] for key in ("a", "b", "a")]
    assert built == ["a", "b"] and folders[0] == folders[2] != folders[1]


@pytest.mark.parametrize("size", [10, 17 << 20])
@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: (entry / "data").write_bytes(b"y" * (entry / "data").stat().st_size),
        lambda entry: (entry / "data").write_bytes(b""),
        lambda entry: (entry / "data").unlink(),
        lambda entry: (entry / "extra").write_text("x"),
        lambda entry: (entry / ".seal").write_text("{"),
        lambda entry: (shutil.rmtree(entry), entry.write_text("x")),
    ],
)
def test_a_damaged_entry_is_built_again(tmp_path, damage, size):
    built = []
    _, entry = store(tmp_path, "a", built, size)
    time.sleep(0.02)
    damage(entry)
    _, entry = store(tmp_path, "a", built, size)
    assert built == ["a", "a"] and (entry / "data").read_bytes() == b"x" * size


def test_a_failed_build_leaves_nothing(tmp_path):
    def build(folder):
        (folder / "half").write_text("x")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Cache(tmp_path, 1 << 30).folder("test", "a", build)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_an_entry_that_gains_a_link_is_built_again(tmp_path):
    entry = Cache(tmp_path, 1 << 20).folder("kind", 1, lambda _: None)
    (entry / "link").symlink_to("elsewhere")
    assert Cache(tmp_path, 1 << 20).folder("kind", 1, lambda _: None) == entry
    assert not (entry / "link").is_symlink()


def test_judges_that_race_build_once(tmp_path):
    built, found = [], []
    threads = [
        threading.Thread(target=lambda: found.append(store(tmp_path, "a", built, 1 << 20)[1]))
        for _ in range(8)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert built == ["a"] and len(found) == 8 and len(set(found)) == 1


def test_the_cap_evicts_the_oldest_idle_entries(tmp_path):
    _, in_use = store(tmp_path, "held", [], 1 << 20, 5 << 20)
    entries = []
    for key in range(10):
        cache, entry = store(tmp_path, key, [], 1 << 20, 5 << 20)
        cache.release()
        entries.append(entry)
        time.sleep(0.01)
    assert sum(path.stat().st_size for path in tmp_path.rglob("data")) <= 5 << 20
    assert in_use.exists() and entries[-1].exists() and not entries[0].exists()


def test_what_a_killed_judge_left_is_removed(tmp_path):
    cache = Cache(tmp_path, 1 << 30)
    (left := tmp_path / "work" / "left").mkdir()
    with cache.scratch() as live:
        for folder in (left, live):
            os.utime(folder, (0, 0))
        store(tmp_path, "a", [])
        assert live.exists() and not left.exists()


def test_an_unusable_folder_names_the_setting(tmp_path):
    (tmp_path / "file").write_text("x")
    with pytest.raises(InputError, match="JUDGE_CACHE"):
        Cache(tmp_path / "file", 1)
