"""Turns the bytes of a file, as editors really save it, into text."""

import codecs
import re
from contextlib import suppress

from judge.messages.errors import InputError
from judge.messages.message import Message, message

# What editors and spreadsheets write. A comment or two is too little text to choose among more.
_ENCODINGS = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("gb18030", "big5hkscs", "cp932", "cp949", "cp1251", "cp1252"),
)


def encoding_of(data: bytes) -> str:
    """The name of a Python codec. Raises InputError if the data is not text."""
    # Loading the detector would add a tenth to every submit, and most files are UTF-8.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8"
    import chardet

    found = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)["encoding"]
    if found is None:
        raise InputError("file.not_text")
    # Named so that a byte-order mark stays in the text, and a file can be written back as it was.
    name = codecs.lookup(found).name.removesuffix("-sig")
    order = "-le" if data.startswith(codecs.BOM_LE) else "-be"
    return name + order if name in ("utf-16", "utf-32") else name


def decode(data: bytes) -> tuple[str, list[Message]]:
    """The text with plain line ends, and what had to be tolerated to get it."""
    encoding, tolerated = encoding_of(data), []
    text = data.decode(encoding, errors="replace")
    if encoding != "utf-8":
        tolerated.append(message("tolerated.encoding", encoding=encoding.upper()))
    elif text.startswith("\ufeff"):
        tolerated.append(message("tolerated.byte_order_mark"))
    if "\r" in text:
        tolerated.append(message("tolerated.line_ends", ends="CRLF" if "\r\n" in text else "CR"))
        text = re.sub(r"(?<!\r)\r++\n|\r", "\n", text)
    # DOS editors end a file with Ctrl-Z.
    return text.removeprefix("\ufeff").removesuffix("\x1a"), tolerated


def plain_bytes(data: bytes) -> bytes:
    """Without what an editor adds. Other bytes stay, since cases need not be UTF-8, or text."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        with suppress(UnicodeDecodeError):
            data = data.decode(
                "utf-32" if data.startswith(codecs.BOM_UTF32_LE) else "utf-16"
            ).encode()
    return data if b"\0" in data else data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
