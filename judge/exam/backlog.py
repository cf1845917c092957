"""The stored submissions that still need a run, and what each run's result means for them."""

import time
from collections import Counter

from msgspec import structs

from judge.classroom.ledger import FileToGrade
from judge.classroom.worker import failed
from judge.exam.jobs import Judged
from judge.exam.paper import Paper
from judge.exam.standings import is_superseded
from judge.exam.submissions import Attempt, Stage, Submissions
from judge.messages.message import Message, message

# Those that wait to be run alone, the more urgent first.
REPEATED: tuple[Stage, ...] = "withheld", "provisional"
RETRY_SECONDS = 2
# After so many failures of the judge on one submission, it gets JE.
_MOST_TRIES = 4
_QUIET_SECONDS, _LONG_QUIET_SECONDS = 3, 20


class Backlog:
    """For one thread. What it holds in memory only delays work, so a restart may forget it."""

    def __init__(self, paper: Paper, submissions: Submissions) -> None:
        self._paper, self._submissions = paper, submissions
        # These three are by a submission's id.
        self._failures, self._put_off = Counter[int](), dict[int, float]()
        self._was_disturbed: set[int] = set()

    def ready(self, stage: Stage, now: float) -> list[Attempt]:
        """At most one for each student. Some may be under way."""
        found = self._submissions.firsts(stage)
        return [each for each in found if self._put_off.get(each.id, 0) <= now]

    def quiet_needed(self, attempt: Attempt) -> float:
        """For how many seconds no student's job must have run before its repeat begins."""
        was_disturbed = attempt.id in self._was_disturbed
        if attempt.stage == "withheld":
            return _QUIET_SECONDS if was_disturbed else 0
        return _LONG_QUIET_SECONDS if was_disturbed else _QUIET_SECONDS

    def take(self, attempt: Attempt) -> FileToGrade | None:
        """What to judge, or None if the submission is now settled without a run."""
        if self._failures[attempt.id] >= _MOST_TRIES:
            self.settle(attempt, self.failure(attempt, message("exam.kills_workers")), False)
            return None
        if attempt.stage == "provisional" and is_superseded(
            self._paper, attempt, self._submissions.of(attempt.student)
        ):
            self._submissions.supersede(attempt.id)
            return None
        return self._submissions.file_for(attempt.id, self._paper.exercises[attempt.problem])

    def failure(self, attempt: Attempt, reason: Message) -> Judged:
        return Judged(failed(self._submissions.file(attempt.id), reason), "final")

    def note_lost(self, attempt: Attempt) -> None:
        self._failures[attempt.id] += 1

    def note_disturbed(self, attempt: Attempt) -> None:
        self._was_disturbed.add(attempt.id)

    def settle(self, attempt: Attempt, judged: Judged, is_alone: bool) -> None:
        entry, stage, number = judged.entry, judged.stage, attempt.id
        if entry.report.verdict == "JE":
            # A fault of the machine, such as a full disk, is waited out however long it lasts.
            self._failures[number] += not entry.near_limit
            if self._failures[number] < _MOST_TRIES:
                self._put_off[number] = time.time() + RETRY_SECONDS
                return
        elif attempt.stage in REPEATED:
            if entry.report.verdict == "TLE" and attempt.verdict not in (None, "TLE"):
                # It has passed that case before, so only load can have slowed it.
                entry = self._submissions.entry(number) or entry
            if is_alone:
                entry, stage = structs.replace(entry, alone=True), "final"
            else:
                self.note_disturbed(attempt)
                stage = "provisional" if stage == "withheld" and attempt.verdict else stage
        paper, slug = self._paper, attempt.problem
        self._submissions.record(number, stage, entry, paper.exercises[slug], paper.bases[slug])
        self._put_off.pop(number, None)
        self._failures.pop(number, None)
