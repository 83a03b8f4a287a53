"""An operation's arguments as JSON, and back to the values that its signature names.

A position and readings travel as their text, and a throw as its two dice. A NamedTuple is an object. Where
a union has several, the key `kind` says which one it is.
"""

from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from ..values.position import Position
from ..values.readings import Readings
from ..values.throw import Throw


def is_named_tuple(kind: Any) -> bool:
    return hasattr(kind, "_fields")


def is_union(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType)


def alternatives(union: Any) -> list[Any]:
    """The members of a union, None aside."""
    return [member for member in get_args(union) if member is not NoneType]


def decode(value: Any, kind: Any) -> Any:
    if value is None or kind in (str, int, float, bool):
        return value
    if kind in (Position, Readings):
        return kind.parse(value)
    if kind is Throw:
        return Throw(*value)
    if is_named_tuple(kind):
        return kind(*(decode(value[name], field) for name, field in kind.__annotations__.items()))
    if is_union(kind):
        members = alternatives(kind)
        if len(members) > 1:
            members = [member for member in members if member.__name__ == value["kind"]]
        return decode(value, members[0])
    if origin := get_origin(kind):
        if origin is Literal:
            return next(member for member in get_args(kind) if member == value)
        return origin(decode(item, get_args(kind)[0]) for item in value)  # A list or tuple of one type.
    return kind(value)  # An enum.


def encode(value: Any, kind: Any) -> Any:
    if isinstance(value, Position | Readings):
        return str(value)
    if isinstance(value, Throw):
        return [value.high, value.low]
    if isinstance(value, Enum):
        return value.value
    if is_named_tuple(value):
        types = type(value).__annotations__
        fields = {name: encode(field, types[name]) for name, field in value._asdict().items()}
        is_one_of_several = is_union(kind) and len(alternatives(kind)) > 1
        return {"kind": type(value).__name__, **fields} if is_one_of_several else fields
    if isinstance(value, list | tuple):
        return [encode(item, None) for item in value]
    return value
