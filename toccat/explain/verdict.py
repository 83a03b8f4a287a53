"""The verdict on one throw in one position."""

from dataclasses import dataclass, field

from ..rules.points import Score, scores_and_plays, total, unplayed_points
from ..rules.routes import stages
from ..values.errors import IllegalPlayError
from ..values.play import Play, joined, moves_of, read_moves
from ..values.position import Position, with_side
from ..values.readings import DEFAULTS, Readings
from ..values.stones import Move, Stones, moved
from ..values.throw import Throw
from .awards import award
from .misses import near_misses
from .notes import Award, Json, Note
from .refusals import Objector


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a throw marks and how it may be played. Sentences are built only when they are asked for."""

    position: Position
    throw: Throw
    readings: Readings
    plays: tuple[Play, ...]
    _scores: list[Score] = field(repr=False, compare=False)

    @property
    def points(self) -> int:
        """What the thrower marks."""
        return total(self._scores)

    @property
    def awards(self) -> tuple[Award, ...]:
        return tuple(award(score, self.position, self.throw) for score in self._scores)

    @property
    def near_misses(self) -> tuple[Note, ...]:
        return tuple(near_misses(self.position, self.throw, self.readings, self._scores))

    def after(self, play: Play) -> Position:
        """The stones as the play leaves them, with the turn passed and the markers as they were."""
        stones, turn = self.position.stones, self.position.turn
        return Position(with_side(stones, turn, play.stones), turn.other, self.position.points)

    def opponent_points(self, play: Play) -> int:
        return unplayed_points(play.unplayed, self.readings)

    def check(self, text: str) -> Play:
        """The legal play that leaves the same position as `text`, or an IllegalPlayError with the cause."""
        moves = read_moves(text)
        after = self._moved(moves)
        for play in self.plays:
            if play.stones == after:
                return play
        rule, reason = Objector(self.position, self.throw).to_play(moves)
        raise IllegalPlayError(reason, rule)

    def next_moves(self, so_far: str = "") -> tuple[Move, ...]:
        """The (from, to) moves that may follow a half-made play. Each leads on to a legal play."""
        moves = read_moves(so_far) if so_far else []
        stage = stages(self.position.mine, self.position.theirs, self.throw).get(self._moved(moves))
        if stage is None:
            rule, reason = Objector(self.position, self.throw).to_move(moves)
            raise IllegalPlayError(reason, rule)
        return tuple(sorted(stage.onward))

    def _moved(self, moves: list[Move]) -> Stones:
        """The mover's stones after these moves, or no stones if there are not enough to move."""
        mine, moves = self.position.mine, joined(moves)
        starts = [start for start, _ in moves]
        return moved(mine, moves) if all(mine[start] >= starts.count(start) for start in starts) else b""

    def to_json(self) -> Json:
        """What `toccat judge --json` prints."""
        return {
            "position": str(self.position),
            "throw": str(self.throw),
            "points": self.points,
            "awards": [{**each._asdict(), "stones": list(each.stones)} for each in self.awards],
            "near_misses": [note._asdict() for note in self.near_misses],
            "plays": [play_json(self, play) for play in in_written_order(self.plays)],
        }


def in_written_order(plays: tuple[Play, ...]) -> list[Play]:
    return sorted(plays, key=lambda play: moves_of(play.steps))


def play_json(verdict: Verdict, play: Play) -> Json:
    return {
        "play": str(play),
        "position": str(verdict.after(play)),
        "opponent_points": verdict.opponent_points(play),
    }


def judge(position: Position | str, throw: Throw | str, readings: Readings | str = DEFAULTS) -> Verdict:
    """Judge a throw. Each argument may be a value or its text form."""
    if isinstance(position, str):
        position = Position.parse(position)
    if isinstance(throw, str):
        throw = Throw.parse(throw)
    if isinstance(readings, str):
        readings = Readings.parse(readings)
    marker = position.points[position.turn]
    scores, plays = scores_and_plays(position.mine, position.theirs, marker, throw, readings)
    return Verdict(position, throw, readings, tuple(plays), scores)
