"""What a student may see of a submission's report.

A program can put a hidden input into its output, its prints, its exit status or its use of time
and memory. So a report is built anew from what is known to be safe, and nothing is only removed.
"""

from msgspec import structs

from judge.classroom.exam_rules import Feedback
from judge.messages.message import message
from judge.model.report import Report


def disclosed(report: Report, feedback: Feedback) -> Report:
    bare = Report(
        problem=report.problem,
        language=report.language,
        style=report.style,
        isolation=report.isolation,
        verdict=report.verdict,
    )
    if report.verdict == "JE":
        # A checker's own failure may quote the answer, or its source.
        return structs.replace(bare, message=message("exam.judge_error"))
    if feedback == "full":
        return report
    if report.verdict == "CE":
        return structs.replace(bare, message=report.message, notes=report.notes)
    if feedback == "verdict":
        return bare
    scored = structs.replace(bare, score=report.score)
    if report.verdict == "AC":
        return structs.replace(scored, notes=report.notes, broken_rules=report.broken_rules)
    if report.failure and report.failure.case.startswith("sample/"):
        return structs.replace(scored, message=report.message, failure=report.failure)
    return structs.replace(scored, message=message("exam.hidden_case"))
