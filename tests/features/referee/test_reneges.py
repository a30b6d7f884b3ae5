import random

import pytest

from tests.features.referee.support import Visitor
from tutor.engine.cards import label
from tutor.engine.play import lay
from tutor.engine.rules import NAMED_RULES
from tutor.engine.table import Table
from tutor.features.referee import renege
from tutor.features.referee.onlooker import FIRST
from tutor.features.referee.outcomes import Question
from tutor.web.form import Form

TWO_DEUCES = "jokers~jokers.joker-joker-deuce-deuce"
IN_A_ROW = "Did each book come right after the one before?"


@pytest.mark.parametrize(
    ("code", "taps", "verdict"),
    [
        ("standard", ["A heart", "A spade", "Yes, a heart"], "That is a renege"),
        ("standard", ["A heart", "A club", "No"], "No renege so far"),
        ("standard", ["A heart", "A heart"], "No renege"),
        ("standard", ["A heart", "A spade", "No, but", "Yes"], "That is a renege"),
        ("standard", ["A heart", "A spade", "No, but", "No"], "Not allowed, but caught in time"),
        ("jokers", ["A spade", "A joker"], "No renege"),
        ("jokers", ["A spade", "A heart", "Yes, a joker"], "That is a renege"),
        ("jokers", ["A joker", "A heart", "Yes, a spade"], "That is a renege"),
        (TWO_DEUCES, ["A diamond", "The 2♦", "Yes, a diamond"], "That is a renege"),
        (TWO_DEUCES, ["A diamond", "A spade", "Only the 2♦"], "No renege so far"),
        (TWO_DEUCES, ["The 2♦", "A diamond", "Yes, a joker"], "That is a renege"),
        (TWO_DEUCES, ["A spade", "A club", "Yes, the 2♦"], "That is a renege"),
        (TWO_DEUCES, ["A spade", "The 2♦"], "No renege"),
    ],
)
def test_the_short_check_takes_five_taps_at_most_from_the_referees_door(client, code, taps, verdict):
    visitor = Visitor(client, f"/why/?rules={code}").tap("A renege", *taps)
    assert visitor.verdict == verdict
    assert ("Put it on the score pad" in visitor.words) == (verdict == "That is a renege")


@pytest.mark.parametrize(
    ("rule", "words"),
    [("ask", "three books"), ("give-three", "three books"), ("set", "is set"), ("game", "loses the game")],
)
@pytest.mark.parametrize("link", ["led=hearts&played=spades&since=hearts", "books=AH+5H+3S+9H/6H&leaders=3"])
def test_it_gives_this_tables_penalty_and_the_way_to_the_pad(client, link, rule, words):
    visitor = Visitor(client, f"/why/renege/?{link}&rules=standard~renege.{rule}")
    assert words in visitor.words
    assert ("three books" in visitor.words) == ("three" in words)
    assert visitor.tap("Put it on the score pad").address == "/score/?renege=ask"


def test_changing_an_answer_asks_the_later_ones_again(client):
    visitor = Visitor(client, "/why/renege/?led=hearts&played=spades&since=hearts")
    assert visitor.tap("Change: A heart led", "A club", "A spade").question == "Have they played a club since?"


def test_a_heart_thrown_in_a_later_book_is_not_missed(client):
    visitor = Visitor(client, "/why/renege/").tap(
        "Replay", "AH", "5H", "3S", "9H", "KD", "6H", "4D", "5D", "That's all"
    )
    assert visitor.question == IN_A_ROW
    assert "Player 4 played the 6♥" in visitor.words
    assert visitor.tap("No, I skipped").question == "Who played the 6♥?"
    assert visitor.tap("Player 3, who had the 3♠").verdict == "Player 3 reneged in book 1"


def test_a_heart_that_someone_else_led_convicts_nobody(client):
    visitor = Visitor(client, "/why/renege/").tap("Replay", "AH", "5H", "3S", "9H", "KH")
    assert visitor.question == IN_A_ROW
    assert visitor.tap("No, I skipped", "Player 1").verdict == "No renege in these books"


def test_a_released_link_opens_at_the_one_thing_that_it_took_for_granted(client):
    visitor = Visitor(client, "/why/renege/?books=AH+5H+3S+9H+%2F+6H&names=Ann%2C+Bo%2C+Cy%2C+Di&rules=standard")
    assert "Cy played the 6♥" in visitor.words
    assert visitor.tap("Yes").verdict == "Cy reneged in book 1"


def test_a_renege_is_pinned_on_the_right_player_as_the_lead_moves(client):
    books = "AH 5H 3S 9H\nKC AC 4C 6C\n2D 3D 4D 7H"
    visitor = Visitor(client, "/why/renege/").submit({"books": books, "names": "Ann, Bo, Cy, Di"}).tap("Yes")
    assert visitor.verdict == "Cy reneged in book 1"
    assert "Cy played the 3♠ on a heart in book 1, then the 7♥ in book 3." in visitor.words
    assert visitor.values()["books"] == books


def test_a_yes_covers_only_the_books_that_it_was_asked_about(client):
    visitor = Visitor(client, "/why/renege/?books=AH+5H+3S+9H/KC+4C+5C+6C").tap("Yes")
    assert visitor.tap("Change: Book 2", "6H").question == IN_A_ROW
    assert visitor.tap("Yes", "Change: Book 3", "Undo", "7H").question == IN_A_ROW


def test_tapping_stops_at_the_card_that_proves_it_and_can_go_on(client):
    visitor = Visitor(client, "/why/renege/?rules=jokers").tap("Replay", "5S", "9D", "AS", "6S", "KC", "4C", "5C", "BJ")
    assert visitor.tap("Yes").verdict == "Player 2 reneged in book 1"
    assert visitor.tap("Change: Book 2", "Undo", "6C", "That's all").verdict == "No renege in these books"
    assert "A spade from Player 2." in visitor.words


def _sloppy_hand(rules, chance):
    """A hand's books, in which now and then a player fails to follow."""
    deck, seats = rules.deck, rules.clockwise_from(FIRST)
    cards = chance.sample(deck.cards, len(deck.cards))
    hands = {seat: cards[index :: len(seats)][: rules.hand_size] for index, seat in enumerate(seats)}
    table = Table.fresh(rules, FIRST)
    while table.books_played < rules.hand_size:
        hand = hands[table.still_to_play[0]]
        following = deck.in_suit(hand, table.suit_led)
        hand.remove(played := chance.choice(following if following and chance.random() > 0.04 else hand))
        table = lay(table, played)
    return table.finished


def _first_renege(books, rules):
    suit_of = rules.deck.suit_of
    for number, book in enumerate(books, start=1):
        led = suit_of(book[0].card)
        for seat, card in book:
            if suit_of(card) is not led and any(suit_of(dict(later)[seat]) is led for later in books[number:]):
                return f"Player {rules.clockwise_from(FIRST).index(seat) + 1} reneged in book {number}"
    return None


@pytest.mark.parametrize("skips", [False, True], ids=["every book", "some left out"])
@pytest.mark.parametrize("name", ["standard", "kitchen-table", "two-player", "three-player"])
def test_truthful_answers_find_the_first_renege_and_accuse_nobody_else(name, skips):
    rules, chance = NAMED_RULES[name], random.Random(5)
    for _ in range(30):
        first, *later = _sloppy_hand(rules, chance)
        books = [first, *(book for book in later if not skips or chance.random() < 0.5)]
        facts = {"books": " / ".join(" ".join(play.card for play in book) for book in books)}
        while isinstance(outcome := renege.settle(rules, Form(facts)), Question):
            if outcome.text == IN_A_ROW:
                facts |= outcome.answers[skips].to
            else:
                (seat,) = (seat for book in books for seat, card in book if f" {label(card)}?" in outcome.text)
                facts |= outcome.answers[rules.clockwise_from(FIRST).index(seat)].to
        assert outcome.finding == (_first_renege(books, rules) or "No renege" + " in these books" * skips)
