"""The korttipoyta command."""

import json

import pytest

from korttipoyta import GAME_IDS, write_record
from korttipoyta_site.cli import main
from tests.contracts.games import deal

PAULHUS = "------------KAQ----J------/-JQQK---K----JK--QA-A-JA--"
CASELLA = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"
BEGGAR = ["simulate", "lapsy", "--bots", "easy,easy", "--preset", "kerjalainen"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main([*arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_simulate_accounts_for_every_game_and_repeats_from_a_seed(run, game_id):
    arguments = ["simulate", game_id, "--bots", "easy, Hard", "--games", "4", "--seed", "9"]
    first, again = run(*arguments), run(*arguments)
    assert sum(first["wins"]) + first["draws"] + first["unfinished"] == first["games"] == 4
    assert first["actions"] > 0 and first.pop("cpu_seconds") > 0
    assert first.items() < again.items()


def test_wins_follow_the_bot_as_seats_rotate(run):
    no_luck = ["--preset", "pienet", "--games", "6"]
    assert run("simulate", "lapsy", "--bots", "beginner,expert", *no_luck)["wins"] == [0, 6]


@pytest.mark.parametrize("deal_words", [["--deal", PAULHUS], [f"--deal={PAULHUS}"]])
def test_a_deal_may_begin_with_dashes(run, deal_words):
    result = run(*BEGGAR, *deal_words)
    assert (result["games"], result["flips"], result["piles"]) == (1, 4791, 670)


def test_an_endless_deal_is_unfinished(run):
    assert run(*BEGGAR, "--deal", CASELLA)["unfinished"] == 1


def test_referee(run):
    assert run("referee", "lapsy", "7♠ 5♦ 7♥")["slap"] is False
    sandwich = run("referee", "lapsy", "7♠ 5♦ 7♥", "--rule", "sandwich=true")
    assert (sandwich["slap"], sandwich["triggers"]) == (True, ["sandwich"])
    assert run("referee", "ryosto", "A K 10 5")["points"] == 45
    assert (
        run("referee", "ryosto", "A", "10", "--rule", "ace=15", "--rule", "ten=10")["points"] == 25
    )
    assert run("referee", "flaps", "13 18:upright:raisin")["in_force"] == [1, 2, 13]


def test_replay_narrates_a_record(run, tmp_path, capsys):
    match = deal("ryosto", {}, 1)
    match.play_out()
    path = tmp_path / "peli.json"
    path.write_text(write_record(match.record), encoding="utf-8")
    result = run("replay", str(path))
    assert result["outcome"]["winners"] == list(match.outcome.winners)
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().out.splitlines() == result["lines"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("simulate pokeri --bots easy,easy", "pokeri"),
        ("simulate lapsy --bots easy,nero", "nero"),
        ("simulate lapsy --bots easy", "2–8"),
        ("simulate lapsy", "--bots"),
        ("simulate lapsy --bots easy,easy --games 0", "--games"),
        ("simulate lapsy --bots easy,easy --rule sandwich", "sandwich"),
        ("simulate lapsy --bots easy,easy --rule sandwich=ehkä", "ehkä"),
        ("simulate lapsy --bots easy,easy --preset hurja", "hurja"),
        ("simulate lapsy --bots easy,easy --deal X/K", "X"),
        ("referee lapsy höpö", "höpö"),
        ("referee flaps 99", "99"),
        ("replay olematon.json", "olematon.json"),
        ("serve --port 99999", "99999"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_the_cause(arguments, named, capsys):
    with pytest.raises(SystemExit) as exited:
        raise SystemExit(main(arguments.split()))
    printed = capsys.readouterr()
    assert (exited.value.code, printed.out) == (2, "")
    assert printed.err.count("\n") == 1
    assert named in printed.err
