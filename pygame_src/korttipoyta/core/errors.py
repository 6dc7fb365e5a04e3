"""The two ways of saying no. Messages are Finnish and fit to show to a child."""

from typing import Any


class GameError(Exception):
    """Base of every error that the rules raise on purpose. `details` are JSON values."""

    def __init__(self, text: str, **details: Any) -> None:
        super().__init__(text)
        self.text = text
        self.details = details


class InvalidInput(GameError):
    """Settings, cards or a record that make no sense."""


class Refusal(GameError):
    """A well-formed action that the rule with this id forbids. Nothing has changed."""

    def __init__(self, rule: str, text: str, **details: Any) -> None:
        super().__init__(text, **details)
        self.rule = rule
