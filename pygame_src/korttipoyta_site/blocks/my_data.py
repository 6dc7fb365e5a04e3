"""`::: my_data`: what the site keeps on the device."""

from korttipoyta.games import game_names
from korttipoyta_site.markup import widget


def render(args: list[str]) -> str:
    return widget("kp-my-data", {"games": game_names()})
