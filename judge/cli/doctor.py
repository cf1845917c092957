"""judge doctor."""

import click

from judge.cli.common import bank_option, json_option, open_workspace, print_json
from judge.cli.terminal import paint
from judge.languages.registry import Language, all_languages
from judge.languages.tools import find_tool
from judge.messages.errors import MissingToolError
from judge.model.display import printable
from judge.sandbox.probe import TIERS, obstacle
from judge.workspace import Workspace

_ADVICE = {
    "full": "It needs unprivileged user namespaces. Docker's default profile blocks them: run the "
    "judge on the host. On Ubuntu 24.04, give the runner an AppArmor profile with `userns,`.",
    "partial": "It needs Linux 5.13 or newer, with landlock in /sys/kernel/security/lsm.",
}


@click.command("doctor")
@json_option
@bank_option
def doctor_command(as_json: bool) -> None:
    """Show what works on this machine, and how to get the rest."""
    with open_workspace() as (workspace, _):
        tier, advice = workspace.sandbox.tier, _isolation_advice(workspace)
        languages = {each.name: _language_state(workspace, each) for each in all_languages()}
        folders = {"cache": str(workspace.cache.root), "home": str(workspace.settings.home)}
        banks = list(map(str, workspace.catalog.banks))
    if as_json:
        states = {name: {"available": ok, "detail": text} for name, (ok, text) in languages.items()}
        facts = {"isolation": tier, "advice": advice, "languages": states, "banks": banks}
        print_json({"format": 1, **facts, **folders})
        return
    _row("isolation", tier == "full", " ".join([tier + ("." if advice else ""), *advice]))
    for name, (available, detail) in languages.items():
        _row(name, available, detail)
    for label, folder in (*folders.items(), *(("bank", bank) for bank in banks)):
        _row(label, True, folder)


def _row(label: str, good: bool, text: str) -> None:
    click.echo(f"{paint(label.ljust(11), 'green' if good else 'yellow')} {printable(text)}")


def _isolation_advice(workspace: Workspace) -> list[str]:
    better = TIERS[: TIERS.index(workspace.sandbox.tier)]
    advice = []
    with workspace.cache.scratch() as scratch:
        for tier in reversed(better):
            if reason := obstacle(tier, scratch):
                advice.append(f"The {tier} tier fails ({reason}). {_ADVICE[tier]}")
            else:
                advice.append(f"The {tier} tier works, but JUDGE_ISOLATION rules it out.")
    return advice


def _language_state(workspace: Workspace, language: Language) -> tuple[bool, str]:
    try:
        tools = [find_tool(workspace, language, role) for role in language.tools]
    except MissingToolError as error:
        return False, str(error)
    return True, ", ".join(f"{tool.banner} at {tool.path}" for tool in tools)
