"""The `table` block: tables whose every figure the engine computes."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from toccat.odds import hits
from toccat.odds.dice import Chance
from toccat.values.rule_ids import RuleId
from toccat.values.text import LIMITS, listed
from toccat.values.throw import DOUBLET_NAMES, FACES

from ...figures.named import losers_scores
from ...markdown.fields import Fields
from ...prose.inline import Prose, read_prose
from ..strategy import findings
from . import charts

Cell = str | int | Prose


class TableBlock(NamedTuple):
    label: str
    head: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    """The first cell of each is its heading."""
    holds: Literal["figures", "words", "grid"] = "figures"


def shot_rows() -> list[tuple[int, Chance, Chance]]:
    """Each distance, with the chance of a hit here and in backgammon."""
    return [
        (
            each,
            hits.chance(hits.throws_that_hit([each])),
            hits.chance(hits.backgammon_throws_that_hit([each])),
        )
        for each in hits.DISTANCES
    ]


def _lines() -> TableBlock:
    rows: list[list[Cell]] = [[scores, lines] for lines, scores in losers_scores().items()]
    return TableBlock("Lines won", ["Loser's score", "Winner's lines"], rows)


def _across(table: TableBlock) -> TableBlock:
    """The table with its columns as rows, which takes less of a printed page."""
    head, *rows = zip(table.head, *table.rows, strict=True)
    return TableBlock(table.label, head, rows, "grid")


def _doublets() -> TableBlock:
    rows = [(f"{die}-{die}", listed(list(names), "or")) for die, names in DOUBLET_NAMES.items()]
    return TableBlock("The doublets' names", ["Throw", "Name"], rows, "words")


def _scoring() -> TableBlock:
    events = [
        (RuleId.HIT, "Hit a blot", "{{hit}} per way", "{{hit-doublet}} per {{hit-doublet-unit}}"),
        (RuleId.CORNER_HIT, "Hit your opponent's empty corner", "{{corner-hit}}", "{{corner-hit-doublet}}"),
        (RuleId.JAN, "Close a Jan, or keep it closed", "{{jan}}", "{{jan-doublet}}"),
        (RuleId.MARCH, "Bear off your last stone", "{{march}}", "{{march-doublet}}"),
        (RuleId.UNPLAYED, "Each die that your opponent does not play", "{{unplayed}}", "{{unplayed}}"),
    ]
    rows = [
        (read_prose(f"[{title}](rule:{rule})"), read_prose(simple), read_prose(doublet))
        for rule, title, simple, doublet in events
    ]
    return TableBlock("What scores", ["What happens", "Two different dice", "Doublet"], rows)


def _throws() -> TableBlock:
    def cell(first: int, second: int) -> Prose:
        return read_prose(f"**{first}-{second}**" if first <= second else f"*({first}-{second})*")

    rows: list[list[Cell]] = [[first, *(cell(first, second) for second in FACES)] for first in FACES]
    return TableBlock("The throws of two dice", ["Dice", *FACES], rows, "grid")


def _shots() -> TableBlock:
    rows: list[list[Cell]] = []
    for distance, ours, backgammons in shot_rows():
        add_ten = "holds" if ours.ways == distance + hits.ADD_TEN else "fails"
        rows.append([distance, ours.ways, ours.percent, ours.odds, add_ten, backgammons.ways])
    head = ["Away", "Throws", "Chance", "Odds for", "Add ten", "Back\N{SOFT HYPHEN}gammon"]
    return TableBlock("Throws that hit, by distance", head, rows)


def _hitting_throws() -> TableBlock:
    rows = [(distance, chance.ways) for distance, chance, _ in shot_rows()]
    return TableBlock("Throws that hit, by distance", ["Steps", "Throws"], rows)


def _limits() -> TableBlock:
    names = {
        "position": "A position",
        "throw": "A throw",
        "play": "A play",
        "reading": "Readings",
        "link": "A link",
        "match_link": "A link to a match",
        "name": "A player's name",
        "line": "A record's line",
        "record": "A record",
    }
    rows = [(names[kind], f"{most:,}") for kind, most in LIMITS.items()]
    return TableBlock("Limits on text", ["Text", "Most characters"], rows)


AnyTable = (
    TableBlock
    | charts.SumsBlock
    | charts.ShotsBlock
    | charts.TrialsBlock
    | findings.OpeningsBlock
    | findings.PlanBlock
    | findings.VerdictsBlock
)

TABLES: dict[str, Callable[[], AnyTable]] = {
    "add-ten": charts.add_ten,
    "doublets": _doublets,
    "hit-trials": charts.hit_trials,
    "limits": _limits,
    "lines": _lines,
    "lines-across": lambda: _across(_lines()),
    "openings": findings.openings,
    "plan": findings.plan,
    "range": charts.own_shots,
    "scoring": _scoring,
    "shots": _shots,
    "shots-across": lambda: _across(_hitting_throws()),
    "sum-trials": charts.sum_trials,
    "sums": charts.sums,
    "throws": _throws,
    "verdicts": findings.verdicts,
}


def parse(source: str) -> AnyTable:
    return TABLES[Fields(source, ("name",)).one_of("name", TABLES)]()
