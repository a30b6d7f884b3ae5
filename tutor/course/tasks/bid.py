"""`bid`: the learner bids."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.coach.bids import explain_bid
from tutor.coach.illegal import explain_illegal_bid
from tutor.coach.phrases import bid_word, capital
from tutor.coach.voice import Voice
from tutor.course.frames import Choice, Control, Frame, Scene, Status
from tutor.course.reading.deals import is_word
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake
from tutor.course.tasks.base import OneMoveTask, Spec, right, wrong
from tutor.engine import moves
from tutor.engine.bidding import legal_bids, refuse_bid
from tutor.engine.bids import ALL_BIDS, BLIND_NIL, NIL, Bid
from tutor.engine.notation import parse_bid, parse_bids
from tutor.engine.position import Position
from tutor.engine.table import Phase

_THINK_AGAIN = {
    "high": "Count only the cards that you expect to win.",
    "low": "Count again, looking at your aces, kings and spades.",
}
"""For a bid that the author has no words for."""


def _bids(node: Node) -> list[Bid]:
    return [bid for item in node.items() for bid in item.read(parse_bids)]


class BidTask(OneMoveTask):
    name = "bid"
    keys = (*OneMoveTask.keys, "answer", "second_opinion")
    phase = Phase.BID
    prompt = "How many books will you bid?"

    def __init__(self, scene: Scene, spec: Spec) -> None:
        super().__init__(scene, spec)
        start = self._learners_turn("List the earlier bids in `bids`, or change `leader` or `you`.")
        table, you = start.table, scene.you
        self.notes = spec.notes(lambda key: map(str, _bids(key)))
        answer = spec.required("answer", "3")
        self.wants_second_opinion = spec.yes_unless_no("second_opinion")
        self.accepts_any = is_word(answer, "any")
        self.answers = list(legal_bids(table, you)) if self.accepts_any else _bids(answer)
        if not self.answers:
            raise Mistake(answer.line, "The answer names no bid.", "Give a number, or nil.")
        for bid in self.answers:
            if refusal := refuse_bid(table, you, bid, has_looked=False):
                why = explain_illegal_bid(table, you, refusal, Voice(table.rules, you=None))
                raise Mistake(answer.line, f"The answer {bid_word(bid)} is an illegal bid here.", why.text)
        order = table.rules.clockwise_from(table.opener)
        if early := [seat for seat in order[order.index(you) :] if seat in table.bids and not table.bids[seat].blind]:
            mend = "Bidding goes clockwise from `leader`."
            spec.report.warn(spec.line_of("bids"), f"{early[0].title()} has bid before their turn.", mend)
        self.start = replace(start, face_down=frozenset([you])) if BLIND_NIL in self.answers else start

    def ask(self) -> Frame:
        voice = self.scene.voice
        hidden = [BLIND_NIL] if voice.rules.blind_nil is None else []
        hidden += [] if voice.knows("nil") or NIL in self.answers else [NIL]
        offered = [bid for bid in ALL_BIDS if bid not in hidden]
        choices = tuple(Choice(Control.BID, capital(bid_word(bid)), (str(bid),)) for bid in offered)
        return Frame(Status.OPEN, self.scene.diagram(self.start), choices=choices, answer=(str(self.answers[0]),))

    def reply(self, move: str, asking: Frame) -> Frame:
        scene, table, bid = self.scene, self.start.table, parse_bid(move)
        if refusal := refuse_bid(table, scene.you, bid, has_looked=not self.start.face_down):
            return replace(
                asking, status=Status.MISSED, coach=explain_illegal_bid(table, scene.you, refusal, scene.voice)
            )
        coach, end = explain_bid(table, scene.you, bid, scene.voice), moves.must(moves.bid(self.start, bid))
        if bid in self.answers:
            return Frame(Status.SOLVED, scene.diagram(end), right(coach), end=end)
        headline = "Allowed, but not the best"
        if bid.books and all(answer.books for answer in self.answers):
            too = "high" if bid > max(self.answers) else "low" if bid < min(self.answers) else ""
            headline = f"Allowed, but too {too}" if too else headline
            if too and move not in self.notes:
                coach = replace(coach, verdict=(coach.verdict[0], _THINK_AGAIN[too]))
        return replace(asking, status=Status.MISSED, coach=wrong(coach, headline))

    def hint(self) -> str:
        if self.start.face_down:
            return "You can't see your cards, so look at the score."
        return "Count your aces, your kings and your high spades."

    def endings(self) -> Iterator[tuple[Position | None, str]]:
        for bid in self.answers:
            yield moves.must(moves.bid(self.start, bid)), f"the answer {bid_word(bid)}"
