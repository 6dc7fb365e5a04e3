"""What all games share: cards, random numbers, options, events, records and the protocol."""
