import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
from built_in_tables import CASINO, MARINA, OASIS, dealt, seated
from odds.tables import hand_and_up

from caribstud_gui.coach import values
from caribstud_gui.coach.advice import advise, advise_hand
from caribstud_gui.coach.judging import judge
from caribstud_gui.model.cards import DECK, from_codes
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.model.view import view_of
from caribstud_gui.storage.save.judgement import Thinking
from caribstud_gui.storage.settings import CoachMode
from caribstud_gui.ui.play.coaching import full_note, note_for

BET, FOLD = Decision.BET, Decision.FOLD
TWO_HANDS = "9c 9h 4s 4d 2c + As Kd Jh 8c 3s / 9d 2h 4h 5s Qc"
POOR = "2s 7d 9h Jc 4s / 2h 3c 5d 8s Kd / 3d 6h 8c Th Qs"


def second_hand(*plays):
    table = dealt(seated(ante=25).hold(2).table, TWO_HANDS)
    for play in (BET, *plays):
        table = table.play(play).table
    return view_of(table).hand


def test_the_cards_that_changed_the_answer_are_named_and_lit():
    note = full_note(advise_hand(second_hand()))
    assert [bar[:2] for bar in note.bars] == [("Bet", "−$17.20"), ("Fold", "−$25.00")]
    assert note.sentence == (
        "Your first hand holds two of the dealer's Nines, so a pair is less likely."
    )
    assert (note.cards, note.lit) == (from_codes("9c 9h 9d"), set(from_codes("9c 9h 9d")))


@pytest.mark.parametrize(
    ("rules", "cards", "gone", "best", "sentence", "telling"),
    [
        (CASINO, "As Kd Jh 8c 3s 8d", "8h 2c 4d 6s 7s", BET, "Your Eight makes", ""),
        (OASIS, "8c 7d 6h 5s Kd Qc", "4c 4d 9s 9h 4h", FOLD, "You have seen 5", "4c 4d 9s 9h 4h"),
    ],
)
def test_cards_seen_are_given_as_the_reason_only_if_they_are(
    rules, cards, gone, best, sentence, telling
):
    advice = advise(rules, *hand_and_up(cards), 1_000, seen=from_codes(gone))
    assert (advice.best, advice.telling_cards) == (best, from_codes(telling))
    assert advice.sentence.startswith(sentence)


def test_what_the_cards_seen_gain_goes_to_the_edge_however_the_hand_is_played():
    gain = pytest.approx(2_500 * (1 - 0.688141), abs=0.01)
    right, wrong = (judge(second_hand(play), Thinking()) for play in (BET, FOLD))
    assert (right.edge_gain, right.cost, right.topic) == (gain, 0, "seen")
    assert (wrong.edge_gain, wrong.cost, wrong.misjudged) == (gain, gain, True)


def test_changing_five_is_advised_and_the_bet_that_it_forces_is_no_mistake():
    table = dealt(seated(MARINA, ante=10), POOR)
    hand = view_of(table).hand
    advice, five = advise_hand(hand), Exchange.of(*hand.cards)
    note = full_note(advice)
    assert (len(advice.buy_values), note.best, len(note.bars)) == (31, five, 4)
    assert note.bars[0][:2] == ("Change 5 cards", "−$8.84")
    assert "blocks the dealer's pair" in note.sentence and "commits you to the bet" in note.detail
    done = view_of(table.play(five).table).hand
    assert advise_hand(done).best is BET and advise_hand(done).bet_or_fold is FOLD
    assert not advise_hand(done).rare_exception
    judged = judge(done, Thinking())
    assert (judged.cost, judged.misjudged, judged.topic) == (0, False, "change_five")
    assert judged.edge_gain == pytest.approx(1_000 - 883.641, abs=0.001)
    assert note_for(done, advise_hand(done), CoachMode.REVIEW, asked=False) is None


def test_threads_that_prepare_the_same_advice_share_one_count(monkeypatch):
    counts, count = [], values.purchases
    monkeypatch.setattr(values, "purchases", lambda *a, **k: counts.append(a[0]) or count(*a, **k))
    rules = replace(MARINA, exchange_fees=(1, 2))
    advice = advise(rules, *hand_and_up("As Ks Qs 2d 7h 2c"), 1_000)
    assert advice.slow and not counts
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(type(advice).prepare, [advice] * 3))
    assert full_note(advice) and not advice.slow
    assert sorted(each.exchange_fees for each in counts) == [(1,), (1, 2)]


def test_the_note_always_has_one_sentence():
    random = Random(5)
    for rules in [CASINO] * 60 + [OASIS] * 10:
        cards = tuple(random.sample(random.choice([DECK, DECK[-32:]]), 16))
        note = full_note(advise(rules, cards[:5], cards[5], 1_000, seen=cards[6:]))
        assert re.fullmatch(r"[^.{}]{15,110}\.", note.sentence)
