"""The tactics that the coach can name, and the lesson that teaches each."""

from enum import StrEnum
from typing import NamedTuple

from tutor.coach import topics
from tutor.coach.explanation import Topic

COUNTING = Topic("counting-your-hand", "How many books should I bid?")
HELPING = Topic("helping-your-partner", "How do I help my partner?")
HIGHEST = Topic("highest-card", "Which card is highest now?")
DRAWING = Topic("drawing-spades", "When should I lead spades?")
BAGS = Topic("ducking-bags", "How do I stay away from bags?")
PLAYING_NIL = Topic("playing-a-nil", "How do I make a nil?")
COVERING = Topic("covering-a-nil", "How do I protect my partner's nil?")
BUSTING = Topic("busting-a-nil", "How do I break their nil?")
SETTING = Topic("setting-them", "When should I go for the set?")
MAKING = Topic("making-your-bid", "How do I find the books I need?")
TWO_PLAYERS = Topic("two-players", "Which cards should I keep?")
BIDDING_GAMES = {
    "whiz": Topic("whiz-and-mirror", "How do I bid in Whiz?"),
    "mirror": Topic("whiz-and-mirror", "How do I bid in Mirror?"),
    "suicide": Topic("suicide", "How do I bid in Suicide?"),
}
TOURNAMENTS = Topic("tournament-rules", "Which rules do tournaments use?")


class Tactic(StrEnum):
    """A tactic that the coach can name. Its value is the name that a page shows."""

    DUCK = "duck for your nil"
    SHED_DANGER = "shed a danger card"
    STAY_LOW = "stay low"
    COVER = "cover the nil"
    SAVE_COVER = "save your cover cards"
    DUCK_UNDER_NIL = "duck under the nil"
    PRESS_NIL = "keep it low for the nil"
    SAVE_LOW_CARDS = "save your low cards"
    GO_FOR_SET = "go for the set"
    DODGE_BAG = "dodge a bag"
    LEAVE_PARTNER = "leave your partner's winner alone"
    WIN_CHEAPLY = "win as cheaply as you can"
    CUT_LOW = "cut low"
    CUT_HIGH = "cut high"
    PLAY_TOP = "play the highest card left"
    THIRD_HIGH = "third hand high"
    FORCE_OUT = "force out a high card"
    SECOND_LOW = "second hand low"
    SHORTEN = "empty a short suit"
    THROW_LOW = "lose cheaply"
    DRAW_SPADES = "draw spades"
    LEAD_TO_CUT = "lead for your partner's cut"
    FORCE_CUT = "make them spend a spade"
    LEAD_LOW = "lead low and wait"
    NO_CHOICE = "no real choice"

    @property
    def topic(self) -> Topic | None:
        return next((topic for topic, taught in _TAUGHT.items() if self in taught), None)


_TAUGHT = {
    PLAYING_NIL: (Tactic.DUCK, Tactic.SHED_DANGER, Tactic.STAY_LOW),
    COVERING: (Tactic.COVER, Tactic.SAVE_COVER),
    BUSTING: (Tactic.DUCK_UNDER_NIL, Tactic.PRESS_NIL, Tactic.SAVE_LOW_CARDS),
    SETTING: (Tactic.GO_FOR_SET,),
    BAGS: (Tactic.DODGE_BAG,),
    HELPING: (Tactic.LEAVE_PARTNER, Tactic.THIRD_HIGH, Tactic.SECOND_LOW, Tactic.LEAD_TO_CUT),
    topics.WINNING: (Tactic.WIN_CHEAPLY, Tactic.THROW_LOW),
    topics.TRUMP: (Tactic.CUT_LOW, Tactic.CUT_HIGH, Tactic.SHORTEN),
    HIGHEST: (Tactic.PLAY_TOP, Tactic.FORCE_OUT),
    DRAWING: (Tactic.DRAW_SPADES, Tactic.FORCE_CUT),
    MAKING: (Tactic.LEAD_LOW,),
}


class Reason(NamedTuple):
    """A tactic that fits a card: what is so, then what to make of it."""

    tactic: Tactic
    fact: str
    lesson: str = ""

    @property
    def sentences(self) -> tuple[str, ...]:
        return (self.fact, self.lesson) if self.lesson else (self.fact,)
