"""”Vihje”: the move that the best bot would make, and a reason that a child can check."""

from korttipoyta.core.data import JsonObject
from korttipoyta.ryosto.deck import RANK, SHOWN, listed
from korttipoyta.ryosto.narration import amount


def give_reason(view: JsonObject, move: JsonObject, deck: tuple[str, ...]) -> JsonObject:
    """The hint's `text`, and the `rule` behind it."""
    verb = move["action"][0]
    if verb == "draw":
        after_capture = view["history"] and view["history"][-1][0] == "capture"
        why = "Saaliin jälkeen käsi täydennetään" if after_capture else "Vuoro alkaa nostolla"
        text = f"Nosta {amount(view['owed'], 'cards')}. {why}."
        return {"text": text, "rule": "taydennys" if after_capture else "vuoron-alku"}
    if verb == "capture":
        return _capture(view, move)
    return _discard(view, move, deck)


def _capture(view: JsonObject, move: JsonObject) -> JsonObject:
    cards, rank = move["cards"], RANK[move["cards"][0]]
    gain = amount(move["gain"], view["unit"])
    if view["variant"] == "bundles":
        what = "koko pinon" if move["stolen"] else "pöydästä parin"
        return {
            "text": f"Pelaa {listed(cards)}: se vie {what}, ja saat {gain}.",
            "rule": "bundles-vuoro",
        }
    others = [m for m in view["moves"] if "gain" in m and m is not move]
    kept = any(RANK[m["cards"][0]] == rank and len(m["cards"]) > len(cards) for m in others)
    if kept and any(_lies_next(view, steal["seat"], rank) for steal in move["stolen"]):
        why, rule = "alta paljastuu samanlainen, ja ryöstät senkin", "sama-pino"
    elif kept:
        why, rule = f"saat {gain}, ja käteen jää vielä samanlainen", "yksi-vai-molemmat"
    elif any(m["gain"] > move["gain"] for m in others):
        why, rule = "ehdit ottaa arvokkaamman saaliin tämän jälkeen", "pakko-ottaa"
    elif move["stolen"]:
        why, rule = f"se ryöstää parinsa, ja saat {gain}", "ryostaminen"
    elif move["discards"]:
        why, rule = f"avopakassa on pari, ja saat {gain}", "avopakasta"
    else:
        why = f"saat {gain} pinoosi"
        rule = "oma-paallimmainen" if move["own_top"] else "pari"
    return {"text": f"Pelaa {listed(cards)}: {why}.", "rule": rule}


def _lies_next(view: JsonObject, seat: int, rank: str) -> bool:
    pile = view["piles"][seat]
    return len(pile) > 1 and RANK[pile[-2]] == rank


def _discard(view: JsonObject, move: JsonObject, deck: tuple[str, ...]) -> JsonObject:
    card, hand = move["cards"][0], view["hands"][view["seat"]]
    seen = [RANK[c] for cards in (hand, view["discards"], *view["piles"]) for c in cards]
    in_deck = [RANK[c] for c in deck]
    unseen = {RANK[c]: in_deck.count(RANK[c]) - seen.count(RANK[c]) for c in hand}
    values = [view["values"][rank] for rank in unseen]
    left, value = unseen[RANK[card]], view["values"][RANK[card]]
    if len(view["moves"]) == 1:
        why = "muuta siirtoa ei ole"
    elif not view["stock"] and view["variant"] == "finnish":
        why = "jako päättyy, eikä käsikorteista saa pisteitä"
    elif left == 0:
        why = "kaikki samanarvoiset on jo nähty"
    elif left == min(unseen.values()) < max(unseen.values()):
        why = f"sille on näkemättä enää {amount(left, 'cards')} pariksi"
    elif value == min(values) < max(values):
        why = "se on halpa, joten et menetä paljon"
    elif left == min(unseen.values()) and value == min(values):
        why = "saalista ei ole, ja tästä on helppo luopua"
    else:
        why = "muista korteistasi on luultavasti enemmän hyötyä"
    if view["variant"] == "bundles":
        return {"text": f"Jätä pöytään {SHOWN[card]}: {why}.", "rule": "bundles-vuoro"}
    return {"text": f"Pane pois {SHOWN[card]}: {why}.", "rule": "vinkit"}
