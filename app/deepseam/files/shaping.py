"""From plain tables and lists to typed structures, forgiving letter case and spacing and explaining the rest."""

from __future__ import annotations

import difflib
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Annotated, Any, NoReturn, TypeVar

import msgspec
from msgspec import Meta
from msgspec import inspect as types

from deepseam.rules.core import DeepseamError

T = TypeVar("T")
Verbatim = Annotated[str, Meta(extra={"verbatim": True})]
"""Text that must not be tidied, such as a path."""

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")
_WHOLE = re.compile(r"([-+]?[0-9]{1,20})(?:\.0+)?")
_DECIMAL = re.compile(r"[-+]?[0-9]{0,20}\.?[0-9]{1,20}")
_GAPS = re.compile(r"[\s_-]+")
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_RECORDS = (types.StructType, types.DataclassType, types.TypedDictType, types.NamedTupleType)


class Misfit(DeepseamError):
    """An entry that is not what its place takes."""


def shape(data: Any, kind: type[T], where: str = "") -> T:
    """`data` as a `kind`, or Misfit. `where` names the entry that holds it."""
    tidied = _tidy(data, _type_info(kind), where)  # type: ignore[arg-type]
    try:
        return msgspec.convert(tidied, kind, str_keys=True)
    except msgspec.ValidationError as error:
        _refuse(where, f"{error}. Correct that entry")


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """A key or a word without its letter case, and with hyphens for spaces and underscores."""
    return _GAPS.sub("-", unicodedata.normalize("NFKC", word).strip().casefold())


def plain(text: str) -> str:
    """Text fit to draw and to save: one line, its accents composed, and no space at either end."""
    return unicodedata.normalize("NFC", _HALF_CHARACTER.sub("\ufffd", _CONTROL.sub(" ", text))).strip()


def shown(value: Any, longest: int = 40) -> str:
    """A value from a file, short and on one line."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    text = repr(value) if isinstance(value, str) else "null" if value is None else str(value).lower()
    return text if len(text) <= longest else f"{text[:longest]}..."


def suggestion(typed: str, known: Iterable[object]) -> str:
    """The nearest known word to a typo, or else all of them."""
    words = {fold(str(word)): str(word) for word in known}
    word = fold(typed[:60])
    longer = [each for each in words if word in each.split("-")]
    if near := longer if len(longer) == 1 else difflib.get_close_matches(word, words, 1):
        return f"Did you mean {words[near[0]]!r}?"
    return f"Use one of: {', '.join(words.values())}."


@cache
def _type_info(kind: Any) -> types.Type:
    return types.type_info(kind)


def _refuse(where: str, complaint: str) -> NoReturn:
    raise Misfit((f"{where}: " if where else "") + complaint + ("" if complaint[-1] in ".?" else "."))


def _inside(where: str, key: object) -> str:
    return f"{where}, {str(key)[:40]}" if where else str(key)[:40]


def _tidy(value: Any, kind: types.Type, where: str) -> Any:
    match kind:
        case types.IntType() | types.FloatType():
            return _number(value, kind, where)
        case types.StrType():
            return _text(value, kind, where)
        case types.LiteralType():
            return _word(value, kind.values, where)
        case types.EnumType():
            return _word(value, [member.value for member in kind.cls], where)
        case types.BoolType():
            return _switch(value, where)
        case types.Metadata():
            return value if "verbatim" in (kind.extra or {}) else _tidy(value, kind.type, where)
        case types.UnionType():
            return _either(value, kind.types, where)
    return _container(value, kind, where)


def _container(value: Any, kind: types.Type, where: str) -> Any:
    match kind:
        case types.CollectionType():
            items = _list(value, kind.min_length, kind.max_length, where)
            return _items(items, [kind.item_type] * len(items), where)
        case types.TupleType():
            return _items(_list(value, len(kind.item_types), len(kind.item_types), where), kind.item_types, where)
        case types.DictType():
            return _mapping(value, kind, where)
        case types.StructType(array_like=False) | types.DataclassType() | types.TypedDictType():
            return _record(value, kind, where)
        case types.NamedTupleType() | types.StructType(tag_field=None):
            items = _list(value, sum(field.required for field in kind.fields), len(kind.fields), where)
            return _items(items, [field.type for field in kind.fields[: len(items)]], where)
    return value


def _switch(value: Any, where: str) -> bool:
    switch = _SWITCH.get(fold(value)) if isinstance(value, str) else value
    if type(switch) is not bool:
        _refuse(where, f"write true or false, not {shown(value)}")
    return switch


def _number(value: Any, kind: types.IntType | types.FloatType, where: str) -> int | float:
    whole = isinstance(kind, types.IntType)
    if whole:
        value = _whole_if_exact(value)
    elif isinstance(value, str) and _DECIMAL.fullmatch(value.strip()):
        value = float(value)
    if type(value) is not int and (whole or type(value) is not float or math.isnan(value)):
        _refuse(where, f"write a {'whole ' if whole else ''}number, not {shown(value)}")
    if kind.ge is not None and not value >= kind.ge:
        _refuse(where, f"{value} is too small. Write {kind.ge} or more")
    if kind.le is not None and not value <= kind.le:
        _refuse(where, f"{value} is too large. Write {kind.le} or less")
    return value


def _whole_if_exact(value: Any) -> Any:
    """3 for 3.0, "3" or "3.0"; any other value as it is."""
    if isinstance(value, str) and (digits := _WHOLE.fullmatch(value.strip())):
        return int(digits[1])
    if type(value) is float and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value


def _text(value: Any, kind: types.StrType, where: str) -> str:
    if not isinstance(value, str):
        _refuse(where, f'write text in "quotes", not {shown(value)}')
    text = plain(value)
    if kind.max_length is not None and len(text) > kind.max_length:
        _refuse(where, f"{shown(text)} has {len(text)} characters. Shorten it to {kind.max_length}")
    if len(text) < (kind.min_length or 0):
        _refuse(where, f"{shown(text)} is too short. Write {kind.min_length} or more characters")
    if kind.pattern is None:
        return text
    for spelling in (text, text.lower(), fold(text), text.upper()):
        if re.search(kind.pattern, spelling):
            return spelling
    _refuse(where, f"{shown(text)} cannot be used. Write it like its neighbours, to the pattern {kind.pattern}")


def _word(value: Any, words: Sequence[Any], where: str) -> Any:
    if type(value) in (str, int) and value in words:
        return value
    value = _whole_if_exact(value) if any(type(word) is int for word in words) else value
    for word in words:
        if fold(str(word)) == fold(str(value)[:100]) and (value is None) == (word is None):
            return word
    _refuse(where, f"{shown(value)} is not known here. {suggestion(str(value), words)}")


def _either(value: Any, kinds: Sequence[types.Type], where: str) -> Any:
    if value is None and any(isinstance(kind, types.NoneType) for kind in kinds):
        return None
    kinds = [kind for kind in kinds if not isinstance(kind, types.NoneType)]
    tagged = {kind.tag: kind for kind in kinds if isinstance(kind, types.StructType) and kind.tag_field}
    if tagged and isinstance(value, dict):
        return _by_tag(value, tagged, where)
    complaints = []
    for kind in sorted(kinds, key=lambda kind: not _suits(value, kind)):
        try:
            return _tidy(value, kind, where)
        except Misfit as complaint:
            complaints.append(complaint)
    raise complaints[0]


def _by_tag(value: dict[str, Any], tagged: dict[Any, types.StructType], where: str) -> Any:
    """The value as the member of a union that its tag names."""
    field = next(iter(tagged.values())).tag_field or ""
    given = next((item for key, item in value.items() if fold(key) == fold(field)), None)
    return _tidy(value, tagged[_word(given, list(tagged), _inside(where, field))], where)


def _suits(value: Any, kind: types.Type) -> bool:
    """Whether a value is, as it stands, of the sort that this member of a union takes."""
    if isinstance(kind, types.LiteralType):
        return type(value) in map(type, kind.values)
    sorts: dict[type, Any] = {
        bool: types.BoolType,
        int: types.IntType,
        float: types.FloatType,
        str: types.StrType,
        list: (types.CollectionType, types.TupleType),
        dict: (types.DictType, *_RECORDS),
    }
    return isinstance(kind, sorts.get(type(value), ()))


def _list(value: Any, fewest: int | None, most: int | None, where: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        _refuse(where, f"write a list in [brackets], not {shown(value)}")
    _check_length(len(value), fewest, most, where)
    return value


def _check_length(length: int, fewest: int | None, most: int | None, where: str) -> None:
    if length < (fewest or 0) or (most is not None and length > most):
        wanted = f"exactly {most}" if fewest == most else f"at least {fewest}" if length < (fewest or 0) else ""
        _refuse(where, f"it has {length} entries. Give {wanted or f'at most {most}'}")


def _items(items: Sequence[Any], kinds: Sequence[types.Type], where: str) -> list[Any]:
    pairs = zip(items, kinds, strict=True)
    return [_tidy(item, kind, f"{where}, entry {number}") for number, (item, kind) in enumerate(pairs, 1)]


def _table(value: Any, where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        _refuse(where, f"write a table of keys and values in {{braces}}, not {shown(value)}")
    return value


def _mapping(value: Any, kind: types.DictType, where: str) -> dict[Any, Any]:
    _check_length(len(_table(value, where)), kind.min_length, kind.max_length, where)
    tidied = {}
    for typed, item in value.items():
        key = _tidy(typed, kind.key_type, where)
        if key in tidied:
            _refuse(where, f"{shown(key)} is given twice. Remove one")
        tidied[key] = _tidy(item, kind.value_type, _inside(where, key))
    return tidied


def _record(value: Any, kind: types.StructType | types.DataclassType | types.TypedDictType, where: str) -> Any:
    fields = {fold(field.encode_name): (field.encode_name, field.type) for field in kind.fields}
    if isinstance(kind, types.StructType) and kind.tag_field:
        fields[fold(kind.tag_field)] = (kind.tag_field, types.LiteralType((kind.tag,)))
    tidied = {}
    for typed, item in _table(value, where).items():
        if fold(typed) not in fields:
            _refuse(where, f"there is no key {shown(typed)}. {suggestion(typed, (key for key, _ in fields.values()))}")
        key, field_type = fields[fold(typed)]
        if key in tidied:
            _refuse(where, f"{key!r} is given twice. Remove one")
        tidied[key] = _tidy(item, field_type, _inside(where, key))
    for field in kind.fields:
        if field.required and field.encode_name not in tidied:
            words = field.type.values if isinstance(field.type, types.LiteralType) else ()
            choice = f", with one of: {', '.join(map(str, words))}" if words else ""
            _refuse(where, f"the key {field.encode_name!r} is missing. Add it{choice}")
    return tidied
