"""The cards that a step deals, and each change to them. One that cannot be made raises InputError."""

from collections.abc import Iterable, Mapping

from tutor.coach.phrases import count, join
from tutor.engine.bids import NO_BID
from tutor.engine.cards import Card
from tutor.engine.game import shuffled
from tutor.engine.notation import require_in_deck
from tutor.engine.options import nearest_named
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.typed import InputError
from tutor.features.maker.draft import LessonDraft, cards_in

Hands = Mapping[Seat, tuple[Card, ...]]

_OF_A_NEW_HAND = ("deal", "stock", "gone", "leader", "spades_broken", "books", "bids", "rules", "first_hand", "played")


def hands_of(draft: LessonDraft) -> Hands:
    """The cards dealt so far, without any that the rules have no place for."""
    rules, deal = draft.rules, draft.get("deal")
    hands = {seat: cards_in(draft.read(*draft.side_path(draft.path("deal"), (seat,)))) for seat in rules.seats}
    is_shorthand = deal and (not isinstance(deal, dict) or "rest" in deal.values())
    if is_shorthand and draft.scene and draft.scene.before:
        hands = dict(draft.scene.before.hands)
    return {seat: rules.deck.sort({card for card in hand if card in rules.deck}) for seat, hand in hands.items()}


def size_of(hands: Hands) -> int:
    return max(map(len, hands.values()))


def goes_on(draft: LessonDraft) -> bool:
    """Whether the step takes its cards from the step before."""
    if draft.has("deal", "books", "stock") or not draft.index:
        return False
    return bool(draft.scene and draft.scene.before and any(draft.scene.before.hands.values()))


def require_even(draft: LessonDraft) -> None:
    hands = hands_of(draft)
    if len(set(map(len, hands.values()))) > 1 and draft.scene is None:
        held = join(f"{seat.title()} has {len(hand)}" for seat, hand in hands.items())
        raise InputError(f"The hands are uneven: {held}.", "Even them up, or deal the rest at random.")


def _with_hands(draft: LessonDraft, hands: Hands) -> LessonDraft:
    """The draft with these hands. One that has not changed stays as it was written."""
    deal = {}
    for seat, hand in hands.items():
        path = draft.side_path(draft.path("deal"), (seat,))
        if hand:
            written = draft.read(*path)
            is_same = sorted(cards_in(written)) == sorted(hand)
            deal[path[-1]] = written if is_same else " ".join(draft.rules.deck.sort(hand))
    return draft.put("deal", deal or "none")


def with_guesses_written(draft: LessonDraft) -> LessonDraft:
    """Write down the hands that were dealt for the author, which would otherwise change with each card played."""
    start = draft.scene.before if draft.scene and draft.get("deal") else None
    return _with_hands(draft, start.hands) if start and start.made_up else draft


def _without(hands: Hands, cards: Iterable[Card]) -> dict[Seat, tuple[Card, ...]]:
    gone = set(cards)
    return {seat: tuple(card for card in hand if card not in gone) for seat, hand in hands.items()}


def give(draft: LessonDraft, seat: Seat, cards: tuple[Card, ...]) -> LessonDraft:
    """Add cards to a seat's hand. A card that another seat holds moves over."""
    require_in_deck(cards, draft.rules.deck)
    hands = _without(hands_of(draft), cards)
    hands[seat] += tuple(dict.fromkeys(cards))
    if (size := len(hands[seat])) > (most := draft.rules.hand_size):
        raise InputError(f"That would give {seat.title()} {size} cards, and a hand has at most {most}.")
    return _with_hands(draft, hands)


def take(draft: LessonDraft, card: Card) -> LessonDraft:
    return _with_hands(draft, _without(hands_of(draft), [card]))


def deal_the_rest(draft: LessonDraft, size: int, seed: str) -> LessonDraft:
    hands = hands_of(draft)
    if size_of(hands) > size:
        raise InputError(f"A hand already has {count(size_of(hands), 'card')}.", f"Deal at least {size_of(hands)}.")
    if all(len(hand) == size for hand in hands.values()):
        raise InputError(f"Every hand already has {count(size, 'card')}.", "Take some back, or deal more each.")
    placed = set(cards_in(draft.get("gone"))).union(*hands.values())
    spare = list(shuffled((card for card in draft.rules.deck.cards if card not in placed), seed))
    if sum(size - len(hand) for hand in hands.values()) > len(spare):
        raise InputError(f"Too many cards are gone to deal {size} each.", "Deal fewer.")
    filled = {seat: (*hand, *(spare.pop() for _ in range(size - len(hand)))) for seat, hand in hands.items()}
    return _with_hands(draft, filled)


def clear_the_table(draft: LessonDraft) -> LessonDraft:
    return draft.without("played", "gone", "stock", "leader", "spades_broken").put("deal", "none")


def go_on_from_before(draft: LessonDraft) -> LessonDraft:
    return draft.without(*_OF_A_NEW_HAND)


def written_rules(rules: Rules) -> object:
    """The value of `rules`, which means the same on every site."""
    base, changes = nearest_named(rules)
    return {"base": base, **changes} if changes else base


def with_rules(draft: LessonDraft, rules: Rules) -> LessonDraft:
    """Change the rules, keeping whatever in this step the new ones have a place for."""
    old_rules, held = draft.rules, hands_of(draft)
    draft = draft.write(draft.nearest("rules"), written_rules(rules))
    if size_of(held):
        draft = _with_hands(draft, {seat: hand[: rules.hand_size] for seat, hand in hands_of(draft).items()})
    for seat in (seat for seat in old_rules.seats if seat not in rules.seats):
        for path in (draft.path("bids"), draft.path("books"), draft.nearest("names")):
            draft = with_entry(draft, draft.side_path(path, (seat,)), "")
        draft = draft.without(*(key for key in ("you", "leader") if draft.says(key, seat)))
    return draft if rules.sides == old_rules.sides else draft.without("scores", "bags")


def with_entry(draft: LessonDraft, path: tuple[str | int, ...], value: str) -> LessonDraft:
    """Set one entry of a mapping, such as a seat's bid. The mapping goes when its last entry does."""
    *mapping, key = path
    written = draft.read(*mapping)
    if not isinstance(written, dict):
        return draft.write(tuple(mapping), {key: value}) if value else draft
    draft = draft.write(path, value)
    return draft if draft.read(*mapping) else draft.write(tuple(mapping), None)


def with_books(draft: LessonDraft, path: tuple[str | int, ...], books: str) -> LessonDraft:
    """Set a seat's books. That starts a new hand, so the bids that came from the step before are written down."""
    start = draft.scene.before if draft.scene and books and not draft.has("deal", "books") else None
    for seat, bid in start.table.bids.items() if start else ():
        bid_path = draft.side_path(draft.path("bids"), (seat,))
        if bid != NO_BID and not draft.read(*bid_path):
            draft = with_entry(draft, bid_path, str(bid))
    return with_entry(draft, path, books)
