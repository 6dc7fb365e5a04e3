"""Ryöstö's events in Finnish. Names and cards stand in the nominative, so nothing is inflected."""

from korttipoyta.core.data import JsonObject
from korttipoyta.core.events import Event, Outcome
from korttipoyta.core.finnish import Cast, count, join
from korttipoyta.ryosto.deck import SHOWN, listed

_OBJECTS = {2: "parin", 3: "kolmoset", 4: "neljä samaa"}


def amount(number: int, unit: str) -> str:
    if unit == "points":
        return count(number, "piste", "pistettä")
    return count(number, "kortti", "korttia")


def cards_as_object(number: int) -> str:
    return "kortin" if number == 1 else f"{number} korttia"


def narrate(event: Event, cast: Cast) -> str:
    kind, seat, data = event.kind, event.seat, event.data
    if kind == "draw":
        what = cards_as_object(data["count"])
        if "cards" in data:
            what += f": {listed(data['cards'])}"
        return cast.say(seat, f"Nostat {what}.", f"{{name}} nostaa {what}.")
    if kind in ("capture", "take"):
        return _capture(event, cast)
    if kind in ("discard", "trail"):
        card = SHOWN[data["card"]]
        if kind == "trail":
            return cast.say(
                seat, f"Jätät pöytään kortin {card}.", f"{{name}} jättää pöytään kortin {card}."
            )
        return cast.say(seat, f"Panet pois kortin {card}.", f"{{name}} panee pois kortin {card}.")
    if kind == "last_turn":
        return "Nostopakka loppui. Tämä on viimeinen vuoro."
    if kind == "four_aces":
        return cast.say(seat, "Sait kaikki neljä ässää!", "{name} sai kaikki neljä ässää!")
    if kind == "redeal":
        table = f" Pöytään tulee {listed(data['table'])}." if data["table"] else ""
        return f"Jokainen saa {cards_as_object(data['each'])} lisää.{table}"
    if kind == "deal":
        deals = cast.say(seat, "Sinä jaat", "{name} jakaa")
        starts = cast.say(data["starter"], "sinä aloitat", "{name} aloittaa")
        return f"Jako {data['deal']} alkaa. {deals}, ja {starts}."
    return _count(data, cast)


def _capture(event: Event, cast: Cast) -> str:
    seat, data = event.seat, event.data
    played, stolen = data["cards"], data["stolen"]
    place = "pöydästä" if event.kind == "take" else "avopakasta"
    with_cards = f"{'kortilla' if len(played) == 1 else 'korteilla'} {listed(played)}"
    if stolen:
        if event.kind == "take":
            size = sum(len(steal["cards"]) for steal in stolen)
            what = f"{'koko pinon' if len(stolen) == 1 else 'pinot'} ({amount(size, 'cards')})"
        else:
            what = _named([steal["cards"][0] for steal in stolen])
        also = f" Mukaan lähtee {place} {listed(data['discards'])}." if data["discards"] else ""
        robs = cast.say(seat, "Ryöstät", "{name} ryöstää")
        victims = [steal["seat"] for steal in stolen]
        if victims == [cast.you]:
            return f"{robs} sinulta {what}.{also}"
        if len(victims) == 1:
            return f"{robs} {what}. {cast.names[victims[0]]} menettää sen.{also}"
        return f"{robs} {what}. {_losers(victims, event.kind, cast)}{also}"
    if data["discards"]:
        takes = cast.say(seat, "Otat", "{name} ottaa")
        return f"{takes} {with_cards} {place} {_named(data['discards'])}."
    puts = cast.say(seat, "Panet pinoosi", "{name} panee pinoonsa")
    if data["own_top"]:
        return f"{puts} {_named(played)} oman päällimmäisen pariksi."
    return f"{puts} {_OBJECTS.get(len(played), 'kortit')} {listed(played)}."


def _losers(seats: list[int], kind: str, cast: Cast) -> str:
    others = [cast.names[seat] for seat in seats if seat != cast.you]
    if cast.you in seats:
        return f"{join(['Sinä', *others])} menetätte {'pinonne' if kind == 'take' else 'kortin'}."
    return f"{join(others)} menettävät {'pinonsa' if kind == 'take' else 'kortin'}."


def _named(cards: list[str]) -> str:
    return f"{'kortin' if len(cards) == 1 else 'kortit'} {listed(cards)}"


def _count(data: JsonObject, cast: Cast) -> str:
    def by_seat(numbers: list[int]) -> str:
        return ", ".join(f"{cast.list([seat])} {n}" for seat, n in enumerate(numbers))

    unit = "Pisteet" if data["unit"] == "points" else "Kortit"
    text = f"Jako päättyi. {unit}: {by_seat(data['scores'])}."
    return text if data["deal"] == 1 else f"{text} Yhteensä: {by_seat(data['totals'])}."


def explain(outcome: Outcome, cast: Cast) -> str:
    if outcome.reason == "four_aces":
        return "Neljä ässää samassa pinossa tuo pikavoiton."
    what = "pisteitä" if outcome.reason == "points" else "kortteja"
    if len(outcome.winners) > 1:
        return (
            f"He keräsivät yhtä paljon {what}."
            if cast.you not in outcome.winners
            else (f"Keräsitte yhtä paljon {what}.")
        )
    return cast.say(outcome.winners[0], f"Keräsit eniten {what}.", f"Hän keräsi eniten {what}.")
