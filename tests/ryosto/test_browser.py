"""Ryöstö in a real browser. Game time is Playwright's fake clock, wound on by hand."""

import pytest
from playwright.sync_api import expect

from korttipoyta import Record, Seat, new_match
from tests.ryosto.tables import seats, table
from tests.support.browser import assert_accessible
from tests.support.play import expect_state, live_record, open_record, stop_clock
from tests.support.sight import obstructions

# Winds the clock until a person is awaited, and says for what.
AWAITED = """() => {
  const stage = document.querySelector("kp-stage");
  if (document.querySelector("kp-play").dataset.state === "over") return "over";
  const next = stage.querySelector("[data-next]");
  if (next) return next.textContent.trim().split(/\\s/)[0];
  return stage.querySelector(".kt-prompt") ? "Valitse" : null;
}"""

TARGETS = """() => [...document.querySelectorAll("kp-stage kp-table button")].map((button) => {
  const box = button.getBoundingClientRect();
  const y = box.top + 22;
  const x = button.closest(".kt-group") ? box.left + 22 : box.left + box.width / 2;
  const hits = [[-20, 0], [20, 0], [0, -20], [0, 20]].every(([right, down]) =>
    button.contains(document.elementFromPoint(x + right, y + down)));
  const inside = box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
  return { name: button.ariaLabel ?? button.textContent.trim(), usable: hits && inside };
})"""

# Words that are tiny or cut short, and cards that show less than their corner.
ILLEGIBLE = """(rows) => rows.flatMap((row) => [...row.querySelectorAll("*")]).filter((part) => {
  const { left, width } = part.getBoundingClientRect();
  if (part.matches("svg")) {
    const step = Math.abs(part.nextElementSibling?.getBoundingClientRect().left - left);
    return width < 20 || step < width / 2;
  }
  const hasWords = [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const isCut = part.scrollWidth > part.clientWidth + 1;
  return hasWords && width > 1 && (parseFloat(getComputedStyle(part).fontSize) < 13 || isCut);
}).map((part) => part.outerHTML)"""

BOT = [None, "medium"]


class Screen:
    def __init__(self, page, site_url):
        page.clock.install()
        page.emulate_media(reduced_motion="reduce")
        self.page, self.site_url = page, site_url
        self.stage = page.locator("kp-stage")
        self.message = self.stage.locator(".stage-message")
        self.hand = self.stage.locator("[aria-label=Käsikortit] .kt-spot")

    def open(self, match):
        open_record(self.page, self.site_url, match.record)

    def spot(self, name):
        kind, _, at = name.partition("-")
        if kind == "card":
            return self.hand.nth(int(at))
        return self.stage.locator(f'[data-zone="{name}"]')

    def button(self, name):
        return self.stage.get_by_role("button", name=name).first

    def tap(self, name):
        self.spot(name).tap(position={"x": 20, "y": 20})

    def drag(self, source, target):
        self.spot(source).drag_to(self.spot(target), steps=4)

    def actions(self):
        return live_record(self.page)["actions"]

    def wait(self):
        for _ in range(2000):
            if awaited := self.page.evaluate(AWAITED):
                return awaited
            self.page.clock.fast_forward(3000)
        raise AssertionError("The table never waited for a person.")

    def move(self, press):
        """Make a move, and wait until the table has drawn the rules' answer."""
        before = len(self.actions())
        press()
        record = "document.querySelector('kp-stage').sitting.record"
        self.page.wait_for_function(f"{record}.actions.length > {before}", polling=10)


@pytest.fixture
def touch(phone, site_url):
    return Screen(phone, site_url)


@pytest.fixture
def laptop(page, site_url):
    return Screen(page, site_url)


def replayed(screen, match):
    for action in screen.actions():
        match.apply(tuple(action))
    return match


def test_a_whole_game_by_touch(touch):
    match = new_match("ryosto", seats(3, [None, "hard", "easy"]), seed=11)
    touch.open(match)
    while (awaited := touch.wait()) not in ("over", "Laske", "Katso"):
        for action in touch.actions()[len(match.actions) :]:
            match.apply(tuple(action))
        verb, _, *cards = match.state.legal_actions()[-1]
        assert (awaited == "Nosta") == (verb == "draw")
        if verb == "draw":
            touch.move(lambda: touch.tap("stock"))
        else:
            touch.tap(f"card-{match.state.hands[0].index(cards[0].split()[0])}")
            touch.move(touch.stage.locator(".kt-buttons [data-look=primary]").tap)
    touch.page.clock.run_for(60_000)
    touch.button("Katso tulos").tap()
    expect_state(touch.page, "over")
    for action in touch.actions()[len(match.actions) :]:
        match.apply(tuple(action))
    shown = touch.stage.locator(".kt-score strong").all_text_contents()
    assert shown == [str(score) for score in match.state.scores[0]]


@pytest.mark.parametrize("options", [{"deals": 2}, {"variant": "bundles"}])
def test_a_whole_game_by_keyboard_alone(laptop, options):
    players = seats(4, [None, "easy", "easy", "easy"])
    match = new_match("ryosto", players, seed=2, options=options)
    laptop.open(match)
    keys = laptop.page.keyboard
    while (awaited := laptop.wait()) != "over":
        if awaited in ("Laske", "Katso"):
            keys.press("Enter")
        else:
            if awaited == "Valitse":
                keys.press("v")
                expect(laptop.hand.and_(laptop.page.locator(".chosen:focus"))).to_have_count(1)
            laptop.move(lambda: keys.press("Enter"))
    assert replayed(laptop, match).outcome is not None


def test_a_tap_shows_the_capture_which_travels_and_can_be_taken_back(touch):
    touch.open(table("9♣ 9♦ K♦", "4♠ 9♥", "Q♠", discards="9♠", bots=[None, "easy", "easy"]))
    touch.tap("card-0")
    expect(touch.stage.locator(".chosen")).to_have_count(2)
    aimed = touch.stage.locator(".aimed").evaluate_all("all => all.map(e => e.dataset.zone)")
    assert aimed == ["pile-1", "discards"]
    expect(touch.message).to_contain_text("20 pistettä")
    assert_accessible(touch.page)

    stop_clock(touch.page)
    touch.button("Vain yhdellä").tap()
    expect(touch.stage.locator(".flight")).to_have_count(1)
    touch.page.clock.run_for(1100)
    expect(touch.stage.locator(".flight")).to_have_count(3)
    expect(touch.spot("pile-0")).to_have_accessible_name("Oma pino: tyhjä")
    touch.page.clock.resume()
    expect(touch.spot("pile-0")).to_have_accessible_name("Oma pino: päällä ristiysi, 3 korttia")
    assert_accessible(touch.page)

    touch.button("Peru").tap()
    expect(touch.hand).to_have_count(3)
    assert touch.actions() == []
    touch.button("Vihje").tap()
    expect(touch.message).to_contain_text("Pelaa 9♣")
    touch.tap("pile-1")
    touch.button("Nosta 3 korttia").tap()
    expect(touch.message).to_contain_text("Nostat kortit")
    touch.button("Peru").tap(force=True)
    expect(touch.message).to_contain_text("uusi kortti on jo nähty")


def test_wrong_taps_and_drags_are_refused_with_their_rule(touch):
    touch.open(table("8♠ K♦ K♥", "A♠ 5♦", "3♥", bots=[None, "easy", "easy"]))
    mistakes = [
        (lambda: touch.tap("pile-1"), "Et saa koko pinoa"),
        (lambda: (touch.tap("card-0"), touch.tap("pile-1")), "5 + 3 on kyllä 8"),
        (lambda: touch.drag("pile-1", "pile-0"), "Et saa koko pinoa"),
        (lambda: touch.drag("card-1", "pile-2"), "eivät ole pari"),
        (lambda: touch.drag("card-0", "discards"), "Ota ensin saalis"),
    ]
    for mistake, reason in mistakes:
        mistake()
        expect(touch.message).to_contain_text(reason)
    assert touch.actions() == []
    assert_accessible(touch.page)
    touch.button("Miksi?").tap()
    expect(touch.stage.locator("kp-rule-text")).to_contain_text("Saalis on pakko ottaa")
    touch.button("Jatka").tap()
    touch.move(lambda: touch.drag("card-1", "pile-0"))
    assert touch.actions() == [["capture", 0, "K♦ K♥"]]


def test_hands_stay_hidden_between_turns_and_after_undo_pause_and_resume(touch):
    def expect_covered(name):
        expect(touch.stage.locator(".kt-cover")).to_contain_text(f"Vuorossa on {name}")
        faces = touch.stage.locator('kp-table :is([data-zone^=hand]) use:not([href$="back"])')
        expect(faces).to_have_count(0)

    touch.open(table("2♠ 3♠ 4♠", other="5♠ 6♠", stock="7♥"))
    expect_covered("Eetu")
    assert_accessible(touch.page)
    for undo in (True, False):
        touch.button("Näytä korttini").tap()
        touch.tap("card-0")
        touch.button("Pane pois").tap()
        expect_covered("Aino")
        if undo:
            touch.button("Peru").tap()
            expect_covered("Eetu")
    touch.button("Näytä korttini").tap()
    expect(touch.hand.first).to_have_accessible_name("pataviitonen")
    touch.tap("stock")
    expect(touch.message).to_contain_text("7♥")
    touch.button("Tauko").tap()
    expect(touch.stage.locator(".sheet")).to_contain_text("Eetu panee pois")
    expect(touch.stage).not_to_contain_text("7♥")
    touch.button("Jatka").tap()
    expect_covered("Aino")

    touch.button("Näytä korttini").tap()
    expect(touch.hand).to_have_count(3)
    expect(touch.message).to_have_text("Korttisi ovat näkyvissä.")
    touch.page.reload()
    expect_state(touch.page, "paused")
    touch.button("Jatka").tap()
    expect_covered("Aino")


def test_bots_wait_to_be_followed_and_can_be_sped_up(touch):
    page = touch.page
    touch.open(table("2♠ 3♠ 4♠", other="5♠ 6♠ 7♠", bots=BOT))
    stop_clock(page)
    touch.tap("card-0")
    touch.button("Pane pois").tap()
    expect(touch.button("Nopeammin")).to_be_visible()
    page.clock.run_for(1500)
    touch.button("Nopeammin").tap()
    touch.button("Peru").tap()
    expect(touch.hand).to_have_count(3)
    assert touch.actions() == []

    touch.tap("card-0")
    touch.button("Pane pois").tap()
    expect(touch.button("Nopeammin")).to_have_attribute("aria-pressed", "true")
    page.clock.run_for(1500)
    expect(touch.message).to_contain_text("Aino panee pois")


def test_the_count_goes_in_fives_and_adds_to_the_match_totals(touch):
    page = touch.page
    touch.open(table("2♠", "4♠ 4♥", own="K♠ K♥", rest="out", deals=2, bots=BOT))
    stop_clock(page)
    touch.tap("card-0")
    touch.button("Pane pois").tap()
    expect(touch.message).to_contain_text("Panet pois")
    seen = []
    for _ in range(40):
        page.clock.run_for(150)
        seen.append(" ".join(touch.stage.locator(".kt-score strong").all_text_contents()))
    steps = ["0 0", "5 0", "10 0", "15 0", "20 0", "20 5", "20 10"]
    assert list(dict.fromkeys(filter(None, seen))) == steps
    expect(touch.stage.locator(".kt-total strong")).to_have_text(["20", "10"])
    page.clock.resume()
    assert_accessible(page)
    touch.button("Seuraava jako").tap()
    expect(touch.stage.get_by_text("Jako 2/2", exact=True)).to_be_visible()
    for total in (20, 10):
        running = touch.stage.get_by_role("img", name=f"yhteensä {total} pistettä")
        expect(running).to_have_text(f"yht. {total}")
    assert_accessible(page)


def test_the_count_can_be_read_on_a_phone_and_stays_until_a_person_goes_on(touch):
    page = touch.page
    pile = " ".join(rank + suit for rank in "A3456789JQK" for suit in "♠♥♦♣")
    for players, deals in [(2, 1), (3, 2), (4, 1), (5, 2), (6, 1)]:
        others = ["2♥ 2♦", *[""] * (players - 2)]
        bots = [None, *["easy"] * 5]
        match = table(
            "10♠", *others, own=pile, rest="out", deals=deals, ace=15, four_aces=False, bots=bots
        )
        match.apply(("discard", 0, "10♠"))
        touch.open(match)
        onward = touch.button("Katso tulos" if deals == 1 else "Seuraava jako")
        expect(onward).to_be_visible()
        page.clock.run_for(60_000)
        rows = touch.stage.get_by_role("listitem")
        expect(rows).to_have_count(players)
        for words in ("Eetu", "320 pistettä", "28 × 5", "12 × 10", "4 × 15"):
            expect(rows.first).to_contain_text(words)
        assert obstructions(touch.stage) == []
        assert rows.evaluate_all(ILLEGIBLE) == []
        expect_state(page, "playing")


def test_six_players_and_fifteen_cards_fit_small_screens_with_full_targets(touch):
    players = (Seat("Sinä"), *[Seat("Saimaannorppa", "easy")] * 5)
    hands = ["A♠ 2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ 9♦ 4♦", "2♥", "3♥", "4♥", "5♥", "6♥"]
    crowded = {"hands": hands, "piles": ["5♦", "6♦", "9♥", "7♦", "J♦", "Q♦"], "discards": "K♦"}
    table_cards = {
        "hands": ["A♠ 2♠ 3♠ 4♠", *hands[1:]],
        "discards": "A♦ 2♦ 3♦ 4♦ 5♦ 6♦ 7♦ 8♦ 9♦ J♦",
    }
    for options, position, buttons in (
        ({}, crowded, 25),
        ({"variant": "bundles"}, table_cards, 23),
    ):
        open_record(touch.page, touch.site_url, Record("ryosto", options, players, 1, position))
        for width, height in ((360, 640), (320, 568), (667, 375)):
            touch.page.set_viewport_size({"width": width, "height": height})
            touch.page.wait_for_function(f"({TARGETS})().every((t) => t.usable)", timeout=20_000)
            assert len(touch.page.evaluate(TARGETS)) == buttons
        touch.page.emulate_media(color_scheme="dark")
        assert_accessible(touch.page)


def test_examples_reach_new_outcomes_by_a_rule_switch_and_by_trying(laptop):
    page = laptop.page
    page.goto(f"{laptop.site_url}ryosto/opi/")
    turn = page.locator('kp-example[name="vuoro"]')
    turn.get_by_role("button", name="Vaihe 5").click()
    expect(turn.locator("[aria-label=Käsikortit] .kt-spot")).to_have_count(3)
    turn.get_by_label("Aina kolmeen korttiin").check()
    expect(turn.locator(".steps-what-if")).to_contain_text("Eetu nostaa kortin 3♥")
    page.clock.run_for(20_000)
    expect(turn.locator("[aria-label=Käsikortit] .kt-spot")).to_have_count(2)

    # Eetu loses the example by five points, but wins it when a ten is worth ten.
    count = page.locator('kp-example[name="lasku"]')
    count.get_by_role("button", name="Vaihe 3").click()
    expect(count.locator(".kt-score strong")).to_have_text(["90", "95"])
    assert_accessible(page)
    count.get_by_role("group", name="Kympin pisteet").get_by_label("10 pistettä").check()
    expect(count.locator(".steps-what-if")).to_contain_text("Voittaja on Eetu")
    count.get_by_role("button", name="Kokeile itse").click()
    expect_state(page, "playing")
    laptop.spot("card-0").click()
    laptop.move(laptop.button("Pane pois").click)
    laptop.button("Laske heti").click()
    laptop.button("Katso tulos").click()
    expect(laptop.stage.locator(".sheet")).to_contain_text("Sinä voitit!")
    assert laptop.actions()[-1] == ["discard", 0, "6♠"]
