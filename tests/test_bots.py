"""Bots play both games at random. `BOT_NIGHTS`, `BOT_STEPS` and `BOT_SEED` make a longer run."""

import os
import random
from types import SimpleNamespace

import pytest

from rsecampaign.rules import dice
from tests.support.bots.night import Night
from tests.support.bots.stages import STAGES

NIGHTS, STEPS = int(os.environ.get("BOT_NIGHTS", 1)), int(os.environ.get("BOT_STEPS", 200))
FIRST = int(os.environ.get("BOT_SEED", 0))


@pytest.mark.parametrize("game", STAGES)
@pytest.mark.parametrize("seed", range(FIRST, FIRST + NIGHTS))
def test_a_night_of_anything(db, monkeypatch, game, seed):
    monkeypatch.setattr(dice, "secrets", SimpleNamespace(randbelow=random.Random(seed).randrange))
    night = Night(game, seed)
    try:
        night.play(STEPS)
    finally:
        print(dict(night.tally), *(" | ".join(fault) for fault in night.faults), sep="\nFAULT ")
    assert not night.faults
    assert night.tally["taps"] > STEPS / 3
