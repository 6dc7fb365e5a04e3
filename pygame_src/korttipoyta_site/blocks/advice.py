"""`::: advice GAME`: the measured charts, with their method."""

from korttipoyta_site.advice import lapsy, ryosto

_GAMES = {"lapsy": lapsy.render, "ryosto": ryosto.render}


def render(args: list[str]) -> str:
    (game_id,) = args
    return _GAMES[game_id]()
