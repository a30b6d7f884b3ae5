"""`play`: the learner plays one card, and the book is played out."""

from collections.abc import Iterator, Sequence
from itertools import chain

from tutor.coach.costs import explain_weaker_card
from tutor.coach.explanation import Explanation
from tutor.coach.hints import card_hint
from tutor.coach.legal import explain_card
from tutor.coach.phrases import the
from tutor.course.frames import Frame, Scene, Status
from tutor.course.reading.deals import is_word
from tutor.course.reading.nodes import BLANK, Node, read_each, yes_unless_no
from tutor.course.reading.problems import Mistake
from tutor.course.reading.scripts import finish_book, play_script, play_written, require_legal
from tutor.course.tasks.base import OneMoveTask, card_buttons, right, wrong
from tutor.course.tasks.spec import Spec
from tutor.course.tasks.traits import About, Presenting, Printing, Slides
from tutor.engine.cards import Card, label
from tutor.engine.decisions import Move, cards_of
from tutor.engine.moves import force
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.table import Phase, Play
from tutor.engine.view import View


class PlayTask(OneMoveTask):
    name = "play"
    printing = Printing(About.NEXT_CARD, "Why", names_that_answer=True)
    presenting = Presenting(Slides.PLAYED_OUT)
    keys = (*OneMoveTask.keys, "answer", "then", "second_opinion")
    phase = Phase.PLAY
    prompt = "Your turn. Play a card."
    is_about_cards_alone = True

    def __init__(self, scene: Scene, spec: Spec) -> None:
        super().__init__(scene, spec)
        self.start = self._learners_turn("List the cards that come first in `played`, or change `leader` or `you`.")
        self.notes = spec.card_notes()
        answer = spec.required("answer", "KH")
        accepts_any = is_word(answer, "any")
        self._wants_second_opinion = yes_unless_no(spec.fields, "second_opinion") and not accepts_any
        self.answers = self.start.legal_cards if accepts_any else self._still_held(answer.cards())
        if not self.answers:
            raise Mistake(answer.line, "The answer names no card.", "Give a card, or the word any.")
        with spec.report.all_or_nothing():
            for card in self.answers:
                with spec.report.at(answer.line):
                    require_legal(self.start, card, answer.line)
        self._replies: dict[Card, tuple[Card, ...]] = {}
        with spec.report.all_or_nothing():
            self._read_then()

    @classmethod
    def proofread(cls, spec: Spec, rules: Rules | None) -> None:
        spec.try_each(spec.card_notes, lambda: yes_unless_no(spec.fields, "second_opinion"))
        with spec.report.at(spec.line):
            if not is_word(answer := spec.required("answer", "KH"), "any"):
                answer.cards()
        then = spec.fields.get("then", BLANK)
        read_each(chain(*then.pairs("")) if then.is_mapping else [then], Node.cards, spec.report)

    def _still_held(self, listed: Sequence[Card]) -> tuple[Card, ...]:
        """The listed answers, less those that the learner spent in earlier steps, so long as one is left."""
        return tuple(dict.fromkeys([card for card in listed if not self._was_spent(card)] or listed))

    def _was_spent(self, card: Card) -> bool:
        """Whether the learner played this card in an earlier step."""
        return Play(self.scene.you, card) in (self.scene.before or self.start).table.plays

    def _read_then(self) -> None:
        if (then := self.spec.fields.get("then")) is None:
            return
        scripts = [(card, then) for card in self.answers]
        if then.is_mapping:
            scripts = [(card, script) for key, script in then.pairs("KH: 6C 4C") for card in key.cards()]
        for card, script in scripts:
            if self._was_spent(card):
                continue
            with self.spec.report.at(script.line):
                if card in self._replies:
                    raise Mistake(script.line, f"`then` is repeated for {the(card)}.", "Keep one of them.")
                require_legal(self.start, card, script.line)
                self._replies[card] = script.cards()
                try:
                    play_written(force(self.start, card), script)
                except Mistake as mistake:
                    after = f" This happens after the answer {label(card)}." if len(scripts) > 1 else ""
                    raise Mistake(mistake.line, mistake.message + after, mistake.mend) from None

    def outcome(self, card: Card) -> tuple[Position, tuple[Card, ...]]:
        """The position after a legal card and the replies to it, and those replies."""
        replies = self._replies.get(card, ())
        position = play_script(self.start, (card, *replies), self.spec.line)
        if len(position.table.finished) > len(self.start.table.finished):
            return position, replies
        position, rest = finish_book(position)
        return position, replies + rest

    def ask(self) -> Frame:
        buttons = card_buttons(self.start.hands[self.scene.you])
        return Frame(Status.OPEN, self.scene.opening_diagram(), buttons=buttons, answer=(self.answers[0].lower(),))

    def reply(self, move: str, asking: Frame) -> Frame:
        scene, card = self.scene, Card(move.upper())
        if refused := self._illegal_card_frame(asking, self.start, card):
            return refused
        view = scene.view(self.start)
        end, replies = self.outcome(card)
        diagram = scene.diagram(end, arriving=1 + len(replies))
        if card in self.answers:
            return Frame(Status.SOLVED, diagram, right(explain_card(view, card, scene.voice, replies)), end=end)
        coach = wrong(explain_weaker_card(view, card, self.answers[0], scene.voice, replies))
        return Frame(Status.MISSED, diagram, coach, retry=(), answer=asking.answer)

    def hint(self) -> str:
        return card_hint(self.scene.view(self.start), self.scene.voice)

    def endings(self) -> Iterator[tuple[Position | None, str]]:
        for card in self.answers:
            yield self.outcome(card)[0], f"the answer {label(card)}"

    def answers_to_judge(self) -> Sequence[Move]:
        rejects_some = len(self.answers) < len(self.start.legal_cards)
        return self.answers if self._wants_second_opinion and rejects_some else ()

    def is_same_idea(self, move: Move, answer: Move) -> bool:
        """Whether two cards give this book to the same seat. If not, they are two ideas, however the hand would end.

        So are leads of two suits, in a teaching deal with no bids to play for.
        """
        table, cards = self.start.table, (*cards_of(move), *cards_of(answer))
        if not table.book and not table.bids and len(set(map(table.rules.deck.suit_of, cards))) > 1:
            return False
        first, second = (self.outcome(card)[0].table.books for card in cards)
        return first == second

    def how_to_mark(self) -> str:
        return "Circle one card in your hand."

    def explain_other_card(self, view: View, card: Card) -> Explanation:
        return wrong(explain_weaker_card(view, card, self.answers[0], self.scene.voice, ()))
