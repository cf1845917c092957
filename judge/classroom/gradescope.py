"""A Gradescope autograder: the zip that the instructor uploads, and the results that it writes."""

import importlib.metadata
import os
import zipfile
from pathlib import Path

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.classroom.grading import Options, grading, require_isolation
from judge.classroom.matching import match
from judge.classroom.pack import pack, require_working
from judge.classroom.problem_set import ProblemSet, Task
from judge.classroom.results import Mark, result_of
from judge.classroom.roster import student_in
from judge.installation import PACKAGE
from judge.judging.submission import Submission
from judge.languages.build import starter
from judge.languages.source import Source, possible_styles
from judge.messages.errors import InputError, JudgeError, MissingToolError
from judge.model.display import counted
from judge.model.report import VERDICT_TITLES
from judge.workspace import Workspace

_TEMPLATES = Path(__file__).with_name("templates")
_NOT_SHIPPED = {"_bank", "__pycache__", "bin", "web"}


def write_autograder(workspace: Workspace, work: ProblemSet, path: Path, unisolated: bool) -> None:
    """It carries the judge's source and the salted cases, but no solution and not the salt."""
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["quoted"] = lambda text: msgspec.json.encode(text).decode()
    needs = importlib.metadata.requires("tromino-judge") or []
    facts = {
        "work": work,
        "unisolated": unisolated,
        "languages": {each.name for task in work.tasks for each in task.languages},
        "requirements": [each for each in needs if "extra ==" not in each],
    }
    aside = path.with_name(f".{path.name}.new")
    try:
        with (
            workspace.cache.scratch() as bank,
            zipfile.ZipFile(aside, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            for template in environment.list_templates():
                member = zipfile.ZipInfo(template.removesuffix(".j2"))
                member.external_attr = 0o100755 << 16
                archive.writestr(member, environment.get_template(template).render(facts))
            for task in work.tasks:
                pack(workspace, task.problem, bank, work.salt)
            for file in sorted(filter(Path.is_file, bank.rglob("*"))):
                archive.write(file, f"bank/{file.relative_to(bank)}")
            for root, folders, names in os.walk(PACKAGE):
                folders[:] = sorted(set(folders) - _NOT_SHIPPED)
                for file in (Path(root, name) for name in sorted(names)):
                    archive.writestr(str(file.relative_to(PACKAGE.parent)), file.read_bytes())
        aside.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    finally:
        if aside.exists():
            aside.unlink()


def prepare(workspace: Workspace, work: ProblemSet) -> list[str]:
    """Fills the cache by building each starter and checker. Returns what is not installed."""
    missing = {}
    for task in work.tasks:
        problem = task.problem
        require_working(workspace, problem)
        for language in task.languages:
            style = possible_styles(language, problem, None)[0]
            source = Source(
                language.file_name, starter(language, problem.signature, style), language
            )
            try:
                Submission(problem, source, style).build(workspace)
            except MissingToolError as error:
                missing[language.name] = str(error)
    return list(missing.values())


def results_for(
    workspace: Workspace, work: ProblemSet, submission: Path, private: bool, unisolated: bool
) -> dict[str, object]:
    """results.json. Gradescope has no way to leave a score open, so a JE fails the whole run."""
    options, student = Options(unisolated=unisolated), student_in(submission)
    require_isolation(workspace, options)
    with workspace.cache.scratch() as state, grading(workspace, work, options, state) as run:
        run.run([student])
        result = result_of(run, student, match(work, student))
    for mark in result.problems.values():
        if mark.report and mark.points is None:
            raise JudgeError(f"{mark.file}: {mark.report.message}")
    return {
        "output": "\n".join(f"{e.file} was not judged: {e.reason}" for e in result.unjudged),
        "output_format": "text",
        "tests": [_test(task, result.problems[task.slug], private) for task in work.tasks],
    }


def _test(task: Task, mark: Mark, private: bool) -> dict[str, object]:
    return {
        "name": task.slug,
        "score": mark.points,
        "max_score": task.points,
        "output": _output(mark, private),
        "output_format": "text",
        "visibility": "visible",
    }


def _output(mark: Mark, private: bool) -> str:
    report = mark.report
    if report is None:
        return "No file was judged for this problem."
    passed = f", {report.passed} of {counted(report.total, 'case')} passed" if report.cases else ""
    lines, failure = [f"{mark.file}: {VERDICT_TITLES[report.verdict]}{passed}"], report.failure
    # Students may submit again, so a message or a print would hand them the hidden input.
    if private and failure and not failure.case.startswith("sample/"):
        return f"{lines[0]}\nThe case that failed is hidden."
    lines.append(str(report.message))
    for field in ("input", "expected", "actual", "prints") if failure else ():
        lines += [f"{field}: {text}"] if (text := getattr(failure, field)) else []
    return "\n".join(filter(None, lines))
