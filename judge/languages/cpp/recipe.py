"""Builds C++ solutions, scripts and validators, and exports solutions as single files."""

from collections.abc import Iterable, Mapping

from judge.languages.context import BuildContext, render
from judge.languages.cpp.compiling import Unit, compiled, driver_of, prepare_headers
from judge.languages.cpp.headers import with_headers
from judge.languages.cpp.names import apart, facts_about
from judge.languages.native import WINDOWS_PREFIX, validator
from judge.languages.recipe import Recipe, SingleFile
from judge.languages.source import Source
from judge.sandbox.box import Command
from judge.values.signature import Signature


class Cpp(Recipe):
    def build(self, context: BuildContext) -> Command:
        files = {"submission.cpp": apart(context.source, context.signature)}
        if context.signature is None:
            return compiled(context, Unit(files, "submission.cpp"))
        facts = facts_about(context.source, context.signature)
        files["driver.cpp"] = context.driver(is_timed=True, **facts)
        runtime = (context.runtime / "driver.cpp").read_text(encoding="utf-8")
        return compiled(context, Unit(files, "driver.cpp", runtime))

    def tidied(self, output: str, source: Source) -> str:
        return output.replace(WINDOWS_PREFIX, "")

    def needed(self, parts: list[Source], beside: Mapping[str, Source]) -> Iterable[str]:
        from judge.languages.cpp.several_files import needed

        return needed(parts, beside)

    def prepare(self, context: BuildContext) -> None:
        prepare_headers(context)

    def export_function(self, context: BuildContext, signature: Signature) -> SingleFile:
        source, files = context.source, context.runtime_files("driver.*")
        driver = context.driver(is_timed=False, **facts_about(source, signature))
        text = render(
            source.language,
            "joined.j2",
            checks=_index_checks(source),
            runtime=files["driver.cpp"].replace('#include "driver.hpp"\n', files["driver.hpp"]),
            driver=driver.replace('#include "submission.cpp"\n', f"\n{apart(source, signature)}\n"),
        )
        return SingleFile(".cpp", with_headers(text))

    def export_program(self, source: Source, crashes: bool) -> SingleFile:
        needs_checks = crashes and "_GLIBCXX_ASSERTIONS" not in source.text
        return SingleFile(".cpp", (_index_checks(source) if needs_checks else "") + source.text)

    def build_validator(
        self, context: BuildContext, files: Mapping[str, str], units: list[str]
    ) -> Command:
        tool = context.tool("compiler")
        options = ["-std=gnu++20", "-idirafter", str(context.runtime)]
        return validator(context, tool, files, [*driver_of(tool), *options, *units])

    def build_script(self, context: BuildContext, runtime: Mapping[str, str]) -> Command:
        unit = '#include <bits/stdc++.h>\n#include "submission.cpp"\n'
        files = {**context.submission, "driver.cpp": unit}
        return compiled(context, Unit(files, "driver.cpp", "".join(runtime.values()), ("-Og",)))


def _index_checks(source: Source) -> str:
    vector = (source.language.folder / "runtime" / "vector").read_text(encoding="utf-8")
    vector = vector.replace("#include_next", "#include").removeprefix("// -*- C++ -*-\n")
    return render(source.language, "index_checks.j2", vector=vector)


RECIPE = Cpp()
