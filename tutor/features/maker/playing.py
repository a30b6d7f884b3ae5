"""The cards that a step has played before its question, and each change to them."""

from tutor.coach.explanation import Explanation
from tutor.coach.illegal import card_refusal
from tutor.coach.phrases import the
from tutor.coach.voice import Voice
from tutor.course.reading.scripts import by_rule_of_thumb, finish_book
from tutor.course.tasks import TASKS
from tutor.engine.cards import Card
from tutor.engine.moves import enter, force
from tutor.engine.position import Position
from tutor.engine.table import Phase
from tutor.engine.typed import InputError
from tutor.features.maker.dealing import with_guesses_written
from tutor.features.maker.draft import LessonDraft, cards_in


def _may_play(draft: LessonDraft, position: Position) -> tuple[Card, ...]:
    if position.turn and TASKS[draft.task].allows_illegal_cards:
        return position.hands[position.turn]
    return position.legal_cards


def written_cards(draft: LessonDraft) -> tuple[Card, ...]:
    """`played`, as the loader fits it to the rules, or as it is written if the loader refuses it."""
    return draft.checked.scene.played if draft.checked.scene else cards_in(draft.get("played"))


def positions_of(draft: LessonDraft) -> list[Position]:
    """The start, and the position after each card for as long as `played` can be played. Empty without hands."""
    if not (draft.scene and (start := draft.scene.before)):
        return []
    positions = [enter(start, Phase.PLAY) if start.table.phase is Phase.BID else start]
    for card in written_cards(draft):
        if card not in _may_play(draft, positions[-1]):
            break
        positions.append(force(positions[-1], card))
    return positions


def line_of(draft: LessonDraft) -> tuple[Card, ...]:
    return written_cards(draft)[: max(len(positions_of(draft)) - 1, 0)]


def _to_play_from(draft: LessonDraft) -> Position:
    positions = positions_of(draft)
    if not positions or not positions[-1].legal_cards:
        raise InputError("There is no card to play.", "Deal some first.")
    return positions[-1]


def _with_line(draft: LessonDraft, cards: tuple[Card, ...]) -> LessonDraft:
    """The draft with these cards played. The first in a step that asks nothing makes it one to watch."""
    if cards and not draft.get("task") and not draft.get("played"):
        draft = draft.put("task", "watch").put("show", draft.get("show") or "all")
    return draft.put("played", " ".join(cards))


def refusal_of(draft: LessonDraft, card: Card) -> Explanation | None:
    """Why the seat whose turn it is may not play this card of its own, if it may not."""
    position = _to_play_from(draft)
    hand = position.hands[position.actor]
    if card not in hand:
        name = class_voice(draft).name_of(position.actor)
        raise InputError(f"It is {name}'s turn, and {name} does not hold {the(card)}.")
    if card in _may_play(draft, position):
        return None
    return card_refusal(position.table, hand, card, class_voice(draft))


def class_voice(draft: LessonDraft) -> Voice:
    """The voice that calls every seat by its name, since the author plays them all."""
    return Voice(draft.rules, you=None, names=draft.scene.voice.names) if draft.scene else Voice(draft.rules, you=None)


def play(draft: LessonDraft, *cards: Card) -> LessonDraft:
    return _with_line(with_guesses_written(draft), (*line_of(draft), *cards))


def take_back(draft: LessonDraft) -> LessonDraft:
    return cut_to(draft, line_of(draft)[:-1])


def cut_to(draft: LessonDraft, cards: tuple[Card, ...]) -> LessonDraft:
    """Keep only these played cards. A remark on a watched card goes with its card, so that it is not shared.

    With no card left to watch, the step is only read.
    """
    notes = draft.get("notes")
    if draft.task == "watch" and isinstance(notes, dict):
        gone = set(written_cards(draft)) - set(cards)
        kept = {key: note for key, note in notes.items() if not (cards_in(key) and gone.issuperset(cards_in(key)))}
        draft = draft.put("notes", kept)
    if draft.task == "watch" and draft.get("played") and not (cards or draft.get("notes")):
        draft = draft.without("task", *(["show"] if draft.says("show", "all") else []))
    return draft.put("played", " ".join(cards))


def play_the_book(draft: LessonDraft) -> LessonDraft:
    """Play the rest of this book, or all of the next, by rule of thumb."""
    position = _to_play_from(draft)
    first = by_rule_of_thumb(position)[0]
    return play(draft, first, *finish_book(force(position, first))[1])


def play_to_the_learner(draft: LessonDraft) -> LessonDraft:
    position, cards = _to_play_from(draft), []
    while position.legal_cards and position.turn is not draft.seat("you"):
        cards.append(by_rule_of_thumb(position)[0])
        position = force(position, cards[-1])
    return play(draft, *cards)
