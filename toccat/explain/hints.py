"""The computer's ranking of the plays, and what can be said for it."""

from collections.abc import Callable
from typing import NamedTuple

from ..computer.analysis import Analysis, analyse, compare, is_near, rival_of
from ..values.play import Play
from .reasons import PlayNames, Reason, reason_for
from .verdict import Verdict
from .voice import Voice, voice_for

_UNEXPLAINED = "No simple count explains why. The computer goes by its experience of similar positions."


class Hint(NamedTuple):
    """A play, the computer's estimate of the mover's chance to win the game after it, and why."""

    play: Play
    chance: float
    text: str


class Advice(NamedTuple):
    """What is said of one play. `remark` stands in the place of reasons, where there are none."""

    heading: str
    remark: str
    reasons: list[Reason]
    compared_with: Analysis | None

    def __str__(self) -> str:
        reasons = [f"{text} (Maxim {maxim})" if maxim else text for _, text, maxim in self.reasons]
        return " ".join(filter(None, [f"{self.heading}.", self.remark, *reasons]))


def hint(verdict: Verdict) -> tuple[Hint, ...]:
    """Every legal play, best first."""
    ranked = analyse(verdict)
    voice = voice_for(verdict.position.turn, None)
    return tuple(Hint(each.play, each.chance, str(advice_on(each, ranked, voice))) for each in ranked)


def advice_on(
    this: Analysis, ranked: list[Analysis], voice: Voice, write: Callable[[Play], str] = str
) -> Advice:
    best = ranked[0]
    if this is not best:
        return advice_against(this, best, voice)
    if len(ranked) == 1:
        return Advice("The only legal play", "", [], None)
    rival = rival_of(ranked)
    if not rival:
        return Advice("It matters little", "The computer rates every play here much the same.", [], ranked[1])
    return advice_for(
        best, rival, voice, PlayNames("It", f"if {voice.you} played {write(rival.play)} instead")
    )


def advice_for(best: Analysis, rival: Analysis, voice: Voice, names: PlayNames) -> Advice:
    reasons = _reasons(best, rival, voice, names)
    if not reasons:
        return Advice("The computer's choice", _UNEXPLAINED, [], rival)
    return Advice(reasons[0].heading, "", reasons, rival)


def advice_against(this: Analysis, best: Analysis, voice: Voice) -> Advice:
    if is_near(best, this):
        return Advice("About as good as the best play", "", [], best)
    reasons = _reasons(best, this, voice, PlayNames("The best play", "after this one"))
    return Advice("Not the best play", "" if reasons else _UNEXPLAINED, reasons, best)


def _reasons(better: Analysis, worse: Analysis, voice: Voice, names: PlayNames) -> list[Reason]:
    """The first two, at most. The second calls the better play "It", since the first has named it."""
    comparison = compare(better, worse)
    namings = names, names._replace(better="It")
    reasons = [
        reason_for(aim, comparison, voice, each)
        for aim, each in zip(comparison.reasons, namings, strict=False)
    ]
    if reasons and comparison.is_riskier:
        *others, last = reasons
        return [*others, last._replace(text=f"{last.text} All this is worth the extra risk of being hit.")]
    return reasons
