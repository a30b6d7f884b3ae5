"""A visitor who keeps score without JavaScript."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.features.referee.support import Visitor

SEATS = ("north", "east", "south", "west")
FAMILY = dict(zip(SEATS, ("Ann", "Bo", "Cy", "Di"), strict=True))


class Scorer(Visitor):
    def by(self, whom):
        """Write this hand by team or by player, where there is a choice."""
        return self.tap(f"By {whom}") if f"By {whom}" in self.words else self

    def press(self, label, more=()):
        """Send the form that has this button. `more` stands in for what static/page.js would add."""
        form, button = next(
            (form, button.attributes)
            for form in self.page.all("form")
            for button in form.all("button")
            if button.text.startswith(label)
        )
        fields = {box.attributes["name"]: box.attributes["value"] for box in form.all("input", type="hidden")}
        fields |= self.values() if form is self._form() else {}
        fields |= {button["name"]: button["value"]} if "name" in button else {}
        return self.go(form.attributes["action"], fields | dict(more))

    def change_rules(self, code):
        """Follow "Change" as the picker does: back to `next`, with the rules in it swapped."""
        change = next(link for link in self.page.all("a") if link.text.startswith("Change"))
        path, _, query = dict(parse_qsl(urlsplit(change.attributes["href"]).query))["next"].partition("?")
        return self.go(f"/{path}?{urlencode(dict(parse_qsl(query)) | {'rules': code})}")

    @property
    def boxes(self):
        return {box.attributes["name"]: box.attributes["value"] for box in self.page.all("input", data_row=True)}

    @property
    def hands(self):
        return sum(row.attributes["id"].startswith("hand-") for row in self.page.all("details", id=True))


def start(client, code="standard", **setup):
    visitor = Scorer(client, f"/score/?rules={code}")
    return visitor.submit({seat: name for seat, name in FAMILY.items() if seat in visitor.values()} | setup)


def hand(bids, books="", seats=SEATS):
    rows = {"bid": bids.split(), "won": books.split() or [""] * len(seats)}
    return {f"{row}-{seat}": value for row in rows if rows[row] for seat, value in zip(seats, rows[row], strict=True)}


def by_team(bids, books=""):
    return hand(bids, books, ("team-0", "team-1"))


def figures(visitor, kind, within="standings"):
    found = visitor.find(within).all(**{"class": kind})
    return [int(each.text.split()[0].replace("−", "-")) for each in found]


def last_saved(client):
    return client.get_cookie("score-pad-1", path="/score").value
