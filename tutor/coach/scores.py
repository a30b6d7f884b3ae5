"""Words for a finished hand: the score worked line by line, and the end of the game."""

from tutor.coach.endings import ending_words
from tutor.coach.explanation import Block, Explanation, Tone
from tutor.coach.phrases import bid_word, capital, count, figure, join, signed
from tutor.coach.voice import Voice
from tutor.engine.bids import NIL
from tutor.engine.renege import Penalty
from tutor.engine.scoring import HandScore, Item, Line, SideScore, misses_a_ten, penalty_on, score_hand
from tutor.engine.seats import Side
from tutor.engine.table import Table

_NOTES = (Item.RENEGE, Item.HANDED_OVER, Item.THROWN_IN)
"""Lines that say what happened, and carry no points of their own."""


def _set_label(score: SideScore, table: Table) -> str:
    rules, contract, needs = table.rules, score.tally.contract, score.tally.needs
    cost = {"bid": f"{contract} × −10", "missed": f"{needs} × −10", "nothing": "no points"}[rules.set_cost]
    if misses_a_ten(rules, contract):
        cost = f"a missed ten costs {rules.ten_missed}"
    if penalty_on(table, score.side) is Penalty.SET:
        return f"Set on {'the board' if table.bids_itself else 'a bid'} of {contract}: {cost}"
    if table.bids_itself:
        return f"Missed the board of {contract}: {cost}"
    return f"Bid {contract} and fell {needs} short: {cost}"


def _renege_cost(books: int, score: SideScore, table: Table) -> str:
    costs: dict[Penalty | None, str] = {
        Penalty.GIVE_THREE: f"{count(books, 'book')} handed over",
        Penalty.LOSE_THREE: f"{count(books, 'book')} lost",
        Penalty.SET: "an automatic set",
        Penalty.GAME: "the game is lost",
    }
    return costs[penalty_on(table, score.side)]


def _line_label(line: Line, score: SideScore, table: Table, voice: Voice) -> str:
    rules, standing = table.rules, score.tally
    match line.item:
        case Item.NIL_MADE | Item.NIL_FAILED:
            assert line.seat is not None
            nil = capital(f"{voice.seat(line.seat).owner} {bid_word(table.bids[line.seat])}")
            if line.item is Item.NIL_MADE:
                return f"{nil} made"
            return f"{nil} failed, with {count(line.count, 'book')}" if line.count else f"{nil} lost for the renege"
        case Item.MADE:
            return f"Bid {line.count} and made it: {line.count} × 10"
        case Item.TEN_FOR_200:
            return f"Bid {line.count} and made it: ten for {line.points}"
        case Item.SET:
            return _set_label(score, table)
        case Item.BLIND_MADE:
            return f"Bid {line.count} blind and made it: {line.count} × 20"
        case Item.BID_BOSTON:
            return f"Bid all {line.count} books and made it"
        case Item.BOOKS:
            return f"The first hand bids itself: {line.count} × 10"
        case Item.RENEGE:
            return f"Renege: {_renege_cost(line.count, score, table)}"
        case Item.HANDED_OVER:
            return f"{count(line.count, 'book')} gained for the renege"
        case Item.THROWN_IN:
            return "Thrown in"
        case Item.BAGS:
            return count(line.count, "bag" if voice.knows("bag") else "extra book")
        case Item.NIL_BAGS:
            unpaid = ", unpaid" if rules.nil_books == "unpaid-bags" else ""
            return f"{count(line.count, 'bag')} from nil books{unpaid}"
        case Item.BAG_PENALTY:
            reached = f"{score.bags_before} + {standing.new_bags} = {score.bags_before + standing.new_bags} bags"
            return f"{reached}, and every {rules.bag_limit} cost {rules.bag_penalty}"
        case Item.BOSTON:
            return f"All {rules.hand_size} books" + (": a Boston" if voice.knows("Boston") else "")


def running_totals(score: SideScore, table: Table, voice: Voice) -> list[tuple[str, str]]:
    """The rows of a side's working that carry on to the next hand."""
    rows = []
    if score.score_before:
        rows.append((f"New score (it was {figure(score.score_before)})", figure(score.total)))
    if table.rules.bags_cost and voice.knows("bag") and (score.bags or score.bags_before):
        rows.append(("Bags carried on", str(score.bags)))
    if table.rules.sets_lose and score.sets and voice.knows("set"):
        rows.append((f"Sets so far (the limit is {table.rules.sets_lose})", str(score.sets)))
    if table.rules.sets_in_a_row_lose and score.sets_in_a_row and voice.knows("set"):
        rows.append((f"Sets in a row (the limit is {table.rules.sets_in_a_row_lose})", str(score.sets_in_a_row)))
    return rows


def working(score: SideScore, table: Table, voice: Voice) -> Block:
    rows = [
        (_line_label(line, score, table, voice), "" if line.item in _NOTES else signed(line.points))
        for line in score.lines
    ]
    rows += [("This hand", signed(score.points)), *running_totals(score, table, voice)]
    return Block(capital(f"{voice.side(score.side)}: {signed(score.points)}"), rows=tuple(rows))


def explain_ending(score: HandScore, voice: Voice) -> str:
    """A sentence on how the game ended, or on a tie. Empty while the game goes on as usual."""
    return ending_words(score.ending, score.totals, voice)


def why_thrown_in(table: Table, voice: Voice) -> str:
    if table.misdeal is not None:
        return capital(f"{voice.seat(table.misdeal)} asked for a new deal.")
    return f"The bids add up to {table.total_bid}, and these rules need {table.rules.min_table_bid}."


def _contract_events(score: SideScore, table: Table, voice: Voice) -> list[str]:
    team, standing = voice.side(score.side), score.tally
    was_set = f"{'were' if team.plural else 'was'} set on" if voice.knows("set") else "missed"
    events = ["paid for a renege"] if penalty_on(table, score.side) else []
    if table.bids_itself and standing.needs:
        events.append(f"{was_set} the board of {standing.contract}")
    elif table.bids_itself:
        took = "kept" if events else "ended with" if table.renege else "won"
        events.append(f"{took} {count(standing.counted, 'book')} on a hand with no bids")
    elif standing.contract:
        blind = "blind " if any(table.bids[seat].is_blind_contract for seat in score.side) else ""
        events.append(f"{was_set if standing.needs else 'made'} a {blind}contract of {standing.contract}")
    return events


def _summary(score: SideScore, table: Table, voice: Voice) -> str:
    team, standing = voice.side(score.side), score.tally
    events = _contract_events(score, table, voice)
    for item, verb in ((Item.NIL_MADE, "made"), (Item.NIL_FAILED, "failed")):
        if nils := [table.bids[line.seat] for line in score.lines if line.item is item and line.seat]:
            which = "two nils" if nils == [NIL, NIL] else join(f"a {bid_word(nil)}" for nil in nils)
            events.append(f"{verb} {which}")
    if standing.new_bags:
        events.append(f"took {count(standing.new_bags, 'bag' if voice.knows('bag') else 'extra book')}")
    said = f"{team} {join(events)}."
    if penalty := sum(line.points for line in score.lines if line.item is Item.BAG_PENALTY):
        return f"{said} With {-penalty} off for bags, that comes to {signed(score.points)}."
    return f"{said} That comes to {signed(score.points)}."


def explain_score(table: Table, voice: Voice, side: Side | None = None) -> Explanation:
    """The hand's score. The verdict is about `side`, by default the listener's; the working covers every side."""
    if table.is_thrown_in:
        then = "The same player deals again." if table.misdeal else "The deal moves on."
        return Explanation(Tone.INFO, "Thrown in", why_thrown_in(table, voice), "Nobody scores this hand.", then)
    rules, score = table.rules, score_hand(table)
    side = side or rules.side_of(voice.you or rules.seats[0])
    ordered = sorted(score.sides, key=lambda each: each.side != side)
    ending = explain_ending(score, voice)
    boston = ""
    for each in score.sides:
        if not ending and voice.knows("Boston") and any(line.item is Item.BOSTON for line in each.lines):
            boston = f"{voice.side(each.side)} took all {rules.hand_size} books, a Boston."
    blocks = tuple(working(each, table, voice) for each in ordered)
    return Explanation(Tone.INFO, "The score", _summary(ordered[0], table, voice), boston, ending, blocks=blocks)
