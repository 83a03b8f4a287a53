"""A good and a bad play side by side, with the engine's count for each."""

from toccat import Play, Verdict
from toccat.computer.player import chances
from toccat.odds.measures import MEASURES
from toccat.values.text import listed

from ..source import Fields
from .expectations import legal_play
from .parts import table

KEYS = "worse", "measure"


def compare(fields: Fields, verdict: Verdict, good: Play | None) -> str:
    bad = legal_play(fields, "worse", verdict)
    if not bad and not fields["measure"]:
        return ""
    if not good or not bad:
        raise fields.error("worse", "A comparison needs both play and worse.")
    side, estimates = verdict.position.turn, chances(verdict)
    rows: list[list[str]] = []
    for name in fields["measure"].split():
        if name not in MEASURES:
            raise fields.error(
                "measure", f"No measure is called {name!r}. There are {listed(list(MEASURES))}."
            )
        measure = MEASURES[name]
        first, second = (measure.after(play, verdict.position.theirs) for play in (good, bad))
        title = measure.title.format(side=side, other=side.other)
        if not rows and (first == second or (first > second) != measure.more_is_better):
            raise fields.error(
                "measure", f"{good} is no better than {bad}. {title}: {first} against {second}."
            )
        rows.append([title, str(first), str(second)])
    rows.append(["Chance to win, by the computer", *(f"{estimates[play]:.0%}" for play in (good, bad))])
    head = ["After", f"<small>by the maxim</small> {good}", f"<small>against it</small> {bad}"]
    return table(f"{good} compared with {bad}", head, rows, "tc-compare")
