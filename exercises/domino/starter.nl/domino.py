"""Dominostenen. In de opgave staat wat elke methode moet doen."""

from __future__ import annotations


class Domino:
    def __init__(self, links: int, rechts: int) -> None:
        raise NotImplementedError("__init__ is nog niet geschreven")

    def __repr__(self) -> str:
        raise NotImplementedError("__repr__ is nog niet geschreven")

    def __str__(self) -> str:
        raise NotImplementedError("__str__ is nog niet geschreven")

    def draai(self) -> Domino:
        raise NotImplementedError("draai is nog niet geschreven")

    def __add__(self, andere: Domino) -> Domino:
        raise NotImplementedError("__add__ is nog niet geschreven")
