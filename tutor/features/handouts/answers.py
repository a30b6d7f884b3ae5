"""What the key says about a question. Every answer comes from trying the moves in the lesson itself."""

from dataclasses import dataclass

from tutor.coach.phrases import capital, join, the
from tutor.coach.scores import working
from tutor.course.frames import Choice, Control, Frame
from tutor.engine.cards import Card, label
from tutor.engine.scoring import score_hand
from tutor.engine.table import Book
from tutor.features.handouts.questions import Question
from tutor.features.handouts.wording import on_paper


@dataclass(frozen=True)
class Answer:
    text: str
    why: str
    """The coach's words."""
    working: tuple[tuple[str, str], ...]
    """A score, line by line."""
    books: tuple[Book, ...]
    """One way to reach a goal."""
    notes: tuple[str, ...]
    """The author's Markdown."""
    slips: tuple[tuple[str, str], ...]
    """Wrong answers that the author has words for."""
    teacher: str


def _name(choice: Choice) -> str:
    return label(Card(choice.label)) if choice.control is Control.CARD else choice.label


def _text(question: Question, right: list[Choice]) -> str:
    cards = [Card(choice.label) for choice in right if choice.control is Control.CARD]
    if question.task.name == "winner":
        return f"{right[0].label}, with {the(cards)}"
    if question.task.name == "pass":
        size = question.rules.cards_to_pass
        return capital(the(cards)) if len(cards) == size else f"Any {size} of {the(cards)}"
    return capital(the(cards, "or")) if cards else join(map(_name, right), "or")


def _slips(wrong: dict[Choice, Frame]) -> tuple[tuple[str, str], ...]:
    names: dict[str, list[str]] = {}
    told = set()
    for choice, reply in wrong.items():
        if reply.note and choice.moves not in told:
            told.add(choice.moves)
            names.setdefault(on_paper(reply.note.text), []).append(_name(choice))
    return tuple((join(answers, "or"), note) for note, answers in names.items())


def _working(question: Question) -> tuple[tuple[str, str], ...]:
    """From the table as printed, which may leave out the score so far."""
    if question.task.name != "score" or question.diagram is None:
        return ()
    view = question.diagram.view
    ours = score_hand(view.table).sides[view.rules.side_index(view.seat)]
    return working(ours, view.table, question.diagram.voice).rows


def answer_to(question: Question) -> Answer:
    task, step = question.task, question.step
    replies = {choice: task.played_on(choice.moves) for choice in question.frame.choices}
    right = [choice for choice in replies if task.accepts(choice.moves)]
    model = task.played_on(question.frame.answer or ())
    coach = model.coach if question.manner.coach_explains else None
    why = coach.text if coach else ""
    if why and question.manner.names_that_answer and len(right) > 1:
        why = f"With {next(_name(each) for each in right if each.moves == question.frame.answer)}: {why}"
    end = next(task.endings())[0] if task.name == "goal" else None
    return Answer(
        text=_text(question, right),
        why=why,
        working=_working(question),
        books=end.table.finished if end else (),
        notes=tuple(on_paper(text) for text in (model.note and model.note.text, step.after) if text),
        slips=_slips({choice: reply for choice, reply in replies.items() if choice not in right}),
        teacher=step.teacher,
    )
