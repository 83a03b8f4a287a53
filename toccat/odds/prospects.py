"""What one side's next throw can bring, counted over all 36 throws."""

from typing import NamedTuple

from ..rules.jans import BIG_JAN, bands, has_the_stones
from ..rules.points import scores_and_plays, total
from ..values.play import Play
from ..values.position import GAME
from ..values.readings import Readings
from ..values.rule_ids import RuleId
from ..values.stones import CORNER, Stones
from ..values.throw import THROWS


class Prospects(NamedTuple):
    """The first two are points, summed over the 36 throws. The rest are numbers of throws."""

    points: int
    points_by_hits: int
    """On blots and on the corner."""
    hit: int
    hit_corner: int
    take_corner: int
    add_band: int
    """Those that can add a band to a big Jan for which there are still the stones."""
    score_jan: int
    leave_a_die: int
    win: int


def prospects(mine: Stones, theirs: Stones, marker: int, readings: Readings) -> Prospects:
    """The other side's stones are taken as they stand."""
    bands_now = bands(mine, BIG_JAN)

    def adds_a_band(play: Play) -> bool:
        return bands(play.stones, BIG_JAN) > bands_now and has_the_stones(play.stones, BIG_JAN)

    each_throw = []
    for throw, ways in THROWS.items():
        scores, plays = scores_and_plays(mine, theirs, marker, throw, readings)
        hits = [score for score in scores if score.rule in (RuleId.HIT, RuleId.CORNER_HIT)]
        rules = {score.rule for score in scores}
        found = Prospects(
            points=total(scores),
            points_by_hits=total(hits),
            hit=bool(hits),
            hit_corner=RuleId.CORNER_HIT in rules,
            take_corner=not mine[CORNER] and any(play.stones[CORNER] for play in plays),
            add_band=any(map(adds_a_band, plays)),
            score_jan=RuleId.JAN in rules,
            leave_a_die=all(play.unplayed for play in plays),
            win=marker + total(scores) >= GAME,
        )
        each_throw += [found] * ways
    # Each field, summed over the 36 throws.
    return Prospects(*map(sum, zip(*each_throw, strict=True)))
