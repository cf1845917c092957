"""Finds what is wrong with a TOML table, in the file's own terms: its keys and its choices."""

import msgspec
from msgspec import inspect

from judge.messages.errors import InputError
from judge.messages.message import Message, message, suggestion

_SCALARS: dict[type[inspect.Type], tuple[str, tuple[type, ...]]] = {
    inspect.StrType: ("kind.string", (str,)),
    inspect.BoolType: ("kind.bool", (bool,)),
    inspect.IntType: ("table.integer", (int,)),
    inspect.FloatType: ("table.number", (int, float)),
}
_LISTS = inspect.ListType, inspect.VarTupleType, inspect.TupleType
_TABLES = inspect.StructType, inspect.DataclassType, inspect.DictType


def require_fit(value: object, kind: object, key: str) -> None:
    """Raises InputError for the first fault that it can name."""
    _check(value, inspect.type_info(kind), key)


def _check(value: object, wanted: inspect.Type, key: str) -> None:
    options = wanted.types if isinstance(wanted, inspect.UnionType) else (wanted,)
    options = tuple(each for each in options if not isinstance(each, inspect.NoneType))
    option = next((each for each in options if _is_of(value, each)), None)
    if option is None:
        got = msgspec.json.encode(value).decode()[:60]
        raise InputError("table.must_be", key=key, wanted=list(map(_named, options)), got=got)
    match option, value:
        case (inspect.StructType() | inspect.DataclassType()) as table, dict():
            _check_fields(value, {each.encode_name: each for each in table.fields}, key)
        case inspect.DictType(value_type=inner), dict():
            for name, item in value.items():
                _check(item, inner, f"{key}.{name}")
        case inspect.TupleType(item_types=types), list():
            for index, (item, inner) in enumerate(zip(value, types, strict=True)):
                _check(item, inner, f"{key}[{index}]")
        case (inspect.ListType() | inspect.VarTupleType()) as series, list():
            low, high = series.min_length or 0, series.max_length or len(value)
            if not low <= len(value) <= high:
                code = "table.too_few" if len(value) < low else "table.too_many"
                raise InputError(code, key=key, count=low if len(value) < low else high)
            for index, item in enumerate(value):
                _check(item, series.item_type, f"{key}[{index}]")
        case (inspect.IntType() | inspect.FloatType()) as number, int() | float():
            if number.ge is not None and not value >= number.ge:
                raise InputError("table.too_small", key=key, got=value, least=number.ge)
            if number.le is not None and value > number.le:
                raise InputError("table.too_large", key=key, got=value, most=number.le)


def _check_fields(table: dict[str, object], fields: dict[str, inspect.Field], key: str) -> None:
    prefix = f"{key}." if key else ""
    for name, item in table.items():
        if name not in fields:
            raise InputError("table.unknown_key", key=prefix + name, hint=suggestion(name, fields))
        _check(item, fields[name].type, prefix + name)
    for name, field in fields.items():
        if field.required and name not in table:
            raise InputError("table.missing_key", key=prefix + name)


def _is_of(value: object, option: inspect.Type) -> bool:
    if isinstance(option, inspect.LiteralType):
        return value in option.values
    if isinstance(option, inspect.TupleType):
        return isinstance(value, list) and len(value) == len(option.item_types)
    if isinstance(option, _LISTS + _TABLES):
        return isinstance(value, list if isinstance(option, _LISTS) else dict)
    return type(option) not in _SCALARS or type(value) in _SCALARS[type(option)][1]


def _named(option: inspect.Type) -> Message:
    if isinstance(option, inspect.LiteralType):
        choices = [msgspec.json.encode(each).decode() for each in option.values]
        return message("table.one_of", choices=choices)
    if isinstance(option, inspect.TupleType):
        return message("table.list_of", count=len(option.item_types))
    if isinstance(option, _LISTS + _TABLES):
        return message("kind.list" if isinstance(option, _LISTS) else "table.table")
    return message(_SCALARS[type(option)][0])
