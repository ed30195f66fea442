"""Whose turn it is, among people or ships: the order, waiting, interrupts and owed actions."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from ..dice import Roller
from ..refusal import Refusal
from .hands import OURS, Throw


class Quickness(NamedTuple):
    speed: int
    dice: int
    """The dice rolled to break a tie in speed."""


def line_up(everyone: Mapping[int, Quickness], roller: Roller) -> tuple[int, ...]:
    scores = {who: quickness.speed for who, quickness in everyone.items()}
    return tuple(_ranked(scores, everyone, Throw(roller)))


def _ranked(
    scores: Mapping[int, int], everyone: Mapping[int, Quickness], throw: Throw
) -> list[int]:
    line: list[int] = []
    for _, group in groupby(sorted(scores, key=lambda who: -scores[who]), scores.__getitem__):
        if len(tied := list(group)) > 1:
            rolled = {who: throw.hand(OURS, max(1, everyone[who].dice)).successes for who in tied}
            tied = _ranked(rolled, everyone, throw)
        line += tied
    return line


def _without(ids: Sequence[int], who: int) -> tuple[int, ...]:
    return tuple(one for one in ids if one != who)


@dataclass(frozen=True)
class Order:
    line: tuple[int, ...]
    to_act: tuple[int, ...] = ()
    """Those still to act in this round. It is the first one's turn."""
    round: int = 0
    waiting: tuple[int, ...] = ()
    owing: tuple[int, ...] = ()

    @property
    def current(self) -> int | None:
        return self.to_act[0] if self.to_act else None

    def rounds_since(self, earlier: int) -> int:
        """The rounds that have ended since it was round `earlier`. Round 0 is not one."""
        return max(0, self.round - max(1, earlier))

    def onward(self, out: Collection[int] = ()) -> tuple["Order", list[int]]:
        """The order after this turn ends, and those whose turns were skipped to pay for a dodge."""
        order = replace(self, to_act=self.to_act[1:])
        paid: list[int] = []
        while any(who not in out for who in self.line):
            if not order.to_act:
                order = replace(order, to_act=order.line, round=order.round + 1)
            who = order.to_act[0]
            # An action that was held until one's next turn has lapsed.
            order = replace(order, waiting=_without(order.waiting, who))
            if who not in out and who not in order.owing:
                return order, paid
            if who not in out:
                paid.append(who)
            order = replace(order, to_act=order.to_act[1:], owing=_without(order.owing, who))
        return replace(order, to_act=()), paid

    def held(self) -> "Order":
        """The order after the current fighter holds their action for later."""
        return replace(self, waiting=(*self.waiting, *self.to_act[:1]))

    def interrupted(self, who: int, *, first: bool) -> "Order":
        """The order with `who` acting now if `first`, or else straight after the current turn."""
        place = 0 if first else 1
        to_act = (*self.to_act[:place], who, *self.to_act[place:])
        return replace(self, to_act=to_act, waiting=_without(self.waiting, who))

    def charged(self, who: int) -> "Order":
        """The order after `who` pays for a dodge or evasion with a held action, or their next."""
        if who in self.owing:
            raise Refusal("Only one action may be owed, and the next is already spent.")
        if who in self.waiting:
            return replace(self, waiting=_without(self.waiting, who))
        return replace(self, owing=(*self.owing, who))

    def joined(self, who: int, speeds: Mapping[int, int]) -> "Order":
        """The order with `who` added behind all who are as quick, to act from the next round."""
        slower = (n for n, one in enumerate(self.line) if speeds.get(one, 0) < speeds[who])
        place = next(slower, len(self.line))
        return replace(self, line=(*self.line[:place], who, *self.line[place:]))
