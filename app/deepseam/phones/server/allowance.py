"""Holding a caller to a rate."""

from __future__ import annotations

from time import monotonic

from deepseam.phones.server.orders import Rate


class Allowance:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._counted = monotonic()

    def spend(self, amount: float = 1) -> bool:
        self._refill()
        if amount > self._left:
            return False
        self._left -= amount
        return True

    def is_full(self) -> bool:
        self._refill()
        return self._left >= self._rate.burst

    def _refill(self) -> None:
        now = monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._counted) * self._rate.per_second)
        self._counted = now
