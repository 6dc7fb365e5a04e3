"""What a seat may see, with its legal moves spelled out so that the screen needs no rules."""

from typing import TYPE_CHECKING

from korttipoyta.core.data import JsonObject
from korttipoyta.core.errors import Refusal
from korttipoyta.core.events import Action
from korttipoyta.ryosto.deck import RANK
from korttipoyta.ryosto.scoring import add_up

if TYPE_CHECKING:
    from korttipoyta.ryosto.state import RyostoState


def build_view(state: "RyostoState", seat: int | None, *, all_hands: bool) -> JsonObject:
    """Piles and discards are listed whole, from the bottom up: every card in them has been shown
    to everyone. The screen draws only the tops, and only the `hard` bot looks deeper."""
    return {
        "seat": seat,
        "variant": state.options["variant"],
        "unit": state.unit,
        "values": state.values.copy(),
        "phase": state.phase,
        "turn": state.turn,
        "dealer": state.dealer,
        "owed": state.owed,
        "stock": len(state.stock),
        "discards": state.discards.copy(),
        "piles": [pile.copy() for pile in state.piles],
        "hands": [
            hand.copy() if all_hands or holder == seat else None
            for holder, hand in enumerate(state.hands)
        ],
        "hand_sizes": [len(hand) for hand in state.hands],
        "moves": [_move(state, a) for a in state.moves()] if seat == state.turn else [],
        "undo": _may_undo(state),
        "history": list(map(list, state.history)),
        "deal": state.deal_number,
        "deals": state.options["deals"],
        "scores": [scores.copy() for scores in state.scores],
        "totals": add_up(state.scores, state.players),
    }


def _move(state: "RyostoState", action: Action) -> JsonObject:
    """A legal action, and for a capture everything that it would take."""
    move: JsonObject = {"action": list(action)}
    if action[0] == "capture":
        played = str(action[2]).split()
        haul = state.haul(RANK[played[0]])
        gained = played + haul.discards + [card for _, cards in haul.stolen for card in cards]
        return move | state.describe_capture(played, haul, gained)
    return move | {"cards": list(action[2:])}


def _may_undo(state: "RyostoState") -> int | None:
    if all(state.is_bot):
        return None
    try:
        return state.last_move()[0]
    except Refusal:
        return None
