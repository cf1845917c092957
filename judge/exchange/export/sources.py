"""What the package's validators are made from: templates and runtimes."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.languages.python.recipe import literal

_HERE = Path(__file__).resolve().parent


def runtime(name: str) -> str:
    return (_HERE / "runtime" / name).read_text(encoding="utf-8")


def filled(template: str, **facts: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["python"] = literal
    return environment.get_template(f"{template}.j2").render(facts)
