"""Short games for the tests of the frame around a game."""

import base64
import zlib

from korttipoyta import Seat, new_match, write_record

NAME = "<b>Äijä</b>"


def finished(players=2, level="expert"):
    """A whole game of Läpsy in which seat 0, a person named in markup, has played as a bot."""
    seats = [Seat(f"Botti {n}", level if n == 1 else "easy") for n in range(1, players + 1)]
    match = new_match("lapsy", seats, seed=3)
    match.play_out()
    return match.record._replace(seats=(Seat(NAME), *seats[1:]))


def all_but_the_end(record):
    """The record without the judgement that ends it, which the table then asks for by itself."""
    assert record.actions[-1] == ("settle",)
    return record._replace(actions=record.actions[:-1])


def fragment(text):
    """A link's fragment, made independently of the site's encoder."""
    return "v1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def link(site_url, record):
    return f"{site_url}katso/#{fragment(write_record(record))}"
