"""`::: house_rules`: the form and the printable sheet of a table's own rules."""

from korttipoyta.games import load_game
from korttipoyta_site.markup import widget
from korttipoyta_site.sheet import flaps, lapsy, ryosto

SHEETS = {"lapsy": lapsy.SHEET, "ryosto": ryosto.SHEET, "flaps": flaps.SHEET}


def render(args: list[str]) -> str:
    games = [
        {
            "info": load_game(game_id).describe(),
            "sections": [
                {"title": section.title, "lines": [line._asdict() for line in section.lines]}
                for section in sheet.sections
            ],
            "impossible": [line._asdict() for line in sheet.impossible],
        }
        for game_id, sheet in SHEETS.items()
    ]
    links = "".join(
        f'<li id="{game_id}"><a href="@/{game_id}/">{load_game(game_id).name}: säännöt</a></li>'
        for game_id in SHEETS
    )
    return widget("kp-house-rules", games, f"<ul>{links}</ul>")
