"""Chooses which of a student's files answers each problem, and says what leaves that in doubt."""

from collections.abc import Callable

from msgspec import Struct

from judge.classroom.candidates import Answer, Candidate, candidate, rivals
from judge.classroom.clues import defines, is_starter, named, placed
from judge.classroom.doubts import Doubt
from judge.classroom.ledger import FileToGrade
from judge.classroom.pieces import Piece, pieces_of
from judge.classroom.problem_set import Exercise, ProblemSet
from judge.classroom.roster import Student
from judge.languages.source import Source
from judge.messages.errors import InputError
from judge.messages.message import Text, message
from judge.model.report import Report

# Of one student's files, beyond the first choice for each problem.
_MOST_TRIES = 40
_MOST_DOUBTS = 3
_Reports = dict[Candidate, Report]


class Unjudged(Struct, frozen=True):
    file: str
    reason: Text


class Handin(Struct, frozen=True):
    # By slug.
    answers: dict[str, Answer]
    unjudged: list[Unjudged]
    late: bool
    doubts: list[Doubt] = []


class Matching:
    """Names and functions decide first. Once its `files` are judged, reports decide the rest."""

    def __init__(self, work: ProblemSet, student: Student) -> None:
        self._work, self._student = work, student
        languages = {each.name: each for one in work.exercises for each in one.languages}
        self._pieces = pieces_of(student, list(languages.values()))
        # Why each file is not judged, unless it turns out to be an answer.
        self._reasons = {
            each: each.reason or message("classroom.no_match") for each in self._pieces
        }
        # By slug, the best first.
        self._claims: dict[str, list[Candidate]] = {each.slug: [] for each in work.exercises}
        loose = [(e, e.source) for e in self._pieces if e.source and not self._claim(e, e.source)]
        for claims in self._claims.values():
            claims.sort(key=lambda each: each.rank, reverse=True)
        # For each file that may be for another problem than it names, those that have no answer.
        self._guesses = {piece: self._guess(piece, source) for piece, source in loose}
        tries = [each for guesses in self._guesses.values() for each in guesses]
        tries.sort(key=lambda each: each.exercise is not placed(work, each.piece))
        tries += [each for claims in self._claims.values() for each in rivals(claims)]
        self._tried = [claims[0] for claims in self._claims.values() if claims] + tries[
            :_MOST_TRIES
        ]

    @property
    def files(self) -> list[FileToGrade]:
        return [each.answer.file for each in self._tried]

    def handin(self, report_of: Callable[[Answer], Report]) -> Handin:
        reports = {each: report_of(each.answer) for each in self._tried}
        ranked, unclear = self._settled(reports)
        reasons = dict(self._reasons)
        for slug, (first, *others) in ranked.items():
            reason = message("classroom.other_file_judged", file=first.piece.name, slug=slug)
            reasons |= {each.piece: reason for each in others}
        doubts = list(self._student.doubts)
        for exercise in self._work.exercises:
            found = ranked.get(exercise.slug, [])
            best = reports[found[0]] if found else None
            if best and best.verdict == "AC" and not exercise.is_marked_down(best):
                continue
            hiding = self._unread(exercise, bool(found), bool(ranked))
            hiding += [each.piece for each in unclear if each.exercise is exercise]
            causes = _about_choice(found, reports) if found else []
            causes += [
                message("classroom.doubt.unjudged", file=each.name, reason=reasons[each])
                for each in hiding
            ]
            doubts += [Doubt(cause, exercise.slug) for cause in causes[:_MOST_DOUBTS]]
        judged = {each for first, *_ in ranked.values() for each in (first.piece, *first.parts)}
        unjudged = [Unjudged(each.name, why) for each, why in reasons.items() if each not in judged]
        answers = {slug: found[0].answer for slug, found in ranked.items()}
        late = any(each.late for each in self._student.uploads)
        return Handin(answers, sorted(unjudged, key=lambda each: each.file), late, doubts)

    def _claim(self, piece: Piece, source: Source) -> bool:
        """Returns whether that settles what the file is."""
        try:
            exercises = _exercises_for(self._work, piece, source)
        except InputError as error:
            self._reasons[piece] = error.message
            return True
        if any(is_starter(source, e.problem.signature) for e in exercises or self._work.exercises):
            self._reasons[piece] = message("classroom.unchanged_starter")
            return True
        claims = [candidate(piece, source, each, self._pieces) for each in exercises]
        for each in claims:
            self._claims[each.exercise.slug].append(each)
        return any(each.is_certain for each in claims)

    def _guess(self, piece: Piece, source: Source) -> list[Candidate]:
        guesses, place = [], placed(self._work, piece)
        for exercise in self._work.exercises:
            claims, signature = self._claims[exercise.slug], exercise.problem.signature
            is_taken = any(e.piece is piece or (e.is_final and e.is_certain) for e in claims)
            runs = source.reads_input or (source.has_entry_point and not signature)
            fits = runs or exercise is place or defines(source, signature)
            if fits and not is_taken and source.language in exercise.languages:
                guesses.append(candidate(piece, source, exercise, self._pieces))
        return guesses

    def _settled(self, reports: _Reports) -> tuple[dict[str, list[Candidate]], list[Candidate]]:
        """The files for each problem that has any, and the guesses that stay open."""
        ranked, unclear = {slug: list(found) for slug, found in self._claims.items()}, []
        for piece, guesses in self._guesses.items():
            own = [each for found in self._claims.values() for each in found if each.piece is piece]
            place = own[0].exercise if own else placed(self._work, piece)
            chosen = _by_samples([*own, *guesses], reports, place)
            if chosen and chosen not in own:
                ranked[chosen.exercise.slug].append(chosen)
            elif not chosen:
                unclear += [each for each in guesses if each.is_final]
        for found in ranked.values():
            found.sort(key=lambda each: (each in reports, each.rank), reverse=True)
        return {slug: found for slug, found in ranked.items() if found}, unclear

    def _unread(self, exercise: Exercise, is_answered: bool, has_answers: bool) -> list[Piece]:
        """The files that are not source code, and yet may hold the answer."""

        def is_likely(piece: Piece) -> bool:
            meant = named(self._work, piece) or placed(self._work, piece)
            return bool(piece.upload.file.size) and (meant is exercise or not has_answers)

        others = [each for each in self._pieces if not each.source]
        return [each for each in others if each.may_answer or (not is_answered and is_likely(each))]


def _exercises_for(work: ProblemSet, piece: Piece, source: Source) -> list[Exercise]:
    """One file may define several problems' functions."""
    by_name = named(work, piece)
    defined = [each for each in work.exercises if defines(source, each.problem.signature)]
    # Problems may share a function's name, and then that does not tell them apart.
    functions = [found.methods[0].name for each in defined if (found := each.problem.signature)]
    clear = [e for e, f in zip(defined, functions, strict=True) if functions.count(f) == 1]
    if by_name and (by_name in defined or source.reads_input or not clear):
        exercises = [by_name]
    else:
        exercises = clear or list(work.exercises if len(work.exercises) == 1 else ())
    allowed = [exercise for exercise in exercises if source.language in exercise.languages]
    if exercises and not allowed:
        facts = {"slug": exercises[0].slug, "language": source.language.title}
        titles = [each.title for each in exercises[0].languages]
        raise InputError("classroom.wrong_language", allowed=titles, **facts)
    return allowed


def _by_samples(
    guesses: list[Candidate], reports: _Reports, meant: Exercise | None
) -> Candidate | None:
    """`meant` is what the file's name or number suggests. It stands unless another fits better."""
    judged = [each for each in guesses if each in reports]
    accepted = [each for each in judged if reports[each].verdict == "AC"]
    best = accepted or [each for each in judged if _passes_samples(reports[each])]
    if not best and judged == guesses:
        most = max((_earned(each, reports) for each in judged), default=0)
        best = [
            each for each in judged if each.exercise is meant and _earned(each, reports) == most
        ]
    best = [each for each in best if each.exercise is meant] or best
    return best[0] if len(best) == 1 else None


def _passes_samples(report: Report) -> bool:
    return {each.verdict for each in report.cases if each.name.startswith("sample/")} == {"AC"}


def _earned(one: Candidate, reports: _Reports) -> float:
    """A file that was not judged, or on which the judge failed, might earn anything."""
    points = one.exercise.earned(reports[one]) if one in reports else None
    return one.exercise.points if points is None else points


def _about_choice(ranked: list[Candidate], reports: _Reports) -> list[Text]:
    first = ranked[0]
    causes: list[Text] = [
        message("classroom.doubt.rival", file=first.piece.name, other=each.piece.name)
        for each in rivals(ranked)
        if _earned(each, reports) > _earned(first, reports)
    ]
    if first.fault:
        causes.append(message("classroom.doubt.alone", file=first.piece.name, reason=first.fault))
    if first.piece.is_pasted and reports[first].verdict in ("CE", "RE"):
        facts = {"file": first.piece.name, "language": first.answer.file.language}
        causes.append(message("classroom.doubt.pasted", **facts))
    return causes
