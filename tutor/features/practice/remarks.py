"""What the coach says at the table: unasked about the last move, and when asked about any card or bid."""

from dataclasses import replace

from tutor.coach.advice import judge
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.legal import explain_card
from tutor.coach.phrases import the
from tutor.coach.voice import Voice
from tutor.engine.bids import Bid
from tutor.engine.decisions import Choice, Move, cards_of, is_card
from tutor.engine.position import Position
from tutor.engine.view import view_of
from tutor.features.practice.decisions import attempt
from tutor.features.practice.game import YOU, Hand, Made
from tutor.features.practice.practice import Comments, Practice
from tutor.features.practice.prompts import subject
from tutor.web.thinking import Thinker

_WELCOME = Explanation(
    Tone.INFO,
    "I'm your coach",
    "I see only what you see.",
    advice="Tap Hint for my advice, or Why? to ask about a move.",
)


def verdict_on(before: Position, move: Move, voice: Voice, think: Thinker, lead_in: str = "Your") -> Explanation:
    """The coach's judgement of a move. It names the move and any drawn card, since the table may have moved on."""
    if move in (Choice.KEEP, Choice.DISCARD):
        voice = replace(voice, top_card=the(before.stock[0]))
    judged = think(judge, view_of(before, YOU), move, voice)
    return replace(judged.explanation, headline=f"{lead_in} {subject(move)}: {judged.grade}")


def comment(practice: Practice, think: Thinker) -> Explanation | None:
    """The coach on the learner's last move, as much as their settings ask for."""
    wanted = practice.settings.coach
    hand = practice.hand
    last = hand.your_last
    if wanted is Comments.QUIET:
        return None
    if last is None or last.move is Choice.LOOK:
        return _WELCOME if wanted is Comments.EVERY and hand.number == 1 and last is None else None
    book_has_gone = bool(hand.table.book and hand.table.finished)
    said = verdict_on(last.before, last.move, practice.voice, think, "Last book, your" if book_has_gone else "Your")
    return said if wanted is Comments.EVERY or said.tone is Tone.WRONG else None


def played_card(hand: Hand, text: str) -> Made | None:
    return next((made for made in hand.history if is_card(made.move) and made.move == text), None)


def why_played(made: Made, voice: Voice, think: Thinker) -> Explanation:
    """The coach on a card that was played. Another seat's gets only the rules, as its reasons would show its hand."""
    (card,) = cards_of(made.move)
    if made.before.turn is YOU:
        return replace(verdict_on(made.before, card, voice, think), proof=(card,))
    return replace(explain_card(view_of(made.before, YOU), card, voice), proof=(card,))


def what_if(position: Position, text: str, voice: Voice, think: Thinker) -> Explanation:
    """The coach on a move that the learner has not made."""
    move = attempt(view_of(position, YOU), text, voice)
    if isinstance(move, Explanation):
        return move
    said = verdict_on(position, move, voice, think, "A" if isinstance(move, Bid) else "The")
    return replace(said, proof=(move,) if is_card(move) else ())
