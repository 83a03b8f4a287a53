"""Reading a line such as `Draw 3-5` or `White 6-5 marks 2 stay 6/12 7/12` as actions."""

import re
from collections.abc import Iterator

from ..match import actions
from ..match.actions import MOST_POINTS
from ..match.flow import throw_to_play
from ..match.history import Entry, entry_for
from ..match.state import Match, Phase
from ..values.errors import IllegalPlayError, NotationError
from ..values.play import read_moves
from ..values.position import SIDE_WORDS, Side
from ..values.rule_ids import RuleId
from ..values.text import counted, quoted, tidy
from ..values.throw import DIE_BY_NAME, Throw, read_dice

_LINE = re.compile(r"(?:[0-9]{1,5}[.)]? ?)?(draw|white|black|w|b)\b ?:? ?(.*)")
_KEYWORD = re.compile(r"\b(marks? ?\S*|school ?\S*|accepts?|corrects?|stays?|goes|go)(?!\S)")
_THROW = re.compile(rf"([0-9] ?[-,]? ?[0-9](?![0-9/])|{'|'.join(DIE_BY_NAME)})[ :,]*(.*)")


def read_turn(match: Match, line: str) -> Iterator[Entry]:
    """What the words mean depends on the match, so each action is carried out before the next is read."""
    found = _LINE.fullmatch(tidy(line, "line"))
    if not found:
        raise NotationError(f"Cannot read {quoted(line.strip())}. A turn begins with White, Black or Draw.")
    speaker, rest = found.groups()
    if speaker == "draw":
        yield entry_for(match, actions.Draw(*read_dice(rest)))
        return
    side = SIDE_WORDS[speaker]
    if not rest:
        raise NotationError(f"The line names {side} but no throw or play.")
    for index, part in enumerate(_KEYWORD.split(rest)):
        # The keywords fall at the odd places, between the throws and plays.
        read = _keyword if index % 2 else _throw_and_play
        for entry in read(match, side, part.strip(" ,;")):
            match = entry.after
            yield entry


def _throw_and_play(match: Match, side: Side, words: str) -> Iterator[Entry]:
    if words and match.phase in (Phase.DRAW, Phase.THROW):
        found = _THROW.fullmatch(words)
        if not found:
            raise NotationError(
                f"Cannot read {quoted(words)}: a throw like 6-5 must come first.", RuleId.TURN
            )
        dice, words = found.groups()
        thrown = entry_for(match, actions.ThrowDice(side, Throw.parse(dice)))
        match = thrown.after
        yield thrown
    if words:
        # Words out of turn may be a throw, and must not be blamed for being a bad play.
        throw_to_play(match, side)
        yield entry_for(match, actions.MakePlay(side, tuple(read_moves(words))))


def _keyword(match: Match, side: Side, words: str) -> Iterator[Entry]:
    if words.startswith("mark"):
        points = _points(words, "marks?", least=0)
        if match.terms.by_hand:
            yield entry_for(match, actions.Mark(side, points))
        else:
            _check_points(match, side, points)
    elif words.startswith("school"):
        yield entry_for(match, actions.CallSchool(side, _points(words, "school", least=1)))
    elif words.startswith("accept"):
        yield entry_for(match, actions.Accept(side))
    elif words.startswith("correct"):
        yield entry_for(match, actions.Correct(side))
    else:
        yield entry_for(match, actions.Choose(side, stay=words.startswith("stay")))


def _points(words: str, keyword: str, least: int) -> int:
    found = re.fullmatch(rf"{keyword} ?([0-9]{{1,2}})", words)
    if not found or int(found[1]) < least:
        raise NotationError(f"{quoted(words)} needs a number of points from {least} to {MOST_POINTS}.")
    return int(found[1])


def _check_points(match: Match, side: Side, points: int) -> None:
    """Where marking is automatic, `marks N` only states what is expected."""
    marking, due, rule = match.marking, 0, RuleId.TURN
    if marking and marking.side is side:
        due = marking.due
        if marking.unplayed:
            rule = RuleId.UNPLAYED
        elif marking.judgement.scores:
            rule = marking.judgement.scores[0].rule
    if points != due:
        raise IllegalPlayError(f"{side} marks {counted(due, 'point')} here, not {points}.", rule)
