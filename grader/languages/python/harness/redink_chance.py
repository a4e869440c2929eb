"""Pins randomness and the clock, so that a run depends on its seed alone."""

from __future__ import annotations

import _thread
import os
import sys
import time

from redink_stand_in import StandIn, stand_in_os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

PINNED_EPOCH = 1_700_000_000
CLOCKS = ("time", "monotonic", "perf_counter")
_core: Any = __import__("_random")
_Generator: Any = _core.Random
_signal: Any = __import__("_signal")
_real_sleep = time.sleep
_real_clocks = {name: getattr(time, name) for name in CLOCKS}


class _State:
    seeds = _Generator(0)
    noise = _Generator(0)
    slept = 0.0
    pinned_at: float | None = None
    is_forked = False


class _PinnedGenerator(_Generator):  # type: ignore[misc]
    """The random module builds on this class, so it need not be imported to be pinned."""

    def seed(self, value: object = None, /) -> None:
        super().seed(_State.seeds.getrandbits(64) if value is None else value)


def _noise(size: int) -> bytes:
    return bytes(_State.noise.getrandbits(8 * size + 8).to_bytes(size + 1, "big")[1:])


def _sleep(seconds: float, /) -> None:
    # A bad argument gets the real error.
    if isinstance(seconds, (int, float)) and 0 <= seconds < 1e9 and is_alone():
        _State.slept += seconds
    else:
        _real_sleep(seconds)


def is_alone() -> bool:
    """Whether no thread, process or alarm needs the time to pass."""
    if _State.is_forked or _thread._count() > 0:
        return False
    try:
        if _signal.getitimer(_signal.ITIMER_REAL)[0] > 0:
            return False
        return os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None
    except (OSError, AttributeError):
        return True  # It has no child, or this system does not say.


def _part_from_parent() -> None:
    """Workers that drew the same numbers would spoil a simulation."""
    _State.seeds = _Generator(_State.seeds.getrandbits(64))
    _State.noise = _Generator(_State.seeds.getrandbits(64))
    _State.is_forked = True


def _clock(real: Callable[[], float]) -> Callable[[], float]:
    def read() -> float:
        if _State.pinned_at is None:
            return real() + _State.slept
        # It moves with each look, so that a loop which waits for it ends.
        _State.slept += 0.001
        return _State.pinned_at + _State.slept

    return read


def _in_nanoseconds(clock: Callable[[], float]) -> Callable[[], int]:
    return lambda: int(clock() * 1e9)


def let_datetime_follow_time() -> None:
    module: Any = __import__("datetime")
    if hasattr(module.datetime, "follows_time"):
        return

    class datetime(module.datetime):  # type: ignore[misc]
        follows_time = True

        @classmethod
        def now(cls, tz: object = None) -> Any:
            return cls.fromtimestamp(time.time(), tz)

        @classmethod
        def utcnow(cls) -> Any:
            return cls.now()

    datetime.__module__, datetime.__qualname__ = "datetime", "datetime"
    datetime.__name__ = "datetime.datetime"  # Its repr starts with this.
    module.datetime = datetime


def install() -> None:
    if _core.Random is _PinnedGenerator:
        return
    _core.Random = _PinnedGenerator
    stand_in_os(os.urandom, _noise)
    stand_ins: dict[str, Callable[..., object]] = {"sleep": _sleep}
    for name, real in _real_clocks.items():
        stand_ins.update({name: _clock(real), f"{name}_ns": _in_nanoseconds(_clock(real))})
    for name, own in stand_ins.items():
        vars(time)[name] = StandIn(vars(time)[name], own)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(
            before=lambda: _State.seeds.getrandbits(64), after_in_child=_part_from_parent
        )


def reset(seed: int, pin_clock: bool = False) -> None:
    _State.seeds = _Generator(2 * seed)
    _State.noise = _Generator(2 * seed + 1)
    _State.pinned_at = None
    _State.is_forked = False
    if pin_clock:
        _State.slept = 0.0
        _State.pinned_at = PINNED_EPOCH + _Generator(seed).random() * 1e7
        let_datetime_follow_time()
    if "random" in sys.modules:
        sys.modules["random"].seed()
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed % 2**32)
