"""Puts a trial into words: the reason for its verdict, and its values as people read them."""

from judge.cases.author import Author
from judge.feedback.difference import difference, token_difference
from judge.judging.trial import OUTPUT_KEPT, Trial
from judge.messages.errors import InputError, JudgeError
from judge.model.display import clipped, printable
from judge.model.notation import show_input, show_value
from judge.model.problem import Problem
from judge.model.report import Transcript
from judge.model.text import read_input, read_output, write_value
from judge.model.values import Value
from judge.pictures.figure import as_text
from judge.pictures.scene import small_scene

# Of each field of a transcript.
_MOST_CHARACTERS = 1 << 20
_PICTURE_LINES = 20


def explain(problem: Problem, author: Author, trial: Trial) -> tuple[str, Transcript]:
    text, answer = trial.case.input.read_bytes(), trial.case.answer.read_bytes()
    unexplained = trial.verdict == "WA" and not trial.message
    whole = trial.execution.usage.result_bytes <= OUTPUT_KEPT
    shown = [each.decode(errors="backslashreplace") for each in (text, answer, trial.output)]
    reason, picture, signature = "", "", problem.signature
    if signature is None:
        reason = token_difference(answer, trial.output, problem.tolerance) if unexplained else ""
    else:
        values = read_input(signature, text)
        due = read_output(signature, values, answer)
        shown[:2] = show_input(signature, values), show_value(due)

        def why_invalid(item: Value) -> str | None:
            spelt = write_value(signature.result.stored.item, item).encode()
            try:
                return author.objection("explainer", text + spelt)
            except JudgeError:
                return None

        try:
            got = read_output(signature, values, trial.output)
        except InputError as error:
            reason = _malformed(problem, trial.output, error)
        else:
            shown[2] = show_value(got)
            picture = as_text(small_scene(problem, values, got, due, _PICTURE_LINES))
            reason = difference(problem, values, due, got, why_invalid) if unexplained else ""
    if not whole:
        reason = f"the output is wrong, and at over {OUTPUT_KEPT >> 20} MiB too long to explain"
    fields = [
        clipped(each.rstrip("\n"), _MOST_CHARACTERS) for each in (*shown, trial.execution.prints)
    ]
    message = (reason or "the output differs from the answer") if unexplained else trial.message
    typed, expected, actual, prints = map(printable, fields)
    transcript = Transcript(trial.case.name, typed, expected, actual, prints, picture=picture)
    return printable(message), transcript


def _malformed(problem: Problem, output: bytes, error: InputError) -> str:
    if not output.strip():
        return "the program printed nothing"
    hint = f" `judge show {problem.slug}` gives the format." if b"[" in output[:20] else ""
    return f"the output is not in the format that is due: {error}.{hint}"
