import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.cards import DECKS, label
from tutor.engine.notation import parse_bid, parse_card, parse_cards, parse_seat
from tutor.engine.rules import STANDARD
from tutor.engine.typed import InputError, one_line, parse_number

EVERY_CARD = {card for deck in DECKS.values() for card in deck.cards}


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        *((spelling, "KH") for spelling in ["KH", "kh", "K♥", "♥K", "K♥️", "K♡", "K❤️", "King of Hearts", "K ♥", "ＫＨ"]),
        ("10S, ts; T♠ ten of spades", "TS TS TS TS"),
        ("big joker, Little Joker; BJ lj", "BJ LJ BJ LJ"),
        ("♠ A K 4 ♥ Q 10", "AS KS 4S QH TH"),
        ("spades: AK4 hearts: Q10", "AS KS 4S QH TH"),
        ("Spades: A, K; Hearts: - ; Clubs: 2", "AS KS 2C"),
        ("♠AK4♥Q10", "AS KS 4S QH TH"),
        ("♠ BJ A 2 ♦ 3", "BJ AS 2S 3D"),
        ("AK4.QT.932.J765", "AS KS 4S QH TH 9D 3D 2D JC 7C 6C 5C"),
        (".Q10..2", "QH TH 2C"),
        ("A.-.-.2 big joker", "AS 2C BJ"),
        ("the ace of spades and the 2 of clubs.", "AS 2C"),
        ("♥K 2C ♦3", "KH 2C 3D"),
        ("KH\u00a02H\n3c", "KH 2H 3C"),
        ("AK4♠Q♥", "AS KS 4S QH"),
        ("A K 4 of spades", "AS KS 4S"),
        ("", ""),
    ],
)
def test_spellings(text, cards):
    assert parse_cards(text) == tuple(cards.split())


def test_every_card_reads_back_from_how_it_is_shown():
    assert all(parse_card(label(card)) == parse_card(card) == card for card in EVERY_CARD)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1H", '"1H" is not a card'),
        ("11S", '"11S" is not a card'),
        ("KX", '"KX" is not a card'),
        ("45H", '"45H" is not a card'),
        ("KHH", '"KHH" is not a card'),
        ("K 4H", '"K" has no suit'),
        ("K BJ hearts", '"K" has no suit'),
        ("K 4H ♠", '"K" has no suit'),
        ("KH 10", '"10" has no suit'),
        ("joker", "two jokers"),
        ("hearts", "names no card"),
        ("AK4.QT.932", "all four suits"),
        ("KH " * 1000, "too long"),
    ],
)
def test_slips_are_named_and_never_guessed_at(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_cards(text)


@settings(max_examples=600)
@given(st.text() | st.text("AKQJT1098shdc♠♥ .,:-jokerbig of"))
def test_any_text_gives_cards_or_a_message(text):
    try:
        assert set(parse_cards(text)) <= EVERY_CARD
    except InputError as error:
        assert error.cause


def test_seats_bids_and_numbers():
    assert [parse_seat(text) for text in ("NORTH", "e", " South ", "W")] == ["north", "east", "south", "west"]
    assert [parse_bid(text, STANDARD) for text in ("4", "13", "0", "Nil")] == [Bid(4), Bid(13), NIL, NIL]
    assert {parse_bid(text, STANDARD) for text in ("blind-nil", "Blind Nil", "double nil")} == {BLIND_NIL}
    assert {parse_number(text, -500, 500, "it") for text in ("-40", "−40", "–40", "- 40", "-40.0")} == {-40}
    with pytest.raises(InputError, match='Did you mean "north"'):
        parse_seat("nort")
    with pytest.raises(InputError, match="1 to 13"):
        parse_bid("14", STANDARD)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" Ann\t\n Lee\u00a0", "Ann Lee"),
        ("A\x00n\u202en\u200b\ud800", "Ann"),
        ("\u3164Bo \u200b \u2800Jo", "Bo Jo"),
        *(
            (words, words)
            for words in ("Zoë", "می\u200cروم", "👩\u200d🏫", "\U0001fa77", "🏴\U000e0067\U000e0062\U000e007f")
        ),
    ],
)
def test_a_persons_own_words_lose_only_what_hides(typed, kept):
    assert one_line(typed) == kept
