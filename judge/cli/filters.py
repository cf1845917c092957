"""The options that narrow the problems down, for the commands that list or choose them."""

import click

from judge.bank.catalog import Catalog, Entry
from judge.cli.common import current_words
from judge.cli.terminal import complain

tag_option = click.option("--tag", metavar="T", help="Only problems with this tag.")
list_option = click.option(
    "--list", "list_name", metavar="NAME", help="Only this list, in its order."
)
difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="Only problems of this level.",
)


def matching(
    catalog: Catalog, list_name: str | None, tag: str | None = None, difficulty: str | None = None
) -> list[Entry]:
    """A problem that does not load is reported, and left out."""
    for broken in (entry for entry in catalog.entries if entry.error):
        complain(current_words(), broken.error)
    return catalog.matching(list_name, tag, difficulty)
