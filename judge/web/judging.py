"""The JSON of a request to run or submit, and the request to the service that it stands for."""

from msgspec import Struct, structs

from judge.bank.files import MAX_BYTES
from judge.languages.registry import language_named
from judge.languages.source import source_from, style_of
from judge.messages.errors import InputError, located
from judge.model.encoding import decode
from judge.model.problem import Style
from judge.practice.recording import Recorder
from judge.service.judging import Request
from judge.web.visit import Visit


class Order(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """This and the next two are the JSON that the routes take: only add to them."""

    problem: str
    source: str
    language: str
    style: Style | None = None


class RunOrder(Order, frozen=True):
    input: str | None = None


class SubmitOrder(Order, frozen=True):
    all: bool = False


def request_in(visit: Visit, order: RunOrder | SubmitOrder) -> Request:
    problem, language = visit.problem(order.problem), language_named(order.language)
    with located("the source"):
        text, tolerated = decode(within_limit(order.source).encode())
        source = source_from(problem.slug + language.extensions[0], text, tolerated, language)
    # A style that the language lacks is refused now, and not in the middle of a stream.
    style_of(source, problem, order.style)
    request = Request(problem=problem, source=source, mode="run", style=order.style)
    if isinstance(order, RunOrder):
        return structs.replace(request, input=order.input)
    record = Recorder(visit.history, source.text, visit.now)
    return structs.replace(request, mode="submit", keep_going=order.all, record=record)


def within_limit(source: str) -> str:
    if len(source.encode()) > MAX_BYTES:
        raise InputError(f"it is over the limit of {MAX_BYTES >> 20} MiB")
    return source
