"""Joins a Java function to its driver. The runtime's package becomes a class of the same name."""

import re
from pathlib import Path

from msgspec import structs

from judge.exchange.export.sources import filled, in_code
from judge.languages.java.paste import compilable, facts_about
from judge.languages.job import Job
from judge.values.signature import Signature

MAIN_CLASS = "TrominoMain"
_GIVEN_PACKAGES = r"\b(?:javafx\.util|tromino\.given)\."
_LARGEST_STACK_MIB = 1024


def joined(job: Job, signature: Signature) -> str:
    source = job.source
    solution = structs.replace(source, text=compilable(source, ready=True))
    gone = rf"\bimport\s+{_GIVEN_PACKAGES}[\w*]+\s*; ?|{_GIVEN_PACKAGES}"
    solution = structs.replace(solution, text=in_code(solution, gone, lambda _: ""))
    outside = source.skeleton
    while (shorter := re.sub(r"\{[^{}]*\}", " ", outside)) != outside:
        outside = shorter
    taken = re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", outside)
    driver = re.sub(_GIVEN_PACKAGES, "", job.driver(**facts_about(source, signature)))
    given = sorted(
        [*job.runtime.glob("tromino/given/*.java"), *job.runtime.glob("javafx/*/*.java")]
    )
    library = "\n".join(
        re.sub(r"(?m)^public ", "public static ", _declaration(job, path))
        for path in sorted(job.runtime.glob("tromino/*.java"))
        if path.stem != "Launch"
    )
    return filled(
        "function.java",
        # With one main method, no system can start the wrong one.
        solution=in_code(solution, r"(?<![.\w])main(?=\s*\()", lambda _: "unusedMain").strip(),
        given=[
            re.sub(r"(?m)^public ", "", _declaration(job, path))
            for path in given
            if path.stem not in taken and re.search(rf"\b{path.stem}\b", source.skeleton + driver)
        ],
        library=library.replace('"/dev/fd/3", true', "java.io.FileDescriptor.out"),
        driver=driver.replace("void main(", "void serve("),
        main_class=MAIN_CLASS,
        stack_mib=min(job.budget.stack_mib, _LARGEST_STACK_MIB),
    )


def _declaration(job: Job, path: Path) -> str:
    """With what it imports spelt in full, since the solution may have classes of those names."""
    text = path.read_text(encoding="utf-8")
    full = {name: whole for whole, name in re.findall(r"(?m)^import ([\w.]+\.(\w+));", text)}
    text = re.sub(r"(?m)^(package|import) .*\n+", "", text)
    body = structs.replace(job.source, text=text)
    return in_code(body, r"(?<![.\w])[A-Z]\w*", lambda name: full.get(name, name))
