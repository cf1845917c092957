"""Translates TypeScript without checking its types, and hands the result to JavaScript's recipe."""

import json

from judge.languages.context import BuildContext, BuildStep
from judge.languages.javascript.recipe import ENVIRONMENT, joined, launched
from judge.languages.recipe import Recipe, SingleFile
from judge.messages.message import message
from judge.sandbox.box import Command
from judge.values.signature import Signature

_OPTIONS = {
    "target": "es2022",
    "module": "commonjs",
    "esModuleInterop": True,
    "sourceMap": True,
    # Otherwise a field's initial value cannot use a constructor's `private x` parameter.
    "useDefineForClassFields": False,
    # Reading the standard declarations and checking against them is most of tsc's time.
    "noCheck": True,
    "noLib": True,
    "noResolve": True,
    "isolatedModules": True,
    "types": [],
}
# Even so, tsc wants these declared.
_GLOBALS = (
    *("Array<T>", "Boolean", "CallableFunction", "Function", "IArguments", "NewableFunction"),
    *("Number", "Object", "RegExp", "String"),
)


class TypeScript(Recipe):
    def build(self, context: BuildContext) -> Command:
        # A tsc that cannot work with these options, or in the sandbox, is not the user's fault.
        trial = _translation(context, "const answer: number = 42;\n")
        context.prepare(message("build.tsc", banner=context.tool("compiler").banner), trial)
        return launched(context, _translation(context, context.source.text))

    def export_function(self, context: BuildContext, signature: Signature) -> SingleFile:
        folder = context.compile(_translation(context, context.source.text))
        text = (folder / "submission.js").read_text(encoding="utf-8")
        return joined(context, text.rpartition("//# sourceMappingURL=")[0] or text)


def _translation(context: BuildContext, text: str) -> BuildStep:
    node, tsc = context.tool("runtime"), context.tool("compiler")
    declarations = "".join(f"interface {name} {{}}\n" for name in _GLOBALS)
    files = {"submission.ts": text, "globals.d.ts": declarations}
    project = json.dumps({"compilerOptions": _OPTIONS, "files": list(files)})
    return BuildStep(
        {**files, "tsconfig.json": project},
        [[*tsc.command, "--project", ".", "--pretty", "false"]],
        ["submission.js", "submission.js.map"],
        [node, tsc],
        environment=ENVIRONMENT,
    )


RECIPE = TypeScript()
