"""A game travels as a link or a file, and a bad one is explained at once."""

import json
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from korttipoyta import Seat, new_match, read_record, write_record
from korttipoyta.core.record import MAX_BYTES, PROBLEMS
from korttipoyta_site.paths import ROOT, WEB
from tests.shell.records import NAME, finished, fragment, link
from tests.support.browser import assert_accessible
from tests.support.play import button, expect_state, live_record

HERE = Path(__file__).parent


def choose_file(page, content):
    file = {"name": "peli.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Avaa tiedosto").set_input_files(file)


def download(page):
    with page.expect_download() as saved:
        button(page, "Tallenna tiedosto").click()
    return read_record(Path(saved.value.path()).read_bytes())


def test_a_game_goes_round_by_link_and_by_file(phone, site_url):
    record = finished()
    expected = read_record(write_record(record))
    phone.goto(link(site_url, record))
    expect(phone.get_by_role("heading", level=2)).to_contain_text(f"Läpsy: {NAME}")
    assert_accessible(phone)
    button(phone, "Jaa linkki").click()
    shared = phone.get_by_label("Linkki peliin").input_value()

    long_game = finished(players=8)
    choose_file(phone, write_record(long_game).encode("utf-16"))
    expect(phone.get_by_role("heading", level=2)).to_contain_text("Botti 8")

    phone.goto(shared)
    phone.evaluate("dispatchEvent(new Event('hashchange'))")
    expect(phone.get_by_role("heading", level=2)).not_to_contain_text("Botti 8")
    assert download(phone) == expected

    choose_file(phone, write_record(record._replace(actions=[("flip", 5, 0)])).encode())
    expect(phone.get_by_role("alert")).to_contain_text("vioittunut siirrossa 1")
    assert download(phone) == expected

    button(phone, "Kokeile itse").click()
    expect_state(phone, "playing")
    assert live_record(phone)["seed"] == record.seed


def test_a_game_too_long_for_a_link_is_offered_as_a_file(page, site_url):
    record = finished(players=8, level="easy")
    assert len(record.actions) > 50_000 and len(write_record(record)) * 5 < MAX_BYTES
    record = record._replace(actions=record.actions[:6000])
    # A person's flips all take their own time, which does not compress as the bots' even pace does.
    flips = [
        (*a[:2], a[2] + n * n % 997) if a[0] == "flip" else a for n, a in enumerate(record.actions)
    ]
    page.goto(f"{site_url}katso/")
    choose_file(page, write_record(record._replace(actions=flips)).encode())
    button(page, "Jaa linkki").click()
    expect(page.locator("kp-share")).to_contain_text("liian pitkä linkiksi")
    assert len(download(page).actions) == len(flips)


def test_trying_a_game_of_bots_gives_the_visitor_the_first_seat(page, site_url):
    match = new_match("ryosto", [Seat("Kettu", "easy"), Seat("Karhu", "hard")])
    match.play_out()
    page.goto(link(site_url, match.record))
    button(page, "Kokeile itse").click()
    expect_state(page, "playing")
    assert [seat["bot"] for seat in live_record(page)["seats"]] == [None, "hard"]


def test_a_version_1_link_opens(page, site_url):
    page.goto(f"{site_url}katso/#{(HERE / 'samples/link-v1.txt').read_text().strip()}")
    button(page, "Seuraava").press("End")
    expect(page.locator(".steps-caption")).to_contain_text("Voittaja on Anni.")


def test_a_bad_link_or_file_is_explained_without_loading_python(page, site_url):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    text = write_record(finished())
    for bad, message in [
        (fragment(text)[:-12], "Linkki on katkennut"),
        ("v2.abc", PROBLEMS["too_new"]),
        (fragment(" " * (MAX_BYTES + 1)), PROBLEMS["too_big"]),
        (fragment("[1]"), PROBLEMS["foreign"]),
    ]:
        page.goto(f"{site_url}katso/#{bad}")
        expect(page.get_by_role("alert")).to_contain_text(message)
    for bad, problem in [
        (text[:-30], "unreadable"),
        ("", "empty"),
        (text.replace('"version":1', '"version":2'), "too_new"),
        ("ostoslista", "foreign"),
        (text + " " * MAX_BYTES, "too_big"),
    ]:
        choose_file(page, bad.encode())
        expect(page.get_by_role("alert")).to_have_text(PROBLEMS[problem])
    assert_accessible(page)
    assert page.evaluate("localStorage.length") == 0
    assert not [url for url in fetched if "worker" in url]


def test_fuzzed_links_give_the_same_game_or_a_clear_refusal(page, site_url):
    esbuild = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--global-name=links"]
    module = subprocess.run([*esbuild, WEB / "storage/link.ts"], check=True, capture_output=True)
    page.goto(f"{site_url}tietoa/")
    page.add_script_tag(content=module.stdout.decode())
    text = write_record(finished())
    results = page.evaluate((HERE / "fuzz_links.js").read_text().rstrip().rstrip(";"), text)
    assert set(results) <= {"same", "unreadable", "too_new"}, json.dumps(results)
    assert results["same"] > 20 and results["unreadable"] > 500


def test_a_shared_game_opens_with_its_table_and_buttons_on_a_phone_screen(phone, site_url):
    phone.goto(link(site_url, finished()))
    for part in phone.locator(".steps-table"), button(phone, "Seuraava"):
        expect(part).to_be_in_viewport(ratio=0.99)
