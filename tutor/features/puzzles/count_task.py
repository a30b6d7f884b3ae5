"""How many spades are out? The books go by one at a time, as at a real table, and then comes the question."""

from dataclasses import replace

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.phrases import count, the
from tutor.course.frames import Button, Control, Frame, Moves, Note, Status
from tutor.engine.cards import Card, Suit
from tutor.engine.position import Position
from tutor.engine.rules import STANDARD
from tutor.engine.view import view_of
from tutor.features.puzzles.position_code import positions_of
from tutor.features.puzzles.puzzle import LEARNER, Puzzle
from tutor.features.puzzles.tasks import PuzzleTask

MOST_OUT = 11
_ASK: Moves = ("ask",)
_QUESTION = Note(0, "How many spades do the other three players still hold, in all?")
_SPADES = len(STANDARD.deck.suits[Suit.SPADES])


def spades_out(position: Position) -> int:
    """The spades in the other three hands, from what the learner has seen."""
    return len(STANDARD.deck.in_suit(view_of(position, LEARNER).unseen, Suit.SPADES))


def _answer(number: int) -> Moves:
    return (f"out-{number}",)


class CountPuzzleTask(PuzzleTask):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        seats = len(STANDARD.seats)
        after_books = positions_of(puzzle.code)[seats::seats]
        names: list[Moves] = [(), *((f"book-{number}",) for number in range(2, len(after_books) + 1))]
        self._books = dict(zip(names, after_books, strict=True))
        self._after = dict(zip(names, (*names[1:], _ASK), strict=True))

    @property
    def question(self) -> str:
        return f"Watch {len(self._books)} books, and keep count of the spades."

    def _last_book(self, position: Position) -> Diagram:
        """The table with no earlier book, so that "Cards gone" does not do the counting."""
        table = replace(position.table, finished=position.table.finished[-1:])
        return self.stopped(replace(position, table=table), arriving=len(STANDARD.seats))

    def _watching(self, moves: Moves) -> Frame:
        onward = self._after[moves]
        button = Button("Ask me" if onward == _ASK else "Next book", onward, Control.GO_ON)
        return Frame(Status.OPEN, self._last_book(self._books[moves]), buttons=(button,))

    def _asking(self) -> Frame:
        buttons = tuple(Button(str(number), _answer(number)) for number in range(MOST_OUT + 1))
        diagram = self.stopped(replace(self.start, table=replace(self.start.table, finished=())))
        return Frame(Status.OPEN, diagram, buttons=buttons, guide=_QUESTION, answer=_answer(spades_out(self.start)))

    def _spades(self) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """The spades played, and those in the learner's hand."""
        deck = STANDARD.deck
        played, held = deck.sort(self.start.table.seen), self.start.hands[LEARNER]
        return deck.in_suit(played, Suit.SPADES), deck.in_suit(held, Suit.SPADES)

    def _right(self) -> Explanation:
        played, held = map(len, self._spades())
        fact = f"Of the {_SPADES} spades, {played} {'has' if played == 1 else 'have'} been played."
        effect = f"You hold {held or 'none'}."
        outcome = f"That leaves {spades_out(self.start) or 'none'} for the others."
        return Explanation(Tone.RIGHT, "That's right", fact, effect, outcome, topic=self.topic)

    def _wrong(self, said: int) -> Explanation:
        out = spades_out(self.start)
        fact = f"They hold {'more' if out > said else 'fewer'} than {count(said, 'spade')}."
        played, held = self._spades()
        effect = f"{the(played)} {'is' if len(played) == 1 else 'are'} gone."
        advice = f"Start from {_SPADES}, and take off the spades gone{' and your own' if held else ''}."
        return Explanation(Tone.WRONG, "Not quite", fact, effect, advice=advice, topic=self.topic)

    def frame(self, moves: Moves) -> Frame | None:
        if moves in self._books:
            return self._watching(moves)
        asking = self._asking()
        if moves == _ASK:
            return asking
        if (said := next((int(button.label) for button in asking.buttons if button.to == moves), None)) is None:
            return None
        played, held = self._spades()
        with_spades = (book for book in self.start.table.finished if any(card in played for _, card in book))
        diagram = self.listed(with_spades, lit=(*played, *held))
        if moves == asking.answer:
            return Frame(Status.SOLVED, diagram, self._right(), guide=_QUESTION, end=self.start)
        return asking.missed(self._wrong(said), diagram=diagram)
