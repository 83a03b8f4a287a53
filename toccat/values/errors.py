"""What the engine raises for bad input. Each is a ValueError whose text names the cause."""

from .rule_ids import RuleId


class ToccatError(ValueError):
    """Input that the engine refuses. `rule` is the id of the rule behind the refusal, if any."""

    def __init__(self, text: str, rule: RuleId | None = None) -> None:
        super().__init__(text)
        self.rule = rule


class NotationError(ToccatError):
    """Text that cannot be read."""


class ImpossiblePositionError(ToccatError):
    """A position that no game can reach."""


class IllegalPlayError(ToccatError):
    """A play or another action that a rule forbids."""


class RecordError(ToccatError):
    """A match record that fails at `line`, counted from 1. `fault` is the error without its line."""

    def __init__(self, line: int, text: str, rule: RuleId | None = None) -> None:
        super().__init__(f"Line {line}: {text}", rule)
        self.line = line
        self.fault = ToccatError(text, rule)


def with_rule(error: ToccatError) -> str:
    """An error's text and its rule, on one line for a terminal."""
    return f"{error} (rule: {error.rule})" if error.rule else str(error)
