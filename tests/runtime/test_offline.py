"""The offline copy, tested by stopping the server and by deploying one build over another."""

import shutil

import pytest
from playwright.sync_api import expect

from korttipoyta import GAME_IDS
from korttipoyta_site import runtime
from korttipoyta_site.build import build
from korttipoyta_site.offline import offline_files, write_service_worker
from tests.runtime.steps import flip, flips, press_play, sit_down
from tests.support.browser import assert_accessible
from tests.support.games import BROWSED, is_browsed
from tests.support.play import expect_state, live_record, make_a_move
from tests.support.server import BASE, compressed, missing, truncated

OURS = f"korttipoyta:{BASE}:site:"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
}"""


@pytest.fixture
def visitor(visit):
    return visit(service_workers="allow")


def expect_copy(page, state):
    expect(page.locator("kp-offline")).to_have_attribute("data-state", state)


def press(page, name):
    """By key, since clicks this quick on one spot would be taken for a double tap."""
    page.locator("kp-offline").get_by_role("button", name=name).press("Enter")


def version(page):
    return page.locator("meta[name=kp-version]").get_attribute("content")


def fetched(page, address):
    return page.evaluate("address => fetch(address).then((answer) => answer.text())", address)


def test_a_reader_downloads_no_runtime_and_gets_no_service_worker(visitor, host):
    for path in ("", *(f"{game}/" for game in BROWSED)):
        visitor.goto(path)
        visitor.locator("kp-offline").scroll_into_view_if_needed()
        expect_copy(visitor, "unsaved")
    heavy = ("pyodide", ".whl", "worker", "sw.js")
    assert [path for path in host.log if any(word in path for word in heavy)] == []


@pytest.mark.long
def test_after_one_press_everything_works_with_the_server_stopped(visitor, host, site_dir):
    page = visitor
    page.goto("")
    press(page, "Tallenna laitteelle")
    expect_copy(page, "saved")
    assert_accessible(page)
    browser = page.context.new_cdp_session(page)
    browser.send("Network.clearBrowserCache")
    host.stop()

    for path, file in offline_files(site_dir).items():
        if file.name == "index.html" and is_browsed(path):
            assert page.goto(path).ok
            page.wait_for_function("!document.querySelector(':not(:defined)')")
            expect_copy(page, "saved")
    for game in GAME_IDS:
        page.goto(f"{game}/?pelaa")
        expect(page.locator("kp-play")).to_have_attribute("data-state", "playing")
    page.goto("ryosto/#pisteet")
    expect(page.locator("h3#pisteet")).to_be_in_viewport()
    page.goto("haku/?q=lapsy")
    expect(page.locator("kp-search a[href*='lapsy/']").first).to_be_visible()
    page.goto("sanasto?x=1")
    assert page.url == f"{host.url}sanasto/?x=1"
    assert page.problems == []
    assert page.goto("ei-ole/").status == 404
    expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_one_game_saves_the_site_without_fetching_the_runtime_twice(visitor, host):
    host.faults = {"*": compressed}  # A private window's cache takes no file of ten megabytes.
    visitor.goto("lapsy/")
    press_play(visitor)
    expect_copy(visitor, "saved")
    assert len([path for path in host.log if path.endswith(".wasm")]) == 1
    visitor.context.new_cdp_session(visitor).send("Network.clearBrowserCache")
    host.stop()
    for game in GAME_IDS[1], GAME_IDS[-1]:
        visitor.goto(f"{game}/?pelaa")
        expect_state(visitor, "playing")


def test_the_site_claims_to_be_saved_only_while_the_copy_is_whole(visitor, host):
    page = visitor
    page.goto("")
    page.evaluate("caches.open('another site')")
    host.faults = {"assets/flaps-*.whl": truncated, "sanasto/": missing}
    while host.faults:
        press(page, "Tallenna laitteelle")
        expect_copy(page, "failed")
        page.reload()
        expect_copy(page, "unsaved")
        host.faults.popitem()
    press(page, "Tallenna")
    expect_copy(page, "saved")

    evict = "async ([name, url]) => (await caches.open(name)).delete(url)"
    assert page.evaluate(evict, [OURS + version(page), f"{host.url}ryosto/"])
    page.reload()
    expect_copy(page, "partial")
    press(page, "Tallenna uudelleen")
    expect_copy(page, "saved")

    press(page, "Poista laitteelta")
    press(page, "Kyllä, poista")
    expect_copy(page, "unsaved")
    assert "another site" in page.evaluate("caches.keys()")
    assert not page.evaluate("url => caches.match(url)", host.url)


@pytest.mark.long
def test_removing_the_copy_is_confirmed_and_lasts_until_it_is_saved_again(visitor, host):
    def play_and_wait(page):
        page.goto("lapsy/?pelaa")
        expect_state(page, "playing")
        page.wait_for_timeout(2500)  # The automatic save would have begun by now.

    page = visitor
    page.goto("")
    press(page, "Tallenna laitteelle")
    expect(page.get_by_role("button", name="Poista laitteelta")).to_be_focused()
    press(page, "Poista laitteelta")
    assert_accessible(page)
    press(page, "Älä poista")
    tab = page.context.new_page()
    tab.goto("omat-tiedot/")
    expect_copy(tab, "saved")

    press(page, "Poista laitteelta")
    press(page, "Kyllä, poista")
    expect(page.get_by_role("button", name="Tallenna laitteelle")).to_be_focused()
    expect_copy(tab, "unsaved")
    tab.evaluate("localStorage.clear(); sessionStorage.clear()")
    play_and_wait(tab)
    expect_copy(tab, "unsaved")

    press(page, "Tallenna laitteelle")
    expect_copy(page, "saved")
    page.evaluate("async (name) => caches.delete(name)", OURS + version(page))
    play_and_wait(tab)
    expect_copy(tab, "saved")


def test_a_full_device_is_told_apart_from_a_lost_connection(visitor, host):
    visitor.goto("")
    quota = {"origin": host.url.removesuffix(BASE), "quotaSize": 1_000_000}
    visitor.context.new_cdp_session(visitor).send("Storage.overrideQuotaForOrigin", quota)
    press(visitor, "Tallenna laitteelle")
    expect_copy(visitor, "full")
    assert_accessible(visitor)


def deploy_changed_rules(folder, monkeypatch):
    """A real second build, in which the rules, and so every script and page, have changed."""
    sources = runtime.rule_sources()
    sources["korttipoyta/ryosto/__init__.py"] += b"\nEDITION = 2\n"
    monkeypatch.setattr(runtime, "rule_sources", lambda: sources)
    build(folder)
    with (folder / "haku/hakemisto.json").open("a") as index:
        index.write("\n\n")
    write_service_worker(folder)


@pytest.mark.long
def test_an_update_is_whole_or_nothing_and_leaves_an_open_game_alone(
    visitor, host, site_dir, tmp_path, monkeypatch
):
    host.root = shutil.copytree(site_dir, tmp_path / "site")
    (old_wheel,) = host.root.glob("assets/ryosto-*.whl")
    game = visitor
    game.goto("")
    press(game, "Tallenna laitteelle")
    expect_copy(game, "saved")
    game.evaluate("caches.open('another site')")
    sit_down(game, host.url)
    flip(game)
    old, old_index = version(game), fetched(game, "../haku/hakemisto.json")

    deploy_changed_rules(host.root, monkeypatch)
    assert not old_wheel.exists()
    host.faults = {"assets/ryosto-*.whl": missing}  # The upload is half done.
    game.evaluate(UPDATE)
    tab = game.context.new_page()
    tab.goto("sanasto/")
    assert version(tab) == old
    expect_copy(tab, "saved")
    game.evaluate(UPDATE)

    host.faults = {}
    host.log.clear()
    game.evaluate(UPDATE)
    expect_copy(game, "updated")
    assert not [path for path in host.log if path.endswith(".wasm")]
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
    host.stop()
    tab.goto("ryosto/?pelaa")
    expect_state(tab, "playing")
    new = version(tab)
    assert new != old
    assert fetched(tab, "../haku/hakemisto.json") == old_index + "\n\n"

    # The first tab plays on, and all that it asks for is still of its own version.
    game.bring_to_front()
    flip(game)
    assert len(flips(game)) >= 2
    assert fetched(game, "../haku/hakemisto.json") == old_index
    assert fetched(game, f"../assets/{old_wheel.name}").startswith("PK")

    game.close()
    for _ in range(100):  # Old versions are cleared after a page has opened.
        tab.goto("")
        if OURS + old not in tab.evaluate("caches.keys()"):
            break
    assert sorted(tab.evaluate("caches.keys()")) == ["another site", OURS + new]


def test_the_site_can_be_installed_to_a_home_screen(visitor, host):
    visitor.goto("lapsy/")
    browser = visitor.context.new_cdp_session(visitor)
    manifest = browser.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == host.url
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


@pytest.mark.parametrize("saves_data", [False, True])
def test_python_starts_while_a_saved_page_is_read_unless_data_is_being_saved(visitor, saves_data):
    visitor.add_init_script(
        f"Object.defineProperty(navigator.connection, 'saveData', {{ value: {int(saves_data)} }})"
    )
    visitor.clock.install()

    def workers_after_reading():
        visitor.goto("lapsy/")
        visitor.wait_for_selector("kp-play:defined")
        visitor.clock.run_for(10_000)
        visitor.wait_for_timeout(500)
        return len(visitor.workers)

    assert workers_after_reading() == 0
    press(visitor, "Tallenna laitteelle")
    expect_copy(visitor, "saved")
    if saves_data:
        assert workers_after_reading() == 0
    else:
        with visitor.expect_worker():
            workers_after_reading()


def test_the_rehearsal_leaves_no_trace_and_never_replaces_an_open_game(visitor, host):
    visitor.goto("ryosto/")
    press(visitor, "Tallenna laitteelle")
    expect_copy(visitor, "saved")
    seeds = set()
    for role, name in ("button", "Pelaa"), ("link", "Pelaa heti"):
        visitor.goto("")
        with visitor.expect_worker() as started:
            visitor.goto("ryosto/")
        assert visitor.get_by_role("button", name="Jatka peliä").count() == 0
        visitor.get_by_role(role, name=name, exact=True).click()
        expect_state(visitor, "playing")
        assert visitor.workers == [started.value]
        seeds.add(live_record(visitor)["seed"])
    assert len(seeds) == 2

    visitor.goto("ryosto/?pelaa")
    expect_state(visitor, "playing")
    visitor.wait_for_timeout(1500)
    make_a_move(visitor)
    expect(visitor.get_by_text("pysähtyi hetkeksi")).to_have_count(0)
