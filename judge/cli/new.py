"""judge new."""

import shlex

import click

from judge.authoring.scaffold import MARK, scaffold
from judge.cli.common import bank_option, language_option, own_bank
from judge.languages.registry import language_named
from judge.model.display import printable


@click.command("new")
@click.argument("slug")
@click.option("--signature", metavar="SIG", help="Such as 'addUp(nums: array<int>) -> long'.")
@language_option
@bank_option
def new_command(slug: str, signature: str | None, language: str | None) -> None:
    """Scaffold a problem in your bank. Without a signature, a raw one."""
    bank = own_bank()
    for path in scaffold(bank, slug, signature, language_named(language or "cpp")):
        click.echo(f"Wrote {printable(str(path))}")
    click.echo(f"Replace each {MARK}{' and adjust the bounds' if signature else ''}. Then:")
    for command in ("generate", "verify"):
        click.echo(f"  judge {command} {slug} --bank {printable(shlex.quote(str(bank)))}")
