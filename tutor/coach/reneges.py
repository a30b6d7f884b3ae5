"""Words for what a renege costs."""

from tutor.coach.phrases import capital, join
from tutor.coach.voice import Subject
from tutor.engine.renege import Penalty, penalties
from tutor.engine.rules import Rules

PENALTY_LABELS = {
    Penalty.GIVE_THREE: "Hand over three books",
    Penalty.LOSE_THREE: "Lose three books",
    Penalty.SET: "A set",
    Penalty.GAME: "The game",
}

_THAT_SIDE = Subject("the side that reneged", "its")


def _pays(penalty: Penalty, who: Subject) -> str:
    return {
        Penalty.GIVE_THREE: f"{who.verb('hand')} over three books",
        Penalty.LOSE_THREE: f"{who.verb('lose')} three books",
        Penalty.SET: f"{who.verb('are')} set",
        Penalty.GAME: f"{who.verb('lose')} the game",
    }[penalty]


def penalty_words(penalty: Penalty, who: Subject) -> str:
    """One sentence: `North and South lose three books.`"""
    return capital(f"{who} {_pays(penalty, who)}.")


def table_penalty(rules: Rules) -> str:
    """What a renege costs under these rules, or the usual choices if they leave it to the table."""
    pays = join((_pays(penalty, _THAT_SIDE) for penalty in penalties(rules)), "or")
    if rules.renege == "ask":
        return f"Your table picks the penalty. By custom, {_THAT_SIDE} {pays}."
    return f"Under these rules, {_THAT_SIDE} {pays}."
