"""judge new."""

import shlex

import click

from judge.authoring.scaffold import MARK, scaffold
from judge.cli.common import bank_option, current_words, language_option, locale_option, own_bank
from judge.languages.registry import language_named
from judge.model.display import printable


@click.command("new")
@click.argument("slug")
@click.option("--signature", metavar="SIG", help="Such as 'addUp(nums: array<int>) -> long'.")
@language_option
@bank_option
@locale_option
def new_command(slug: str, signature: str | None, language: str | None) -> None:
    """Scaffold a problem in your bank. Without a signature, a raw one."""
    bank, words = own_bank(), current_words()
    for path in scaffold(bank, slug, signature, language_named(language or "cpp")):
        click.echo(printable(words("new.wrote", path=path)))
    click.echo(words(f"new.next.{'typed' if signature else 'raw'}", mark=MARK))
    for command in ("generate", "verify"):
        click.echo(f"  judge {command} {slug} --bank {printable(shlex.quote(str(bank)))}")
