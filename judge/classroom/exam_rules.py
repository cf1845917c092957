"""What a set says about a lab or an exam that `judge host` runs."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

# The bare verdict; also the points and a failing sample; also a failing hidden case.
Feedback = Literal["verdict", "score", "full"]
Minutes = Annotated[float, Meta(gt=0, le=100_000)]


class ExamRules(Struct, frozen=True, forbid_unknown_fields=True):
    # Each student's own time, from the moment when they start.
    minutes: Minutes | None = None
    feedback: Feedback = "score"
    # For each problem.
    attempts: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    submissions_per_minute: Annotated[int, Meta(ge=1, le=600)] = 20
    counts: Literal["best", "last"] = "best"
    scoreboard: Literal["off", "open", "frozen"] = "off"
    # How long before the end a frozen scoreboard stops.
    freeze_minutes: Minutes = 30
    # "answers" are those of the reference to a student's own input.
    allow: tuple[Literal["hints", "editorials", "answers"], ...] = ()
