"""Handling the Fläps table: moving, aiming, reading, zooming, and time."""

import pytest
from playwright.sync_api import expect

from tests.flaps.browser_table import TABLE, Player, card, held, record
from tests.support.browser import assert_accessible
from tests.support.play import expect_state, live_record, stop_clock

HOLD_UP_THE_WORKER = """() => {
  const post = Worker.prototype.postMessage;
  const waiting = [];
  Worker.prototype.postMessage = function (...args) { waiting.push([this, args]); };
  window.letWorkerGo = () => {
    Worker.prototype.postMessage = post;
    for (const [worker, args] of waiting) post.apply(worker, args);
  };
}"""


def test_the_table_is_handled_by_touch(phone, site_url):
    """In one page, as starting Python costs more than all of these."""
    everything_on_the_table_can_be_done_by_touch(phone, site_url)
    a_card_is_aimed_stood_up_and_read_on_a_phone(phone, site_url)
    a_hint_saves_a_warned_player_and_a_choice_is_made_on_the_table(phone, site_url)
    a_second_finger_turns_the_card_that_is_carried(phone, site_url)
    the_guide_takes_a_covered_card_and_lands_it_exactly(phone, site_url)
    for players in (5, 6):
        faces_cover_nothing_on_a_small_phone_and_take_a_card(phone, site_url, players)


def test_the_table_goes_on_while_python_is_held_up(page, site_url):
    dragging_does_not_wait_for_python_and_a_refused_card_goes_back(page, site_url)
    the_end_screen_opens_over_a_card_that_is_being_read(page, site_url)


def sandbox(cards):
    return record(cards, mode="sandbox", players=1)


def found(me, number):
    return next(each for each in me.view["cards"] if each["number"] == number)


def overlap(one, other):
    return all(
        min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at]) > 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def everything_on_the_table_can_be_done_by_touch(phone, site_url):
    cards = [card(7, -150, 200), card(11, 150, 200), card(13, 0, 150), card(10, 0, -200)]
    me = Player(phone).sit_down(site_url, sandbox([*cards, card(8, 150, -200)]))
    steps = [
        (me.piece(7), me.piece(11), ["stack", 0, 7, 11, 0, "up"]),
        (me.thing("raisins"), me.piece(8), ["raisin", 0, 8]),
        (me.piece(10), me.piece(13), ["touch", 0, 10, 13]),
    ]
    for count, (start, end, action) in enumerate(steps, 1):
        me.drag(start, end)
        phone.wait_for_function(f"{TABLE}.controls.queue.length === 0")
        me.until("!view.reading")
        assert me.actions()[count - 1 :] == [action]

    me.drag(me.piece(7), me.thing("box"))
    me.until("view.cards.some((card) => card.zone === 'box')")
    me.tap(me.thing("seat-0"))
    expect(me.table.locator(".flaps-notice")).to_contain_text("Seisot")
    me.drag(me.piece(7), me.thing("cupboard"))
    me.until("view.cards.some((card) => card.zone === 'cupboard')")
    me.button("Istu").tap()
    me.until("view.seats[0].seated")

    me.sit_down(site_url, record(held(0, 6), timed=False))
    me.drag(me.piece(6), me.thing("seat-1"))
    me.until("view.seats[0].busy || view.now")
    assert me.actions() == [["give", 0, 6, 1]]


def a_card_is_aimed_stood_up_and_read_on_a_phone(phone, site_url):
    me = Player(phone).sit_down(site_url, sandbox(held(0, 25)))
    me.drag(me.piece(25), (-100, 200))
    me.drag(me.thing("handle"), (100, 200))
    me.button("Käännä myötäpäivään").tap()
    me.button("Pystyyn").tap()
    assert_accessible(phone)
    assert me.actions() == []
    me.button("Valmis").tap()
    me.until("view.cards.some((card) => card.pose === 'upright')")
    assert found(me, 25)["angle"] == pytest.approx(105, abs=2)

    me.tap(me.piece(25))
    sheet = me.table.get_by_role("group", name="Epäsuora ase")
    expect(sheet).to_contain_text("Lähin kortti, jota ampuja osoittaa, on pyssy.")
    expect(sheet).to_contain_text("Ei voimassa")
    expect(sheet.get_by_role("button", name="Käännä teksti ylöspäin")).to_be_visible()
    assert_accessible(phone)
    sheet.get_by_role("button", name="Käännä teksti ylöspäin").tap()
    me.hear("Epäsuora ase")

    def width():
        return me.table.locator(".flaps-cloth").bounding_box()["width"]

    fitted = width()
    me.fingers("touchStart", (150, 160), (210, 160))
    me.fingers("touchMove", (135, 160), (225, 160))
    me.fingers("touchMove", (120, 160), (240, 160))
    me.fingers("touchEnd")
    expect(me.button("Loitonna")).to_be_visible()
    assert width() == pytest.approx(2 * fitted, rel=0.02)
    before = me.pixel((0, 0))
    me.drag((0, -200), (0, -260))
    assert me.pixel((0, 0))[1] < before[1] - 50
    me.button("Näytä koko pöytä").tap()
    assert width() == pytest.approx(fitted)


def test_the_sandbox_shows_what_is_in_force_and_why_the_rest_is_not(open_page, site_url):
    page = open_page(viewport={"width": 320, "height": 568}, color_scheme="dark")
    page.goto(f"{site_url}flaps/")
    page.get_by_role("button", name="Hiekkalaatikko").click()
    expect_state(page, "playing")
    me = Player(page)
    for name in ("Tonttu", "Pystyasento"):
        me.button("Kortit").click()
        expect(me.table.locator(".flaps-tray button")).to_have_count(25)
        me.button(name).click()
        me.hear(name)
    me.until("!view.reading")
    me.button("Kortit").click()
    assert_accessible(page)
    me.button("Voimassa").click()
    on, off = me.table.locator(".flaps-side ul").all()[3:]
    names = ["Ristiriitojen ratkaisu", "Pystyasento", "Perussäännöt"]
    expect(on.locator("span > b")).to_have_text(names)
    expect(off.locator("span > b")).to_have_text(["Tonttu"])
    expect(off.locator("span > small")).to_contain_text("Pystyasento")
    assert_accessible(page)
    off.get_by_role("button").click()
    me.button("Palauta pakkaan").click()
    expect(me.piece(4)).to_have_count(0)
    assert page.evaluate(f"{TABLE}.scrollWidth") <= 320

    me.sit_down(site_url, sandbox([card(12, -150, 200), card(9, 150, 200)]))
    me.button("Voimassa").click()
    greed = me.table.locator(".flaps-side li", has=page.locator("span > b", has_text="Ahneus")).last
    expect(greed.locator("em")).to_contain_text("Valokeila")
    expect(greed).to_contain_text("viisi korttia")


def dragging_does_not_wait_for_python_and_a_refused_card_goes_back(page, site_url):
    me = Player(page).sit_down(site_url, sandbox([card(6, -150, 200)]))
    home = me.pixel(me.piece(6))
    page.evaluate(HOLD_UP_THE_WORKER)
    me.press(me.piece(6))
    for goal in ((0, 200), (150, -200)):
        me.slide(goal)
        carried = me.table.locator(".flaps-carried .flaps-piece")
        assert me.pixel(carried) == pytest.approx(me.pixel(goal), abs=2)
    me.let_go()
    assert me.pixel(me.piece(6)) == pytest.approx(me.pixel((150, -200)), abs=2)

    page.evaluate("letWorkerGo()")
    expect(me.message).to_contain_text("Perussäännöt")
    expect(me.piece(1)).to_contain_text("ratkaisee")
    assert me.pixel(me.piece(6)) == pytest.approx(home, abs=1)
    assert me.actions() == []
    page.get_by_role("button", name="Miksi?").click()
    expect(page.locator(".sheet")).to_contain_text("Voimassa olevaa korttia ei saa liikuttaa")
    page.get_by_role("button", name="Jatka").click()
    expect(page.get_by_role("button", name="Miksi?")).to_be_focused()


def test_a_warning_runs_out_with_the_clock_but_not_while_a_card_is_read(phone, site_url):
    phone.clock.install()
    phone.goto(f"{site_url}flaps/")
    stop_clock(phone)
    cards = [card(9, 150, 200), *held(0, 3, 5, 6, 7, 11, 17)]
    me = Player(phone).sit_down(site_url, sandbox(cards))
    seconds = me.table.locator(".flaps-countdown")
    expect(seconds).to_have_text("3")
    # The table's first question to Python is answered before any that comes after it.
    phone.evaluate(f"{TABLE}.controls.ask('hint', {{ seat: 0 }})")
    phone.clock.run_for(1300)
    expect(seconds).to_have_text("2")

    me.tap(me.piece(9))
    expect(me.table.get_by_text("Peli odottaa")).to_be_visible()
    phone.clock.fast_forward(60_000)
    me.button("Sulje").tap()
    expect(seconds).to_have_text("2")
    assert live_record(phone)["actions"] == []

    phone.clock.run_for(1700)
    expect(me.message).to_contain_text("Ahneus")
    assert live_record(phone)["actions"] == [["tick", 3000]]


def a_hint_saves_a_warned_player_and_a_choice_is_made_on_the_table(phone, site_url):
    cards = [card(9, 150, 200), *held(0, 3, 5, 6, 7, 11, 17)]
    me = Player(phone).sit_down(site_url, record(cards, timed=False))
    assert_accessible(phone)
    me.button("Pelasta!").tap()
    expect(me.button("Tee näin")).to_be_focused()
    assert_accessible(phone)
    me.button("Tee näin").tap()
    me.until("view.countdowns.length === 0 && !view.seats[0].lost")

    me.sit_down(site_url, sandbox([card(6, -150, 200), *held(0, 20)]))
    me.drag(me.piece(20), (150, 200))
    me.hear("Jalusta")
    expect(me.button("Luettelo")).to_be_visible()
    assert_accessible(phone)
    me.tap(me.piece(6))
    me.until("view.cards.some((card) => card.number === 6 && card.on === 20)")


def a_second_finger_turns_the_card_that_is_carried(phone, site_url):
    me = Player(phone).sit_down(site_url, sandbox([card(7, -150, 200)]))
    me.press(me.piece(7))
    me.slide((0, -200))
    x, y = me.at
    me.fingers("touchStart", (x, y), (x + 80, y))
    for dx, dy in [(57, 57), (0, 80)]:
        me.fingers("touchMove", (x, y), (x + dx, y + dy))
    me.let_go()
    me.until("view.cards.some((card) => card.number === 7 && card.angle !== 0)")
    assert found(me, 7)["angle"] == pytest.approx(90, abs=2)


def the_guide_takes_a_covered_card_and_lands_it_exactly(phone, site_url):
    cards = [card(7, -150, 200), {"number": 6, "on": 7, "pose": "down"}]
    me = Player(phone).sit_down(site_url, sandbox(cards))
    move = ["place", 0, 7, 100, -200, 40, "up"]
    phone.evaluate(f"(move) => {{ {TABLE}.guide = move; }}", move)
    me.drag(me.piece(6), (115, -190))
    me.until("view.cards.some((card) => card.angle === 40)")
    assert me.actions() == [move]


def faces_cover_nothing_on_a_small_phone_and_take_a_card(phone, site_url, players):
    phone.set_viewport_size({"width": 360, "height": 640})
    me = Player(phone).sit_down(site_url, record(held(0, 6), players=players, timed=False))
    faces = [face.bounding_box() for face in me.table.locator(".face").all()]
    others = me.table.locator(".flaps-prop, .flaps-seat-name, .flaps-held, button")
    boxes = [*faces, *filter(None, (other.bounding_box() for other in others.all()))]
    assert len(faces) == players
    for face in faces:
        assert face["width"] >= 30 and -1 <= face["x"] <= 361 - face["width"]
        assert [box for box in boxes if overlap(face, box)] == [face]

    me.drag(me.piece(6), me.table.locator(".face").nth(2))
    me.until("view.seats[0].busy || view.now")
    assert me.actions() == [["give", 0, 6, 2]]


def the_end_screen_opens_over_a_card_that_is_being_read(page, site_url):
    me = Player(page).sit_down(site_url, record([card(4, -120, 180)], damage=[0, 9], timed=False))
    page.evaluate(HOLD_UP_THE_WORKER)
    me.drag(me.piece(4), me.thing("seat-1"))
    me.tap(me.piece(1))
    expect(me.table.get_by_text("Peli odottaa", exact=True)).to_be_visible()
    page.evaluate("letWorkerGo()")
    expect_state(page, "over")


def test_a_waiting_move_is_withdrawn_when_a_new_card_makes_it_fatal(phone, site_url):
    phone.clock.install()
    phone.goto(f"{site_url}flaps/")
    stop_clock(phone)
    me = Player(phone).sit_down(site_url, record(held(0, 9, 16)))
    # With the clock stopped, the second card is put down before the first is shown large.
    me.drag(me.piece(16), (150, 200))
    me.until("view.reading")
    me.drag(me.piece(9), (-150, 200))
    me.until("view.queue.length === 1")
    phone.clock.resume()
    me.hear("Ansa")
    expect(me.message).to_contain_text("Siirtoa ei tehty. Ansa")
    expect(me.button("Tee silti")).to_be_visible()
    assert [action[2] for action in me.actions()] == [16]
    assert found(me, 9)["holder"] == 0
