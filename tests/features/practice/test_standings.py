import pytest

from tests.features.practice.support import sitting_of
from tutor.features.practice.standings import standings

WE_WERE_SET = "1.e92dba0b2f.1.0.h3343NXZmiabjMHCEKDFIJBGcyzwOnvdogflhptkuRYTesSxqQWrVUALP"
"""South's team bid 6 and won 4. The other team bid 7 and won 9."""


@pytest.mark.parametrize(
    ("rules", "ours", "theirs"),
    [
        ("standard", [], []),
        ("standard~sets_lose.3", ["1 set"], ["0 sets"]),
        ("standard~sets_in_a_row_lose.2", ["1 set in a row"], []),
    ],
)
def test_the_score_counts_sets_only_where_they_can_lose_the_game(rules, ours, theirs):
    (row,) = standings(sitting_of(f"table?rules={rules}&game={WE_WERE_SET}")).rows
    assert row.sides == [("−60", ["−60", "0 bags", *ours]), ("72", ["+72", "2 bags", *theirs])]
