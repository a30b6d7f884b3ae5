"""Looking back at a finished hand: the moments that mattered, trying one again, and every card face up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tutor.coach import advice
from tutor.coach.bids import explain_bid
from tutor.coach.captions import Sheet, sheet_of
from tutor.coach.diagram import Diagram
from tutor.coach.exchanges import explain_pass
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.legal import explain_card
from tutor.coach.phrases import bid_word, count
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.decisions import Choice, is_card
from tutor.engine.table import Phase
from tutor.engine.typed import InputError, parse_number
from tutor.engine.view import view_of
from tutor.features.practice import prompts
from tutor.features.practice.decisions import attempt, controls_for, move_text
from tutor.features.practice.game import YOU, Hand, Made
from tutor.features.practice.remarks import verdict_on
from tutor.features.practice.screen import Button, Controls, Remark, Screen
from tutor.features.practice.sitting import Sitting
from tutor.features.practice.standings import scored
from tutor.hosts.server.thinking import Thinker


@dataclass(frozen=True)
class Moment:
    at: int
    title: str
    deed: str
    diagram: Diagram
    coach: Explanation

    @property
    def is_mistake(self) -> bool:
        return self.coach.tone is Tone.WRONG


@dataclass(frozen=True)
class Review:
    sitting: Sitting
    hand: Hand
    at: int = 0
    """How many moves in, for the pages that show one position."""

    @classmethod
    def read(cls, sitting: Sitting, query: Mapping[str, str]) -> "Review":
        hand = sitting.game.finished_hand(parse_number(query.get("hand", ""), 1, 999_999_999, "the hand"))
        return cls(sitting, hand, parse_number(query.get("at", "0"), 0, len(hand.moves), "the move"))

    def link(self, page: str, **more: str | int) -> str:
        return self.sitting.link(page, hand=self.hand.number, **more)

    @property
    def sheet(self) -> Sheet:
        return sheet_of(self.hand.position.table, self.sitting.voice)

    @property
    def score(self) -> Explanation:
        table = self.hand.position.table
        headline = f"You bid {bid_word(table.bids[YOU])} and won {count(table.books[YOU], 'book')}"
        return replace(scored(table, self.sitting.voice), headline=headline)

    def moments(self, think: Thinker) -> list[Moment]:
        voice, moments = self.sitting.voice, []
        for each in think(advice.review, self.hand.positions[0], self.hand.moves, YOU, voice):
            view, said = view_of(each.position, YOU), each.judgement.explanation
            move = each.judgement.move
            tried = move if each.judgement.mistake and is_card(move) else None
            diagram = Diagram(view, voice, lit=said.proof, tried=tried, keep_last_book=False)
            deed = prompts.deed(self.hand.history[each.index], voice)
            moments.append(Moment(each.index, prompts.stage(view), deed, diagram, said))
        return moments

    @property
    def _back(self) -> Button:
        return Button("review", "Review", self.link("review"), leaves=True)

    def try_again(self, text: str, think: Thinker) -> Screen:
        """The decision once more. The game itself changes only if the learner plays on from it."""
        position, voice = self.hand.positions[self.at], self.sitting.voice
        if position.turn is not YOU:
            raise InputError("That move was not yours, so you cannot try it again.")
        view = view_of(position, YOU)
        diagram, coach, picked = Diagram(view, voice, keep_last_book=False), None, tuple[Card, ...]()
        play_on = None
        if isinstance(move := attempt(view, text, voice) if text else None, Remark):
            diagram, coach = replace(diagram, lit=move.lit, tried=move.tried), move.explanation
            picked = move.lit if position.table.phase is Phase.PASS else ()
        elif move is not None:
            coach = verdict_on(position, move, voice, think)
            chosen = tuple(card for card in view.hand if card in move_text(move).split())
            diagram = replace(diagram, lit=chosen)
            play_on = self.sitting.at(self.hand.back_to(self.at)).link(move=text)
        back = self._back._replace(label="Back to the review", primary=bool(coach and coach.tone is Tone.RIGHT))
        controls = controls_for(view, lambda each: self.link("again", at=self.at, move=each), picked)
        actions = (back, Button("play-on", "Play on from here", play_on))
        return Screen("Try it again", prompts.question(view, voice), diagram, actions, coach, controls)

    def _explain(self, made: Made, think: Thinker) -> Explanation | None:
        voice, move, seat = self.sitting.voice, made.move, made.before.actor
        if seat is YOU:
            return verdict_on(made.before, move, voice, think)
        if isinstance(move, Bid):
            return explain_bid(made.before.table, seat, move, voice)
        if isinstance(move, tuple):
            return explain_pass(view_of(self.hand.positions[made.at + 1], seat), voice)
        return None if isinstance(move, Choice) else explain_card(view_of(made.before, YOU), move, voice)

    def _step(self, name: str, label: str, stops: list[int], forward: bool) -> Button:
        ahead = [at for at in stops if at > self.at] if forward else [at for at in stops[::-1] if at < self.at]
        return Button(name, label, self.link("step", at=ahead[0]) if ahead else None, primary=name == "go-on")

    def step(self, think: Thinker) -> Screen:
        """The position after `at` moves, with every hand face up."""
        so_far, voice = self.hand.back_to(self.at), self.sitting.voice
        position = replace(so_far.position, face_down=frozenset())
        diagram = Diagram(view_of(position, YOU, position.rules.seats), voice, arriving=1)
        made = so_far.history[-1] if self.at else None
        prompt = prompts.deed(made, voice) if made else "This is the deal, with every card face up."
        if so_far.book_just_ended:
            prompt += f" {prompts.book_result(so_far, voice)}"
        history, tables = self.hand.history, [each.table for each in self.hand.positions]
        moves = [0, *(made.at + 1 for made in history if made.move is not Choice.LOOK)]
        books = [0, *(at for at in moves[1:] if tables[at].phase in (Phase.PLAY, Phase.OVER) and not tables[at].book)]
        actions = (
            self._step("book-back", "« Book", books, forward=False),
            self._step("back", "Back", moves, forward=False),
            self._step("go-on", "Next", moves, forward=True),
            self._step("book-on", "Book »", books, forward=True),
        )
        again = self.link("again", at=self.at) if position.turn is YOU else None
        save = Button("save", "Save as a lesson", self.link("lesson.yaml", at=self.at), leaves=True)
        controls = Controls(options=(self._back, Button("again", "Try it again", again), save))
        coach = made and self._explain(made, think)
        return Screen(f"Hand {self.hand.number}, face up", prompt, diagram, actions, coach, controls)
