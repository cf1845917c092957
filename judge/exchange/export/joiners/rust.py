"""Joins a Rust function to its driver."""

import re

from judge.exchange.export.sources import filled, language_runtime
from judge.languages.job import Job
from judge.languages.rust.recipe import facts_about
from judge.values.signature import Signature

# BAPCtools compiles for the 2018 edition.
_PRELUDE = "use std::prelude::rust_2021::*;"


def joined(job: Job, signature: Signature) -> str:
    source = job.source

    def module(declaration: re.Match[str]) -> str:
        text = language_runtime(source, f"{declaration[1]}.rs")
        return f"mod {declaration[1]} {{\n{text}{_PRELUDE}\n}}"

    library = re.sub(r"(?m)^mod (\w+);", module, language_runtime(source, "lib.rs"))
    library = library.replace("crate::", "crate::tromino::").replace("#[macro_export]\n", "")
    driver = job.driver(**facts_about(source, signature))
    return filled(
        "function.rs",
        solution=source.text + _PRELUDE,
        driver=driver.replace("::tromino::", "crate::tromino::"),
        library=library.replace("mod nodes {\n", "#[macro_use]\nmod nodes {\n").replace(
            "$crate::tromino::adopt!", "adopt!"
        ),
    )
