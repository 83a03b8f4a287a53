"""The `table` block: tables whose every figure the engine computes."""

from collections.abc import Callable
from itertools import groupby

from toccat.odds import hits
from toccat.odds.dice import MOST_DICE, Chance, mean_sum, sum_ways
from toccat.rules.points import lines_won
from toccat.values.position import GAME
from toccat.values.readings import DEFAULTS
from toccat.values.text import LIMITS, counted, listed
from toccat.values.throw import DOUBLET_NAMES, FACES

from ..book import Book
from ..figures import figure
from ..source import Fields
from ..variants import by_reading
from .parts import table


def line_rows() -> list[tuple[str, int]]:
    groups = [(list(markers), lines) for lines, markers in groupby(range(GAME), lines_won)]
    return [(f"{each[0]}–{each[-1]}" if len(each) > 1 else str(each[0]), lines) for each, lines in groups]


def _lines(_: Book) -> str:
    return table("Lines won", ["Loser's points", "Winner's lines"], line_rows())


def _doublets(_: Book) -> str:
    rows = [(f"{die}-{die}", listed(list(names), "or")) for die, names in DOUBLET_NAMES.items()]
    return table("The doublets' names", ["Throw", "Name"], rows, "tc-words")


def _scoring(book: Book) -> str:
    def shown(*names: str) -> str:
        return by_reading(lambda readings: " per ".join(figure(name, readings) for name in names))

    rows = [
        ("hit", "Hit a blot", f"{figure('hit', DEFAULTS)} per way", shown("hit-doublet", "hit-doublet-unit")),
        ("corner-hit", "Hit the empty corner", shown("corner-hit"), shown("corner-hit-doublet")),
        ("jan", "Close or hold a Jan", shown("jan"), shown("jan-doublet")),
        ("march", "Bear off your last stone", shown("march"), shown("march-doublet")),
        ("unplayed", "Your opponent leaves a die", shown("unplayed"), shown("unplayed")),
    ]
    linked = [(f'<a href="{book.rule_url(rule)}">{title}</a>', *cells) for rule, title, *cells in rows]
    return table("What marks points", ["Event", "Simple throw", "Doublet"], linked)


def _throws(_: Book) -> str:
    def cell(first: int, second: int) -> str:
        return f"<b>{first}-{second}</b>" if first <= second else f"<i>({first}-{second})</i>"

    rows = [(first, *(cell(first, second) for second in FACES)) for first in FACES]
    return table("The throws of two dice", ["Dice", *FACES], rows, "tc-grid")


def _sums_of(dice: int) -> str:
    ways = sum_ways(dice)
    every, most = sum(ways.values()), max(ways.values())
    chances = {total: Chance(count, every) for total, count in ways.items()}
    bars = "".join(
        f'<button type="button" value="{total}" aria-pressed="false" aria-label="Sum {total}: {chance}">'
        f'<b>{total}</b> <span class="tc-bar" style="--share:{chance.ways / most:.3f}">{chance.ways:,}</span>'
        "</button>"
        for total, chance in chances.items()
    )
    rows = [(total, f"{chance.ways:,}", chance.percent, chance.odds) for total, chance in chances.items()]
    name = counted(dice, "die", "dice")
    figures = table(f"Sums of {name}", ["Sum", "Ways", "Chance", "Odds for"], rows)
    return (
        f'<section data-dice="{dice}"{" data-current" * (dice == 2)}>'
        f'<p class="tc-title">{name}: {every:,} throws, '
        f"with a mean of {mean_sum(dice):g}</p>"
        f'<div class="tc-bars" role="group" aria-label="Sums of {name}">{bars}</div>'
        f'<div class="tc-live"></div>{figures}</section>'
    )


def _sums(book: Book) -> str:
    # Every run of neighbouring sums, and each pair that falls equally often.
    totals = list(sum_ways(2))
    choices = [totals[first:last] for last in range(1, len(totals) + 1) for first in range(last)]
    choices += [[low, high] for low, high in zip(totals, reversed(totals), strict=True) if low < high]
    answers = book.ship_answers({"op": "tables.sums", "dice": 2, "chosen": chosen} for chosen in choices)
    sections = "".join(_sums_of(dice) for dice in range(1, MOST_DICE + 1))
    return (
        f'<toccat-sums id="sums-chart" answers="{answers}" data-search-exclude>'
        f'<div class="tc-controls"></div>{sections}</toccat-sums>'
    )


def shot_rows() -> list[tuple[int, Chance, Chance]]:
    return [
        (
            each,
            hits.chance(hits.throws_that_hit([each])),
            hits.chance(hits.backgammon_throws_that_hit([each])),
        )
        for each in hits.DISTANCES
    ]


def _shots(_: Book) -> str:
    rows = [
        (
            each,
            ours.ways,
            ours.percent,
            ours.odds,
            "holds" if ours.ways == each + hits.ADD_TEN else "fails",
            theirs.ways,
        )
        for each, ours, theirs in shot_rows()
    ]
    head = ["Away", "Throws", "Chance", "Odds for", "Add ten", "Back&shy;gammon"]
    return table("Throws that hit, by distance", head, rows)


def _range(book: Book) -> str:
    answers = book.ship_answers(
        {"op": "tables.shots", "hitters": [each], "bands": []} for each in hits.DISTANCES
    )
    return (
        f'<toccat-shots answers="{answers}" reach="{hits.DISTANCES[-1]}">'
        '<div class="tc-live"></div></toccat-shots>'
    )


def _limits(_: Book) -> str:
    names = {"reading": "Readings", "line": "A record's line", "name": "A player's name"}
    rows = [(names.get(kind, f"A {kind}"), f"{most:,}") for kind, most in LIMITS.items()]
    return table("Limits on text", ["Text", "Most characters"], rows)


TABLES: dict[str, Callable[[Book], str]] = {
    "doublets": _doublets,
    "limits": _limits,
    "lines": _lines,
    "range": _range,
    "scoring": _scoring,
    "shots": _shots,
    "sums": _sums,
    "throws": _throws,
}


def render(source: str, book: Book) -> str:
    fields = Fields(source, ("name",))
    if fields["name"] not in TABLES:
        raise fields.error("name", f"The tables are {listed(list(TABLES))}.")
    return TABLES[fields["name"]](book)
