from dataclasses import replace
from hashlib import sha256

import pytest
from built_in_tables import CASINO, OASIS

from caribstud_gui.coach.advice import advise
from caribstud_gui.coach.rules import three_rules_play
from caribstud_gui.model.cards import codes
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.ranking import strength
from caribstud_gui.school import challenges
from caribstud_gui.school.challenge_code import TABLES, parse_code
from caribstud_gui.school.challenge_hands import challenge_deals
from caribstud_gui.school.challenges import Attempt, Played, attempt_at
from caribstud_gui.school.documents import note_aid
from caribstud_gui.school.summary import summary
from caribstud_gui.storage.tables.library import BUILT_IN

CODE = parse_code("casino-2026-12-26")


def written(deal):
    return " / ".join(map(codes, (deal.hands[0], deal.dealer, deal.spares[0])))


def finished(attempt, cost):
    return replace(attempt, hands=(Played((), Decision.FOLD, cost),) * 20)


# Players have shared these. If one fails, mend the code: never the figures.
@pytest.mark.parametrize(
    ("code", "first", "digest"),
    [
        ("casino-2026-12-26", "Kh 9d 8d Ah Ts / 4h 4d Td 9c 4c", "9c60cd7426bd7219"),
        ("OASIS-Friday Night", "Kh 8h Ah 6d 9h / 7s 9d 8d 7c 8c / Jh", "d06ff40ef3c6c976"),
        ("classic-a", "2s Ad 9s 6d Kc / 2d 7s 3d As Jh", "e2c87ad100e4b38c"),
        ("live-Işık 日本", "Ad 3d Kd 7s 5c / 2h Kc 9h Qd Qc", "68215c3dcfb8e355"),
        ("salon-high rollers", "7d Qh Ah Kh 8s / Tc 3h As Qd 2h", "051ad238e4ce9758"),
        (
            "marina-fresh start",
            "9h 6h Ts 2d 7s / As 4h 8h 3h 8s / Ah 9s Td 4d Ac",
            "0873736fd127e842",
        ),
    ],
)
def test_a_code_deals_the_same_hands_for_ever(code, first, digest):
    deals = [written(deal).strip(" /") for deal in challenge_deals(parse_code(code))]
    assert deals[0] == first
    assert sha256("\n".join(deals).encode()).hexdigest()[:16] == digest


def test_every_built_in_table_has_challenges():
    assert TABLES == BUILT_IN


@pytest.mark.parametrize("table", TABLES[:4])
def test_stud_hands_are_real_decisions_that_the_three_rules_get_right(table, library):
    rules = library.get(table).rules
    for day in range(3):
        deals = challenge_deals(parse_code(f"{table}-{day}"))
        best = [advise(rules, d.hands[0], d.dealer[0], rules.example_ante).best for d in deals]
        assert len({frozenset(deal.hands[0]) for deal in deals}) == 20
        assert all(len({*deal.hands[0], *deal.dealer}) == 10 for deal in deals)
        assert all(strength(deal.hands[0]).is_ace_king for deal in deals)
        assert best == [three_rules_play(deal.hands[0], deal.dealer[0]) for deal in deals]
        assert 5 <= best.count(Decision.BET) <= 15


def test_oasis_hands_call_for_buying_betting_and_folding():
    deals = challenge_deals(parse_code("oasis-friday night"))
    assert all(len({*deal.hands[0], *deal.dealer, *deal.spares[0]}) == 11 for deal in deals)
    best = [advise(OASIS, deal.hands[0], deal.dealer[0], 1000).best for deal in deals]
    assert {"buy" if isinstance(play, Exchange) else play for play in best} == {"buy", *Decision}


def test_an_attempt_is_kept_with_the_card_just_bought(save):
    code = parse_code("oasis-friday night")
    first, second, *_ = challenge_deals(code)
    attempt = Attempt(code, (Played(first.hands[0][2:3], Decision.BET, 12.5),), second.hands[0][:1])
    attempt.store(save)
    assert attempt_at(save, parse_code("OASIS-Friday Night")) == attempt
    assert summary(save).attempts == (attempt,)
    bought, then = challenges.decisions(OASIS, attempt)
    assert (bought.choice, then.choice) == (Exchange.of(first.hands[0][2]), Decision.BET)
    assert first.spares[0][0] in then.question.position.player


@pytest.mark.parametrize(("first", "later", "perfect"), [(0, 5, 1), (5, 0, 0)])
def test_only_the_first_attempt_counts(save, first, later, perfect):
    finished(Attempt(CODE), first).store(save)
    for _ in range(2):
        finished(attempt_at(save, CODE).again(), later).store(save)
    attempt = attempt_at(save, CODE)
    assert (attempt.record, attempt.score) == (20 * first, 20 * later)
    assert attempt.counted == finished(Attempt(CODE), first)
    assert summary(save).perfect_challenges == perfect
    assert challenges.result_line(CASINO, attempt).endswith("(not a first attempt)")


def test_a_copied_result_can_be_pasted_as_its_code():
    for code in (CODE, parse_code("live-a “b”: c")):
        assert parse_code(challenges.result_line(CASINO, finished(Attempt(code), 3))) == code


def test_only_perfect_play_reads_as_nothing():
    assert challenges.result_line(CASINO, finished(Attempt(CODE), 0)) == (
        "Caribbean Stud challenge “casino-2026-12-26”: $0.00 given up,"
        " 20 of 20 hands played perfectly"
    )
    assert challenges.score_text(CASINO, 0.01) == "$0.01"


@pytest.mark.parametrize(
    "text", ["", "[]", '{"hands": [[1, 2, 3]]}', '{"hands": [], "first": "x"}']
)
def test_an_unreadable_attempt_costs_only_itself(save, text):
    save.store_document("challenge", str(CODE), text)
    finished(Attempt(parse_code("live-x")), 0).store(save)
    assert attempt_at(save, CODE) == Attempt(CODE)
    assert summary(save).perfect_challenges == 1


@pytest.mark.parametrize("waiting", [False, True])
def test_the_odds_are_an_aid_only_while_a_hand_is_waiting(save, waiting):
    Attempt(CODE, (Played((), Decision.BET, 0),), waiting=waiting).store(save)
    note_aid(save)
    finished(attempt_at(save, CODE), 0).store(save)
    assert summary(save).perfect_challenges == (not waiting)
    assert ("aided" in challenges.progress_line(CASINO, attempt_at(save, CODE).again())) == waiting


def test_an_attempt_keeps_its_hands_when_its_code_is_now_read_otherwise(save):
    save.store_document("challenge", "live-a “b” c", '{"hands": [], "discard": null, "first": 5}')
    (attempt,) = summary(save).attempts
    assert (str(attempt.code), attempt.record) == ("live-a “b” c", 5)
