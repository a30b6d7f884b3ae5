"""How each task is put on paper."""

from typing import NamedTuple


class Manner(NamedTuple):
    circle: str = ""
    """How to mark the answer. `{goal}` and `{cards}` are the goal, and the number of cards to pass."""
    blank: str = ""
    """The label of a line to write on."""
    lists_options: bool = False
    coach_explains: bool = True
    """Whether the key carries the coach's words for the first answer."""
    names_that_answer: bool = False
    """Those words would not fit the other right answers."""


MANNERS: dict[str, Manner | None] = {
    "none": None,
    "watch": None,
    "line": None,  # it names each card to play, so it leaves nothing to work out
    "play": Manner("Circle one card in your hand.", "Why", names_that_answer=True),
    "winner": Manner("Circle the card that wins.", "Why"),
    "spot": Manner("Circle the card that broke a rule.", "Why"),
    "bid": Manner(blank="Your bid", names_that_answer=True),
    "score": Manner(blank="Points"),
    "choice": Manner(lists_options=True, coach_explains=False),
    "goal": Manner("The goal is to {goal}. Circle the card that you play first.", "Your plan", coach_explains=False),
    "pass": Manner("Circle {cards} in your hand."),
    "draw": Manner(lists_options=True),
}
"""None for a task that makes no question."""
