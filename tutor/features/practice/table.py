"""The practice table: the learner's move, the computers' replies, and the frame that follows."""

from dataclasses import replace
from enum import StrEnum

from tutor.coach.advice import Level, advise, computer_move
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone
from tutor.course.frames import Button, Control, Frame
from tutor.engine.cards import Card
from tutor.engine.decisions import Choice
from tutor.engine.scoring import score_hand
from tutor.engine.table import Phase
from tutor.engine.typed import InputError
from tutor.engine.view import view_of
from tutor.features.practice import prompts, remarks
from tutor.features.practice.decisions import Link, action, attempt, buttons_for
from tutor.features.practice.game import YOU, Hand
from tutor.features.practice.practice import Pace, Practice
from tutor.features.practice.standings import scored
from tutor.web.thinking import Thinker

GLANCE_MS, READING_MS, RETRY_MS = 2000, 3200, 400
"""How long a finished book stays, alone or with a comment to read, and how soon a busy table is asked again."""


class Ask(StrEnum):
    HINT = "hint"
    WHY = "why"
    LAST = "last"
    NEXT = "next"


def _frame(practice: Practice, prompt: str, buttons: tuple[Link, ...], said: Explanation | None = None) -> Frame:
    diagram = Diagram(practice.hand.view, practice.voice).marking(said)
    return Frame(diagram=diagram, coach=said, buttons=buttons, prompt=prompt)


def _take_back(practice: Practice) -> Link:
    last = practice.hand.your_last
    return action("take-back", "Take back", practice.at(practice.hand.back_to(last.at)).link() if last else None)


def _received(hand: Hand) -> tuple[Card, ...]:
    """The cards that have just come into the learner's hand."""
    view = hand.view
    if view.table.phase is Phase.DRAW and view.draws:
        return (view.draws[-1].kept,)
    is_new = view.passes and view.passes[-1].taker is YOU and view.table.phase is Phase.PLAY and not view.table.finished
    return view.passes[-1].cards if is_new else ()


def _your_turn(practice: Practice, said: Explanation | None, picked: tuple[Card, ...] = (), ask: str = "") -> Frame:
    table, view = practice.hand.table, practice.hand.view
    may_ask_why = table.phase in (Phase.BID, Phase.PLAY) and view.has_looked
    actions = (
        _take_back(practice),
        action("hint", "Hint", practice.link(ask=Ask.HINT)),
        action("why", "Why?", practice.link(ask=Ask.WHY) if may_ask_why else None),
        action("last-book", "Last book", practice.link(ask=Ask.LAST) if table.finished and table.book else None),
    )
    moves = buttons_for(view, lambda move: practice.link(move=move, ask=ask), picked)
    return _frame(practice, prompts.prompt(practice.hand, practice.voice), (*actions, *moves), said)


def _book_ended(practice: Practice, said: Explanation | None) -> Frame:
    """A finished book. It waits for a tap when the coach would have played otherwise, so that it can be taken back."""
    disagrees = said is not None and said.tone is not Tone.RIGHT and bool(said.proof)
    go_on = action("go-on", "Next book", practice.link(ask=Ask.NEXT), primary=True)
    if not disagrees and practice.settings.pace is Pace.AUTO:
        go_on = replace(go_on, wait_ms=READING_MS if said and said.tone is Tone.RIGHT else GLANCE_MS)
    actions = (_take_back(practice), go_on, action("why", "Why?", practice.link(ask=Ask.WHY)))
    said = said if disagrees or said is None else replace(said, proof=())
    return _frame(practice, prompts.prompt(practice.hand, practice.voice), actions, said)


def way_on(practice: Practice, primary: bool) -> Link:
    """The button that leads on from a finished hand, or from the review of an earlier one."""
    if not practice.hand.is_over:
        return action("go-on", "Back to the game", practice.link(), primary)
    if link := practice.next_hand_link:
        return action("next-hand", "Next hand", link, primary)
    return action("new-game", "New game", "./", primary, leaves=True)


def _hand_ended(practice: Practice) -> Frame:
    hand = practice.hand
    was_played = not hand.table.is_thrown_in
    review = action("review", "Review", practice.link("review", hand=hand.number), primary=was_played, leaves=True)
    score = score_hand(table := hand.table)
    said = replace(
        scored(table, practice.voice), headline="The hand is over" if was_played else "The hand is thrown in"
    )
    if score.winner == table.rules.side_index(YOU):
        said = replace(said, tone=Tone.RIGHT, headline="The game is over, and you win!")
    elif score.winner is not None:
        said = replace(said, headline="The game is over")
    actions = (_take_back(practice), review, way_on(practice, primary=not was_played))
    table = replace(table, scores=score.totals, bags=score.bags, sets=score.sets, sets_in_a_row=score.sets_in_a_row)
    view = replace(hand.view, table=table)
    prompt = (prompts.book_result if was_played else prompts.why_thrown_in)(hand, practice.voice)
    return Frame(diagram=Diagram(view, practice.voice), coach=said, buttons=actions, prompt=prompt)


def _as_it_stands(practice: Practice, think: Thinker) -> Frame:
    if practice.hand.is_over:
        return _hand_ended(practice)
    said = remarks.comment(practice, think)
    if practice.hand.position.turn is not YOU:
        return _book_ended(practice, said)
    diagram = Diagram(practice.hand.view, practice.voice, lit=_received(practice.hand))
    return replace(_your_turn(practice, said), diagram=diagram)


def _asking(practice: Practice, shown: Hand, prompt: str, said: Explanation, play: Link | None = None) -> Frame:
    """A table on which every card in sight leads to the coach's words on it, and none is played."""

    def link(move: str) -> str:
        return practice.link(ask=Ask.WHY, move=move)

    view = shown.view
    is_live = shown.moves == practice.hand.moves and shown.position.turn is YOU
    back = action("go-on", "Back to the game", practice.link(), primary=play is None)
    buttons = [back, play] if play else [back]
    buttons += buttons_for(view, link) if is_live else ()
    buttons += (Button(card, link(card), Control.CARD) for _, card in Diagram(view, practice.voice).book)
    return _frame(practice.at(shown), prompt, tuple(buttons), said)


def _why(practice: Practice, about: str, think: Thinker) -> Frame:
    hand, voice = practice.hand, practice.voice
    if hand.table.phase is Phase.BID:
        thing, made_it, do_it, offer = "bid", "made", "Bid it", "I will say how it compares with mine."
    else:
        thing, made_it, do_it, offer = "card", "played", "Play it", "It can be in your hand or on the table."
    prompt = f"Tap any {thing} to ask about it. It will not be {made_it}."
    if not about:
        return _asking(practice, hand, prompt, Explanation(Tone.HINT, f"Which {thing}?", offer))
    if made := remarks.played_card(hand, about):
        shown = hand.after_book(len(made.before.table.finished) + 1)
        return _asking(practice, shown, "Tap any card to ask about it.", remarks.why_played(made, voice, think))
    said = remarks.what_if(hand.position, about, voice, think)
    play = action(
        "play-it", "Ask for it" if about == Choice.NEW_DEAL else do_it, practice.link(move=about), primary=True
    )
    return _asking(practice, hand, prompt, said, None if said.tone is Tone.ILLEGAL else play)


def _last_book(practice: Practice) -> Frame:
    if not (books := len(practice.hand.table.finished)):
        raise InputError("No book has been finished yet in this hand.")
    shown = practice.hand.after_book(books)
    said = Explanation(Tone.INFO, f"Book {books}", prompts.book_result(shown, practice.voice))
    return _asking(practice, shown, "This was the last book. Tap a card in it to ask about it.", said)


def _hint(practice: Practice, think: Thinker, picked: tuple[Card, ...] = ()) -> Frame:
    """The table with the coach's advice, which stays up while a pass is picked, a card at a time."""
    said = think(advise, practice.hand.view, practice.voice).explanation
    if practice.hand.table.phase is Phase.PASS:
        return _your_turn(practice, replace(said, proof=picked), picked, Ask.HINT)
    return _your_turn(practice, said)


def waiting(practice: Practice, again: Link) -> Frame:
    """The table when the server has no turn to give. It takes no thinking."""
    return _frame(practice, "Many people are playing just now. One moment…", (again,))


def _computers_play(hand: Hand, level: Level, think: Thinker, next_book: bool) -> Hand:
    """Play on to the learner's turn or the end of a book, which also bounds the thinking that one request causes."""
    while (seat := hand.position.turn) and seat is not YOU and (next_book or not hand.book_just_ended):
        hand = hand.after(think(computer_move, view_of(hand.position, seat), level))
        next_book = False
    return hand


def visit(practice: Practice, tapped: str, ask: Ask | None, think: Thinker) -> tuple[Practice, Frame]:
    """The game after a request, and its frame. `tapped` is the move to make or, with WHY, to ask about."""
    hand = practice.hand
    if tapped and ask is not Ask.WHY:
        move = attempt(hand.view, tapped, practice.voice)
        if isinstance(move, Explanation):
            picked = move.proof if hand.table.phase is Phase.PASS else ()
            if ask is Ask.HINT:
                return practice, _hint(practice, think, picked)
            return practice, _your_turn(practice, move, picked)
        hand = hand.after(move)
        ask = None
    after = practice.at(_computers_play(hand, practice.settings.level, think, ask is Ask.NEXT))
    if ask is Ask.WHY:
        return after, _why(after, tapped, think)
    if ask is Ask.LAST:
        return after, _last_book(after)
    if ask is Ask.HINT and after.hand.position.turn is YOU:
        return after, _hint(after, think)
    frame = _as_it_stands(after, think)
    arriving = len(after.hand.table.plays) - len(practice.hand.table.plays)
    return after, replace(frame, diagram=replace(frame.diagram, arriving=arriving)) if frame.diagram else frame
