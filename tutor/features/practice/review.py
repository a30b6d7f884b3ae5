"""Looking back at a finished hand: the moments that mattered, trying one again, and every card face up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tutor.coach import advice
from tutor.coach.advice.moments import Moment
from tutor.coach.bids import explain_bid
from tutor.coach.captions import Sheet, sheet_of
from tutor.coach.diagram import Diagram
from tutor.coach.exchanges import explain_pass
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.legal import explain_card
from tutor.coach.phrases import bid_word, count
from tutor.coach.voice import Voice
from tutor.course.frames import Button, Frame
from tutor.engine.bids import NO_BID, Bid
from tutor.engine.decisions import Choice, Move, cards_of, is_card
from tutor.engine.table import Phase
from tutor.engine.typed import InputError, parse_number
from tutor.engine.view import view_of
from tutor.features.practice import prompts
from tutor.features.practice.decisions import Link, action, attempt, buttons_for
from tutor.features.practice.examples import Back, know_link, why_links
from tutor.features.practice.game import YOU, Hand, Made, is_your_choice
from tutor.features.practice.practice import Practice
from tutor.features.practice.remarks import Remark, remark_on, verdict_on
from tutor.features.practice.standings import scored
from tutor.features.practice.story import Event, story_of
from tutor.web.thinking import Thinker


@dataclass(frozen=True)
class ShownMoment:
    at: int
    title: str
    deed: str
    diagram: Diagram
    stake: str
    coach: Explanation
    more: tuple[Link, ...]

    @property
    def is_mistake(self) -> bool:
        return self.coach.tone is Tone.WRONG


def shown_moment(moment: Moment, at: int, voice: Voice, more: tuple[Link, ...] = ()) -> ShownMoment:
    judged, view = moment.judgement, view_of(moment.position, moment.position.actor)
    said, stake = judged.explanation, judged.stake.words if judged.stake else ""
    tried = judged.move if judged.mistake and is_card(judged.move) else None
    diagram = Diagram(view, voice, lit=said.proof, tried=tried, keep_last_book=False)
    deed = prompts.deed(Made(at, moment.position, judged.move), voice)
    return ShownMoment(at, prompts.stage(view), deed, diagram, stake, said, more)


@dataclass(frozen=True)
class Review:
    practice: Practice
    hand: Hand
    at: int = 0
    """How many moves in, for the pages that show one position."""

    @classmethod
    def read(cls, practice: Practice, query: Mapping[str, str]) -> "Review":
        hand = practice.game.finished_hand(parse_number(query.get("hand", ""), 1, 999_999_999, "the hand"))
        return cls(practice, hand, parse_number(query.get("at", "0"), 0, len(hand.moves), "the move"))

    @property
    def title(self) -> str:
        return "Review of this deal" if self.practice.idea else f"Review of hand {self.hand.number}"

    def link(self, page: str, **more: str | int) -> str:
        return self.practice.link(page, hand=self.hand.number, **more)

    def step_link(self, at: int) -> str:
        return self.link("step", at=at)

    @property
    def sheet(self) -> Sheet:
        return sheet_of(self.hand.table, self.practice.voice)

    @property
    def score(self) -> Explanation:
        table = self.hand.table
        bid, won = table.bids.get(YOU, NO_BID), f"won {count(table.books[YOU], 'book')}"
        headline = f"You {won}" if bid == NO_BID else f"You bid {bid_word(bid)} and {won}"
        if table.is_thrown_in:
            headline = "The hand was thrown in"
        return replace(scored(table, self.practice.voice), headline=headline)

    @property
    def story(self) -> list[Event]:
        return story_of(self.hand, self.practice.voice)

    def _more(self, at: int, example: tuple[int, Move] | None, back: Back) -> tuple[Link, ...]:
        return (*why_links(self.practice, self.hand, example, back), *know_link(self.practice, self.hand, at, back))

    def moments(self, think: Thinker) -> list[ShownMoment]:
        voice, hand = self.practice.voice, self.hand
        for made in hand.your_moves:  # one at a time, so that other people's cards need not wait for them all
            verdict_on(made.before, made.move, voice, think)
        moments = []
        for each in think(advice.review, hand.positions[hand.given], hand.moves[hand.given :], YOU, voice):
            made = hand.history[hand.given + each.index]
            more = self._more(made.at, (made.at, made.move) if each.judgement.can_show else None, Back.REVIEW)
            moments.append(shown_moment(each, made.at, voice, more))
        return moments

    def try_again(self, text: str, think: Thinker) -> Frame:
        """The decision once more. Playing on from it is a side game."""
        position, voice = self.hand.positions[self.at], self.practice.voice
        if position.turn is not YOU or self.at < self.hand.given:
            raise InputError("That move was not yours, so you cannot try it again.")
        view = view_of(position, YOU)
        diagram = Diagram(view, voice, keep_last_book=False)
        move = attempt(view, text, voice) if text else None
        coach = play_on = example = None
        if isinstance(move, Explanation):
            diagram, coach = diagram.marking(move), move
        elif move is not None:
            coach, example = remark_on(Made(self.at, position, move), voice, think)
            diagram = replace(diagram, lit=tuple(card for card in view.hand if card in cards_of(move)))
            play_on = self.practice.aside(self.hand.back_to(self.at)).link(move=text)
        picked = move.proof if isinstance(move, Explanation) and view.table.phase is Phase.PASS else ()
        is_right = bool(coach and coach.tone is Tone.RIGHT)
        back = action("review", "Back to the review", self.link("review"), primary=is_right, leaves=True)
        moves = buttons_for(view, lambda each: self.link("again", at=self.at, move=each), picked)
        asked = prompts.question(view, voice)
        actions = (back, action("play-on", "Play on from here", play_on))
        buttons = (*actions, *moves, *self._more(self.at, example, Back.AGAIN))
        return Frame(diagram=replace(diagram, picked=picked), coach=coach, buttons=buttons, prompt=asked)

    def _explain(self, made: Made, think: Thinker) -> Remark:
        voice, move, seat = self.practice.voice, made.move, made.before.actor
        if seat is YOU and made.at >= self.hand.given:
            return remark_on(made, voice, think)
        if isinstance(move, Bid):
            return Remark(explain_bid(made.before.table, seat, move, voice))
        if isinstance(move, tuple):
            return Remark(explain_pass(view_of(self.hand.positions[made.at + 1], seat), voice))
        return Remark(None if isinstance(move, Choice) else explain_card(view_of(made.before, YOU), move, voice))

    def _step(self, name: str, label: str, stops: list[int], forward: bool) -> Link:
        ahead = [at for at in stops if at > self.at] if forward else [at for at in stops[::-1] if at < self.at]
        return action(name, label, self.link("step", at=ahead[0]) if ahead else None, primary=name == "go-on")

    def step(self, think: Thinker) -> Frame:
        """The position after `at` moves, with every hand face up."""
        so_far, voice = self.hand.back_to(self.at), self.practice.voice
        position = replace(so_far.position, face_down=frozenset())
        diagram = Diagram(view_of(position, YOU, position.rules.seats), voice, arriving=1)
        made = so_far.history[-1] if self.at else None
        prompt = prompts.deed(made, voice) if made else "This is the deal, with every card face up."
        if so_far.book_just_ended:
            prompt += f" {prompts.book_result(so_far, voice)}"
        tables = [each.table for each in self.hand.positions]
        moves = [0, *(made.at + 1 for made in self.hand.history if made.move is not Choice.LOOK)]
        books = [0, *(at for at in moves[1:] if tables[at].phase in (Phase.PLAY, Phase.OVER) and not tables[at].book)]
        actions = (
            self._step("book-back", "« Book", books, forward=False),
            self._step("back", "Back", moves, forward=False),
            self._step("go-on", "Next", moves, forward=True),
            self._step("book-on", "Book »", books, forward=True),
        )
        again = self.link("again", at=self.at) if is_your_choice(position) and self.at >= self.hand.given else None
        options: tuple[Link, ...] = (
            Button("Review", self.link("review"), name="review", leaves=True),
            Button("Try it again", again, name="again"),
            Button("Save as a lesson", self.link("lesson.yaml", at=self.at), name="save", leaves=True),
        )
        coach, example = self._explain(made, think) if made else Remark(None)
        why = why_links(self.practice, self.hand, example, Back.STEP)
        return Frame(diagram=diagram, coach=coach, buttons=(*actions, *options, *why), prompt=prompt)
