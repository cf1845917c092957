"""Makes a testlib checker an output validator, in one process, since a validator may not fork."""

import re

from judge.cases.validator_build import units_of
from judge.cases.validators import TESTLIB_REJECTED
from judge.exchange.export.sources import filled
from judge.languages.cpp.headers import portable
from judge.languages.native import TESTLIB_PARTIAL_BASE
from judge.messages.errors import InputError

# The adapter declares main(), and a definition with other types would not compile.
_USUAL_MAIN = re.compile(r"\bmain\s*\([^(),]+,\s*char\s*\*\s*(\*\s*\w*|\w*\s*\[\s*\])\s*\)")


def adapted(files: dict[str, str], legacy: bool) -> dict[str, str]:
    """The checker's files, with an adapter that starts it."""
    language, units = units_of(sorted(files))
    if language == "python":
        starters = ("main.py", "__main__.py", units[0])
        rest = {name: text for name, text in files.items() if name not in starters}
        adapter = filled("testlib.py", checker=files[units[0]], rejected=TESTLIB_REJECTED)
        return rest | {"main.py" if legacy else "__main__.py": adapter}
    if not any(_USUAL_MAIN.search(files[name]) for name in units):
        raise InputError("export.checker_main")
    heading = filled("testlib_heading.c", partial_base=TESTLIB_PARTIAL_BASE)
    adapter = filled("testlib.c", rejected=TESTLIB_REJECTED)
    changed = {name: heading + portable(files[name]) for name in units}
    return files | changed | {f"testlib_adapter.{language}": adapter}
