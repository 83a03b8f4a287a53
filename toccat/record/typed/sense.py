"""What a line's words could mean. A title or a greeting is let through only if it cannot change the match."""

import re
from itertools import pairwise

from ...match.state import Match, Phase
from ...values.position import SIDE_WORDS
from ...values.readings import CHOICES
from ...values.throw import DIE_BY_NAME
from .tokens import SPEAKERS, Kind, Token, dice_in, plain

_LIKE_A_TERM = re.compile(
    "|".join(name.replace("-", "[-_ ]") for name in CHOICES)
    + r"|\b(?:\d+|six|eight)[- ]?lines?\b|\blines?\W+(?:\d|six|eight)|\b[68][- ]point\b"
    r"|\b(?:to|match of|match:?|length\W*) (?:6|8|six|eight)\b"
    r"|by[- ]hand|\bmanual|\blevel \d|\b[wb](?:hite|lack)? ?: ?\d+ ?[x,]"
    r"|\bturn ?: ?(?:w|b|white|black)\b|\bpoints ?:|\bcomputer (?:plays|is|as) "
)
_STARTS = re.compile(r"(?:is )?to (?:play|move|throw|go|start)\b|starts\b|begins\b|\w+s first\b|first$")
_DICE_AND_MOVES = Kind.THROW, Kind.PAIR, Kind.MOVE


def states_a_term(text: str) -> bool:
    return bool(_LIKE_A_TERM.search(plain(text)))


def has_dice_or_moves(words: list[Token]) -> bool:
    return any(word.kind in _DICE_AND_MOVES for word in words)


def _telling(words: list[Token]) -> list[Token]:
    return [word for word in words if word.kind not in (Kind.FILLER, Kind.BLANK)]


def begins_as_a_turn(words: list[Token]) -> bool:
    """If the rest of such a line is no turn, the replay will say why."""
    telling = _telling(words)
    while len(telling) > 1 and telling[0].kind is Kind.NUMBER:
        if dice_in(telling[0]) and telling[1].kind in (Kind.PASS, Kind.MARKS):
            return True
        del telling[0]
    if not telling:
        return False
    first, *rest = telling
    if first.kind is Kind.SIDE:
        doing = next((word for word in rest if word.kind is not Kind.SIDE), None)
        if doing is None:  # A colour alone has lost its turn, where a name alone signs an e-mail.
            return not rest and first.text in SIDE_WORDS
        return doing.kind is not Kind.UNKNOWN or has_dice_or_moves(rest)
    if first.kind is Kind.DRAW:
        return any(word.kind is Kind.NUMBER or dice_in(word) for word in rest)
    return first.kind in _DICE_AND_MOVES


def is_more_than_a_name(words: list[Token]) -> bool:
    """Whether what follows `White:` must be read as a turn. A doublet's name alone may be a player's."""
    telling = _telling(words)
    if not telling or (len(words) == 1 and words[0].text in DIE_BY_NAME):
        return False
    figures = [word for word in words if word.kind in (*_DICE_AND_MOVES, Kind.NUMBER, Kind.DATE)]
    has_a_move = any(word.kind is Kind.MOVE for word in words)
    return bool(dice_in(telling[0])) or telling[0].kind is Kind.DATE or has_a_move or len(figures) > 1


def holds_a_play(words: list[Token]) -> bool:
    """A throw with its play. A score or a date alone is none."""
    return any(
        (first.kind in _DICE_AND_MOVES and second.kind in (Kind.PAIR, Kind.PASS))
        or ((first.kind in _DICE_AND_MOVES or dice_in(first)) and second.kind is Kind.MOVE)
        for first, second in pairwise(_telling(words))
    )


def holds_a_turn(words: list[Token]) -> bool:
    """A throw with its play, or a side with its throw. A number with more text behind it may be a date."""
    telling = _telling(words)
    for place, (first, second) in enumerate(pairwise(telling)):
        ends_there = all(word.kind is Kind.PASS for word in telling[place + 2 : place + 3])
        is_action = second.kind in _DICE_AND_MOVES or (dice_in(second) and ends_there)
        if first.kind in SPEAKERS and is_action:
            return True
    return holds_a_play(words)


def could_act(words: list[Token], match: Match) -> bool:
    """Whether a line with no label might be something that a player did, however badly it is written."""
    kinds = {word.kind for word in words}
    awaited = {Kind.MARKS, Kind.SCHOOL}
    if match.phase is Phase.PLAY:
        awaited |= {Kind.PASS}
    if match.phase is Phase.CHOOSE:
        awaited |= {Kind.STAY, Kind.GO}
    if any(match.open_markings):
        awaited |= {Kind.ACCEPT, Kind.CORRECT}
    figures = [word for word in words if word.kind is Kind.NUMBER]
    is_short = len([word for word in _telling(words) if word.kind is not Kind.NUMBER]) <= 1
    # Like `Anna 65`. A date has more numbers behind its day, but not as many as a play without its slashes.
    is_name_and_throw = is_short and (dice_in(words[-1]) is not None or len(figures) > 3)
    return has_dice_or_moves(words) or is_name_and_throw or bool(kinds & awaited)


def says_who_starts(words: list[Token]) -> bool:
    return any(
        word.kind is Kind.SIDE and _STARTS.match(" ".join(each.text for each in words[place + 1 : place + 4]))
        for place, word in enumerate(words)
    )
