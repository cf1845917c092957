"""Files each solution under the verdict that it must get."""

from dataclasses import replace
from pathlib import Path

from judge.bank.solutions import allowed_verdicts, solutions
from judge.exchange.export.contents import Contents, allowed_name
from judge.exchange.export.programs import UnfitError, whole_program
from judge.languages.source import read_source
from judge.messages.errors import InputError, described
from judge.messages.message import Message, message
from judge.model.problem import Problem
from judge.model.report import Verdict
from judge.workspace import Workspace

_LEGACY_FOLDERS: dict[tuple[Verdict, ...], str] = {
    ("AC",): "accepted",
    ("WA",): "wrong_answer",
    ("TLE",): "time_limit_exceeded",
    ("RE",): "run_time_error",
    # The format has no verdict for memory: running out of it is a crash.
    ("MLE",): "run_time_error",
}
_FOLDERS = _LEGACY_FOLDERS | {("OLE",): "rejected", ("AC", "TLE"): "brute_force"}
_PARTIAL = "partially_accepted"
# problemtools and BAPCtools limit the address space, so neither Go nor Node.js can start, and one
# such program under submissions/ would fail the whole package.
_SET_ASIDE, _ASIDE = (".go", ".js", ".ts"), "extra_submissions"
# Here a name speaks of the first case that fails, where the format's defaults speak of them all.
_ANY_LATER = "  permitted: [AC, WA, TLE, RTE]\n"
_DEMANDS = {
    "brute_force": "  permitted: [AC, TLE]\n  required: [AC, TLE]\n",
    _PARTIAL: _ANY_LATER,
    "run_time_error": _ANY_LATER,
    "time_limit_exceeded": _ANY_LATER,
    "wrong_answer": _ANY_LATER,
}


def add_submissions(
    contents: Contents, workspace: Workspace, problem: Problem, always_passes: bool
) -> None:
    """With `always_passes`, the scoring accepts any program, and only its score tells."""
    left_out: dict[str, Message] = {}
    names: set[str] = set()
    used, aside = set(), []
    for path in solutions(problem):
        try:
            folder = _folder(contents, problem, path, always_passes)
            source = read_source(path)
            program = whole_program(workspace, source, problem, crashes=folder == "run_time_error")
        except (UnfitError, InputError) as error:
            # The warning names the files, so the reason need not.
            left_out[path.name] = replace(described(error), places=())
            continue
        # Two programs may not share a name, even in different languages.
        shared = path.stem in names
        name = allowed_name(f"{path.stem}-{source.language.name}" if shared else path.stem, names)
        names.add(name)
        place = f"{folder}/{name}{program.ending}"
        if program.ending in _SET_ASIDE and path.stem != "reference":
            aside.append(path.name)
            contents.files[f"{_ASIDE}/{place}"] = program.text
        else:
            used.add(folder)
            contents.files[f"submissions/{place}"] = program.text
    for name, reason in left_out.items():
        files = [each for each, other in left_out.items() if other == reason]
        if name == files[0]:
            contents.warnings.append(message("export.left_out", files=files, reason=reason))
    if aside:
        contents.warnings.append(message("export.set_aside", files=aside, folder=_ASIDE))
    if "accepted" not in used:
        contents.warnings.append(message("export.no_accepted"))
    demands = "".join(f"{folder}:\n{text}" for folder, text in _DEMANDS.items() if folder in used)
    if demands and not contents.legacy:
        contents.files["submissions/submissions.yaml"] = demands


def _folder(contents: Contents, problem: Problem, path: Path, always_passes: bool) -> str:
    verdicts = allowed_verdicts(path)
    if problem.is_scored and path.name.startswith("partial_"):
        return _PARTIAL
    # A legacy label speaks of the grader's verdict, not of the cases'.
    if contents.legacy and always_passes and not {"AC", "CE"}.intersection(verdicts):
        return _PARTIAL
    if len(verdicts) > 2 and "AC" not in verdicts and not contents.legacy:
        return "rejected"
    if folder := (_LEGACY_FOLDERS if contents.legacy else _FOLDERS).get(verdicts):
        return folder
    raise InputError("export.no_label", format=contents.format, verdicts=verdicts)
