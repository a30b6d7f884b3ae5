"""`line`: the learner plays their own cards of a long scripted hand, guided one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tutor.coach.legal import explain_card
from tutor.coach.phrases import the
from tutor.course.frames import Frame, Moves, Note, Scene
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.course.reading.scripts import finish_book, play_written
from tutor.course.tasks.base import Task, card_buttons, wrong
from tutor.course.tasks.spec import Spec
from tutor.course.tasks.traits import Presenting, Slides
from tutor.course.tasks.turns import Turn, go_on, solved, take_turn
from tutor.engine.cards import Card
from tutor.engine.moves import force
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.table import Phase


def _script(spec: Spec) -> Node:
    return spec.required("line", "7H 9H JH KH")


class LineTask(Task):
    name = "line"
    printing = None  # it names each card to play, so it leaves nothing to work out
    presenting = Presenting(Slides.PLAYED_OUT, notes_on_any_card=True)
    keys = (*Task.keys, "line", "guide")
    phase = Phase.PLAY
    prompt = "Play this hand, one card at a time."
    is_one_move = False
    is_about_cards_alone = True

    def __init__(self, scene: Scene, spec: Spec) -> None:
        super().__init__(scene, spec)
        start = self._in_phase()
        script = _script(spec)
        self.notes = spec.card_notes()
        self._guides = spec.card_notes("guide")
        cards = script.cards()
        self._end, rest = finish_book(play_written(start, script))
        if not set(cards) & set(start.hands[scene.you]):
            raise Mistake(script.line, "The learner has no card in this line.", "Add more cards, or use task: watch.")
        upcoming = iter(cards + rest)
        self._turns = [Turn(start, (), start)]
        for card in upcoming:
            self._turns.append(take_turn(self._turns[-1].after, scene.you, card, upcoming))
        self._states = [(), *((f"turn-{number}",) for number in range(1, len(self._turns)))]

    @classmethod
    def proofread(cls, spec: Spec, rules: Rules | None) -> None:
        spec.try_each(spec.card_notes, lambda: spec.card_notes("guide"), lambda: _script(spec).cards())

    @property
    def all_notes(self) -> Iterable[Note]:
        return [*self.notes.values(), *self._guides.values()]

    def frame(self, moves: Moves) -> Frame | None:
        here = moves[:1] if moves[:1] in self._states else ()
        number, tried = self._states.index(here), moves[len(here) :]
        frame = self._frame(number)
        if not tried:
            return frame
        return self._other_card(frame, number, Card(tried[0].upper())) if frame.offers(moves) else None

    def _frame(self, number: int) -> Frame:
        scene, turn = self.scene, self._turns[number]
        notes = (self.notes[card.lower()] for card in turn.cards if card.lower() in self.notes)
        shown = replace(turn.frame(scene), note=next(notes, None))
        if number == len(self._turns) - 1:
            return solved(shown, "Well played", self._end)
        following, card = self._states[number + 1], self._turns[number + 1].cards[0]
        if turn.after.turn is not scene.you:
            return replace(shown, buttons=(go_on(turn.after, following),))
        buttons = card_buttons(turn.after.hands[scene.you], self._states[number])
        buttons = tuple(button._replace(to=following) if button.label == card else button for button in buttons)
        guide = self._guides.get(card.lower(), Note(0, f"Play {the(card)}."))
        return replace(shown, buttons=buttons, guide=guide, answer=following)

    def _other_card(self, asking: Frame, number: int, card: Card) -> Frame:
        scene, position = self.scene, self._turns[number].after
        note = None if card in self._end.table.seen else self.notes.get(card.lower())
        if refused := self._illegal_card_frame(asking, position, card):
            return replace(refused, note=note)
        end, replies = finish_book(force(position, card))
        coach = wrong(explain_card(scene.view(position), card, scene.voice, replies), "Allowed, but not our plan")
        diagram = scene.diagram(end, arriving=1 + len(replies))
        return asking.missed(coach, diagram=diagram, buttons=(), note=note, retry=self._states[number])

    def endings(self) -> Iterator[tuple[Position | None, str]]:
        yield self._end, ""

    def step_back(self, moves: Moves) -> Moves:
        return self._states[self._states.index(moves) - 1] if moves in self._states else moves[:-1]
