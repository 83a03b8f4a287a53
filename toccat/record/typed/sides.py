"""Players' names, where they stand for the sides."""

import re

from ...values.errors import NotationError
from ...values.position import Side
from ...values.text import quoted
from .tokens import Kind, Token, tokens_of, without_comments

_MAY_BE_TWO_NAMES = re.compile(r"[,;:/&]| (?:vs?\.?|versus|against|and|-|black|white) ", re.IGNORECASE)


class Players:
    """Finds a player's name among a line's tokens, whole or as its first or last word."""

    def __init__(self, names: tuple[str, str]) -> None:
        whole = [(side, without_comments(tokens_of(names[side]))) for side in Side]
        short = [(side, words[:1]) for side, words in whole]
        short += [(side, words[-1:]) for side, words in whole if not _MAY_BE_TWO_NAMES.search(names[side])]
        self._sides = _sides_by_name(short) | _sides_by_name(whole)
        self._longest_first = sorted(self._sides, key=len, reverse=True)

    def tokens_of(self, line: str) -> list[Token]:
        """With one token of the kind SIDE for each name. Its `side` is None if both players have it."""
        tokens = list(tokens_of(line))
        texts = tuple(token.text for token in tokens)
        named = []
        place = 0
        while place < len(tokens):
            name = next(
                (each for each in self._longest_first if texts[place : place + len(each)] == each), ()
            )
            if name and tokens[place].kind is not Kind.COMMENT:
                side, *others = self._sides[name]
                named.append(Token(Kind.SIDE, " ".join(name), None if others else side))
                place += len(name)
            else:
                named.append(tokens[place])
                place += 1
        return named


def _sides_by_name(names: list[tuple[Side, list[Token]]]) -> dict[tuple[str, ...], set[Side]]:
    sides: dict[tuple[str, ...], set[Side]] = {}
    for side, words in names:
        # A player who is called "Black" or "pass" must not change what those words mean.
        if any(word.kind is Kind.UNKNOWN for word in words):
            sides.setdefault(tuple(word.text for word in words), set()).add(side)
    return sides


def side_of(token: Token) -> Side:
    if token.side is None:
        raise NotationError(f"Both players are called {quoted(token.text)}. Write White or Black instead.")
    return token.side
