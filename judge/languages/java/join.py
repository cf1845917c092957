"""Joins a Java function to its driver. The runtime's package becomes a class of the same name."""

import re
from itertools import pairwise
from pathlib import Path

from judge.languages.context import BuildContext, render
from judge.languages.java.paste import classes_in, compilable, facts_about
from judge.languages.source import Source
from judge.values.signature import Signature

MAIN_CLASS = "TrominoMain"
_GIVEN_PACKAGES = r"\b(?:javafx\.util|tromino\.given)\."


def joined(context: BuildContext, signature: Signature, stack_mib: int) -> str:
    source, runtime = context.source, context.runtime
    taken = {each.path for each in classes_in(source)}
    driver = re.sub(_GIVEN_PACKAGES, "", context.driver(**facts_about(source, signature)))
    given = sorted([*runtime.glob("tromino/given/*.java"), *runtime.glob("javafx/*/*.java")])
    library = "\n".join(
        re.sub(r"(?m)^public ", "public static ", _declaration(source, path))
        for path in sorted(runtime.glob("tromino/*.java"))
        if path.stem != "Launch"
    )
    return render(
        source.language,
        "joined.j2",
        solution=_solution(source),
        given=[
            re.sub(r"(?m)^public ", "", _declaration(source, path))
            for path in given
            if path.stem not in taken and re.search(rf"\b{path.stem}\b", source.skeleton + driver)
        ],
        library=library.replace('"/dev/fd/3", true', "java.io.FileDescriptor.out"),
        driver=driver.replace("void main(", "void serve("),
        main_class=MAIN_CLASS,
        stack_mib=stack_mib,
    )


def _solution(source: Source) -> str:
    """The given classes have no package here. With one main method, no system can start another."""
    syntax = source.parse(compilable(source, ready=True))
    edits = syntax.replacing("main (", "unusedMain(")
    edits += syntax.replacing("javafx . util .", "") + syntax.replacing("tromino . given .", "")
    for node in syntax.nodes("import_declaration"):
        if re.search(_GIVEN_PACKAGES, syntax.text_of(node)):
            edits.append((node.start_byte, node.end_byte, ""))
    return syntax.edited(edits).strip()


def _declaration(source: Source, path: Path) -> str:
    """With what it imports spelt in full, since the solution may have classes of those names."""
    text = path.read_text(encoding="utf-8")
    full = {name: whole for whole, name in re.findall(r"(?m)^import ([\w.]+\.(\w+));", text)}
    syntax = source.parse(re.sub(r"(?m)^(package|import) .*\n+", "", text))
    names = (each for before, each in pairwise(syntax.tokens) if before.text != ".")
    return syntax.edited((n.start, n.end, full[n.text]) for n in names if n.text in full)
