"""What the shared property tests need to know about Ryöstö."""


def all_cards(state):
    places = (*state.hands, *state.piles, state.discards, state.stock, state.unused)
    return [card for place in places for card in place]


def scramble_hidden(state, seat, rng):
    places = [state.stock, *(hand for holder, hand in enumerate(state.hands) if holder != seat)]
    cards = [card for place in places for card in place]
    rng.shuffle(cards)
    for place in places:
        place[:] = [cards.pop() for _ in place]


def wild_action(state, rng):
    seat = rng.choice([state.turn] * 4 + [-1, 0, 1, state.players, 2**53])
    near = [*state.hands[state.turn], *state.open_cards(), "joker", ""]
    cards = [rng.choice(rng.choice([near, near, state.deck])) for _ in range(rng.choice([1, 2, 3]))]
    return rng.choice(
        [
            ("draw", seat),
            ("capture", seat, " ".join(cards)),
            ("capture", seat, cards[0]),
            ("discard", seat, cards[0]),
            ("take_pile", seat, rng.choice([-1, 0, 1, 99])),
            ("deal",),
        ]
    )
