"""A board in words, for those who cannot see the picture."""

from ..values.position import Side
from ..values.stones import OFF
from ..values.text import listed
from .scene import Board, Scene


def describe(scene: Scene) -> str:
    """It uses the numbers that the picture shows."""
    board = scene.board._replace(turn=scene.numbering)
    sentences = [
        f"Board, in {board.turn}'s numbers.",
        _stones(board, board.turn),
        _stones(board, board.turn.other),
    ]
    if any(scene.markers):
        sentences.append(f"Markers: White {scene.markers[0]}, Black {scene.markers[1]}.")
    if scene.dice:
        first, second = scene.dice
        sentences.append(f"Dice: {first.face} and {second.face}.")
    return " ".join(sentences)


def _stones(board: Board, side: Side) -> str:
    held = sorted(
        (board.renumbered(side, point), count) for point, count in enumerate(board.stones[side]) if count
    )
    if not held:
        return f"{side} has no stones."
    places = [f"{count} off" if point == OFF else f"{count} on {point}" for point, count in held]
    return f"{side} has {listed(places)}."
