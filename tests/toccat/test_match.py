"""Games, lines and the school laws, written as records."""

import pytest

from toccat import RecordError, Side, replay
from toccat.explain import log
from toccat.match.undo import entries_kept
from toccat.record.record import shortened

ONE_HIT = "W:1x13,12x2 B:1x14,7"


def match(position, *turns, length="8 lines", marking="automatic"):
    start = [f"Position: {position}"] if position else []
    return replay(
        "\n".join(["Toccategli record 1", f"Match: {length}", f"Marking: {marking}", *start, *turns])
    )


def refused(*arguments, **options):
    with pytest.raises(RecordError) as refusal:
        match(*arguments, **options)
    return refusal.value.rule


def test_the_higher_die_starts_and_a_tie_is_thrown_again():
    assert match("", "Draw 3-3", "Draw 2-5").position.turn is Side.BLACK
    assert refused("", "Draw 2-5", "White 6-5") == "turn"


def test_the_thrower_marks_before_playing():
    assert str(match(ONE_HIT, "White 6-3").position) == f"{ONE_HIT} points:1-0"
    assert refused(ONE_HIT, "White 6-3", "Black 2-1") == "turn"


@pytest.mark.parametrize(("losers", "lines"), [(0, 4), (1, 3), (2, 3), (3, 2), (6, 2), (7, 1), (11, 1)])
def test_lines_go_by_the_losers_marker(losers, lines):
    assert match(f"{ONE_HIT} points:11-{losers}", "White 6-3").lines == (lines, 0)


def test_staying_keeps_the_stones_and_the_remainder():
    record = match(f"{ONE_HIT} points:11-7", "White 6-6 stay 1/7(2)")
    assert str(record.position) == "W:1x11,7x2,12x2 B:1x14,7 turn:B points:1-0"


def test_going_starts_afresh_with_the_winner_to_throw():
    assert str(match(f"{ONE_HIT} points:11-7", "White 6-6 go").position) == "W:1x15 B:1x15"
    assert refused(f"{ONE_HIT} points:11-7", "White 6-6 1/7(2)") == "stay-or-go"


def test_a_remainder_of_twelve_wins_another_game_at_once():
    record = match("W:1x7,7x2,9x2,11x2,12x2 B:1x11,5,6,8,10 points:11-7", "White 4-4 marks 14 stay")
    assert record.lines == (5, 0)


def test_unplayed_dice_can_win_for_the_opponent():
    stuck = "W:15,23x14 B:1,23x14 points:9-11"
    assert str(match(stuck, "White 5-4 15/20", "Black go").position) == "W:1x15 B:1x15 turn:B"
    assert match(stuck, "White 5-4 15/20", "Black stay").lines == (0, 1)


def test_after_the_march_the_markers_stay_and_its_winner_throws():
    record = match("W:19x15 B:23,24,offx13 turn:B points:3-5", "Black 6-5 23/off 24/off")
    assert str(record.position) == "W:1x15 B:1x15 turn:B points:3-7"


@pytest.mark.parametrize(("length", "winner"), [("1 game", Side.WHITE), ("6 lines", None)])
def test_a_match_ends_at_its_length(length, winner):
    assert match(f"{ONE_HIT} points:11-0", "White 6-3", length=length).winner is winner


def test_nothing_follows_the_end_of_a_match():
    assert refused(f"{ONE_HIT} points:11-0", "White 6-3 1/10", "Black 2-1", length="1 game") == "match"


@pytest.mark.parametrize(
    ("marked", "answer", "markers"),
    [
        (0, "school 2", (0, 2)),
        (5, "school 3", (2, 3)),
        (5, "correct", (2, 0)),
        (0, "correct", (2, 0)),
        (5, "accept", (5, 0)),
        (2, "school 1", (3, 0)),
    ],
)
def test_the_school(marked, answer, markers):
    record = match(ONE_HIT, f"White 6-6 marks {marked}", f"Black {answer}", marking="by hand")
    assert record.position.points == markers


def test_a_school_is_called_before_the_next_throw():
    turn = "White 6-6 marks 0 1/7(2)"
    assert match(ONE_HIT, turn, "Black school 2", marking="by hand").position.points == (0, 2)
    assert refused(ONE_HIT, turn, "Black 2-1 marks 0", "Black school 2", marking="by hand") == "school-call"


def test_a_false_marking_does_not_win_until_it_is_accepted():
    turn = "White 6-6 marks 12"
    assert match(ONE_HIT, turn, marking="by hand").lines == (0, 0)
    assert match(ONE_HIT, turn, "Black accept", marking="by hand").lines == (4, 0)
    assert match(ONE_HIT, turn, "Black school 10", marking="by hand").position.points == (2, 10)


def undone(record, real_dice=False):
    return str(shortened(record, entries_kept(record.entries, real_dice))).splitlines()[-1]


@pytest.mark.parametrize(
    ("opponent", "real_dice", "last"),
    [
        ("", False, "Black 4-4 1/5(2)"),
        ("Computer: Black level 1", True, "Black 4-4 1/5(2)"),
        ("Computer: Black level 1", False, "White 6-5"),
    ],
)
def test_undo_gives_no_new_throw_against_the_computer(opponent, real_dice, last):
    record = match("", opponent, "White 6-5 1/7 1/6", "Black 4-4 1/5(2)", "White 2-1")
    assert undone(record, real_dice) == last


def test_a_chosen_pass_can_be_undone_and_a_forced_one_is_no_decision():
    chosen = match("W:11x7,12x8 B:1x13,12x2", "Computer: Black level 1", "White 5-4 pass")
    assert undone(chosen) == "White 5-4"
    forced = match("W:18x15 B:1x15", "Computer: Black level 1", "White 2-1 pass")
    assert entries_kept(forced.entries, real_dice=False) is None


def test_a_records_turns_can_be_walked():
    record = match(f"{ONE_HIT} points:10-7", "White 6-3 1/10", "Black 2-1 1/4", "White 6-6 go", "White 2-1")
    assert [(str(turn.throw), turn.play and str(turn.play)) for turn in record.turns] == [
        ("6-3", "1/10"),
        ("2-1", "1/4"),
        ("6-6", None),
        ("2-1", None),
    ]
    first, second, third, _ = record.turns
    assert str(first.before) == f"{ONE_HIT} points:10-7"
    assert str(first.after) == str(second.before) == "W:1x12,10,12x2 B:1x14,7 turn:B points:11-7"
    assert str(third.after) == "W:1x15 B:1x15"


def test_a_single_game_is_not_told_as_a_match_of_lines():
    won = replay("Position: W:1x13,12x2 B:1x14,7 points:11-4\nWhite 6-3")
    assert log.notes(won.entries[-1].after)[-1].text.startswith("White wins the game.")
