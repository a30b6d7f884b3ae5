"""`why` and `score`: rulings on what happened at a real table."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import click

from tutor.cli.shared import argument, json_option, legality_json, print_explanation, print_json, sides_json
from tutor.coach.illegal import reported_card_refusal
from tutor.coach.illegal_bids import refused_bids
from tutor.coach.legal import explain_card
from tutor.coach.scores import explain_score
from tutor.coach.voice import Voice
from tutor.engine import entry
from tutor.engine.notation import parse_bid, parse_card, parse_cards, split_list
from tutor.engine.options import named_rules, with_options
from tutor.engine.play import legal_cards
from tutor.engine.rules import NAMED_RULES, Rules
from tutor.engine.scoring import score_hand
from tutor.engine.typed import InputError, quoted

T = TypeVar("T")

rules_option = click.option(
    "--rules", "name", default="standard", metavar="NAME", help=f"One of: {', '.join(NAMED_RULES)}."
)
set_option = click.option("--set", "changes", multiple=True, metavar="OPTION=VALUE", help="Change one rule option.")


def _rules(name: str, changes: tuple[str, ...]) -> Rules:
    with argument("--rules"):
        rules = named_rules(name)
    with argument("--set"):
        for change in changes:
            if "=" not in change:
                raise InputError(f"{quoted(change)} has no value.", "Write it like target=250.")
        return with_options(rules, dict(change.split("=", 1) for change in changes))


def _each(text: str, parse: Callable[[str], T], option: str) -> list[T]:
    with argument(option):
        return [parse(word) for word in split_list(text)]


@click.command()
@click.option("--hand", required=True, metavar="CARDS", help="The whole remaining hand, with the card in question.")
@click.option("--table", "book", default="", metavar="CARDS", help="The book so far, in order of play.")
@click.option("--play", required=True, metavar="CARD", help="The card in question.")
@click.option("--broken", is_flag=True, help="Spades were already broken.")
@click.option("--first-book", is_flag=True, help="This is the first book of the hand.")
@rules_option
@set_option
@json_option
def why(
    hand: str, book: str, play: str, broken: bool, first_book: bool, name: str, changes: tuple[str, ...], as_json: bool
) -> None:
    """Say whether a card may be played, and why."""
    rules = _rules(name, changes)
    with argument("--hand"):
        held = parse_cards(hand)
    with argument("--table"):
        played = parse_cards(book)
    with argument("--play"):
        card = parse_card(play)
    with argument("--hand", "--table"):
        view = entry.reported_turn(rules, held, played, broken, first_book, tried=card)
    explanation = reported_card_refusal(view, card, Voice(rules)) or explain_card(view, card, Voice(rules))
    refusal = explanation.refusal
    if as_json:
        allowed = refusal.allowed if refusal else legal_cards(view.table, view.hand)
        print_json({**legality_json(explanation), "legal_cards": allowed, "explanation": explanation.text})
    else:
        click.echo(f"{explanation.headline if refusal else 'Allowed'}.")
        print_explanation(replace(explanation, blocks=()))


@click.command()
@click.option("--bids", required=True, metavar="4,3,2,nil", help="From north, clockwise.")
@click.option("--books", required=True, metavar="5,4,4,0", help="From north, clockwise.")
@click.option("--scores", default="", metavar="0,0", help="Before this hand, from north's side.")
@click.option("--bags", default="", metavar="0,0", help="Before this hand, from north's side.")
@rules_option
@set_option
@json_option
def score(bids: str, books: str, scores: str, bags: str, name: str, changes: tuple[str, ...], as_json: bool) -> None:
    """Score a hand, line by line."""
    rules = _rules(name, changes)
    with argument("--bids", "--books", "--scores", "--bags"):
        table = entry.reported_hand(
            rules,
            _each(bids, lambda text: parse_bid(text, rules), "--bids"),
            _each(books, lambda text: entry.parse_books(text, rules), "--books"),
            _each(scores, entry.parse_score, "--scores"),
            _each(bags, lambda text: entry.parse_bags(text, rules), "--bags"),
        )
    voice = Voice(rules, you=None)
    if refusals := [why for _, why in refused_bids(table, voice)]:
        raise click.BadParameter(refusals[0], param_hint="--bids")
    explanation = explain_score(table, voice)
    if as_json:
        result = score_hand(table)
        print_json({"sides": sides_json(result), "winner": result.winner, "explanation": explanation.text})
    else:
        print_explanation(explanation)
