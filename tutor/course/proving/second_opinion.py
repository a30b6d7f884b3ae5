"""The coach's opinion of an author's answers. It simulates, so only `check` asks for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import hypot

from tutor.coach.advice import Option, compare
from tutor.coach.advice.odds import named
from tutor.coach.phrases import capital, join
from tutor.course.reading.problems import Problem, Report
from tutor.course.site.model import Site
from tutor.course.tasks.base import Task
from tutor.course.tasks.bid import BidTask
from tutor.course.tasks.play import PlayTask
from tutor.engine.decisions import Move, is_card
from tutor.engine.rules import BOOKS_IN_A_HAND

_OPT_OUT = "If the step asks for this very move, rather than the best one, add second_opinion: no."


def _beside(option: Option, other: Option) -> Option:
    """`option` with its gap measured to `other`, rather than to the advised move."""
    error = 0 if option.score == other.score else hypot(option.error, other.error)
    return replace(option, gap=other.score - option.score, error=error)


def _same_idea(task: Task, move: Move, answer: Move) -> bool:
    """However the hand would end, a card that gives this book to someone else answers a different question.

    So does a lead of another suit, in a teaching deal with no bids to play for.
    """
    if not (isinstance(task, PlayTask) and is_card(move) and is_card(answer)):
        return True
    table = task.start.table
    if not table.book and not table.bids and table.rules.deck.suit_of(move) is not table.rules.deck.suit_of(answer):
        return False
    first, second = (task.outcome(card)[0].table.books for card in (move, answer))
    return first == second


def _doubts(task: Task, options: Sequence[Option], answers: Sequence[Move]) -> Iterator[tuple[str, str]]:
    accepted = [option for option in options if option.move in answers]
    rejected = [option for option in options if option.move not in answers]
    if not rejected:
        return
    better = max(rejected, key=lambda option: option.score)
    if worse := [_beside(option, better) for option in accepted if _beside(option, better).clearly_worse]:
        moves = join(named(option.move) for option in worse)
        message = f"This step accepts {moves}, but that is clearly worse than {named(better.move)}"
        yield f"{message}, by about {round(worse[0].gap)} points.", f"Change the answer or the cards. {_OPT_OUT}"
        return
    best = max(accepted, key=lambda option: option.score)
    if equal := [o.move for o in rejected if _beside(o, best).just_as_good and _same_idea(task, o.move, best.move)]:
        message = f"{capital(named(best.move))} is the answer, but {join(map(named, equal), 'or')} is just as good."
        yield message, f"Accept it too, or change the cards. {_OPT_OUT}"


def _can_be_judged(task: PlayTask | BidTask) -> bool:
    whole_hand = len(task.start.hands[task.scene.you]) == BOOKS_IN_A_HAND and not task.start.face_down
    return task.wants_second_opinion and not task.accepts_any and (isinstance(task, PlayTask) or whole_hand)


def second_opinions(site: Site) -> list[Problem]:
    problems = []
    for name, lesson in site.lessons.items():
        report = Report(lesson.file, list(lesson.source))
        for task in (step.task for step in lesson.steps if name not in site.borrowed):
            if isinstance(task, PlayTask | BidTask) and _can_be_judged(task):
                for message, mend in _doubts(task, compare(task.scene.view(task.start)), task.answers):
                    report.warn(task.spec.line_of("answer"), message, mend)
        problems += report.problems
    return problems
