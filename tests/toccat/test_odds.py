from toccat import Position, Readings, Throw
from toccat.odds import dice, hits
from toccat.odds.throw_map import mean, throw_map
from toccat.values.throw import ALL_WAYS, THROWS


def test_throws_and_sums():
    assert (ALL_WAYS, len(THROWS)) == (36, 21)
    assert dice.sum_ways(2) == dict(zip(range(2, 13), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], strict=True))
    assert (dice.mean_sum(2), dice.sum_ways(3)[10], dice.sum_ways(6)[21]) == (7, 27, 4332)


def test_a_chance_as_count_percentage_and_odds():
    chance = dice.chance_of_sums(2, [6, 7, 8])
    assert (str(chance), chance.percent, chance.odds) == ("16 of 36", "44.4%", "4 to 5")
    assert dice.chance_of_sums(6, [6]).percent == "0.002%"


def test_throws_that_hit_by_distance():
    def ways(count):
        return [hits.chance(count([distance])).ways for distance in hits.DISTANCES]

    assert ways(hits.throws_that_hit) == [11, 12, 13, 14, 15, 16, 6, 5, 4, 3, 2, 1]
    assert ways(hits.backgammon_throws_that_hit) == [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]


def test_bands_bar_a_sum_only_on_both_resting_points():
    assert Throw(4, 3) in hits.throws_that_hit([7], bands=[3])
    assert set(map(str, hits.throws_that_hit([7], bands=[3, 4]))) == {"6-1", "5-2"}


def test_the_throw_map():
    cells = throw_map(Position.parse("W:1x13,12x2 B:1x14,7"), Readings())
    assert [cells["hit"][Throw.parse(throw)] for throw in ("6-1", "3-3", "4-2", "4-3")] == [1, 2, 1, 0]
    assert mean(cells["all"]) == (16 + 2) / 36
    stuck = throw_map(Position.parse("W:18x15 B:1x15"), Readings(unplayed_die="2"))
    assert (stuck["unplayed"][Throw(2, 1)], stuck["unplayed"][Throw(2, 2)]) == (4, 0)
