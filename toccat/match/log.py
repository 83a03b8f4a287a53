"""The events of a match, as sentences that cite their rules."""

from ..explain.awards import unplayed_note
from ..explain.notes import Note
from ..values.text import counted
from ..values.throw import DOUBLET_NAMES
from .state import Event, Marking, Match, Phase


def notes(match: Match) -> list[Note]:
    """What the last action brought about."""
    return [note for event in match.events for note in _notes(event)]


def result(match: Match) -> str:
    lines = f"Lines: White {match.lines[0]}, Black {match.lines[1]}."
    if match.phase is Phase.OVER:
        return f"{match.actor} wins the match. {lines}"
    return f"The match is not over. {lines} Points: White {match.markers[0]}, Black {match.markers[1]}."


_PROMPTS = {
    Phase.DRAW: "Each player throws one die for the start.",
    Phase.THROW: "{} to throw.",
    Phase.MARK: "{} to mark.",
    Phase.CALL: "{} may call the school, or let the marking stand.",
    Phase.CHOOSE: "{} has won a game, and may stay or go.",
    Phase.PLAY: "{} to play.",
}


def prompt(match: Match) -> str:
    """What happens next."""
    return result(match) if match.phase is Phase.OVER else _PROMPTS[match.phase].format(match.actor)


def _reasons(marking: Marking) -> list[Note]:
    if marking.unplayed:
        return [unplayed_note(marking.side.other, marking.unplayed, marking.verdict.readings)]
    return [Note(award.rule, f"{award.text}.") for award in marking.verdict.awards]


def _notes(event: Event) -> list[Note]:
    if marking := event.marking:
        if event.kind == "points" or marking.due == marking.marked:
            return _reasons(marking)
        wrong = f"{event.side} marked {marking.marked} where {counted(marking.due, 'point')} fell due."
        return [Note("school", wrong), *_reasons(marking)]
    return [_note(event)]


def _note(event: Event) -> Note:
    side, other = event.side, event.side.other
    match event.kind, event.numbers:
        case "draw", (white, black):
            outcome = "they throw again" if white == black else f"{side} starts"
            return Note("first-throw", f"White throws {white} and Black {black}: {outcome}.")
        case "throw", (high, low):
            return Note("", f"{side} throws {high}-{low}{f' ({DOUBLET_NAMES[high][0]})' * (high == low)}.")
        case "play", _:
            return Note(
                "", f"{side} plays {event.play}." if event.play and event.play.steps else f"{side} passes."
            )
        case "marked", (points,):
            return Note("", f"{side} marks {points or 'nothing'}.")
        case "march", _:
            return Note(
                "after-march", f"All stones go back to the piles. The markers stay, and {side} throws."
            )
        case "game", (lines, losers):
            matsch = ", a Matsch" * (losers == 0)
            return Note(
                "game", f"{side} wins the game with {other} on {losers}: {counted(lines, 'line')}{matsch}."
            )
        case "match", (won, lost):
            return Note("match", f"{side} wins the match by {counted(won, 'line')} to {lost}.")
        case "stay", (remainder,):
            return Note(
                "stay-or-go",
                f"{side} stays, with {f'a remainder of {remainder}' if remainder else 'no remainder'}.",
            )
        case "go", _:
            return Note("stay-or-go", f"{side} goes. All stones return to the piles, and {side} throws.")
        case "school", (excess,):
            back = f" {other} takes back {excess}." if excess > 0 else ""
            return Note("school", f"{side} sends {other} to school and marks {abs(excess)}.{back}")
        case "wrong-call", (points,):
            return Note(
                "school-call", f"{side} calls a school of {points} wrongly, so {other} marks {points}."
            )
        case "correct", (change,):
            done = f"adds {change}" if change > 0 else f"takes back {-change}" if change else "had it right"
            return Note("school-call", f"{side} asks for the correct marking, and {other} {done}.")
        case _:
            return Note("school-call", f"{side} lets the marking stand.")
