"""TOML's plain values as the dataclasses of a table, with a message for each fault."""

from dataclasses import fields, is_dataclass
from typing import Any, get_args, get_origin


def convert(kind: Any, value: Any, key: str) -> Any:
    """A value of the file as the type of its field."""
    origin, arguments = get_origin(kind), get_args(kind)
    if type(None) in arguments:
        return None if value == "" else convert(arguments[0], value, key)
    written = dict if is_dataclass(kind) else list if origin in (tuple, frozenset) else origin
    written = written or (bool if kind is bool else str)
    if written not in type(value).__mro__:
        name = {dict: "a table", list: "a list", bool: "true or false", str: "a string"}[written]
        raise ValueError(f"{key} should be {name}, not {value!r}")
    if is_dataclass(kind):
        known = {entry.name: entry.type for entry in fields(kind)}
        for name in value.keys() - known.keys():
            raise ValueError(f"unknown key {name!r} in [{key}]; choose from: {', '.join(known)}")
        parts = {n: convert(known[n], v, f"{key}.{n}".lstrip(".")) for n, v in value.items()}
        return _build(kind, key, value, **parts)
    if origin is dict:
        return {name: convert(arguments[1], v, f"{key}.{name}") for name, v in value.items()}
    if origin:
        return origin(convert(arguments[0], item, key) for item in value)
    return value if kind in (str, bool) else _build(kind, key, value, *value.split())


def _build(kind: Any, key: str, value: object, /, *parts: object, **named: object) -> Any:
    try:
        return kind(*parts, **named)
    except TypeError:
        wanted = ", ".join(kind.__annotations__)
        raise ValueError(f"{key} has {value!r}, which should give: {wanted}") from None
