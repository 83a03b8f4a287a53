"""The `maxim` block: what the trial of one maxim found, and how it was tested."""

from typing import NamedTuple

from ...figures.advice import MAXIMS, Maxim
from ...figures.estimate import FEWEST_POSITIONS, Estimate, Finding, finding, is_close_call
from ...figures.trials import effect_of
from ...markdown.fields import Fields

FINDING_NAMES = {
    Finding.HOLDS: "Holds",
    Finding.NO_DIFFERENCE: "No difference found",
    Finding.BACKFIRES: "Backfires",
    Finding.UNTESTED: "Cannot be tested",
}


class MaximBlock(NamedTuple):
    number: int
    maxim: Maxim
    effect: Estimate
    untested: str = ""
    """The part of the maxim that its test leaves out."""

    @property
    def finding(self) -> Finding:
        return finding(self.effect)

    @property
    def finding_name(self) -> str:
        return FINDING_NAMES[self.finding]

    @property
    def is_close_call(self) -> bool:
        return is_close_call(self.effect, len(MAXIMS))

    @property
    def sentence(self) -> str:
        games = f"{abs(self.effect.mean):.1f}"
        return {
            Finding.HOLDS: f"Following it wins {games} more games in 100.",
            Finding.NO_DIFFERENCE: "Following it wins about as often as ignoring it.",
            Finding.BACKFIRES: f"Following it wins {games} fewer games in 100.",
            Finding.UNTESTED: f"It decided something in fewer than {FEWEST_POSITIONS} positions.",
        }[self.finding]


def on_trial(number: int) -> MaximBlock:
    return MaximBlock(number, MAXIMS[number], effect_of(number))


def parse(source: str) -> MaximBlock:
    fields = Fields(source, ("number",), ("untested",))
    number = int(fields.one_of("number", list(map(str, MAXIMS))))
    return on_trial(number)._replace(untested=fields["untested"])
