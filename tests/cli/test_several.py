import pytest


def test_a_hand_where_several_cards_are_sold(figures):
    found = figures("hand", "As 2d Qs 7h Ks", "2c", "--table", "marina")
    assert (len(found["buy"]), round(found["buy"]["2d 7h"], 6)) == (31, -1.356130)
    found = figures("hand", "2s 7d 9h Jc 4s", "2h", "--table", "marina")
    assert (found["best"], found["discard"]) == ("buy", "2s 7d 9h Jc 4s")


@pytest.mark.parametrize(("given_up", "best"), [("2s 4d 5c 8c", "fold"), ("2s 4d 5c 8c Kd", "bet")])
def test_only_five_cards_given_up_commit_to_the_bet(figures, given_up, best):
    found = figures("hand", "3s 7d 9h Jc Qs", "Ah", "--table", "marina", "--given-up", given_up)
    assert found["best"] == best


def test_exact_edges_and_estimates_side_by_side(figures, run):
    casino, live, marina = figures("compare", "casino", "live", "marina")
    assert [round(each["return_on_stakes"], 4) for each in (casino, live)] == [0.9744, 0.9819]
    assert casino["error"] == 0 < marina["error"]
    assert marina["deals"] is marina["net"] is marina["results"] is None
    assert "±" in run("compare", "casino", "marina")[1]
    assert "Buys 5 cards" in run("edge", "--table", "marina")[1]


def test_the_edge_of_several_hands(figures, run):
    found = figures("edge", "--table", "casino", "--hands", "2")
    first, second = found["by_hand"]
    assert first["error"] == 0 < found["error"] < second["error"] and found["net"] is None
    assert found["house_edge"] == pytest.approx((first["house_edge"] + second["house_edge"]) / 2)
    blind = figures("edge", "--table", "casino", "--hands", "3", "--strategy", "pair")
    assert (blind["error"], blind["net"]) == (0, -1_090_272_101_460)
    status, _, error = run("edge", "--table", "live", "--hands", "2")
    assert status == 2 and "--hands: Live allows only 1 hand." in error
