"""An imported hand as a lesson: a bid to make, each book to watch or to judge, the score, and cards to try again."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import wrap

from tutor.coach.facts import Action, card_facts
from tutor.coach.phrases import bid_word, capital, count, join
from tutor.coach.vocabulary import OUR_WORDS, Vocabulary
from tutor.course.importing.hands import ImportedHand
from tutor.course.importing.questions import Asker, StepKeys
from tutor.course.proving.export import card_list, in_words, lesson_data, lesson_from, position_data, to_yaml
from tutor.course.proving.position_file import PositionFile, Ruled, rule_on_all
from tutor.course.reading.names import as_markdown
from tutor.course.reading.problems import Mistake
from tutor.engine.bids import NO_BID
from tutor.engine.position import Position
from tutor.engine.refusals import CardRule
from tutor.engine.renege import penalties
from tutor.engine.seats import Seat
from tutor.engine.table import Phase
from tutor.engine.typed import InputError

_MOST_WINNER_QUESTIONS = 3


def _learner(file: PositionFile, you: Seat | None) -> Seat:
    known = file.known_seats
    if you is not None and you not in known:
        raise Mistake(file.line, f"{file.voice.name_of(you)}'s cards are not given.", "Choose another seat.")
    if not known:
        raise Mistake(
            file.line, "A lesson needs at least one player's whole hand.", "Add one, or the rest of the play."
        )
    return you or (Seat.SOUTH if Seat.SOUTH in known else known[0])


def _interest(book: Sequence[Ruled]) -> int:
    """How hard it is to see who wins a book."""
    deck = book[0].before.rules.deck
    actions = [card_facts(ruled.before.table, ruled.card).action for ruled in book]
    high_twos = sum(ruled.card in deck.top_spades and ruled.card[0] == "2" for ruled in book)
    return (
        3 * (actions.count(Action.OVER_CUT) + high_twos) + 2 * actions.count(Action.CUT) + (Action.THREW_OFF in actions)
    )


class _Teller:
    """The steps that follow the hand as it was played."""

    def __init__(self, file: PositionFile, you: Seat) -> None:
        self._file, self._you = file, you
        self.rulings, self._end = rule_on_all(file)
        shown = " ".join(file.known_seats) if file.unknown_seats else "all"
        self._seen = {"show": shown} | ({} if you is Seat.SOUTH else {"you": str(you)})

    def _name(self, seat: Seat) -> str:
        return as_markdown(self._file.voice.name_of(seat))

    def deal(self) -> StepKeys:
        file, table = self._file, self._file.before.table
        said = [f"Here is the deal. You are in {self._name(self._you)}'s seat."]
        if file.before.made_up:
            said.append("The hands that are face down are made up to fit, but for the cards that were really played.")
        if any(ruled.is_legal is None for ruled in self.rulings):
            said.append("Their play cannot all be checked, and is taken to be legal.")
        order = table.rules.clockwise_from(table.opener)
        if bids := [
            f"{self._name(seat)} bid {bid_word(table.bids[seat])}"
            for seat in order
            if table.bids.get(seat, NO_BID) != NO_BID
        ]:
            said.append(f"{join(bids)}.")
        return {"id": "the-deal", "say": " ".join(said), **position_data(file.before), **self._seen}

    def _step(self, name: str, say: str, task: str, cards: Sequence[Ruled]) -> StepKeys:
        return {"id": name, "say": say, "task": task, "played": card_list(each.card for each in cards), **self._seen}

    def _with_illegal_cards(self, number: int, book: Sequence[Ruled]) -> Iterator[StepKeys]:
        """A step may hide only one illegal card, so a book with more is split."""
        starts = [0, *[at for at, ruled in enumerate(book) if ruled.is_legal is False][1:]]
        for part, (start, end) in enumerate(zip(starts, [*starts[1:], len(book)], strict=True)):
            say = f"Another card in book {number} broke a rule." if part else f"A card in book {number} broke a rule."
            step = self._step(
                f"book-{number}{f'-{part + 1}' if part else ''}", f"{say} Which one?", "spot", book[start:end]
            )
            yield step | {"after": "The lesson goes on as the hand was really played."}

    def play(self) -> Iterator[StepKeys]:
        books = {
            done + 1: list(book) for done, book in groupby(self.rulings, lambda ruled: ruled.before.table.books_played)
        }
        whole = {number: book for number, book in books.items() if len(book) == len(self._end.rules.seats)}
        asked = sorted(
            (number for number in whole if _interest(whole[number])), key=lambda number: -_interest(whole[number])
        )
        for number, book in books.items():
            illegal = [ruled for ruled in book if ruled.is_legal is False]
            if hidden := [ruled for ruled in illegal if ruled.seat not in self._file.known_seats]:
                say = f"In book {number}, a card broke a rule. {as_markdown(hidden[0].explanation.text)}"
                yield {
                    "id": f"book-{number}",
                    "say": f"{say} The lesson stops here, since that hand is not known.",
                    **self._seen,
                }
                return
            if illegal:
                yield from self._with_illegal_cards(number, book)
            elif number in asked[:_MOST_WINNER_QUESTIONS]:
                yield self._step(f"book-{number}", f"Book {number}. Who takes it?", "winner", book)
            else:
                lead = "You lead" if book[0].seat is self._you else f"{self._name(book[0].seat)} leads"
                yield self._step(f"book-{number}", f"Book {number}. {lead}.", "watch", book)
        if self._end.table.phase is Phase.OVER:
            yield self._ending(self._end)

    def _ending(self, end: Position) -> StepKeys:
        table, rules, voice = end.table, end.rules, self._file.voice
        if not table.can_be_scored:
            won = (
                f"{as_markdown(voice.side(side).name)} won {count(sum(table.books[seat] for seat in side), 'book')}."
                for side in rules.sides
            )
            return {"id": "the-end", "say": " ".join(map(capital, won)), **self._seen}
        step = {"id": "the-score", "say": "What does your side score for this hand?", "task": "score", **self._seen}
        refusals = ((ruled.seat, ruled.explanation.refusal) for ruled in self.rulings)
        reneged = [seat for seat, refusal in refusals if refusal and refusal.rule is CardRule.FOLLOW_SUIT]
        if len(set(map(rules.side_of, reneged))) == 1 and len(penalties(rules)) == 1:
            return step | {"say": f"{self._name(reneged[0])} reneged. {step['say']}", "renege": str(reneged[0])}
        return step | {"say": f"Leave any penalty aside. {step['say']}"} if table.had_illegal_card else step


def _steps(file: PositionFile, you: Seat) -> list[StepKeys]:
    asker, teller = Asker(file), _Teller(file, you)
    if file.before.table.phase is Phase.DRAW or not any(file.before.hands.values()):
        raise Mistake(file.line, "A lesson needs hands that have been dealt.", "Give a `deal`, and no `stock`.")
    if not file.played and (bids := list(asker.bids_to_come(you))):
        return [*asker.own_bid(you), *bids, *([] if file.before.made_up else [teller.deal()])]
    return [*asker.own_bid(you), teller.deal(), *teller.play(), *asker.next_card(), *asker.better_cards(you)]


def lesson_text(hand: ImportedHand, you: Seat | None = None, words: Vocabulary = OUR_WORDS) -> str:
    """A lesson file, proved. The coach answers its questions, which loads numpy."""
    file, rules = hand.file, hand.file.before.rules
    try:
        steps = [in_words(step, words) for step in _steps(file, _learner(file, you))]
        summary = "Step through a real hand, book by book." if file.played else "Think through a real deal."
        data = lesson_data(hand.title, rules, steps, words.say(summary), file.names)
        lesson_from("hand", data)
    except InputError as error:
        raise Mistake(file.line, f"This hand makes no lesson. {error.cause}", error.mend) from None
    comments = (f"# {line}\n" for sentence in hand.assumed for line in wrap(words.say(sentence), 100))
    return "".join(comments) + to_yaml(data)
