"""Odds are stated only at the tables, and in the ranges, where they were measured."""

from dataclasses import replace

import pytest

from tests.coach.advice.tables import gentle_hand
from tutor.ai.calibration import CORRECTIONS, stated
from tutor.ai.levels import Level
from tutor.engine.bids import BLIND_NIL
from tutor.engine.game import deal
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.engine.seats import Seat
from tutor.engine.table import Phase
from tutor.engine.view import view_of


def first_lead(rules):
    now = next(p for p, _ in gentle_hand(deal(rules, "odds")) if p.table.phase is Phase.PLAY)
    return view_of(now, now.actor)


@pytest.mark.parametrize("name", NAMED_RULES)
@pytest.mark.parametrize("level", Level)
def test_only_the_standard_game_among_gentle_computers_has_odds(name, level):
    chance = stated(first_lead(replace(NAMED_RULES[name], target=250)), "make", 0.9, level)
    assert (chance is not None) == (name in ("standard", "classic") and level is Level.GENTLE)


def test_a_blind_nil_at_the_table_silences_them():
    seen = first_lead(NAMED_RULES["classic"])
    blind = replace(seen, table=replace(seen.table, bids=seen.table.bids.put(Seat.NORTH, BLIND_NIL)))
    assert stated(blind, "nil", 0.97, Level.GENTLE) is None


def test_every_correction_is_for_the_plain_play_that_the_odds_speak_of():
    assert {level for level, _, _ in CORRECTIONS} == {Level.GENTLE}


def test_a_chance_outside_the_measured_range_is_not_stated():
    assert stated(first_lead(STANDARD), "make", 0.6, Level.GENTLE) is None
    assert stated(first_lead(STANDARD), "set", 0.6, Level.GENTLE) is None
    assert stated(first_lead(STANDARD), "set", 0.2, Level.GENTLE) == pytest.approx(0.2, abs=0.05)
