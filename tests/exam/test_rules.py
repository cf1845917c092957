"""The parts of an exam that need no server."""

from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from platforms import Team, canvas, moodle
from support import write

from judge.exam.class_list import read_class_list
from judge.exam.disclosure import disclosed
from judge.exam.standings import counted
from judge.exam.turns import JOBS_PER_CORE, SLOW_SECONDS, Ticket, Turns, has_room
from judge.messages.errors import InputError
from judge.messages.wording import wording
from judge.model.report import CaseResult, Cost, Report, Transcript

CLASS = {"101": "Student A", "102": "学生乙同学"}
TEAMS = [Team("", {key: name}) for key, name in CLASS.items()]
PLAIN = "id,student\n101,Student A\n102,学生乙同学\n"


@pytest.mark.parametrize(
    ("content", "is_gradebook"),
    [
        (PLAIN.encode(), False),
        (PLAIN.replace("\n", "\r\n").encode("utf-8-sig"), False),
        (PLAIN.replace(",", "\t").encode("utf-16"), False),
        ("Student;ID\n Student  A ;101.0\n\n学生乙同学;102\nStudent A;101".encode(), False),
        ("序号,学号,姓名\n1,101,Student A\n2,102,学生乙同学\n".encode("gbk"), False),
        ("First name,Last name,ID number\nStudent,A,101\n学生乙同学,,102\n".encode(), False),
        (canvas(TEAMS)[1].encode(), True),
        (moodle(TEAMS, False, False, True)[1].encode(), True),
    ],
)
def test_a_roster_is_read_however_it_was_saved(tmp_path, content, is_gradebook):
    assert read_class_list(write(tmp_path / "class.csv", content)) == (CLASS, is_gradebook, [])


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("id,student\n1,A\n1,B\n", "row 3: the id 1 already belongs to A"),
        ("1,A\n2,B\n", "no column of ids"),
        ("id,student\n", "no rows"),
        (f"id,student\n1,{'x' * 201}\n", "up to 200 characters"),
        ("id,student\n" + "".join(f"{n},A\n" for n in range(10_001)), "up to 10,000"),
    ],
    ids=range(5),
)
def test_a_faulty_roster_is_refused_with_its_cause(tmp_path, content, said):
    with pytest.raises(InputError, match=said):
        read_class_list(write(tmp_path / "class.csv", content))


def test_a_row_without_an_id_or_a_name_is_pointed_out(tmp_path):
    listed = read_class_list(write(tmp_path / "class.csv", "id,student\ns1,A\n,B\nTotal\n"))
    assert listed.names == {"s1": "A", "Total": "Total"}
    assert 'row 3: "B" has no id' in str(listed.warnings[0])
    assert 'row 4: "Total" has no name' in str(listed.warnings[1])


@given(
    st.sampled_from(["WA", "TLE", "MLE", "OLE", "RE", "JE"]),
    st.sampled_from(["secret/03", "sweep", "probe"]),
    st.sampled_from(["verdict", "score"]),
    st.lists(st.tuples(st.text(min_size=1), st.integers(0, 10**6)), min_size=2, max_size=2),
)
def test_what_is_told_of_a_hidden_failure_depends_only_on_its_verdict(verdict, case, level, runs):
    def told(text, number):
        shown = Transcript(case, text, text, text, text, picture=text)
        report = Report(
            problem="add-up",
            language="python",
            style="function",
            isolation="full",
            verdict=verdict,
            passed=number,
            total=number,
            code=text,
            message=text,
            failure=shown,
            cases=(CaseResult(case, verdict, number, number, number, text, number),),
            notes=(text,),
            transcripts=(shown,),
            diagnosis=text,
            rerun=text,
            reference=Cost(number, number),
        )
        return msgspec.json.encode(disclosed(report, level).worded(wording("en")))

    assert told(*runs[0]) == told(*runs[1])


@given(st.lists(st.tuples(st.sampled_from([0, 2.5, 10]), st.booleans()), min_size=1))
def test_the_first_of_the_best_attempts_counts_or_else_the_last(results):
    assert counted(results, "best") == results.index(sorted(results)[-1])
    assert counted(results, "last") == len(results) - 1


@given(st.lists(st.integers(0, 4), max_size=40))
def test_nobody_has_a_second_turn_while_another_waits_for_a_first(students):
    turns, served = Turns(), Counter()
    waiting = [(Ticket(student, n / 1000), n) for n, student in enumerate(students)]
    for now in range(1, len(students) + 1):
        chosen = turns.first(waiting)
        student = students[chosen]
        assert served[student] == min(served[ticket.student] for ticket, _ in waiting)
        assert chosen == min(n for ticket, n in waiting if ticket.student == student)
        turns.begin(student)
        assert turns.first(each for each in waiting if each[0].student == student) is None
        turns.end(student, now, now + 1)
        waiting, served[student] = [x for x in waiting if x[1] != chosen], served[student] + 1


def test_a_long_job_sends_its_student_further_back():
    turns = Turns()
    turns.end(1, started=0, now=20)
    assert turns.first([(Ticket(1, 1), "slow"), (Ticket(2, 35), "other")]) == "other"
    assert turns.first([(Ticket(1, 1), "slow"), (Ticket(2, 45), "other")]) == "slow"


def test_slow_jobs_give_up_their_places_up_to_a_limit():
    assert not has_room([0, 0], 2, SLOW_SECONDS / 2)
    assert has_room([0, 0], 2, SLOW_SECONDS)
    assert not has_room([0] * 2 * JOBS_PER_CORE, 2, SLOW_SECONDS)
