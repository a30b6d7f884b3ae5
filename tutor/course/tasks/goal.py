"""`goal`: play the position out against best defence."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tutor.ai.effort import in_turn, is_limited
from tutor.ai.goals import Aim, Goal
from tutor.ai.solver import Solver, TooHard
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.hints import goal_words
from tutor.coach.legal import explain_card
from tutor.coach.phrases import the
from tutor.course.frames import Frame, Moves, Note, Scene
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.course.tasks.base import Task, card_buttons, wrong
from tutor.course.tasks.best_play import GO_ON
from tutor.course.tasks.goal_hints import nudge
from tutor.course.tasks.goal_states import RECENT_GOALS, VISITORS_GOALS, Explored, GoalState
from tutor.course.tasks.spec import Spec
from tutor.course.tasks.traits import About, Presenting, Printing, Slides
from tutor.course.tasks.turns import go_on, solved
from tutor.engine.cards import Card, label
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.table import Phase
from tutor.engine.typed import parse_name, parse_number, quoted
from tutor.engine.view import View

_ALWAYS_SMALL = 5
_TOO_BIG = "This goal is too big to work out."
_FEWER_CARDS = "Deal fewer cards (five each is plenty), or use task: line for a long hand."


class GoalTask(Task):
    name = "goal"
    printing = Printing(About.REST_OF_HAND, "Your plan", coach_explains=False)
    presenting = Presenting(Slides.PLAYED_OUT)
    keys = (*Task.keys, "goal")
    phase = Phase.PLAY
    prompt = "Play the hand out and reach the goal."
    retry_label = "Go back"
    is_one_move = False
    shows_all_hands = True

    def __init__(self, scene: Scene, spec: Spec) -> None:
        super().__init__(scene, spec)
        self._start = self._in_phase()
        self.notes = spec.card_notes()
        node = spec.required("goal", "{books: 2}")
        self.goal = self._read_goal(node)
        self._key, self._was_explored = object(), False
        self._recent = VISITORS_GOALS if is_limited() else RECENT_GOALS
        may_be_big = max(map(len, self._start.hands.values())) > _ALWAYS_SMALL
        if may_be_big:
            self._stop_after_one_too_big(node.line)
        solver = Solver(self.goal, self._start)  # not kept, since what it remembers can come to megabytes
        try:
            reachable = solver.can_reach()
        except TooHard:
            raise self._too_big() from None
        if not reachable:
            message = f"This goal cannot be reached: against best play there is no way to {goal_words(self.goal)}."
            raise Mistake(node.line, message, "Ask for less, or change the cards.")
        if may_be_big:
            self._explore(solver)  # one that is too big must fail now, not in front of a learner

    @classmethod
    def proofread(cls, spec: Spec, rules: Rules | None) -> None:
        spec.try_each(spec.card_notes, lambda: spec.required("goal", "{books: 2}"))

    def _read_goal(self, node: Node) -> Goal:
        # "These books" are the step's own, so those that its `played` finishes count too.
        table = self._start.table
        goal = Goal(replace(table, books=(self.scene.before or self._start).table.books), self.scene.you)
        for item in (word for part in node.items() for word in ((part,) if part.is_mapping else part.words())):
            if item.is_mapping:
                with self.spec.report.all_or_nothing():
                    books = item.fields(["books"], "a goal", self.spec.report).get("books", Node(item.line, ""))
                wanted = books.read(lambda text: parse_number(text, 1, table.rules.hand_size, "the books to win"))
                goal = replace(goal, books=wanted)
            else:
                if re.search(r"\d|book|trick", item.text(), re.IGNORECASE):
                    raise Mistake(item.line, f"{quoted(item.text())} is not a goal.", "Write it like goal: {books: 2}")
                aim = Aim(item.read(lambda text: parse_name(text, Aim, "a goal")))
                self._require_bids(aim, item.line)
                goal = replace(goal, aims=(*goal.aims, aim))
        if not goal.books and not goal.aims:
            raise Mistake(node.line, "The goal is empty.", "Write one, like goal: {books: 2}.")
        return goal

    def _require_bids(self, aim: Aim, line: int) -> None:
        table = self._start.table
        ours = set(table.rules.side_of(self.scene.you))
        if aim in (Aim.MAKE_NIL, Aim.BUST_NIL):
            whose = "the learner's side" if aim is Aim.MAKE_NIL else "the other side"
            if not any((seat in ours) == (aim is Aim.MAKE_NIL) for seat in table.nil_bidders):
                raise Mistake(line, f"The goal {aim} needs a nil bid on {whose}.", "Add one to `bids`.")
        elif any((seat in ours) != (aim is Aim.SET_THEM) for seat in table.still_to_bid):
            raise Mistake(line, f"The goal {aim} needs the bids.", "Give every seat's in `bids`.")
        elif aim is not Aim.NO_BAGS and not self._plays_out_every_book:
            size = table.rules.hand_size
            message = f"The goal {aim} is judged at the end of a hand, but these books and cards don't make {size}."
            self.spec.report.warn(line, message, "Give the books already won in `books`.")

    def _too_big(self) -> Mistake:
        mistake = self.spec.mistake(_TOO_BIG, _FEWER_CARDS, at="goal")
        self.spec.report.too_big.append(mistake.line)
        return mistake

    def _stop_after_one_too_big(self, line: int) -> None:
        """A goal is slow to refuse, and one is enough to fail its file."""
        if line in (earlier := self.spec.report.too_big):
            raise Mistake(line, _TOO_BIG, _FEWER_CARDS)
        if earlier:
            message = f"This goal was not worked out, because the one on line {earlier[0]} is too big."
            raise Mistake(line, message, "Mend that one first.")

    def _explore(self, solver: Solver) -> Explored:
        try:
            explored = Explored(self._start, solver, self.scene.you)
        except TooHard:
            raise self._too_big() from None
        self._was_explored = True
        return self._recent.keep(self._key, explored)

    def _kept_or_explored(self) -> Explored:
        return self._recent.get(self._key) or self._explore(Solver(self.goal, self._start))

    @property
    def _explored(self) -> Explored:
        if explored := self._recent.get(self._key):
            return explored
        # Exploring again can be asked for without end, so it waits its turn. Another request may do it meanwhile.
        return in_turn(self._kept_or_explored) if self._was_explored else self._kept_or_explored()

    @property
    def _states(self) -> dict[Moves, GoalState]:
        return self._explored.states

    def flaw(self) -> Mistake | None:
        if any(state.slip for state in self._states.values()):
            return None
        mend = "Ask for more, or change the cards so that a wrong one costs something."
        return self.spec.mistake("This goal cannot be missed: every legal card reaches it.", mend, at="goal")

    def _state(self, moves: Moves) -> GoalState | None:
        states = self._states
        state = states[()]
        for move in moves:
            if move not in state.links:
                return None
            state = states[state.links[move]]
        return state

    def _link(self, moves: Moves, state: GoalState, move: str) -> Moves:
        return (*moves, move) if self._explored.keeps_every_order else state.links.get(move, (*moves, move))

    def _slip(self, moves: Moves) -> Moves:
        """These moves up to and including the card that lost the goal, or none if it is still in reach."""
        starts = (moves[:length] for length in range(len(moves) + 1))
        return next((start for start in starts if (state := self._state(start)) and state.slip), ())

    def _best(self, moves: Moves) -> Moves | None:
        state = self._state(moves)
        if state is None or state.best is None:
            return None
        return self._link(moves, state, next(move for move, name in state.links.items() if name == state.best))

    def frame(self, moves: Moves) -> Frame | None:
        if state := self._state(moves):
            return self._frame(moves, state, state.turn.frame(self.scene))
        if (state := self._state(moves[:-1])) is None:
            return None
        asking = self._frame(moves[:-1], state, Frame())  # a refusal has its own table and words
        if not asking.offers(moves):
            return None
        refused = self._illegal_card_frame(asking, state.turn.after, Card(moves[-1].upper()))
        return replace(refused, note=self._note_on(moves)) if refused else None

    def _note_on(self, moves: Moves) -> Note | None:
        """The author's note on the last of these moves. Only the learner's first card can have one."""
        return self.notes.get(moves[-1]) if moves and set(moves[:-1]) <= {GO_ON} else None

    def _frame(self, moves: Moves, state: GoalState, pause: Frame) -> Frame:
        position, slip = state.turn.after, self._slip(moves)
        # The author's prompt is about the opening position, so after that the goal alone stands in for it.
        guide = Note(0, f"Your goal is to {goal_words(self.goal)}.") if moves else None
        shown = replace(pause, guide=guide, note=None if slip else self._note_on(moves))
        answer = self._best(slip[:-1] if slip else moves)
        if slip and not state.links:
            coach = replace(self._missed(slip), blocks=shown.coach.blocks if shown.coach else ())
            return shown.missed(coach, note=self._note_on(slip), retry=slip[:-1], answer=answer)
        if not state.links:
            return solved(shown, "You did it", position)
        if GO_ON in state.links:
            return replace(shown, buttons=(go_on(position, self._link(moves, state, GO_ON)),))
        cards = card_buttons(position.hands[self.scene.you], moves)
        buttons = tuple(card._replace(to=self._link(moves, state, card.to[-1])) for card in cards)
        return replace(shown, buttons=buttons, answer=answer)

    def _last_card(self, moves: Moves) -> str:
        """The learner's card that ends these moves: `led the K♥`."""
        state = self._state(moves)
        assert state is not None
        return f"{'played' if state.turn.before.table.book else 'led'} {the(state.turn.cards[0])}"

    def _missed(self, slip: Moves) -> Explanation:
        when = f"It slipped away when you {self._last_card(slip)}."
        said = Explanation(Tone.WRONG, "Not this time", "The goal can't be reached now.", when)
        return replace(said, advice="Go back and try another card.")

    def step_back(self, moves: Moves) -> Moves:
        if self._explored.keeps_every_order or moves not in self._states:
            return moves[:-1]
        return self._explored.last_shared[moves]

    def hint_at(self, moves: Moves) -> Moves | None:
        if (state := self._state(moves)) is None:
            return self.hint_at(moves[:-1])  # an illegal card
        if state.slip and not state.links:
            return self._slip(moves)[:-1]
        return moves if not moves or (state.links and GO_ON not in state.links) else None

    def later_hint(self, moves: Moves) -> str:
        state = self._state(moves)
        assert state is not None
        if slip := self._slip(moves):
            return f"The goal slipped away when you {self._last_card(slip)}. Go back, and try another card there."
        return nudge(state, self._states, self.scene.you)

    def leaves_the_line(self, moves: Moves) -> bool:
        return bool(self._slip(moves))

    def as_shown(self, moves: Moves, frame: Frame) -> Frame | None:
        state = self._state(moves)
        if state is None or state.slip or not moves or moves[-1] == GO_ON:
            return super().as_shown(moves, frame)
        instead = f"So I went back, and {self._last_card(moves)} instead."
        said = Explanation(Tone.HINT, "Another way", "Your cards could no longer reach the goal.", instead)
        return replace(frame, coach=said)

    def hint(self) -> str:
        return f"The goal is to {goal_words(self.goal)}. Plan each book before you play a card."

    def is_right(self, moves: Moves, reply: Frame) -> bool:
        """Whether the goal is still in reach. A loss shows only later, but "show me" points back at it at once."""
        return super().is_right(moves, reply) and reply.answer != self.played_on(moves[:-1]).answer

    def endings(self) -> Iterator[tuple[Position | None, str]]:
        first: Moves = ()
        while (best := self._states[first].best) is not None:
            first = best
        for moves, state in ((first, self._states[first]), *self._states.items()):
            if not state.links and not state.slip:
                yield state.turn.after, "playing " + ", ".join(label(Card(m.upper())) for m in moves if m != GO_ON)

    def how_to_mark(self) -> str:
        return f"The goal is to {goal_words(self.goal)}. Circle the card that you play first."

    def explain_other_card(self, view: View, card: Card) -> Explanation:
        return wrong(explain_card(view, card, self.scene.voice), "Allowed, but it loses the goal")

    def move_words(self, moves: Moves, frame: Frame) -> str:
        return super().move_words(moves, frame) if frame.retry is None else "A losing line"
