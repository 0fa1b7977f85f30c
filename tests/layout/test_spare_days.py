"""How many cards go before the spare days."""

import pytest

from prep.layout.spare_days import cards_in_front


@pytest.mark.parametrize(
    ("needs", "at_least", "expected"),
    [
        ([{2: 0.5, 3: 0.45, 6: 0.05}], [2], [3]),
        ([{2: 0.5, 3: 0.45, 6: 0.05}], [4], [4]),
        ([{2: 0.8, 5: 0.2}], [0], [5]),
        ([{2: 0.92, 3: 0.08}, {2: 0.95, 3: 0.05}], [2, 2], [3, 2]),  # Each has enough alone, but 0.92 × 0.95 is 0.87.
    ],
)
def test_they_cover_nine_journeys_in_ten(needs, at_least, expected):
    assert cards_in_front(needs, at_least) == expected
