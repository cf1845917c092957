"""Joins a Go function to its driver. One file is one package, so the runtime is renamed."""

import re

from msgspec import structs

from judge.exchange.export.sources import filled, in_code
from judge.languages.go.paste import facts_about
from judge.languages.go.recipe import linked
from judge.languages.job import Job
from judge.languages.source import Source
from judge.values.signature import Signature

_PREFIX = "tromino__"
_HEADING = re.compile(r"(?:[\s;]|(?:package|import)\b\s*(?:\([^)]*\)|[^\n;]*))*")


def joined(job: Job, signature: Signature) -> str:
    # Only the compiler can tell a package that was not imported from a variable of its name.
    text = re.sub(r'(?m)^(import _ "tromino/drive"|//line submission.*)\n', "", linked(job)[0])
    solution = structs.replace(job.source, text=text)
    # Leaving early means that there is no result, and Go has no hook for that.
    text = in_code(solution, r"\bos\.Exit\(0\)", lambda _: "os.Exit(1)")
    heading, body = _split(structs.replace(solution, text=text))
    packages, runtime = _runtime(job)
    _, driver = _split(
        structs.replace(job.source, text=job.driver(**facts_about(job.source, signature)))
    )
    return filled(
        "function.go",
        heading=heading.strip(),
        packages=packages,
        runtime=runtime,
        solution=body.strip(),
        driver=driver.replace("tromino_.", _PREFIX).strip(),
    )


def _split(source: Source) -> tuple[str, str]:
    """The package clause with the imports, and the rest."""
    found = _HEADING.match(source.masked)
    end = len(found[0].rstrip()) if found else 0
    return source.text[:end], source.text[end:]


def _runtime(job: Job) -> tuple[dict[str, str], str]:
    """The packages that it imports, by their new names, and its declarations."""
    texts = [path.read_text(encoding="utf-8") for path in sorted(job.runtime.glob("*.go"))]
    headings, bodies = zip(
        *(_split(structs.replace(job.source, text=text)) for text in texts), strict=True
    )
    paths = re.findall(r'"([\w/]+)"', "".join(headings))
    packages = {path.rpartition("/")[2]: path for path in paths}
    text = "".join(bodies).replace('os.NewFile(resultDescriptor, "result")', "tromino_results")
    code = structs.replace(job.source, text=text)
    names = [*packages, *re.findall(r"(?m)^(?:func|type|var|const) (\w+)", code.masked)]
    for block in re.findall(r"(?ms)^(?:type|var|const) \($(.*?)^\)", code.masked):
        names += re.findall(r"(?m)^\t(\w+)", block)
    # A method keeps its name, in its declaration and after a dot.
    pattern = rf"\nfunc \(\w+ [^)]*\) \w+|(?<![.\w])(?:{'|'.join(names)})\b"

    def renamed(found: str) -> str:
        if not found.startswith("\n"):
            return _PREFIX + found
        return re.sub(r"(\(\w+ \*?)", rf"\1{_PREFIX}", found)

    aliases = {_PREFIX + name: path for name, path in packages.items()}
    return aliases, in_code(code, pattern, renamed).strip()
