"""Advice measured from the engine's own games. The build only reads the stored figures."""

import json
from functools import cache
from pathlib import Path

from korttipoyta.core.data import JsonObject
from korttipoyta.core.options import Options
from korttipoyta.games import load_game
from korttipoyta_site.advice.measure import CUTOFF_MINUTES, LEVEL

MEASURED = Path(__file__).with_name("measured.json")


@cache
def measured() -> dict[str, list[JsonObject]]:
    """The cells of each study."""
    studies: dict[str, list[JsonObject]] = json.loads(MEASURED.read_text(encoding="utf-8"))
    return studies


def variant_label(variant: str) -> str:
    """A Läpsy cell's preset, or its one addition to the base game."""
    options = load_game("lapsy").options
    if variant in options.presets:
        return options.presets[variant].label
    if variant == "decks":
        return "Perusläpsy yhdellä korttipakalla"
    return f"Perusläpsy ja {options[variant].label.lower()}"


def length_table(game_id: str) -> JsonObject | None:
    """What web/shared/length.ts needs, or None for a game whose length is not measured."""
    if game_id != "lapsy":
        return None
    variants: dict[str, JsonObject] = {}
    for cell in measured()["length"]:
        variant = variants.setdefault(
            cell["variant"],
            {"label": variant_label(cell["variant"]), "options": cell["options"], "seconds": {}},
        )
        variant["seconds"][cell["players"]] = cell["seconds"]
    ms_per_flip: dict[str, dict[str, int]] = {}
    for cell in measured()["tempo"]:
        ms_per_flip.setdefault(cell["level"], {})[cell["options"]["pace"]] = cell["ms_per_flip"]
    game = load_game(game_id)
    defaults: Options = game.options.resolve({})
    return {
        "cutoff_minutes": CUTOFF_MINUTES,
        "defaults": defaults,
        "measured_ms_per_flip": ms_per_flip[LEVEL]["normal"],
        "ms_per_flip": ms_per_flip,
        "people_level": game.default_level,
        "variants": list(variants.values()),
    }
