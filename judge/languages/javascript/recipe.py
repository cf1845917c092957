"""Checks JavaScript's syntax, and runs it under Node.js. TypeScript's recipe ends here too."""

import re
import resource
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from judge.languages.context import BuildContext, BuildStep, render
from judge.languages.recipe import Recipe, SingleFile, recipe_of
from judge.languages.registry import language_named
from judge.languages.source import Source
from judge.sandbox.box import Command
from judge.values.signature import Signature

RUNTIME = Path(__file__).resolve().with_name("runtime")
# Node stops if the system's OpenSSL settings exist and the sandbox keeps them from it.
ENVIRONMENT = {"OPENSSL_CONF": "/dev/null"}


class JavaScript(Recipe):
    def build(self, context: BuildContext) -> Command:
        step = BuildStep(context.submission, [], ["submission.js"], [])
        return launched(context, step, _is_module(context.source))

    def export_function(self, context: BuildContext, signature: Signature) -> SingleFile:
        if not _is_module(context.source):
            return joined(context, context.source.text)
        # Node runs a module from a string only under a flag, so tsc translates it.
        typed = in_language(context, "typescript")
        return recipe_of(typed.source.language).export_function(typed, signature)


def launched(context: BuildContext, step: BuildStep, is_module: bool = False) -> Command:
    """`step` leaves submission.js, and its source map if it was translated."""
    node = context.tool("runtime")
    file_name = context.source.language.file_name
    driver = _driver(context, runtime=str(RUNTIME), file_name=file_name, is_module=is_module)
    start = [*node.command, "--no-warnings", *(["--experimental-vm-modules"] if is_module else [])]
    checked = BuildStep(
        {**step.files, "driver.cjs": driver},
        [*step.commands, [*start, "driver.cjs", "check"]],
        [*step.keep, "driver.cjs"],
        [node, *step.tools],
        [RUNTIME],
        ENVIRONMENT,
    )
    folder = context.compile(checked)
    arguments = [*start, *_limits(context), str(folder / "driver.cjs")]
    command = context.command(arguments, folder, RUNTIME, *node.readable)
    return structs.replace(command, environment=ENVIRONMENT)


def joined(context: BuildContext, solution: str) -> SingleFile:
    """`solution` is the submission as a script."""
    text = render(
        language_named("javascript"),
        "joined.j2",
        solution=re.sub(r"[\\`]|\$(?=\{)", r"\\\g<0>", solution),
        modules=in_language(context, "javascript").runtime_files("*.cjs"),
        driver=_driver(context, runtime=".", file_name="submission.js", is_module=False),
        stack_mib=context.budget.stack_mib // 2,
    )
    return SingleFile(".js", text)


def in_language(context: BuildContext, name: str) -> BuildContext:
    source = structs.replace(context.source, language=language_named(name))
    return structs.replace(context, source=source)


def _driver(context: BuildContext, **facts: object) -> str:
    reads_element = _reads_element(context.source)
    return in_language(context, "javascript").driver(reads_element=reads_element, **facts)


def _is_module(source: Source) -> bool:
    roles = source.syntax.roles("import") | source.syntax.roles("export")
    return not roles.isdisjoint(("import_statement.", "export_statement.", "ERROR."))


def _reads_element(source: Source) -> bool:
    """Whether it has `x.element` or `{ element } = x`, as code for the older queues does."""
    syntax = source.syntax
    targets = (
        each.child(0) for each in syntax.nodes("variable_declarator", "assignment_expression")
    )
    patterns = (each for each in targets if each and each.type == "object_pattern")
    keys = ((key.children or [key])[0] for each in patterns for key in each.named_children)
    return syntax.has(". element", "?. element") or "element" in map(syntax.text_of, keys)


def _limits(context: BuildContext) -> Sequence[str]:
    """V8 must meet its own limits first: then it collects garbage in time, and names a line."""
    heap_mib = context.budget.memory_mib - context.source.language.allowance.extra_mib
    stack_kib = context.budget.stack_mib << 10
    if (most := resource.getrlimit(resource.RLIMIT_STACK)[1]) != resource.RLIM_INFINITY:
        stack_kib = min(stack_kib, most >> 10)
    return [
        f"--max-old-space-size={heap_mib}",
        "--max-semi-space-size=16",
        f"--stack-size={stack_kib // 2}",
    ]


RECIPE = JavaScript()
