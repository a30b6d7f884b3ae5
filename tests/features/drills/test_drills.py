import hashlib
import random
from collections import Counter

import pytest

from tests.hands import random_rules
from tutor.course.model.states import walk
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.features.drills import views
from tutor.features.drills.kinds import MIXED, VERSIONS, Drills, make_drill

KINDS = VERSIONS[1]


def solution(lesson):
    return next(state for state in walk(lesson) if state.frame.status == "solved")


def test_every_kind_has_one_right_answer_under_any_rules():
    rng = random.Random(1)
    for rules in [*NAMED_RULES.values(), *(random_rules(rng) for _ in range(40))]:
        for kind in Drills(rules).kinds:
            states = list(walk(make_drill(Drills(rules), kind, rng.randrange(1, 10**9))))
            assert len({state.address.moves for state in states if state.frame.status == "solved"}) == 1
            assert all(state.frame.coach.verdict for state in states if state.address.moves)


@pytest.mark.parametrize("kind", KINDS)
def test_no_answer_is_a_safe_guess(kind):
    drills = [make_drill(Drills(STANDARD), kind, number) for number in range(1, 61)]
    places = Counter(
        [button.to for button in next(walk(d)).frame.buttons].index(solution(d).address.moves) for d in drills
    )
    assert max(places.values()) <= (40 if kind in ("legal", "broken") else 25)


def test_the_instructive_cases_come_up():
    legal = " ".join(
        solution(make_drill(Drills(STANDARD), "legal", number)).frame.coach.text for number in range(1, 61)
    )
    assert all(
        words in legal for words in ("only spades left", "Nobody has broken", "may cut", "can't win a", "has to wait")
    )
    scores = " ".join(
        solution(make_drill(Drills(STANDARD), "score", number)).frame.coach.text for number in range(1, 61)
    )
    assert all(words in scores for words in ("off for bags", "made a nil", "failed a nil", "was set on"))


def test_the_table_does_not_say_whether_spades_are_broken(client):
    assert "Spades not broken" not in (page := client.get("/drills/v1/broken/standard/1/").text)
    assert "Spades broken" not in page


def test_a_mix_goes_round_the_kinds():
    assert [Drills(STANDARD, version=1).kind_at(MIXED, number) for number in range(1, 7)] == [*KINDS, "legal"]


def test_shared_links_to_version_1_drills_never_change():
    digest = hashlib.sha256()
    for name in ("standard", "kitchen-table", "two-player"):
        for kind in (*KINDS, MIXED):
            for number in range(1, 9):
                scene = make_drill(Drills(NAMED_RULES[name], version=1), kind, number).steps[0].task.scene
                table = scene.position.table
                facts = [dict(scene.position.hands), scene.played, dict(table.bids), dict(table.books), table.bags]
                digest.update(repr(facts).encode())
    assert digest.hexdigest()[:16] == "d70a005cb65c278f"


def test_a_new_version_is_served_beside_the_old(client, site, monkeypatch):
    old = [f"/{folder}drills/v1/mixed/standard/{end}/" for folder, end in (("", "7"), ("teach/paper/", "1-12"))]
    for version in VERSIONS.keys() - {1}:
        monkeypatch.delitem(VERSIONS, version)
    before = [client.get(path).text for path in old]
    assert client.get("/drills/v2/score/standard/7/").status_code == 404
    monkeypatch.setitem(VERSIONS, 2, {"score": KINDS["score"]})
    assert [client.get(path).text for path in old] == before
    assert "How many points" in client.get("/drills/v2/mixed/standard/7/").text
    assert "drills/v2/mixed/" in client.get("/drills/").text
    assert {"drills/v1/legal/standard/1/", "drills/v2/score/standard/1/"} <= set(views.static_paths(site))


def test_the_newest_drills_keep_every_kind():
    assert set(VERSIONS[max(VERSIONS)]) >= {kind for kinds in VERSIONS.values() for kind in kinds}
