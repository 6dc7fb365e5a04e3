"""The cards on the table, whose turn it is, and who is about to collect the pile."""

from collections import deque

from korttipoyta.core.cards import Card
from korttipoyta.core.options import Options
from korttipoyta.lapsy.deal import Deal
from korttipoyta.lapsy.pile import ATTEMPTS, VALUE, agreed_triggers, challenge_after


class Table:
    """`turn` is the seat to flip, or None when play cannot go on before a judgement.

    `claim` is then the seat that takes the pile unless it is slapped, with the reason.
    """

    def __init__(self, options: Options, deal: Deal) -> None:
        self.agreed = agreed_triggers(options)
        self.challenges = bool(options["challenges"])
        self.reverse = bool(options["reverse"])
        self.winner_leads = options["lead"] == "winner"
        self.stacks = [deque(stack) for stack in deal.stacks]
        # Of the leftovers only the bottom card counts, and it starts no challenge.
        self.pile = deal.leftovers[:1]
        self.buried = deal.leftovers[1:]
        self.flipper = -1
        self.next_seat = deal.starter
        self.challenger: int | None = None
        self.attempts = 0
        self.turn: int | None = None
        self.claim: tuple[int, str] | None = None
        self._find_turn()

    def flip(self, seat: int) -> Card:
        card = self.stacks[seat].popleft()
        self.pile.append(card)
        self.flipper = seat
        self.next_seat = seat + 1
        if self.challenges:
            self.challenger, self.attempts = challenge_after(
                card, seat, self.challenger, self.attempts
            )
        self._find_turn()
        return card

    def take_pile(self, seat: int) -> int:
        """The pile goes under the stack in its order, and any challenge lapses."""
        cards = self.pile[:1] + self.buried + self.pile[1:]
        self.stacks[seat].extend(cards)
        self.pile, self.buried = [], []
        self.challenger, self.attempts = None, 0
        if self.winner_leads:
            self.next_seat = seat
        self._find_turn()
        return len(cards)

    def pay_fine(self, seat: int) -> list[int]:
        """One unseen card to each other stack, clockwise while they last. Returns who got one."""
        stack, players = self.stacks[seat], len(self.stacks)
        paid = [(seat + step) % players for step in range(1, min(players, len(stack) + 1))]
        for other in paid:
            self.stacks[other].append(stack.popleft())
        self._find_turn()
        return paid

    def winners(self) -> list[int]:
        """Whoever holds every card; in reverse, whoever has none and no challenge running."""
        if self.reverse:
            return [s for s, stack in enumerate(self.stacks) if not stack and s != self.challenger]
        if self.pile:
            return []
        holders = [seat for seat, stack in enumerate(self.stacks) if stack]
        return holders if len(holders) == 1 else []

    def challenge_cards(self) -> list[Card]:
        """The court card in force and the attempts made at it."""
        if self.challenger is None:
            return []
        last = max(place for place, card in enumerate(self.pile) if VALUE[card] in ATTEMPTS)
        return self.pile[last:]

    def pattern(self) -> str:
        """All that decides a game without slaps, between two piles."""
        stacks = ("".join(str(ATTEMPTS.get(VALUE[c], 0)) for c in stack) for stack in self.stacks)
        return f"{self.turn}:{'/'.join(stacks)}"

    def _find_turn(self) -> None:
        self.turn = self.claim = None
        if self.challenger is not None:
            self._find_turn_in_challenge(self.challenger)
        else:
            seat = self._first_with_cards(self.next_seat)
            if seat is None:
                self.claim = (self.flipper, "all_cardless")
            elif seat == self.flipper and self.pile and not self.agreed and not self.reverse:
                # Without slaps there is no way back: all the others had to flip and could not.
                self.claim = (seat, "last_left")
            else:
                self.turn = seat
        if self.reverse and self.winners():
            self.turn = None

    def _find_turn_in_challenge(self, challenger: int) -> None:
        if self.attempts == 0:
            self.claim = (challenger, "challenge")
        elif self.flipper == challenger:
            seat = self._first_with_cards(challenger + 1)
            if seat is None or seat == challenger:
                self.claim = (challenger, "unanswered")
            else:
                self.turn = seat
        elif self.stacks[self.flipper]:
            self.turn = self.flipper
        else:
            self.claim = (challenger, "ran_out")

    def _first_with_cards(self, start: int) -> int | None:
        stacks = self.stacks
        for place in range(start, start + len(stacks)):
            if stacks[place % len(stacks)]:
                return place % len(stacks)
        return None
