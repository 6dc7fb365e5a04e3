"""Reading records: a result or a clear refusal, whatever comes in."""

import copy
import json

import pytest

from korttipoyta import GAME_IDS, InvalidInput, Seat, load_game, read_record, replay, write_record
from korttipoyta.core.record import MAX_BYTES, PROBLEMS, record_to_json
from korttipoyta.core.rng import Rng
from korttipoyta.core.transcript import transcript
from korttipoyta_site.paths import DOCS
from tests.contracts.games import deal, wander

JUNK = [
    None,
    True,
    -1,
    0,
    1,
    7,
    2**53,
    10**30,
    1.5,
    "",
    "7♠",
    "\ud800",
    "<b>",
    [],
    [[]],
    {},
    {"a": 1},
]


def played(game_id, moves=25):
    match = deal(game_id, {}, 5)
    list(wander(match, 5, moves))
    return match.record


TEXT = write_record(played("lapsy"))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (" \n", "empty"),
        (TEXT[:-9], "unreadable"),
        ("[" * 100_000, "unreadable"),
        (b"\x89PNG\r\n", "unreadable"),
        ('{"format": "muu"}', "foreign"),
        ("[1]", "foreign"),
        (TEXT.replace('"version":1', '"version":2'), "too_new"),
        (TEXT + " " * MAX_BYTES, "too_big"),
    ],
    ids=lambda value: value if value in PROBLEMS else "",
)
def test_a_bad_record_is_explained(text, problem):
    with pytest.raises(InvalidInput) as raised:
        read_record(text)
    assert raised.value.text == PROBLEMS[problem]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_opens(encoding):
    pretty = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_record(pretty.encode(encoding)) == read_record(TEXT)


def test_brackets_and_quotes_in_a_name_are_not_nesting():
    seats = (Seat('\\"' + "[" * 18), Seat("{" * 19 + "\\"))
    record = read_record(TEXT)._replace(seats=seats * 2)
    assert read_record(write_record(record)) == record


def test_an_illegal_action_is_named_by_its_number():
    record = read_record(TEXT)
    with pytest.raises(InvalidInput, match="siirrossa 3"):
        replay(record._replace(actions=[*record.actions[:2], ("flip", 99, 0)]))


def test_the_documented_record_replays():
    text = (DOCS / "dev/records.md").read_text(encoding="utf-8").split("```json")[1].split("```")[0]
    assert replay(read_record(text)).state.stats()[0].values == (1, 0)


def test_the_page_states_the_size_limit():
    assert f"{MAX_BYTES // 10**6} megatavun" in (DOCS / "katso.md").read_text(encoding="utf-8")


def damage(data, rng):
    """Replace, drop or repeat one value somewhere in the JSON."""
    while True:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        if not (isinstance(data[key], dict | list) and data[key] and rng.chance(850)):
            break
        data = data[key]
    if rng.chance(150):
        del data[key]
    elif rng.chance(150) and isinstance(data, list):
        data.append(data[key])
    else:
        data[key] = copy.deepcopy(rng.choice(JUNK))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_fuzzed_records_give_a_game_or_a_clear_refusal(game_id):
    # The examples bring explicit positions, which a dealt game lacks.
    examples = sorted((DOCS / "examples" / game_id).glob("*.json"))
    sources = [json.loads(path.read_bytes())["record"] for path in examples]
    sources = [source | {"actions": source["actions"][:12]} for source in sources]
    sources.append(record_to_json(played(game_id)))
    rng, refused, rounds = Rng(11), 0, 1200
    for _ in range(rounds):
        data = copy.deepcopy(rng.choice(sources))
        damage(data["position"] if data.get("position") and rng.chance(400) else data, rng)
        text = json.dumps(data)
        if rng.chance(100):
            cut = rng.below(len(text))
            text = text[:cut] + rng.choice(["", "\0", '"', "9"]) + text[cut + rng.below(9) :]
        try:
            record = read_record(text)
            "".join(transcript(load_game(record.game), record)).encode()
            json.dumps(replay(record).state.view(0))
        except InvalidInput as error:
            refused += 1
            assert error.text.isprintable() and len(error.text) < 400, text
    assert rounds / 2 < refused < rounds
