"""Builds a source into a program, with errors that speak of the user's file alone."""

import re
import sys
from collections.abc import Mapping

from msgspec import Struct, structs

from judge.languages.context import BuildContext, CompileError, CompilerOutputError, render
from judge.languages.main_block import without_main_block
from judge.languages.recipe import recipe_of
from judge.languages.registry import Language, first_match
from judge.languages.source import Source
from judge.messages.message import Message, lines, message
from judge.model.problem import Limits
from judge.model.report import Style
from judge.model.usage import Budget
from judge.sandbox.box import Command
from judge.values.signature import Signature
from judge.workspace import Workspace

_DRIVER_PLACE = r"(?i:(?:\./)?\bdriver\.\w+(?:[:(][\d:,]+\)?)?[:,]?)"
_DRIVER_HEADING = rf"(In file included from |\s+from )?{_DRIVER_PLACE}"


class Program(Struct, frozen=True):
    command: Command
    source: Source
    # None for a whole program.
    signature: Signature | None
    budget: Budget

    def with_environment(self, more: Mapping[str, str]) -> "Program":
        command = structs.replace(self.command, environment={**self.command.environment, **more})
        return structs.replace(self, command=command)


def build(
    workspace: Workspace,
    source: Source,
    signature: Signature | None,
    limits: Limits,
    sanitize: bool = False,
    windows_habits: bool = True,
) -> Program:
    """Raises CompileError. With a signature, the source is joined to a driver."""
    if windows_habits and source.may_be_from_windows:
        from judge.languages.cpp.windows import adapted

        source = adapted(source)
    if signature:
        _require_methods(source, signature)
        source = without_main_block(source, signature)
    budget = source.language.budget(limits)
    if sanitize and source.language.sanitizers:
        budget = _for_sanitizers(budget)
    context = BuildContext(workspace, source, signature, budget, sanitize)
    try:
        return Program(recipe_of(source.language).build(context), source, signature, budget)
    except CompilerOutputError as error:
        raise CompileError(reworded(error.output, source, signature)) from None


def with_files(workspace: Workspace, program: Program, name: str | None) -> Program:
    """Makes it read NAME.in and write NAME.out, in place of its standard input and output.

    It starts in a read-only folder where those names are links to its input and its result. So its
    output is counted and kept as any other is, and the runner need know nothing of it.
    """
    if not name:
        return program
    folder, command = workspace.scratch(), program.command
    descriptors = "/proc/self/fd" if sys.platform == "linux" else "/dev/fd"
    (folder / f"{name}.in").symlink_to(f"{descriptors}/4")
    (folder / f"{name}.out").symlink_to(f"{descriptors}/3")
    start = "/bin/sh", "-c", 'cd "$0" && exec "$@" 4<&0 </dev/null', str(folder)
    started = structs.replace(
        command,
        arguments=(*start, *command.arguments),
        readable=(*command.readable, str(folder)),
        result_descriptor=3,
    )
    return structs.replace(program, command=started)


def starter(language: Language, signature: Signature | None, style: Style) -> str:
    return render(language, f"{style}.j2", signature).strip("\n") + "\n"


def reworded(output: str, source: Source, signature: Signature | None = None) -> Message:
    """A compiler's errors in the user's file, or else why the driver cannot call it."""
    from judge.languages.brackets import own_errors, unpaired

    output = recipe_of(source.language).tidied(output, source)
    if fault := unpaired(source):
        return message("compile_error", text=fault).then(own_errors(output, source))
    blocks = re.split(r"\n(?=\S|[ \t]+from )", output)
    own = "\n".join(block for block in blocks if not re.match(_DRIVER_HEADING, block))
    about_driver = [block for block in blocks if re.match(_DRIVER_HEADING, block) and ":" in block]
    errors = [block for block in about_driver if re.search(r"(?i)error|\d: [a-z]", block)]
    user_error = rf"(?:{source.part_pattern})[:(][\d:,) ]++(?!note)"
    hint = first_match(source.language.hints, output) or ""
    if signature and errors and not re.search(user_error, own):
        reason = source.in_users_words(re.sub(_DRIVER_PLACE, "", errors[0].partition("\n")[0]))
        mismatch = message("signature_mismatch", name=source.name, reason=reason.strip())
        return mismatch.then(_expected(source, signature), hint)
    return message(
        "compile_error", text=lines([hint, source.in_users_words(own or output).strip()])
    )


def _for_sanitizers(budget: Budget) -> Budget:
    """Unoptimised, instrumented code is many times slower, and its frames and heap are larger."""
    times = 20 * budget.cpu_ms, 20 * budget.wall_ms
    return Budget(*times, 4 * budget.memory_mib + 256, budget.output_mib, budget.stack_mib)


def _require_methods(source: Source, signature: Signature) -> None:
    # Where the grammar is lost, it may take code for a string, so only the compiler may refuse.
    texts = (each.skeleton if each.syntax.is_clean else each.text for each in source.parts.values())
    words = set(re.findall(r"\w+", " ".join(texts)))
    is_object = signature.call == "object"
    names = [source.language.spelling(method.name) for method in signature.methods[is_object:]]
    # Go exports the methods of an object or a codec, so they start with a capital there.
    exported = len(signature.methods) > 1
    for name in [signature.owner, *names] if is_object else names:
        if name not in words and not (exported and name[0].upper() + name[1:] in words):
            from difflib import get_close_matches

            close = get_close_matches(name, words, n=1)
            near = message("build.it_has", name=close[0]) if close else ""
            missing = message("missing_method", name=source.name, method=name, near=near)
            raise CompileError(missing.then(_expected(source, signature)))


def _expected(source: Source, signature: Signature) -> str:
    """The starter, without its comments."""
    syntax = source.parse(starter(source.language, signature, "function"))
    code = syntax.edited((each.start, each.end, "") for each in syntax.comments)
    return "\n".join(f"    {line}" for line in code.splitlines() if line.strip())
