"""The players' actions, as the words that a record and the match page both use."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..values.errors import IllegalPlayError, NotationError
from ..values.position import SIDE_WORDS, Side
from ..values.text import counted, quoted, tidy
from ..values.throw import DIE_BY_NAME, Throw, read_dice
from . import flow, school
from .state import Match, Phase

MOST_POINTS = 99

_LINE = re.compile(r"(?:[0-9]{1,5}[.)]? ?)?(draw|white|black|w|b)\b ?:? ?(.*)")
_KEYWORD = re.compile(r"\b(marks? ?\S*|school ?\S*|accepts?|corrects?|stays?|goes|go)(?!\S)")
_THROW = re.compile(rf"([0-9] ?[-,]? ?[0-9](?![0-9/])|{'|'.join(DIE_BY_NAME)})[ :,]*(.*)")


class Action(NamedTuple):
    """One action in its written form, and the match that it leaves."""

    kind: str
    side: Side | None
    words: str
    match: Match


def act(match: Match, line: str) -> Iterator[Action]:
    """Carry out a line such as `Draw 3-5` or `White 6-5 marks 2 stay 6/12 7/12`."""
    found = _LINE.fullmatch(tidy(line, "line"))
    if not found:
        raise NotationError(f"Cannot read {quoted(line.strip())}. A turn begins with White, Black or Draw.")
    if found[1] == "draw":
        white, black = read_dice(found[2])
        yield Action("draw", None, f"{white}-{black}", flow.draw(match, white, black))
        return
    side = SIDE_WORDS[found[1]]
    if not found[2]:
        raise NotationError(f"The line names {side} but no throw or play.")
    for index, words in enumerate(_KEYWORD.split(found[2])):
        words = words.strip(" ,;")
        for action in _keyword(match, side, words) if index % 2 else _throw_and_play(match, side, words):
            match = action.match
            yield action


def _throw_and_play(match: Match, side: Side, words: str) -> Iterator[Action]:
    if words and match.phase in (Phase.DRAW, Phase.THROW):
        found = _THROW.fullmatch(words)
        if not found:
            raise NotationError(f"Cannot read {quoted(words)}: a throw like 6-5 must come first.", "turn")
        dice, words = Throw.parse(found[1]), found[2]
        match = flow.throw(match, side, dice)
        yield Action("throw", side, str(dice), match)
    if words:
        match = flow.play(match, side, words)
        yield Action("play", side, str(match.events[0].play), match)


def _keyword(match: Match, side: Side, words: str) -> Iterator[Action]:
    if words.startswith("mark"):
        points = _points(words, "marks?", least=0)
        if match.terms.by_hand:
            yield Action("marks", side, f"marks {points}", flow.mark(match, side, points))
        else:
            _check_points(match, side, points)
    elif words.startswith("school"):
        points = _points(words, "school", least=1)
        yield Action("school", side, f"school {points}", school.call(match, side, points))
    elif words.startswith("accept"):
        yield Action("accept", side, "accept", school.accept(match, side))
    elif words.startswith("correct"):
        yield Action("correct", side, "correct", school.correct(match, side))
    else:
        stay = words.startswith("stay")
        yield Action("choose", side, "stay" if stay else "go", flow.choose(match, side, stay))


def _points(words: str, keyword: str, least: int) -> int:
    found = re.fullmatch(rf"{keyword} ?([0-9]{{1,2}})", words)
    if not found or int(found[1]) < least:
        raise NotationError(f"{quoted(words)} needs a number of points from {least} to {MOST_POINTS}.")
    return int(found[1])


def _check_points(match: Match, side: Side, points: int) -> None:
    """Where marking is automatic, `marks N` only states what is expected."""
    marking = match.marking if match.marking and match.marking.side is side else None
    due = marking.due if marking else 0
    if points != due:
        awards = marking.verdict.awards if marking and not marking.unplayed else ()
        rule = awards[0].rule if awards else "unplayed" if marking and marking.unplayed else "turn"
        raise IllegalPlayError(f"{side} marks {counted(due, 'point')} here, not {points}.", rule)
