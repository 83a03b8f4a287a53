"""A review in words."""

import pytest

from tests.support.matches import CORNER_TO_TAKE, ONE_HIT, record_of
from tests.support.sentences import gist
from toccat import Side
from toccat.computer.review import Account, Factor, Swing
from toccat.explain.review import (
    account_rows,
    account_sentence,
    better_choice,
    better_play,
    fall,
    loss,
    mistake_title,
    moment,
)

WHITE, BLACK = Side


@pytest.mark.parametrize("winner", Side)
@pytest.mark.parametrize(
    ("luck", "own_errors", "losers_errors", "words"),
    [
        (-0.1, 0.1, 0.7, "by better play, with no help"),
        (0, 0.1, 0.6, "by better play, with no help"),
        (0.7, 0.3, 0.1, "by luck, and not"),
        (0.5, 0.1, 0.1, "by luck, and not"),
        (0.2, 0.1, 0.4, "more by better play"),
        (0.3, 0.2, 0.4, "more by luck"),
    ],
)
def test_a_win_is_put_down_to_luck_or_to_play(winner, luck, own_errors, losers_errors, words):
    if winner is WHITE:
        account = Account(0.5, 1, luck, 0, (own_errors, losers_errors), WHITE)
    else:
        account = Account(0.5, 0, -luck, 0, (losers_errors, own_errors), BLACK)
    assert words in account_sentence(account, None)
    assert [gist(account_sentence(account, reader)) for reader in (winner, winner.other)] == [
        "you",
        str(winner),
    ]


def test_a_game_that_is_not_over_has_no_winner_to_name():
    assert gist(account_sentence(Account(0.5, 0.9, 0.4, 0, (0, 0), None), WHITE)) == ""


def rows(account, side, reader):
    return [f"{gist(title)} {figure}".strip() for title, figure in account_rows(account, side, reader)]


def test_an_account_is_a_sum_from_either_side():
    account = Account(0.6, 1, 0.17, 0.03, (0.1, 0.3), WHITE)
    assert rows(account, WHITE, WHITE) == ["you 60%", "you +17%", "you -10%", "Black +30%", "+3%", "100%"]
    assert rows(account, BLACK, None) == ["Black 40%", "Black -17%", "Black -30%", "White +10%", "-3%", "0%"]


def test_the_rounded_figures_add_up_and_no_marking_has_no_row():
    account = Account(0.504, 0.516, 0.012, 0, (0, 0), None)
    assert rows(account, WHITE, WHITE) == ["you 50%", "you +2%", "you 0%", "Black 0%", "52%"]
    assert account_rows(account, WHITE, None)[-1] == ("Now", "52%")


@pytest.mark.parametrize(
    ("swing", "reader", "said"),
    [
        (Swing(0, Factor.PLAY, WHITE, 0.6, 0.45), WHITE, "you 60% 45%"),
        (Swing(0, Factor.PLAY, BLACK, 0.45, 0.6), WHITE, "Black 55% 40%"),
    ],
)
def test_a_fall_is_in_the_chance_of_whoever_erred(swing, reader, said):
    assert (gist(fall(swing, reader)), loss(swing)) == (said, "-15%")


def test_a_point_of_the_graph_tells_what_moved_it():
    swings = [Swing(0, Factor.DICE, WHITE, 0.5, 0.6), Swing(1, Factor.PLAY, WHITE, 0.6, 0.57)]
    assert moment(0.57, swings, WHITE) == "57% (dice +10%, play -3%)"
    assert gist(moment(0.43, swings, BLACK)) == "43% -10% +3%"
    assert moment(0.6, [Swing(1, Factor.PLAY, WHITE, 0.6, 0.599)], WHITE) == "60%"


@pytest.mark.parametrize(("reader", "who"), [(WHITE, "you"), (BLACK, "White")])
def test_the_better_play_is_set_against_the_one_that_was_made(reader, who):
    advice = better_play(record_of(CORNER_TO_TAKE, "White 3-2 1/6").entries[-1], reader)
    assert (str(advice.compared_with.play), gist(str(advice))) == ("1/6", f"{who} 2 Black 0.0 1.0 {who} 6")


@pytest.mark.parametrize(("made", "better"), [("stay", "go"), ("go", "stay")])
def test_the_better_choice_is_the_other(made, better):
    assert better in better_choice(record_of(f"{ONE_HIT} points:11-0", f"White 6-3 {made}").entries[-1])


@pytest.mark.parametrize(
    ("line", "reader", "said"),
    [
        ("White 6-3 stay 1/10", WHITE, "7 6-3 you 1 10"),
        ("White 6-3 stay 1/10", None, "7 6-3 White 1 10"),
        ("White 6-3 go", WHITE, "7"),
    ],
)
def test_a_mistake_is_titled_by_its_turn_and_any_play(line, reader, said):
    assert gist(mistake_title(record_of(f"{ONE_HIT} points:11-0", line).entries[-1], 7, reader)) == said
