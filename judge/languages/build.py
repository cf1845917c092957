"""Builds a source into a program, with errors that speak of the user's file alone."""

import re
from importlib import import_module

from msgspec import Struct

from judge.languages.job import CompileError, Job
from judge.languages.registry import Language, first_match
from judge.languages.source import Source
from judge.messages.message import suggestion
from judge.model.problem import Limits, Style
from judge.model.usage import Budget
from judge.sandbox.box import Command
from judge.values.signature import Signature
from judge.workspace import Workspace

_DRIVER_PLACE = re.compile(r"(?i)(?:\./)?\bdriver\.\w+(?:[:(][\d:,]+\)?)?[:,]?")
_DRIVER_HEADING = re.compile(rf"(?i)(In file included from |\s+from )?{_DRIVER_PLACE.pattern[4:]}")


class Program(Struct, frozen=True):
    command: Command
    source: Source
    # None for a whole program.
    signature: Signature | None
    budget: Budget


def build(
    workspace: Workspace,
    source: Source,
    signature: Signature | None,
    limits: Limits,
    sanitize: bool = False,
) -> Program:
    """Raises CompileError. With a signature, the source is joined to a driver."""
    if signature:
        _require_methods(source, signature)
    budget = source.language.budget(limits)
    if sanitize and source.language.sanitizers:
        budget = _for_sanitizers(budget)
    job = Job(workspace, source, signature, budget, sanitize)
    recipe = import_module(f"judge.languages.{source.language.name}.recipe")
    try:
        return Program(recipe.build(job), source, signature, job.budget)
    except CompileError as error:
        if error.message.code != "compiler_output":
            raise
        raise CompileError(
            "compiler_output", text=_reworded(str(error), source, signature)
        ) from None


def starter(language: Language, signature: Signature | None, style: Style) -> str:
    from judge.languages.templates import render

    return render(language, f"{style}.j2", signature).strip("\n") + "\n"


def in_users_words(text: str, source: Source) -> str:
    """Puts the user's file name in place of the one that the compiler saw."""
    stand_in = rf"(?:[^\s\"'(]*/)?{re.escape(source.language.file_name)}"
    return re.sub(stand_in, lambda _: source.name, text) if "submission" in text else text


def _for_sanitizers(budget: Budget) -> Budget:
    """Unoptimised, instrumented code is many times slower, and its frames and heap are larger."""
    times = 20 * budget.cpu_ms, 20 * budget.wall_ms
    return Budget(*times, 4 * budget.memory_mib + 256, budget.output_mib, budget.stack_mib)


def _require_methods(source: Source, signature: Signature) -> None:
    words = set(re.findall(r"\w+", source.skeleton))
    is_object = signature.call == "object"
    names = [source.language.spelling(method.name) for method in signature.methods[is_object:]]
    # Go exports the methods of an object or a codec, so they start with a capital there.
    exported = len(signature.methods) > 1
    for name in [signature.owner, *names] if is_object else names:
        if name not in words and not (exported and name[0].upper() + name[1:] in words):
            defined = re.findall(r"(?<![.\w])(\w+)\s*[({:]", source.skeleton)
            near = (
                str(suggestion(name, defined)).replace(" Did you mean", " It has").replace("?", ".")
            )
            raise CompileError(
                f"{source.name} does not define {name}.{near}{_due(source, signature)}"
            )


def _due(source: Source, signature: Signature) -> str:
    code = starter(source.language, signature, "function")
    code = re.sub(f"(?s:{source.language.lexicon.comment})", "", code)
    lines = [f"    {line}" for line in code.splitlines() if line.strip()]
    return " The judge expects:\n" + "\n".join(lines)


def _reworded(said: str, source: Source, signature: Signature | None) -> str:
    blocks = re.split(r"\n(?=\S|\s+from )", said)
    own = "\n".join(block for block in blocks if not _DRIVER_HEADING.match(block))
    about_driver = [block for block in blocks if _DRIVER_HEADING.match(block) and ":" in block]
    errors = [block for block in about_driver if re.search(r"(?i)error|\d: [a-z]", block)]
    user_error = re.search(
        rf"{re.escape(source.language.file_name)}[:(][\d:,) ]+(?![\d:,) ]|note)", own
    )
    if signature and errors and not user_error:
        reason = _DRIVER_PLACE.sub("", errors[0].partition("\n")[0]).strip()
        own = f"{source.name} does not fit the signature ({reason}).{_due(source, signature)}"
    hint = first_match(source.language.hints, said)
    return in_users_words(f"{hint}\n{own or said}".strip(), source)
