"""Turns an outcome into the report that front ends show."""

from judge.cases.author import Author
from judge.judging.submission import Outcome
from judge.model.display import printable
from judge.model.report import Report, Transcript
from judge.services import Services


def report_on(services: Services, outcome: Outcome, every_case: bool = False) -> Report:
    submission, failure = outcome.submission, outcome.failure
    message = printable(outcome.message)
    failed: Transcript | None = None
    transcripts = []
    if failure or every_case:
        from judge.feedback.explain import explain

        with Author(services, submission.problem) as author:
            for trial in (each for each in outcome.trials if every_case or each is failure):
                reason, transcript = explain(submission.problem, author, trial)
                transcripts.append(transcript)
                if trial is failure:
                    message, failed = reason, transcript
    return Report(
        problem=submission.problem.slug,
        language=submission.source.language.name,
        style=submission.style,
        isolation=services.sandbox.tier,
        verdict=outcome.verdict,
        passed=sum(trial.verdict == "AC" for trial in outcome.trials),
        total=outcome.total,
        message=message,
        failure=failed,
        cases=tuple(trial.result for trial in outcome.trials),
        notes=tuple(map(printable, _notes(services, outcome))),
        transcripts=tuple(transcripts) if every_case else (),
    )


def _notes(services: Services, outcome: Outcome) -> list[str]:
    submission = outcome.submission
    source, signature = submission.source, submission.problem.signature
    notes = list(source.notes)
    both = signature and source.defines_type(signature.owner) and len(source.language.styles) > 1
    if both and submission.style == "program" and outcome.verdict in ("WA", "RE"):
        notes.append(
            "This was judged as a whole program. `--style function` calls its class instead."
        )
    if services.sandbox.tier == "none":
        notes.append("Isolation is off: this code ran with your own rights. See `judge doctor`.")
    return notes
