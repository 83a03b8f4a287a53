"""Trying only the readings that matter gives what trying all their combinations would."""

import pytest

from toccat_site.figures.variants import ALL, variants


@pytest.mark.parametrize(
    "make",
    [
        lambda readings: 1,
        lambda readings: readings.doublet_hit,
        lambda readings: (readings.doublet_hit, readings.march_doublet),
        lambda readings: readings.doublet_hit == "once" and readings["jan-doublet"] == "4",
        str,
    ],
    ids=["none", "one", "two", "one hides another", "all"],
)
def test_each_combination_is_listed_with_its_own_result(make):
    expected = {}
    for number, readings in enumerate(ALL):
        expected.setdefault(make(readings), []).append(number)
    assert variants(make) == list(expected.items())
