"""What `toccat review` prints."""

from ..computer import review
from ..computer.review import Account, Factor, Swing, costliest
from ..explain import review as words
from ..explain.verdict import Json
from ..match.history import turn_numbers
from ..record.record import Record
from ..values.position import Side

_MISTAKES_FOR_PEOPLE = 5
_LONGEST_BAR = 20


class Review:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.swings = review.swings_of(record.entries, review.chances_after(record.entries))
        self.turns = turn_numbers(record.entries)
        self.games = review.accounts_of(record.entries, self.swings)

    def to_json(self) -> Json:
        return {
            "mistakes": [self._mistake(each) for each in costliest(self.swings, Factor.PLAY)],
            "choices": [self._choice(each) for each in costliest(self.swings, Factor.CHOICE)],
            "games": [_game(each) for each in self.games],
            "chances": [
                {**self._place(each), "cause": each.factor.value, "white": round(each.after, 3)}
                for each in self.swings
            ],
        }

    def for_people(self) -> list[str]:
        if not self.swings:
            return ["No turn has been played, so there is nothing to review."]
        mistakes = costliest(self.swings, Factor.PLAY)
        lines = ["The costliest plays:" if mistakes else "No play was clearly worse than the best."]
        for swing in mistakes[:_MISTAKES_FOR_PEOPLE]:
            mistake = self._mistake(swing)
            heading = "Line {line}: {mover} played {play} with {throw}, but {best} was better."
            lines += ["", heading.format(mover=swing.side, **mistake), f"  {mistake['text']}"]
        for choice in map(self._choice, costliest(self.swings, Factor.CHOICE)):
            lines += ["", f"Line {choice['line']}: {choice['text']}"]
        for number, game in enumerate(self.games, 1):
            lines += ["", f"Game {number}. {words.account_sentence(game, None)}"]
            lines += [
                f"  {title:<36}{figure:>6}" for title, figure in words.account_rows(game, Side.WHITE, None)
            ]
        return [*lines, "", "White's chance to win, after each turn:", *self._graph(), "", words.ESTIMATES]

    def _graph(self) -> list[str]:
        last_of_each_turn = {self.turns[each.entry_index]: each for each in self.swings}
        rows = [
            (self.record.source_lines[each.entry_index], each.after) for each in last_of_each_turn.values()
        ]
        return [
            f"  line {line:<5}{chance:5.0%} {'#' * round(_LONGEST_BAR * chance)}".rstrip()
            for line, chance in rows
        ]

    def _place(self, swing: Swing) -> Json:
        line, turn = self.record.source_lines[swing.entry_index], self.turns[swing.entry_index]
        return {"line": line, "turn": turn, "side": swing.side.written}

    def _mistake(self, swing: Swing) -> Json:
        entry = self.record.entries[swing.entry_index]
        best, played = review.best_and_played(entry)
        return {
            **self._place(swing),
            "loss": round(swing.loss, 3),
            "position": str(best.judgement.position),
            "throw": str(best.judgement.throw),
            "play": str(played.play),
            "best": str(best.play),
            "chance": round(review.for_side(swing.side, swing.after), 3),
            "text": f"{words.fall(swing, None)} {words.better_play(entry, None)}",
        }

    def _choice(self, swing: Swing) -> Json:
        text = f"{words.fall(swing, None)} {words.better_choice(self.record.entries[swing.entry_index])}"
        return {**self._place(swing), "loss": round(swing.loss, 3), "text": text}


def _game(account: Account) -> Json:
    figures = {
        "start": account.start,
        "luck": account.luck,
        "marking": account.marking,
        "white_errors": account.errors[Side.WHITE],
        "black_errors": account.errors[Side.BLACK],
        "end": account.end,
    }
    winner = None if account.winner is None else account.winner.written
    return {"winner": winner, **{name: round(figure, 3) for name, figure in figures.items()}}
