"""A visitor without JavaScript: follows a page's own links, and fills in a page's own forms."""

from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin

import yaml

from tests.support import DATA, text_of
from tutor.engine.options import named_rules, rules_code, with_options

CASES = yaml.load((DATA / "cases.yaml").read_text("utf-8"), yaml.BaseLoader)


def code_of(case):
    return rules_code(with_options(named_rules(case.get("rules", "standard")), case.get("set", {})))


class Element:
    def __init__(self, tag, attributes=()):
        self.tag, self.attributes, self.children = tag, dict(attributes), []

    def all(self, tag=None, **attributes):
        """`data_card=True` asks only that the attribute is there."""
        for child in self.children:
            if isinstance(child, Element):
                has = {name.replace("-", "_"): value for name, value in child.attributes.items()}
                if tag in (None, child.tag) and all(n in has and v in (True, has[n]) for n, v in attributes.items()):
                    yield child
                yield from child.all(tag, **attributes)

    @property
    def raw_text(self):
        return "".join(child if isinstance(child, str) else child.raw_text for child in self.children)

    @property
    def text(self):
        return " ".join(self.raw_text.split())


class _Parser(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.open = [Element("root")]
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.open[-1].children.append(element := Element(tag, attrs))
        if tag not in ("input", "meta", "link"):
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


class Visitor:
    def __init__(self, client, address):
        self.client, self.address = client, "/"
        self.go(address)

    def go(self, address, data=None):
        self.address = urljoin(self.address, address)
        self.response = self.client.open(self.address, method="GET" if data is None else "POST", data=data)
        if location := self.response.location:
            assert not location.startswith(("/", "http")), "a redirect must be relative"
            return self.go(location)
        self.page = _Parser(self.response.text).open[0]
        self.picked = {}
        return self

    def find(self, id):
        return next(self.page.all(id=id), None)

    def tap(self, *labels):
        """A card by its code, or a link or a named set by its words."""
        for label in labels:
            if named := self._set_called(label):
                self.picked["start"] = named
                continue
            links = [link for link in self.find("main").all("a") if link.text.startswith(label)]
            self.go((self.find(f"card-{label}") or min(links, key=lambda link: len(link.text))).attributes["href"])
        return self

    def _set_called(self, title):
        for label in self.page.all("label"):
            if [each.text for each in label.all("b")] == [title]:
                return next(label.all("input", name="start")).attributes["value"]
        return None

    def values(self):
        """What the page's last form would send."""
        fields = {area.attributes["name"]: area.raw_text for area in self._form().all("textarea")}
        for box in self._form().all("input", name=True):
            if box.attributes.get("type") not in ("radio", "checkbox") or "checked" in box.attributes:
                fields[box.attributes["name"]] = box.attributes["value"]
        return fields | self.picked

    def submit(self, typed=()):
        form, typed = self._form(), dict(typed)
        assert typed.keys() <= {field.attributes["name"] for field in form.all(name=True)}
        fields, action = self.values() | typed, form.attributes["action"]
        return self.go(action, fields) if "method" in form.attributes else self.go(f"{action}?{urlencode(fields)}")

    def _form(self):
        return list(self.page.all("form"))[-1]

    def cards_in(self, id):
        return {card.attributes["data-card"] for card in self.find(id).all(data_card=True)}

    @property
    def words(self):
        return text_of(self.response)

    @property
    def question(self):
        return next((next(asked.all("h2")).text for asked in self.page.all(data_announce=True)), None)

    @property
    def verdict(self):
        return next(self.find("coach").all("h2")).text.lstrip("✓✕↺ ")

    @property
    def reason(self):
        return next(self.find("coach").all("p")).text

    @property
    def errors(self):
        found = self.page.all(id=True, **{"class": "field-error"})
        return {error.attributes["id"].removesuffix("-error"): error.text for error in found}
