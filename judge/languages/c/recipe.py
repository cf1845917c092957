"""Compiles a C program."""

from collections.abc import Mapping

from judge.languages.context import BuildContext
from judge.languages.native import checks, finished, flags_for, validator
from judge.languages.recipe import Recipe
from judge.sandbox.box import Command


class C(Recipe):
    def build(self, context: BuildContext) -> Command:
        tool = context.tool("compiler")
        # Not C23, which refuses the many programs that define their own bool.
        compile_ = [*tool.command, "-std=gnu17", *flags_for(context, tool), "submission.c"]
        return finished(
            context, tool, context.submission, compile_, [*tool.command], checks(context, tool), []
        )

    def build_validator(
        self, context: BuildContext, files: Mapping[str, str], units: list[str]
    ) -> Command:
        tool = context.tool("compiler")
        return validator(context, tool, files, [*tool.command, "-std=gnu17", *units])


RECIPE = C()
