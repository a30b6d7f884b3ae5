"""Words for the moves before the play: the count of a hand, a nil, a pass, a draw."""

from collections.abc import Iterator

from tutor.ai.bits import SPADES, encode
from tutor.ai.counting import count_hand, is_worth_keeping
from tutor.ai.trials import Option
from tutor.coach.advice.odds import times
from tutor.coach.phrases import bid_word, capital, count, suit_word, suits, the
from tutor.coach.voice import Voice
from tutor.engine.bidding import legal_bids, with_bid
from tutor.engine.bids import NIL, Bid
from tutor.engine.cards import Suit, label
from tutor.engine.decisions import Choice
from tutor.engine.misdeal import misdeal_ground
from tutor.engine.view import View

_WORTH = {4: "is one book", 3: "is likely one", 2: "is half a book", 1: "might win one"}


def _about(books: float) -> str:
    """A number of books in words, to the nearest half."""
    whole, half = divmod(int(books * 2 + 0.5), 2)
    if not whole:
        return "half a book" if half else "no sure books"
    return f"about {whole}½ books" if half else f"about {count(whole, 'book')}"


def count_lines(view: View) -> Iterator[str]:
    """The count as a person makes it, suit by suit."""
    deck = view.rules.deck
    counted = count_hand(encode(view.hand, deck), view.rules)
    for index, suit in enumerate(Suit):
        held = deck.in_suit(view.hand, suit)
        quarters = dict(zip(deck.suits[suit], counted.honours[:, index, 0].tolist(), strict=False))
        king = deck.suits[suit][1]
        sure = [card for card, worth in quarters.items() if worth == 4]
        if len(sure) > 1:
            yield f"{capital(the(sure))} are {len(sure)} books."
        for card, worth in quarters.items():
            if worth and (card not in sure or len(sure) == 1):
                guarded = "guarded " if card == held[0] == king and len(held) > 1 else ""
                yield f"The {guarded}{label(card)} {_WORTH[worth]}."
        if king in held and not quarters[king]:
            why = "has no guard" if len(held) == 1 else "is in a long suit that will be cut soon"
            yield f"{capital(the(king))} {why}, so I leave it out."
        if index == SPADES and (long := int(counted.long_spades[0])):
            yield f"With {count(len(held), 'spade')}, your lower ones should add {_about(long / 4)}."
        if cut := int(counted.cuts[index, 0]):
            length = ("no " + suits(suit), "just one " + suit_word(suit), "just two " + suits(suit))[len(held)]
            yield f"You have {length}, so you {'should' if cut > 2 else 'may'} get a cut."
    if not counted.books[0]:
        yield "No card counts as a book."


def nil_lines(view: View) -> Iterator[str]:
    """How each suit stands for a nil."""
    deck = view.rules.deck
    for suit in Suit:
        held = deck.in_suit(view.hand, suit)
        if not held:
            yield f"You have no {suits(suit)}, so you can throw danger cards on them."
        elif suit is Suit.SPADES and len(held) == 1:
            yield f"Your only spade is {the(held)}."
        elif suit is Suit.SPADES:
            yield f"You have {len(held)} spades, up to {the(held[0])}."
        elif deck.rank_of(held[-1]) > 7:
            yield f"{capital(suits(suit))} are a risk, since your lowest is {the(held[-1])}."
        elif deck.rank_of(held[0]) > 10:
            yield f"{capital(the(held[0]))} is high, but you can play {the(held[-1])} first."
        elif len(held) == 1:
            yield f"{capital(the(held))} is low."
        else:
            yield f"Your {suits(suit)} go down to {the(held[-1])}."


def throws_in(view: View, bid: Bid) -> bool:
    return with_bid(view.table, view.seat, bid).is_thrown_in


def bid_chance(view: View, option: Option, voice: Voice) -> str:
    assert isinstance(option.move, Bid)
    if throws_in(view, option.move):
        return f"The bids would add up to less than {view.rules.min_table_bid}, so the hand is thrown in."
    if option.move.is_nil:
        return f"Your nil should hold {times(option.nil_chance or 0)}."
    partner, bids = view.rules.partner_of(view.seat), view.table.bids
    chance = times(option.make_chance or 0)
    if option.move.blind and partner:
        return f"Your team should make it {chance}."
    if partner is None or partner in view.table.nil_bidders or view.rules.bidding == "suicide":
        return f"You should make it {chance}."
    if partner in bids:
        return f"Your team needs {bids[partner].books + option.move.books}, and should get there {chance}."
    return f"With {voice.seat(partner).owner} bid added, your team should make it {chance}."


def why_forced(view: View) -> str:
    """Why the seat has just one legal bid. Empty if it has more."""
    rules, (only, *others) = view.rules, legal_bids(view.table, view.seat, view.hand)
    if others:
        return ""
    if rules.bidding in ("whiz", "mirror"):
        spades = count(only.books, "spade") if only.books else "no spades"
        return f"You have {spades}, so in {rules.bidding.title()} this bid is forced."
    if only.is_nil:
        return "Your partner bid a number, so in Suicide this bid is forced."
    return f"Your team must bid at least {rules.board}, so this bid is forced."


def why_new_deal(view: View) -> tuple[str, ...]:
    lacks = "spade" if misdeal_ground(view.rules, view.hand) == "no-spades" else "ace or picture card"
    return f"You have no {lacks}, so these rules let you ask.", "A new hand should do better than this one."


def _why_nil(view: View, best: Option, books: float) -> str:
    rules = view.rules
    if rules.bidding == "whiz":
        spades = len(rules.deck.in_suit(view.hand, Suit.SPADES))
        return f"In Whiz it is {spades} or nil, and I count {_about(books)}."
    if rules.bidding == "suicide":
        return "One of you must bid nil, and it should work out better if you do."
    if (best.nil_chance or 0) <= 0.7:
        return "It is a gamble, but you need to catch up."
    if passed := rules.cards_passed_for(NIL):
        return f"You get to pass your worst {'card' if passed == 1 else 'cards'} to your partner."
    return "Your cards are low enough to duck with."


def why_bid(view: View, options: tuple[Option, ...], voice: Voice) -> tuple[str, ...]:
    best, rules = options[0], view.rules
    assert isinstance(best.move, Bid)
    books = float(count_hand(encode(view.hand, rules.deck), rules).books[0])
    if forced := why_forced(view):
        return forced, bid_chance(view, best, voice)
    if throws_in(view, best.move):
        return "I would rather not play this hand.", bid_chance(view, best, voice)
    if best.move.is_nil:
        return _why_nil(view, best, books), bid_chance(view, best, voice)
    partner, bids = rules.partner_of(view.seat), view.table.bids
    nil = next((option for option in options if option.move == NIL), None)
    if rules.bidding == "whiz" and nil:
        choice = f"In Whiz it is {best.move} or nil, and a nil would hold {times(nil.nil_chance or 0)}."
        return choice, bid_chance(view, best, voice)
    with_this_bid = with_bid(view.table, view.seat, best.move)
    is_stretch = best.move.books > books
    if rules.bidding == "suicide" and partner not in bids:
        turn = ", and a number makes your partner bid nil"
    elif partner and partner in bids and bids[partner].books + best.move.books == rules.board and is_stretch:
        turn = f", but your team must bid at least {rules.board}"
    elif not with_this_bid.still_to_bid and with_this_bid.total_bid == rules.min_table_bid and is_stretch:
        turn = ", but any lower bid throws the hand in"
    elif best.move.books == 1 and books < 1.5 and nil:
        turn = f", but a nil would hold only {times(nil.nil_chance or 0)}"
    elif best.move.books - books > 0.75 and partner in view.table.nil_bidders:
        turn = ", and covering a nil wins more"
    elif best.move.books - books > 0.75:
        turn = ", but hands like this tend to win more here"
    elif books - best.move.books >= 0.75:
        turn = ", but a lower bid is safer here"
    else:
        turn = ""
    return f"I count {_about(books)}{turn}.", bid_chance(view, best, voice)


def why_blind(options: tuple[Option, ...]) -> tuple[str, ...]:
    """The odds on the advised blind bid, or else on the best of them."""
    blind = next((option for option in options if isinstance(option.move, Bid)), None)
    if blind is None or not isinstance(blind.move, Bid):
        return ("The rules do not allow a blind bid here.",)
    if blind.move.is_nil:
        odds = f"A blind nil should hold {times(blind.nil_chance or 0)}."
    else:
        odds = f"A {bid_word(blind.move)} should be made {times(blind.make_chance or 0)}."
    if blind is options[0]:
        return odds, "You need to catch up, so go for it."
    if blind.gap < 0:
        return odds, "That is a good bet, but by custom I save it for when I am far behind."
    return odds, "That is not worth the risk."


def why_pass(view: View, best: Option) -> tuple[str, ...]:
    if view.table.bids[view.seat].is_nil:
        plan = "Give away the cards most likely to win a book."
    else:
        plan = "Give your partner cards that are easy to lose with."
    return plan, f"Then the nil should hold {times(best.nil_chance or 0)}."


def why_draw(view: View, best: Option) -> tuple[str, ...]:
    assert view.stock_top
    card, deck = capital(the(view.stock_top)), view.rules.deck
    keeps = best.move is Choice.KEEP
    for_nil = view.seat in view.table.nil_bidders
    if keeps != is_worth_keeping(view.stock_top, deck, for_nil):
        return (f"With the cards you hold, {the(view.stock_top)} does {'better' if keeps else 'worse'} than most.",)
    if for_nil:
        why = "is low, and a nil needs low cards" if keeps else "could win a book and break your nil"
        return (f"{card} {why}.",)
    if keeps:
        kind = "a spade" if deck.is_spade(view.stock_top) else "a high card"
        return (f"{card} is {kind}, so it has a good chance to win a book.",)
    return f"{card} is not a spade or a top card.", "The next card is a better bet."
