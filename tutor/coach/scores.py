"""Words for a finished hand: the score worked line by line, and the end of the game."""

from tutor.coach.explanation import Block, Explanation, Tone
from tutor.coach.phrases import bid_word, capital, count, figure, join, signed
from tutor.coach.voice import Voice
from tutor.engine.bids import NIL
from tutor.engine.scoring import EndReason, HandScore, Item, Line, SideScore, score_hand
from tutor.engine.seats import Side
from tutor.engine.table import Table


def _line_label(line: Line, score: SideScore, table: Table, voice: Voice) -> str:
    rules, standing = table.rules, score.tally
    match line.item:
        case Item.NIL_MADE | Item.NIL_FAILED:
            assert line.seat is not None
            nil = capital(f"{voice.seat(line.seat).owner} {bid_word(table.bids[line.seat])}")
            return f"{nil} failed, with {count(line.count, 'book')}" if line.count else f"{nil} made"
        case Item.MADE:
            return f"Bid {line.count} and made it: {line.count} × 10"
        case Item.TEN_FOR_200:
            return f"Bid {line.count} and made it: ten for 200"
        case Item.SET:
            cost = {"bid": f"{line.count} × −10", "missed": f"{standing.needs} × −10", "nothing": "no points"}
            return f"Bid {line.count} and fell {standing.needs} short: {cost[rules.set_cost]}"
        case Item.BAGS:
            return count(line.count, "bag" if voice.knows("bag") else "extra book")
        case Item.NIL_BAGS:
            return f"{count(line.count, 'bag')} from nil books"
        case Item.BAG_PENALTY:
            reached = f"{score.bags_before} + {standing.new_bags} = {score.bags_before + standing.new_bags} bags"
            return f"{reached}, and every {rules.bag_limit} cost {rules.bag_penalty}"
        case Item.BOSTON:
            return f"All {rules.hand_size} books" + (": a Boston" if voice.knows("Boston") else "")


def working(score: SideScore, table: Table, voice: Voice) -> Block:
    rows = [(_line_label(line, score, table, voice), signed(line.points)) for line in score.lines]
    rows.append(("This hand", signed(score.points)))
    if score.score_before:
        rows.append((f"New score (it was {figure(score.score_before)})", figure(score.total)))
    if table.rules.bags_cost and voice.knows("bag") and (score.bags or score.bags_before):
        rows.append(("Bags carried on", str(score.bags)))
    return Block(capital(f"{voice.side(score.side)}: {signed(score.points)}"), rows=tuple(rows))


def explain_ending(score: HandScore, voice: Voice) -> str:
    """A sentence on how the game ended, or on a tie. Empty while the game goes on as usual."""
    if score.ending is None:
        return ""
    rules, best = voice.rules, max(score.totals)
    if score.winner is None:
        return f"The top score is tied at {figure(best)}, so one more hand is played."
    winner = voice.side(rules.sides[score.winner])
    if score.ending.reason is EndReason.MERCY:
        lowest = min(score.totals)
        loser = voice.side(rules.sides[score.totals.index(lowest)])
        return capital(f"{loser.does('fall')} to {figure(lowest)}, so {winner.does('win')} by the mercy rule.")
    if sum(total >= rules.target for total in score.totals) > 1:
        return f"More than one side reached {rules.target}, and {winner.does('win')} with the top score of {best}."
    return capital(f"{winner.does('reach')} {rules.target} and {winner.verb('win')} the game with {best}.")


def _summary(score: SideScore, table: Table, voice: Voice) -> str:
    team, standing = voice.side(score.side), score.tally
    events = []
    if standing.contract:
        missed = f"{'were' if team.plural else 'was'} set on" if voice.knows("set") else "missed"
        events.append(f"{missed if standing.needs else 'made'} a contract of {standing.contract}")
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
