"""Actions: the small decisions that go into the rules."""

from __future__ import annotations

import re
from abc import ABC
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from deepseam.rules.core.errors import IllegalAction

LONGEST_ACTION = 200
_NUMBER = re.compile(r"-?[0-9]{1,9}")


if TYPE_CHECKING:
    _Abstract = object
else:
    _Abstract = ABC  # Only for `register` below. mypy is not told, as it would see two metaclasses in TypedAction.


class Action(_Abstract):
    """One small decision: a verb and its arguments, each a whole number or one lower-case word.

    A program may build one from these alone. It equals the game's own `TypedAction` of the same verb and arguments.
    """

    __slots__ = ("_args", "_verb")
    __match_args__ = ("verb", "args")

    def __init__(self, verb: str, args: tuple[Any, ...] = ()) -> None:
        self._verb = verb
        self._args = args

    @property
    def verb(self) -> str:
        return self._verb

    @property
    def args(self) -> tuple[Any, ...]:
        return self._args

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Action):
            return NotImplemented
        return self.verb == other.verb and self.args == other.args

    def __hash__(self) -> int:
        return hash((self.verb, self.args))

    def __str__(self) -> str:
        return " ".join((self.verb, *map(str, self.args)))

    def __repr__(self) -> str:
        return f"Action(verb={self.verb!r}, args={self.args!r})"

    @staticmethod
    def parse(text: str) -> Action:
        """The action whose text form this is, whatever its letter case and spacing."""
        if len(text) > LONGEST_ACTION:
            raise IllegalAction(f"An action's text has at most {LONGEST_ACTION} characters; this has {len(text)}.")
        words = text.lower().split()
        if not words:
            raise IllegalAction("The action's text is empty.")
        return Action(words[0], tuple(int(word) if _NUMBER.fullmatch(word) else word for word in words[1:]))


if TYPE_CHECKING:
    _Registered = Action
else:

    class _Registered:
        """A struct can have no base with an `__init__`, so it is registered as an Action instead of inheriting."""

        __slots__ = ()
        __str__ = Action.__str__
        parse = staticmethod(Action.parse)

    Action.register(_Registered)


class TypedAction(Struct, _Registered, frozen=True, gc=False, tag_field="verb"):
    """A game's own action. Its tag is the verb, and its fields are the arguments; the last may be None, and left out.

    A struct is built and compared in C, which the bots' searches depend on.
    """

    @property
    def verb(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def args(self) -> tuple[Any, ...]:
        values = astuple(self)
        if None in values:
            return values[: values.index(None)]
        return values

    __hash__ = Action.__hash__


A = TypeVar("A", bound=Action)


def having(actions: Iterable[Action], kind: type[A]) -> list[A]:
    """The actions of one type."""
    return [action for action in actions if type(action) is kind]


def typed_as(kind: type[TypedAction], action: Action) -> TypedAction | None:
    """The same action as one of this type, if its arguments fit."""
    try:
        typed = msgspec.convert(dict(zip(kind.__struct_fields__, action.args, strict=False)), kind)
    except (msgspec.ValidationError, TypeError, UnicodeError):
        return None
    return typed if typed == action else None


def act(verb: str, *args: int | str) -> Action:
    return Action(verb, args)
