"""Rules with every option changed to the value that takes most room in a code, as far as they can go together."""

from dataclasses import replace

from tutor.engine.clashes import clash_in
from tutor.engine.option_values import Amount, OneOf
from tutor.engine.options import OPTIONS
from tutor.engine.rules import STANDARD, Rules


def _longest(name, values):
    usual = getattr(STANDARD, name)
    if isinstance(values, Amount):
        return max({values.low, values.high} - {usual}, key=lambda amount: (abs(amount), amount))
    return next(word for word in values.words if word != usual) if isinstance(values, OneOf) else not usual


def _playable(rules):
    while clash := clash_in(rules):
        option = clash.options[-1] if "bidding" in clash.options else clash.options[0]  # free bidding keeps the rest
        rules = replace(rules, **{option: getattr(STANDARD, option)})
    return rules


LONGEST_RULES = _playable(Rules(**{name: _longest(name, values) for name, values in OPTIONS.items()}))
