"""Why a play, or the first half of one, is not allowed."""

from collections.abc import Iterator
from itertools import permutations

from ..rules.plays import legal_plays, well_ended
from ..rules.steps import corner_by_force, dice_rank, ending_fault, is_pair_entry, sequences
from ..rules.tables import BIG_JAN, JANS, RETURN_JAN, SMALL_JAN, guarded_points, is_closed
from ..values.play import Play, joined, write_moves
from ..values.position import Position
from ..values.stones import (
    CORNER,
    HOME,
    OFF,
    THEIR_CORNER,
    Move,
    Stones,
    facing,
    moved,
    point_name,
    rearmost,
)
from ..values.text import counted, listed
from ..values.throw import Throw
from .awards import two_stones
from .notes import Note


class Objector:
    """Finds the first rule that forbids some moves, going through the rules in the order they apply."""

    def __init__(self, position: Position, throw: Throw) -> None:
        self.side, self.throw = position.turn, throw
        self.mine, self.theirs, self.wall = position.mine, position.theirs, facing(position.theirs)
        self.guarded = guarded_points(self.mine, self.theirs)
        self.plays, self.jan = legal_plays(self.mine, self.theirs, throw)
        self.sequences = list(sequences(self.mine, self.wall, throw))
        self.by_edge = self.jan == RETURN_JAN and all(
            each.stones != self.plays[0].stones for each in self.sequences
        )
        if self.by_edge:
            self.sequences = list(sequences(self.mine, self.wall, throw, edge=True))

    def unplaceable(self, moves: list[Move]) -> Note | None:
        """A move with no stone to make it, or onto an opposing stone."""
        starts = [start for start, _ in moves]
        for start, end in moves:
            if end <= start:
                return Note("move", f"A stone only moves forward, and {point_name(end)} is behind {start}.")
            if self.mine[start] < starts.count(start):
                has = f"only {counted(self.mine[start], 'stone')}" if self.mine[start] else "no stone"
                return Note("move", f"{self.side} has {has} on {start}.")
        for _, end in moves:
            if self.wall[end]:
                return Note("blocked", f"{self.side} cannot stop on {end}: {self._holder(end)}.")
        return None

    def to_play(self, moves: list[Move]) -> Note:
        """Why these moves, which leave no legal position, are not the whole play."""
        moves = joined(moves)
        if note := self.unplaceable(moves):
            return note
        after = moved(self.mine, moves)
        matches = [play for play in self.sequences if play.stones == after]
        forced = corner_by_force(self.mine, self.wall, self.throw)
        if forced and forced.stones == after:
            matches.append(forced)
        if not matches:
            return self._unreachable(moves)
        return self.ending(after) or self._outranked(max(matches, key=dice_rank))

    def to_move(self, moves: list[Move]) -> Note:
        """Why no legal play begins with these moves."""
        if len(moves) == 1 and not self.unplaceable(moves):
            for play in self.sequences:
                begins = len(play.steps) == 2 and play.steps[0][:2] == moves[0]
                if begins and play.stones[moves[0][1]] and not ending_fault(play.stones, self.guarded):
                    return self._outranked(play)
        return self.to_play(moves)

    def ending(self, after: Stones) -> Note | None:
        fault = ending_fault(after, self.guarded)
        if not fault:
            return None
        rule, point = fault
        if rule == "their-corner":
            text = f"No stone of {self.side}'s may stay on {point}: it is {self.side.other}'s corner."
        elif rule == "guarded":
            jan = JANS[SMALL_JAN if point >= HOME else BIG_JAN]
            text = f"One stone may not stay alone on {point}: {self.side.other} can still close the {jan}."
        elif self.mine[CORNER]:
            text = f"That leaves one stone on the corner ({point}). The last two must leave together."
        else:
            text = f"One stone may not stay alone on the corner ({point}). It takes two at once."
        return Note(rule, text)

    def _holder(self, point: int) -> str:
        return f"{self.side.other} has a {'blot' if self.wall[point] == 1 else 'band'} there"

    def _unreachable(self, moves: list[Move]) -> Note:
        throw = self.throw
        if moves == [(THEIR_CORNER - throw.high, CORNER), (THEIR_CORNER - throw.low, CORNER)]:
            return self._no_force()
        if throw.is_doublet and (len(moves) > 2 or self._uses_four_dice(moves)):
            return Note("doublet", f"{throw} is played twice, not four times: two moves of {throw.high}.")
        for note in self._obstacles(moves):
            return note
        start, end = moves[0]
        if len(moves) == 1 and end < OFF:
            numbers = listed(
                [str(n) for n in dict.fromkeys((throw.low, throw.high, throw.high + throw.low))], "or"
            )
            return Note(
                "move", f"From {start} to {end} is {end - start}, but {throw} moves a stone {numbers}."
            )
        return Note(
            "move", f"Each die moves once, by its number, so {throw} cannot play {write_moves(moves[:4])}."
        )

    def _uses_four_dice(self, moves: list[Move]) -> bool:
        pips = sum(end - start for start, end in moves)
        return pips in (3 * self.throw.high, 4 * self.throw.high) and all(end < OFF for _, end in moves)

    def _obstacles(self, moves: list[Move]) -> Iterator[Note]:
        """What stops moves that fit the dice."""
        high, low = self.throw.high, self.throw.low
        for order in permutations(moves) if len(moves) <= 2 else ():
            if all(
                min(start + die, OFF) == end for (start, end), die in zip(order, (high, low), strict=False)
            ):
                yield self._no_bearing_off(moves)
        if len(moves) == 1 and min(moves[0][0] + high + low, OFF) == moves[0][1]:
            rests = sorted({moves[0][0] + low, moves[0][0] + high})
            if all(rest < OFF and self.wall[rest] for rest in rests):
                where = listed([str(rest) for rest in rests])
                yield Note(
                    "blocked", f"The stone from {moves[0][0]} cannot rest: {self.side.other} holds {where}."
                )
            yield self._no_bearing_off(moves)

    def _no_bearing_off(self, moves: list[Move]) -> Note:
        last = rearmost(moved(self.mine, moves))
        if last < HOME:
            return Note("bear-off", f"{self.side} cannot bear off yet: the stone on {last} is not home.")
        leaving = max(start for start, end in moves if end == OFF)
        if last < leaving or rearmost(self.mine) < leaving:
            first = min(last, rearmost(self.mine))
            return Note("bear-off", f"Only the rearmost stone may come off, and {first} is behind {leaving}.")
        return Note("bear-off", f"After one die, the stone from {leaving} is no longer the rearmost.")

    def _no_force(self) -> Note:
        if self.mine[CORNER]:
            why = f"{self.side} holds it already"
        elif self.wall[THEIR_CORNER]:
            why = f"{self.side.other}'s corner is not empty"
        else:
            why = f"{two_stones(CORNER - self.throw.high, CORNER - self.throw.low)} can take it directly"
        return Note("corner-by-force", f"{self.side} cannot take the corner by force: {why}.")

    def _outranked(self, play: Play) -> Note:
        """Why a play that is sound in itself must give way to another."""
        side, jan = self.side, self.jan
        best = max(
            self.plays, key=lambda each: (not is_pair_entry(each.stones, self.guarded), dice_rank(each))
        )
        ordinary_rank = max(map(dice_rank, well_ended(self.mine, self.theirs, self.throw)))
        if jan and not is_closed(play.stones, jan) and dice_rank(play) >= ordinary_rank:
            if self.by_edge:
                return Note("edge", f"{side} can keep the return Jan closed by the edge, so must: {best}.")
            if play.stones[OFF] <= best.stones[OFF]:
                duty = (
                    f"keep the {JANS[jan]} closed" if is_closed(self.mine, jan) else f"close the {JANS[jan]}"
                )
                return Note("must-close", f"{side} can {duty}, so must: for example {best}.")
        if dice_rank(play) < dice_rank(best):
            which = "both dice" if not best.unplayed else "the higher die" if play.steps else "a die"
            return Note("play-both", f"{side} can play {which}, so must: for example {best}.")
        off = best.stones[OFF] - self.mine[OFF]
        fewer = f"{best} bears off {'only one stone' if off else 'nothing'}"
        return Note("play-inside", f"{side} must play inside where possible: {fewer}.")
