"""The rulings: what happens where the cards' own words leave it open."""

import pytest

from tests.flaps.scene import Scene, hand, kinds
from tests.flaps.test_cards import ARMED, NEAR_AINO, NEAR_EETU

ROW = "3@-150,200 6@150,200"
"""Välikäsi and another card, with room between them at (0, 200)."""
FIVE = (3, 5, 6, 7, 11)


@pytest.mark.parametrize(
    ("cards", "in_force"),
    [
        pytest.param("13:raisin", {13}, id="a raisin on 13"),
        pytest.param("13 18:upright:raisin", {13}, id="a raisin on 18, 13 flat"),
        pytest.param("13:upright 18:upright:raisin", {13, 18}, id="a raisin on 18, 13 upright"),
        pytest.param("13 20 9:on=20:raisin", {9, 13, 20}, id="a raisin on the card on 20"),
        pytest.param("13 20:raisin 9:on=20:raisin", {13}, id="and on 20 too"),
        pytest.param("18:upright 20 9:on=20", {18}, id="18 with 20 flat"),
        pytest.param("18:upright 20:upright 9:on=20", {9, 18, 20}, id="18 with 20 upright"),
        pytest.param("13 4 6:on=4", {4, 6, 13}, id="only a raisin covers"),
        pytest.param("4:raisin", {4}, id="a raisin does nothing without 13"),
        pytest.param("19 11", {11}, id="19 on the table"),
        pytest.param("11 19:on=11 4:on=11 6:on=19", {11, 19}, id="19 on 11"),
        pytest.param("7:down 19:on=7", {19}, id="19 on an object that is text down"),
        pytest.param("19:box 4:box", {19}, id="19 on the box"),
        pytest.param("6 19:on=6", {6}, id="19 on a card that is no object"),
        pytest.param("18:upright 11 19:on=11", {18, 19}, id="18 spares 19"),
        pytest.param("18:upright@196,-276 12:upright@-196,276", {12, 18}, id="12 upright under 18"),
        pytest.param("12 20 4:down:on=20", {4, 12, 20}, id="12 lets a card reach its own pile"),
        pytest.param(
            "12 13@196,180,0 4:raisin@196,-90 6:raisin@-98,90", {6, 12, 13}, id="12 on 13"
        ),
        pytest.param("13 14:on=13 4:raisin 6:raisin", {4, 13, 14}, id="14 on 13"),
    ],
)
def test_what_is_in_force(cards, in_force):
    assert Scene(cards).in_force == in_force


def test_18_played_flat_is_in_force_and_stood_up_and_flat_cards_go_off():
    s = Scene("18:hand=0 4 9")
    events = s.place(0, 18)
    assert kinds(events) == ["move", "in_force", "effect", "out_of_force", "out_of_force"]
    assert (s.card(18).pose, s.in_force) == ("upright", {18})


@pytest.mark.parametrize("cards", ["12 4", "4 14:on=1"])
def test_12_and_14_do_not_narrow_cards_1_and_2(cards):
    s = Scene(cards)
    assert 4 in s.in_force
    assert s.stuck(0, 4) == (1, None)


def test_a_card_always_affects_itself():
    for cards in ("12 7", "7 14:on=7"):
        s = Scene(cards)
        s.place(0, 7, 100, -200)
        assert s.card(7).y == -200


def test_12_reaches_the_whole_table_and_a_turn_card_binds_only_those_it_points_at():
    s = Scene("12@-196,276,270 21@0,-180,0", turn=0)
    assert s.refused("draw", 1) == (21, None)
    s.do("draw", 0)
    assert s.table.turn == 1
    s.do("draw", 0)


def test_14_on_12_frees_all_but_the_blue_cards():
    s = Scene("12 14:on=12 4@0,-180,0 21@196,-180,90")
    s.do("point", 1, 4, 0)
    s.do("draw", 1)


def test_nobody_loses_when_14_covers_9():
    s = Scene(f"9 14:on=9 {hand(0, *FIVE)}")
    s.do("draw", 0)
    s.wait(10_000)
    assert s.losses == {}


def test_19_is_off_on_the_table_and_comes_on_with_11_as_the_bin():
    s = Scene("19 11 4:hand=0")
    assert kinds(s.do("stack", 0, 19, 11, 0, "up")) == ["move", "in_force"]
    s.do("stack", 0, 4, 11, 0, "up")
    assert s.in_force == {11, 19}


def test_the_deck_cannot_be_the_bin():
    s = Scene("19")
    assert s.refused("stack", 0, 19, s.top, 0, "up") == (1, None)


@pytest.mark.parametrize("number", [1, 2])
def test_1_and_2_turn_and_move_but_stay_in_force(number):
    s = Scene("10 27")
    s.do("touch", 0, 10, number)
    assert (s.card(number).pose, s.in_force) == ("down", {10, 27})
    s.do("stow", 0, number, "deck")
    assert (s.card(number).zone, s.in_force) == ("deck", {10, 27})


@pytest.mark.parametrize(
    ("cards", "action", "yielded"),
    [
        (ROW, ("place", 0, 4, 0, -92, 0, "up"), 3),
        ("10", ("touch", 0, 10, 4), 10),
        (f"26{NEAR_AINO}", ("place", 0, 4, 0, -92, 0, "up"), 26),
        ("27", ("stow", 0, 4, "deck"), 27),
    ],
)
def test_the_card_on_20_cannot_be_moved_by_3_10_26_or_27(cards, action, yielded):
    assert Scene(f"20@0,200 4:on=20 {cards}").refused(*action) == (20, yielded)


def test_7_moves_out_of_turn_but_not_into_the_cupboard_under_6():
    s = Scene("7 21 6", turn=1)
    events = s.place(0, 7)
    assert events[1].data == {"card": 7, "yielded": 21}
    assert s.table.turn == 1
    s.do("stand", 0)
    refusal = s.refusal("stow", 0, 7, "cupboard")
    assert refusal.details == {"card": 6, "yielded": 7}
    assert refusal.text.startswith("Kaappikielto: ")
    assert "Kulkurin lupa väistyy" in refusal.text


@pytest.mark.parametrize(
    ("cards", "action", "yielded"),
    [
        (ROW, ("place", 0, 4, 0, -92, 0, "up"), 3),
        ("14", ("stack", 0, 14, 4, 0, "up"), None),
        (f"26{NEAR_AINO}", ("place", 0, 4, 0, -92, 0, "up"), 26),
        ("27", ("stow", 0, 4, "deck"), 27),
    ],
)
def test_3_14_26_and_27_work_only_in_turn(cards, action, yielded):
    assert Scene(f"21 4@0,200 {cards}", turn=1).refused(*action) == (21, yielded)
    Scene(f"21 4@0,200 {cards}", turn=0).do(*action)


def test_raisins_and_10_work_out_of_turn():
    s = Scene("21 13 10 4 6", turn=1)
    s.do("raisin", 0, 4)
    s.do("touch", 0, 10, 6)
    assert (s.in_force, s.table.turn) == ({10, 13, 21}, 1)


def test_a_permission_lifts_only_the_clause_that_it_contradicts():
    assert Scene("7 4").refused("stack", 0, 7, 4, 0, "up") == (1, None)
    assert Scene("7").refused("stow", 0, 7, "deck") == (1, None)


def test_22_wins_its_conflict_with_17():
    s = Scene("17 22")
    events = s.do("give", 0, s.top, 1)
    assert events[1].data == {"card": 22, "yielded": 17}


def test_turn_cards_share_one_turn_which_the_first_condition_ends():
    s = Scene("21 23 24", players=3)
    s.do("draw", 0)
    s.do("stand", 1)
    s.do("sit", 1)
    assert s.table.turn == 2
    s.wait(5000)
    assert s.table.turn == 0


def test_the_first_turn_is_the_bringers_and_a_later_one_goes_on_to_the_left():
    s = Scene("21:hand=2 13", players=4)
    s.place(2, 21)
    assert s.table.turn == 2
    s.do("raisin", 0, 21)
    assert s.table.turn is None
    s.do("eat", 1, 21)
    assert s.table.turn == 3


def test_a_turn_can_be_passed_and_lapses_after_20_seconds():
    s = Scene("21")
    s.do("pass", 0)
    s.wait(19_999)
    assert s.table.turn == 1
    s.wait(1)
    assert s.table.turn == 0


def test_play_goes_on_when_the_deck_is_empty():
    s = Scene("4")
    while s.table.deck:
        s.do("draw", 1)
    s.do("point", 0, 4, 1)
    assert s.match.outcome is None


@pytest.mark.parametrize("progress", [("place", 0, 6, 0, -92, 0, "up"), ("point", 0, 4, 1)])
def test_three_minutes_without_progress_is_a_draw(progress):
    s = Scene("4 6:down")
    s.wait(100_000)
    s.do(*progress)
    s.wait(179_999)
    assert s.match.outcome is None
    s.wait(1)
    assert s.match.outcome == ((), "stall", "tasapeli")


def test_twenty_untimed_rounds_without_progress_is_a_draw():
    s = Scene(options={"timed": False})
    for _ in range(20):
        assert s.match.outcome is None
        s.do("tick", 1)
    assert s.match.outcome.reason == "stall"


def test_a_card_read_before_is_only_flashed_and_is_no_progress():
    s = Scene("13 4:hand=0")
    s.match.apply(("place", 0, 4, 0, -92, 0, "up"))
    assert s.view()["reading"] == {"cards": [4], "first": True, "seat": 0}
    s.do("read")
    s.wait(5000)
    s.do("raisin", 1, 4)
    s.match.apply(("eat", 0, 4))
    assert s.view()["reading"] == {"cards": [4], "first": False, "seat": 0}
    assert s.view()["stall"]["left"] == 175_000


def test_16_spares_its_own_arrival_and_creatures():
    s = Scene(hand(0, 16, 4, 8))
    for number, x in ((16, -150), (4, 0), (8, 150)):
        s.place(0, number, x, 200)
    assert s.losses == {}


@pytest.mark.parametrize(
    ("cards", "action"),
    [("16 13 9:raisin", ("eat", 1, 9)), ("16 10 13 9:raisin", ("touch", 1, 10, 13))],
)
def test_16_springs_on_a_card_brought_back_indirectly(cards, action):
    s = Scene(cards)
    s.do(*action)
    assert s.losses == {1: 16}


@pytest.mark.parametrize(
    ("cards", "action", "hazard"),
    [
        (f"9 {hand(1, *FIVE)} 4:hand=0", ("give", 0, 4, 1), 9),
        (f"9:hand=0 {hand(1, *FIVE, 4)}", ("place", 0, 9, 0, -92, 0, "up"), 9),
        (f"15 {hand(1, 3, 7)} 4:hand=0", ("give", 0, 4, 1), 15),
        (f"15:hand=0 {hand(1, 3, 7, 4)}", ("place", 0, 15, 0, -92, 0, "up"), 15),
    ],
)
class TestABreachByAnothersMove:
    def test_loses_after_a_visible_three_seconds(self, cards, action, hazard):
        s = Scene(cards)
        s.do(*action)
        (countdown,) = s.view(1)["countdowns"]
        assert (countdown["seat"], countdown["card"], countdown["left"]) == (1, hazard, 3000)
        s.wait(2999)
        assert s.losses == {}
        s.wait(1)
        assert s.losses == {1: hazard}

    def test_can_be_put_right_even_out_of_turn(self, cards, action, hazard):
        s = Scene(f"24 {cards}")
        s.do(*action)
        assert s.refused("draw", 1) == (24, None)
        assert kinds(s.place(1, 4, 100, -200, pose="down")) == ["move", "safe"]
        assert s.stuck(1, 3) == (24, None)
        s.wait(4000)
        assert s.losses == {}

    def test_loses_at_once_without_warnings(self, cards, action, hazard):
        s = Scene(cards, options={"warnings": False})
        s.do(*action)
        assert s.losses == {1: hazard}


@pytest.mark.parametrize(
    ("cards", "action", "hazard"),
    [
        (f"9:hand=0 {hand(0, *FIVE, 4)}", ("place", 0, 9, 0, -92, 0, "up"), 9),
        (f"15 {hand(0, 3, 7)}", ("draw", 0), 15),
        (f"15 {hand(0, 3, 7)}", ("touch", 0, 15, 0), 15),
    ],
)
def test_your_own_breach_loses_at_once(cards, action, hazard):
    s = Scene(cards, deck=[27])
    s.do(*action)
    assert s.losses == {0: hazard}


def test_a_card_lying_text_down_has_no_colour():
    s = Scene(f"15 4:down {hand(0, 3, 7)}")
    s.place(0, 4, pose="down")
    assert s.losses == {}


def test_4_and_8_add_up_and_rest_separately():
    s = Scene(f"4 8{NEAR_AINO}", damage=[0, 8])
    s.do("point", 0, 4, 1)
    s.do("point", 0, 8, 1)
    assert s.losses == {1: 8}


def test_5_or_20_with_no_target_does_nothing():
    s = Scene("5:hand=0 3:down")
    s.place(0, 5)
    assert not s.table.stopped
    s = Scene("20:hand=0 1:cupboard 2:cupboard")
    s.place(0, 20)
    assert not s.table.stopped


def test_25_needs_three_different_cards():
    s = Scene("25@0,-120,0 6@0,-220,180")
    s.wait(5000)
    assert (s.losses, s.view()["weapon"]["cards"]) == ({}, [25, 6])


def test_25_shows_its_line_for_three_seconds_unless_warnings_are_off():
    s = Scene(f"{ARMED} {hand(0, 11)} {hand(1, 17)}")
    s.place(0, 11, 170, -150, 318)
    assert s.view()["weapon"]["seats"] == [1]
    s.wait(2999)
    s.place(1, 17, 185, 40, 90, "down")
    s.wait(5000)
    assert s.losses == {}
    s = Scene(f"{ARMED} {hand(0, 11)}", options={"warnings": False})
    s.place(0, 11, 170, -150, 318)
    assert s.losses == {1: 25}


def test_standing_up_does_not_dodge_25():
    s = Scene(f"{ARMED} 11@170,-150,318")
    s.do("stand", 1)
    s.wait(3000)
    assert s.losses == {1: 25}


def test_under_12_the_weapon_itself_must_point_at_its_victim():
    assert not Scene(f"12 {ARMED} 11@170,-150,318").table.alarms
    assert Scene("12 25@0,-90,0 6@0,-180,0 11@0,-270,0").table.alarms


def test_8s_limit_on_touching_wins_over_26():
    assert Scene(f"26{NEAR_AINO} 8@0,-100").stuck(0, 8, 0, -250) == (8, 26)


def test_pushing_26_nearer_to_someone_else_hands_over_the_role():
    s = Scene(f"26{NEAR_AINO}")
    s.place(0, 26, 0, -200)
    s.do("draw", 0)
    assert s.refused("draw", 1) == (26, None)


def test_the_driver_of_26_keeps_the_permissions_of_stronger_cards():
    s = Scene(f"26{NEAR_EETU} 13 10 27 4 6")
    s.do("raisin", 1, 4)
    s.do("touch", 1, 10, 6)
    assert s.refused("eat", 1, 4) == (26, None)


def test_a_losers_turns_are_skipped_and_their_hand_goes_under_the_deck():
    s = Scene(f"4 21 {hand(1, 6, 7)}", players=3, damage=[0, 9, 0])
    s.do("point", 0, 4, 1)
    assert s.table.deck[-2:] == (6, 7)
    s.do("draw", 0)
    assert s.table.turn == 2
    assert s.refusal("pass", 1).rule == "voitto"


def test_it_is_a_draw_when_all_who_remain_lose_at_once():
    s = Scene("23:hand=0")
    s.do("stand", 0)
    s.do("stand", 1)
    s.place(0, 23)
    s.wait(5000)
    assert s.match.outcome == ((), "all-lost", "tasapeli")


def test_a_loss_names_the_card_that_decided_and_the_one_that_yielded():
    s = Scene(f"13 20 9:on=20:raisin {hand(0, *FIVE)}")
    events = s.do("draw", 0)
    assert events[-1][1:4] == ("kortti-9", 0, {"card": 9, "yielded": 13})
    assert s.told(events)[-1] == (
        "Aino häviää. Ahneus: Kädessä oli yli viisi korttia. Rusinan sääntö väistyy."
    )
