"""Finding the rule that forbids a play, or the first half of one."""

from itertools import permutations

from ..values.play import Play, joined
from ..values.position import Position
from ..values.stones import CORNER, HOME, OFF, THEIR_CORNER, Move, Stones, moved, rearmost
from ..values.throw import Throw
from . import causes
from .causes import Cause, CornerCause, Duty
from .jans import BIG_JAN, RETURN_JAN, SMALL_JAN, guarded_points, is_closed
from .plays import legal_plays, well_ended
from .steps import corner_by_force, dice_rank, ending_fault, is_pair_entry, sequences


class Objector:
    """Finds the first rule that forbids some moves, going through the rules in the order they apply."""

    def __init__(self, position: Position, throw: Throw) -> None:
        self.throw = throw
        self.mine, self.theirs, self.wall = position.mine, position.theirs, position.wall
        self.guarded = guarded_points(self.mine, self.theirs)
        self.plays, self.jan = legal_plays(self.mine, self.theirs, throw)
        self.sequences = list(sequences(self.mine, self.wall, throw))
        # Only the rule of the edge can allow a legal play that no ordinary sequence of steps reaches.
        self.by_edge = self.jan == RETURN_JAN and all(
            each.stones != self.plays[0].stones for each in self.sequences
        )
        if self.by_edge:
            self.sequences = list(sequences(self.mine, self.wall, throw, edge=True))

    def unplaceable(self, moves: list[Move]) -> Cause | None:
        """A move that goes backward, has no stone to make it, or ends on an opposing stone."""
        starts = [start for start, _ in moves]
        for start, end in moves:
            if end <= start:
                return causes.Backward(start, end)
            if self.mine[start] < starts.count(start):
                return causes.TooFewStones(start, self.mine[start])
        for _, end in moves:
            if self.wall[end]:
                return causes.Blocked(end, self.wall[end])
        return None

    def against_play(self, moves: list[Move]) -> Cause:
        """Why these moves, which leave no legal position, are not the whole play."""
        moves = joined(moves)
        if cause := self.unplaceable(moves):
            return cause
        after = moved(self.mine, moves)
        matches = [play for play in self.sequences if play.stones == after]
        forced = corner_by_force(self.mine, self.wall, self.throw)
        if forced and forced.stones == after:
            matches.append(forced)
        if not matches:
            return self._unreachable(moves)
        return self.ending(after) or self._outranked(max(matches, key=dice_rank))

    def against_move(self, moves: list[Move]) -> Cause:
        """Why no legal play begins with these moves."""
        if len(moves) == 1 and not self.unplaceable(moves):
            _, end = moves[0]
            for play in self.sequences:
                begins = len(play.steps) == 2 and play.steps[0].move == moves[0]
                if begins and play.stones[end] and not ending_fault(play.stones, self.guarded):
                    return self._outranked(play)
        return self.against_play(moves)

    def ending(self, after: Stones) -> Cause | None:
        """Why no play may leave these stones."""
        point = ending_fault(after, self.guarded)
        if point is None:
            return None
        if point == THEIR_CORNER:
            return CornerCause.ON_THEIR_CORNER
        if point == CORNER:
            return CornerCause.LEFT_ALONE if self.mine[CORNER] else CornerCause.ARRIVES_ALONE
        return causes.Guarded(point, SMALL_JAN if point >= HOME else BIG_JAN)

    def _unreachable(self, moves: list[Move]) -> Cause:
        throw = self.throw
        if moves == [(THEIR_CORNER - throw.high, CORNER), (THEIR_CORNER - throw.low, CORNER)]:
            return self._no_force()
        if throw.is_doublet and (len(moves) > 2 or self._uses_four_dice(moves)):
            return causes.DoubletFourTimes(throw.high)
        if self._takes_a_die_each(moves):
            return self._no_bearing_off(moves)
        if len(moves) > 1:
            return causes.WrongDice(tuple(moves))
        start, end = moves[0]
        if end == min(start + throw.high + throw.low, OFF):
            rests = sorted({start + throw.low, start + throw.high})
            if all(rest < OFF and self.wall[rest] for rest in rests):
                return causes.NoRestingPoint(start, tuple(rests))
            return self._no_bearing_off(moves)
        return causes.WrongDistance(start, end) if end < OFF else causes.WrongDice(tuple(moves))

    def _uses_four_dice(self, moves: list[Move]) -> bool:
        pips = sum(end - start for start, end in moves)
        return pips in (3 * self.throw.high, 4 * self.throw.high) and all(end < OFF for _, end in moves)

    def _takes_a_die_each(self, moves: list[Move]) -> bool:
        dice = self.throw.high, self.throw.low
        return len(moves) <= len(dice) and any(
            all(min(start + die, OFF) == end for (start, end), die in zip(order, dice, strict=False))
            for order in permutations(moves)
        )

    def _no_bearing_off(self, moves: list[Move]) -> Cause:
        last = rearmost(moved(self.mine, moves))
        if last < HOME:
            return causes.NotAllHome(last)
        leaving = max(start for start, end in moves if end == OFF)
        behind = min(last, rearmost(self.mine))
        return causes.NotRearmost(leaving, behind) if behind < leaving else causes.NoLongerRearmost(leaving)

    def _no_force(self) -> Cause:
        if self.mine[CORNER]:
            return CornerCause.FORCE_WHILE_HELD
        if self.wall[THEIR_CORNER]:
            return CornerCause.FORCE_WHILE_THEIRS_IS_HELD
        return CornerCause.FORCE_NOT_NEEDED

    def _outranked(self, play: Play) -> Cause:
        best = max(
            self.plays, key=lambda each: (not is_pair_entry(each.stones, self.guarded), dice_rank(each))
        )
        return causes.Outranked(self._duty(play, best), best, self.jan)

    def _duty(self, play: Play, best: Play) -> Duty:
        """Why a play that is sound in itself must give way to the best."""
        jan = self.jan
        ordinary_rank = max(map(dice_rank, well_ended(self.mine, self.theirs, self.throw)))
        if jan and not is_closed(play.stones, jan) and dice_rank(play) >= ordinary_rank:
            if self.by_edge:
                return Duty.EDGE
            if play.stones[OFF] <= best.stones[OFF]:
                return Duty.KEEP_CLOSED if is_closed(self.mine, jan) else Duty.CLOSE
        if dice_rank(play) < dice_rank(best):
            if not best.unplayed:
                return Duty.BOTH_DICE
            return Duty.HIGHER_DIE if play.steps else Duty.A_DIE
        return Duty.BEAR_OFF_ONLY_ONE if best.stones[OFF] > self.mine[OFF] else Duty.BEAR_OFF_NONE
