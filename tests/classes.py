"""A small course for the tests of handouts and grading."""

import csv
import json
import zipfile

from support import ADD_UP, write

RIGHT = "class Solution:\n    def addUp(self, nums):\n        return sum(nums)\n"
WRONG = RIGHT.replace("sum(nums)", "sum(nums[1:])")
BROKEN = RIGHT.replace("):", ")")
LARGEST = RIGHT.replace("addUp", "largest").replace("sum", "max")
SET = """
    format = 1
    title = "Week 3"
    {extra}

    [[problems]]
    slug = "add-up"
    points = 10

    [[problems]]
    slug = "largest"
    points = 2.5
"""


def sleeper(name):
    """A source whose process takes that name, and then sleeps."""
    return f"import ctypes, time\nctypes.CDLL(None).prctl(15, b'{name}')\ntime.sleep(200)\n{RIGHT}"


def course(bank, folder, extra=""):
    """Two problems with three cases each, and their set."""
    small = ADD_UP.replace("random = 2", "random = 2, boundary = false")
    bank.add(manifest=small)
    other = small.replace("Add Up", "Largest").replace("addUp", "largest").replace('"10"', '"7"')
    bank.add("largest", other, LARGEST)
    return write(folder / "set.toml", SET.format(extra=extra))


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def in_folders(root, files):
    for name, content in files.items():
        write(root / name, content)
    return root


def grade_rows(folder):
    with (folder / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def results(folder):
    return {
        each["id"]: each for each in json.loads((folder / "grades.json").read_text())["students"]
    }


def ledger(folder):
    return sorted((folder / ".grading" / "ledger").glob("?" * 32))
