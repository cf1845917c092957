"""A report as the history stores it: in English, with its messages beside that as values."""

from contextlib import suppress

import msgspec
from msgspec import Struct, structs

from judge.messages.message import Text
from judge.messages.wording import wording
from judge.model.report import Report


class _Texts(Struct, frozen=True):
    message: Text
    notes: tuple[Text, ...]
    diagnosis: Text
    picture: Text


class _Extra(Struct, frozen=True):
    # Missing from what the first release stored.
    texts: _Texts


def saved(report: Report) -> str:
    picture = report.failure.picture if report.failure else ""
    texts = _Texts(report.message, report.notes, report.diagnosis, picture)
    fields = structs.asdict(report.worded(wording("en")))
    # A user's bytes that are not UTF-8 cannot be stored as they are, so then only English is.
    with suppress(UnicodeEncodeError):
        return msgspec.json.encode({**fields, "texts": texts}).decode()
    return msgspec.json.encode(fields).decode()


def restored(text: str) -> Report:
    """It can be worded in any locale, unless the catalogs have changed what its messages say."""
    english = msgspec.json.decode(text, type=Report)
    with suppress(msgspec.DecodeError, LookupError, ValueError):
        texts = msgspec.json.decode(text, type=_Extra).texts
        failure = english.failure and structs.replace(english.failure, picture=texts.picture)
        report = structs.replace(
            english,
            message=texts.message,
            notes=texts.notes,
            diagnosis=texts.diagnosis,
            failure=failure,
        )
        if report.worded(wording("en")) == english:
            return report
    return english
