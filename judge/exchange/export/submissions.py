"""Files each solution under the verdict that it must get."""

from pathlib import Path

from judge.bank.solutions import allowed_verdicts, solutions
from judge.exchange.export.contents import Contents, allowed_name
from judge.exchange.export.programs import UnfitError, whole_program
from judge.languages.source import read_source
from judge.model.errors import InputError
from judge.model.problem import Problem
from judge.model.report import Verdict

_LEGACY_FOLDERS: dict[tuple[Verdict, ...], str] = {
    ("AC",): "accepted",
    ("WA",): "wrong_answer",
    ("TLE",): "time_limit_exceeded",
    ("RE",): "run_time_error",
    # The format has no verdict for memory: running out of it is a crash.
    ("MLE",): "run_time_error",
}
_FOLDERS = _LEGACY_FOLDERS | {("OLE",): "rejected", ("AC", "TLE"): "brute_force"}
# Here a name speaks of the first case that fails, where the format's defaults speak of them all.
_ANY_LATER = "  permitted: [AC, WA, TLE, RTE]\n"
_DEMANDS = {
    "brute_force": "  permitted: [AC, TLE]\n  required: [AC, TLE]\n",
    "run_time_error": _ANY_LATER,
    "time_limit_exceeded": _ANY_LATER,
    "wrong_answer": _ANY_LATER,
}


def add_submissions(contents: Contents, problem: Problem) -> None:
    left_out: dict[str, list[str]] = {}
    names: set[str] = set()
    used = set()
    for path in solutions(problem):
        try:
            folder = _folder(contents, path)
            source = read_source(path)
            entry, text = whole_program(source, problem, crashes=folder == "run_time_error")
        except (UnfitError, InputError) as error:
            left_out.setdefault(str(error).removeprefix(f"{path}: "), []).append(path.name)
            continue
        # Two programs may not share a name, even in different languages.
        shared = path.stem in names
        name = allowed_name(f"{path.stem}-{source.language.name}" if shared else path.stem, names)
        names.add(name)
        used.add(folder)
        place = f"{name}/{entry}" if entry else name + source.language.extensions[0]
        contents.files[f"submissions/{folder}/{place}"] = text
    for reason, files in left_out.items():
        contents.warnings.append(f"left out {', '.join(files)}: {reason}")
    if "accepted" not in used:
        contents.warnings.append(
            "the package has no accepted solution, and the format asks for one"
        )
    demands = "".join(f"{folder}:\n{text}" for folder, text in _DEMANDS.items() if folder in used)
    if demands and not contents.legacy:
        contents.files["submissions/submissions.yaml"] = demands


def _folder(contents: Contents, path: Path) -> str:
    verdicts = allowed_verdicts(path)
    if len(verdicts) > 2 and "AC" not in verdicts and not contents.legacy:
        return "rejected"
    if folder := (_LEGACY_FOLDERS if contents.legacy else _FOLDERS).get(verdicts):
        return folder
    raise UnfitError(f'the {contents.format} format has no label for "{" or ".join(verdicts)}"')
