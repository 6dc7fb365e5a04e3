"""`::: referee`: verdicts on cards from a real table."""

from korttipoyta.core.match import MAX_NAME_LENGTH
from korttipoyta.flaps.catalogue import CARDS
from korttipoyta.games import load_game
from korttipoyta_site.markup import widget

_TABS = {
    "lapsy": ("Läpsy", "lapsy/"),
    "ryosto": ("Ryöstö", "ryosto/"),
    "pisteet": ("Ryöstön pisteet", "ryosto/#pisteet"),
    "flaps": ("Fläps", "flaps/"),
}


def render(args: list[str]) -> str:
    data = {
        "tabs": {tab: label for tab, (label, _) in _TABS.items()},
        "games": {game_id: load_game(game_id).describe() for game_id in ("lapsy", "ryosto")},
        "flaps_cards": [
            {"number": card.number, "name": card.name, "colour": card.colour}
            for card in CARDS.values()
        ],
        "max_name_length": MAX_NAME_LENGTH,
    }
    links = "".join(
        f'<li id="{tab}"><a href="@/{address}">{label}: säännöt</a></li>'
        for tab, (label, address) in _TABS.items()
    )
    return widget("kp-referee", data, f"<ul>{links}</ul>")
