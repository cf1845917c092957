"""Translates TypeScript without checking its types, and hands the result to JavaScript's recipe."""

import json

from judge.languages.javascript.recipe import ENVIRONMENT, launched
from judge.languages.job import Job, Step
from judge.sandbox.box import Command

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


def build(job: Job) -> Command:
    # A tsc that cannot work with these options, or in the sandbox, is not the user's fault.
    trial = translation(job, "const answer: number = 42;\n")
    job.prepare(f"tsc ({job.tool('compiler').banner}; JUDGE_TSC chooses another)", trial)
    return launched(job, translation(job, job.source.text))


def translation(job: Job, text: str) -> Step:
    node, tsc = job.tool("runtime"), job.tool("compiler")
    declarations = "".join(f"interface {name} {{}}\n" for name in _GLOBALS)
    files = {"submission.ts": text, "globals.d.ts": declarations}
    project = json.dumps({"compilerOptions": _OPTIONS, "files": list(files)})
    return Step(
        {**files, "tsconfig.json": project},
        [[*tsc.command, "--project", ".", "--pretty", "false"]],
        ["submission.js", "submission.js.map"],
        [node, tsc],
        environment=ENVIRONMENT,
    )
