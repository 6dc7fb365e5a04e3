"""A person at the Fläps table in a browser: real pointer input, aimed in table millimetres."""

from playwright.sync_api import expect

from korttipoyta.core.game import Seat
from korttipoyta.core.record import Record
from korttipoyta.flaps import GAME
from tests.support.play import live_record, open_record

TABLE = "document.querySelector('kp-stage kp-flaps-table')"
NAMES = ("Aino", "Kettu", "Pöllö", "Mäyrä", "Ilves", "Siili")


def card(number, x=0, y=0, angle=0, **more):
    return {"number": number, "x": x, "y": y, "angle": angle, **more}


def held(seat, *numbers):
    return [{"number": number, "holder": seat} for number in numbers]


def record(cards=(), *, players=2, deck=(), damage=None, seed=1, **options):
    seats = [Seat(name, "easy" if seat else None) for seat, name in enumerate(NAMES[:players])]
    position = {"cards": list(cards), "deck": list(deck), "damage": damage or [0] * players}
    return Record("flaps", GAME.options.resolve(options), tuple(seats), seed, position, ())


class Player:
    """Uses a finger if the page has a touch screen, and otherwise the mouse."""

    def __init__(self, page):
        self.page = page
        self.table = page.locator("kp-stage kp-flaps-table")
        self.message = page.locator(".stage-message")
        has_touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.screen = page.context.new_cdp_session(page) if has_touch else None

    def sit_down(self, site_url, game):
        open_record(self.page, site_url, game)
        expect(self.table.locator(".flaps-dock")).to_be_visible()
        return self

    @property
    def view(self):
        return self.page.evaluate(f"{TABLE}.view")

    def actions(self):
        """The person's own actions so far."""
        actions = live_record(self.page)["actions"]
        return [action for action in actions if action[0] != "tick" and action[1:2] == [0]]

    def until(self, condition):
        """Wait for a JavaScript condition on `view`."""
        self.page.wait_for_function(f"(({{ view }}) => Boolean({condition}))({TABLE})")

    def thing(self, name):
        return self.table.locator(f'[data-thing="{name}"]').first

    def piece(self, number):
        return self.table.locator(f'.flaps-piece[data-number="{number}"]')

    def button(self, name):
        return self.table.get_by_role("button", name=name, exact=True)

    def pixel(self, where):
        """The middle of a thing once it has stopped moving, or a point (x, y) of the table."""
        if isinstance(where, tuple):
            return tuple(self.page.evaluate(f"(at) => {TABLE}.camera.toClient(at)", list(where)))
        where.evaluate("e => Promise.allSettled(e.getAnimations().map((a) => a.finished))")
        box = where.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def fingers(self, kind, *pixels):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(pixels)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, where):
        self.at = self.pixel(where)
        if self.screen:
            self.fingers("touchStart", self.at)
        else:
            self.page.mouse.move(*self.at)
            self.page.mouse.down()

    def slide(self, where):
        (x0, y0), self.at = self.at, self.pixel(where)
        for share in (0.4, 0.8, 1):
            pixel = x0 + (self.at[0] - x0) * share, y0 + (self.at[1] - y0) * share
            if self.screen:
                self.fingers("touchMove", pixel)
            else:
                self.page.mouse.move(*pixel)

    def let_go(self):
        if self.screen:
            self.fingers("touchEnd")
        else:
            self.page.mouse.up()

    def tap(self, where):
        self.press(where)
        self.let_go()

    def drag(self, start, end):
        self.press(start)
        self.slide(end)
        self.let_go()

    def hear(self, name):
        """A new card is shown, and the person goes on."""
        expect(self.table.get_by_role("alertdialog", name=f"Uusi kortti: {name}")).to_be_visible()
        self.button("Selvä").click()
        expect(self.table.get_by_role("alertdialog", name=f"Uusi kortti: {name}")).to_be_hidden()
