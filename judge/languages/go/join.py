"""Joins a Go function to its driver. One file is one package, so the runtime is renamed."""

import re

from judge.languages.context import BuildContext, render
from judge.languages.go.paste import facts_about, top_level_names
from judge.languages.source import Source
from judge.values.signature import Signature

_PREFIX = "tromino__"
# These names belong to a type or to another package, so they stay.
_MEMBERS = (
    *("method_declaration.name", "method_elem.name", "field_declaration.name"),
    *("selector_expression.field", "qualified_type.name"),
)


def joined(context: BuildContext, signature: Signature, text: str) -> str:
    """`text` is the solution as it compiles, with its package line and its imports."""
    source = context.source
    syntax = source.parse(
        re.sub(r'(?m)^(import _ "tromino/drive"|//line submission.*)\n', "", text)
    )
    # Leaving early means that there is no result, and Go has no hook for that.
    heading, body = _split(source, syntax.edited(syntax.replacing("os . Exit ( 0", "os.Exit(1")))
    packages, runtime = _runtime(context)
    _, driver = _split(source, context.driver(**facts_about(source, signature)))
    return render(
        source.language,
        "joined.j2",
        heading=heading.strip(),
        packages=packages,
        runtime=runtime,
        solution=body.strip(),
        driver=driver.replace("tromino_.", _PREFIX).strip(),
    )


def _split(source: Source, text: str) -> tuple[str, str]:
    """The package clause with the imports, and the rest."""
    heading = source.parse(text).nodes("package_clause", "import_declaration")
    end = max((node.end_byte for node in heading), default=0)
    return text[:end], text[end:].lstrip("; ")


def _runtime(context: BuildContext) -> tuple[dict[str, str], str]:
    """The packages that it imports, by their new names, and its declarations."""
    parts = [_split(context.source, text) for text in context.runtime_files("*.go").values()]
    paths = re.findall(r'"([\w/]+)"', "".join(heading for heading, _ in parts))
    packages = {path.rpartition("/")[2]: path for path in paths}
    text = "".join(body for _, body in parts)
    text = text.replace('os.NewFile(resultDescriptor, "result")', "tromino_results")
    syntax = context.source.parse(text)
    names = top_level_names(syntax) | packages.keys()
    own = (each for each in syntax.tokens if each.text in names and each.role not in _MEMBERS)
    renamed = syntax.edited((each.start, each.end, _PREFIX + each.text) for each in own)
    return {_PREFIX + name: path for name, path in packages.items()}, renamed.strip()
