"""Rules with every option changed to the value that takes most room in a code."""

from tutor.engine.option_values import Amount, OneOf
from tutor.engine.options import OPTIONS
from tutor.engine.rules import STANDARD, Rules


def _longest(name, values):
    usual = getattr(STANDARD, name)
    if isinstance(values, Amount):
        return max({values.low, values.high} - {usual}, key=lambda amount: (abs(amount), amount))
    return next(word for word in values.words if word != usual) if isinstance(values, OneOf) else not usual


LONGEST_RULES = Rules(**{name: _longest(name, values) for name, values in OPTIONS.items()})
