from studies.game_lengths import GAMES, throws_in_game
from toccat_site.figures.game_lengths import lengths


def test_the_stored_lengths_replay():
    assert len(lengths()) == GAMES
    replayed = [throws_in_game(seed) for seed in range(0, GAMES, 100)]
    assert replayed == lengths()[::100], "Run python -m studies.game_lengths."
