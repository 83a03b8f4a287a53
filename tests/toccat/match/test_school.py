"""The school laws, where marking is by hand."""

import pytest

from tests.support.matches import BY_HAND, ONE_DIE_STUCK, ONE_HIT, match_after
from toccat import Side
from toccat.match import events, school
from toccat.match.state import Phase

WHITE, BLACK = Side


def by_hand(*lines, points="0-0"):
    return match_after(f"{ONE_HIT} points:{points}", BY_HAND, *lines)


@pytest.mark.parametrize(
    ("marked", "answer", "markers", "event"),
    [
        (0, "school 2", (0, 2), events.SentToSchool(BLACK, -2)),
        (1, "school 1", (1, 1), events.SentToSchool(BLACK, -1)),
        (5, "school 3", (2, 3), events.SentToSchool(BLACK, 3)),
        (2, "school 1", (3, 0), events.CalledWrongly(BLACK, 1)),
        (5, "school 1", (6, 0), events.CalledWrongly(BLACK, 1)),
        (5, "school 4", (9, 0), events.CalledWrongly(BLACK, 4)),
        (0, "school 1", (1, 0), events.CalledWrongly(BLACK, 1)),
        (5, "correct", (2, 0), events.Corrected(BLACK, -3)),
        (0, "correct", (2, 0), events.Corrected(BLACK, 2)),
        (5, "accept", (5, 0), events.LetStand(BLACK)),
    ],
)
def test_the_answer_to_a_marking_for_a_throw_worth_two(marked, answer, markers, event):
    match = by_hand(f"White 6-6 marks {marked}", f"Black {answer}")
    fell_due, answered = match.events
    assert (match.markers, match.phase, match.actor) == (markers, Phase.PLAY, WHITE)
    assert fell_due.marking[:3] == (WHITE, 2, marked)
    assert repr(answered) == repr(event)


def test_a_throw_waits_for_its_marking():
    waiting = by_hand("White 6-6")
    assert (waiting.phase, waiting.actor, waiting.markers) == (Phase.MARK, WHITE, (0, 0))
    marked = by_hand("White 6-6 marks 5")
    assert (marked.events, marked.marking[:3]) == ((events.MarkedByHand(WHITE, 5),), (WHITE, 2, 5))


def test_unplayed_dice_are_marked_by_hand_too():
    turn = BY_HAND, "White 5-4 marks 1 15/20"
    waiting = match_after(ONE_DIE_STUCK, *turn)
    assert (waiting.phase, waiting.actor) == (Phase.MARK, BLACK)
    assert match_after(ONE_DIE_STUCK, *turn, "Black marks 0", "White school 1").markers == (2, 0)


@pytest.mark.parametrize(
    ("lines", "callers"),
    [
        (["White 6-6"], []),
        (["White 6-6 marks 0"], [BLACK]),
        (["White 6-6 marks 0 1/7(2)"], [BLACK]),
        (["White 6-6 marks 0", "Black accept"], []),
        (["White 6-6 marks 0 1/7(2)", "Black 2-1 marks 0"], [WHITE]),
    ],
)
def test_a_marking_can_be_called_once_and_before_the_next_throw(lines, callers):
    match = by_hand(*lines)
    assert [side for side in Side if school.may_call(match, side)] == callers
    for side in set(Side) - set(callers):
        with pytest.raises(school.NothingToCall) as refusal:
            school.call(match, side, 2)
        assert refusal.value.caller is side


def test_nobody_calls_while_points_wait_to_be_marked():
    with pytest.raises(school.NothingToCall):
        school.call(match_after(ONE_DIE_STUCK, BY_HAND, "White 5-4 marks 0 15/20"), BLACK, 1)


def test_the_next_throw_lets_a_marking_stand_and_tells_what_was_due():
    match = by_hand("White 6-6 marks 5 1/7(2)", "Black 2-1")
    assert (match.markers, match.events[0].marking[:3]) == ((5, 0), (WHITE, 2, 5))


def test_a_false_marking_does_not_win_until_it_is_accepted():
    turn = "White 6-6 marks 12"
    waiting = by_hand(turn)
    assert (waiting.lines, waiting.phase, waiting.actor) == ((0, 0), Phase.CALL, BLACK)
    assert by_hand(turn, "Black accept").lines == (4, 0)
    assert by_hand(turn, "Black school 10").markers == (2, 10)


def test_a_school_can_win_the_game_for_its_caller():
    match = by_hand("White 6-3 marks 0", "Black school 1", points="3-11")
    assert (match.lines, match.phase, match.actor) == ((0, 2), Phase.CHOOSE, BLACK)


def test_a_caller_who_wins_and_goes_takes_the_turn_from_the_thrower():
    match = by_hand("White 6-3 marks 0", "Black school 1 go", points="3-11")
    assert (match.phase, match.actor, match.turn) == (Phase.THROW, BLACK, BLACK)


def test_where_a_school_brings_both_to_twelve_the_thrower_marked_first_and_wins():
    match = by_hand("White 6-3 marks 2", "Black school 1", points="11-11")
    assert (match.lines, match.phase, match.actor) == ((1, 0), Phase.CHOOSE, WHITE)
