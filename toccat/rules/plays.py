"""All the legal plays of a throw."""

from ..values.play import Play
from ..values.stones import OFF, Stones, facing
from ..values.throw import Throw
from .inside import inside_plays
from .jans import JANS, RETURN_JAN, TABLE, bands, guarded_points, is_closed, no_lone_entry
from .steps import corner_by_force, dice_rank, ending_fault, is_pair_entry, sequences


def legal_plays(mine: Stones, theirs: Stones, throw: Throw) -> tuple[list[Play], int | None]:
    """One play for each position that can be left, and the Jan that all of them leave closed, if any."""
    wall = facing(theirs)
    plays, entries = inside_plays(mine, wall, no_lone_entry(theirs), throw)
    if forced := corner_by_force(mine, wall, throw):
        plays.append(forced)
    if not plays:
        plays = _choose(well_ended(mine, theirs, throw))
    rank = dice_rank(plays[0])
    plays += entries  # `pair-entry` is a permission, so `play-both` has not seen it.

    for jan in JANS:
        # Two stones can fill one empty point or cover two blots, and no more.
        if mine[jan : jan + TABLE].count(0) > 1 or bands(mine, jan) < TABLE - 2:
            continue
        if closing := [play for play in plays if is_closed(play.stones, jan)]:
            return closing, jan  # `must-close`
        if jan == RETURN_JAN and is_closed(mine, jan) and (held := _edge(mine, theirs, throw, rank)):
            return held, jan
    return plays, None


def well_ended(mine: Stones, theirs: Stones, throw: Throw, edge: bool = False) -> list[Play]:
    """The sequences that end as a play may, pair entries aside."""
    guarded = guarded_points(mine, theirs)
    return [
        play
        for play in sequences(mine, facing(theirs), throw, edge)
        if not ending_fault(play.stones, guarded) and not is_pair_entry(play.stones, guarded)
    ]


def _choose(plays: list[Play]) -> list[Play]:
    """`play-both`, then `play-inside`."""
    best = max(map(dice_rank, plays))
    plays = [play for play in plays if dice_rank(play) == best]
    fewest_off = min(play.stones[OFF] for play in plays)
    return list({play.stones: play for play in reversed(plays) if play.stones[OFF] == fewest_off}.values())


def _edge(mine: Stones, theirs: Stones, throw: Throw, ordinary: tuple[int, int]) -> list[Play]:
    """`edge`: to keep the return Jan closed, any stone may leave by its exact number."""
    plays = [
        play
        for play in well_ended(mine, theirs, throw, edge=True)
        if is_closed(play.stones, RETURN_JAN) and dice_rank(play) >= ordinary
    ]
    return _choose(plays) if plays else []
