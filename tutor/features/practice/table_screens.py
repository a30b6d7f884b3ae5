"""Each screen of the practice table."""

from dataclasses import replace
from enum import StrEnum

from tutor.coach.advice import advise
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone
from tutor.engine.cards import Card
from tutor.engine.scoring import score_hand
from tutor.engine.table import Phase
from tutor.engine.typed import InputError
from tutor.engine.view import view_of
from tutor.features.practice import prompts, remarks
from tutor.features.practice.decisions import controls_for
from tutor.features.practice.game import YOU, Hand
from tutor.features.practice.screen import Button, Controls, Remark, Screen
from tutor.features.practice.sitting import Pace, Sitting
from tutor.features.practice.standings import scored
from tutor.hosts.server.thinking import Thinker

GLANCE_MS, READING_MS, RETRY_MS = 2000, 3200, 400
"""How long a finished book stays, alone or with a comment to read, and how soon a busy table is asked again."""


class Ask(StrEnum):
    HINT = "hint"
    WHY = "why"
    LAST = "last"
    NEXT = "next"


def _screen(sitting: Sitting, prompt: str, actions: tuple[Button, ...], remark: Remark | None = None) -> Screen:
    hand = sitting.hand
    diagram = Diagram(view_of(hand.position, YOU), sitting.voice)
    if remark:
        diagram = replace(diagram, lit=remark.lit, tried=remark.tried)
    return Screen(f"Hand {hand.number}", prompt, diagram, actions, remark.explanation if remark else None)


def _take_back(sitting: Sitting) -> Button:
    last = sitting.hand.your_last
    return Button("take-back", "Take back", last and sitting.at(sitting.hand.back_to(last.at)).link())


def _received(hand: Hand) -> tuple[Card, ...]:
    """The cards that have just come into the learner's hand."""
    view = view_of(hand.position, YOU)
    if view.table.phase is Phase.DRAW and view.draws:
        return (view.draws[-1].kept,)
    is_new = view.passes and view.passes[-1].taker is YOU and view.table.phase is Phase.PLAY and not view.table.finished
    return view.passes[-1].cards if is_new else ()


def your_turn(sitting: Sitting, remark: Remark | None, picked: tuple[Card, ...] = (), ask: str = "") -> Screen:
    table = sitting.hand.position.table
    view = view_of(sitting.hand.position, YOU)
    may_ask_why = table.phase in (Phase.BID, Phase.PLAY) and view.has_looked
    actions = (
        _take_back(sitting),
        Button("hint", "Hint", sitting.link(ask=Ask.HINT)),
        Button("why", "Why?", sitting.link(ask=Ask.WHY) if may_ask_why else None),
        Button("last-book", "Last book", sitting.link(ask=Ask.LAST) if table.finished and table.book else None),
    )
    screen = _screen(sitting, prompts.prompt(sitting.hand, sitting.voice), actions, remark)
    return replace(screen, controls=controls_for(view, lambda move: sitting.link(move=move, ask=ask), picked))


def _book_ended(sitting: Sitting, said: Explanation | None) -> Screen:
    """The book waits for a tap when the coach would have played something else, so that it can be taken back."""
    disagrees = said is not None and said.tone is not Tone.RIGHT and bool(said.proof)
    actions = (
        _take_back(sitting),
        Button("go-on", "Next book", sitting.link(ask=Ask.NEXT), primary=True),
        Button("why", "Why?", sitting.link(ask=Ask.WHY)),
    )
    remark = Remark(said, said.proof if disagrees else ()) if said else None
    screen = _screen(sitting, prompts.prompt(sitting.hand, sitting.voice), actions, remark)
    if disagrees or sitting.settings.pace is Pace.TAP:
        return screen
    return replace(screen, wait_ms=READING_MS if said and said.tone is Tone.RIGHT else GLANCE_MS)


def way_on(sitting: Sitting, primary: bool) -> Button:
    """From a finished hand, or from the review of an earlier one."""
    if not sitting.hand.is_over:
        return Button("go-on", "Back to the game", sitting.link(), primary)
    if link := sitting.next_hand_link:
        return Button("next-hand", "Next hand", link, primary)
    return Button("new-game", "New game", "./", primary, leaves=True)


def _hand_ended(sitting: Sitting) -> Screen:
    hand = sitting.hand
    review = Button("review", "Review", sitting.link("review", hand=hand.number), primary=True, leaves=True)
    table, score = hand.position.table, score_hand(hand.position.table)
    said = replace(scored(table, sitting.voice), headline="The hand is over")
    if score.winner == table.rules.side_index(YOU):
        said = replace(said, tone=Tone.RIGHT, headline="The game is over, and you win!")
    elif score.winner is not None:
        said = replace(said, headline="The game is over")
    actions = (_take_back(sitting), review, way_on(sitting, primary=False))
    screen = _screen(sitting, prompts.book_result(hand, sitting.voice), actions, Remark(said))
    view = replace(screen.diagram.view, table=replace(table, scores=score.totals, bags=score.bags))
    return replace(screen, diagram=replace(screen.diagram, view=view))


def as_it_stands(sitting: Sitting, think: Thinker) -> Screen:
    if sitting.hand.is_over:
        return _hand_ended(sitting)
    said = remarks.comment(sitting, think)
    if sitting.hand.position.turn is not YOU:
        return _book_ended(sitting, said)
    screen = your_turn(sitting, Remark(said) if said else None)
    return replace(screen, diagram=replace(screen.diagram, lit=_received(sitting.hand)))


def _asking(sitting: Sitting, shown: Hand, prompt: str, remark: Remark, play: Button | None = None) -> Screen:
    """Every card in sight leads to the coach's words on it, and none is played."""

    def link(move: str) -> str:
        return sitting.link(ask=Ask.WHY, move=move)

    back = Button("go-on", "Back to the game", sitting.link(), primary=play is None)
    screen = _screen(sitting.at(shown), prompt, (back, *filter(None, [play])), remark)
    is_live = shown.moves == sitting.hand.moves and shown.position.turn is YOU
    controls = controls_for(screen.diagram.view, link) if is_live else Controls()
    on_table = {str(card): link(card) for _, card in screen.diagram.book}
    return replace(screen, controls=replace(controls, cards={**controls.cards, **on_table}))


def why(sitting: Sitting, about: str, think: Thinker) -> Screen:
    hand, voice = sitting.hand, sitting.voice
    thing = "bid" if hand.position.table.phase is Phase.BID else "card"
    prompt = f"Tap any {thing} to ask about it. It will not be {'made' if thing == 'bid' else 'played'}."
    if not about:
        offer = "I will say how it compares with mine." if thing == "bid" else "It can be in your hand or on the table."
        return _asking(sitting, hand, prompt, Remark(Explanation(Tone.HINT, f"Which {thing}?", (offer,))))
    if made := remarks.played_card(hand, about):
        shown = hand.after_book(len(made.before.table.finished) + 1)
        return _asking(sitting, shown, "Tap any card to ask about it.", remarks.why_played(made, voice, think))
    remark = remarks.what_if(hand.position, about, voice, think)
    play = Button("play-it", "Bid it" if thing == "bid" else "Play it", sitting.link(move=about), primary=True)
    return _asking(sitting, hand, prompt, remark, None if remark.explanation.tone is Tone.ILLEGAL else play)


def last_book(sitting: Sitting) -> Screen:
    if not (books := len(sitting.hand.position.table.finished)):
        raise InputError("No book has been finished yet in this hand.")
    shown = sitting.hand.after_book(books)
    words = (prompts.book_result(shown, sitting.voice),)
    remark = Remark(Explanation(Tone.INFO, f"Book {books}", words))
    return _asking(sitting, shown, "This was the last book. Tap a card in it to ask about it.", remark)


def hint(sitting: Sitting, think: Thinker, picked: tuple[Card, ...] = ()) -> Screen:
    """It stays up while a pass is picked, a card at a time."""
    position = sitting.hand.position
    said = think(advise, view_of(position, YOU), sitting.voice).explanation
    if position.table.phase is Phase.PASS:
        return your_turn(sitting, Remark(said, picked), picked, Ask.HINT)
    return your_turn(sitting, Remark(said, said.proof))


def waiting(sitting: Sitting, again: Button) -> Screen:
    """Shown without any thinking when the server has no turn to give."""
    screen = _screen(sitting, "Many people are playing just now. One moment…", (again,))
    return replace(screen, wait_ms=RETRY_MS)
