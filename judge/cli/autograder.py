"""What the scripts of a Gradescope autograder call, from its source/ folder."""

import os
from pathlib import Path

import click
import msgspec

from judge.classroom.gradescope import prepare, results_for
from judge.classroom.problem_set import load_set
from judge.cli import run
from judge.services import Services


@click.command()
@click.argument("step", type=click.Choice(["prepare", "run"]))
@click.option("--private", is_flag=True)
@click.option("--allow-no-isolation", "unisolated", is_flag=True)
def _autograder(step: str, private: bool, unisolated: bool) -> None:
    with Services({**os.environ, "JUDGE_BANK": "bank"}) as services:
        work = load_set(Path("set.toml"), services.catalog)
        if step == "prepare":
            for missing in prepare(services, work):
                click.echo(f"warning: {missing}")
            return
        results = results_for(services, work, Path("../submission"), private, unisolated)
    Path("../results").mkdir(exist_ok=True)
    Path("../results/results.json").write_bytes(msgspec.json.encode(results))


if __name__ == "__main__":
    run(_autograder)
