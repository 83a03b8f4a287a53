"""When the coach speaks: to ask what a throw scores, and to stop the game after a bad mistake."""

from collections.abc import Sequence
from typing import NamedTuple

from ..computer.analysis import BAD_MISTAKE
from ..computer.review import best_and_played
from ..explain.hints import Advice, advice_for
from ..explain.misses import score_miss_notes
from ..explain.notes import Note
from ..explain.review import percent
from ..explain.voice import voice_for
from ..match.actions import Draw, MakePlay, ThrowDice
from ..match.history import Entry, is_forced_pass
from ..match.state import Terms
from ..odds.prospects import prospects
from ..rules.judgement import Judgement
from ..values.position import Side

HIGHEST_ANSWER = 6
"""It stands for this many points or more."""

_WORTH_ASKING = 12
"""A throw that scores nothing is asked about if so many of the 36 would score. Else a question would tell."""


def can_coach(terms: Terms) -> bool:
    """Marking by hand is a test already, and the coach would give the answers away."""
    return terms.computer is not None and not terms.by_hand


def last_press(entries: Sequence[Entry], learner: Side) -> int:
    """The number of the learner's latest action, or 0. What has happened since may be unread."""
    own = (
        number
        for number, entry in enumerate(entries)
        if not isinstance(entry.action, Draw) and entry.action.side is learner and not is_forced_pass(entry)
    )
    return max(own, default=0)


def throw_to_ask_about(entry: Entry, learner: Side) -> Judgement | None:
    judgement = entry.after.judgement
    if not isinstance(entry.action, ThrowDice) or entry.action.side is not learner or not judgement:
        return None
    position = judgement.position
    could_hit = prospects(position.mine, position.theirs, position.points[learner], judgement.readings).hit
    return judgement if judgement.points or could_hit >= _WORTH_ASKING else None


def question(judgement: Judgement) -> str:
    return f"You throw {judgement.throw}. What do you score?"


def clue(judgement: Judgement) -> str:
    opponent, throw = judgement.position.turn.other, judgement.throw
    numbers = f"{throw.high}" if throw.is_doublet else f"{throw.high}, {throw.low}"
    return (
        f"Is a lone {str(opponent).lower()} stone {numbers} or {throw.high + throw.low} steps ahead "
        f"of one of yours? Can you hit {opponent}'s empty corner, or fill a row?"
    )


class Answer(NamedTuple):
    right: bool
    text: str
    near_misses: list[Note]


def mark_answer(judgement: Judgement, points: int) -> Answer:
    due = judgement.points
    score = f"{judgement.throw} scores {due or 'nothing'}"
    if points == min(due, HIGHEST_ANSWER):
        return Answer(True, f"Right, {score}.", [])
    near_misses = score_miss_notes(judgement) if points > due else []
    return Answer(False, f"Not quite: {score}.", near_misses)


class Mistake(NamedTuple):
    text: str
    advice: Advice


def bad_mistake(entry: Entry, learner: Side) -> Mistake | None:
    if not isinstance(entry.action, MakePlay) or entry.action.side is not learner:
        return None
    if entry.before.lines[learner] >= entry.before.terms.lines:  # The match was won already.
        return None
    best, played = best_and_played(entry)
    if best.chance - played.chance < BAD_MISTAKE:
        return None
    text = (
        f"Wait! That play drops your chance to win from {percent(best.chance)} to {percent(played.chance)}."
    )
    return Mistake(text, advice_for(best, played, voice_for(learner, learner), "yours"))
