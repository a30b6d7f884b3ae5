"""`draw`: keep or discard the top card of the stock in the two-player draw."""

from collections.abc import Iterator

from tutor.coach.exchanges import explain_draw
from tutor.coach.phrases import the
from tutor.course.frames import Button, Frame, Scene, Status
from tutor.course.reading.nodes import Node
from tutor.course.tasks.base import OneMoveTask, right, wrong
from tutor.course.tasks.spec import Spec
from tutor.course.tasks.traits import About, Presenting, Printing, Slides
from tutor.engine.cards import KING
from tutor.engine.moves import draw, must
from tutor.engine.position import Position
from tutor.engine.seats import Seat
from tutor.engine.table import Phase
from tutor.engine.typed import parse_name

_MOVES = ("keep", "discard")


def _other_players_turn(position: Position, you: Seat) -> Position:
    """The position after the other player's draw, if it is due. They keep spades, aces and kings: format 1 fixes it."""
    if position.table.phase is not Phase.DRAW or position.turn is you:
        return position
    deck, top = position.rules.deck, position.stock[0]
    return must(draw(position, keep=deck.is_spade(top) or deck.rank_of(top) >= KING))


def _word(node: Node, *words: str) -> str:
    return node.read(lambda text: parse_name(text, words, "a move in the draw"))


class DrawTask(OneMoveTask):
    name = "draw"
    printing = Printing(About.BEFORE_PLAY, lists_options=True)
    presenting = Presenting(Slides.ASKED_ONCE)
    keys = (*OneMoveTask.keys, "answer")
    phase = Phase.DRAW
    prompt = "Keep this card, or discard it and take the next one?"
    usual_hint = "Is this card likely to win a book? Spades, aces and kings often do."

    def __init__(self, scene: Scene, spec: Spec) -> None:
        super().__init__(scene, spec)
        self._start = _other_players_turn(self._in_phase(), scene.you)
        if self._start.table.phase is not Phase.DRAW:
            message = f"It is {scene.voice.rules.left_of(scene.you).title()}'s turn, and that uses up the stock."
            raise spec.mistake(message, "Add cards to `stock`, or change `leader`.", at="stock")
        if "stock" in spec.fields and "leader" not in spec.fields and self._start is not scene.position:
            message = f"The other player draws first here, so the learner is asked about {the(self._start.stock[0])}."
            spec.report.warn(spec.line_of("stock"), message, "Deal both the same number of cards, or set `leader`.")
        self.notes = spec.notes(lambda key: [_word(key, *_MOVES)])
        answers = tuple(_word(word, *_MOVES, "any") for word in spec.required("answer", "keep").words())
        self._answers = _MOVES if "any" in answers or not answers else answers

    def _after(self, move: str) -> Position:
        return must(draw(self._start, keep=move == "keep"))

    def ask(self) -> Frame:
        top = the(self._start.stock[0])
        buttons = tuple(Button(f"{move.title()} {top}", (move,)) for move in _MOVES)
        return Frame(Status.OPEN, self.scene.diagram(self._start), buttons=buttons, answer=self._answers[:1])

    def reply(self, move: str, asking: Frame) -> Frame:
        end = self._after(move)
        coach = explain_draw(end.draws[-1], kept_first=move == "keep")
        diagram = self.scene.diagram(end, lit=(end.draws[-1].kept,))
        if move in self._answers:
            return Frame(Status.SOLVED, diagram, right(coach), end=end)
        return Frame(Status.MISSED, diagram, wrong(coach), retry=(), answer=asking.answer)

    def endings(self) -> Iterator[tuple[Position | None, str]]:
        for move in self._answers:
            yield self._after(move), f"the answer {move}"
