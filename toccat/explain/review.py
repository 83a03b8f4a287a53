"""A review, in words."""

from ..computer.review import Account, Cause, Swing, best_and_played, for_side
from ..match.actions import Choose
from ..match.history import Entry
from ..values.position import Side
from .hints import Advice, advice_for
from .voice import voice_for

ESTIMATES = "The chances are the computer's estimates, for the current game alone and not for the match."


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def change(amount: float) -> str:
    """With a sign, unless it rounds to nothing."""
    return f"{amount:+.0%}" if round(100 * amount) else "0%"


def fall(swing: Swing, reader: Side | None) -> str:
    """What a play or a choice cost."""
    before, after = (percent(for_side(swing.side, chance)) for chance in (swing.before, swing.after))
    whose = "Your" if swing.side is reader else f"{swing.side}'s"
    return f"{whose} chance to win fell from {before} to {after}."


def moment(chance: float, swings: list[Swing], side: Side) -> str:
    """One point of the graph of `side`'s chance, with what has moved it since the last."""
    causes = {
        Cause.DICE: "dice",
        Cause.PLAY: "play",
        Cause.MARKING: "marking",
        Cause.CHOICE: "choice",
    }
    moves = [
        (causes[each.cause], change(for_side(side, each.after) - for_side(side, each.before)))
        for each in swings
    ]
    moved = ", ".join(f"{cause} {amount}" for cause, amount in moves if amount != change(0))
    return f"{percent(chance)} ({moved})" if moved else percent(chance)


def better_play(entry: Entry, reader: Side | None) -> Advice:
    best, played = best_and_played(entry)
    return advice_for(best, played, voice_for(entry.before.turn, reader), "the one that was made")


def better_choice(entry: Entry) -> str:
    assert isinstance(entry.action, Choose)
    return "It was better to go." if entry.action.stay else "It was better to stay."


def account_rows(account: Account, side: Side, reader: Side | None) -> list[tuple[str, str]]:
    """From `side`'s first chance in a game to the last, as a sum."""
    whose, sign = "Your" if side is reader else f"{side}'s", 1 if side is Side.WHITE else -1
    marking = [("Marking by hand", change(sign * account.marking))] if round(100 * account.marking) else []
    return [
        (f"{whose} chance at the start", percent(for_side(side, account.start))),
        ("Luck, from the dice of both sides", change(sign * account.luck)),
        (f"{whose} errors", change(-account.errors[side])),
        (f"{side.other}'s errors", change(account.errors[side.other])),
        *marking,
        ("Now" if account.winner is None else "At the end", percent(for_side(side, account.end))),
    ]


def account_sentence(account: Account, reader: Side | None) -> str:
    """Whether luck or play had more to do with the result."""
    if account.winner is None:
        return "This game is not over."
    winner = account.winner
    luck = account.luck if winner is Side.WHITE else -account.luck
    skill = account.errors[winner.other] - account.errors[winner]
    won = "You won" if winner is reader else f"{winner} won"
    if skill > luck:
        return f"{won} more by better play than by luck."
    return f"{won} more by luck than by better play."
