"""One exam while it is hosted: its state, and what the instructor can do to it."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from msgspec import Struct, structs

from judge.classroom.folders import claimed, require_apart
from judge.classroom.pool import open_pool
from judge.classroom.problem_set import load_set
from judge.classroom.worker import Worker
from judge.exam.backlog import Backlog
from judge.exam.class_list import MOST_STUDENTS, ClassList, plain_student, read_class_list
from judge.exam.database import MARKER, Database, database_in
from judge.exam.dispatcher import Dispatcher
from judge.exam.languages import with_installed_languages
from judge.exam.messages import Messages
from judge.exam.paper import Paper, open_paper
from judge.exam.results import RESULTS
from judge.exam.runs import Runs
from judge.exam.slips import write_codes
from judge.exam.students import Student, Students
from judge.exam.submissions import Submissions
from judge.exam.turns import JOBS_PER_CORE
from judge.messages.errors import InputError, storing
from judge.messages.message import Text
from judge.model.report import Progress
from judge.settings import Settings
from judge.workspace import Workspace

# Of the judging processes, so that pages come first.
_NICENESS = 10


class Plan(Struct, frozen=True):
    """What the command was given."""

    set_file: Path
    roster: Path
    folder: Path
    salt: str | None
    scheduler: str | None


class Exam:
    paper: Paper
    dispatcher: Dispatcher

    def __init__(
        self, settings: Settings, plan: Plan, listed: ClassList, warn: Callable[[Text], None]
    ) -> None:
        private = plan.folder, plan.set_file, plan.roster
        self.settings = structs.replace(settings, hidden=tuple(map(Path.resolve, private)))
        self.plan, self.class_list, self.warn = plan, listed, warn
        self.database = database = Database(database_in(plan.folder))
        self.students, self.submissions = Students(database), Submissions(database)
        self.messages, self.runs = Messages(database), Runs()
        self.id, self.instructor_key = (
            database.keep_fact(name, database.fact(name) or secrets.token_urlsafe(size))
            for name, size in (("id", 6), ("instructor_key", 32))
        )
        # Where students sign in.
        self.link = ""
        # While it is held, the paper is not replaced.
        self.paper_lock = threading.Lock()
        self._reading, self._writing_codes = threading.Lock(), threading.Lock()
        self._bank, self._judging = ExitStack(), ExitStack()

    def read_set(
        self, rejudged: str | None = None, listener: Callable[[Progress], None] = lambda _: None
    ) -> int:
        """Requeues what has changed and the problem `rejudged`, and returns the count.

        If the set or a problem is refused, all stays as it was.
        """
        with self._reading, ExitStack() as bank:
            paper = self._new_paper(bank.enter_context(Workspace(self.settings, listener)))
            self._judging.close()
            try:
                with self.paper_lock:
                    if gone := sorted(self.submissions.problems() - paper.exercises.keys()):
                        raise InputError("exam.problem_gone", slugs=gone, folder=self.plan.folder)
                    paper = paper.for_class(self.students.all())
                    forced = {rejudged: ""} if rejudged else {}
                    count = self.submissions.requeue_outdated({**paper.bases, **forced})
                    self.paper = paper
                self._bank.close()
                self._bank = bank.pop_all()
            finally:
                if hasattr(self, "paper"):
                    self._start_judging()
        return count

    def warnings(self) -> list[Text]:
        return [*self.paper.warnings, *self.paper.strangers]

    def add_student(self, key: str, name: str) -> Student:
        key, name = plain_student(key, name)
        with self.paper_lock:
            with self.database.transaction():
                if known := self.students.with_id(key):
                    raise InputError("exam.id_twice", id=key, name=known.name)
                if self.students.numbered(MOST_STUDENTS):
                    raise InputError("exam.many_students", most=MOST_STUDENTS)
                self.students.enrol({key: name})
                paper = self.paper.for_class(self.students.all())
            self.paper = paper
        self.write_codes()
        added = self.students.with_id(key)
        assert added
        return added

    def replace_code(self, student: Student) -> None:
        self.students.replace_code(student)
        self.write_codes()

    def write_codes(self) -> None:
        folder, title = self.plan.folder, self.paper.work.title
        with self._writing_codes, storing(folder):
            write_codes(folder, self.students.all(), title, self.link, self.settings.locale)

    def close(self) -> None:
        self._judging.close()
        self._bank.close()

    def _new_paper(self, workspace: Workspace) -> Paper:
        paper = workspace.keep(open_paper(workspace, self.plan.set_file, self.plan.salt))
        worker = Worker(self.settings, paper.bank, unisolated=False)
        with open_pool(worker, self.plan.scheduler) as pool:
            return with_installed_languages(workspace, pool, paper)

    def _start_judging(self) -> None:
        worker = Worker(self.settings, self.paper.bank, unisolated=False)
        pool = partial(open_pool, worker, self.plan.scheduler, JOBS_PER_CORE, _NICENESS)
        dispatcher = Dispatcher(Backlog(self.paper, self.submissions), self.runs, pool, self.warn)
        self.dispatcher = self._judging.enter_context(dispatcher)


@contextmanager
def open_exam(workspace: Workspace, plan: Plan, warn: Callable[[Text], None]) -> Iterator[Exam]:
    """New or resumed. It judges nothing until its set has been read."""
    if not plan.scheduler and workspace.sandbox.tier == "none":
        raise InputError("exam.no_isolation")
    listed = read_class_list(plan.roster)
    load_set(plan.set_file, workspace.catalog, plan.salt)
    for given in (plan.set_file, plan.roster):
        require_apart(given, plan.folder / RESULTS, "classroom.inside_output")
    with claimed(plan.folder, MARKER) as own:
        for private in (plan.folder, own):
            private.chmod(0o700)
        exam = Exam(workspace.settings, plan, listed, warn)
        exam.students.enrol(listed.names)
        with closing(exam):
            yield exam
