"""The computer's ranking of the plays, with reasons in the rulebook's terms."""

from typing import NamedTuple

from ..explain.verdict import Verdict
from ..odds.hits import hitting_throws
from ..rules.tables import BIG_JAN, JANS, has_the_stones
from ..values.play import Play
from ..values.stones import CORNER, DEVILS_POINT, PILE, POINTS
from ..values.text import counted, listed
from .player import chances


class Hint(NamedTuple):
    """A play, the computer's estimate of the mover's chance to win the game after it, and why."""

    play: Play
    chance: float
    text: str


def hint(verdict: Verdict) -> tuple[Hint, ...]:
    """Every legal play, best first."""
    return hints(verdict, None)


def hints(verdict: Verdict, markers: tuple[int, int] | None) -> tuple[Hint, ...]:
    ranked = chances(verdict, markers)
    plays = list(ranked)
    if len(plays) == 1:
        return (Hint(plays[0], ranked[plays[0]], "The only legal play."),)
    theirs = verdict.position.theirs
    risk = {play: hitting_throws(theirs, play.stones).ways for play in plays}
    gains = {play: _gains(verdict, play) for play in plays}
    found = []
    for play, chance in ranked.items():
        # The best play is set against the runner-up, and every other against the best.
        rival = plays[1] if play is plays[0] else plays[0]
        reasons = gains[play]
        exposure = f"leaves {counted(risk[play], 'hitting throw')}".replace(" 0 ", " no ")
        if risk[play] != risk[rival]:
            exposure += f", not {risk[rival]} as {rival} does"
        joint = ", but " if reasons and risk[play] > risk[rival] else ", and " if reasons else ""
        text = f"{listed(reasons)}{joint}{exposure}."
        # Where neither bands nor safety explain the order, say what does.
        safety_explains = (risk[rival] - risk[play]) * (1 if play is plays[0] else -1) > 0
        if not safety_explains and reasons in ([], gains[rival]):
            text += _difference(verdict, play, rival)
        found.append(Hint(play, chance, text[0].upper() + text[1:]))
    return tuple(found)


def _gains(verdict: Verdict, play: Play) -> list[str]:
    before, after = verdict.position.mine, play.stones
    made = [point for point in POINTS if before[point] < 2 <= after[point]]
    lost = [point for point in POINTS if after[point] < 2 <= before[point] and point != PILE]
    names = {CORNER: "the corner", DEVILS_POINT: "the devil's point"}
    reasons = [
        f"{verb} {listed([names.get(point, f'{article} band on {point}') for point in points])}"
        for verb, article, points in (
            ("takes" if CORNER in made else "makes", "a", made),
            ("gives up", "the", lost),
        )
        if points
    ]
    if has_the_stones(before, BIG_JAN) and not has_the_stones(after, BIG_JAN):
        reasons.append(f"no longer has the stones for the {JANS[BIG_JAN]}")
    if play.unplayed:
        reasons.append(f"costs {counted(verdict.opponent_points(play), 'point')} for unplayed dice")
    return reasons


def _difference(verdict: Verdict, play: Play, rival: Play) -> str:
    """What sets two plays apart, safety aside."""
    theirs = verdict.position.theirs
    ours, rivals = hitting_throws(play.stones, theirs).ways, hitting_throws(rival.stones, theirs).ways
    if ours != rivals:
        return f" It threatens to hit with {counted(ours, 'throw')}, against {rivals} for {rival}."
    if play.stones[PILE] != rival.stones[PILE]:
        return (
            f" It brings {'more' if play.stones[PILE] < rival.stones[PILE] else 'fewer'} stones down "
            f"than {rival}."
        )
    return ""
