"""Which questions answer each other. A screen shows one step at a time, but a worksheet shows them all."""

from tutor.course.tasks.traits import About
from tutor.engine.position import Position
from tutor.features.handouts.questions import PrintedStep


def _book_number(question: PrintedStep, position: Position) -> int:
    """The number of the book that is asked about, from 0. The next one's leader shows who won it."""
    finished = len(position.table.finished)
    return finished - 1 if question.printing.about is About.WINNER and not position.table.book else finished


def _deal(position: Position) -> object:
    """What identifies a deal: the same at every point of one hand, however the cards were passed or drawn."""
    table = position.table
    cards = {*position.stock, *(play.card for play in table.plays), *(c for h in position.hands.values() for c in h)}
    cards |= {card for drawn in position.draws for card in (drawn.kept, drawn.discarded)}
    return cards or (table.bids, table.books)


def _same_deal(first: Position, second: Position) -> bool:
    def holders(position: Position) -> set[tuple[str, str]]:
        return {*position.table.plays, *((seat, card) for seat, hand in position.hands.items() for card in hand)}

    exchanged = any(position.passes or position.draws for position in (first, second))
    return _deal(first) == _deal(second) and (exchanged or holders(first) == holders(second))


def spoil_each_other(first: PrintedStep, second: PrintedStep) -> bool:
    """Whether one question's table gives the other's answer away. `first` comes earlier in the same lesson."""
    one, other = first.task.scene.position, second.task.scene.position
    if one is None or other is None:
        return False
    earlier, later = first.printing.about, second.printing.about
    kinds = {earlier, later}
    if not _same_deal(one, other):
        carried = any(other.table.scores) and "scores" not in second.task.spec.fields
        return carried and (earlier, later) == (About.SCORE, About.ANYTHING)
    if earlier is About.BEFORE_PLAY:
        return True
    if About.SCORE in kinds:
        return About.ANYTHING in kinds and one == other
    if one == other:
        return About.WINNER in kinds
    if About.NEXT_CARD in kinds and About.WINNER not in kinds:
        return True  # a later hand shows which card has left it
    return About.REST_OF_HAND in kinds or abs(_book_number(first, one) - _book_number(second, other)) <= 1
