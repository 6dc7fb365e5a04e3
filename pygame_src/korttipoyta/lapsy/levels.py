"""The five bot levels."""

from typing import NamedTuple


class Skill(NamedTuple):
    """Times are milliseconds and chances are per mille."""

    label: str
    median: int
    """The reaction to a pair."""
    window: int
    """How long a card stays on top at the normal pace: enough for nine reactions in ten."""
    misses: int
    """The chance of not noticing a slap at all."""
    slips: int
    """The chance of slapping a near miss."""
    beaten: int
    """In untimed play, the chance that a person's right slap comes first."""


SKILLS = {
    "beginner": Skill("Aloittelija", 1400, 1900, 200, 50, 950),
    "easy": Skill("Helppo", 950, 1300, 130, 35, 850),
    "medium": Skill("Keskitaso", 650, 1000, 80, 22, 700),
    "hard": Skill("Vaikea", 480, 850, 40, 12, 550),
    "expert": Skill("Mestari", 370, 700, 15, 5, 400),
}
"""From the slowest to the quickest."""
