"""Turns a bank's Markdown into HTML that runs no script and loads nothing."""

import base64
import html
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, takewhile
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from judge.bank.documents import MOST_PICTURE_BYTES, statement
from judge.messages.message import Text
from judge.messages.wording import Locale
from judge.model.display import printable
from judge.model.problem import Problem
from judge.pictures.figure import Figure
from judge.pictures.svg import as_svg

_IMAGES = {"png": "png", "jpg": "jpeg", "jpeg": "jpeg", "svg": "svg+xml"}
_IMAGES |= {kind: kind for kind in ("gif", "bmp", "webp")}
# Highlighting is slow, and some lexers more than linear.
_MOST_HIGHLIGHTED = 20_000
_MATH_ATTRIBUTES = re.compile(
    r"display(style)?|mathvariant|stretchy|fence|form|accent(under)?|linethickness|[lr]space"
    r"|(min|max)size|width|column(align|spacing|lines)|row(spacing|lines)|scriptlevel|movablelimits"
)


def statement_html(problem: Problem, locale: Locale, stakes: Text = "") -> Markup:
    return from_markdown(
        statement(problem, locale, drawn=embedded_figures, stakes=stakes), problem.folder
    )


def from_markdown(text: str, folder: Path | None = None, served: bool = False) -> Markup:
    """HTML in the text stays text. Images come from `folder` alone, and are embedded.

    A text that is `served` may link to the page's problems and primers.
    """
    return Markup(_parser().render(printable(text), {"folder": folder, "served": served}))


def highlighted(code: str, language: str) -> Markup:
    """The inside of a <code> element."""
    code = printable(code)
    try:
        lexer = get_lexer_by_name(language if len(code) <= _MOST_HIGHLIGHTED else "text")
    except ClassNotFound:
        return Markup.escape(code)
    lexer.stripnl = False
    return Markup(highlight(code, lexer, HtmlFormatter(nowrap=True)))


def _embedded(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def embedded_figures(figures: list[Figure]) -> str:
    caption = re.sub(r"[\[\]\\]", " ", "; ".join(figure.caption for figure in figures))
    return f"![{caption}]({_embedded('svg+xml', as_svg(figures).encode())})"


@cache
def _parser() -> MarkdownIt:
    options = {"html": False, "highlight": lambda code, name, _: str(highlighted(code, name))}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    # The rules for links and images decide, so that a refused one keeps its text.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    parser.use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False)
    parser.add_render_rule("math_inline", _formula)
    parser.add_render_rule("math_block", _formula)
    parser.add_render_rule("fence", _fence)
    parser.add_render_rule("image", _picture)
    parser.add_render_rule("link_open", _link)
    parser.add_render_rule("table_open", _table)
    parser.add_render_rule("table_close", lambda *_: "</table>\n</div>\n")
    return parser


def _table(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    """A wide one scrolls, as in table.html. Its headings are its name for a screen reader."""
    head = takewhile(lambda token: token.type != "tr_close", islice(tokens, index, None))
    label = html.escape(", ".join(token.content for token in head if token.content))
    return f'<div class="scrolling" role="region" aria-label="{label}" tabindex="0">\n<table>\n'


def _formula(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    token = tokens[index]
    try:
        root = convert_to_element(token.content, display="block" if token.block else "inline")
    except Exception:  # Half-written TeX can raise anything. It stays as it was written.
        return f"<code>{html.escape(token.content)}</code>"
    for element in root.iter():
        # The converter leaves entities in the text, and passes on what \href and \style say.
        element.text = html.unescape(element.text or "")
        element.attrib = {k: v for k, v in element.items() if _MATH_ATTRIBUTES.fullmatch(k)}
    return tostring(root, encoding="unicode")


def _fence(renderer: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """`tab=TITLE` after the language marks one of several versions of the same code."""
    block: str = RendererHTML.fence(renderer, tokens, index, *rest)
    name, _, title = map(html.escape, tokens[index].info.partition(" tab="))
    if not title:
        return block
    caption = f"<figcaption>{title}</figcaption>"
    return f'<figure class="listing" data-language="{name}">{caption}{block}</figure>\n'


def _link(
    _renderer: object, tokens: Sequence[Token], index: int, _: object, facts: dict[str, Any]
) -> str:
    address = str(tokens[index].attrs["href"])
    if facts["served"] and re.fullmatch(r"/(problems|learn)/[\w-]+", address):
        return f'<a href="{address}">'
    if not re.match(r"(?i)https?://|mailto:", address):
        return "<a>"
    return f'<a href="{html.escape(address)}" rel="noreferrer">'


def _picture(
    _renderer: object, tokens: Sequence[Token], index: int, _: object, facts: dict[str, Any]
) -> str:
    address, words = str(tokens[index].attrs["src"]), html.escape(tokens[index].content)
    if not re.fullmatch(r"data:image/(png|jpeg|gif|svg\+xml);base64,[\w+/=]+", address):
        address = _from_folder(facts["folder"], unquote(address)) if facts["folder"] else ""
    return f'<img src="{address}" alt="{words}">' if address else f"[{words}]"


def _from_folder(folder: Path, name: str) -> str:
    """Empty, unless it is a file that a statement may show."""
    with suppress(OSError, ValueError, RuntimeError):
        path = (folder / name).resolve()
        kind = path.is_relative_to(folder.resolve()) and _IMAGES.get(path.suffix[1:].lower())
        if kind and path.is_file() and path.stat().st_size <= MOST_PICTURE_BYTES:
            return _embedded(kind, path.read_bytes())
    return ""
