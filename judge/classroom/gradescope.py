"""A Gradescope autograder: the zip that the instructor uploads, and the set-up of its image."""

import importlib.metadata
import shutil
from pathlib import Path

import msgspec
import tomli_w
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.bank.staging import replacing
from judge.classroom.gradescope_results import not_graded
from judge.classroom.pack import pack, require_working
from judge.classroom.problem_set import ProblemSet
from judge.installation import PACKAGE
from judge.messages.errors import MissingToolError
from judge.messages.message import Message, message
from judge.messages.wording import wording
from judge.workspace import Workspace

_TEMPLATES = Path(__file__).with_name("templates")
_NOT_SHIPPED = shutil.ignore_patterns("_bank", "__pycache__", "bin", "web")


def write_autograder(workspace: Workspace, work: ProblemSet, path: Path, unisolated: bool) -> None:
    """It carries the judge's source and the salted cases, but no solution and not the salt."""
    root, loader = workspace.scratch(), FileSystemLoader(_TEMPLATES)
    environment = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True)
    needs = importlib.metadata.requires("tromino-judge") or []
    needs = [each for each in needs if "extra ==" not in each]
    facts = {"work": work, "unisolated": unisolated, "locale": workspace.settings.locale}
    for template in environment.list_templates():
        file = root / template.removesuffix(".j2")
        environment.get_template(template).stream(facts, requirements=needs).dump(str(file))
        file.chmod(0o755)
    problems = []
    for exercise in work.exercises:
        pack(workspace, exercise.problem, root / "bank", work.salt, work.probes)
        entry = {"slug": exercise.slug, "points": exercise.points, "scoring": exercise.scoring}
        if exercise.requires_follow_up:
            entry["follow_up"] = exercise.share_if_broken or True
        problems.append({**entry, "languages": [each.name for each in exercise.languages]})
    table = {"format": 1, "title": work.title, "probes": work.probes, "problems": problems}
    table |= {"late": msgspec.to_builtins(work.late)} if work.late else {}
    unfinished = not_graded(wording(workspace.settings.locale), message("gradescope.cut_short"))
    (root / "unfinished.json").write_bytes(msgspec.json.encode(unfinished))
    (root / "set.toml").write_text(tomli_w.dumps(table), encoding="utf-8")
    shutil.copytree(PACKAGE, root / "judge", ignore=_NOT_SHIPPED, copy_function=shutil.copyfile)
    archive = shutil.make_archive(str(workspace.scratch() / "autograder"), "zip", root)
    with replacing(path) as partial:
        shutil.copyfile(archive, partial)


def prepare(workspace: Workspace, work: ProblemSet) -> list[Message]:
    """Fills the cache by building each starter and checker. Returns what is not installed."""
    missing = {}
    for exercise in work.exercises:
        require_working(workspace, exercise.problem)
        for starter in exercise.starters:
            try:
                starter.prepare(workspace)
                starter.build(workspace)
            except MissingToolError as error:
                missing[starter.source.language.name] = error.message
    return list(missing.values())
