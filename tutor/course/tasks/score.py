"""`score`: pick the points that the learner's side scores for the hand."""

from dataclasses import replace

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Block
from tutor.coach.phrases import join, signed
from tutor.coach.scores import explain_score, working
from tutor.coach.scoring_slips import scoring_slips
from tutor.course.frames import Button, Frame, Scene, Status
from tutor.course.tasks.base import OneMoveTask, not_quite, right
from tutor.course.tasks.spec import Spec
from tutor.course.tasks.traits import About, Presenting, Printing, Slides
from tutor.engine.entry import parse_score
from tutor.engine.game import shuffled
from tutor.engine.scoring import score_hand
from tutor.engine.table import Table
from tutor.engine.view import View

_WRONG_OPTIONS = 3


def _move(points: int) -> str:
    return f"minus-{-points}" if points < 0 else str(points)


class ScoreTask(OneMoveTask):
    name = "score"
    printing = Printing(About.SCORE, "Points")
    presenting = Presenting(Slides.ASKED_ONCE)
    prompt = "How many points does your side score for this hand?"

    def __init__(self, scene: Scene, spec: Spec) -> None:
        super().__init__(scene, spec)
        if scene.position is None:
            raise spec.mistake("There is no hand to score.", "Give the step `bids` and `books`.")
        self._end = scene.position
        table = self._end.table
        if table.still_to_bid and not table.bids_itself:
            missing = join(seat.title() for seat in table.still_to_bid)
            raise spec.mistake(f"There is no bid for {missing}.", "Give every seat's in `bids`.", at="bids")
        if not table.can_be_scored:
            message = f"The books add up to {table.books_played}, but a finished hand has {table.rules.hand_size}."
            raise spec.mistake(message, "Mend `books`, or play the hand to its end first.", at="books")
        self._points = score_hand(table).sides[table.rules.side_index(scene.you)].points
        slips = list(scoring_slips(table, table.rules.side_of(scene.you), scene.voice).items())[:_WRONG_OPTIONS]
        self._slips = {_move(points): why for points, why in slips}
        self._options = shuffled([self._points, *dict(slips)], ",".join(str(table.books[s]) for s in table.rules.seats))
        self.notes = spec.notes(lambda key: [_move(key.read(parse_score))])

    def hint(self) -> str:
        if self._end.table.bids_itself:
            return "There are no bids, so start with the books."
        return "Start with the bid. Was it made? Then look at what is left over."

    def ask(self) -> Frame:
        buttons = tuple(Button(signed(points), (_move(points),)) for points in self._options)
        diagram = self.scene.diagram(self._end, keep_last_book=False)
        return Frame(Status.OPEN, diagram, buttons=buttons, answer=(_move(self._points),))

    def reply(self, move: str, asking: Frame) -> Frame:
        if move in self._slips:
            return asking.missed(not_quite(*self._slips[move]))
        coach = explain_score(self._end.table, self.scene.voice, self._end.rules.side_of(self.scene.you))
        return Frame(Status.SOLVED, asking.diagram, right(coach), end=self._end)

    def printed_view(self, view: View) -> View:
        view = super().printed_view(view)
        no_bags = replace(view.table, bags=Table.fresh(view.rules).bags)
        with_bags, without = ([side.points for side in score_hand(each).sides] for each in (view.table, no_bags))
        return view if "bags" in self.spec.fields or with_bags != without else replace(view, table=no_bags)

    def working(self, printed: Diagram) -> Block:
        table = printed.view.table
        return working(score_hand(table).sides[table.rules.side_index(self.scene.you)], table, printed.voice)
