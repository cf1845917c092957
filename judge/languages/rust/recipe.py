"""Compiles Rust against a prebuilt runtime, and puts rustc's errors in the usual form."""

import re

from msgspec import structs

from judge.languages.job import CompileError, Job, Step
from judge.languages.source import Source
from judge.sandbox.box import Command
from judge.values.signature import Signature

# As in LeetCode's release build, an overflow wraps.
_OPTIONS = ("--edition=2021", "-Copt-level=2", "-Cpanic=abort", "-Ccodegen-units=1", "-Awarnings")
# The driver goes inside the submission's module, since it must call private functions.
_LAST_LINE = 'include!("driver.rs");'
_NODES = {"ListNode": "ListNode", "TreeNode": "TreeNode", "GraphNode": "Node"}
_PLACE = re.compile(r"^ *(?:-->|:::) (\S+?):(\d+):\d+\n", re.MULTILINE)


def build(job: Job) -> Command:
    tool, linker = job.tool("compiler"), job.tool("linker")
    rustc = [*tool.command, *_OPTIONS]
    link = [f"-Clinker={linker.path}", "-Clinker-flavor=gcc", "-Cstrip=symbols", "-o", "program"]
    files, reads, unit = job.submission, [], ["submission.rs"]
    if job.signature:
        sources = {
            path.name: path.read_text(encoding="utf-8") for path in sorted(job.runtime.glob("*.rs"))
        }
        root = sources.pop("main.rs")
        library = [*rustc, "--crate-type=rlib", "--crate-name=tromino", "lib.rs"]
        step = Step(sources, [library], ["libtromino.rlib"], [tool])
        reads = [job.prepare("the Rust runtime", step)]
        files = {
            "main.rs": root,
            "submission.rs": f"{job.source.text}{_LAST_LINE}\n",
            "driver.rs": job.driver(**facts_about(job.source, job.signature)),
        }
        unit = ["main.rs", f"--extern=tromino={reads[0]}/libtromino.rlib"]
    try:
        step = Step(files, [[*rustc, *link, *unit]], ["program"], [tool, linker], reads)
        folder = job.compile(step)
    except CompileError as error:
        raise CompileError(_tidied(str(error), job.source)) from None
    command = job.command([folder / "program"], folder)
    return structs.replace(command, environment={"RUST_MIN_STACK": str(job.budget.stack_mib << 20)})


def facts_about(source: Source, signature: Signature) -> dict[str, object]:
    """How the submission spells what the driver calls."""

    def has(pattern: str) -> bool:
        return bool(re.search(pattern, source.skeleton))

    names = [source.language.spelling(method.name) for method in signature.methods]
    return {
        "holder": next((n for n in (signature.owner, "Solution") if has(rf"\bimpl\s+{n}\b")), ""),
        "with_self": [n for n in names if has(rf"\bfn\s+{n}\s*(<[^(]*>)?\([^:,)]*\bself\b")],
        "has_new": has(r"\bfn\s+new\s*\(\s*\)"),
        "defined": [name for name in ("Solution", *_NODES.values()) if source.defines_type(name)],
        "own_nodes": [
            kind
            for kind, name in _NODES.items()
            if has(rf"\b(struct|impl|impl\b[^{{;]*\bfor)\s+{name}\b")
        ],
    }


def _tidied(said: str, source: Source) -> str:
    said = said.replace("submission::", "")
    errors = re.split(r"\n+(?=error\b|Some errors have|For more information)", said)
    kept = [each for each in errors if not re.match(r"error: aborting|Some errors|For more", each)]
    return "\n".join(_tidied_error(each, source) for each in kept) or said


def _tidied_error(error: str, source: Source) -> str:
    """Opens with file:line, and leaves out each note that quotes a file other than the user's."""
    main, *notes = re.split(r"^(?=note|help)", f"{error}\n", flags=re.MULTILINE)
    heading, *parts = _PLACE.split(main)
    # An error inside a macro quotes the macro first, and then the line that uses it.
    quotes = list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))
    own = [(int(line), code) for name, line, code in quotes if name == "submission.rs"]
    heading = heading.partition("\n")[0]
    if not quotes:
        return error
    if quotes[0][0] == "driver.rs" or not own:
        label = re.search(r"\^ (expected .*)", main)
        reason = re.sub(r"^error\S* ", "", heading) + (f": {label[1]}" if label else "")
        return f"driver.rs:1: error: {reason}"
    line, code = own[0]
    notes = [note for note in notes if all(p[0] == "submission.rs" for p in _PLACE.findall(note))]
    body = _PLACE.sub("", code + "".join(notes)).replace(_LAST_LINE, "")
    last = source.text.count("\n")
    return f"submission.rs:{min(line, last)}: {heading}\n{body}".rstrip()
