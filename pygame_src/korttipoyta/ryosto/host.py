"""Moves the bots, gives hints and takes moves back."""

from korttipoyta.core.data import JsonObject
from korttipoyta.core.errors import Refusal
from korttipoyta.core.events import Event
from korttipoyta.core.game import Host
from korttipoyta.core.match import Match
from korttipoyta.ryosto.bots import BOTS
from korttipoyta.ryosto.hints import give_reason
from korttipoyta.ryosto.state import RyostoState


class RyostoHost(Host):
    def __init__(self, match: Match) -> None:
        self.match = match

    @property
    def state(self) -> RyostoState:
        assert isinstance(self.match.state, RyostoState)
        return self.match.state

    def step(self, args: JsonObject) -> list[Event]:
        """One action. People start the next deal themselves, when they have seen the count."""
        state = self.state
        if state.phase == "redeal" or (state.phase == "count" and all(state.is_bot)):
            return self.match.apply(("deal",))
        level = self.match.seats[state.turn].bot
        actions = [] if level is None else state.moves()
        if level is None or not actions:
            return []
        if len(actions) == 1:
            return self.match.apply(actions[0])
        return self.match.apply(tuple(self._choose(level, state.view(state.turn))["action"]))

    def _choose(self, level: str, view: JsonObject) -> JsonObject:
        if len(view["moves"]) == 1:
            move: JsonObject = view["moves"][0]
            return move
        rng = self.match.bot_rng(view["seat"], len(self.match.actions))
        return BOTS[level](view, self.match.options, rng)

    def command(self, name: str, args: JsonObject) -> tuple[list[Event], JsonObject]:
        """`hint` replies with an `action`, its `text` and `rule`; `undo` with the `seat`.

        An `undo` that names a `seat` takes back only that seat's move.
        """
        if name == "hint":
            return [], self._hint()
        if name == "undo":
            seat, undone = self.state.last_move()
            if args.get("seat") not in (None, seat):
                raise Refusal("peruminen", "Toisen pelaajan siirtoa ei voi perua.")
            self.match.rewind(len(self.match.actions) - undone)
            return [], {"seat": seat}
        return super().command(name, args)

    def _hint(self) -> JsonObject:
        state = self.state
        if state.is_bot[state.turn] or not state.moves():
            raise Refusal("vuoro", "Vihjeen saat omalla vuorollasi.")
        view = state.view(state.turn)
        move = self._choose("hard", view)
        return {"action": move["action"], **give_reason(view, move, self.match.options)}
