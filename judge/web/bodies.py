"""The JSON of requests and responses, and the request to the service that a body stands for."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from flask import Response, request
from msgspec import Struct, structs

from judge.bank.files import MAX_BYTES
from judge.languages.registry import Language, language_named
from judge.languages.several_files import may_belong, with_others
from judge.languages.source import Source, source_from, style_of
from judge.messages.errors import InputError, located
from judge.messages.message import message
from judge.model.encoding import decode
from judge.model.report import Style
from judge.practice.recording import Recorder
from judge.practice.saved_cases import saved_cases
from judge.service.judging import Request
from judge.web.context import RequestContext

_Value = TypeVar("_Value")


class SourceBody(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """This and the next two are the JSON that the routes take: only add to them."""

    problem: str
    source: str
    language: str
    style: Style | None = None
    # Those beside the source, by name. In JSON each is base64, since it may have any encoding.
    files: dict[str, bytes] = {}

    def __post_init__(self) -> None:
        if self.size > MAX_BYTES:
            raise InputError("page.source_too_large", mib=MAX_BYTES >> 20)

    @property
    def size(self) -> int:
        """In bytes, with the files."""
        return len(self.source.encode()) + sum(map(len, self.files.values()))


class RunBody(SourceBody, frozen=True):
    input: str | None = None
    inputs: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()


class SubmitBody(SourceBody, frozen=True):
    all: bool = False


_BODIES: dict[str, type[SourceBody]] = {
    "run": RunBody,
    "submit": SubmitBody,
    "trace": RunBody,
    "growth": SourceBody,
}


def body_as(kind: type[_Value]) -> _Value:
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError("page.bad_json", reason=error) from None


def form_as(kind: type[_Value]) -> _Value:
    """A form's fields are strings, and an empty one is one that was not given."""
    fields = {name: value for name, value in body_as(dict[str, object]).items() if value != ""}
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        raise InputError("page.bad_json", reason=error) from None


def going_to(address: str) -> Response:
    """The answer to a form that leads to another page."""
    return as_json({"go": address})


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def as_lines(values: Iterable[object]) -> Response:
    """Each is sent as soon as it is made."""
    encoded = (msgspec.json.encode(value) + b"\n" for value in values)
    return Response(encoded, mimetype="application/x-ndjson")


def judging_request(context: RequestContext, verb: str) -> Request:
    """`verb` is the last word of the route."""
    body = body_as(_BODIES[verb])
    problem, language = context.shelf.find(body.problem), language_named(body.language)
    source = source_in(body, problem.slug, language)
    if source.others and verb not in ("run", "submit"):
        raise InputError("page.one_file", others=[name for name, _ in source.others])
    # A style that the language lacks is refused now, and not in the middle of a stream.
    style_of(source, problem, body.style)
    asked = Request(problem=problem, source=source, mode="run", style=body.style)
    if isinstance(body, RunBody):
        first = () if body.input is None else (body.input,)
        # A trace takes one input, and the saved cases would only slow it.
        saved = saved_cases(context.history, problem.slug) if verb == "run" or body.cases else ()
        return structs.replace(asked, inputs=first + body.inputs, cases=body.cases, saved=saved)
    if isinstance(body, SubmitBody):
        record = Recorder(context.history, source.listing, context.now)
        return structs.replace(asked, mode="submit", keep_going=body.all, record=record)
    return asked


def source_in(body: SourceBody, slug: str, language: Language) -> Source:
    name, beside = slug + language.extensions[0], {}
    for other, data in body.files.items():
        if may_belong(language, other):
            with located(other):
                beside[other] = decode(data)[0]
    with located(message("page.the_source")):
        source = source_from(name, *decode(body.source.encode()), language)
        return with_others(source, name, beside) if beside else source
