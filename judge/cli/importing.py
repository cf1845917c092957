"""judge import."""

from pathlib import Path

import click

from judge.bank.advice import command_line
from judge.cli.common import bank_option, current_words, open_workspace, own_bank
from judge.cli.terminal import complain
from judge.exchange.importing.draft import Options
from judge.exchange.importing.install import Imported, created, import_package
from judge.model.display import counted, printable

_PATH = click.Path(path_type=Path, readable=False)
_VALIDATORS = {
    None: "exact tokens",
    "default": "the default validator",
    "custom": "a custom validator",
    "interactive": "interactive",
    "testlib": "a testlib checker",
}


@click.command("import")
@click.argument("package", type=_PATH)
@click.option("--name", metavar="SLUG", help="In place of the package's own name.")
@click.option("--force", is_flag=True, help="Replace a problem of that name.")
@click.option(
    "--checker", type=_PATH, metavar="FILE", help="A testlib checker, for a plain folder."
)
@click.option("--testlib", type=_PATH, metavar="FILE", help="Your copy of testlib.h.")
@bank_option
def import_command(
    package: Path, name: str | None, force: bool, checker: Path | None, testlib: Path | None
) -> int:
    """Add an ICPC package, or a folder of cases, to your bank. PACKAGE is a folder or a zip."""
    bank = own_bank().resolve()
    with created(bank / "problems"), open_workspace() as (workspace, _):
        imported = import_package(workspace, package, bank, Options(name, checker, testlib, force))
    for warning in imported.warnings:
        complain(current_words(), f"warning: {warning}")
    click.echo(printable(_summary(imported)))
    return 0


def _summary(imported: Imported) -> str:
    problem = imported.problem
    limits = problem.manifest.limits
    facts = [
        counted(imported.cases, "case"),
        counted(imported.solutions, "solution"),
        _VALIDATORS[problem.manifest.compare.validator],
        *["scored"] * problem.is_scored,
        f"{limits.time_ms / 1000:g} s" + " (derived)" * imported.time_was_derived,
        f"{limits.memory_mib} MiB",
    ]
    return (
        f"Imported {problem.slug} ({imported.format}) into {problem.bank}: {', '.join(facts)}.\n"
        f"`{command_line(problem, 'verify')}` checks it."
    )
