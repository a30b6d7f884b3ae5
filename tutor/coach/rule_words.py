"""A set of rules, named and described in a few words."""

from collections.abc import Mapping

from tutor.coach.phrases import capital, count, figure, join
from tutor.engine.options import OPTIONS, differences, nearest_named
from tutor.engine.rules import NAMED_RULES, Rules


def option_phrase(rules: Rules, option: str) -> str:
    """How these rules set one option, to follow "played with"."""
    phrases = {
        "players": {"partners": "two teams", "solo": "no partners", "two-player": "two players"}[rules.players],
        "jokers": {"none": "no jokers", "big-little": "big and little joker"}.get(rules.jokers, rules.jokers),
        "target": f"games to {rules.target}",
        "mercy": "no mercy rule" if rules.mercy is None else f"a mercy rule at {figure(rules.mercy)}",
        "nil": "no nil" if rules.nil is None else f"nil for {rules.nil}",
        "nil_books": {
            "bags": "a nil's books as bags",
            "count": "a nil's books counting for the team",
            "ignored": "a nil's books ignored",
        }[rules.nil_books],
        "blind_nil": "no blind nil" if rules.blind_nil is None else f"blind nil for {rules.blind_nil}",
        "blind_nil_pass": f"{count(rules.blind_nil_pass, 'card')} passed for a blind nil",
        "blind_nil_behind": f"blind nil only when {rules.blind_nil_behind} behind"
        if rules.blind_nil_behind
        else "blind nil at any score",
        "bag_points": f"bags worth {figure(rules.bag_points)}",
        "bag_limit": "no bag penalty"
        if rules.bag_limit is None
        else f"a penalty every {count(rules.bag_limit, 'bag')}",
        "bag_penalty": f"a bag penalty of {rules.bag_penalty}",
        "set_cost": {
            "bid": "a set costing the whole bid",
            "missed": "a set costing only the books short",
            "nothing": "a set costing nothing",
        }[rules.set_cost],
        "min_team_bid": f"a board of {rules.min_team_bid}" if rules.min_team_bid else "no board",
        "ten_for_200": "ten for 200" if rules.ten_for_200 else "no ten for 200",
        "boston_bonus": f"{rules.boston_bonus} for a Boston" if rules.boston_bonus else "no Boston bonus",
        "lead_spades": "spades led any time" if rules.lead_spades == "anytime" else "spades led once broken",
        "forced_lead_breaks": f"a forced lead {'' if rules.forced_lead_breaks else 'not '}breaking spades",
        "first_lead": "the lowest club led first"
        if rules.first_lead == "lowest-club"
        else "the dealer's left leading first",
    }
    return phrases[option]


def options_that_matter(rules: Rules) -> list[str]:
    """Leaves out those that another option has switched off."""
    idle = {
        "nil_books": not rules.any_nil,
        "blind_nil_pass": rules.blind_nil is None or not rules.has_partners,
        "blind_nil_behind": rules.blind_nil is None,
        "bag_penalty": rules.bag_limit is None,
        "min_team_bid": not rules.has_partners,
        "forced_lead_breaks": rules.lead_spades == "anytime",
    }
    return [option for option in OPTIONS if not idle.get(option)]


def how_it_differs(rules: Rules, base: Rules) -> str:
    phrases = [option_phrase(rules, option) for option in differences(rules, base)]
    return join(sorted(phrases, key=lambda phrase: phrase.startswith("no ")))  # or "no" would seem to cover the rest


def set_title(name: str) -> str:
    return capital(name if name in ("two-player", "joker-joker-deuce") else name.replace("-", " "))


def rules_title(rules: Rules, known: Mapping[str, Rules] = NAMED_RULES) -> str:
    """Such as `Classic, with games to 250`."""
    if exact := [name for name, named in known.items() if named == rules]:
        return set_title(exact[-1])
    name, _ = nearest_named(rules)
    return f"{set_title(name)}, with {how_it_differs(rules, NAMED_RULES[name])}"
