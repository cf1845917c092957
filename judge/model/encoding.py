"""Turns the bytes of a file, as editors really save it, into text."""

import codecs
import re
from contextlib import suppress

from judge.model.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32LE"),
    (codecs.BOM_UTF32_BE, "UTF-32BE"),
    (codecs.BOM_UTF8, "UTF-8"),
    (codecs.BOM_UTF16_LE, "UTF-16LE"),
    (codecs.BOM_UTF16_BE, "UTF-16BE"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_BINARY = "this is not a text file"


def encoding_of(data: bytes) -> tuple[bytes, str]:
    """The byte-order mark, if there is one, and the encoding of what follows it."""
    mark, encoding = next((each for each in _MARKS if data.startswith(each[0])), (b"", ""))
    return mark, _guess(data.removeprefix(mark)) if encoding in ("", "UTF-8") else encoding


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text with plain line ends, and what had to be tolerated to get it."""
    tolerated = []
    mark, encoding = encoding_of(data)
    try:
        text = data.removeprefix(mark).decode(encoding)
    except UnicodeDecodeError:
        raise InputError(f"{_BINARY}, or its {encoding} is damaged") from None
    if "\0" in text or len(_CONTROLS.findall(text)) * 20 > len(text):
        raise InputError(_BINARY)
    if encoding != "UTF-8":
        tolerated.append(f"{encoding} encoding")
    elif mark:
        tolerated.append("a byte-order mark")
    if "\r" in text:
        tolerated.append("CRLF line ends" if "\r\n" in text else "CR line ends")
        text = re.sub(r"\r+\n|\r", "\n", text)
    # DOS editors end a file with Ctrl-Z.
    return text.removesuffix("\x1a"), tolerated


def _guess(data: bytes) -> str:
    if b"\0" in data:
        even, odd = data[0::2].count(0), data[1::2].count(0)
        if max(even, odd) * 4 < len(data) or min(even, odd) * 8 > max(even, odd):
            raise InputError(_BINARY)
        return "UTF-16LE" if odd > even else "UTF-16BE"
    with suppress(UnicodeDecodeError):
        data.decode()
        return "UTF-8"
    # A comment or two is too little for statistics. But much of any other encoding decodes as
    # GBK only into rare characters, and real Chinese keeps to GB2312.
    with suppress(UnicodeDecodeError):
        wide = re.sub(r"[\x00-\x7f]", "", data.decode("gb18030"))
        no_break_spaces = b"\xa0\xa0" in data
        if len(wide.encode("gb2312", errors="ignore")) >= 1.6 * len(wide) and not no_break_spaces:
            return "GB18030"
    runs = re.findall(rb"[\x80-\xff]+", data.replace(b"\xa0", b" "))
    if sum(map(len, runs)) <= 1.3 * len(runs):
        with suppress(UnicodeDecodeError):
            data.decode("cp1252")
            return "Windows-1252"
    from charset_normalizer import from_bytes

    best = from_bytes(data).best()
    return best.encoding if best else "Latin-1"


def plain_bytes(data: bytes) -> bytes:
    """Without what an editor adds. Other bytes stay, since cases need not be UTF-8, or text."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        with suppress(UnicodeDecodeError):
            data = data.decode(
                "utf-32" if data.startswith(codecs.BOM_UTF32_LE) else "utf-16"
            ).encode()
    return data if b"\0" in data else data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
