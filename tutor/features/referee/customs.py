"""The arguments that no card or bid settles. Each ruling keeps what the rules say apart from what tables usually do."""

from collections.abc import Callable
from functools import partial

from tutor.coach import topics
from tutor.coach.explanation import Explanation, Tone, Topic
from tutor.coach.reneges import table_penalty
from tutor.engine.rules import Rules
from tutor.features.referee import game_over
from tutor.features.referee.interview import Interview
from tutor.features.referee.outcomes import Outcome, Ruling
from tutor.features.referee.penalty import PUT_ON_PAD
from tutor.web.form import Form

FACTS = ("about", "what", "joker", "late", *game_over.FACTS)

_NO_RULE = "No rule says what happens now, so custom decides."


def _custom(finding: str, rule: str, remedy: str, stricter: str = "", topic: Topic = topics.DEALING) -> Ruling:
    """`rule` is what the rules do say, if they say anything."""
    said = Explanation(Tone.INFO, f"By custom: {finding}", rule, _NO_RULE, topic=topic)
    notes = {"The usual remedy": remedy, "At stricter tables": stricter}
    return Ruling(said.headline, said, notes={heading: text for heading, text in notes.items() if text})


def _by_rule(tone: Tone, finding: str, *sentences: str) -> Ruling:
    return Ruling(finding, Explanation(tone, finding, *sentences, topic=topics.HOUSE_RULES))


def _out_of_turn(rules: Rules, interview: Interview) -> Ruling:
    answers = {"lead": "The wrong player led", "play": "Someone played too soon", "bid": "Someone bid too soon"}
    if len(rules.seats) == 2:
        del answers["play"]
    what = interview.ask("what", "What happened?", answers)
    if what == "bid":
        remedy = "Go back to the player whose turn it was. The early bidder bids again in turn."
        stricter = "The early bid cannot be changed, unless the rules forbid it."
        return _custom("bid again, in turn", "Players bid one at a time, in turn.", remedy, stricter, topics.BIDDING)
    rule = "The winner of a book leads the next." if what == "lead" else "Play goes clockwise from the leader."
    if interview.yes("late", "Has everyone played to that book?", "Yes, all have played", "No, some have not"):
        return _custom("the book stands", rule, "Give the book to the card that won it. That player leads next.")
    remedy = "Pick up the early card, and any played after it. Then go on from the player whose turn it was."
    stricter = "The early card stays face up, and must be played at the first legal chance."
    return _custom("take the card back", rule, remedy, stricter)


def _card_shown(rules: Rules, interview: Interview) -> Ruling:
    answers = {
        "seen": "A card was dropped or shown",
        "regret": "They want a legal card back",
        "illegal": "They want it back to follow suit",
    }
    what = interview.ask("what", "What happened?", answers)
    if what == "seen":
        remedy = "Put the card back in the hand, and play on. It does not count as played."
        stricter = "It stays face up, and must be played at the first legal chance."
        return _custom("pick it up and play on", "", remedy, stricter)
    if what == "regret":
        remedy = "Once a legal card is face up and let go, it stays. A friendly table may allow it back if all agree."
        return _custom("a card laid is a card played", "Each player plays one card to a book.", remedy)
    rule = "A player who can follow suit must."
    if interview.yes("late", "Has the next book been led?", "Yes, play went on", "No, not led yet"):
        said = Explanation(Tone.ILLEGAL, "That is a renege", rule, topic=topics.FOLLOWING)
        notes = {"The penalty": table_penalty(rules), "By custom": "Once the next book is led, it is too late to swap."}
        return Ruling(said.headline, said, notes=notes, offer=PUT_ON_PAD)
    remedy = "Swap it for a card of the suit led. Anyone who played after it may change their card too."
    stricter = f"It is a renege as soon as it is let go. {table_penalty(rules)}"
    return _custom("put it right now", rule, remedy, stricter, topics.FOLLOWING)


def _poor_hand(rules: Rules, interview: Interview, what: str) -> Ruling:
    """`what` is the value of `misdeal` that would let this hand be thrown in."""
    lacks = "no spade" if what == "no-spades" else "no ace or picture card"
    if rules.misdeal not in (what, "either"):
        fact = f"Under these rules, a hand with {lacks} is played like any other."
        return _by_rule(Tone.ILLEGAL, "No new deal", fact)
    if rules.deck.top_spades:
        hidden = "a joker or the 2♦" if what == "no-spades" and "2D" in rules.deck.top_spades else "a joker"
        if interview.yes("joker", f"Does the hand hold {hidden}?", "Yes, it holds one", "No, it holds none"):
            counts = "counts as a spade" if what == "no-spades" else "counts with the aces and picture cards"
            return _by_rule(Tone.ILLEGAL, "No new deal", f"Here {hidden} {counts}.", "So the hand must be played.")
    rule = f"Under these rules, a player with {lacks} may ask for a new deal before bidding."
    if interview.yes("late", "Has that player bid, or played a card?", "Yes, bid or played", "No, neither"):
        return _by_rule(Tone.ILLEGAL, "Too late for a new deal", rule, "That chance has gone, so play the hand.")
    return _by_rule(Tone.RIGHT, "They may have a new deal", rule, "By custom, they show the hand first.")


def _misdeal(rules: Rules, interview: Interview) -> Ruling:
    answers = {
        "count": "Too many or too few cards",
        "seen": "A card turned over in the deal",
        "dealer": "The wrong player dealt",
        "no-spades": "A hand with no spades",
        "no-faces": "No aces or picture cards",
    }
    if rules.players == "two-player":  # they draw, so nobody deals
        del answers["seen"], answers["dealer"]
    what = interview.ask("what", "What is wrong with the deal?", answers)
    if what in ("no-spades", "no-faces"):
        return _poor_hand(rules, interview, what)
    if what == "count":
        remedy = "Gather the cards, and score nothing. Count the deck, and start the same hand again."
        stricter = "If play has begun, a side that did not count its cards pays as for a renege."
        return _custom("start the hand again", f"Each player starts with {rules.hand_size} cards.", remedy, stricter)
    if what == "seen":
        remedy = "The same dealer shuffles and deals again, unless everyone is happy to play on."
        return _custom("deal again", "Cards are dealt face down.", remedy)
    rule = "The deal moves one seat to the left after each hand."
    if interview.yes("late", "Has the bidding started?", "Yes, bidding began", "No bids yet"):
        return _custom("the deal stands", rule, "Play the hand. The next deal moves left from the player who dealt.")
    return _custom("deal again", rule, "Gather the cards, and let the right player deal.")


def _changed_bid(rules: Rules, interview: Interview) -> Ruling:
    rule = "There is one round of bidding, so each player bids once."
    answers = {"legal": "They changed their mind", "illegal": "The bid was not allowed"}
    if interview.ask("what", "Why change it?", answers) == "illegal":
        remedy = "That player makes a bid that is allowed. Anyone who bid after them may bid again."
        return _custom("bid again", "A bid that the rules forbid cannot stand.", remedy, topic=topics.BIDDING)
    if rules.bidding == "mirror":
        return _by_rule(
            Tone.ILLEGAL, "The bid stands", "In Mirror you bid your number of spades, with no other choice."
        )
    if interview.yes("late", "Has anyone bid or played since?", "Yes, someone has", "No, nobody has"):
        remedy = "Keep the first bid. Others have acted on it."
        return _custom("the bid stands", rule, remedy, topic=topics.BIDDING)
    remedy = "Let them change it, since nobody has acted on it yet."
    return _custom("it may be changed", rule, remedy, "A bid stands as soon as it is said.", topics.BIDDING)


def _table_talk(rules: Rules, interview: Interview) -> Ruling:
    answers = {
        "cards": "They named cards, or gave a signal",
        "books": "Partners talked over their bid",
        "facts": "They asked the bids, books or score",
    }
    if not rules.has_partners:
        del answers["books"]
    what = interview.ask("what", "What was said?", answers)
    if what == "facts":
        return _custom("that is fine", "", "Anyone may ask the bids, the books won, the score, or what was led.")
    if what == "books":
        remedy = "Partners may say how many books they expect, but not which cards or suits they hold."
        return _custom("books, but not cards", "", remedy, "Each player says a bid and nothing else.", topics.BIDDING)
    remedy = "Give a warning the first time. If it gave the hand away, the other players may ask for a new deal."
    return _custom("no talk about cards", "", remedy, "It costs the same as a renege.")


_ARGUMENTS: dict[str, tuple[str, Callable[[Rules, Interview], Ruling]]] = {
    "turn": ("Playing out of turn", _out_of_turn),
    "shown": ("A card shown or taken back", _card_shown),
    "misdeal": ("A misdeal", _misdeal),
    "rebid": ("Changing a bid", _changed_bid),
    "talk": ("Table talk", _table_talk),
    "game": ("Who has won the game?", game_over.rule),
}


def _rule(rules: Rules, interview: Interview) -> Ruling:
    about = interview.ask("about", "What is it about?", {name: label for name, (label, _) in _ARGUMENTS.items()})
    return _ARGUMENTS[about][1](rules, interview)


def settle(rules: Rules, form: Form) -> Outcome:
    return Interview(form, FACTS).conduct(partial(_rule, rules))
