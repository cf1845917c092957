"""Joins a JavaScript or TypeScript function to its driver. Both become JavaScript."""

import re
from dataclasses import replace

from msgspec import structs

from judge.exchange.export.sources import filled
from judge.languages.javascript.recipe import MODULE_SYNTAX, READS_ELEMENT, RUNTIME
from judge.languages.job import Job
from judge.languages.registry import language_named
from judge.languages.typescript.recipe import translation
from judge.values.signature import Signature


def joined(job: Job, signature: Signature) -> str:
    source, text = job.source, job.source.text
    # Node runs a module from a string only under a flag, so a module is translated as well.
    if source.language.name == "typescript" or MODULE_SYNTAX.search(source.skeleton):
        typed = _in_language(job, "typescript")
        text = (typed.compile(translation(typed, text)) / "submission.js").read_text("utf-8")
        text = re.sub(r"//# sourceMappingURL=.*\Z", "", text)
    driver = _in_language(job, "javascript").driver(
        runtime=".",
        file_name="submission.js",
        is_module=False,
        reads_element=bool(READS_ELEMENT.search(source.skeleton)),
    )
    return filled(
        "function.js",
        solution=re.sub(r"[\\`]|\$(?=\{)", r"\\\g<0>", text),
        modules={path.name: path.read_text("utf-8") for path in sorted(RUNTIME.glob("*.cjs"))},
        driver=driver,
        stack_mib=job.budget.stack_mib // 2,
    )


def _in_language(job: Job, name: str) -> Job:
    return replace(job, source=structs.replace(job.source, language=language_named(name)))
