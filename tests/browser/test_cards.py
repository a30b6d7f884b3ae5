"""What a card's face shows."""

from tests.browser.support import DESKTOP, PHONE

FIGURES = """cards => cards.map((card) => {
  const style = getComputedStyle(card.querySelector("svg + svg"));
  return [card.dataset.card, style.backgroundImage.includes("courts.svg") ? style.backgroundPosition : null];
})"""
CROWDED = """cards => cards.filter((card) => {
  const figure = card.querySelector("svg + svg").getBoundingClientRect();
  const suit = card.querySelector("svg").getBoundingClientRect();
  return figure.width && figure.left < suit.right && figure.top < suit.bottom;
}).map((card) => card.dataset.card)"""
COVERED_RANKS = """cards => cards.filter((card) => {
  const rank = card.querySelector("b").getBoundingClientRect();
  const overhang = 4; // tight letter-spacing draws the last digit past its box
  return !card.contains(document.elementFromPoint(rank.right + overhang, rank.top + rank.height / 2));
}).map((card) => card.dataset.card)"""
TABLETS = ({"width": 768, "height": 1024}, {"width": 1024, "height": 768})


def test_each_court_rank_and_the_jokers_have_a_figure_of_their_own(page, server):
    figures = {}
    for path in ("", "lessons/jokers/"):
        page.goto(server + path)
        figures |= dict(page.locator(".card[data-card]").evaluate_all(FIGURES))
    assert len({figures[card] for card in ("JD", "QC", "KH", "BJ")} - {None}) == 4
    assert (figures["KS"], figures["LJ"], figures["AS"]) == (figures["KH"], figures["BJ"], None)
    assert page.request.get(f"{server}static/courts.svg").ok


def test_nothing_covers_the_rank_or_the_suit_in_the_corner(page, server):
    page.goto(f"{server}lessons/following-suit/win-it.html")
    for size in (PHONE, *TABLETS, DESKTOP):
        page.set_viewport_size(size)
        assert page.locator("#hand .card").evaluate_all(COVERED_RANKS) == [], size
        assert page.locator("#hand .card").evaluate_all(CROWDED) == []
