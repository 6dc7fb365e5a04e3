"""`::: presets GAME`: the ready-made sets of rules, each with a link that plays by it."""

from html import escape
from urllib.parse import urlencode

from korttipoyta.core.options import Preset, spell
from korttipoyta.games import load_game


def _item(game_id: str, preset: Preset) -> str:
    rules = urlencode({key: spell(value) for key, value in preset.values.items()})
    href = escape(f"@/{game_id}/?pelaa&{rules}".rstrip("&"))
    label = escape(preset.label)
    return (
        f'<li class="panel"><p><strong>{label}</strong> {escape(preset.help)}</p>'
        f'<a class="button" href="{href}">Kokeile<span class="visually-hidden">: {label}</span></a>'
        "</li>"
    )


def render(args: list[str]) -> str:
    (game_id,) = args
    presets = load_game(game_id).options.presets.values()
    return f'<ul class="presets">{"".join(_item(game_id, preset) for preset in presets)}</ul>'
