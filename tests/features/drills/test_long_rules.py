"""Drills and handouts under rules with many changed options."""

from dataclasses import replace

import pytest

from tests.engine.longest_rules import LONGEST_RULES
from tests.sites import CONTENT, write_site
from tests.support import run, text_of
from tutor.engine.options import differences, parse_rules_code, rules_code
from tutor.engine.rules import STANDARD
from tutor.features.drills.kinds import Drills

WINDOWS_PATH, ROOM_FOR_THE_FOLDER = 259, 100


def test_a_folder_keeps_the_ordinary_code_up_to_60_characters():
    code = "standard~target.2500~nil_books.count~bag_limit.5~set_cost.missed"
    assert Drills(parse_rules_code(code)).folder("legal").startswith("drills/v1/legal/short1.")
    code = "standard~target.250~nil.50~nil_books.ignored~set_cost.missed"
    assert len(code) == 60
    assert Drills(parse_rules_code(code)).folder("legal") == f"drills/v1/legal/{code}/"


@pytest.mark.parametrize("path", ["{}7/", "teach/paper/{}1-3/key.html"])
def test_a_long_link_opens_the_same_exercise_as_its_short_form(client, path):
    rules = replace(LONGEST_RULES, players="partners")
    folders = f"drills/v1/mixed/{rules_code(rules)}/", Drills(rules).folder("mixed")
    long, short = (client.get("/" + path.format(folder)) for folder in folders)
    assert len(folders[1]) < len(folders[0])
    assert long.status_code == short.status_code == 200
    assert text_of(long) == text_of(short)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [LONGEST_RULES, parse_rules_code("standard~target.250~nil.50~nil_books.ignored~set_cost.missed")]
)
def test_the_longest_built_path_leaves_room_on_windows(tmp_path, rules):
    options = "".join(f"  {name}: {value}\n" for name, value in differences(rules, STANDARD).items())
    site = write_site(tmp_path / "site", "title: One\nsteps:\n  - say: Hello.\n", f"{CONTENT}rules:\n{options}")
    result = run("build", site, "--out", out := tmp_path / "out")
    assert result.exit_code == 0, result.output
    assert (out / Drills(rules).folder("score") / "20/index.html").is_file()
    longest = max((path.relative_to(out).as_posix() for path in out.rglob("*")), key=len)
    assert len(longest) <= WINDOWS_PATH - ROOM_FOR_THE_FOLDER, longest
