"""The table as JSON. web/games/flaps/view.ts documents every field."""

from korttipoyta.core.data import JsonObject
from korttipoyta.flaps import layout, turns
from korttipoyta.flaps.aiming import weapon_chain
from korttipoyta.flaps.cards import declared
from korttipoyta.flaps.deeds import arrival_targets, gesture_of
from korttipoyta.flaps.effects import Arrival, Hazard, Narrow, Role
from korttipoyta.flaps.force import affects, effects_in_force
from korttipoyta.flaps.foresight import lock_on
from korttipoyta.flaps.geometry import HALF_HEIGHT, HALF_WIDTH, corners, distance2, to_edge
from korttipoyta.flaps.narration import loss_line
from korttipoyta.flaps.space import cards_pointed_at, nearest_seat, seats_pointed_at
from korttipoyta.flaps.table import MAX_DAMAGE, Card, Table
from korttipoyta.flaps.words import line, rule_of, status_line


def view_of(table: Table, viewer: int | None) -> JsonObject:
    """`table` must hold only what the viewer may know."""
    mover = viewer if viewer in table.living() and not table.outcome else None
    top = table.cards[table.deck[0]] if table.deck else None
    stall = table.progress_at + table.pace.stall
    return {
        "mode": table.mode,
        "viewer": viewer,
        "layout": _layout(),
        "unit": table.pace.unit,
        "now": table.now,
        "stopped": table.stopped,
        "deck": {
            "count": len(table.deck),
            "top": top and top.id,
            "locked": top and _locked(table, mover, top),
        },
        "cards": _cards(table, mover),
        "in_force": list(table.force.cards),
        "seats": [_seat(table, seat, viewer) for seat in range(len(table.players))],
        "max_damage": MAX_DAMAGE,
        "turn": _turn(table),
        "countdowns": _countdowns(table),
        "weapon": weapon_line(table),
        "reading": _reading(table),
        "choice": _choice(table),
        "stall": _timer(table, stall, table.pace.stall) if table.mode == "normal" else None,
    }


def _layout() -> JsonObject:
    areas = {"world": layout.WORLD, "table": layout.TABLE, "raisins": layout.RAISINS} | layout.PROPS
    return {key: area._asdict() for key, area in areas.items()} | {
        "card": {"width": 2 * HALF_WIDTH, "height": 2 * HALF_HEIGHT},
        "spacing": layout.SPACING,
    }


def _timer(table: Table, due: int, total: int) -> JsonObject | None:
    return {"left": due - table.now, "total": total} if due > table.now else None


def _locked(table: Table, mover: int | None, card: Card) -> JsonObject | None:
    refusal = None if mover is None else lock_on(table, mover, card)
    return None if refusal is None else {"text": refusal.text, "rule": refusal.rule}


def _cards(table: Table, mover: int | None) -> list[JsonObject]:
    shown = [c for c in table.cards.values() if c.zone != "deck" or c.number in table.force.cards]
    shown.sort(key=lambda card: len(table.beneath(card)))
    laid = table.laid()
    heights: dict[tuple[str, int, int], int] = {}
    cards = []
    for card in shown:
        pile = (card.zone, card.x, card.y)
        heights[pile] = heights.get(pile, -1) + 1
        cards.append(_card(table, mover, card, laid) | {"level": heights[pile]})
    return cards


def _card(table: Table, mover: int | None, card: Card, laid: list[Card]) -> JsonObject:
    status = table.force.status[card.id]
    narrowers = table.force.narrowed.get(card.number)
    on_table = card.zone == "table"
    return {
        "id": card.id,
        "number": card.number or None,
        "zone": card.zone,
        "holder": card.holder,
        "x": card.x,
        "y": card.y,
        "angle": card.angle,
        "pose": card.pose,
        "on": card.on or None,
        "raisin": card.raisin,
        "in_force": status.in_force,
        "reason": status_line(status),
        "reach": line(narrowers[0], declared(Narrow)[narrowers[0]][0].text) if narrowers else None,
        "strip": _strip(card) if on_table else None,
        "points_at": {
            "cards": [other.id for other in cards_pointed_at(card, laid)] if on_table else [],
            "seats": seats_pointed_at(table, card) if on_table else [],
        },
        "cooldown": _timer(table, table.rests.get(card.face, 0), table.pace.rest),
        "locked": _locked(table, mover, card),
        "gesture": gesture_of(table, card),
    }


def _strip(card: Card) -> list[list[int]]:
    left, right = corners(card.x, card.y, card.angle)[:2]
    ends = [to_edge(*corner, card.angle, layout.WORLD) for corner in (left, right)]
    return [list(point) for point in (left, *ends, right)]


def _seat(table: Table, seat: int, viewer: int | None) -> JsonObject:
    player, chair = table.players[seat], table.chairs[seat]
    busy = _timer(table, player.ready_at, table.pace.busy)
    hands: list[tuple[str, int | None]] = [("hold", None)] if player.hand else []
    if busy:
        hands += [("touch", card_id) for card_id in player.touching]
        hands += [] if player.pointing is None else [("point", player.pointing)]
    hands += [("free", None)] * 2
    return {
        "body": chair.body._asdict(),
        "facing": chair.facing,
        "seated": player.seated,
        "damage": player.damage,
        "held": list(player.hand),
        "hands": [{"does": does, "target": target} for does, target in hands[:2]],
        "busy": busy,
        "lost": player.lost and loss_line(player.lost) | {"card": player.lost.card},
        "roles": [
            {"text": role.to_you if seat == viewer else role.of_other, "rule": rule_of(card.number)}
            for card, role in effects_in_force(table, Role)
            if nearest_seat(table, card) == seat and affects(table, card, seat)
        ],
    }


def _turn(table: Table) -> JsonObject | None:
    if table.turn is None:
        return None
    length = turns.turn_length(table)
    return {
        "seat": table.turn,
        "cards": turns.turn_cards(table),
        "timer": None if length is None else _timer(table, table.turn_since + length, length),
        "quick": length is not None and length == table.pace.quick_turn,
    }


def _countdowns(table: Table) -> list[JsonObject]:
    return [
        {"seat": seat, "card": number, "left": due - table.now, "total": due - since}
        | line(number, declared(Hazard)[number][0].advice)
        for (number, seat), (since, due) in table.alarms.items()
        if due is not None
    ]


def weapon_line(table: Table) -> JsonObject | None:
    chain = weapon_chain(table)
    if not chain:
        return None
    weapon, last = chain[0], chain[-1]
    seats = seats_pointed_at(table, last) if len(chain) == 3 else []
    seats = [seat for seat in seats if affects(table, weapon, seat)]
    end = to_edge(last.x, last.y, last.angle, layout.WORLD)
    if seats:
        body = min((table.chairs[s].body for s in seats), key=lambda b: distance2(*end, b.x, b.y))
        x, y = to_edge(last.x, last.y, last.angle, layout.TABLE)
        end = (_within(x, body.x, body.width), _within(y, body.y, body.height))
    path = [[card.x, card.y] for card in chain] + [list(end)]
    return {"cards": [card.id for card in chain], "path": path, "seats": seats}


def _within(value: int, centre: int, size: int) -> int:
    return max(centre - size // 2, min(centre + size // 2, value))


def _reading(table: Table) -> JsonObject | None:
    if not table.readings:
        return None
    return table.readings[0]._asdict() | {"cards": list(table.readings[0].cards)}


def _choice(table: Table) -> JsonObject | None:
    if table.readings or not table.choices:
        return None
    number, seat = table.choices[0]
    return {
        "seat": seat,
        "card": number,
        "options": arrival_targets(table, number, seat),
        "text": declared(Arrival)[number][0].text,
        "rule": rule_of(number),
    }
