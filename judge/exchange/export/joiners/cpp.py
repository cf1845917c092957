"""Joins a C++ function to its driver."""

from judge.exchange.export.sources import filled, language_runtime, with_headers
from judge.languages.cpp.recipe import facts_about
from judge.languages.job import Job
from judge.languages.source import Source
from judge.values.signature import Signature


def index_checks(source: Source) -> str:
    vector = language_runtime(source, "vector").replace("#include_next", "#include")
    return filled("index_checks.cpp", vector=vector.removeprefix("// -*- C++ -*-\n"))


def joined(job: Job, signature: Signature) -> str:
    source = job.source
    driver = job.driver(**facts_about(source, signature))
    header = language_runtime(source, "driver.hpp")
    text = filled(
        "function.cpp",
        checks=index_checks(source),
        runtime=language_runtime(source, "driver.cpp").replace('#include "driver.hpp"\n', header),
        driver=driver.replace('#include "submission.cpp"\n', f"\n{source.text}\n"),
    )
    return with_headers(text)
