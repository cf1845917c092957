"""judge learn."""

import time

import click

from judge.cli.browse import print_markdown
from judge.cli.common import language_option
from judge.cli.console import Console, learner_command
from judge.lessons.editorial import primer_text
from judge.lessons.medium import Medium
from judge.lessons.primers import primer_example
from judge.lessons.tables import code_span, table
from judge.practice.events import Status
from judge.practice.mock import require_no_interview
from judge.practice.topics import Topic, topic_of, topics

_MARKS = {"solved": "✓", "attempted": "~", "new": ""}


@learner_command
@click.argument("name", metavar="[TOPIC]", required=False)
@language_option
def learn_command(console: Console, name: str | None, language: str | None) -> None:
    """List the topics, or show the primer of one."""
    shelf, words = console.shelf, console.words
    known: dict[str, Status] = {}
    with console.history.optional():
        require_no_interview(console.history, time.time())
        known = console.history.statuses()
    medium = Medium(words, console.reading_language(language))
    if tag := shelf.tag_named(name):
        print_markdown(_primer(console, topic_of(tag, shelf, known, words), medium))
        return
    headings = [words(f"learn.column.{each}") for each in ("topic", "solved", "summary")]
    rows = [
        (words("learn.named", tag=x.tag, title=x.title), f"{x.solved}/{len(x.problems)}", x.summary)
        for x in topics(shelf, known, words)
    ]
    advice = words("learn.advice", command=console.command_line("learn", "backtracking"))
    print_markdown(f"{table(headings, rows)}\n\n{advice}")


def _primer(console: Console, topic: Topic, medium: Medium) -> str:
    words, example = console.words, primer_example(topic.tag)
    headings = ["", *(words(f"column.{each}") for each in ("problem", "title", "level"))]
    rows = [
        (_MARKS[each.status], each.slug, each.title, words(f"difficulty.{each.difficulty}"))
        for each in topic.problems
    ]
    parts = [
        f"# {topic.title.capitalize()}",
        primer_text(example, console.workspace.catalog, medium) if example else words("learn.none"),
        f"## {words('learn.problems', solved=topic.solved, total=len(rows))}",
        table(headings, rows),
    ]
    if following := topic.next_problem:
        command = console.command_line("start", following.slug, "-l", medium.language.name)
        parts.append(words("learn.next", problem=code_span(command)))
    return "\n\n".join(parts)
