"""A line of turns in parts, one for each side that acts."""

from ...values.throw import FACES
from .tokens import SPEAKERS, Kind, Token, dice_in, is_only_a_throw, without_comments


def clauses(tokens: list[Token]) -> list[list[Token]]:
    """Fillers and the numbers of the turns are left out."""
    tokens = [token for token in tokens if token.kind is not Kind.FILLER]
    parts: list[list[Token]] = [[]]
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        words = without_comments(parts[-1])
        if _is_unfinished_draw(words) and token.kind is not Kind.DRAW:
            parts[-1].append(token)
        elif _leads_in(token, words, following):
            continue
        elif token.kind in SPEAKERS and any(word.kind is not Kind.SIDE for word in words):
            parts.append([token])
        else:
            parts[-1].append(token)
    return parts


def _is_unfinished_draw(words: list[Token]) -> bool:
    """The sides in `Draw: White 5, Black 2` begin no turn."""
    if not words or words[0].kind is not Kind.DRAW:
        return False
    numbers = sum(word.kind is Kind.NUMBER for word in words)
    return numbers < 2 and not any(map(dice_in, words))


def _leads_in(token: Token, before: list[Token], following: Token | None) -> bool:
    """Whether a token only numbers the turn that follows, or stands for an empty column in front of it."""
    if token.kind is Kind.BLANK:
        return not before
    if token.kind is not Kind.NUMBER or following is None:
        return False
    is_bare = token.text.isdecimal()
    if not before:
        # In `21 1-4`, which names no side, 21 is the throw.
        dice = dice_in(token)
        may_be_a_throw = is_bare and dice is not None and all(die in FACES for die in dice)
        return following.kind in (*SPEAKERS, Kind.BLANK) or is_only_a_throw(following) or not may_be_a_throw
    return following.kind in SPEAKERS and not is_bare and before[-1].kind is not Kind.SIDE
