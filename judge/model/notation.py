"""Values as people see and type them: LeetCode's notation, such as `nums = [1,2], k = 3`."""

import json
import re

from judge.messages.errors import InputError
from judge.messages.message import suggestion
from judge.model.signature import MAX_DEPTH, Parameter, Signature
from judge.model.values import Input, Value, conform, result_types

_PIECE = re.compile(
    r"""(?P<gap>[\s,;，]+)
      | (?P<name>[A-Za-z]\w*)\s*=
      | (?P<open>\[) | (?P<close>\])
      | (?P<string>"(?:[^"\\]|\\.)*+")
      | ['‘“](?P<quoted>[^'’”]*)['’”]
      | (?P<number>[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)(?![\w.])
      | (?P<word>true|false|null|True|False|None)\b""",
    re.VERBOSE,
)
# JSON leaves these controls raw, and a terminal would not show them.
_CONTROL = re.compile(r"[\x7f-\x9f]")
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_LABEL = re.compile(r"\A\s*(?:Input|输入)\s*[:：]")
# An object's calls and a graph each add two levels to the deepest type, and a grid counts twice.
_MAX_NESTING = 2 * MAX_DEPTH + 4


def show_value(value: Value) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def show_input(signature: Signature, values: Input) -> str:
    if signature.call == "object":
        names, arguments = [call[0] for call in values], [call[1:] for call in values]
        return f"{show_value(names)} {show_value(arguments)}"
    pairs = zip(signature.parameters, values, strict=True)
    return ", ".join(f"{each.name} = {show_value(value)}" for each, value in pairs)


def parse_input(signature: Signature, text: str) -> Input:
    entries = _entries(_LABEL.sub("", text))
    if signature.call == "object":
        return _calls(signature, [value for _, value in entries])
    return _arguments(signature.parameters, entries)


def parse_output(signature: Signature, values: Input, text: str) -> Value:
    entries = _entries(text)
    if len(entries) != 1:
        raise InputError("the output must be one value")
    result = entries[0][1]
    if signature.call != "object":
        return conform(signature.result, result, "the output")
    if not isinstance(result, list) or len(result) != len(values):
        raise InputError("the output must be a list with one result for each call")
    pairs = zip(result_types(signature, values), result, strict=True)
    return [conform(type_, item, "a result") if type_ else item for type_, item in pairs]


def _entries(text: str) -> list[tuple[str | None, Value]]:
    """The outermost values, each with the name given to it."""
    entries: list[tuple[str | None, Value]] = []
    open_lists: list[list[Value]] = []
    name, position = None, 0
    while position < len(text):
        piece = _PIECE.match(text, position)
        kind = piece.lastgroup if piece else None
        misplaced = (kind == "close" and not open_lists) or (
            kind == "name" and (open_lists or name)
        )
        if piece is None or kind is None or misplaced:
            hint = "; a string needs quotes" if text[position].isalpha() and not piece else ""
            raise InputError(f"cannot read `{text[position : position + 20]}`{hint}")
        position = piece.end()
        if kind == "name":
            name = piece[kind]
        elif kind == "open":
            open_lists.append([])
            if len(open_lists) > _MAX_NESTING:
                raise InputError(f"lists nest more than {_MAX_NESTING} deep")
        elif kind != "gap":
            value = open_lists.pop() if kind == "close" else _atom(kind, piece[kind])
            if open_lists:
                open_lists[-1].append(value)
            else:
                entries.append((name, value))
                name = None
    if open_lists or name:
        raise InputError("a `]` is missing" if open_lists else f"{name} has no value")
    return entries


def _atom(kind: str, text: str) -> Value:
    try:
        match kind:
            case "string":
                return json.loads(text, strict=False)
            case "word":
                return _WORDS[text.lower()]
            case "number":
                return int(text) if text.lstrip("+-").isdigit() else float(text)
    except ValueError:
        raise InputError(f"cannot read `{text[:20]}`") from None
    return text


def _arguments(parameters: tuple[Parameter, ...], entries: list[tuple[str | None, Value]]) -> Input:
    names = [each.name for each in parameters]
    if len(entries) > len(names):
        raise InputError(f"there are too many values for ({', '.join(names)})")
    given: dict[str, Value] = {}
    for default, (name, value) in zip(names, entries, strict=False):
        name = name or default
        if name not in names:
            hint = suggestion(name, names) or f" There is {', '.join(names)}."
            raise InputError(f'there is no parameter "{name}".{hint}')
        given[name] = value
    if missing := [name for name in names if name not in given]:
        raise InputError(f"{missing[0]} has no value")
    return [conform(each.type, given[each.name], each.name) for each in parameters]


def _calls(signature: Signature, lists: list[Value]) -> Input:
    paired = len(lists) == 2 and all(isinstance(each, list) for each in lists)
    if not paired or len(lists[0]) != len(lists[1]):
        raise InputError("give a list of method names, then as many lists of arguments")
    calls = []
    for name, arguments in zip(*lists, strict=True):
        parameters = signature.method(name).parameters
        if not isinstance(arguments, list):
            raise InputError(f"the arguments of {name} must be in a list")
        calls.append([name, *_arguments(parameters, [(None, value) for value in arguments])])
    return calls
