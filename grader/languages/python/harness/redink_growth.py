"""Proves that a `for` loop never ends: each item puts one more on the list that it goes over."""

from __future__ import annotations

import _ast

from redink_state import Opaque
from redink_tallies import added_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_ITEMS = 10


def may_grow(loop: Any, nodes: list[Any]) -> bool:
    """Whether it is `for item in items`, adds to something, and binds neither name anew."""
    if {type(loop.target), type(loop.iter)} != {_ast.Name}:
        return False
    # `items += more` leaves it the same list.
    in_place = [at.target for at in nodes if type(at) is _ast.AugAssign]
    bound = [at for at in nodes if type(at) is _ast.Name and type(at.ctx) is not _ast.Load]
    binds_item = any(at.id == loop.target.id and at is not loop.target for at in bound)
    binds_list = any(at.id == loop.iter.id and at not in in_place for at in bound)
    return not binds_item and not binds_list and any(_extended(node) for node in nodes)


def aliases_in(loop: Any, nodes: list[Any], variables: dict[str, Any]) -> set[str]:
    """The names of the loop's list, if the loop only adds to it and asks what is in it."""
    items = variables.get(loop.iter.id)
    mentions = [at for at in nodes if type(at) is _ast.Name and variables.get(at.id) is items]
    allowed = [loop.iter, *(each for node in nodes for each in _extended(node) + _searched(node))]
    is_fit = type(items) is list and len(mentions) > 1 and all(at in allowed for at in mentions)
    return {at.id for at in mentions} if is_fit else set()


def _extended(node: Any) -> list[Any]:
    in_place = type(node) is _ast.AugAssign and type(node.op) is _ast.Add
    return added_to(node) if in_place or type(node) is _ast.Call else []


def _searched(node: Any) -> list[Any]:
    is_one = type(node) is _ast.Compare and len(node.ops) == 1
    return node.comparators if is_one and type(node.ops[0]) in (_ast.In, _ast.NotIn) else []


class Growth:
    """The rounds of such a loop. More of the same items change no answer that the list gives."""

    def __init__(self, items: list[object]) -> None:
        # The end of the list is looked at first, to spare a long one that is as it should be.
        if len(set(map(id, items[-100:]))) > MOST_ITEMS:
            raise Opaque
        self._items, self._length = items, len(items)
        self.distinct = dict(zip(map(id, items), items))
        self._untried = set(self.distinct)
        self._state: object = None
        self._has_new = False

    def is_endless(self, state: object, item: object) -> bool:
        """Takes the state after a round, and the item that the round had."""
        added, self._length = self._items[self._length :], len(self._items)
        self._has_new |= not self.distinct.keys() >= set(map(id, added))
        if state != self._state:
            self._state, self._untried = state, set(self.distinct)
        elif added:
            self._untried.discard(id(item))
        return not self._untried and not self._has_new
