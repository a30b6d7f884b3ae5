from urllib.parse import urlsplit

import pytest
import segno

from tests.engine.longest_rules import LONGEST_RULES
from tests.features.referee.support import Visitor
from tutor.engine.options import parse_rules_code, rules_code


@pytest.mark.parametrize("code", ["classic~target.250", rules_code(LONGEST_RULES)], ids=["plain", "longest"])
def test_the_qr_code_opens_the_same_sheet_on_another_phone(client, app, code):
    visitor = Visitor(client, f"/rules/sheet/?rules={code}")
    address = visitor.find("qr-code").attributes["data-address"]
    assert address.startswith("http://localhost/rules/sheet/?rules=")
    assert parse_rules_code(urlsplit(address).query.removeprefix("rules=")) == parse_rules_code(code)
    assert segno.make_qr(address).svg_inline(omitsize=True, light="#fff") in visitor.response.text
    assert segno.make_qr(address).version <= 8


def test_a_guest_keeps_their_own_rules_unless_they_take_these(client):
    client.set_cookie("house-rules-1", "solo")
    visitor = Visitor(client, "/rules/sheet/?rules=jokers&saved=yes")
    assert "Saved" not in visitor.words
    assert "replaces your house rules: Solo" in visitor.tap("Make them mine").words
    assert client.get_cookie("house-rules-1").value == "solo"
    assert "Saved: Jokers" in visitor.submit().words
