"""The practice table: the learner's move, the computers' replies, and the frame that follows."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from tutor.coach.advice import Level, advise, compare, computer_move
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone
from tutor.course.frames import Button, Control, Frame
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.decisions import Choice
from tutor.engine.scoring import score_hand
from tutor.engine.seats import Seat
from tutor.engine.table import Phase
from tutor.engine.typed import InputError
from tutor.engine.view import view_of
from tutor.features.practice import prompts, remarks
from tutor.features.practice.decisions import Link, action, attempt, buttons_for
from tutor.features.practice.examples import Back, know_link, why_links
from tutor.features.practice.game import YOU, Hand, is_your_choice
from tutor.features.practice.practice import Ask, Comments, Pace, Practice
from tutor.features.practice.remarks import Remark
from tutor.features.practice.standings import scored
from tutor.web.thinking import Thinker

GLANCE_MS, READING_MS, QUICK_MS = 2000, 3200, 900
"""How long a finished book stays: alone, with a comment, or at the quick pace."""


class TableChange(NamedTuple):
    """What a request did to the game."""

    after: Practice
    is_a_move: bool = False
    """Whether the learner made a move, or took one back."""
    refusal: Explanation | None = None
    """Why the move that was tapped has not been made."""


def _frame(
    practice: Practice, prompt: str, buttons: tuple[Link, ...], remark: Remark, back: Back = Back.TABLE
) -> Frame:
    diagram = Diagram(practice.hand.view, practice.voice).marking(remark.said)
    buttons = (*why_links(practice, practice.hand, remark.example, back), *buttons)
    return Frame(diagram=diagram, coach=remark.said, buttons=buttons, prompt=prompt)


def _drawn(frame: Frame, **marks: Any) -> Frame:
    return replace(frame, diagram=frame.diagram and replace(frame.diagram, **marks))


def _take_back(practice: Practice) -> Link:
    return action("take-back", "Take back", practice.link(ask=Ask.BACK) if practice.hand.your_last else None)


def _new_bids(hand: Hand) -> tuple[Seat, ...]:
    """The seats that have bid since the learner's last move."""
    since = hand.your_last.at + 1 if hand.your_last else hand.given
    return tuple(made.before.actor for made in hand.history[since:] if isinstance(made.move, Bid))


def _received(hand: Hand) -> tuple[Card, ...]:
    """The cards that have just come into the learner's hand."""
    view = hand.view
    if view.table.phase is Phase.DRAW and view.draws:
        return (view.draws[-1].kept,)
    is_new = view.passes and view.passes[-1].taker is YOU and view.table.phase is Phase.PLAY and not view.table.finished
    return view.passes[-1].cards if is_new else ()


def _your_turn(practice: Practice, remark: Remark, picked: tuple[Card, ...] = (), is_hint: bool = False) -> Frame:
    hand = practice.hand
    table, view = hand.table, hand.view
    may_ask_why = table.phase in (Phase.BID, Phase.PLAY) and view.has_looked
    actions = (
        _take_back(practice),
        action("hint", "Hint", practice.link(ask=Ask.HINT)),
        action("why", "Why?", practice.link(ask=Ask.WHY) if may_ask_why else None),
        action("last-book", "Last book", practice.link(ask=Ask.LAST) if table.finished else None),
    )
    ask = Ask.HINT if is_hint and table.phase is Phase.PASS else ""  # the advice stays up while a pass is picked
    moves = buttons_for(view, lambda move: practice.link(move=move, ask=ask), picked)
    back = Back.HINT if is_hint else Back.TABLE
    buttons = (*actions, *moves, *know_link(practice, hand, len(hand.moves), back))
    frame = _frame(practice, prompts.prompt(hand, practice.voice), buttons, remark, back)
    return _drawn(frame, picked=picked, keep_last_book=False)


def _book_ended(practice: Practice, remark: Remark) -> Frame:
    """A finished book. It waits for a tap when the coach would have played otherwise, so that it can be taken back."""
    hand, said, pace = practice.hand, remark.said, practice.settings.pace
    disagrees = said is not None and said.tone is not Tone.RIGHT and bool(said.proof)
    words = "Next book" if len(hand.view.hand) > 1 else "Last cards"
    go_on = action("go-on", words, practice.link(ask=Ask.NEXT), primary=True)
    if not disagrees and pace is not Pace.TAP:
        usual = READING_MS if said and said.tone is Tone.RIGHT else GLANCE_MS
        go_on = go_on._replace(wait_ms=QUICK_MS if pace is Pace.QUICK else usual)
    actions: tuple[Link, ...] = (_take_back(practice), go_on, action("why", "Why?", practice.link(ask=Ask.WHY)))
    if is_your_choice(hand.position):  # someone who knows their next lead need not wait
        actions += buttons_for(hand.view, lambda move: practice.link(move=move))
    prompt = prompts.book_result(hand, practice.voice)
    return _frame(practice, prompt, actions, remark if disagrees else remark.lighting(()))


def way_on(practice: Practice, primary: bool) -> Link:
    """The button that leads on from a finished hand, or from the review of an earlier one."""
    if not practice.hand.is_over:
        return action("go-on", "Back to the game", practice.link(), primary)
    if practice.idea:
        return action("another", "Another deal", practice.another_deal_link, primary, leaves=True)
    if practice.with_next_hand():
        return action("next-hand", "Next hand", practice.link(ask=Ask.DEAL), primary)
    return action("new-game", "New game", "./", primary, leaves=True)


def _hand_ended(practice: Practice) -> Frame:
    hand, table = practice.hand, practice.hand.table
    was_played = not table.is_thrown_in
    review = action("review", "Review", practice.link("review", hand=hand.number), primary=was_played, leaves=True)
    score = score_hand(table)
    headline = "The hand is over" if was_played else "The hand is thrown in"
    said = replace(scored(table, practice.voice), headline=headline)
    if score.winner == table.rules.side_index(YOU):
        said = replace(said, tone=Tone.RIGHT, headline="The game is over, and you win!")
    elif score.winner is not None:
        said = replace(said, headline="The game is over")
    actions = (_take_back(practice), review, way_on(practice, primary=not was_played))
    table = replace(table, scores=score.totals, bags=score.bags, sets=score.sets, sets_in_a_row=score.sets_in_a_row)
    view = replace(hand.view, table=table)
    prompt = (prompts.book_result if was_played else prompts.why_thrown_in)(hand, practice.voice)
    return Frame(diagram=Diagram(view, practice.voice), coach=said, buttons=actions, prompt=prompt)


def _as_it_stands(practice: Practice, think: Thinker, is_swept: bool) -> Frame:
    hand = practice.hand
    if hand.is_over:
        return _hand_ended(practice)
    if hand.book_just_ended and not (is_swept and is_your_choice(hand.position)):
        return _book_ended(practice, remarks.comment(practice, think, book_has_gone=False))
    remark = remarks.comment(practice, think, book_has_gone=bool(hand.table.finished))
    return _drawn(_your_turn(practice, remark), lit=_received(hand))


def _asking(practice: Practice, shown: Hand, prompt: str, remark: Remark, play: Link | None = None) -> Frame:
    """A table on which every card in sight leads to the coach's words on it, and none is played."""

    def link(move: str) -> str:
        return practice.link(ask=Ask.WHY, move=move)

    view = shown.view
    is_live = shown.moves == practice.hand.moves and shown.position.turn is YOU
    back = action("go-on", "Back to the game", practice.turn_link, primary=play is None)
    buttons = [back, play] if play else [back]
    buttons += buttons_for(view, link) if is_live else ()
    buttons += (Button(card, link(card), Control.CARD) for _, card in Diagram(view, practice.voice).book)
    return _drawn(_frame(practice, prompt, tuple(buttons), remark), view=view)


def _why(practice: Practice, about: str, think: Thinker) -> Frame:
    hand, voice = practice.hand, practice.voice
    if hand.table.phase is Phase.BID:
        thing, made_it, do_it, offer = "bid", "made", "Bid it", "I will say how it compares with mine."
    else:
        thing, made_it, do_it, offer = "card", "played", "Play it", "It can be in your hand or on the table."
    prompt = f"Tap any {thing} to ask about it. It will not be {made_it}."
    if not about:
        return _asking(practice, hand, prompt, Remark(Explanation(Tone.HINT, f"Which {thing}?", offer)))
    if made := remarks.played_card(hand, about):
        shown = hand.after_book(len(made.before.table.finished) + 1)
        return _asking(practice, shown, "Tap any card to ask about it.", remarks.why_played(made, voice, think))
    remark = remarks.what_if(hand, about, voice, think)
    play = action(
        "play-it", "Ask for it" if about == Choice.NEW_DEAL else do_it, practice.link(move=about), primary=True
    )
    is_illegal = remark.said is not None and remark.said.tone is Tone.ILLEGAL
    return _asking(practice, hand, prompt, remark, None if is_illegal else play)


def _last_book(practice: Practice) -> Frame:
    if not (books := len(practice.hand.table.finished)):
        raise InputError("No book has been finished yet in this hand.")
    shown = practice.hand.after_book(books)
    said = Explanation(Tone.INFO, f"Book {books}", prompts.book_result(shown, practice.voice))
    return _asking(practice, shown, "This was the last book. Tap a card in it to ask about it.", Remark(said))


def _hint(practice: Practice, think: Thinker, picked: tuple[Card, ...] = ()) -> Frame:
    advice = think(advise, practice.hand.view, practice.voice)
    example = (len(practice.hand.moves), advice.move) if advice.can_show else None
    return _your_turn(practice, Remark(advice.explanation, example), picked, is_hint=True)


def waiting(practice: Practice, again: Link) -> Frame:
    """The table when the server has no turn to give. It takes no thinking."""
    return _frame(practice, "Many people are playing just now. One moment…", (again,), Remark(None))


def _play_on(hand: Hand, level: Level, think: Thinker, next_book: bool) -> Hand:
    """Play to the learner's next choice or the end of a book, which also bounds the thinking of one request."""
    while (
        (seat := hand.position.turn) and not is_your_choice(hand.position) and (next_book or not hand.book_just_ended)
    ):
        legal = hand.position.legal_cards
        is_forced = len(legal) == 1 and bool(hand.table.finished)  # in the first book, a new deal may be an option
        hand = hand.after(legal[0] if is_forced else think(computer_move, view_of(hand.position, seat), level))
        next_book = False
    return hand


def take_turn(practice: Practice, tapped: str, ask: Ask | None, think: Thinker) -> TableChange:
    """The game after a request. `tapped` is the move to make or, with WHY, to ask about."""
    is_a_move = bool(tapped) and ask is not Ask.WHY
    if is_a_move:
        move = attempt(practice.hand.view, tapped, practice.voice)
        if isinstance(move, Explanation):
            return TableChange(practice, refusal=move)
        practice = practice.at(practice.hand.after(move))
    elif ask is Ask.BACK:
        if (last := practice.hand.your_last) is None:
            raise InputError("You have made no move in this hand, so there is none to take back.")
        return TableChange(practice.at(practice.hand.back_to(last.at)), is_a_move=True)
    elif ask is Ask.DEAL:
        if (dealt := practice.with_next_hand()) is None:
            raise InputError("No hand can be dealt now: this one is not over, or the game is.")
        practice = dealt
    next_book = ask is Ask.NEXT and not is_a_move
    return TableChange(practice.at(_play_on(practice.hand, practice.settings.level, think, next_book)), is_a_move)


def frame_after(before: Hand, turn: TableChange, tapped: str, ask: Ask | None, think: Thinker) -> Frame:
    practice, hand = turn.after, turn.after.hand
    if turn.refusal:
        picked = turn.refusal.proof if hand.table.phase is Phase.PASS else ()
        return _hint(practice, think, picked) if ask is Ask.HINT else _your_turn(practice, Remark(turn.refusal), picked)
    if ask is Ask.WHY:
        return _why(practice, tapped, think)
    if ask is Ask.LAST:
        return _last_book(practice)
    if ask is Ask.HINT and not tapped and is_your_choice(hand.position):
        return _hint(practice, think)
    will_be_judged = is_your_choice(hand.position) and len(hand.position.legal_cards) != 1
    if will_be_judged and practice.settings.coach is not Comments.QUIET:
        think.ahead(partial(compare, hand.view))
    frame = _as_it_stands(practice, think, is_swept=not tapped and ask in (Ask.NEXT, Ask.BACK))
    if ask is Ask.BACK:
        return frame
    arriving = len(hand.table.plays) - (len(before.table.plays) if before.number == hand.number else 0)
    has_swept = before.book_just_ended and ask is Ask.NEXT and before.number == hand.number and not before.is_over
    swept = before.table.finished[-1] if has_swept else ()
    return _drawn(frame, arriving=arriving, new_bids=_new_bids(hand), swept=swept)
