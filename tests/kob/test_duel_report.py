"""How `kob duel` words a lead."""

import pytest

from games.series import Score
from kob.duel.report import Report


@pytest.mark.parametrize(
    ("points", "line"),
    [
        ([1, 1, 1, 0] * 10, "A scores 75.0%: +191 Elo, 95% interval +58 to +285"),
        ([1] * 19 + [0], "A scores 95.0%: +512 Elo, 95% interval +98 or more"),
        ([0] * 19 + [1], "A scores 5.0%: -512 Elo, 95% interval -98 or less"),
        ([1] * 20, "A scores 100.0%: no Elo estimate without a loss or a draw, 95% interval +130 or more"),
        ([0] * 20, "A scores 0.0%: no Elo estimate without a win or a draw, 95% interval -130 or less"),
        ([0], "A scores 0.0%: no Elo estimate without a win or a draw, 95% interval +279 or less"),
    ],
)
def test_a_lead_is_worded_with_finite_numbers_only(points, line):
    assert line in Report("snake", ("a", "b"), seed=0, sprt=False, score=Score(points=points)).as_text().splitlines()
