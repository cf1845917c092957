"""The options that narrow the problems down, for the commands that list or choose them."""

import click

from judge.bank.catalog import Catalog, Entry, require_known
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
    everything = catalog.entries
    for broken in (entry for entry in everything if entry.error):
        complain(broken.error)
    entries = [entry for entry in everything if not entry.error]
    if list_name:
        require_known("list", list_name, {name for entry in everything for name in entry.lists})
        members = (entry for entry in entries if list_name in entry.lists)
        entries = sorted(members, key=lambda entry: entry.lists[list_name])
    if tag:
        require_known("tag", tag, {name for entry in everything for name in entry.tags})
        entries = [entry for entry in entries if tag in entry.tags]
    return [entry for entry in entries if difficulty in (None, entry.difficulty)]
