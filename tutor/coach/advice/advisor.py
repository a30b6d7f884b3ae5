"""The coach's advice for whichever decision is due."""

from dataclasses import dataclass, replace

from tutor.ai.trials import Option
from tutor.ai.try_cards import thumb_card
from tutor.coach import topics
from tutor.coach.advice import bid_words, tactics
from tutor.coach.advice.choosing import compare
from tutor.coach.advice.odds import contrast, doing, named
from tutor.coach.advice.reasons import reason_for
from tutor.coach.advice.tactics import Tactic
from tutor.coach.explanation import Block, Explanation, Tone, Topic
from tutor.coach.phrases import capital
from tutor.coach.voice import Voice
from tutor.engine.bids import NIL, Bid
from tutor.engine.decisions import Choice, Decision, Move, cards_of, decision_due, is_card
from tutor.engine.view import View


@dataclass(frozen=True)
class Advice:
    decision: Decision
    options: tuple[Option, ...]
    """The advised move, then the others by expected score."""
    voice: Voice
    why: tuple[str, ...]
    """The reason for the move, in at most two sentences."""
    topic: Topic | None
    tactic: Tactic | None = None
    count: tuple[str, ...] = ()
    """The count of the hand behind a bid, a sentence at a time."""

    @property
    def move(self) -> Move:
        return self.options[0].move

    @property
    def chance(self) -> float | None:
        """The chance of making the advised nil, or the advised bid with the partner's added. None for other moves."""
        if not isinstance(self.move, Bid):
            return None
        return self.options[0].nil_chance if self.move.is_nil else self.options[0].make_chance

    @property
    def reason(self) -> str:
        """Everything the coach has to say, as one text."""
        return " ".join((self.explanation.text, *self.count))

    @property
    def explanation(self) -> Explanation:
        blocks = (Block("The count", self.count),) if self.count else ()
        headline = f"Advice: {self.tactic}" if self.tactic not in (None, Tactic.NO_CHOICE) else "Advice"
        pick = f"I would {doing(self.move, self.voice)}."
        proof = cards_of(self.move)
        return Explanation(Tone.HINT, headline, *self.why, pick=pick, blocks=blocks, topic=self.topic, proof=proof)


def _advise_card(view: View, options: tuple[Option, ...], voice: Voice) -> Advice:
    best = options[0]
    if is_card(best.move) and (reason := reason_for(view, best.move, voice)):
        return Advice(Decision.CARD, options, voice, reason.sentences, reason.tactic.topic, reason.tactic)
    habit = thumb_card(view)  # the card that a player would most likely ask about
    for other in sorted(options[1:], key=lambda option: option.move != habit):
        if other.gap > 0 and (odds := contrast(view, best, other, voice)):
            return Advice(Decision.CARD, options, voice, odds.sentences, odds.topic)
    runner_up = next(option.move for option in options[1:] if is_card(option.move))
    close = f"{capital(named(runner_up, voice))} comes out about the same."
    return Advice(Decision.CARD, options, voice, ("It is a close call.", close), None)


def _advise_bid(view: View, options: tuple[Option, ...], voice: Voice) -> Advice:
    is_nil, why = options[0].move == NIL, bid_words.why_bid(view, options, voice)
    topic = tactics.BIDDING_GAMES.get(view.rules.bidding, tactics.PLAYING_NIL if is_nil else tactics.COUNTING)
    if bid_words.why_forced(view):
        return Advice(Decision.BID, options, voice, why, topic, Tactic.NO_CHOICE)
    count = bid_words.nil_lines(view) if is_nil else bid_words.count_lines(view)
    return Advice(Decision.BID, options, voice, why, topic, count=tuple(count))


def advise(view: View, voice: Voice | None = None) -> Advice:
    """Advice for the view's own seat, whose turn it must be. It is always spoken to that seat."""
    voice = replace(voice, you=view.seat) if voice else Voice(view.rules, view.seat)
    options = compare(view)
    best = options[0]
    decision = decision_due(view)
    if best.move is Choice.NEW_DEAL:
        return Advice(decision, options, voice, bid_words.why_new_deal(view), None)
    match decision:
        case Decision.CARD:
            return _advise_card(view, options, voice)
        case Decision.BID:
            return _advise_bid(view, options, voice)
        case Decision.BLIND:
            topic = topics.BLIND_NIL if view.rules.blind_nil else tactics.TOURNAMENTS
            return Advice(decision, options, voice, bid_words.why_blind(options), topic)
        case Decision.PASS:
            return Advice(decision, options, voice, bid_words.why_pass(view, best), topics.BLIND_NIL)
        case Decision.DRAW:
            return Advice(decision, options, voice, bid_words.why_draw(view, best), tactics.TWO_PLAYERS)
