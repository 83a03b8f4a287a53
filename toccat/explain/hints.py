"""The computer's ranking of the plays, with reasons in the rulebook's terms."""

from typing import NamedTuple

from ..computer.analysis import Analysis, Gains, analyse
from ..values.play import Play
from ..values.stones import CORNER, DEVILS_POINT, PILE
from ..values.text import counted, listed
from .verdict import Verdict

_POINT_NAMES = {CORNER: "the corner", DEVILS_POINT: "the devil's point"}
_NO_GAINS = Gains(bands_made=[], bands_lost=[], loses_big_jan=False, cost=0)


class Hint(NamedTuple):
    """A play, the computer's estimate of the mover's chance to win the game after it, and why."""

    play: Play
    chance: float
    text: str


def hint(verdict: Verdict) -> tuple[Hint, ...]:
    """Every legal play, best first."""
    return hints_for(analyse(verdict))


def hints_for(ranked: list[Analysis]) -> tuple[Hint, ...]:
    best, *others = ranked
    if not others:
        return (Hint(best.play, best.chance, "The only legal play."),)
    # The best play is set against the runner-up, and every other against the best.
    runner_up = others[0]
    return (
        _hint(best, runner_up, safety_explains=best.risk < runner_up.risk),
        *(_hint(other, best, safety_explains=best.risk < other.risk) for other in others),
    )


def _hint(this: Analysis, rival: Analysis, safety_explains: bool) -> Hint:
    sentences = [*_gains(this.gains), _risk(this, rival)]
    gains_explain = this.gains not in (_NO_GAINS, rival.gains)
    if not gains_explain and not safety_explains:
        sentences += _other_difference(this, rival)
    return Hint(this.play, this.chance, " ".join(sentences))


def _gains(gains: Gains) -> list[str]:
    made = listed([_POINT_NAMES.get(point, f"a band on {point}") for point in gains.bands_made])
    lost = listed([_POINT_NAMES.get(point, f"the band on {point}") for point in gains.bands_lost])
    sentences = []
    if made:
        sentences.append(f"Takes {made}." if CORNER in gains.bands_made else f"Makes {made}.")
    if lost:
        sentences.append(f"Gives up {lost}.")
    if gains.loses_big_jan:
        sentences.append("Leaves too few stones for the big Jan.")
    if gains.cost:
        sentences.append(f"Costs {counted(gains.cost, 'point')} for unplayed dice.")
    return sentences


def _risk(this: Analysis, rival: Analysis) -> str:
    throws = counted(this.risk, "hitting throw") if this.risk else "no hitting throws"
    if this.risk == rival.risk:
        return f"Leaves {throws}."
    return f"Leaves {throws}, not {rival.risk} as {rival.play} does."


def _other_difference(this: Analysis, rival: Analysis) -> list[str]:
    """What sets two plays apart, where neither bands nor safety do."""
    if this.threat != rival.threat:
        throws = counted(this.threat, "throw")
        return [f"It threatens to hit with {throws}, against {rival.threat} for {rival.play}."]
    if this.play.stones[PILE] < rival.play.stones[PILE]:
        return [f"It brings more stones down than {rival.play}."]
    if this.play.stones[PILE] > rival.play.stones[PILE]:
        return [f"It brings fewer stones down than {rival.play}."]
    return []
