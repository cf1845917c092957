"""Finds the loop that never ends, in a copy of the code that prints as it enters and goes round."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import structs
from tree_sitter import Node

from judge.judging.submission import Submission
from judge.languages.build import Program
from judge.languages.executor import executor_for
from judge.languages.source import Source
from judge.languages.syntax import Edit
from judge.workspace import Workspace

_LOOPS = (
    *("for_statement", "while_statement", "do_statement", "for_range_loop", "for_in_statement"),
    *("enhanced_for_statement", "for_expression", "while_expression", "loop_expression"),
)
_ENTRY, _ROUND = "@enter", "@round"
# Of the last marks. A loop that goes round this often in them, and is not entered, is stuck.
_LAST_MARKS, _LEAST_ROUNDS = 2000, 20


def loop_lines(source: Source) -> list[int]:
    return [source.line_at(loop.start_byte) for loop in source.syntax.nodes(*_LOOPS)]


def marked_build(workspace: Workspace, submission: Submission) -> Program:
    """Raises CompileError, since some places allow no print, such as a constexpr function."""
    source = submission.source
    edits = [edit for loop in source.syntax.nodes(*_LOOPS) for edit in _marks(source, loop)]
    # Insertions at one place keep their order: an outer loop's come first.
    parts, done = list[str](), 0
    for at, _, text in sorted(edits, key=lambda edit: edit[:2]):
        parts += source.text[done:at], text
        done = at
    marked = structs.replace(source, text="".join([*parts, source.text[done:]]))
    return structs.replace(submission, source=marked).build(workspace)


def endless_loop(workspace: Workspace, marked: Program, text: bytes, cpu_ms: int) -> int | None:
    """Its line. None if the time goes elsewhere, such as into a recursion."""
    budget = structs.replace(marked.budget, cpu_ms=cpu_ms)
    with workspace.scoped() as scope:
        executor = executor_for(scope, structs.replace(marked, budget=budget))
        execution = executor.run(text)
    if execution.verdict not in ("TLE", "OLE"):
        return None
    end = execution.prints.rpartition(" bytes left out]\n")[2]
    marks = Counter(re.findall(rf"({_ENTRY}|{_ROUND}) (\d+\.\d+)\n", end)[-_LAST_MARKS:])
    for (kind, place), count in marks.most_common():
        if kind == _ROUND and count >= _LEAST_ROUNDS and (_ENTRY, place) not in marks:
            return int(place.partition(".")[0])
    return None


def _marks(source: Source, loop: Node) -> Iterator[Edit]:
    """Each is a place, a rank among the insertions there, and a text."""
    if not (body := loop.child_by_field_name("body")):
        return
    place = f"{source.line_at(loop.start_byte)}.{loop.start_point.column}"
    entry, round_ = (
        source.language.prints_line.replace("TEXT", f"{kind} {place}") for kind in (_ENTRY, _ROUND)
    )
    whole = loop.parent if loop.parent and loop.parent.type == "labeled_statement" else loop
    for rank, (node, mark) in enumerate(((body, round_), (whole, entry)), 1):
        if source.language.grammar.empty_statement:
            # A block with no braces: the mark gets a line of its own, unless the block shares one.
            before = source.text[: node.start_byte].rpartition("\n")[2]
            yield node.start_byte, rank, mark + (" " if before.strip() else f"\n{before}")
        else:
            yield node.start_byte, rank, f"{{ {mark} "
            yield node.end_byte, 0, " }"
