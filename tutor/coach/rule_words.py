"""A set of rules, named and described in a few words."""

from collections.abc import Iterable, Mapping

from tutor.coach.option_words import OPTION_WORDS
from tutor.coach.phrases import capital, join
from tutor.coach.vocabulary import as_written
from tutor.engine.options import OPTIONS, differences, nearest_named
from tutor.engine.rules import NAMED_RULES, Rules


def _left_out(rules: Rules, option: str) -> str:
    """What this option takes out of the game, if anything."""
    without = OPTION_WORDS[option].without
    return without[1] if without and without[0] == getattr(rules, option) else ""


def option_phrase(rules: Rules, option: str) -> str:
    """How these rules set one option, to follow "played with"."""
    phrase, value = OPTION_WORDS[option].phrase, getattr(rules, option)
    if thing := _left_out(rules, option):
        return f"no {thing}"
    if option == "ten_for_200":  # it is named for its prize, which is an option of its own
        return option_phrase(rules, "ten_made")
    return phrase(value) if callable(phrase) else phrase[value]


def option_phrases(rules: Rules, options: Iterable[str]) -> list[str]:
    """The phrases for these options, less any repeat."""
    return list(dict.fromkeys(option_phrase(rules, option) for option in options))


def options_that_matter(rules: Rules) -> list[str]:
    """The options that no other has switched off."""
    return [option for option in OPTIONS if OPTION_WORDS[option].matters(rules)]


def how_it_differs(rules: Rules, base: Rules) -> str:
    # What is left out comes last, or its "no" would seem to cover the rest.
    options = sorted(differences(rules, base), key=lambda option: bool(_left_out(rules, option)))
    return join(option_phrases(rules, options))


def set_title(name: str) -> str:
    keeps_hyphens = name in ("two-player", "three-player", "joker-joker-deuce")
    return as_written(capital(name if keeps_hyphens else name.replace("-", " ")))  # a site may have named it


def rules_title(rules: Rules, known: Mapping[str, Rules] = NAMED_RULES) -> str:
    """A name for any rules, such as `Classic, with games to 250`."""
    if exact := [name for name, named in known.items() if named == rules]:
        return set_title(exact[-1])
    name, _ = nearest_named(rules, {name: known[name] for name in NAMED_RULES if name in known} or known)
    return f"{set_title(name)}, with {how_it_differs(rules, known[name])}"
